//! Advice, worked out from what the player knows. It comes before the game, whose log holds it.

pub(crate) mod adviser;
pub(crate) mod hint;
pub(crate) mod hunt_adviser;
pub(crate) mod strategist;
pub(crate) mod strategy;
