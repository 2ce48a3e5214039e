//! Whether a hint had anything to say. One that had not is no help, and is not counted.
//!
//! A record does not say, so it is looked up again on a replay. Within sound play that is one look in the opening's
//! solution. A record made to be costly runs out of checks or of budget, and its later hints then count.

use super::lairs::Lairs;
use super::snapshot::Snapshot;
use crate::dungeon::hints::strategist::Strategist;

const MOST_CHECKS: usize = 10_000;
const SPARE_BUDGETS: usize = 3;

pub(super) struct HintCheck {
    strategist: Strategist,
    checks_left: usize,
}

impl HintCheck {
    pub fn new() -> Self {
        Self { strategist: Strategist::with_spare_budgets(SPARE_BUDGETS), checks_left: MOST_CHECKS }
    }

    pub fn is_help(&mut self, lairs: Option<&Lairs>, now: Snapshot) -> bool {
        let Some(lairs) = lairs.filter(|_| self.checks_left > 0) else { return true };
        self.checks_left -= 1;
        let situation = lairs.situation(now);
        match self.strategist.solve(&lairs.solutions, &situation) {
            Some((_, state)) => state.moves_to_win.is_some(),
            None => !Strategist::is_too_costly(&lairs.solutions, &situation),
        }
    }
}
