//! The ideas that a hunt can turn on.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::chart::Chart;
use super::habit::{HuntingHabit, is_sword_open};
use super::solver::{Choice, Solution, State};
use crate::dungeon::terms::Move;

/// Something that a run does. A hunt has an idea when every best run shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Idea {
    /// Unarmed, it makes a move that clears a lair, and then steps straight back.
    DoubleBack,
    /// It picks up a sword in a room that was a lair at the start.
    GuardedSword,
    /// Unarmed, it clears a lair by entering a room that was itself a lair at the start.
    Lookout,
    /// Unarmed, with a sword in safe reach, it does not take the shortest safe way there.
    Patience,
    /// Its first move is not the one that comes closest to a sword.
    WalkAway,
}

/// One move of a run, with what an idea needs to know of the moves around it.
#[derive(Clone, Copy)]
pub(super) struct MoveInRun<'a> {
    pub state: &'a State,
    pub choice: &'a Choice,
    pub is_first: bool,
    pub next: Option<Move>,
}

impl Idea {
    pub(crate) const ALL: [Self; 5] =
        [Self::DoubleBack, Self::GuardedSword, Self::Lookout, Self::Patience, Self::WalkAway];

    pub(super) fn is_played_by(self, chart: &Chart, solution: &Solution, played: MoveInRun) -> bool {
        let MoveInRun { state, choice, is_first, next } = played;
        if state.is_armed {
            return false;
        }
        // A move that could tell more than one thing clears a lair, whichever it tells.
        let clears_a_lair = solution.outcomes(choice).len() > 1;
        let was_a_lair = |room| solution.lairs(&solution.states[0]).contains(&room);
        let goes_against =
            |habit: HuntingHabit| !habit.allowed(chart, solution, state).contains(&choice.made);
        match self {
            Self::DoubleBack => clears_a_lair && next == Some(Move::Enter(state.room)),
            Self::GuardedSword => choice.made == Move::Swap && was_a_lair(state.room),
            Self::Lookout => clears_a_lair && choice.made.room().is_some_and(was_a_lair),
            Self::Patience => is_sword_open(chart, solution, state) && goes_against(HuntingHabit::Nearest),
            Self::WalkAway => is_first && goes_against(HuntingHabit::Headlong),
        }
    }
}

/// Its name in JSON and on the command line, such as `double-back`.
impl Display for Idea {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::DoubleBack => "double-back",
            Self::GuardedSword => "guarded-sword",
            Self::Lookout => "lookout",
            Self::Patience => "patience",
            Self::WalkAway => "walk-away",
        })
    }
}

impl FromStr for Idea {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|idea| idea.to_string().eq_ignore_ascii_case(name.trim()));
        found.ok_or("The ideas are double-back, guarded-sword, lookout, patience and walk-away.")
    }
}
