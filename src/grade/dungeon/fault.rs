//! What went wrong in one game, and what the game was doing at the time.

use super::scenario::{Deed, Moment};
use crate::dungeon::{Outcome, Warmth};
use crate::grade::run::Mishap;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    Mishap(Mishap),
    /// The program declared the game over too soon. These were the words of its last line.
    EarlyEnding(String),
    /// It ended too soon, and declared nothing.
    Quit,
    WrongRoom(i128),
    Ignored,
    Refused,
    WrongExits(Vec<i128>),
    WrongWarmth(Option<Warmth>),
    NoDistance,
    /// Its clue depends on where the player began, and not on where they are.
    StaleDistance,
    NoItem(String),
    /// It named only the first `kept` bytes of the item.
    CutItem {
        name: String,
        kept: usize,
    },
    WrongItem(String),
    WrongEnding(Outcome),
    WentOn,
    Played,
    Unreadable(Fact),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fact {
    Room,
    Warmth,
    Item,
    Ending,
}

/// The kinds of fault, gathered as a student would see them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Symptom {
    Crash,
    Overrun,
    EarlyEnding,
    Quit,
    Movement,
    Exits,
    Warmth,
    NoDistance,
    Item,
    Ending,
    WentOn,
    Played,
    Unreadable(Fact),
}

impl Kind {
    pub fn symptom(&self) -> Symptom {
        match self {
            Self::Mishap(mishap) if mishap.is_overrun() => Symptom::Overrun,
            Self::Mishap(_) => Symptom::Crash,
            Self::EarlyEnding(_) => Symptom::EarlyEnding,
            Self::Quit => Symptom::Quit,
            Self::WrongRoom(_) | Self::Ignored | Self::Refused => Symptom::Movement,
            Self::WrongExits(_) => Symptom::Exits,
            Self::WrongWarmth(_) => Symptom::Warmth,
            Self::NoDistance | Self::StaleDistance => Symptom::NoDistance,
            Self::NoItem(_) | Self::CutItem { .. } | Self::WrongItem(_) => Symptom::Item,
            Self::WrongEnding(_) => Symptom::Ending,
            Self::WentOn => Symptom::WentOn,
            Self::Played => Symptom::Played,
            Self::Unreadable(fact) => Symptom::Unreadable(*fact),
        }
    }

    /// Whether the game stopped, as against saying something wrong.
    pub fn is_stop(&self) -> bool {
        matches!(self, Self::Mishap(_) | Self::EarlyEnding(_) | Self::Quit)
    }

    /// Whether the player stayed put on a move along a hallway.
    pub fn is_lost_hallway(&self) -> bool {
        matches!(self, Self::Ignored | Self::Refused)
    }

    pub fn is_unreadable(&self) -> bool {
        matches!(self, Self::Unreadable(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Situation {
    Start,
    Step,
    /// A step into a room with no path to the dragon.
    NoPath,
    Loop,
    WrongMove,
    /// The move 0.
    Zero {
        drops: bool,
        takes: bool,
    },
    Dragon(Held),
    AfterEnd,
    EndOfInput,
    /// The start pair names a room that is not on the map.
    MissingRoom,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Held {
    Nothing,
    Sword,
    OtherItem,
}

impl Situation {
    pub fn of(moment: &Moment) -> Self {
        match (moment.outcome, moment.deed) {
            (Some(Outcome::Won), _) => Self::Dragon(Held::Sword),
            (Some(Outcome::Dead), _) if moment.held.is_some() => Self::Dragon(Held::OtherItem),
            (Some(Outcome::Dead), _) => Self::Dragon(Held::Nothing),
            (None, Deed::Start) => Self::Start,
            (None, Deed::Walk(_)) if moment.distance_after.is_none() => Self::NoPath,
            (None, Deed::Walk(_)) => Self::Step,
            (None, Deed::Loop) => Self::Loop,
            (None, Deed::Refused) => Self::WrongMove,
            (None, Deed::Swap) => Self::Zero { drops: moment.ground.is_some(), takes: moment.held.is_some() },
        }
    }

    /// Whether it has code of its own in any program. Two stops there are then likely to be one mistake.
    pub fn is_special(self) -> bool {
        !matches!(self, Self::Start | Self::Step)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub kind: Kind,
    /// The index of the scenario's moment that went wrong. It is one past the last for a fault that follows
    /// them all.
    pub moment: usize,
    pub situation: Situation,
    /// Whether all that the case is aimed at had gone right by then.
    pub is_beside_aim: bool,
    pub printed: Vec<String>,
}

impl Fault {
    /// Whether a smaller game that gives `other` still shows this fault.
    pub fn is_like(&self, other: &Self) -> bool {
        let (own, others) = (&self.kind, &other.kind);
        if own.is_stop() {
            own.symptom() == others.symptom() && self.situation == other.situation
        } else if matches!(own, Kind::WrongEnding(_) | Kind::NoItem(_)) {
            own == others && self.situation == other.situation
        } else {
            std::mem::discriminant(own) == std::mem::discriminant(others)
        }
    }
}
