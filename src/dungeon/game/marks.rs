//! The marks that a player has put on rooms, and in a hunt, which of them the clues did not bear out.

use std::collections::HashMap;

use crate::dungeon::map::RoomIndex;
use crate::dungeon::terms::Mark;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marks {
    /// Each mark, with the number of markings before it.
    by_room: HashMap<RoomIndex, (u32, Mark), foldhash::fast::RandomState>,
    markings: u32,
    /// Wrong marks that no move has relied on yet. Rubbing one out leaves no trace.
    fresh_mistakes: Vec<(RoomIndex, Mark)>,
    mistakes: Vec<(RoomIndex, Mark)>,
}

impl Marks {
    /// In a hunt, `right` is the mark that fits the clues so far. One that a later clue outdates is no mistake.
    pub fn set(&mut self, room: RoomIndex, mark: Option<Mark>, right: Option<Mark>) {
        match mark {
            Some(mark) => self.by_room.insert(room, (self.markings, mark)),
            None => self.by_room.remove(&room),
        };
        self.markings = self.markings.wrapping_add(1);
        self.fresh_mistakes.retain(|&(other, _)| other != room);
        if let (Some(mark), Some(right)) = (mark, right)
            && mark != right
        {
            self.fresh_mistakes.push((room, mark));
        }
    }

    pub fn note_move(&mut self) {
        for mistake in self.fresh_mistakes.drain(..) {
            if !self.mistakes.contains(&mistake) {
                self.mistakes.push(mistake);
            }
        }
    }

    /// The rooms that wrongly had this mark when a move was made.
    pub fn wrongly(&self, wanted: Mark) -> Vec<RoomIndex> {
        self.mistakes.iter().filter(|&&(_, mark)| mark == wanted).map(|&(room, _)| room).collect()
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
