//! A hunt whose player marks the lairs: their marks, and which of them the clues did not bear out.

use super::marks::Marks;
use crate::dungeon::map::RoomIndex;
use crate::dungeon::terms::Mark;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pencil {
    /// Whether the player wants the lairs left unmarked. It is a setting, and no part of the record.
    pub is_chosen: bool,
    /// A hint speaks of the lairs, so they are shown for the rest of the game.
    pub has_had_hint: bool,
    pub marks: Marks,
    /// Wrong marks that no move has relied on yet. Rubbing one out leaves no trace.
    fresh_mistakes: Vec<(RoomIndex, Mark)>,
    mistakes: Vec<(RoomIndex, Mark)>,
}

impl Pencil {
    /// A mark is judged by the clues so far, so one that a later clue outdates is no mistake.
    pub fn set(&mut self, room: RoomIndex, mark: Option<Mark>, is_lair: bool) {
        self.marks.set(room, mark);
        self.fresh_mistakes.retain(|&(other, _)| other != room);
        let right = if is_lair { Mark::Suspect } else { Mark::Safe };
        self.fresh_mistakes.extend(mark.filter(|&mark| mark != right).map(|mark| (room, mark)));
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
}
