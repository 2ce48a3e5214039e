//! A map as a hunt: the chart shown, the dragon hidden, and a par to match.

mod budget;
mod chart;
mod habit;
mod idea;
mod impasse;
mod insight;
mod room_set;
mod runs;
mod solver;
mod trick;

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

pub(crate) use budget::Budget;
pub(crate) use chart::{Chart, Situation};
pub(crate) use habit::HuntingHabit;
pub use idea::Idea;
pub use impasse::Impasse;
pub(crate) use insight::Insight;
pub(crate) use room_set::{MOST_ROOMS, RoomSet};
pub(crate) use runs::BestRuns;
pub(crate) use solver::{Choice, Solution, State};
pub(crate) use trick::Trick;

use crate::dungeon::map::{Map, RoomId};
use crate::dungeon::terms::Difficulty;
use crate::text::count;

const NO_SURE_WIN: &str = "This map has no sure win as a hunt";

/// Why a map was not judged as a hunt, or cannot be played as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HuntError {
    /// The map has this many rooms, which is over 500.
    #[error("A hunt has {MOST_ROOMS} rooms at most, and this map has {0}. Explore it instead.")]
    TooLarge(usize),
    /// The map has no par. The message names no room, as the player may go on to explore the map.
    #[error("{NO_SURE_WIN}: {}.", .0.without_rooms())]
    NoSureWin(Impasse),
    /// Finding the par would cost too much. The hunt can still be played.
    #[error("As a hunt, par not checked: on this map it costs too much to find.")]
    NotChecked,
}

pub(crate) fn chart_of(map: &Map) -> Result<Chart, HuntError> {
    match map.rooms().len() {
        ..=MOST_ROOMS => Ok(Chart::new(map.plan.exits.clone())),
        rooms => Err(HuntError::TooLarge(rooms)),
    }
}

/// How many detours a hunt of each difficulty has. Only a hunt whose par luck cannot beat has a difficulty.
pub(crate) fn detours_for(difficulty: Difficulty) -> RangeInclusive<u32> {
    match difficulty {
        Difficulty::Easy => 1..=2,
        Difficulty::Normal => 3..=4,
        Difficulty::Hard => 5..=u32::MAX,
    }
}

pub(super) fn difficulty_with(detours: u32) -> Option<Difficulty> {
    Difficulty::ALL.into_iter().find(|&level| detours_for(level).contains(&detours))
}

/// The figures of a map as a hunt. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HuntVerdict {
    /// The rooms where the dragon would give the first clue, in order of id.
    pub lairs: Vec<RoomId>,
    /// The fewest moves that are sure to win without a guess, whichever lair holds the dragon.
    pub par: Result<u32, Impasse>,
    /// The fewest moves of any run without a guess, against the dragon where it really is.
    pub best: Option<u32>,
    /// The fewest moves away from the goal that any best run makes while several lairs are left.
    pub detours: Option<u32>,
    /// The most moves that any best run makes once only one lair is left.
    pub tail: Option<u32>,
    /// The hunt's level. It has one only if `best` equals `par`, and there is a detour.
    pub difficulty: Option<Difficulty>,
    /// In how many stages of a best run the player must go against habit. At 0, some habit wins in the best time.
    /// `None` if there is no best run, or this costs too much to find.
    pub depth: Option<u32>,
    /// The ideas that every best run shows, in order. `None` when `depth` is.
    pub ideas: Option<Vec<Idea>>,
}

impl HuntVerdict {
    /// Judges `map`, unless it is [too large](HuntError::TooLarge) or [costs too much](HuntError::NotChecked).
    pub fn of(map: &Map) -> Result<Self, HuntError> {
        let chart = chart_of(map)?;
        Ok(Self::with_depth(map, &chart, &solve(map, &chart, &mut Budget::full())?))
    }

    pub(super) fn with_depth(map: &Map, chart: &Chart, solution: &Solution) -> Self {
        let verdict = Self::without_depth(map, chart, solution);
        let insight =
            verdict.best.and_then(|_| Insight::of(chart, solution, map.dragon, &mut Budget::full()));
        let (depth, ideas) = insight.map(|insight| (insight.depth, insight.ideas)).unzip();
        Self { depth, ideas, ..verdict }
    }

    /// A quicker verdict, which has no depth and no ideas.
    pub(crate) fn within(map: &Map, budget: &mut Budget) -> Result<Self, HuntError> {
        let chart = chart_of(map)?;
        Ok(Self::without_depth(map, &chart, &solve(map, &chart, budget)?))
    }

    fn without_depth(map: &Map, chart: &Chart, solution: &Solution) -> Self {
        let par = par_of(map, solution);
        let runs = BestRuns::of(chart, solution, map.dragon).filter(|_| map.start != map.dragon);
        let best = runs.as_ref().map(|runs| runs.run.len() as u32);
        let detours = runs.as_ref().map(|runs| runs.detours);
        Self {
            lairs: map.plan.sorted_ids(solution.lairs(&solution.states[0])),
            par,
            best,
            detours,
            tail: runs.map(|runs| runs.tail),
            difficulty: detours.filter(|_| best == par.ok()).and_then(difficulty_with),
            depth: None,
            ideas: None,
        }
    }

    /// The depth and the ideas as a sentence, if they are known. It gives away something of the answer.
    pub fn depth_sentence(&self) -> Option<String> {
        let (depth, ideas) = (self.depth?, self.ideas.as_ref()?);
        let names: Vec<String> = ideas.iter().map(Idea::to_string).collect();
        let ideas = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
        let habit = if depth == 0 { ", so a habit can win it in the best time" } else { "" };
        Some(format!("The hunt's depth is {depth}{habit}. Ideas: {ideas}."))
    }
}

pub(super) fn solve(map: &Map, chart: &Chart, budget: &mut Budget) -> Result<Solution, HuntError> {
    Solution::of(chart, &chart.opening(map), budget).ok_or(HuntError::NotChecked)
}

/// The par of `map`. `solution` must be the solution of its opening.
pub(crate) fn par_of(map: &Map, solution: &Solution) -> Result<u32, Impasse> {
    let start = &solution.states[0];
    start
        .moves_to_win
        .filter(|_| map.start != map.dragon)
        .ok_or_else(|| Impasse::of(&map.plan, solution, start))
}

impl Display for HuntVerdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let par = match self.par {
            Ok(par) => par,
            Err(impasse) => return write!(out, "{NO_SURE_WIN}: {impasse}."),
        };
        write!(out, "As a hunt it has {} and par {par}", count(self.lairs.len(), "lair"))?;
        match (self.difficulty, self.best) {
            (Some(level), _) => write!(out, ", and is {level}."),
            (None, Some(best)) if best < par => write!(out, ", and no level, as luck can win in {best}."),
            (None, _) => write!(out, ", and no level, as heading straight for the goal wins it."),
        }
    }
}
