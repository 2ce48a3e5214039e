//! Playing the race under the sanitizers.

use super::ledger::Ledger;
use super::referee;
use super::rules::Rule;
use super::talk::Transcript;
use crate::grade::report::{Check, Evidence, MEMORY, MEMORY_AIM, Results, Status};
use crate::grade::run::sanitizer::{self, Diagnosis};

/// What went wrong in the sanitized build's `races` and not in the plain build's, which had the same dice.
pub(super) fn unset_variable(races: &[Transcript], plain: &Ledger) -> Option<Evidence> {
    let mut ledger = Ledger::default();
    for race in races {
        referee::judge(race, &mut ledger);
    }
    let advice = "Most likely the array is never set to 0. Write `int riders[6][6] = {0};`.";
    ledger.break_beyond(plain).map(|evidence| evidence.clone().of_unset_variable(advice))
}

/// Adds the memory check. `races` were played by the sanitized build, if there is one.
pub(super) fn check(races: Option<&[Transcript]>, unset_variable: Option<Evidence>, results: &mut Results) {
    let mut check = Check::passed("memory", MEMORY_AIM, Some(MEMORY));
    let Some(races) = races else {
        return results.checks.push(Check { status: Status::Skipped, ..check });
    };
    results.notes.extend(races.iter().find_map(|race| sanitizer::leak(&race.output)));
    let found: Vec<Vec<Diagnosis>> = races.iter().map(|race| sanitizer::diagnoses(&race.output)).collect();
    let (runs, own) = (Rule::Runs as usize, results.checks.len());
    let has_crashed = |race: &Transcript| race.mishap().is_some_and(|mishap| !mishap.is_overrun());
    let crash =
        races.iter().zip(&found).filter(|(race, _)| has_crashed(race)).find_map(|(_, found)| found.last());
    let crash = crash.filter(|_| results.checks[runs].status == Status::Failed);
    if let Some((crash, evidence)) = crash.zip(results.checks[runs].evidence.as_mut()) {
        evidence.cause = crash.cause();
    }

    // A plain crash has been charged already, as a broken rule.
    if let Some(misuse) = found.iter().flatten().find(|it| crash.is_none() || !it.is_plain_crash) {
        (check.status, check.evidence) = (Status::Failed, Some(Evidence::of_memory(misuse)));
        if crash.is_some_and(|crash| crash.place == misuse.place) {
            let checks = results.checks.iter_mut().enumerate();
            let caused = checks.filter(|(nth, check)| *nth == runs || check.follows_from == Some(runs));
            caused.for_each(|(_, check)| check.follows_from = Some(own));
        }
    } else if unset_variable.is_some() {
        (check.status, check.evidence) = (Status::Failed, unset_variable);
    } else if races.iter().all(|race| race.turns.len() <= 1) {
        // Next to nothing was played, so nothing was shown.
        let Check { status, evidence, .. } = results.checks[runs].clone();
        check = Check { status, evidence, follows_from: Some(runs), ..check };
    }
    results.checks.push(check);
}
