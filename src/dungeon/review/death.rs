//! Looking back over a death: what was known before it, and where Retry goes back to.

use crate::dungeon::game::Game;
use crate::dungeon::game::event::Outcome;
use crate::dungeon::game::snapshot::Snapshot;
use crate::dungeon::hints::hint::Hint;
use crate::dungeon::map::RoomId;
use crate::graph::Search;

/// The suspects before a fatal move, and the hint that was to be had then. `None` unless a move was fatal.
pub(crate) fn before_death(game: &Game) -> Option<(Vec<RoomId>, Hint)> {
    if game.outcome() != Some(Outcome::Dead) || game.moves() == 0 {
        return None;
    }
    let before = game.snapshot(game.history.last_index() - 1);
    let suspects = game.map.plan.ids_of(&before.knowledge.suspects(&game.map));
    Some((suspects, before.advice(&mut Search::default())))
}

/// The last move after which the game could still be won, where 0 is the start.
pub(crate) fn last_winnable_move(game: &Game) -> Option<usize> {
    // A lost game stays lost, so the winnable positions come first and halving finds the last.
    let (mut winnable, mut lost) = (0, game.history.positions().len());
    while winnable < lost {
        let middle = winnable.midpoint(lost);
        if can_be_won(game.snapshot(middle)) { winnable = middle + 1 } else { lost = middle }
    }
    winnable.checked_sub(1)
}

fn can_be_won(then: Snapshot) -> bool {
    if let Some(outcome) = then.outcome() {
        return outcome == Outcome::Won;
    }
    let leads_to_dragon = |room| then.map.distance(room).is_some();
    if then.is_armed() {
        return leads_to_dragon(then.room());
    }
    let reach = then.map.reach_from(then.room());
    reach.order.iter().any(|&room| then.sword_lies_in(room) && leads_to_dragon(room))
}
