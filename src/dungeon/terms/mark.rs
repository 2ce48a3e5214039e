//! A player's notes on the map.

/// A player's note on a room not yet entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The dragon may be here.
    Suspect,
    /// The dragon is not here.
    Safe,
}

impl Mark {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Suspect => "suspect",
            Self::Safe => "safe",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        [Self::Suspect, Self::Safe].into_iter().find(|mark| mark.name() == name)
    }
}
