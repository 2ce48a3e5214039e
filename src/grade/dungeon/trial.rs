//! Playing every case, without paying in full for each one that never ends.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::case::{Case, Id};
use super::fault::{Fault, Symptom};
use super::judge::Judge;
use crate::grade::Progress;
use crate::grade::run::Limits;

/// The first fault in each case.
///
/// The small cases are played under short limits. One that goes past them is played again under the full limits, unless
/// it did so just where an earlier case has been shown to overrun.
pub(super) fn play_all(
    judge: &Judge,
    cases: &[&Case],
    on_progress: Progress,
) -> io::Result<Vec<Option<Fault>>> {
    let (timeout, begun) = (judge.program.timeout, AtomicUsize::new(0));
    // Many a right program needs more than the short limits for this one.
    let is_large = |case: &Case| case.id == Id::ManyRooms;
    let briefly = cases.par_iter().with_max_len(1).map(|case| {
        on_progress(begun.fetch_add(1, Ordering::Relaxed), cases.len());
        let limits = if is_large(case) { Limits::full(timeout) } else { Limits::short(timeout) };
        judge.play(&case.scenario, &case.focus, limits)
    });
    let mut faults = briefly.collect::<io::Result<Vec<_>>>()?;

    let is_overrun = |fault: &Fault| fault.kind.symptom() == Symptom::Overrun;
    let mut proven: Vec<(Id, Fault)> = Vec::new();
    for (case, slot) in cases.iter().zip(&mut faults) {
        let Some(fault) = slot.as_mut().filter(|fault| is_overrun(fault)) else { continue };
        // An overrun on a step may come of one case's map, and so says nothing of a smaller one.
        let foretells = |(id, known): &&(Id, Fault)| {
            let is_general = known.situation.is_special() || *id == Id::Walk;
            known.is_like(fault) && (is_general || (*id, case.id) == (Id::ManyRooms, Id::ManyExits))
        };
        if let Some((_, known)) = proven.iter().find(foretells) {
            fault.kind = known.kind.clone();
            continue;
        }
        if !is_large(case) {
            *slot = judge.play(&case.scenario, &case.focus, Limits::full(timeout))?;
        }
        proven.extend(slot.clone().filter(is_overrun).map(|fault| (case.id, fault)));
    }
    Ok(faults)
}
