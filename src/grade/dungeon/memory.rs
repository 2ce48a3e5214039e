//! Playing the dungeon under the sanitizers.

use std::io;

use rayon::prelude::*;

use super::case::Case;
use super::explain;
use super::fault::Symptom;
use super::judge::Judge;
use super::scenario::Scenario;
use crate::grade::report::Evidence;
use crate::grade::run::sanitizer::{self, Diagnosis};
use crate::grade::run::{Limits, Program, Run};

/// A fault that only the sanitized build shows.
pub(super) struct Misuse {
    pub evidence: Evidence,
    /// Its line in the source, if that is known.
    pub place: Option<String>,
}

impl Misuse {
    pub fn of(diagnosis: Diagnosis, game: &Scenario) -> Self {
        let evidence = Evidence { input: Some(game.input()), ..Evidence::of_memory(&diagnosis) };
        Self { evidence, place: diagnosis.place }
    }
}

fn play(sanitized: &Program, game: &Scenario) -> io::Result<Run> {
    sanitized.run(&game.input(), Limits::full(sanitized.timeout))
}

/// What the sanitizers find in this game, in order. If it crashes, that is the last.
pub(super) fn diagnose(sanitized: &Program, game: &Scenario) -> io::Result<Vec<Diagnosis>> {
    Ok(sanitizer::diagnoses(&play(sanitized, game)?.errors))
}

/// The first misuse of memory in `cases`, all of which the plain build has passed.
pub(super) fn in_passed(judge: &Judge, sanitized: &Program, cases: &[&Case]) -> io::Result<Option<Misuse>> {
    let misuse_in = |Case { scenario, focus, .. }: &Case| {
        let run = play(sanitized, scenario)?;
        if let Some(diagnosis) = sanitizer::diagnoses(&run.errors).into_iter().next() {
            return Ok(Some(Misuse::of(diagnosis, scenario)));
        }
        // The sanitizers make any program slower.
        let fault = judge.fault_in(&run, scenario, focus).filter(|it| it.kind.symptom() != Symptom::Overrun);
        let advice = "Give each local variable and each block from malloc a value before reading it.";
        let evidence = fault.map(|fault| explain::evidence(&fault, scenario, None).of_unset_variable(advice));
        Ok(evidence.map(|evidence| Misuse { evidence, place: None }))
    };
    // Starting the sanitizers costs more than most games do.
    let needed = cases.par_iter().filter(|case| !cases.iter().any(|other| case.is_covered_by(other)));
    needed.find_map_first(|case| misuse_in(case).transpose()).transpose()
}

pub(super) fn leak(sanitized: &Program, game: &Scenario) -> io::Result<Option<String>> {
    Ok(sanitizer::leak(&play(&sanitizer::finding_leaks(sanitized), game)?.errors))
}
