//! The stored facts that results are worked out from. Their fields are a stored format: add only optional ones.

use serde::{Deserialize, Serialize};

use super::ruling::Ruling;
use crate::dungeon::game::tally::Tally;
use crate::dungeon::terms::Date;

/// One unbroken spell of play on one game. It ends at a win, at a pause, or when the game is left.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Stint {
    /// The same for every stint of one attempt.
    pub game: String,
    /// The day that the map belongs to, if it is a daily.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "string"))]
    pub date: Option<Date>,
    /// In milliseconds.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub started_at: Time,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub ended_at: Time,
    /// `Standing.help` as the stint began, and as it ended. What is absent is none.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Partial<HelpView>"))]
    pub help_before: Tally,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Partial<HelpView>"))]
    pub help_after: Tally,
    /// True if it stands for opening another's moves, which came by a link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_replay: Option<bool>,
    /// True if it stands for opening the player's own moves, which came in a file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_from_file: Option<bool>,
    /// `Standing.moves` as it ended. Only a hunt's stints have them, and not the oldest of those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<String>,
    /// `Standing.tellingMoves` as it ended. Without them, all of `moves` are taken to have told something.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub telling_moves: Option<String>,
    /// True if `Standing.isUnmarked` was so throughout.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_unmarked: Option<bool>,
    /// `Standing.seconds` as it ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<usize>,
    /// `Standing.win`, with the local date at the time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<Win>,
    /// What is held against its win. The oldest wins have none, so theirs is worked out from the other stints.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ruling: Option<Ruling>,
}

/// A stint, with the names that it is stored under.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Filed {
    pub id: String,
    /// The key of its map.
    pub map: String,
    /// The key of its origin, if that has one.
    pub result_key: Option<String>,
    pub stint: Stint,
}

/// The win that ended a stint.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Win {
    pub moves: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<usize>,
    /// Whether any of the winning moves was a guess. The oldest stints do not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub has_guess: Option<bool>,
    /// The local date at the time, or the day before for a daily that was finished just after midnight.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "string"))]
    pub day: Option<Date>,
}

/// Milliseconds since 1970. One that is left out is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(from = "Option<f64>")]
pub(crate) struct Time(pub f64);

impl From<Option<f64>> for Time {
    fn from(milliseconds: Option<f64>) -> Self {
        Self(milliseconds.unwrap_or_default())
    }
}

impl Stint {
    pub fn is_replay(&self) -> bool {
        self.is_replay == Some(true)
    }

    pub fn is_from_file(&self) -> bool {
        self.is_from_file == Some(true)
    }

    /// Whether this is a later version of `other`, which has the same id. Nothing takes the place of a win.
    pub fn supersedes(&self, other: &Self) -> bool {
        (self.win.is_some(), self.ended_at) > (other.win.is_some(), other.ended_at)
    }

    /// Watching a replay is not winning.
    pub fn own_win(&self) -> Option<Win> {
        self.win.filter(|_| !self.is_replay())
    }

    /// Whether the winning moves held a guess. In an old stint, a guess that did not kill is taken to be among them.
    pub fn won_with_guess(&self) -> bool {
        let Tally { guesses, deaths, .. } = self.help_after;
        self.win.is_some_and(|win| win.has_guess.unwrap_or(guesses > deaths))
    }

    /// Whether both ended in a win by the same moves, as far as they hold their moves.
    pub fn has_same_win(&self, other: &Self) -> bool {
        self.win.zip(other.win).is_some_and(|(own, others)| own.moves == others.moves)
            && !self.departs_from(other)
    }

    /// Whether the two games went different ways, up to the last move that told the player something. It is false if
    /// one has simply not got as far as the other, or holds no moves.
    pub fn departs_from(&self, other: &Self) -> bool {
        let (Some(own), Some(others)) = (self.moves_that_told(), other.moves_that_told()) else {
            return false;
        };
        own.split_whitespace().zip(others.split_whitespace()).any(|(own, others)| own != others)
    }

    fn moves_that_told(&self) -> Option<&String> {
        self.telling_moves.as_ref().or(self.moves.as_ref())
    }
}
