//! A game's positions, in a list. A move adds one, undo steps back, and any of them can be read at any time.

use std::ops::Range;

use super::ground::Ground;
use super::non_moves::{NonMove, NonMoves};
use super::position::Position;
use super::snapshot::Snapshot;
use crate::dungeon::knowledge::{Exploration, Knowledge};
use crate::dungeon::map::{Map, RoomIndex};
use crate::dungeon::terms::{Input, Move};

/// The moves that a hunt's review may look at, and so those that a history always keeps. It is four times the most rooms
/// that a hunt has, which leaves room for any par.
pub(crate) const EARLY_MOVES: usize = 2_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct History {
    /// The start, and then the position after each move that has not been taken back.
    positions: Vec<Position>,
    non_moves: NonMoves,
    /// Each move taken back, with the other inputs that followed it. The last is the next to be made again.
    undone: Vec<(Move, Vec<NonMove>)>,
    /// How many positions after the early ones have been dropped by [`Self::forget_middle`].
    forgotten: usize,
    ground: Ground,
    pub(super) exploration: Exploration,
}

impl History {
    pub fn at_start(map: &Map) -> Self {
        let exploration = Exploration::at_start(map);
        Self {
            positions: vec![Position::start(map, exploration.visits())],
            non_moves: NonMoves::default(),
            undone: Vec::new(),
            forgotten: 0,
            ground: Ground::default(),
            exploration,
        }
    }

    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The index of the present position.
    pub fn last_index(&self) -> usize {
        self.positions.len() - 1
    }

    pub fn position(&self) -> Position {
        self.positions[self.last_index()]
    }

    pub fn moves(&self) -> usize {
        self.last_index() + self.forgotten
    }

    pub fn snapshot<'a>(&'a self, map: &'a Map, index: usize) -> Snapshot<'a> {
        let position = self.positions[index];
        Snapshot {
            map,
            moves: if index > EARLY_MOVES { index + self.forgotten } else { index },
            position,
            knowledge: Knowledge::after(&self.exploration, position.visits),
            ground: &self.ground,
        }
    }

    /// The hallways that these moves took, each as its near end and its far one. Moves count from 0.
    pub fn hallways(&self, moves: Range<usize>) -> impl Iterator<Item = [RoomIndex; 2]> {
        self.positions[moves.start..=moves.end]
            .windows(2)
            .filter_map(|pair| Some([pair[0].room, pair[1].last_move().room()?]))
    }

    pub(super) fn non_moves(&self) -> &NonMoves {
        &self.non_moves
    }

    /// The moves that have been taken back and can be made again.
    pub fn undone(&self) -> impl ExactSizeIterator<Item = Move> {
        self.undone.iter().map(|&(made, _)| made)
    }

    /// A new move. Those that were taken back can no longer be made again.
    pub(super) fn make(&mut self, map: &Map, made: Move) {
        self.undone.clear();
        self.advance(map, made);
    }

    /// Returns whether it was a hint that had not been given in this place.
    pub(super) fn add_non_move(&mut self, input: Input, hint_steps: u8) -> bool {
        self.non_moves.push(self.last_index(), input, hint_steps)
    }

    /// How many moves would stand if this many were taken back. `None` if they cannot be.
    pub(super) fn moves_left_by_undo(&self, moves: usize) -> Option<usize> {
        self.last_index().checked_sub(moves).filter(|_| moves > 0 && self.forgotten == 0)
    }

    /// Takes back all but the first `kept` moves, and forgets what they showed.
    pub(super) fn undo_to(&mut self, map: &Map, kept: usize) {
        while self.last_index() > kept {
            let (index, position) = (self.last_index(), self.position());
            if position.last_move() == Move::Swap {
                self.ground.take_back(position.room, index);
            }
            self.undone.push((position.last_move(), self.non_moves.take(index)));
            self.positions.pop();
        }
        self.exploration.forget_after(map, self.position().visits);
    }

    /// Makes again the last move taken back, if there is one.
    pub(super) fn redo(&mut self, map: &Map) -> Option<Move> {
        let (made, non_moves) = self.undone.pop()?;
        self.advance(map, made);
        self.non_moves.put_back(self.last_index(), non_moves);
        Some(made)
    }

    /// Keeps only the early moves, the present position and the latest input, so that memory stops growing.
    pub(super) fn forget_middle(&mut self) {
        let last = self.last_index();
        self.non_moves.forget_all_but_latest(last);
        // An input that is no move is filed under the present index, which must then stay as it is.
        if last > EARLY_MOVES + 1 && self.non_moves.len() == 0 {
            self.forgotten += self.positions.drain(EARLY_MOVES + 1..last).len();
            self.ground.forget_after(self.position().room, EARLY_MOVES);
        }
    }

    fn advance(&mut self, map: &Map, made: Move) {
        let (before, moves) = (self.position(), self.moves());
        let after = match made {
            Move::Enter(room) => {
                self.exploration.visit(map, room);
                before.after_entering(map, room, self.exploration.visits())
            }
            Move::Swap => {
                let found = self.ground.item_in(map, before.room, moves);
                if found != before.held {
                    self.ground.leave(before.room, before.held, moves + 1);
                }
                before.after_taking(map, found)
            }
        };
        self.positions.push(after);
    }
}
