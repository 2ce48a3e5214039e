//! A graph's nodes as numbered rooms, and the text of their map.

use std::fmt::Write;

use super::Import;
use super::named_graph::{NamedGraph, Trait};
use crate::dungeon::map::{END_OF_ROOMS, Floorplan, Item, MOST_ROOMS_PLACED, Place, RoomIndex};
use crate::dungeon::reader::can_be_title;
use crate::graph::Graph;
use crate::layout::Point;
use crate::scan;
use crate::text::{Plain, count, snippet};

/// The length of a hallway in Graphviz's points. It is enough for default nodes to clear each other.
pub(crate) const POINTS_PER_HALLWAY: f32 = 144.0;

pub(super) fn convert(graph: NamedGraph) -> Import {
    let NamedGraph { title, names, sources, targets, traits, mut notes, .. } = graph;
    let mut exits = Graph::grouped(names.len(), &sources, &targets);
    drop((sources, targets));
    let exits_listed = exits.edge_count();
    exits.remove_repeats();
    let one_way = exits.one_way_edges(&exits.reversed()).len();
    notes.insert(0, ways(&exits, one_way));
    notes.extend(
        (exits.edge_count() < exits_listed).then(|| "An exit that was given twice was kept once.".to_owned()),
    );
    notes.extend(names.lookalikes().map(|pair| {
        let [one, other] = pair.map(snippet);
        format!("`{one}` and `{other}` are two rooms. If they are one, spell them alike.")
    }));
    let title = title.map(|label| one_line(&label)).filter(|title| can_be_title(title));
    let mut plan = Floorplan { title, ids: names.ids(), exits, items: Vec::new(), places: Vec::new() };
    let pair = furnish(&mut plan, &traits);

    let mut text = String::new();
    // Writing to a `String` cannot fail.
    let _ = plan.write(&mut text);
    let mut renamed = 0;
    for (name, id) in names.renamed(&plan.ids) {
        let _ = writeln!(text, "# Room {id} was \"{}\".", Plain(name));
        renamed += 1;
    }
    notes.extend((renamed > 0).then(|| {
        format!("{} got a new number. The comments below the rooms have the names.", count(renamed, "room"))
    }));
    let _ = writeln!(text, "{END_OF_ROOMS}");
    if let Some((start, dragon)) = pair {
        let _ = writeln!(text, "{},{}", plan.id(start), plan.id(dragon));
    }
    let missing = missing(plan.swords().next().is_some(), pair.is_some());
    Import { text, notes, missing, may_be_two_way: one_way > 0 }
}

/// Which way the hallways go, as a sentence.
fn ways(exits: &Graph, one_way: usize) -> String {
    let loops = exits.edges().filter(|(from, to)| from == to).count();
    let two_way = (exits.edge_count() - one_way - loops) / 2;
    match (one_way, two_way) {
        (0, 0) => "No hallway joins two rooms.".to_owned(),
        (_, 0) => "Every hallway is one-way.".to_owned(),
        (0, _) => "Every hallway is two-way.".to_owned(),
        _ => format!("Of the hallways, {two_way} can be walked both ways and {one_way} only one way."),
    }
}

/// Gives the rooms the items and places that `dungeon dot` wrote, and returns its start pair.
fn furnish(plan: &mut Floorplan, traits: &[(RoomIndex, Trait)]) -> Option<(RoomIndex, RoomIndex)> {
    let (mut start, mut dragon, mut position) = (None, None, None);
    for &(room, ref found) in traits {
        match found {
            Trait::Label(label) => {
                let item = label.strip_prefix(&format!("{}\n", plan.id(room))).map(one_line);
                if let Some(name) = item
                    && plan.items.last().is_none_or(|&(last, _)| last < room)
                {
                    plan.items.push((room, Item::new(&name)));
                }
            }
            Trait::Shape(shape) if shape == "box" => start = Some(room),
            Trait::Shape(shape) if shape == "doubleoctagon" => dragon = Some(room),
            Trait::Position(text) => position = Some((room, text)),
            Trait::Pinned if plan.exits.len() <= MOST_ROOMS_PLACED => {
                if let Some(place) =
                    position.filter(|&(of, _)| of == room).and_then(|(_, text)| place_at(text))
                {
                    plan.places.resize(plan.exits.len(), None);
                    plan.places[room as usize] = Some(place);
                }
            }
            Trait::Shape(_) | Trait::Pinned => {}
        }
    }
    // A room that is both the start and the dragon's has only the dragon's shape.
    dragon.map(|dragon| (start.unwrap_or(dragon), dragon))
}

/// Reads a position like `129.6,-57.6`. Each number has one decimal, so it is read in tenths.
fn place_at(position: &str) -> Option<Place> {
    let hallways = |points: &str| {
        let (whole, tenths) = points.split_once('.').filter(|(_, tenths)| tenths.len() == 1)?;
        Some(scan::whole_number(&[whole, tenths].concat())? as f32 / (10.0 * POINTS_PER_HALLWAY))
    };
    let (x, y) = position.split_once(',')?;
    // Graphviz's y axis points up, and the page's down.
    Place::nearest(Point { x: hallways(x)?, y: -hallways(y)? })
}

fn one_line(label: &str) -> String {
    scan::trim(&label.replace('\n', " ")).replace("&amp;", "&")
}

fn missing(has_sword: bool, has_pair: bool) -> Option<String> {
    let sword = "a sword (write `sword` at the end of a room's line)";
    let pair = "a start and a dragon (add a last line with the player's room and the dragon's, like `1,3`)";
    match (has_sword, has_pair) {
        (true, true) => None,
        (true, false) => Some(format!("The map still needs {pair}.")),
        (false, true) => Some(format!("The map still needs {sword}.")),
        (false, false) => Some(format!("The map still needs {sword}, {pair}.")),
    }
}
