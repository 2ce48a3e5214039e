//! Looking back over a game: its grades, its mistakes, and where to try again from.

pub(crate) mod death;
pub(crate) mod debrief;
mod explainer;
pub(crate) mod explanation;
pub(crate) mod grades;
pub(crate) mod stops;
