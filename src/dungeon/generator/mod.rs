//! Maps from a seed: fair ones to explore, and hunts.

mod fair;
mod hunt;
mod lattice;
mod names;
mod numbering;

pub use fair::{GenerateError, generate};
pub use hunt::generate_hunt;
pub(crate) use hunt::{dig_hunt, trick_of};
pub(crate) use names::title;
