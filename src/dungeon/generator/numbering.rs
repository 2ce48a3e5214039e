//! Ids are shuffled and exits sorted by id, so that neither tells in what order rooms were dug.

use crate::dungeon::map::{Floorplan, Ids, Map, RoomId, RoomIndex};
use crate::graph::Graph;
use crate::random::Random;

/// Gives a floorplan without items and, for each room in the order of digging, its index in that floorplan.
pub(crate) fn at_random(
    rooms: usize,
    exits: &[(usize, usize)],
    random: &mut Random,
) -> (Floorplan, Vec<RoomIndex>) {
    let mut room_of: Vec<RoomIndex> = (0..rooms as RoomIndex).collect();
    random.shuffle(&mut room_of);
    let mut exits: Vec<_> = exits.iter().map(|&(from, to)| (room_of[from], room_of[to])).collect();
    exits.sort_unstable();
    let exits = Graph::from_edges(rooms, exits.into_iter());

    let mut ids = Ids::with_space(rooms, rooms + 1, 0);
    for id in 1..=rooms as RoomId {
        ids.intern(id);
    }
    (Floorplan { title: None, ids, exits, items: Vec::new(), places: Vec::new() }, room_of)
}

/// The same map with other numbers on its rooms. The map and `round` alone decide them.
pub(crate) fn renumbered(map: &Map, round: usize) -> Map {
    let mut random = Random::new(map.fingerprint().wrapping_add(round as u64));
    let exits: Vec<_> = map.plan.exits.edges().map(|(from, to)| (from as usize, to as usize)).collect();
    let (mut plan, room_of) = at_random(map.rooms().len(), &exits, &mut random);
    plan.title = map.plan.title.clone();
    plan.items = map.plan.items.iter().map(|(room, item)| (room_of[*room as usize], item.clone())).collect();
    plan.items.sort_unstable_by_key(|(room, _)| *room);
    Map::new(plan, room_of[map.start as usize], room_of[map.dragon as usize])
}
