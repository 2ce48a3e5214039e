//! Looking back over a death.

use crate::dungeon::map::Map;
use crate::dungeon::play::event::Outcome;
use crate::dungeon::play::game::Game;
use crate::dungeon::play::hint::Hint;
use crate::dungeon::play::state::State;
use crate::dungeon::wording::advice;

impl Game {
    /// What could have been known before the fatal move.
    pub(crate) fn lesson(&self) -> Option<String> {
        self.outcome().filter(|&outcome| outcome == Outcome::Dead)?;
        let mut before = self.state.clone();
        before.unmake(&self.map)?;
        let suspects = self.map.plan.ids_of(&before.knowledge.suspects(&self.map));
        Some(advice::lesson(&suspects, &Hint::new(&self.map, &before)))
    }

    /// The last move after which the game could still be won, where 0 is the start.
    pub(crate) fn last_winnable_move(&self) -> Option<usize> {
        let was_winnable_after = |moves: usize| {
            let mut state = self.state.clone();
            while state.steps.len() > moves {
                state.unmake(&self.map);
            }
            can_be_won(&self.map, &state)
        };
        // A lost game stays lost, so the winnable moves come first and halving finds the last.
        let moves: Vec<usize> = (0..=self.moves()).collect();
        moves.partition_point(|&moves| was_winnable_after(moves)).checked_sub(1)
    }
}

fn can_be_won(map: &Map, state: &State) -> bool {
    if let Some(outcome) = state.outcome(map) {
        return outcome == Outcome::Won;
    }
    if state.is_armed() {
        return map.distance(state.room).is_some();
    }
    let reach = map.reach_from(state.room);
    reach.order.iter().any(|&room| state.sword_lies_in(map, room) && map.distance(room).is_some())
}
