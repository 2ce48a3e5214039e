//! The rounds of deduction by which a map opens up.

use crate::dungeon::knowledge::{Exploration, Knowledge};
use crate::dungeon::map::{Map, RoomIndex};
use crate::dungeon::terms::Difficulty;

/// Round 0 is all that is reached from the start through the exits of rooms that are not hot. Each
/// later round fixes the suspects as they stand, then adds all that is reached without entering one.
pub(crate) struct Rounds {
    round_of: Vec<Option<u32>>,
    exploration: Exploration,
    /// Whether the rounds ran until they added nothing. If not, the budget ran out first.
    pub(super) is_complete: bool,
}

impl Rounds {
    pub fn of(map: &Map, budget: usize) -> Self {
        let exits = &map.plan.exits;
        let mut exploration = Exploration::at_start(map);
        let mut round_of = vec![None; exits.len()];
        let most_rounds = (budget / (exits.len() + exits.edge_count())).clamp(3, u32::MAX as usize) as u32;
        for round in 0..most_rounds {
            let knowledge = Knowledge::latest(&exploration);
            let may_cross = |from, to| if round == 0 { !map.is_hot(from) } else { !knowledge.is_suspect(to) };
            let reach = exits.search(&[map.start], may_cross);
            let mut added_any = false;
            for &room in &reach.order {
                added_any |= *round_of[room as usize].get_or_insert(round) == round;
                exploration.visit(map, room);
            }
            if !added_any {
                return Self { round_of, exploration, is_complete: true };
            }
        }
        Self { round_of, exploration, is_complete: false }
    }

    /// All that the rounds have shown.
    pub fn knowledge(&self) -> Knowledge<'_> {
        Knowledge::latest(&self.exploration)
    }

    pub fn round_of(&self, room: RoomIndex) -> Option<u32> {
        self.round_of[room as usize]
    }

    pub fn first_round(&self) -> impl Iterator<Item = RoomIndex> {
        self.knowledge().visited().iter().copied().take_while(|&room| self.round_of(room) == Some(0))
    }

    /// The difficulty that the map has if it is fair. `None` when no round reaches a sword.
    pub fn difficulty(&self, map: &Map) -> Option<Difficulty> {
        let first_round_with_sword = map.plan.swords().filter_map(|room| self.round_of(room)).min();
        first_round_with_sword.map(|round| match round {
            0 => Difficulty::Easy,
            1 => Difficulty::Normal,
            _ => Difficulty::Hard,
        })
    }
}
