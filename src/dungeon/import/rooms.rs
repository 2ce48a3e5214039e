//! A graph's nodes as numbered rooms, and the text of their map.

use std::fmt::Write;

use super::Import;
use super::named_graph::{NamedGraph, Trait};
use crate::dungeon::map::{END_OF_ROOMS, Floorplan, Ids, Item, MOST_ROOMS_PLACED, Place, RoomId, RoomIndex};
use crate::dungeon::reader::holds_places;
use crate::graph::Graph;
use crate::layout::Point;
use crate::scan;
use crate::text::Plain;

/// The length of a hallway in Graphviz's points. It is enough for default nodes to clear each other.
pub(crate) const POINTS_PER_HALLWAY: f32 = 144.0;

pub(super) fn convert(graph: NamedGraph) -> Import {
    let NamedGraph { title, names, edges, traits, has_plain_edge, .. } = graph;
    let mut exits = Graph::from_edges(names.len(), edges.into_iter());
    exits.remove_repeats();
    let may_be_two_way =
        has_plain_edge && exits.edges().all(|(from, to)| from == to || !exits.has_edge(to, from));
    let title = title.map(|label| one_line(&label)).filter(|title| !title.is_empty() && !holds_places(title));
    let mut plan = Floorplan { title, ids: number(&names), exits, items: Vec::new(), places: Vec::new() };
    let pair = furnish(&mut plan, &traits);

    let mut text = String::new();
    // Writing to a `String` cannot fail.
    let _ = plan.write(&mut text);
    for (name, &id) in names.iter().zip(plan.ids.as_slice()) {
        if scan::whole_number(name) != Some(id) {
            let _ = writeln!(text, "# Room {id} was \"{}\".", Plain(name));
        }
    }
    let _ = writeln!(text, "{END_OF_ROOMS}");
    if let Some((start, dragon)) = pair {
        let _ = writeln!(text, "{},{}", plan.id(start), plan.id(dragon));
    }
    Import { text, missing: missing(plan.swords().next().is_some(), pair.is_some()), may_be_two_way }
}

/// A name that is a valid id keeps it, unless an earlier name has that value. The rest get the lowest ids left.
fn number(names: &[String]) -> Ids {
    let new_index = || Ids::with_space(names.len(), 2 * names.len(), 0);
    let mut taken = new_index();
    let mut keep = |name: &String| {
        let id = scan::whole_number(name).filter(|&id| id != 0 && taken.room(id).is_none())?;
        taken.intern(id);
        Some(id)
    };
    let kept: Vec<Option<RoomId>> = names.iter().map(&mut keep).collect();
    let mut free = (1..).filter(|&id| taken.room(id).is_none());
    let mut ids = new_index();
    for id in kept.into_iter().filter_map(|kept| kept.or_else(|| free.next())) {
        ids.intern(id);
    }
    ids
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
    let pair = "a start pair (add a last line with the player's room and the dragon's, like `1,3`)";
    match (has_sword, has_pair) {
        (true, true) => None,
        (true, false) => Some(format!("The map still needs {pair}.")),
        (false, true) => Some(format!("The map still needs {sword}.")),
        (false, false) => Some(format!("The map still needs {sword} and {pair}.")),
    }
}
