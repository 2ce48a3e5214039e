//! Looking back over a game: its runs, where par slipped, and where to try again from.

pub(crate) mod death;
pub(crate) mod risk;
pub(crate) mod run;
pub(crate) mod slip;
