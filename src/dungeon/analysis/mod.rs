//! What can be proved of a map.

pub(crate) mod fairness;
pub(crate) mod verdict;
