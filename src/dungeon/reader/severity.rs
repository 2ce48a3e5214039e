//! Warnings and errors.

use std::fmt::{self, Display};

/// Whether a problem stops the map from being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The map plays, but perhaps not as its author meant.
    Warning,
    /// The map does not play.
    Error,
}

impl Display for Severity {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if *self == Self::Error { "error" } else { "warning" })
    }
}
