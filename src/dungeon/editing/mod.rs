//! The editor's gestures, as changes to a map's text.
//!
//! An edit rewrites only the lines concerned, so the author's comments, line ends and byte order mark stay. The start
//! and the dragon share a line, so placing one, or deleting its room, gives both a room.

mod edit;
mod editor;
mod mending;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use edit::{Edit, EditError, Edited, Shown};
pub(crate) use editor::apply;
pub(crate) use mending::{Mended, mend};
