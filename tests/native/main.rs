//! The native tests, as one binary so that they link once.

#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::wildcard_enum_match_arm, reason = "outside the crate, its enums are not exhaustive")]

#[path = "../fixtures/mod.rs"]
mod fixtures;

mod book;
mod book_hunts;
mod depth_model;
mod fairness;
mod generator;
mod grading;
mod growth;
mod hints;
mod hunt_generator;
mod hunt_model;
mod hunt_play;
mod hunt_reach;
mod hunt_review;
mod import;
mod layout;
mod mining;
mod model;
mod places;
mod play;
mod problems;
mod race;
mod reader;
mod released_seeds;
mod saves;
mod terminal;
mod verdict;

use proptest::test_runner::{Config, RngSeed};

/// Property tests are seeded, so that a run that fails, fails again.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn fixture(path: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{path}")).unwrap()
}
