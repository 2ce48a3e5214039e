//! Running another program under limits that mean the same on any machine, and leaving nothing of it behind.

mod child;
mod limits;
mod mishap;
mod processes;
mod program;
pub(super) mod sanitizer;
mod streams;
mod supervisor;

pub(super) use child::{Child, Stop, text_of};
pub(super) use limits::Limits;
pub(super) use mishap::Mishap;
pub(super) use program::{Program, Run};
pub(super) use supervisor::check_for_interrupt;
pub use supervisor::supervise;
