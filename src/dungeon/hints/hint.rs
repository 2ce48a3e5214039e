//! A hint, as data.

use std::sync::Arc;

use crate::dungeon::analysis::hunt::Impasse;
use crate::dungeon::map::RoomId;
use crate::dungeon::terms::Input;

/// Advice, with its reason.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// Copies of a hint share its advice, which may name thousands of rooms and be asked for over and over.
    pub(crate) advice: Arc<Advice>,
    pub(crate) route: Option<Route>,
}

/// Where the advice leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Route {
    pub first_step: RoomId,
    pub goal: RoomId,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Advice {
    TakeSword,
    FetchSword {
        room: RoomId,
    },
    /// `room` leads off `cool`, which is not hot.
    SafeBesideCool {
        room: RoomId,
        cool: RoomId,
    },
    /// The unvisited rooms that lead off both `hot` rooms are `shared`, and `room` is not among them.
    SafeByComparison {
        room: RoomId,
        hot: [RoomId; 2],
        shared: Vec<RoomId>,
        /// Those of `shared` that no other clue has cleared.
        suspects: Vec<RoomId>,
    },
    /// The player is armed, and the dragon is in one of `suspects`.
    Attack {
        suspects: Vec<RoomId>,
    },
    /// The player is armed. `warmest` is the warmest room in reach with an unexplored exit, and `room` is that exit.
    FollowWarmth {
        room: RoomId,
        warmest: RoomId,
    },
    Guess {
        suspects: Vec<RoomId>,
    },
    /// The player is unarmed, with nowhere left to go but the dragon's room.
    Cornered {
        dragon: RoomId,
    },
    NoPath,
    Hunt {
        advice: HuntAdvice,
        /// Whether the moves so far have left no sure win within par.
        has_par_slipped: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HuntAdvice {
    /// Step 1, unarmed: the strategy takes this sword, whatever it is told.
    OneSword {
        sword: RoomId,
        way: WayToSword,
    },
    /// Step 1, unarmed: the strategy takes one of `swords`, as the clues decide.
    EitherSword {
        swords: Vec<RoomId>,
    },
    /// Step 1, armed.
    Armed {
        lairs: Vec<RoomId>,
    },
    /// Step 2: entering `room` sorts the lairs into `groups`, by what it tells.
    TellsApart {
        room: RoomId,
        groups: Vec<Vec<RoomId>>,
    },
    /// Step 2: the strategy takes this sword before it learns anything more.
    SwordFirst {
        room: RoomId,
    },
    /// Step 2, armed: the strategy enters this lair before it learns anything more.
    TryLair {
        room: RoomId,
        is_last: bool,
    },
    /// Step 3: an exit, or `None` to pick up the sword.
    Move {
        exit: Option<RoomId>,
        moves_to_win: u32,
    },
    NoSureWin {
        impasse: Impasse,
        lairs_left: usize,
    },
    NotChecked,
}

/// How the strategy deals with the shortest ways to its sword.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum WayToSword {
    Here,
    /// One has no lair on it, and the strategy may take it.
    Open,
    /// One has no lair on it, but the strategy always turns aside for a clue.
    ClueFirst,
    /// Each has a lair on it. The strategy clears these, and may walk through them.
    Through(Vec<RoomId>),
    /// Each has a lair on it, which the strategy may never clear.
    RoundLairs,
    RoundTheDragon,
}

impl HuntAdvice {
    /// Which step of the hint this is, counted from 1. Where no sure win is known there are no steps.
    pub fn step(&self) -> Option<usize> {
        match self {
            Self::OneSword { .. } | Self::EitherSword { .. } | Self::Armed { .. } => Some(1),
            Self::TellsApart { .. } | Self::SwordFirst { .. } | Self::TryLair { .. } => Some(2),
            Self::Move { .. } => Some(3),
            Self::NoSureWin { .. } | Self::NotChecked => None,
        }
    }

    /// The room that the advice points to, if any.
    pub fn goal(&self) -> Option<RoomId> {
        match *self {
            Self::TellsApart { room, .. } | Self::SwordFirst { room } | Self::TryLair { room, .. } => {
                Some(room)
            }
            Self::Move { exit, .. } => exit,
            Self::OneSword { .. }
            | Self::EitherSword { .. }
            | Self::Armed { .. }
            | Self::NoSureWin { .. }
            | Self::NotChecked => None,
        }
    }
}

impl Hint {
    /// The move that follows the advice. There is none where it takes a guess, or the game is lost.
    /// A hunt's hint gives its move at the third asking.
    pub fn next_move(&self) -> Option<Input> {
        if let Advice::Hunt { advice: HuntAdvice::Move { exit, .. }, .. } = *self.advice {
            Some(exit.map_or(Input::Swap, Input::Go))
        } else if *self.advice == Advice::TakeSword {
            Some(Input::Swap)
        } else {
            self.route.map(|route| Input::Go(route.first_step))
        }
    }

    pub(crate) fn for_hunt(&self) -> Option<&HuntAdvice> {
        if let Advice::Hunt { advice, .. } = &*self.advice { Some(advice) } else { None }
    }

    /// The room that the hint sends the player towards.
    pub(crate) fn goal(&self) -> Option<RoomId> {
        self.for_hunt().map_or(self.route.map(|route| route.goal), HuntAdvice::goal)
    }

    /// The rooms that the advice draws on, then those that it says may hold the dragon.
    pub(crate) fn rooms_named(&self) -> (&[RoomId], &[RoomId]) {
        use std::slice::from_ref;
        match &*self.advice {
            Advice::Hunt {
                advice: HuntAdvice::OneSword { sword, way: WayToSword::Through(lairs) }, ..
            } => (from_ref(sword), lairs),
            Advice::Hunt { advice: HuntAdvice::OneSword { sword, .. }, .. } => (from_ref(sword), &[]),
            Advice::Hunt { advice: HuntAdvice::EitherSword { swords }, .. } => (swords, &[]),
            Advice::Hunt { advice: HuntAdvice::Armed { lairs }, .. } => (&[], lairs),
            Advice::TakeSword | Advice::FetchSword { .. } | Advice::NoPath | Advice::Hunt { .. } => {
                (&[], &[])
            }
            Advice::SafeBesideCool { cool: room, .. } | Advice::FollowWarmth { warmest: room, .. } => {
                (from_ref(room), &[])
            }
            Advice::SafeByComparison { hot, suspects, .. } => (hot, suspects),
            Advice::Attack { suspects } | Advice::Guess { suspects } => (&[], suspects),
            Advice::Cornered { dragon } => (&[], from_ref(dragon)),
        }
    }
}
