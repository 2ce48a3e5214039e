//! Room ids as people write them, and the dense indices that the rest of the code uses.

use std::collections::HashMap;

use crate::graph::Node;

/// A room's number as the map writes it: any integer but 0.
pub type RoomId = i64;

/// A room's index into the map's arrays.
pub(crate) type RoomIndex = Node;

#[derive(Clone, Debug)]
pub(crate) struct Ids {
    by_room: Vec<RoomId>,
    /// A table indexed by id. It holds the room's index plus one, or 0 where no room has that id. Most maps
    /// number their rooms from 1, and such a table still fits in the cache long after a hash map has outgrown
    /// it.
    small: Vec<u32>,
    others: HashMap<RoomId, RoomIndex, foldhash::fast::RandomState>,
}

impl Ids {
    /// An empty index with space for `rooms` rooms. Ids below `table` go in the table, and the hash map has
    /// space for `others` more.
    pub fn with_space(rooms: usize, table: usize, others: usize) -> Self {
        Self {
            by_room: Vec::with_capacity(rooms),
            small: vec![0; table],
            others: HashMap::with_capacity_and_hasher(others, Default::default()),
        }
    }

    pub fn as_slice(&self) -> &[RoomId] {
        &self.by_room
    }

    #[inline(always)]
    pub fn room(&self, id: RoomId) -> Option<RoomIndex> {
        match usize::try_from(id).ok().and_then(|id| self.small.get(id)) {
            Some(slot) => slot.checked_sub(1),
            None => self.others.get(&id).copied(),
        }
    }

    /// The id that a new room gets.
    pub fn lowest_free(&self) -> RoomId {
        (1..).find(|&id| self.room(id).is_none()).unwrap_or_default()
    }

    /// The room with this id, added if it is new.
    #[inline(always)]
    pub fn intern(&mut self, id: RoomId) -> RoomIndex {
        let next = self.by_room.len() as RoomIndex;
        let room = match usize::try_from(id).ok().and_then(|id| self.small.get_mut(id)) {
            Some(slot) => {
                if *slot == 0 {
                    *slot = next + 1;
                }
                *slot - 1
            }
            None => *self.others.entry(id).or_insert(next),
        };
        if room == next {
            self.by_room.push(id);
        }
        room
    }
}

impl PartialEq for Ids {
    fn eq(&self, other: &Self) -> bool {
        self.by_room == other.by_room
    }
}
