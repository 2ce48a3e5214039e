//! Maps from a seed: fair ones to explore, and hunts.
//!
//! A fair map's seed gives the same map in every release, so `fair`, and the `lattice`, `names` and `numbering` that it
//! uses, are frozen. The digests in `tests/native/released_seeds.rs` fail if a change alters one. The search for hunts
//! is free to change.

mod fair;
mod hunt;
mod lattice;
#[cfg(feature = "cli")]
pub mod miner;
mod names;
pub(crate) mod numbering;
mod search;

pub use fair::{GenerateError, generate};
pub(crate) use hunt::dig_hunt;
pub use hunt::generate_hunt;
pub(crate) use names::title;
