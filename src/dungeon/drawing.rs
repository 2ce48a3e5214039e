//! Which rooms are drawn, and where. Only the hallways and the ids' order reach the layout, so a
//! drawing cannot hint at the dragon or the sword, and the order of a map's lines does not change it.

use std::collections::HashMap;

use super::map::{Floorplan, Room};
use crate::layout::{self, Point};

/// The most rooms that are laid out whole.
pub(crate) const WHOLE_MAP_LIMIT: usize = 5_000;
/// Beyond that limit, the most rooms drawn around the player, and the most exits drawn of any one.
const SURROUNDINGS: usize = 60;
const EXITS_A_ROOM: usize = 24;

#[derive(Clone, Debug, Default)]
pub(crate) struct Drawing {
    pub rooms: Vec<Room>,
    pub points: Vec<Point>,
    slots: HashMap<Room, u32, foldhash::fast::RandomState>,
}

impl Drawing {
    pub fn fits_whole(plan: &Floorplan) -> bool {
        plan.exits.len() <= WHOLE_MAP_LIMIT
    }

    /// The whole map if it fits, or else what lies beyond `centre`.
    pub fn of(plan: &Floorplan, centre: Room, progress: &mut dyn FnMut(f32)) -> Self {
        if !Self::fits_whole(plan) {
            return Self::default().moved_to(plan, &[centre], &|_| true);
        }
        let by_id = |&room: &Room| plan.id(room) as u64 ^ (1 << 63);
        let mut keys: Vec<u64> = plan.exits.nodes().map(|room| by_id(&room)).collect();
        keys.sort_unstable();
        let rooms = keys.iter().filter_map(|key| plan.ids.room((key ^ (1 << 63)) as i64)).collect();
        Self::lay_out(plan, rooms, &|_| true, progress)
    }

    /// The surroundings of `trail`, which starts at the player's room and runs back in time, turned to
    /// match this drawing. Only the exits of rooms that are `known` are followed.
    pub fn moved_to(&self, plan: &Floorplan, trail: &[Room], known: &dyn Fn(Room) -> bool) -> Self {
        let mut rooms = Vec::new();
        let add = |rooms: &mut Vec<Room>, room: Room| {
            if rooms.len() < SURROUNDINGS && !rooms.contains(&room) {
                rooms.push(room);
            }
        };
        let exits_of =
            |room| plan.exits.neighbours(room).iter().take(if known(room) { EXITS_A_ROOM } else { 0 });
        for &room in trail {
            add(&mut rooms, room);
            exits_of(room).for_each(|&exit| add(&mut rooms, exit));
        }
        let mut expanded = 0;
        while let Some(&room) = rooms.get(expanded) {
            exits_of(room).for_each(|&exit| add(&mut rooms, exit));
            expanded += 1;
        }
        if rooms.len() == self.rooms.len() && rooms.iter().all(|&room| self.contains(room)) {
            return self.clone();
        }
        let mut next = Self::lay_out(plan, rooms, known, &mut |_| {});
        let previous: Vec<_> = next.rooms.iter().map(|&room| self.point(room)).collect();
        layout::align(&mut next.points, &previous);
        next
    }

    pub fn contains(&self, room: Room) -> bool {
        self.slots.contains_key(&room)
    }

    pub fn point(&self, room: Room) -> Option<Point> {
        self.slots.get(&room).map(|&slot| self.points[slot as usize])
    }

    fn lay_out(
        plan: &Floorplan,
        rooms: Vec<Room>,
        known: &dyn Fn(Room) -> bool,
        progress: &mut dyn FnMut(f32),
    ) -> Self {
        let slots: HashMap<_, _, _> = rooms.iter().copied().zip(0..).collect();
        let mut edges = Vec::new();
        for (&room, from) in rooms.iter().zip(0..).filter(|&(&room, _)| known(room)) {
            edges.extend(
                plan.exits.neighbours(room).iter().filter_map(|exit| Some((from, *slots.get(exit)?))),
            );
        }
        Self { points: layout::layout(rooms.len(), &edges, progress), rooms, slots }
    }
}
