//! What a hunter can see: every hallway, and so every distance.

use std::collections::{HashMap, VecDeque};
use std::sync::OnceLock;

use super::room_set::{ROOMS_A_WORD, RoomSet};
use crate::dungeon::map::{Map, RoomIndex};
use crate::dungeon::terms::{Clue, Sign};
use crate::graph::{Graph, UNREACHED, reached};

#[derive(Debug)]
pub(crate) struct Chart {
    pub exits: Graph,
    /// The same exits as sets, so that a search costs no more on a map that is dense with hallways.
    exit_sets: Vec<RoomSet>,
    /// The distances from each room, found when first needed.
    rows: Vec<OnceLock<Vec<u32>>>,
    entrances: OnceLock<Graph>,
    first_twins: OnceLock<Vec<RoomIndex>>,
}

/// All that decides what a hunter should do next. It holds nothing that the player does not know.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Situation {
    pub room: RoomIndex,
    pub is_armed: bool,
    /// The rooms where the dragon may still be, sorted.
    pub lairs: Vec<RoomIndex>,
    /// The rooms where a sword lies, sorted.
    pub swords: Vec<RoomIndex>,
}

impl Chart {
    pub fn new(exits: Graph) -> Self {
        Self {
            exit_sets: exits.nodes().map(|room| set_beside(&exits, room)).collect(),
            rows: vec![OnceLock::new(); exits.len()],
            entrances: OnceLock::new(),
            first_twins: OnceLock::new(),
            exits,
        }
    }

    /// The hallways, each turned round.
    pub fn entrances(&self) -> &Graph {
        self.entrances.get_or_init(|| self.exits.reversed())
    }

    pub fn distances_from(&self, room: RoomIndex) -> &[u32] {
        self.rows[room as usize].get_or_init(|| {
            let mut distances = vec![UNREACHED; self.exits.len()];
            distances[room as usize] = 0;
            let (mut seen, mut queue) = (RoomSet::from_iter([room]), VecDeque::from([room]));
            while let Some(from) = queue.pop_front() {
                seen.add_all(&self.exit_sets[from as usize], |to| {
                    distances[to as usize] = distances[from as usize] + 1;
                    queue.push_back(to);
                });
            }
            distances
        })
    }

    /// What finding the distances from every room costs.
    pub fn work_for_all_distances(&self) -> usize {
        let rooms = self.exits.len();
        rooms * rooms * rooms.div_ceil(ROOMS_A_WORD)
    }

    /// Whether two rooms have the same exits and the same entrances, so that the chart is the same with them swapped.
    pub fn are_twins(&self, one: RoomIndex, other: RoomIndex) -> bool {
        let first_twins = self.first_twins.get_or_init(|| {
            let mut first_with = HashMap::<_, _, foldhash::fast::RandomState>::default();
            let hallways = |room| (self.exit_sets[room as usize], set_beside(self.entrances(), room));
            self.exits.nodes().map(|room| *first_with.entry(hallways(room)).or_insert(room)).collect()
        });
        first_twins[one as usize] == first_twins[other as usize]
    }

    /// The distance from `room` to the nearest of `goals`.
    pub fn distance_to_nearest(&self, room: RoomIndex, goals: &[RoomIndex]) -> u32 {
        let distances = self.distances_from(room);
        goals.iter().map(|&goal| distances[goal as usize]).min().unwrap_or(u32::MAX)
    }

    /// The other rooms where the dragon would give `clue` in `room`.
    pub fn lairs(&self, room: RoomIndex, clue: Clue) -> Vec<RoomIndex> {
        let distances = self.distances_from(room);
        self.exits
            .nodes()
            .filter(|&lair| lair != room && Clue::at(reached(distances[lair as usize])) == clue)
            .collect()
    }

    /// The clue that `room` would give if the dragon were in `lair`. `None` in the lair itself.
    pub fn clue(&self, room: RoomIndex, lair: RoomIndex) -> Option<Clue> {
        (room != lair).then(|| Clue::at(reached(self.distances_from(room)[lair as usize])))
    }

    /// Whether `room` would give this clue for any of `lairs`. Far from the dragon one clue covers many distances, and a
    /// lair that fits it may yet be ruled out by warmth.
    pub fn any_gives(&self, room: RoomIndex, lairs: &[RoomIndex], clue: Clue) -> bool {
        lairs.iter().any(|&lair| self.clue(room, lair) == Some(clue))
    }

    /// What a step would tell if the dragon were in `lair`.
    pub fn sign(&self, from: RoomIndex, to: RoomIndex, lair: RoomIndex) -> Option<Sign> {
        Sign::of_step(self.distances_from(from)[lair as usize], self.distances_from(to)[lair as usize])
    }

    /// The situation in which a hunt on `map` begins. This must be the chart of that map.
    pub fn opening(&self, map: &Map) -> Situation {
        let lairs = if map.start == map.dragon {
            vec![map.start]
        } else {
            self.lairs(map.start, Clue::of(map, map.start))
        };
        Situation { room: map.start, is_armed: false, lairs, swords: map.plan.swords().collect() }
    }
}

fn set_beside(hallways: &Graph, room: RoomIndex) -> RoomSet {
    hallways.neighbours(room).iter().copied().collect()
}
