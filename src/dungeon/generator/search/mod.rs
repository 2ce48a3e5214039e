//! The search for a hunt: a hill climb over drafts, guided by a small, quick solver.

pub(super) mod bits;
pub(super) mod brief;
mod climb;
pub(super) mod draft;
pub(super) mod find;
mod quick_runs;
pub(super) mod quick_solver;
pub(super) mod wish;
