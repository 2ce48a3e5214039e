//! Charging each distinct fault to one case, and marking the cases that only trip over it.

use std::io;

use super::blame::{self, Failure};
use super::case::{Case, Id};
use super::fault::{Fault, Situation, Symptom};
use super::judge::Judge;
use super::memory::Misuse;
use super::misreading::Misreading;
use super::{cases, explain, inquiry, memory};
use crate::grade::report::{Check, Evidence, Results, Status};
use crate::grade::run::Program;
use crate::grade::run::sanitizer::Diagnosis;
use crate::text::count;

const LOST_HALLWAYS: &str = "Some hallways are lost, and that makes the warmth wrong too. Print every room's exits \
    once the map is read, and compare them with the input.";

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
            Results { checks, method: format!("of {}", count(cases.len(), "case")), ..Results::default() };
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
        let clean = played().filter(|(_, fault)| fault.is_none()).map(|(case, _)| case).collect();
        let mut groups = blame::group(&failures);
        let misreadings = Misreading::all_in(judge, &failures)?;
        for misreading in &misreadings {
            let (own, others): (Vec<_>, _) =
                groups.into_iter().partition(|it| misreading.explains(it[0].fault));
            groups = [own.concat()].into_iter().filter(|group| !group.is_empty()).chain(others).collect();
        }
        let loses_hallways = join_lost_hallways(judge, &mut groups)?;
        let has_memory_case = self.cases.len() > faults.len();
        let diagnoses = groups.iter().map(|group| self.diagnose(group[0])).collect::<io::Result<Vec<_>>>()?;
        let firsts = groups.iter().map(|group| group[0]).zip(&diagnoses);
        let caused_by_memory = if has_memory_case { self.check_memory(judge, clean, firsts)? } else { None };

        for (group, diagnoses) in groups.iter().zip(&diagnoses) {
            let charged = if caused_by_memory == Some(group[0].index) {
                faults.len()
            } else {
                self.charge(judge, group[0], diagnoses)?
            };
            if let Some(misreading) =
                misreadings.iter().find(|it| charged == group[0].index && it.explains(group[0].fault))
            {
                misreading.tell(&mut self.results.checks[charged]);
            }
            if let Some(evidence) = &mut self.results.checks[charged].evidence
                && loses_hallways == Some(charged)
            {
                LOST_HALLWAYS.clone_into(&mut evidence.cause);
            }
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
        let stops = || failures.iter().filter(|it| it.fault.kind.is_stop() && !it.fault.is_beside_aim);
        let walk = stops().find(|it| it.case.id == Id::Walk).filter(|_| 2 * stops().count() > faults.len());
        if let Some(&walk) =
            walk.filter(|_| has_memory_case && self.results.checks[faults.len()].status == Status::Passed)
        {
            let memory = Failure { index: faults.len(), case: &self.cases[faults.len()], ..walk };
            self.fail(memory, explain::evidence(walk.fault, &walk.case.scenario, None), Some(walk.index));
        }
        Ok(self.results)
    }

    /// What the sanitizers find in a failure's game. One that never ends would only take its whole limit again.
    fn diagnose(&self, failure: Failure) -> io::Result<Vec<Diagnosis>> {
        let sanitized = self.sanitized.filter(|_| failure.fault.kind.symptom() != Symptom::Overrun);
        sanitized.map_or(Ok(Vec::new()), |sanitized| memory::diagnose(sanitized, &failure.case.scenario))
    }

    /// Fails a case, unless it crashed at a line that is charged already. Gives the check that bears the fault.
    fn charge(&mut self, judge: &Judge, failure: Failure, diagnoses: &[Diagnosis]) -> io::Result<usize> {
        let diagnosis = diagnoses.last().filter(|_| failure.fault.kind.symptom() == Symptom::Crash);
        let place = diagnosis.and_then(|diagnosis| diagnosis.place.clone());
        if let Some(&(_, earlier)) = self.places.iter().find(|(known, _)| Some(known) == place.as_ref()) {
            return Ok(earlier);
        }
        self.places.extend(place.map(|place| (place, failure.index)));
        self.fail(failure, inquiry::explain_failure(judge, failure, diagnosis)?, None);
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

    /// Plays the `clean` games under the sanitizers. `failures` has one game of each distinct fault. If only such a game
    /// shows a memory fault, that is why it failed, and its case's index is given. An overrun array then costs the
    /// same whether or not it happens to crash on this machine.
    fn check_memory<'b>(
        &mut self,
        judge: &Judge,
        mut clean: Vec<&'a Case>,
        failures: impl Iterator<Item = (Failure<'a>, &'b Vec<Diagnosis>)>,
    ) -> io::Result<Option<usize>> {
        let index = self.cases.len() - 1;
        let Some(sanitized) = self.sanitized else {
            self.results.checks[index].status = Status::Skipped;
            return Ok(None);
        };
        if self.cases.len() == 1 {
            clean.push(&self.cases[index]);
        }
        if let Some(case) = clean.first() {
            self.results.notes.extend(memory::leak(sanitized, &case.scenario)?);
        }
        clean.sort_by_cached_key(|case| case.input().len());
        // To play from a room that is not there must misuse memory, but the mistake is the missing check.
        let mut failures = failures.filter(|(failure, _)| failure.fault.situation != Situation::MissingRoom);
        let in_failed = failures.find_map(|(failure, diagnoses)| {
            let diagnosis = diagnoses.iter().find(|diagnosis| !diagnosis.is_plain_crash)?;
            Some((Some(failure), Misuse::of(diagnosis.clone(), &failure.case.scenario)))
        });
        let in_passed = memory::in_passed(judge, sanitized, &clean)?.map(|misuse| (None, misuse));
        let Some((failure, Misuse { mut evidence, place })) = in_passed.or(in_failed) else {
            return Ok(None);
        };
        if let Some(hint) = failure.and_then(|failure| failure.case.hint_for(failure.fault)) {
            evidence.cause = format!("{} {hint}", evidence.cause);
        }
        let check = &mut self.results.checks[index];
        (check.status, check.evidence) = (Status::Failed, Some(evidence));
        self.places.extend(place.map(|place| (place, index)));
        Ok(failure.map(|failure| failure.index))
    }
}

/// Moves the wrong warmth that comes of lost hallways into their group. Gives that group's case, if there was any.
fn join_lost_hallways(judge: &Judge, groups: &mut Vec<Vec<Failure>>) -> io::Result<Option<usize>> {
    let Some(lost) = groups.iter().position(|group| group[0].fault.kind.is_lost_hallway()) else {
        return Ok(None);
    };
    let mut warmth = Vec::new();
    for group in groups.iter_mut() {
        if inquiry::is_warmth_of_lost_hallway(judge, group[0])? {
            warmth.append(group);
        }
    }
    let case = (!warmth.is_empty()).then_some(groups[lost][0].index);
    groups[lost].append(&mut warmth);
    groups.retain(|group| !group.is_empty());
    Ok(case)
}
