//! What a player keeps track of, which is all that differs between the rules of the two modes.

use super::lairs::Lairs;
use super::marks::Marks;
use super::position::Position;
use crate::dungeon::map::{Map, RoomIndex};
use crate::dungeon::terms::Mode;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Notes {
    Explore(Marks),
    Hunt(Box<Lairs>),
}

impl Notes {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Explore(_) => Mode::Explore,
            Self::Hunt(_) => Mode::Hunt,
        }
    }

    /// The notes for a new game on the same map. A hunt keeps what it has solved.
    pub fn restarted(&self) -> Self {
        match self {
            Self::Explore(_) => Self::Explore(Marks::default()),
            Self::Hunt(lairs) => {
                let mut lairs = lairs.clone();
                lairs.rewind(0);
                Self::Hunt(lairs)
            }
        }
    }

    /// Whether entering `room` from `position`, the present one, would be a guess.
    pub fn is_guess(&self, position: Position, room: RoomIndex) -> bool {
        match self {
            Self::Explore(_) => false,
            Self::Hunt(lairs) => !position.is_armed && lairs.is_lair(room),
        }
    }

    /// Takes in what a step through a hallway told.
    pub fn follow(&mut self, map: &Map, from: RoomIndex, to: RoomIndex, by_move: usize) {
        match self {
            Self::Explore(_) => {}
            Self::Hunt(lairs) => lairs.follow(map, from, to, by_move),
        }
    }

    /// Forgets what the moves after the first `moves` told. Marks are the player's own, and stay.
    pub fn rewind(&mut self, moves: usize) {
        match self {
            Self::Explore(_) => {}
            Self::Hunt(lairs) => lairs.rewind(moves),
        }
    }
}
