//! What a game's result is made of, and how results rank.

/// The help a player has had. Undo does not take it back.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub guesses: usize,
    pub deaths: usize,
    pub undos: usize,
    pub hints: usize,
    pub lifted_fog: bool,
}

/// A win, as far as it decides which of two on one map is the better.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Score {
    pub moves: usize,
    pub is_unaided: bool,
    pub has_guess: bool,
}

impl Score {
    /// A win with no guess beats any with one, and then an unaided win any aided one. After that, fewer moves do.
    pub fn beats(self, other: Self) -> bool {
        let rank = |score: Self| (score.has_guess, !score.is_unaided, score.moves);
        rank(self) < rank(other)
    }
}
