//! A hunt's bookkeeping: which lairs the clues have left.

use std::sync::{Arc, OnceLock};

use super::state::State;
use crate::dungeon::analysis::hunt::{Budget, Chart, HuntError, Situation, Solution, chart_of};
use crate::dungeon::map::{Map, RoomIndex};
use crate::dungeon::terms::{Clue, Move};

#[derive(Clone, Debug)]
pub(crate) struct Lairs {
    pub chart: Arc<Chart>,
    pub opening: Situation,
    /// Sorted.
    pub left: Vec<RoomIndex>,
    /// In the order cleared, each with the number of the move that cleared it.
    pub cleared: Vec<(usize, RoomIndex)>,
    /// Found when first needed, so a replay does without.
    solution: Arc<OnceLock<Option<Solution>>>,
}

impl Lairs {
    pub fn at_start(map: &Map) -> Result<Self, HuntError> {
        let chart = Arc::new(chart_of(map)?);
        let opening = chart.opening(map);
        Ok(Self {
            chart,
            left: opening.lairs.clone(),
            opening,
            cleared: Vec::new(),
            solution: Arc::default(),
        })
    }

    pub fn restarted(&self) -> Self {
        Self { left: self.opening.lairs.clone(), cleared: Vec::new(), ..self.clone() }
    }

    /// Of the opening. `None` when that costs too much.
    pub fn solution(&self) -> Option<&Solution> {
        self.solution.get_or_init(|| Solution::of(&self.chart, &self.opening, &mut Budget::full())).as_ref()
    }

    pub fn situation(&self, map: &Map, state: &State) -> Situation {
        Situation {
            room: state.room,
            is_armed: state.is_armed(),
            lairs: self.left.clone(),
            swords: state.swords(map),
        }
    }

    pub fn is_guess(&self, state: &State, room: RoomIndex) -> bool {
        !state.is_armed() && self.left.binary_search(&room).is_ok()
    }

    /// Keeps the lairs that would have told what the latest move did.
    pub fn follow(&mut self, map: &Map, state: &State) {
        let Some(step) = state.steps.last().filter(|step| step.made != Move::Swap) else { return };
        // Only a new room has news, or a step whose warmth its clues do not give away.
        let is_known = state.knowledge.is_visited(state.room) && !step.was_first_visit;
        if is_known && Clue::of(map, state.room) != Clue::Cool {
            return;
        }
        let told = self.chart.sign(step.from, state.room, map.dragon);
        self.left.retain(|&lair| {
            let fits = self.chart.sign(step.from, state.room, lair) == told;
            if !fits {
                self.cleared.push((state.steps.len(), lair));
            }
            fits
        });
    }

    /// Forgets what the moves after the first `moves` told.
    pub fn rewind(&mut self, moves: usize) {
        while let Some((_, lair)) = self.cleared.pop_if(|&mut (by_move, _)| by_move > moves) {
            self.left.insert(self.left.partition_point(|&other| other < lair), lair);
        }
    }
}

/// The rest follows from the map.
impl PartialEq for Lairs {
    fn eq(&self, other: &Self) -> bool {
        self.cleared == other.cleared
    }
}
