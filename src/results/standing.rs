//! What the results need to know of a game, small enough to pass between threads after each move.

use serde::{Deserialize, Serialize};

use super::stint::Win;
use crate::dungeon::game::tally::Tally;
use crate::dungeon::terms::{Date, Mode};

/// What a game adds to its player's history.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub(crate) is_hunt: bool,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "HelpView"))]
    pub(crate) help: Tally,
    /// After a win that was played, and not reached by stepping through a replay.
    pub(crate) win: Option<WinView>,
    /// Once the game is over: its result without the help.
    pub(crate) headline: Option<String>,
    /// After a win, however it was reached.
    pub(crate) shown_win: Option<WinView>,
    /// The day that the map belongs to, if it is a daily.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | undefined"))]
    pub(crate) date: Option<Date>,
    /// In a hunt: its first 2,000 moves, less those taken back, with a space between each two.
    pub(crate) moves: Option<String>,
    /// In a hunt: its moves as far as the last that told the player something, even if that was taken back. Undefined
    /// if they are `moves`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) telling_moves: Option<String>,
    /// Whether the last input was an undo or a redo.
    pub(crate) is_stepping: bool,
    /// Whether the dragon is in sight, or redoing would bring it there.
    pub(crate) shows_dragon: bool,
    /// Whether the lairs are hidden, and nothing in this game has given them away.
    pub(crate) is_unmarked: bool,
    /// For the page to fill in: how long the hunt has been on screen, in any attempt since its last win.
    pub(crate) seconds: Option<usize>,
    /// For the page to fill in: the latest local dates on which the hunt was on screen.
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "string[]"))]
    pub(crate) seen_on: Option<Vec<Date>>,
    /// For the page to fill in: whether the lairs have been on screen, in any attempt since the last win.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub(crate) saw_lairs: Option<bool>,
}

/// A win, as its game shows it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct WinView {
    pub moves: usize,
    pub par: Option<usize>,
    /// Whether any of the winning moves was a guess.
    pub has_guess: bool,
}

impl Standing {
    pub(crate) fn mode(&self) -> Mode {
        if self.is_hunt { Mode::Hunt } else { Mode::Explore }
    }
}

impl WinView {
    pub fn on(self, day: Option<Date>) -> Win {
        Win { moves: self.moves, par: self.par, has_guess: Some(self.has_guess), day }
    }
}
