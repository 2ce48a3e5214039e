//! The small types that all the rest speak in.

mod as_text;
pub(crate) mod book;
mod clue;
mod date;
mod difficulty;
mod input;
mod mark;
mod mode;
mod origin;

pub use book::BookPart;
pub(crate) use clue::Sign;
pub use clue::{Clue, Warmth};
pub(crate) use date::Date;
pub use date::DateError;
pub use difficulty::Difficulty;
pub use input::Input;
pub(crate) use input::Move;
pub use mark::Mark;
pub(crate) use mode::Mode;
pub(crate) use origin::Origin;

/// A game's first line. The reader knows a pasted run by it.
pub(crate) const WELCOME: &str = "Welcome to the dungeon.";
