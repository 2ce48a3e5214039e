//! A valid dungeon, and its clean text form.

mod floorplan;
mod ids;
mod item;
mod place;

use std::fmt::{self, Display};

pub(crate) use floorplan::{Floorplan, write_room};
pub use ids::RoomId;
pub(crate) use ids::{Ids, RoomIndex};
pub use item::Item;
pub(crate) use place::{MOST_ROOMS_PLACED, PLACES_MARK, Place, write_places};

use crate::graph::{Search, reached};

/// The line that ends the rooms, as it is written.
pub(crate) const END_OF_ROOMS: &str = "0 (0)";

/// A dungeon that is ready to play. It parses from the map format, and displays as clean text that
/// parses back to an equal map.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub(crate) plan: Floorplan,
    pub(crate) start: RoomIndex,
    pub(crate) dragon: RoomIndex,
    distances: Vec<u32>,
}

impl Map {
    pub(crate) fn new(plan: Floorplan, start: RoomIndex, dragon: RoomIndex) -> Self {
        let distances = plan.exits.reversed().distances_from(dragon);
        Self { plan, start, dragon, distances }
    }

    /// The first comment above the rooms.
    pub fn title(&self) -> Option<&str> {
        self.plan.title.as_deref()
    }

    /// Every room's id.
    pub fn rooms(&self) -> &[RoomId] {
        self.plan.ids.as_slice()
    }

    /// A hash of the rooms, hallways, items and start pair, which ignores their order, the title and the places. Players'
    /// results are stored under it, so it must never change.
    pub(crate) fn fingerprint(&self) -> u64 {
        // Each kind of fact has a tag of its own, so that facts of two kinds never hash alike.
        const ROOM: u64 = 1;
        const EXIT: u64 = 2;
        const ITEM: u64 = 3;
        const START: u64 = 4;
        const DRAGON: u64 = 5;
        // This is SplitMix64's finaliser.
        let mix = |state: u64, value: u64| {
            let mixed = (state ^ value).wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            mixed ^ (mixed >> 31)
        };
        let tagged = |kind: u64, room| mix(kind << 56, self.plan.id(room) as u64);
        let rooms = self.plan.exits.nodes().map(|room| tagged(ROOM, room));
        let exits =
            self.plan.exits.edges().map(|(from, to)| mix(tagged(EXIT, from), self.plan.id(to) as u64));
        let items = self
            .plan
            .items
            .iter()
            .map(|(room, item)| item.name().bytes().map(u64::from).fold(tagged(ITEM, *room), mix));
        rooms
            .chain(exits)
            .chain(items)
            .fold(tagged(START, self.start) ^ tagged(DRAGON, self.dragon), u64::wrapping_add)
    }

    pub(crate) fn exits(&self, room: RoomIndex) -> &[RoomIndex] {
        self.plan.exits.neighbours(room)
    }

    /// The fewest hallways from `room` to the dragon.
    pub(crate) fn distance(&self, room: RoomIndex) -> Option<u32> {
        reached(self.distances[room as usize])
    }

    /// The rooms that can be reached from `room` without meeting the dragon.
    pub(crate) fn reach_from(&self, room: RoomIndex) -> Search {
        self.plan.exits.search(&[room], |from, to| from != self.dragon && to != self.dragon)
    }

    pub(crate) fn is_hot(&self, room: RoomIndex) -> bool {
        self.distance(room) == Some(1)
    }
}

impl Display for Map {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.plan.write(out)?;
        writeln!(out, "{END_OF_ROOMS}\n{},{}", self.plan.id(self.start), self.plan.id(self.dragon))
    }
}
