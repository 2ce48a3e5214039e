//! A game in progress, and what its player can know and be told.

mod adviser;
pub(crate) mod event;
pub(crate) mod game;
pub(crate) mod hint;
pub(crate) mod review;
pub(crate) mod score;
pub(crate) mod state;
