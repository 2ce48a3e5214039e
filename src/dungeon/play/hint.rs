//! A hint, as data.

use crate::dungeon::map::RoomId;
use crate::dungeon::terms::Input;

/// Advice, with its reason.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub(crate) advice: Advice,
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
    },
    /// Armed, with the dragon in one of `suspects`.
    Attack {
        suspects: Vec<RoomId>,
    },
    /// Armed; `warmest` is the warmest room in reach that has an unexplored exit, `room`.
    FollowWarmth {
        room: RoomId,
        warmest: RoomId,
    },
    Guess {
        suspects: Vec<RoomId>,
    },
    /// Unarmed, with nowhere left to go but the dragon's room.
    Cornered {
        dragon: RoomId,
    },
    NoPath,
}

impl Hint {
    /// The move that follows the advice. There is none where it takes a guess, or the game is lost.
    pub fn next_move(&self) -> Option<Input> {
        if self.advice == Advice::TakeSword {
            Some(Input::Swap)
        } else {
            self.route.map(|route| Input::Go(route.first_step))
        }
    }

    /// The rooms that the advice draws on, then those that it says may hold the dragon.
    pub(crate) fn rooms_named(&self) -> (&[RoomId], &[RoomId]) {
        use std::slice::from_ref;
        match &self.advice {
            Advice::TakeSword | Advice::FetchSword { .. } | Advice::NoPath => (&[], &[]),
            Advice::SafeBesideCool { cool: room, .. } | Advice::FollowWarmth { warmest: room, .. } => {
                (from_ref(room), &[])
            }
            Advice::SafeByComparison { hot, shared, .. } => (hot, shared),
            Advice::Attack { suspects } | Advice::Guess { suspects } => (&[], suspects),
            Advice::Cornered { dragon } => (&[], from_ref(dragon)),
        }
    }
}
