//! Whether a game under fog rested on luck.

use crate::dungeon::game::Game;

/// Whether any of the moves that stand entered a suspect with no sword in hand.
pub(crate) fn has_entered_a_suspect(game: &Game) -> bool {
    game.history
        .positions()
        .windows(2)
        .enumerate()
        .any(|(index, pair)| !pair[0].is_armed && game.snapshot(index).knowledge.is_suspect(pair[1].room))
}
