//! A hunt's bookkeeping: which lairs the clues have left.

use std::collections::HashMap;
use std::sync::Arc;

use super::snapshot::Snapshot;
use crate::dungeon::analysis::hunt::{HuntError, RoomSet, Situation};
use crate::dungeon::hints::strategist::Solutions;
use crate::dungeon::map::{Map, RoomIndex};

/// A move that cleared some lairs.
#[derive(Clone, Debug, PartialEq)]
struct Clearing {
    by_move: usize,
    left_before: RoomSet,
}

#[derive(Clone, Debug)]
pub(crate) struct Lairs {
    /// Shared by every game on the map, as solving is dear.
    pub solutions: Arc<Solutions>,
    left: RoomSet,
    clearings: Vec<Clearing>,
    /// For each hallway taken so far, the lairs that fit what it tells.
    fitting: HashMap<(RoomIndex, RoomIndex), RoomSet, foldhash::fast::RandomState>,
}

impl Lairs {
    pub fn at_start(map: &Map) -> Result<Self, HuntError> {
        let solutions = Solutions::new(map)?;
        Ok(Self {
            left: solutions.opening.lairs.iter().copied().collect(),
            solutions: solutions.into(),
            clearings: Vec::new(),
            fitting: HashMap::default(),
        })
    }

    /// The lairs left now, sorted.
    pub fn left(&self) -> Vec<RoomIndex> {
        self.rooms_in(&self.left).collect()
    }

    /// The lairs that were left after the first `moves` moves, sorted.
    pub fn left_after(&self, moves: usize) -> Vec<RoomIndex> {
        let next_clearing = self.clearings.iter().find(|clearing| clearing.by_move > moves);
        self.rooms_in(next_clearing.map_or(&self.left, |clearing| &clearing.left_before)).collect()
    }

    /// The lairs that are gone, in the order cleared, each with the number of the move that cleared it.
    pub fn cleared(&self) -> Vec<(usize, RoomIndex)> {
        let mut cleared = Vec::new();
        for (nth, Clearing { by_move, left_before }) in self.clearings.iter().enumerate() {
            let left_after = self.clearings.get(nth + 1).map_or(&self.left, |next| &next.left_before);
            let gone = self.rooms_in(left_before).filter(|&lair| !left_after.holds(lair));
            cleared.extend(gone.map(|lair| (*by_move, lair)));
        }
        cleared
    }

    /// The number of the last move that cleared a lair, or else 0.
    pub fn last_clearing(&self) -> usize {
        self.clearings.last().map_or(0, |clearing| clearing.by_move)
    }

    pub fn situation(&self, then: Snapshot) -> Situation {
        Situation {
            room: then.room(),
            is_armed: then.is_armed(),
            lairs: self.left_after(then.moves),
            swords: then.swords(),
        }
    }

    pub fn is_lair(&self, room: RoomIndex) -> bool {
        self.left.holds(room)
    }

    /// Keeps the lairs that would have told what this step did.
    pub fn follow(&mut self, map: &Map, from: RoomIndex, to: RoomIndex, by_move: usize) {
        let fitting = self.fitting.entry((from, to)).or_insert_with(|| {
            let told = self.solutions.chart.sign(from, to, map.dragon);
            self.solutions
                .opening
                .lairs
                .iter()
                .copied()
                .filter(|&lair| self.solutions.chart.sign(from, to, lair) == told)
                .collect()
        });
        let left = self.left.shared_with(fitting);
        if left != self.left {
            self.clearings.push(Clearing { by_move, left_before: self.left });
            self.left = left;
        }
    }

    /// Forgets what the moves after the first `moves` told.
    pub fn rewind(&mut self, moves: usize) {
        while let Some(clearing) = self.clearings.pop_if(|clearing| clearing.by_move > moves) {
            self.left = clearing.left_before;
        }
    }

    fn rooms_in(&self, set: &RoomSet) -> impl Iterator<Item = RoomIndex> {
        self.solutions.opening.lairs.iter().copied().filter(|&lair| set.holds(lair))
    }
}

/// The other fields follow from the map, or only save work.
impl PartialEq for Lairs {
    fn eq(&self, other: &Self) -> bool {
        (&self.left, &self.clearings) == (&other.left, &other.clearings)
    }
}
