//! From what a student handed in to a program that runs.

mod compiler;
pub(super) mod file_names;
mod files;
mod includes;
mod submission;
mod supplied;
mod units;

pub use compiler::Compiler;
pub(super) use compiler::{Build, Built};
pub(super) use files::{files_under, name_in_zip, open_unless_link};
pub use submission::Submission;
pub(super) use submission::has_main;
pub(super) use units::Units;
