//! Tells whether two maps are one map renumbered.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::dungeon::map::Map;
use crate::graph::Graph;

/// A number that two maps share if one is the other renumbered, or with its dragon moved.
///
/// Each room's colour is mixed again and again with those of its neighbours, in which ids play no part.
pub(super) fn shape_of(map: &Map) -> u64 {
    let (exits, entrances) = (&map.plan.exits, map.plan.exits.reversed());
    let mut colours: Vec<u64> =
        exits.nodes().map(|room| hash((room == map.start, map.plan.has_sword(room)))).collect();
    for _ in exits.nodes() {
        let around =
            |graph: &Graph, room| sum(graph.neighbours(room).iter().map(|&next| colours[next as usize]));
        let mixed = |room| hash((colours[room as usize], around(exits, room), around(&entrances, room)));
        colours = exits.nodes().map(mixed).collect();
    }
    sum(colours.into_iter())
}

fn sum(colours: impl Iterator<Item = u64>) -> u64 {
    colours.fold(0, u64::wrapping_add)
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
