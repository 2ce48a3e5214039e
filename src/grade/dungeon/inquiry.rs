//! Finding out all that can be known of one fault: its smallest input, and its cause.

use std::collections::HashSet;
use std::io;

use super::blame::Failure;
use super::case::Focus;
use super::fault::{Fact, Fault, Kind, Situation};
use super::judge::{self, Judge};
use super::lesson::Lesson;
use super::scenario::Scenario;
use super::{explain, memory, shrink};
use crate::grade::report::Evidence;
use crate::grade::run::sanitizer::{self, Diagnosis};
use crate::grade::run::{Limits, Mishap, Program};

/// A map with more rooms than this is large enough to be the reason that a program is slow.
const LARGE_MAP: usize = 2_000;

/// `diagnosis` is what the sanitizers make of it, if it is a crash.
pub(super) fn explain_failure(
    judge: &Judge,
    failure: Failure,
    diagnosis: Option<&Diagnosis>,
) -> io::Result<Evidence> {
    let Failure { case, fault, .. } = failure;
    let (rooms, timeout) = (case.scenario.rooms.len(), judge.program.timeout);
    if rooms > LARGE_MAP && matches!(fault.kind, Kind::Mishap(Mishap::Busy(_) | Mishap::Slow(_))) {
        let cause = "Small maps finish in time, so the work grows too fast with the map. A table of every pair of \
            rooms is far too much: one breadth-first search for each move is enough.";
        let found = format!("The program is too slow on {rooms} rooms.");
        return Ok(Evidence { found, ..explain::evidence(fault, &case.scenario, Some(cause.to_owned())) });
    }
    let mut fault = fault.clone();
    // A program that is quick until one special move is not merely slow.
    if let Kind::Mishap(mishap) = &mut fault.kind
        && !fault.situation.is_special()
    {
        *mishap = settle(judge.program, &case.scenario, *mishap)?;
    }
    if matches!(fault.kind, Kind::Mishap(Mishap::Slow(_) | Mishap::Late(_))) {
        return Ok(explain::evidence(&fault, &case.scenario, None));
    }
    let try_on = |scenario: &Scenario| judge.play(scenario, &case.focus, Limits::short(timeout));
    let (scenario, mut smallest) = shrink::smallest(case.scenario.clone(), fault.clone(), timeout, &try_on)?;
    let hint = case.hint_for(&fault);
    // An overrun is told by the full limit that it broke, and not by the short one that shrinking uses.
    if let Kind::Mishap(_) = fault.kind {
        smallest.kind = fault.kind;
    }
    let causes = [diagnosis.map(Diagnosis::cause), hint.map(str::to_owned)];
    let cause = causes.into_iter().flatten().reduce(|first, second| format!("{first} {second}"));
    Ok(explain::evidence(&smallest, &scenario, cause))
}

/// Whether a step's warmth is wrong on a map where the program cannot walk the shortest way to the dragon. It then
/// measures a map that lacks a hallway, and its search may well be right.
pub(super) fn is_warmth_of_lost_hallway(judge: &Judge, failure: Failure) -> io::Result<bool> {
    let Failure { case, fault, .. } = failure;
    if !matches!(fault.kind, Kind::WrongWarmth(_)) {
        return Ok(false);
    }
    let before_and_after = &case.scenario.moments()[fault.moment.saturating_sub(1)..=fault.moment];
    for walk in before_and_after.iter().filter_map(|moment| case.scenario.straight_from(moment.room)) {
        let fault = judge.play(&walk, &Focus::Rooms, Limits::full(judge.program.timeout))?;
        if fault.is_some_and(|fault| fault.kind.is_lost_hallway()) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Why a program's wording could not be learnt from `lessons`.
pub(super) fn explain_lessons(
    program: &Program,
    sanitized: Option<&Program>,
    lessons: &[Lesson],
) -> io::Result<(Fault, Evidence)> {
    /// A program that prints this many different lines may be playing, in words that cannot be read.
    const LINES_OF_A_GAME: usize = 4;
    let Lesson { scenario, run, lines, .. } = lessons.last().expect("a lesson is always played");
    let is_talking = lines.iter().map(|line| &line.text).collect::<HashSet<_>>().len() >= LINES_OF_A_GAME;
    let mishap = run.mishap.filter(|_| !is_talking && lessons.iter().all(|it| it.run.mishap.is_some()));
    let mishap = mishap.map(|mishap| settle(program, scenario, mishap)).transpose()?;
    let fault = Fault {
        kind: mishap.map_or(Kind::Unreadable(Fact::Room), Kind::Mishap),
        moment: 0,
        situation: Situation::Start,
        is_beside_aim: false,
        printed: judge::printed(lines, run),
    };
    let diagnosis = match sanitized.filter(|_| matches!(mishap, Some(Mishap::Crash(_)))) {
        Some(sanitized) => memory::diagnose(sanitized, scenario)?.pop(),
        // It may have been built with a sanitizer by its owner.
        None => sanitizer::diagnoses(&run.errors).pop(),
    };
    let mut evidence = explain::evidence(&fault, scenario, diagnosis.as_ref().map(Diagnosis::cause));
    if let Some(mishap) = mishap.filter(|_| !run.has_read_input) {
        evidence.found = mishap.describe("before it read any input");
    }
    Ok((fault, evidence))
}

/// Tells a slow program from a loop that never ends, by giving it longer. This changes the words, and not the mark.
fn settle(program: &Program, game: &Scenario, mishap: Mishap) -> io::Result<Mishap> {
    let Mishap::Busy(limit) = mishap else { return Ok(mishap) };
    let run = program.run(&game.input(), Limits::full(limit * 3))?;
    Ok(if matches!(run.mishap, Some(Mishap::Busy(_))) { mishap } else { Mishap::Slow(limit) })
}
