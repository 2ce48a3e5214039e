//! Looking back over a death: what was known before it, and where Retry goes back to.

use crate::dungeon::game::Game;
use crate::dungeon::game::event::Outcome;
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::game::snapshot::Snapshot;
use crate::dungeon::hints::hint::Hint;
use crate::dungeon::hints::strategist::Strategist;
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

/// The last position of a lost hunt from which a win was sure, as the number of moves before it. Where the solver cannot
/// say, it is enough that a win was possible.
pub(crate) fn last_sure_move(Hunt { game, lairs }: Hunt) -> Option<usize> {
    let mut strategist = Strategist::new();
    let mut is_sure = |index: usize| {
        let then = game.snapshot(index);
        let solved = strategist.solve(&lairs.solutions, &lairs.situation(then));
        solved.map_or_else(|| can_be_won(then), |(_, state)| state.moves_to_win.is_some())
    };
    // Only a cleared lair can bring back a sure win. So between two clearings the sure positions come first, and
    // halving finds the last.
    let mut clearings: Vec<usize> = lairs.cleared().into_iter().map(|(by_move, _)| by_move).collect();
    clearings.dedup();
    let mut lost = game.history.last_index();
    for mut sure in clearings.into_iter().rev().chain([0]) {
        if sure < lost && is_sure(sure) {
            while sure + 1 < lost {
                let middle = sure.midpoint(lost);
                if is_sure(middle) { sure = middle } else { lost = middle }
            }
            return Some(sure);
        }
        lost = lost.min(sure);
    }
    None
}
