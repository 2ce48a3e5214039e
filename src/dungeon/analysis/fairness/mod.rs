//! Whether a careful player can always win, and how much deduction it takes.
//!
//! A careful player never enters a suspect unarmed, and takes and keeps the first sword found. A map
//! is fair when no run of careful moves loses it. Two quick arguments settle most maps; the rest go
//! to an exhaustive search with a budget.

mod rounds;
mod search;

use std::fmt::{self, Display};

pub(crate) use rounds::Rounds;

use super::survey::Survey;
use super::verdict;
use crate::dungeon::map::{Map, RoomId, RoomIndex};
use crate::dungeon::terms::Difficulty;
use crate::text::name_rooms;

/// The steps of search that one map is allowed: some tens of milliseconds, as the editor asks on
/// every pause in typing.
pub(super) const BUDGET: usize = 8_000_000;

/// Whether a map is fair. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fairness {
    /// A careful player always wins.
    Fair(Difficulty),
    /// A careful player can be left to choose among these suspects.
    Guess(Vec<RoomId>),
    /// A careful player can walk into this room, and cannot win from there.
    Trap(RoomId),
    /// No player can win.
    Unwinnable,
    /// Deciding would cost too much.
    NotChecked,
}

impl Fairness {
    /// Judges `map`, and never guesses.
    pub fn of(map: &Map) -> Self {
        Self::within(map, BUDGET)
    }

    pub(super) fn within(map: &Map, budget: usize) -> Self {
        let survey = Survey::of(map);
        if verdict::shortest_win(map, &survey.reach).is_ok() {
            Self::of_winnable(&survey, budget)
        } else {
            Self::Unwinnable
        }
    }

    pub(super) fn of_winnable(survey: &Survey, budget: usize) -> Self {
        let map = survey.map;
        let rounds = Rounds::of(map, budget);
        if let Some(trap) = rounds.first_round().find(|&room| map.distance(room).is_none()) {
            return Self::Trap(map.plan.id(trap));
        }
        match rounds.difficulty(map) {
            Some(difficulty) if can_always_return(survey, budget) => Self::Fair(difficulty),
            Some(difficulty) => search::find_loss(survey, budget).unwrap_or(Self::Fair(difficulty)),
            None if rounds.is_complete => Self::Guess(map.plan.ids_of(&rounds.knowledge().suspects(map))),
            None => Self::NotChecked,
        }
    }

    pub(crate) fn difficulty(&self) -> Option<Difficulty> {
        if let Self::Fair(difficulty) = self { Some(*difficulty) } else { None }
    }
}

impl Display for Fairness {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const UNFAIR: &str = "It is not fair: a careful player can";
        match self {
            Self::Fair(difficulty) => {
                write!(out, "It is fair and {difficulty}: a careful player always wins.")
            }
            Self::Guess(suspects) => {
                write!(out, "{UNFAIR} be forced to guess between {}.", name_rooms(suspects, "and"))
            }
            Self::Trap(room) => write!(out, "{UNFAIR} walk into room {room}, and cannot win from there."),
            Self::Unwinnable => write!(out, "It is not fair, as it cannot be won."),
            Self::NotChecked => write!(out, "Fairness not checked: on this map it costs too much to decide."),
        }
    }
}

/// Whether every hallway can be undone at no risk. A two-way hallway can. After a one-way one the
/// player needs a way to its near end, or to the start, that uses no exit of a hot room.
///
/// By induction the player can then always return to the start, and so can play out the rounds and
/// then walk to the dragon. The converse does not hold, and running out of budget answers `false`.
pub(crate) fn can_always_return(Survey { map, entrances, reach, one_way }: &Survey, budget: usize) -> bool {
    let exits = &map.plan.exits;
    let is_cool = |room: RoomIndex| !map.is_hot(room) && room != map.dragon;
    let returns_to_start = entrances.search(&[map.start], |_, from| is_cool(from));
    let mut searches_left = budget / (exits.len() + exits.edge_count());
    one_way.iter().all(|&(near, far)| {
        if !reach.reached(near) || far == map.dragon || returns_to_start.reached(far) {
            return true;
        }
        searches_left = searches_left.saturating_sub(1);
        searches_left > 0 && exits.search(&[far], |from, _| is_cool(from)).reached(near)
    })
}
