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
mod twists;

use std::fmt::{self, Display};

pub(crate) use budget::Budget;
pub(crate) use chart::{Chart, Situation};
pub(crate) use habit::HuntingHabit;
pub use idea::Idea;
pub use impasse::Impasse;
use insight::Insight;
pub(crate) use room_set::{MOST_ROOMS, RoomSet};
pub(crate) use runs::BestRuns;
pub(crate) use solver::{Choice, Solution, State};
use twists::fewest_twists;
pub(crate) use twists::twists_at;

use crate::dungeon::map::{Map, RoomId, RoomIndex};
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

/// How the best runs against one lair go, and the level that follows.
pub(crate) struct Measure<'a> {
    pub runs: BestRuns<'a>,
    pub twists: Option<u32>,
    /// The only meaning of a hunt's level, wherever one is shown. Only an exact map has one.
    pub level: Option<Difficulty>,
}

impl<'a> Measure<'a> {
    /// `solution` must be the solution of the map's opening. Gives `None` when every win takes a guess.
    pub fn of(solution: &'a Solution, dragon: RoomIndex, budget: &mut Budget) -> Option<Self> {
        let start = &solution.states[0];
        let runs = BestRuns::of(solution, dragon).filter(|_| start.room != dragon)?;
        let twists = fewest_twists(&runs, budget);
        let level_with =
            |twists| Difficulty::ALL.into_iter().find(|&level| twists_at(level).contains(&twists));
        let level = twists.filter(|_| start.moves_to_win == Some(runs.moves)).and_then(level_with);
        Some(Self { runs, twists, level })
    }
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
    /// The fewest twists of any best run: moves made unarmed into a room that began as a lair, or that the run has
    /// been in before. `None` if there is no best run, or this costs too much to find.
    pub twists: Option<u32>,
    /// The most moves that any best run makes once only one lair is left.
    pub tail: Option<u32>,
    /// The hunt's level. It has one if `best` equals `par`: easy with up to 2 twists, normal with 3, and hard with more.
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
        let verdict = Self::without_depth(map, solution, &mut Budget::full());
        let insight =
            verdict.best.and_then(|_| Insight::of(chart, solution, map.dragon, &mut Budget::full()));
        let (depth, ideas) = insight.map(|insight| (insight.depth, insight.ideas)).unzip();
        Self { depth, ideas, ..verdict }
    }

    /// A quicker verdict, which has no depth and no ideas.
    pub(crate) fn within(map: &Map, budget: &mut Budget) -> Result<Self, HuntError> {
        let chart = chart_of(map)?;
        Ok(Self::without_depth(map, &solve(map, &chart, budget)?, budget))
    }

    fn without_depth(map: &Map, solution: &Solution, budget: &mut Budget) -> Self {
        let par = par_of(map, solution);
        let measure = Measure::of(solution, map.dragon, budget);
        let measure = measure.as_ref();
        Self {
            lairs: map.plan.sorted_ids(solution.lairs(&solution.states[0])),
            par,
            best: measure.map(|measure| measure.runs.moves),
            twists: measure.and_then(|measure| measure.twists),
            tail: measure.map(|measure| measure.runs.tail()),
            difficulty: measure.and_then(|measure| measure.level),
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
            (None, Some(best)) if best < par => write!(out, ", but luck can win in {best}."),
            (None, _) => write!(out, ". Its level costs too much to find."),
        }
    }
}
