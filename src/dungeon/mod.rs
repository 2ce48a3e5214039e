//! The dungeon: explore rooms by their warmth, find the sword, slay the dragon.
//!
//! Data goes one way. A [`Reader`] turns text into a [`Map`]; a [`Game`] on that map turns each
//! [`Input`] into [`Event`]s; [`narrate`] turns those into sentences. A game is played under fog, or as a
//! [`Hunt`].

pub(crate) mod analysis;
pub(crate) mod catalog;
pub(crate) mod drawing;
pub(crate) mod editing;
pub(crate) mod game;
pub(crate) mod generator;
pub(crate) mod hints;
pub(crate) mod import;
pub(crate) mod knowledge;
pub(crate) mod map;
pub(crate) mod reader;
pub(crate) mod review;
pub(crate) mod terms;
pub(crate) mod wording;

pub use analysis::fairness::Fairness;
pub use analysis::hunt::{HuntError, HuntVerdict, Idea, Impasse};
pub use analysis::judge;
pub use analysis::verdict::{Obstacle, Verdict};
#[cfg(feature = "cli")]
pub use catalog::book::extension::{Extension, NotDays, series_beside_the_book};
pub use catalog::{NotInBook, book_hunt, book_map, daily_hunt};
pub use drawing::dot::write_dot;
pub use game::Game;
pub use game::event::{Entry, Event, Outcome};
pub use game::hunt::Hunt;
pub use game::playthrough::Playthrough;
pub use game::refusal::Refusal;
pub use generator::generate_hunt;
/// The miner, public for the terminal program. Its command line is what is kept stable.
#[cfg(feature = "cli")]
pub use generator::miner;
pub use generator::{GenerateError, generate};
pub use hints::hint::Hint;
pub use import::{Import, ImportOptions, import_graph};
pub use map::{Item, Map, RoomId};
pub use reader::{Diagnostic, Diagnostics, Reader, Reading, Severity};
pub use terms::{BookPart, Clue, DateError, Difficulty, Input, Mark, Warmth};
pub use wording::hunt::hunt_status;
pub use wording::narration::{narrate, prompt_line};
pub use wording::replay::hunt_review;
pub use wording::trace::trace_line;
