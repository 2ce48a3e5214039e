//! The help that a player has had in one game.

use serde::{Deserialize, Serialize};

/// The help had in one game. Undo does not take it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "HelpView"))]
#[serde(rename_all = "camelCase", from = "PartialTally")]
pub(crate) struct Tally {
    pub guesses: usize,
    pub deaths: usize,
    /// The times that the player took back a move that had told them something, and went another way.
    pub undos: usize,
    pub hints: usize,
    pub assisted: bool,
    pub lifted_fog: bool,
}

impl Tally {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn plus(self, other: Self) -> Self {
        self.combine(other, usize::saturating_add)
    }

    /// The counts that were added since `earlier`.
    pub fn since(self, earlier: Self) -> Self {
        self.combine(earlier, usize::saturating_sub)
    }

    pub fn at_least(self, other: Self) -> Self {
        self.combine(other, usize::max)
    }

    /// What was switched on in either stays on.
    fn combine(self, other: Self, counts: fn(usize, usize) -> usize) -> Self {
        Self {
            guesses: counts(self.guesses, other.guesses),
            deaths: counts(self.deaths, other.deaths),
            undos: counts(self.undos, other.undos),
            hints: counts(self.hints, other.hints),
            assisted: self.assisted || other.assisted,
            lifted_fog: self.lifted_fog || other.lifted_fog,
        }
    }
}

/// A caller may leave out any kind of help that was not had.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PartialTally {
    guesses: Option<usize>,
    deaths: Option<usize>,
    undos: Option<usize>,
    hints: Option<usize>,
    assisted: Option<bool>,
    lifted_fog: Option<bool>,
}

impl From<PartialTally> for Tally {
    fn from(partial: PartialTally) -> Self {
        Self {
            guesses: partial.guesses.unwrap_or_default(),
            deaths: partial.deaths.unwrap_or_default(),
            undos: partial.undos.unwrap_or_default(),
            hints: partial.hints.unwrap_or_default(),
            assisted: partial.assisted.unwrap_or_default(),
            lifted_fog: partial.lifted_fog.unwrap_or_default(),
        }
    }
}
