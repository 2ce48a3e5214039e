//! What exploring has taught a player. A game keeps it, and the check of fairness plays with it.

mod exploration;
mod so_far;

pub(crate) use exploration::Exploration;
pub(crate) use so_far::Knowledge;
