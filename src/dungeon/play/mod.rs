//! A game in progress, and what its player can know and be told.

mod adviser;
pub(crate) mod debrief;
pub(crate) mod event;
mod explainer;
pub(crate) mod explanation;
pub(crate) mod game;
pub(crate) mod grades;
mod ground;
pub(crate) mod hint;
mod hint_check;
pub(crate) mod history;
pub(crate) mod hunt;
mod hunt_adviser;
mod lairs;
mod log;
pub(crate) mod marks;
mod non_moves;
pub(crate) mod notes;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod other_mode;
mod pencil;
mod plan;
mod planner;
pub(crate) mod playthrough;
mod position;
pub(crate) mod refusal;
pub(crate) mod replay;
#[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "only the page keeps results"))]
pub(crate) mod results;
pub(crate) mod retry;
pub(crate) mod review;
pub(crate) mod snapshot;
pub(crate) mod stops;
mod walk;
