//! What a map's author wants to know of it as a hunt. It gives the answer away.

use super::hunt::{Budget, HuntError, HuntVerdict, Measure, chart_of, solve};
use crate::dungeon::map::{Map, RoomId};
use crate::dungeon::terms::Difficulty;

/// Trying a lair can visit every state of the solution. This many visits are allowed in all.
const MOST_VISITS: usize = 3_000_000;

pub(crate) struct Appraisal {
    pub verdict: HuntVerdict,
    /// Sound play against the real dragon, with 0 for picking up the sword. It is empty if there is no par.
    pub par_run: Vec<RoomId>,
    /// Where luck can beat par: the lairs that the dragon could move to so that it cannot, and the level that the hunt
    /// would then have. Lairs give the same first clue, so par would stay the same.
    pub exact_lairs: Vec<(RoomId, Difficulty)>,
}

impl Appraisal {
    pub fn of(map: &Map) -> Result<Self, HuntError> {
        let chart = chart_of(map)?;
        let solution = solve(map, &chart, &mut Budget::full())?;
        let verdict = HuntVerdict::with_depth(map, &chart, &solution);
        let Ok(par) = verdict.par else {
            return Ok(Self { verdict, par_run: Vec::new(), exact_lairs: Vec::new() });
        };

        let run = solution.run(&solution.states[0], map.dragon);
        let par_run = run.map(|(_, choice)| choice.made.as_typed(&map.plan)).collect();
        let mut budget = Budget::full();
        let if_exact =
            |&id: &RoomId| Some((id, Measure::of(&solution, map.plan.ids.room(id)?, &mut budget)?.level?));
        let affordable = if verdict.best == Some(par) { 0 } else { MOST_VISITS / solution.states.len() };
        let exact_lairs = verdict.lairs.iter().take(affordable).filter_map(if_exact).collect();
        Ok(Self { verdict, par_run, exact_lairs })
    }
}
