//! The three levels that maps come in.

use std::fmt::{self, Display};
use std::str::FromStr;

/// How much deduction a fair map takes before a sword is in reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// None: the sword is found without leaving a hot room by a new door.
    Easy,
    /// One comparison of hot rooms.
    Normal,
    /// Two or more rounds of it.
    Hard,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
}

impl Display for Difficulty {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(["easy", "normal", "hard"][*self as usize])
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found =
            Self::ALL.into_iter().find(|difficulty| difficulty.to_string().eq_ignore_ascii_case(name));
        found.ok_or("The difficulty must be easy, normal or hard.")
    }
}
