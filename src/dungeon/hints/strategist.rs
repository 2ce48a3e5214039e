//! Solutions for wherever a hunt has got to.
//!
//! The opening's solution covers all sound play. Only a guess or a moved sword leads outside it, and then
//! the strategist solves afresh, within one budget for all that it is asked.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::dungeon::analysis::hunt::{Budget, Chart, HuntError, Situation, Solution, State, chart_of};
use crate::dungeon::map::Map;

/// What has been solved of one hunt. It holds nothing of where the dragon is.
#[derive(Debug)]
pub(crate) struct Solutions {
    pub chart: Chart,
    pub opening: Situation,
    /// Found when first needed, so replaying a record does not pay for it.
    of_opening: OnceLock<Option<Arc<Solution>>>,
    /// The latest is kept, as it most likely covers the next move too.
    side: Mutex<Option<SideSolution>>,
}

/// A situation that the opening's solution does not cover, solved by itself.
#[derive(Debug)]
struct SideSolution {
    situation: Situation,
    /// `None` if a whole budget was not enough.
    solution: Option<Arc<Solution>>,
}

impl Solutions {
    pub fn new(map: &Map) -> Result<Self, HuntError> {
        let chart = chart_of(map)?;
        Ok(Self { opening: chart.opening(map), chart, of_opening: OnceLock::new(), side: Mutex::default() })
    }

    /// `None` when that costs too much.
    pub fn of_opening(&self) -> Option<&Arc<Solution>> {
        self.of_opening
            .get_or_init(|| Solution::of(&self.chart, &self.opening, &mut Budget::full()).map(Arc::new))
            .as_ref()
    }

    /// `None` when it was not checked, or no win is sure.
    pub fn par(&self) -> Option<u32> {
        self.of_opening()?.states[0].moves_to_win
    }
}

pub(crate) struct Strategist {
    latest: Option<Arc<Solution>>,
    budget: Budget,
    spare_budgets: usize,
}

impl Strategist {
    pub fn new() -> Self {
        Self::with_spare_budgets(0)
    }

    /// A strategist that takes a new budget when one runs out, this many times.
    pub fn with_spare_budgets(spare_budgets: usize) -> Self {
        Self { latest: None, budget: Budget::full(), spare_budgets }
    }

    /// Whether a whole budget was not enough for the latest situation that was solved afresh, and this one is like it.
    pub fn is_too_costly(solutions: &Solutions, situation: &Situation) -> bool {
        let kept = solutions.side.lock().unwrap_or_else(PoisonError::into_inner);
        // The room makes little difference to the cost.
        kept.as_ref().is_some_and(|SideSolution { situation: tried, solution }| {
            solution.is_none() && (&tried.lairs, tried.is_armed) == (&situation.lairs, situation.is_armed)
        })
    }

    /// A solution that covers `situation`, and its state there. `None` when the budget runs out.
    pub fn solve(&mut self, solutions: &Solutions, situation: &Situation) -> Option<(&Solution, &State)> {
        self.latest = self.solution_for(solutions, situation);
        let solution = self.latest.as_deref()?;
        Some((solution, solution.find(situation)?))
    }

    fn solution_for(&mut self, solutions: &Solutions, situation: &Situation) -> Option<Arc<Solution>> {
        if let Some(opening) = solutions.of_opening().filter(|opening| opening.find(situation).is_some()) {
            return Some(opening.clone());
        }
        let solution = self.solve_afresh(solutions, situation);
        if solution.is_none() && self.spare_budgets > 0 && !Self::is_too_costly(solutions, situation) {
            (self.budget, self.spare_budgets) = (Budget::full(), self.spare_budgets - 1);
            return self.solve_afresh(solutions, situation);
        }
        solution
    }

    fn solve_afresh(&mut self, solutions: &Solutions, situation: &Situation) -> Option<Arc<Solution>> {
        if Self::is_too_costly(solutions, situation) {
            return None;
        }
        let mut kept = solutions.side.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(SideSolution { solution: Some(solution), .. }) = &*kept
            && solution.find(situation).is_some()
        {
            return Some(solution.clone());
        }
        let had_whole_budget = self.budget == Budget::full();
        let solution = Solution::of(&solutions.chart, situation, &mut self.budget).map(Arc::new);
        if solution.is_some() || had_whole_budget {
            *kept = Some(SideSolution { situation: situation.clone(), solution: solution.clone() });
        }
        solution
    }
}
