//! Running another program, confined and under limits that mean the same on any machine, and leaving nothing of it behind.

mod child;
mod folder;
mod launcher;
mod limits;
mod mishap;
mod processes;
mod program;
pub(super) mod sanitizer;
mod signs;
mod streams;
mod supervisor;
mod walls;

pub(super) use child::{Child, Halt, text_of};
pub use launcher::launch_if_asked;
pub(super) use limits::Limits;
pub(super) use mishap::Mishap;
pub use program::Conditions;
pub(super) use program::{Program, Run};
pub(super) use signs::{Sign, Signs};
pub(super) use supervisor::check_for_interrupt;
pub use supervisor::supervise;
pub(super) use walls::installed_under;
pub use walls::{Confinement, become_unprivileged};
