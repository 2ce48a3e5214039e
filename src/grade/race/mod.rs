//! Refereeing a race program. Its dice are its own, so races are played until every rule has come up.
//!
//! Pieces are known by name, and riders by number or by name. The die is broken if a face never shows, or if it
//! is biased beyond any chance.

mod ledger;
mod memory;
mod numbering;
mod phrases;
mod referee;
mod reply;
mod rules;
mod stacks;
mod table;
mod talk;

use std::io;
use std::time::{Duration, Instant};

use rayon::prelude::*;
pub(super) use rules::TOPICS;

use super::Progress;
use super::report::{Check, Results, Status, Terms};
use super::run::{Mishap, Program, Sign, sanitizer};
use crate::text::count;
use ledger::Ledger;
use rules::{RULES, Rule};
use talk::{Allowance, Transcript};

pub(super) const TERMS: Terms = Terms {
    checks: "rules",
    passed: "kept",
    failed: "broken",
    unknown: "not seen",
    not_judged: "style, the header comment, or the use of a 2D array",
};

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
    let (mut ledger, mut time_used) = (Ledger::new(program.is_compiled()), Duration::ZERO);
    let is_out_of_time = |used| used > time || Instant::now() > allowance.deadline;
    let mut has_overrun = false;
    for round in 1..=MOST_ROUNDS {
        let races = play_round(program, &RIDERS, round, allowance)?;
        let with_own_dice = races.iter().filter(|race| referee::judge(race, &mut ledger)).count();
        on_progress(RULES.len() - ledger.count_unseen(), RULES.len());
        time_used += races.iter().map(|race| race.time_used).sum::<Duration>();
        has_overrun = races.iter().any(|race| race.mishap().is_some_and(Mishap::is_overrun));
        let is_settled = ledger.count_unseen() == 0
            || ledger.is_every_gap_explained() && ledger.fresh_rolls >= ROLLS_TO_SETTLE;
        let is_enough = is_settled && !ledger.has_doubts() && !ledger.suspects_die()
            || ledger.fresh_rolls >= MOST_ROLLS
            || ledger.is_broken(Rule::Runs) && round >= MOST_ROUNDS_AFTER_A_CRASH;
        let is_hopeless = has_overrun || ledger.fresh_rolls == 0 && round > 1;
        if is_enough || is_hopeless || is_out_of_time(time_used) {
            break;
        }
        // Dice that are seeded from the clock roll the same for a whole second, however fast the machine is.
        if !program.is_compiled() && (1..RIDERS.len() / 2).contains(&with_own_dice) {
            std::thread::sleep(Duration::from_secs(1));
        }
    }
    let turns = ledger.races.iter().map(Vec::len).sum();
    let method = format!("in {} and {}", count(ledger.races.len(), "race"), count(turns, "turn"));
    // The first round has the same dice again. But each race that overruns costs its whole limit, so one must do.
    let riders = if has_overrun { &RIDERS[..1] } else { &RIDERS };
    let races =
        sanitized.map(|it| play_round(&sanitizer::finding_leaks(it), riders, 1, allowance)).transpose()?;
    let unset_variable = races.as_ref().and_then(|races| memory::unset_variable(races, &ledger));
    let (has_stopped, stops_at_every_discard) =
        (ledger.is_broken(Rule::Runs), ledger.stops_at_every_discard());
    let is_cut_short = has_stopped && ledger.count_unseen() > 0;

    let mut results = Results { checks: ledger.into_checks(), method, ..Results::default() };
    if program.is_compiled() {
        memory::check(races.as_deref(), unset_variable, &mut results);
    }
    if stops_at_every_discard {
        charge_stop_to_discard(&mut results.checks);
    }
    let flags = [
        (is_cut_short, "The races were cut short, so some rules were never tried."),
        (
            is_out_of_time(time_used) && !has_overrun,
            "The program is too slow for the races to be played out. A longer --timeout allows more time.",
        ),
    ];
    results.flags.extend(flags.into_iter().filter(|&(is_due, _)| is_due).map(|(_, flag)| flag.to_owned()));
    let notes = [
        (
            Sign::Unseeded,
            "It never calls srand before it rolls, so every race is the same. That costs no marks.",
        ),
        (
            Sign::SeededAgain,
            "It calls srand more than once, so rolls within one second are the same. That costs no marks.",
        ),
    ];
    results
        .notes
        .extend(notes.into_iter().filter(|(sign, _)| program.signs.has(sign)).map(|(_, it)| it.to_owned()));
    Ok(results)
}

/// A program that stops at every discard has not done that part of the assignment, however well the rest runs.
fn charge_stop_to_discard(checks: &mut [Check]) {
    const LOSS: f64 = 0.8;
    let (runs, discard) = (Rule::Runs as usize, Rule::Discard as usize);
    // The stop may have been charged to the memory check.
    let charged = checks[runs].follows_from.unwrap_or(runs);
    let evidence = checks[runs].evidence.clone();
    for (nth, check) in checks.iter_mut().enumerate() {
        if nth == discard {
            (check.status, check.follows_from, check.least_loss) = (Status::Failed, None, LOSS);
            check.evidence.clone_from(&evidence);
        } else if nth == charged || check.follows_from == Some(charged) {
            (check.follows_from, check.is_paid_for) = (Some(discard), true);
        }
    }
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
