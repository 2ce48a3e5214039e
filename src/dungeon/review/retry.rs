//! Where Retry goes back to in a hunt.

use super::death::can_be_won;
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::hints::strategist::Strategist;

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
