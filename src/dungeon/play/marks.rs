//! The marks that a player has put on rooms.

use std::collections::HashMap;

use crate::dungeon::map::RoomIndex;
use crate::dungeon::terms::Mark;
use crate::order::sorted;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marks {
    /// Each with the number of markings before it.
    by_room: HashMap<RoomIndex, (u32, Mark), foldhash::fast::RandomState>,
    markings: u32,
}

impl Marks {
    pub fn set(&mut self, room: RoomIndex, mark: Option<Mark>) {
        match mark {
            Some(mark) => self.by_room.insert(room, (self.markings, mark)),
            None => self.by_room.remove(&room),
        };
        self.markings = self.markings.wrapping_add(1);
    }

    pub fn has(&self, room: RoomIndex) -> bool {
        self.by_room.contains_key(&room)
    }

    /// In the order marked.
    pub fn rooms(&self, wanted: Mark) -> impl Iterator<Item = RoomIndex> {
        let marked = self.by_room.iter().filter(|(_, (_, mark))| *mark == wanted);
        sorted(marked.map(|(&room, &(nth, _))| (nth, room)).collect()).into_iter().map(|(_, room)| room)
    }
}
