//! Maps from a seed: fair ones to explore, and hunts.
//!
//! This whole folder is frozen. Links and dailies hold only a seed, so a seed must give the same map in every
//! release. The generators therefore keep their own tables and borrow no limit from the rest of the crate.
//! They do use the analysis's definitions, such as par and a detour. The digests in
//! `tests/native/released_seeds.rs` fail if any change alters a map. A better generator belongs in a new
//! folder.

mod fair;
mod hunt;
pub(crate) mod lattice;
#[cfg(feature = "cli")]
pub mod miner;
mod names;
pub(crate) mod numbering;
#[cfg(feature = "cli")]
mod search;

pub use fair::{GenerateError, generate};
pub use hunt::generate_hunt;
pub(crate) use hunt::{dig_hunt, trick_of};
pub(crate) use names::title;
