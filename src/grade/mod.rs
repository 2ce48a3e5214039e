//! Judging another program's play by its facts, whatever its prose.

mod autograder;
mod class;
mod dungeon;
mod grader;
mod race;
mod report;
mod run;
mod source;
mod words;

pub use autograder::autograder_zip;
pub use class::{Class, Gradebook};
pub use dungeon::{Case, cases};
pub use grader::{Assignment, Grader};
pub use report::{Report, ungraded_for_gradescope};
pub use run::{Conditions, Confinement, become_unprivileged, launch_if_asked, supervise};
pub use source::{Compiler, Submission};

/// It is told how many things are done, and how many there are.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);
