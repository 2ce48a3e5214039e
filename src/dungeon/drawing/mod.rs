//! Which rooms are drawn, and where. Only the hallways, the ids' order and the author's own places reach the
//! layout, so a drawing cannot hint at the dragon or the sword, and the order of a map's lines does not change it.

pub(crate) mod dot;

use crate::dungeon::map::{Floorplan, Place, RoomIndex};
use crate::layout::{self, Point};

/// The most rooms that are laid out whole.
pub(crate) const WHOLE_MAP_LIMIT: usize = 5_000;
/// Of a larger map, only this many rooms around the player are drawn.
const SURROUNDINGS: usize = 60;
/// Among those surroundings, only this many exits of any one room are followed.
const EXITS_PER_ROOM: usize = 24;
/// A map with more exits per room than this is dense, unless it has no more than [`FEW_EXITS`] in all.
const DENSE_EXITS_PER_ROOM: usize = 10;
const FEW_EXITS: usize = 600;
/// A map with more exits than this is always dense, since they cannot be drawn within a frame.
const MOST_EXITS_DRAWN: usize = 24_000;

#[derive(Default)]
pub(crate) struct Drawing {
    pub rooms: Vec<RoomIndex>,
    pub points: Vec<Point>,
    /// For each room of the map, its index in `rooms` plus one, or 0 if it is not drawn. This is an array
    /// because every exit of a hub is looked up in it.
    slots: Vec<u32>,
}

impl Drawing {
    pub fn fits_whole(plan: &Floorplan) -> bool {
        plan.exits.len() <= WHOLE_MAP_LIMIT
    }

    /// Whether a map that is drawn whole has so many hallways that they would be one blot.
    pub fn is_dense(plan: &Floorplan) -> bool {
        let exits = plan.exits.edge_count();
        Self::fits_whole(plan)
            && (exits > MOST_EXITS_DRAWN || exits > FEW_EXITS.max(DENSE_EXITS_PER_ROOM * plan.exits.len()))
    }

    /// Lays out the whole map if it is small enough, or else the surroundings of `centre`.
    pub fn of(plan: &Floorplan, centre: RoomIndex, progress: &mut dyn FnMut(f32)) -> Self {
        if !Self::fits_whole(plan) {
            let mut drawing = Self::default();
            drawing.move_to(plan, &[centre], |_| true);
            return drawing;
        }
        let mut rooms: Vec<RoomIndex> = plan.exits.nodes().collect();
        rooms.sort_unstable_by_key(|&room| plan.id(room));
        Self::lay_out(plan, rooms, |_| true, progress)
    }

    /// Lays out the surroundings of `trail` afresh, and turns them to match what was drawn before. The trail
    /// starts at the player's room and runs back in time. Only the exits of rooms that are `known` are
    /// followed.
    pub fn move_to(&mut self, plan: &Floorplan, trail: &[RoomIndex], known: impl Fn(RoomIndex) -> bool) {
        let mut rooms = Vec::new();
        let add = |rooms: &mut Vec<RoomIndex>, room: RoomIndex| {
            if rooms.len() < SURROUNDINGS && !rooms.contains(&room) {
                rooms.push(room);
            }
        };
        let exits_of =
            |room| plan.exits.neighbours(room).iter().take(if known(room) { EXITS_PER_ROOM } else { 0 });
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
            return;
        }
        let mut next = Self::lay_out(plan, rooms, known, &mut |_| {});
        let previous: Vec<_> = next.rooms.iter().map(|&room| self.point(room)).collect();
        layout::align(&mut next.points, &previous);
        *self = next;
    }

    pub fn contains(&self, room: RoomIndex) -> bool {
        self.slot(room).is_some()
    }

    pub fn point(&self, room: RoomIndex) -> Option<Point> {
        self.slot(room).map(|slot| self.points[slot as usize])
    }

    #[inline(always)]
    fn slot(&self, room: RoomIndex) -> Option<u32> {
        self.slots.get(room as usize)?.checked_sub(1)
    }

    fn lay_out(
        plan: &Floorplan,
        rooms: Vec<RoomIndex>,
        known: impl Fn(RoomIndex) -> bool,
        progress: &mut dyn FnMut(f32),
    ) -> Self {
        let mut slots = vec![0; plan.exits.len()];
        rooms.iter().zip(1..).for_each(|(&room, slot)| slots[room as usize] = slot);
        let mut drawing = Self { rooms, points: Vec::new(), slots };
        let mut edges = Vec::new();
        for (&room, from) in drawing.rooms.iter().zip(0..).filter(|&(&room, _)| known(room)) {
            edges.extend(
                plan.exits.neighbours(room).iter().filter_map(|&exit| Some((from, drawing.slot(exit)?))),
            );
        }
        drawing.points = if plan.is_placed() {
            let places = drawing.rooms.iter().map(|&room| plan.places[room as usize].map(Place::point));
            layout::fill_in(places.collect(), &edges)
        } else {
            layout::layout(drawing.rooms.len(), &edges, progress)
        };
        drawing
    }
}
