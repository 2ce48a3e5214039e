//! Room lines as they arrive. Only their text is kept, so that no line costs more than its own length.

use crate::dungeon::map::{Ids, RoomId};
use crate::lines::Line;

/// Past this, an id is taken to be too large for the table that [`Ids`] indexes by id.
const SMALL_IDS: RoomId = 1 << 26;

#[derive(Default)]
pub(super) struct Rooms {
    /// The text so far. Lines that are not rooms are left empty, which keeps the line numbers right.
    text: String,
    last_line: u32,
    count: usize,
    largest_small_id: RoomId,
    large_ids: usize,
    last_id: RoomId,
    longest_line: usize,
}

impl Rooms {
    #[inline]
    pub fn add(&mut self, line: Line, id: RoomId) {
        (self.last_line + 1..line.number).for_each(|_| self.text.push('\n'));
        // Space for the line and its ending is reserved at once. Otherwise, adding the ending to one very
        // long line would double the buffer.
        self.text.reserve(line.text.len() + 1);
        self.text.push_str(line.text);
        self.text.push('\n');
        self.last_line = line.number;
        self.longest_line = self.longest_line.max(line.text.len());
        if std::mem::replace(&mut self.last_id, id) == id {
            return;
        }
        self.count += 1;
        if (0..SMALL_IDS).contains(&id) {
            self.largest_small_id = self.largest_small_id.max(id);
        } else {
            self.large_ids += 1;
        }
    }

    /// An empty index with space for these rooms. A text may repeat a few rooms many times, so the estimate
    /// is also capped by the largest id and by the size of the text.
    pub fn index(&self) -> Ids {
        const SHORTEST_LINE: usize = 8;
        let rooms = self
            .count
            .min(self.largest_small_id as usize + self.large_ids)
            .min(self.text.len() / SHORTEST_LINE);
        // A long line may name many rooms that have no line of their own.
        let table =
            (2 * self.largest_small_id as usize).max(self.longest_line / 4).min(self.text.len() / 4) + 64;
        let others = if self.largest_small_id as usize >= table { rooms } else { rooms.min(self.large_ids) };
        Ids::with_space(rooms, table, others)
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let mut start = 0;
        let lines = memchr::memchr_iter(b'\n', self.text.as_bytes()).zip(1..).map(move |(end, number)| {
            Line { number, text: &self.text[std::mem::replace(&mut start, end + 1)..end] }
        });
        lines.filter(|line| !line.text.is_empty())
    }
}
