//! What a win of a hunt is worth.

use std::cmp::Reverse;

use serde::Serialize;

use super::ruling::{Help, Ruling};
use super::stint::Win;

/// Gold is a win in par with no help, silver one in par with help, and bronze any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// A win, with all that is held against it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Score {
    pub win: Win,
    /// Whether any of the winning moves was a guess.
    pub has_guess: bool,
    pub ruling: Ruling,
}

impl Score {
    /// `None` for a win with a guess, which cannot be set against par, and for a map with no par.
    pub fn over_par(self) -> Option<usize> {
        let par = self.win.par.filter(|_| !self.has_guess)?;
        Some(self.win.moves.saturating_sub(par))
    }

    /// Orders the results of a date's two hunts, with the better last: by medal, and then by how near to par.
    pub fn merit(self) -> impl Ord {
        (self.medal(), self.over_par().map(Reverse), Reverse(self.win.moves))
    }

    /// Orders the wins on one map, with the one that counts last. Of two with one medal, that is a first win.
    pub fn rank(self) -> impl Ord {
        let Ruling { is_practice, is_repeat, is_unmarked, seconds, .. } = self.ruling;
        let honours = (self.is_unaided(), is_unmarked, seconds.is_some());
        (!is_practice, self.medal(), !is_repeat, self.merit(), honours)
    }

    /// A win that follows another has seen the dragon, and that is help.
    pub fn is_unaided(self) -> bool {
        self.ruling.help == Help::default() && !self.ruling.is_repeat
    }

    /// The medal, if the game was a hunt.
    pub fn medal(self) -> Medal {
        match self.over_par() {
            Some(0) if self.is_unaided() => Medal::Gold,
            Some(0) => Medal::Silver,
            Some(_) | None => Medal::Bronze,
        }
    }
}
