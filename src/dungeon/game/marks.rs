//! The marks that a player has put on rooms.

use std::collections::HashMap;

use crate::dungeon::map::RoomIndex;
use crate::dungeon::terms::Mark;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marks {
    /// Whether suspects are marked for the player. `None` until they choose.
    pub assist: Option<bool>,
    /// Each mark, with the number of markings before it.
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

    pub fn is_suspect(&self, room: RoomIndex) -> bool {
        self.by_room.get(&room).is_some_and(|&(_, mark)| mark == Mark::Suspect)
    }

    pub fn were_used(&self) -> bool {
        self.markings > 0
    }

    /// The rooms with this mark that are to be shown, in the order marked.
    pub fn rooms(&self, wanted: Mark, is_shown: impl Fn(RoomIndex) -> bool) -> Vec<RoomIndex> {
        let marked = self.by_room.iter().filter(|&(&room, &(_, mark))| mark == wanted && is_shown(room));
        let mut numbered: Vec<_> = marked.map(|(&room, &(number, _))| (number, room)).collect();
        numbered.sort_unstable();
        numbered.into_iter().map(|(_, room)| room).collect()
    }
}
