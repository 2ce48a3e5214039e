//! When an undo is help: once the player has taken back a move that told them something, and then goes another way.
//!
//! Until then they know only what the same moves would tell them again, so a slip on Undo costs nothing.

use super::position::Position;
use crate::dungeon::terms::Move;

/// The moves taken back, as far as the last one that told something. The next to be made again is last.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct TakenBack(Vec<Move>);

impl TakenBack {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// In the order that they were made.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.0.iter().rev().copied()
    }

    /// The moves that led to these positions are being taken back.
    pub fn add(&mut self, positions: &[Position]) {
        self.0.extend(positions.iter().rev().map(|position| position.last_move()));
    }

    /// A move is made, or made again. Returns whether it goes another way, which makes the undo help.
    pub fn is_left_by(&mut self, made: Move) -> bool {
        let is_left = self.0.pop().is_some_and(|next| next != made);
        if is_left {
            self.0.clear();
        }
        is_left
    }
}
