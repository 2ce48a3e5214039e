//! Refereeing a race program. Its dice are its own, so races are played until every rule has come up.

mod ledger;
mod memory;
mod numbering;
mod phrases;
mod referee;
mod reply;
mod rules;
mod table;
mod talk;

use std::io;
use std::time::{Duration, Instant};

use rayon::prelude::*;
pub(super) use rules::TOPICS;

use super::Progress;
use super::report::{Results, Terms};
use super::run::{Mishap, Program, sanitizer};
use crate::text::count;
use ledger::Ledger;
use rules::{RULES, Rule};
use talk::{Allowance, Transcript};

pub(super) const TERMS: Terms =
    Terms { checks: "rules", passed: "kept", failed: "broken", unknown: "not seen" };

/// The number of riders in each race of a round. The races of a round are played at once, so that a program that
/// pauses is not waited for six times over.
const RIDERS: [usize; 6] = [6, 2, 1, 3, 5, 4];
const MOST_ROUNDS: u64 = 20;
/// A program that crashes shows little more for being played on.
const MOST_ROUNDS_AFTER_A_CRASH: u64 = 5;
/// After this many rolls, a rule that a broken one can hide is taken to be hidden.
const ROLLS_TO_SETTLE: usize = 300;
/// After this many, any rule that can come up has done so.
const MOST_ROLLS: usize = 2_000;
/// The processor time for all the races, unless five timeouts are longer.
const MOST_TIME: Duration = Duration::from_secs(15);

/// Referees races with `program`. `sanitized` is the same program, built with the sanitizers.
pub(super) fn grade(
    program: &Program,
    sanitized: Option<&Program>,
    on_progress: Progress,
) -> io::Result<Results> {
    let time = MOST_TIME.max(program.timeout * 5);
    let allowance = Allowance { time, deadline: Instant::now() + time * 20 };
    let (mut ledger, mut time_used) = (Ledger::default(), Duration::ZERO);
    let is_out_of_time = |used| used > time || Instant::now() > allowance.deadline;
    let mut has_overrun = false;
    for round in 1..=MOST_ROUNDS {
        let races = play_round(program, &RIDERS, round, allowance)?;
        let with_own_dice = races.iter().filter(|race| referee::judge(race, &mut ledger)).count();
        on_progress(RULES.len() - ledger.count_unseen(), RULES.len());
        time_used += races.iter().map(|race| race.time_used).sum::<Duration>();
        has_overrun = races.iter().any(|race| race.mishap().is_some_and(Mishap::is_overrun));
        let is_enough = ledger.count_unseen() == 0
            || ledger.is_every_gap_explained() && ledger.fresh_rolls >= ROLLS_TO_SETTLE
            || ledger.fresh_rolls >= MOST_ROLLS
            || ledger.is_broken(Rule::Runs) && round >= MOST_ROUNDS_AFTER_A_CRASH;
        let is_hopeless = has_overrun || ledger.fresh_rolls == 0 && round > 1;
        if is_enough || is_hopeless || is_out_of_time(time_used) {
            break;
        }
        // Dice that are seeded from the clock roll the same for a whole second, however fast the machine is.
        if !program.is_compiled && (1..RIDERS.len() / 2).contains(&with_own_dice) {
            std::thread::sleep(Duration::from_secs(1));
        }
    }
    let turns = ledger.races.iter().map(Vec::len).sum();
    let method = format!("in {} and {}", count(ledger.races.len(), "race"), count(turns, "turn"));
    let mut results = Results { checks: ledger.into_checks(), method, notes: Vec::new() };
    if is_out_of_time(time_used) && !has_overrun {
        let note =
            "The program is too slow for the races to be played out. A longer --timeout allows more time.";
        results.notes.push(note.to_owned());
    }
    if program.is_compiled {
        // The first round has the same dice again. But each race that overruns costs its whole limit, so one must do.
        let riders = if has_overrun { &RIDERS[..1] } else { &RIDERS };
        let races = sanitized
            .map(|it| play_round(&sanitizer::finding_leaks(it), riders, 1, allowance))
            .transpose()?;
        memory::check(races.as_deref(), &mut results);
    }
    Ok(results)
}

fn play_round(
    program: &Program,
    riders: &[usize],
    round: u64,
    allowance: Allowance,
) -> io::Result<Vec<Transcript>> {
    let races = riders.par_iter().with_max_len(1);
    races.map(|&riders| talk::play(program, riders, round * 10 + riders as u64, allowance)).collect()
}
