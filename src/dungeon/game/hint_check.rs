//! Whether a hint had anything to say, and whether a move drew a warning. Both decide what is counted as help.
//!
//! A record does not say, so it is looked up again on a replay. Within sound play that is one look in the opening's
//! solution. A record made to be costly runs out of checks, and its later hints and undos then count.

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

    /// Whether the player is told here that no sure win is left. A hunt with no par gives no such warning.
    pub fn is_warned(&mut self, lairs: &Lairs, now: Snapshot) -> bool {
        let Some(checks_left) = self.checks_left.checked_sub(1) else { return true };
        self.checks_left = checks_left;
        lairs.solutions.par().is_some()
            && (self.strategist.solve(&lairs.solutions, &lairs.situation(now)))
                .is_some_and(|(_, state)| state.moves_to_win.is_none())
    }
}
