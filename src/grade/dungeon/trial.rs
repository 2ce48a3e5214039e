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
/// The cases are played under short limits. One that goes past them is played again under the full limits, unless
/// it did so just where an earlier case has been shown to overrun.
pub(super) fn play_all(
    judge: &Judge,
    cases: &[&Case],
    on_progress: Progress,
) -> io::Result<Vec<Option<Fault>>> {
    let (timeout, begun) = (judge.program.timeout, AtomicUsize::new(0));
    let briefly = cases.par_iter().with_max_len(1).map(|case| {
        on_progress(begun.fetch_add(1, Ordering::Relaxed), cases.len());
        judge.play(&case.scenario, &case.focus, Limits::short(timeout))
    });
    let mut faults = briefly.collect::<io::Result<Vec<_>>>()?;

    let is_overrun = |fault: &Fault| fault.kind.symptom() == Symptom::Overrun;
    let mut proven: Vec<Fault> = Vec::new();
    for (case, slot) in cases.iter().zip(&mut faults) {
        let Some(fault) = slot.as_mut().filter(|fault| is_overrun(fault)) else { continue };
        if let Some(known) = proven.iter().find(|known| known.is_like(fault)) {
            fault.kind = known.kind.clone();
            continue;
        }
        *slot = judge.play(&case.scenario, &case.focus, Limits::full(timeout))?;
        // An overrun on a step may come of this case's map, and so says nothing of another's.
        let is_general = |fault: &Fault| fault.situation.is_special() || case.id == Id::Walk;
        proven.extend(slot.clone().filter(|fault| is_overrun(fault) && is_general(fault)));
    }
    Ok(faults)
}
