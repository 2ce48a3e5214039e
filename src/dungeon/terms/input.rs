//! Everything a player can do.

use super::mark::Mark;
use crate::dungeon::map::{Floorplan, RoomId, RoomIndex};
use crate::scan;
use crate::text::plain;

/// One input to a game. A game is its map plus its inputs, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Take the hallway to this room.
    Go(RoomId),
    /// Pick up, drop or swap an item: the move `0`.
    Swap,
    /// Ask for a hint.
    Hint,
    /// Typed text that is no move.
    Text(String),
    /// Take back this many moves.
    Undo(usize),
    /// Make again the last move taken back.
    Redo,
    /// Put a mark on a room, or clear it.
    Mark(RoomId, Option<Mark>),
    /// Lift the fog, or let it fall again.
    Reveal(bool),
    /// Have suspects marked automatically, or not.
    Assist(bool),
}

impl Input {
    /// The input that a typed line stands for. A blank line or a comment gives `None`.
    pub fn typed(line: &str) -> Option<Self> {
        let line = scan::trim(line.lines().next()?);
        let text = scan::trim(line.strip_prefix('>').unwrap_or(line));
        if text.is_empty() || line.starts_with('#') {
            return None;
        }
        Some(match scan::whole_number(text) {
            Some(0) => Self::Swap,
            Some(id) => Self::Go(id),
            None if text == "?" => Self::Hint,
            None => Self::Text(plain(text)),
        })
    }
}

/// A move that the rules allow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    Enter(RoomIndex),
    Swap,
}

impl Move {
    /// The room that the move enters. `None` for a swap.
    pub fn room(self) -> Option<RoomIndex> {
        match self {
            Self::Enter(room) => Some(room),
            Self::Swap => None,
        }
    }

    /// The number that a player types for it: a room's id, or 0 for a swap.
    pub fn as_typed(self, plan: &Floorplan) -> RoomId {
        self.room().map_or(0, |room| plan.id(room))
    }
}
