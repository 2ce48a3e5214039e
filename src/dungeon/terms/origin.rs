//! Where maps come from.

use super::date::Date;
use super::difficulty::Difficulty;

/// Where a game's map came from. A record holds the map itself, so this is only ever a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Custom,
    /// Counted from 1.
    Campaign(usize),
    Daily(Date),
    Seed(u64),
    /// Counted from 1.
    Tutorial(usize),
    DailyHunt(Date),
    HuntSeed(Difficulty, u64),
}
