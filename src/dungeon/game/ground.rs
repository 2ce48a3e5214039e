//! What lies in each room, now or after any earlier move.

use std::collections::HashMap;

use super::position::ItemId;
use crate::dungeon::map::{Map, RoomIndex};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Change {
    by_move: usize,
    left: Option<ItemId>,
}

/// It holds only the rooms where the player has swapped, oldest change first. Elsewhere the map still says.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Ground(HashMap<RoomIndex, Vec<Change>, foldhash::fast::RandomState>);

impl Ground {
    pub fn item_in(&self, map: &Map, room: RoomIndex, after_moves: usize) -> Option<ItemId> {
        let changes = self.0.get(&room).map_or(&[][..], Vec::as_slice);
        let made = &changes[..changes.partition_point(|change| change.by_move <= after_moves)];
        made.last().map_or_else(|| ItemId::starting_in(map, room), |change| change.left)
    }

    pub fn leave(&mut self, room: RoomIndex, left: Option<ItemId>, by_move: usize) {
        self.0.entry(room).or_default().push(Change { by_move, left });
    }

    /// Takes back what this move changed in `room`, if it changed anything.
    pub fn take_back(&mut self, room: RoomIndex, by_move: usize) {
        if let Some(changes) = self.0.get_mut(&room) {
            changes.pop_if(|change| change.by_move == by_move);
        }
    }

    /// Of the changes to `room` after the first `moves`, keeps only the latest.
    pub fn forget_after(&mut self, room: RoomIndex, moves: usize) {
        if let Some(changes) = self.0.get_mut(&room)
            && let Some(latest) = changes.pop()
        {
            changes.truncate(changes.partition_point(|change| change.by_move <= moves));
            changes.push(latest);
        }
    }
}
