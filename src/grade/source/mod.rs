//! From what a student handed in to a program that runs.

mod compiler;
mod submission;
mod units;

pub(super) use compiler::Build;
pub use compiler::Compiler;
pub use submission::Submission;
pub(super) use submission::{files_under, is_archive, is_header, is_litter, is_source};
pub(super) use units::Units;
