//! Why no win is sure.

use std::fmt::{self, Display};

use super::solver::{Solution, State};
use crate::dungeon::map::{Floorplan, RoomId, RoomIndex};

/// Why no plan is sure to win without a guess. It tells nothing of where the dragon really is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impasse {
    /// The player starts in the dragon's room.
    StartsWithDragon,
    /// No room holds a sword.
    NoSword,
    /// With the dragon in this lair, no sword can be reached without a guess.
    SwordCutOff(RoomId),
    /// With the dragon in this lair, a sword can be had, but no way leads on to the lair.
    LairCutOff(RoomId),
    /// Each lair could be beaten, but no one plan is ready for them all.
    NoPlanForAll,
}

impl Impasse {
    /// Explains a `state` from which no win is sure.
    pub(crate) fn of(plan: &Floorplan, solution: &Solution, state: &State) -> Self {
        let lairs = solution.lairs(state);
        if lairs.contains(&state.room) {
            return Self::StartsWithDragon;
        }
        if !state.is_armed && solution.swords.is_empty() {
            return Self::NoSword;
        }
        lairs
            .iter()
            .find_map(|&lair| Self::against(plan, solution, state, lair))
            .unwrap_or(Self::NoPlanForAll)
    }

    /// The cause, with no lair named. That lair may be the only one, and so the dragon's.
    pub(super) fn without_rooms(self) -> String {
        match self {
            Self::SwordCutOff(_) => "reaching a sword may take a guess".to_owned(),
            Self::LairCutOff(_) => "there may be no way to bring the sword to the dragon".to_owned(),
            Self::StartsWithDragon | Self::NoSword | Self::NoPlanForAll => self.to_string(),
        }
    }

    /// What stops a player who is lucky enough to face the dragon in `lair`. Gives `None` if that can be won.
    fn against(plan: &Floorplan, solution: &Solution, state: &State, lair: RoomIndex) -> Option<Self> {
        let mut is_seen = vec![false; solution.states.len()];
        let (mut to_try, mut can_arm) = (vec![state], false);
        while let Some(state) = to_try.pop() {
            can_arm |= state.is_armed;
            for choice in solution.choices(state) {
                match solution.outcome(choice, lair) {
                    // This move slays the dragon.
                    None => return None,
                    Some(next) if is_seen[next] => {}
                    Some(next) => {
                        is_seen[next] = true;
                        to_try.push(&solution.states[next]);
                    }
                }
            }
        }
        Some(if can_arm { Self::LairCutOff(plan.id(lair)) } else { Self::SwordCutOff(plan.id(lair)) })
    }
}

impl Display for Impasse {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::StartsWithDragon => write!(out, "the player starts in the dragon's room"),
            Self::NoSword => write!(out, "there is no sword"),
            Self::SwordCutOff(lair) => {
                write!(out, "if the dragon is in room {lair}, no sword can be reached without a guess")
            }
            Self::LairCutOff(lair) => {
                write!(out, "if the dragon is in room {lair}, the sword cannot be brought there")
            }
            Self::NoPlanForAll => write!(out, "every plan fails against one lair or another"),
        }
    }
}
