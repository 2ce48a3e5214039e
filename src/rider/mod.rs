//! The dragon rider race: one to six riders roll for six pieces of equipment.

pub(crate) mod commentary;
mod gear;
pub(crate) mod narration;
mod odds;
mod race;
mod setup;

pub use gear::{Gear, Piece};
pub use narration::{OPENING, narrate_latest, question};
pub use race::{Event, Input, Race, Refusal};
pub(crate) use setup::write_rolls;
pub use setup::{MOST_RIDERS, Seat, Setup, SetupError, parse_rolls};
