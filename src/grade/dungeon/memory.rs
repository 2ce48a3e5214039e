//! Playing the dungeon under the sanitizers.

use std::io;

use rayon::prelude::*;

use super::scenario::Scenario;
use crate::grade::run::sanitizer::{self, Diagnosis};
use crate::grade::run::{Limits, Program};

fn errors_in(sanitized: &Program, game: &Scenario) -> io::Result<String> {
    Ok(sanitized.run(&game.input(), Limits::full(sanitized.timeout))?.errors)
}

/// What the sanitizers make of a crash in this game.
pub(super) fn diagnose_crash(sanitized: &Program, game: &Scenario) -> io::Result<Option<Diagnosis>> {
    Ok(sanitizer::diagnoses(&errors_in(sanitized, game)?).pop())
}

/// The index of the first of `games` in which the sanitizers find a fault that `counts`, and that fault.
pub(super) fn first_fault(
    sanitized: &Program,
    games: &[&Scenario],
    counts: fn(&Diagnosis) -> bool,
) -> io::Result<Option<(usize, Diagnosis)>> {
    let try_on = |(nth, game): (usize, &&Scenario)| {
        let found = sanitizer::diagnoses(&errors_in(sanitized, game)?).into_iter().find(counts);
        Ok(found.map(|diagnosis| (nth, diagnosis)))
    };
    games.par_iter().enumerate().find_map_first(|game| try_on(game).transpose()).transpose()
}

pub(super) fn leak(sanitized: &Program, game: &Scenario) -> io::Result<Option<String>> {
    Ok(sanitizer::leak(&errors_in(&sanitizer::finding_leaks(sanitized), game)?))
}
