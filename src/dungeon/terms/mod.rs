//! The small types that all the rest speak in.

pub(crate) mod clue;
pub(crate) mod input;
pub(crate) mod knowledge;
