//! The groundwork that every judgement of a map starts from, done once.

use crate::dungeon::map::Map;
use crate::dungeon::map::RoomIndex;
use crate::graph::{Graph, Search};

pub(crate) struct Survey<'a> {
    pub map: &'a Map,
    /// The hallways, reversed.
    pub entrances: Graph,
    /// The rooms that can be reached from the start without meeting the dragon.
    pub reach: Search,
    /// The one-way hallways, each as the room that it leaves and the room that it enters.
    pub one_way: Vec<(RoomIndex, RoomIndex)>,
}

impl<'a> Survey<'a> {
    pub fn of(map: &'a Map) -> Self {
        let entrances = map.plan.exits.reversed();
        let one_way = map.plan.exits.one_way_edges(&entrances);
        Self { map, entrances, reach: map.reach_from(map.start), one_way }
    }
}
