//! Whether a game under fog rested on luck.

use crate::dungeon::game::Game;
use crate::dungeon::game::tally::Tally;

/// A death, an undo that counts and lifted fog each show what lies ahead, which can hide a guess.
pub(crate) fn was_played_safely(game: &Game) -> bool {
    let Tally { deaths, undos, lifted_fog, .. } = game.tally;
    deaths == 0 && undos == 0 && !lifted_fog && !has_entered_a_suspect(game)
}

/// Whether any of the moves that stand entered a suspect with no sword in hand.
fn has_entered_a_suspect(game: &Game) -> bool {
    game.history
        .positions()
        .windows(2)
        .enumerate()
        .any(|(index, pair)| !pair[0].is_armed && game.snapshot(index).knowledge.is_suspect(pair[1].room))
}
