//! A game in progress, and what its player knows.

pub(crate) mod event;
mod ground;
mod hint_check;
pub(crate) mod history;
pub(crate) mod hunt;
pub(crate) mod lairs;
mod log;
pub(crate) mod marks;
mod non_moves;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod other_mode;
mod play;
pub(crate) mod playthrough;
mod position;
pub(crate) mod refusal;
pub(crate) mod replay;
pub(crate) mod snapshot;
mod taken_back;
pub(crate) mod tally;
mod walk;

pub use play::Game;
