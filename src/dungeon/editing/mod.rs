//! The editor's gestures, as changes to a map's text.

mod edit;
mod editor;
mod mending;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use edit::{Edit, EditError, Edited, Shown};
pub(crate) use editor::apply;
pub(crate) use mending::{Mended, mend};
