//! Looking back over a death.

use super::adviser::advise;
use super::event::Outcome;
use super::hint::Hint;
use super::state::State;
use crate::dungeon::map::{Map, RoomId};

/// The suspects before a fatal move, and the hint that was to be had then.
pub(crate) fn before_death(map: &Map, state: &State) -> Option<(Vec<RoomId>, Hint)> {
    state.outcome(map).filter(|&outcome| outcome == Outcome::Dead)?;
    let mut before = state.clone();
    before.unmake(map)?;
    Some((map.plan.ids_of(&before.knowledge.suspects(map)), advise(map, &before)))
}

/// The last move after which the game could still be won, where 0 is the start.
pub(crate) fn last_winnable_move(map: &Map, state: &State) -> Option<usize> {
    let was_winnable_after = |moves: usize| {
        let mut state = state.clone();
        while state.steps.len() > moves {
            state.unmake(map);
        }
        can_be_won(map, &state)
    };
    // A lost game stays lost, so the winnable moves come first and halving finds the last.
    let moves: Vec<usize> = (0..=state.steps.len()).collect();
    moves.partition_point(|&moves| was_winnable_after(moves)).checked_sub(1)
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
