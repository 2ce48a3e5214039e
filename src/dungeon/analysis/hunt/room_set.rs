//! A set of a hunt's rooms, as a bit for each.

use crate::dungeon::map::RoomIndex;

/// The most rooms that a hunt can have.
pub(crate) const MOST_ROOMS: usize = 500;

/// How many rooms one word of a set holds.
pub(super) const ROOMS_A_WORD: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct RoomSet([u64; MOST_ROOMS.div_ceil(ROOMS_A_WORD)]);

impl RoomSet {
    pub fn holds(&self, room: RoomIndex) -> bool {
        self.0[room as usize / ROOMS_A_WORD] >> (room as usize % ROOMS_A_WORD) & 1 == 1
    }

    pub fn shared_with(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn with(mut self, rooms: impl IntoIterator<Item = RoomIndex>) -> Self {
        for room in rooms {
            self.0[room as usize / ROOMS_A_WORD] |= 1 << (room as usize % ROOMS_A_WORD);
        }
        self
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.shared_with(other) == *self
    }

    /// Adds the rooms of `other`, and calls `on_new` with each that was not here yet.
    pub fn add_all(&mut self, other: &Self, mut on_new: impl FnMut(RoomIndex)) {
        for (nth, (word, added)) in self.0.iter_mut().zip(&other.0).enumerate() {
            let mut new = added & !*word;
            *word |= new;
            while new != 0 {
                on_new((nth * ROOMS_A_WORD) as RoomIndex + new.trailing_zeros());
                new &= new - 1;
            }
        }
    }
}

impl FromIterator<RoomIndex> for RoomSet {
    fn from_iter<Rooms: IntoIterator<Item = RoomIndex>>(rooms: Rooms) -> Self {
        Self::default().with(rooms)
    }
}
