//! The dungeon: explore rooms by their warmth, find the sword, slay the dragon.
//!
//! Data goes one way. A [`Reader`] turns text into a [`Map`]; a [`Game`] on that map turns each
//! [`Input`] into [`Event`]s; the game's narration turns those into sentences.

pub(crate) mod advice;
pub(crate) mod catalog;
mod clue;
mod dot;
pub(crate) mod drawing;
mod event;
mod fairness;
mod game;
mod generator;
mod hint;
mod ids;
mod input;
mod knowledge;
pub(crate) mod map;
pub(crate) mod narration;
pub(crate) mod reader;
pub(crate) mod review;
pub(crate) mod state;
mod trace;
pub(crate) mod verdict;

pub use clue::{Clue, Warmth};
pub use event::{Entry, Event, Outcome};
pub use fairness::{Difficulty, Fairness};
pub use game::{Game, Refusal};
pub use generator::{GenerateError, generate};
pub use hint::Hint;
pub use input::{Input, Mark};
pub use map::{Item, Map, RoomId};
pub use reader::{Diagnostic, Diagnostics, Reader, Reading, Severity};
pub use verdict::{Obstacle, Verdict};
