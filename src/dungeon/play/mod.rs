//! A game in progress, and what its player can know and be told.

mod adviser;
mod asides;
pub(crate) mod event;
pub(crate) mod game;
pub(crate) mod grades;
pub(crate) mod habit;
pub(crate) mod hint;
pub(crate) mod history;
pub(crate) mod hunt;
mod hunt_adviser;
mod lairs;
mod marks;
mod planner;
pub(crate) mod playthrough;
pub(crate) mod refusal;
mod retelling;
pub(crate) mod review;
pub(crate) mod score;
pub(crate) mod state;
mod walk;
