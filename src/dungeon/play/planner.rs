//! Solutions for wherever a hunt has got to.
//!
//! The opening's solution covers all sound play. Only a guess or a moved sword leads outside it, and then
//! the planner solves afresh, within one budget for all that it is asked.

use super::lairs::Lairs;
use crate::dungeon::analysis::hunt::{Budget, Situation, Solution, State};

pub(super) struct Planner<'a> {
    lairs: &'a Lairs,
    latest: Option<Solution>,
    budget: Budget,
}

impl<'a> Planner<'a> {
    pub fn new(lairs: &'a Lairs) -> Self {
        Self { lairs, latest: None, budget: Budget::full() }
    }

    /// `None` when the budget runs out.
    pub fn solve(&mut self, situation: &Situation) -> Option<(&Solution, &State)> {
        let covers = |solution: &&Solution| solution.find(situation).is_some();
        let opening = self.lairs.solution().filter(covers);
        if opening.is_none() && self.latest.as_ref().filter(covers).is_none() {
            self.latest = Solution::of(&self.lairs.chart, situation, &mut self.budget);
        }
        let solution = opening.or(self.latest.as_ref())?;
        Some((solution, solution.find(situation)?))
    }
}
