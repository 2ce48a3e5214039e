//! A map in Graphviz's DOT language.

use std::io::{self, Write};

use super::Drawing;
use crate::dungeon::import::POINTS_PER_HALLWAY as SCALE;
use crate::dungeon::map::Map;
use crate::text::Plain;

/// Writes a map as Graphviz DOT, one line a room, with the page's layout as `pos="x,y"`. Past 5,000 rooms,
/// where the page draws only the player's surroundings, the positions are left out. A room that its author
/// has placed is pinned.
pub fn write_dot(map: &Map, out: &mut dyn Write) -> io::Result<()> {
    let plan = &map.plan;
    let drawing = Drawing::fits_whole(plan).then(|| Drawing::of(plan, map.start, &mut |_| {}));
    writeln!(out, "digraph dungeon {{")?;
    if let Some(title) = map.title() {
        writeln!(out, "  label=\"{}\";", escape(&Plain(title).to_string()))?;
    }
    for room in plan.exits.nodes() {
        let id = plan.id(room);
        write!(out, "  \"{id}\" [")?;
        if let Some(point) = drawing.as_ref().and_then(|drawing| drawing.point(room)) {
            // Graphviz's y axis points up, and the page's down.
            write!(out, "pos=\"{:.1},{:.1}\", ", point.x * SCALE, -point.y * SCALE)?;
        }
        if plan.places.get(room as usize).is_some_and(Option::is_some) {
            write!(out, "pin=true, ")?;
        }
        let item = plan.item_in(room).map(|item| format!("\\n{}", escape(&item.to_string())));
        let shape = match room {
            _ if room == map.dragon => ", shape=doubleoctagon",
            _ if room == map.start => ", shape=box",
            _ => "",
        };
        writeln!(out, "label=\"{id}{}\"{shape}];", item.unwrap_or_default())?;
    }
    for (from, to) in plan.exits.edges() {
        writeln!(out, "  \"{}\" -> \"{}\";", plan.id(from), plan.id(to))?;
    }
    writeln!(out, "}}")
}

/// Graphviz reads both backslash escapes and character entities inside a label.
fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
