//! How a hunt unfolds. Two maps can look unalike and still play as one puzzle, and players notice.

use crate::dungeon::analysis::hunt::{BestRuns, Budget, Solution, State, chart_of};
use crate::dungeon::map::Map;

/// Hunts of one course keep this many places apart in a series: thirteen weeks of days.
pub(super) const PLACES_APART: usize = 91;

/// The rooms of a best run, up to the sword.
#[derive(Debug, PartialEq)]
pub(super) struct Course(Vec<Visit>);

#[derive(Debug, PartialEq)]
struct Visit {
    lairs_left: usize,
    began_as_lair: bool,
}

impl Course {
    /// `None` if the map has no best run.
    pub fn of(map: &Map) -> Option<Self> {
        let chart = chart_of(map).ok()?;
        let solution = Solution::of(&chart, &chart.opening(map), &mut Budget::full())?;
        let first_lairs = solution.lairs(&solution.states[0]);
        let visit = |state: &State| Visit {
            lairs_left: solution.lairs(state).len(),
            began_as_lair: first_lairs.contains(&state.room),
        };
        let runs = BestRuns::of(&solution, map.dragon)?;
        Some(Self(runs.first().take_while(|state| !state.is_armed).map(visit).collect()))
    }
}
