//! Ids are shuffled and exits sorted by id, so that neither tells in what order rooms were dug.

use crate::dungeon::map::{Floorplan, Ids, RoomId, RoomIndex};
use crate::graph::Graph;
use crate::order::sorted;
use crate::random::Random;

/// An empty floorplan, and the room that each dug one became.
pub(super) fn at_random(
    rooms: usize,
    exits: &[(usize, usize)],
    random: &mut Random,
) -> (Floorplan, Vec<RoomIndex>) {
    let mut room_of: Vec<RoomIndex> = (0..rooms as RoomIndex).collect();
    random.shuffle(&mut room_of);
    let exits = sorted(exits.iter().map(|&(from, to)| (room_of[from], room_of[to])).collect());
    let exits = Graph::from_edges(rooms, exits.into_iter());

    let numbers = (0..rooms).map(|room| room as RoomId + 1);
    let mut ids = Ids::with_space(numbers.len(), numbers.len() + 1, 0);
    numbers.for_each(|id| _ = ids.intern(id));
    (Floorplan { title: None, ids, exits, items: Vec::new() }, room_of)
}
