//! Deciding which failures are one mistake, and which case it is charged to.

use super::case::{Case, Focus, Id};
use super::fault::{Fault, Situation, Symptom};

/// A case that met a fault.
#[derive(Clone, Copy)]
pub(super) struct Failure<'a> {
    /// The case's place in the report.
    pub index: usize,
    pub case: &'a Case,
    pub fault: &'a Fault,
}

/// Gathers the failures that look like one mistake. The first of each group is the case to charge.
pub(super) fn group<'a>(failures: &[Failure<'a>]) -> Vec<Vec<Failure<'a>>> {
    // The best claim to a fault is the plain walk's, then that of a case made for its situation, then that of a case
    // which it kept from its aim, and then the plainest case's.
    let mut failures_by_claim = failures.to_vec();
    failures_by_claim.sort_by_cached_key(|&failure| {
        let Failure { case, fault, .. } = failure;
        let has_plainer = failures
            .iter()
            .any(|&other| case.needs(other.case) && !other.fault.is_beside_aim && other.explains(failure));
        (
            case.id != Id::Walk || fault.is_beside_aim,
            !case.is_made_for(fault),
            fault.is_beside_aim,
            has_plainer,
        )
    });
    let mut groups: Vec<Vec<Failure>> = Vec::new();
    for failure in failures_by_claim {
        match groups.iter_mut().find(|group| group.iter().any(|known| known.explains(failure))) {
            Some(group) => group.push(failure),
            None => groups.push(vec![failure]),
        }
    }
    groups
}

impl Failure<'_> {
    /// Whether mending this failure is likely to mend `other` too.
    fn explains(self, other: Failure) -> bool {
        let (own, others) = (self.fault, other.fault);
        let is_needed = other.case.needs(self.case);
        let is_same_place = own.situation == others.situation && own.situation.is_special();
        match (own.kind.symptom(), others.kind.symptom()) {
            // A program that clears up at the game's end does so at the input's end too.
            (Symptom::Crash, Symptom::Crash) if is_leaving(own) && is_leaving(others) => true,
            // What is held shows only in the ending.
            (Symptom::Item, Symptom::Ending) => is_needed,
            (Symptom::Ending, Symptom::Item | Symptom::Ending)
                if self.case.focus == Focus::ItemsAndEnding =>
            {
                is_needed
            }
            (own, others) if own != others => false,
            (Symptom::Unreadable(_) | Symptom::WentOn, _) => true,
            (Symptom::EarlyEnding, _) => own.kind == others.kind,
            (Symptom::Ending, _) => is_needed && own.kind == others.kind,
            // To be slow on a large map is no reason to be slow on a small one.
            (Symptom::Overrun, _) if self.case.id == Id::ManyRooms && other.case.id != Id::ManyExits => {
                is_same_place
            }
            // A plain case that stops in a special place says nothing of a stop somewhere else.
            _ if own.kind.is_stop() => is_same_place || is_needed && !own.situation.is_special(),
            (Symptom::Item, _) => is_same_place || is_needed,
            _ => is_needed,
        }
    }
}

fn is_leaving(fault: &Fault) -> bool {
    matches!(fault.situation, Situation::AfterEnd | Situation::EndOfInput)
}
