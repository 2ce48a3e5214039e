//! Charging each distinct fault to one case, and marking the cases that only trip over it.

use std::io;

use super::blame::{self, Failure};
use super::case::{Case, Id};
use super::fault::{Fault, Situation, Symptom};
use super::judge::Judge;
use super::scenario::Scenario;
use super::{cases, explain, inquiry, memory};
use crate::grade::report::{Check, Evidence, Results, Status};
use crate::grade::run::Program;
use crate::text::count;

/// One program's results, as they are filled in.
pub(super) struct Charges<'a> {
    cases: &'a [Case],
    sanitized: Option<&'a Program>,
    results: Results,
    /// Each line of the source at which a fault has been charged, with the index of the check that it is charged to.
    places: Vec<(String, usize)>,
}

impl<'a> Charges<'a> {
    pub fn new(cases: &'a [Case], sanitized: Option<&'a Program>) -> Self {
        let checks = cases.iter().map(|case| Check::passed(&case.name, case.aim, case.topic)).collect();
        let results =
            Results { checks, method: format!("of {}", count(cases.len(), "case")), notes: Vec::new() };
        Self { cases, sanitized, results, places: Vec::new() }
    }

    /// Charges one fault to the first case, and has all the others follow from it.
    pub fn fail_all(mut self, fault: &Fault, evidence: &Evidence) -> Results {
        for (index, case) in self.cases.iter().enumerate() {
            self.fail(Failure { index, case, fault }, evidence.clone(), (index > 0).then_some(0));
        }
        self.results
    }

    /// `faults` has the first fault of each case but the memory case, which is the last.
    pub fn charge_all(mut self, judge: &Judge, faults: &'a [Option<Fault>]) -> io::Result<Results> {
        let played = || self.cases.iter().zip(faults);
        let failures = played().enumerate();
        let failures: Vec<Failure> = failures
            .filter_map(|(index, (case, fault))| Some(Failure { index, case, fault: fault.as_ref()? }))
            .collect();
        let clean = played().filter(|(_, fault)| fault.is_none()).map(|(case, _)| &case.scenario).collect();
        let groups = blame::group(&failures);
        let has_memory_case = self.cases.len() > faults.len();
        let caused_by_memory = if has_memory_case { self.check_memory(clean, &groups)? } else { None };

        for group in groups {
            let charged = if caused_by_memory == Some(group[0].index) {
                faults.len()
            } else {
                self.charge(judge, group[0])?
            };
            // A case that had shown all that it is aimed at is not failed for a fault that is charged to another.
            for &failure in group.iter().filter(|it| it.index != charged && !it.fault.is_beside_aim) {
                self.fail(
                    failure,
                    explain::evidence(failure.fault, &failure.case.scenario, None),
                    Some(charged),
                );
            }
        }
        // A program that cannot be walked through has shown the sanitizers next to nothing.
        let walk = failures
            .iter()
            .find(|it| it.case.id == Id::Walk && it.fault.kind.is_stop() && !it.fault.is_beside_aim);
        if let Some(&walk) =
            walk.filter(|_| has_memory_case && self.results.checks[faults.len()].status == Status::Passed)
        {
            let memory = Failure { index: faults.len(), case: &self.cases[faults.len()], ..walk };
            self.fail(memory, explain::evidence(walk.fault, &walk.case.scenario, None), Some(walk.index));
        }
        Ok(self.results)
    }

    /// Fails a case, unless it crashed at a line that is charged already. Gives the check that bears the fault.
    fn charge(&mut self, judge: &Judge, failure: Failure) -> io::Result<usize> {
        let diagnosis = match self.sanitized.filter(|_| failure.fault.kind.symptom() == Symptom::Crash) {
            Some(sanitized) => memory::diagnose_crash(sanitized, &failure.case.scenario)?,
            None => None,
        };
        let place = diagnosis.as_ref().and_then(|diagnosis| diagnosis.place.clone());
        if let Some(&(_, earlier)) = self.places.iter().find(|(known, _)| Some(known) == place.as_ref()) {
            return Ok(earlier);
        }
        self.places.extend(place.map(|place| (place, failure.index)));
        self.fail(failure, inquiry::explain_failure(judge, failure, diagnosis.as_ref())?, None);
        Ok(failure.index)
    }

    fn fail(&mut self, failure: Failure, evidence: Evidence, follows_from: Option<usize>) {
        let Failure { index, case, fault } = failure;
        let check = &mut self.results.checks[index];
        check.status = if fault.kind.is_unreadable() { Status::Unknown } else { Status::Failed };
        // A case that is cut off only at the dragon has still shown most of what its topic rests on.
        let is_cut_off_late = follows_from.is_some() && matches!(fault.situation, Situation::Dragon(_));
        check.is_basic = case.is_basic() && !is_cut_off_late && fault.situation != Situation::AfterEnd;
        // A random game counts only when it finds what no other case has.
        check.topic = case.topic.or(follows_from.is_none().then(|| cases::topic_of(fault.kind.symptom())));
        (check.evidence, check.follows_from) = (Some(evidence), follows_from);
    }

    /// Plays the `clean` games under the sanitizers, and then one game of each distinct fault. If only such a game
    /// shows a memory fault, that is why it failed, and its case's index is given. An overrun array then costs the
    /// same whether or not it happens to crash on this machine.
    fn check_memory(
        &mut self,
        mut clean: Vec<&'a Scenario>,
        groups: &[Vec<Failure<'a>>],
    ) -> io::Result<Option<usize>> {
        let index = self.cases.len() - 1;
        let Some(sanitized) = self.sanitized else {
            self.results.checks[index].status = Status::Skipped;
            return Ok(None);
        };
        if self.cases.len() == 1 {
            clean.push(&self.cases[index].scenario);
        }
        if let Some(game) = clean.first() {
            self.results.notes.extend(memory::leak(sanitized, game)?);
        }
        clean.sort_by_cached_key(|game| game.input().len());
        // To play from a room that is not there must misuse memory, but the mistake is the missing check.
        let may_be_memory = |fault: &Fault| {
            fault.kind.symptom() != Symptom::Overrun && fault.situation != Situation::MissingRoom
        };
        let failures: Vec<Failure> =
            groups.iter().map(|group| group[0]).filter(|it| may_be_memory(it.fault)).collect();
        let failed: Vec<&Scenario> = failures.iter().map(|failure| &failure.case.scenario).collect();
        let (game, failure, diagnosis) = if let Some((nth, found)) =
            memory::first_fault(sanitized, &clean, |_| true)?
        {
            (clean[nth], None, found)
        } else if let Some((nth, found)) = memory::first_fault(sanitized, &failed, |it| !it.is_plain_crash)? {
            (failed[nth], Some(failures[nth]), found)
        } else {
            return Ok(None);
        };
        let mut evidence = Evidence { input: Some(game.input()), ..Evidence::of_memory(&diagnosis) };
        if let Some(hint) = failure.and_then(|failure| failure.case.hint_for(failure.fault)) {
            evidence.cause = format!("{} {hint}", evidence.cause);
        }
        let check = &mut self.results.checks[index];
        (check.status, check.evidence) = (Status::Failed, Some(evidence));
        self.places.extend(diagnosis.place.map(|place| (place, index)));
        Ok(failure.map(|failure| failure.index))
    }
}
