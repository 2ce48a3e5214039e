//! The lines and columns that an import tells of.

use crate::text::snippet;

const MOST_NAMED: usize = 5;

/// Lines or columns that one thing was done with. The first few are named, and the rest are counted.
#[derive(Default)]
pub(super) struct Tally {
    named: Vec<String>,
    count: usize,
}

impl Tally {
    pub fn add(&mut self, number: usize) {
        self.add_titled(number, "");
    }

    pub fn add_titled(&mut self, number: usize, title: &str) {
        self.count += 1;
        if self.count <= MOST_NAMED {
            self.named.push(match title {
                "" => number.to_string(),
                _ => format!("{number} (`{}`)", snippet(title).replace('`', "'")),
            });
        }
    }

    /// A sentence such as `Lines 1 and 4 were skipped.`, unless there is nothing to tell.
    pub fn sentence(&self, noun: &str, done: &str) -> Option<String> {
        let mut names = self.named.clone();
        names.extend((self.count > MOST_NAMED).then(|| format!("{} more", self.count - MOST_NAMED)));
        Some(match names.split_last()? {
            (only, []) => format!("{noun} {only} was {done}."),
            (last, rest) => format!("{noun}s {} and {last} were {done}.", rest.join(", ")),
        })
    }
}

/// The lines of a table or a list that gave no hallway.
#[derive(Default)]
pub(super) struct OtherLines {
    pub titles: Tally,
    pub headings: Tally,
    pub comments: Tally,
    pub ruled: Tally,
    pub lone_rooms: Tally,
    pub roomless: Tally,
}

impl OtherLines {
    pub fn sentences(&self) -> impl Iterator<Item = String> {
        [
            (&self.titles, "skipped as text above the edges"),
            (&self.headings, "taken as the heading"),
            (&self.comments, "skipped as a comment"),
            (&self.ruled, "skipped as a ruled line"),
            (&self.lone_rooms, "read as one room and no hallway"),
            (&self.roomless, "skipped for naming no room"),
        ]
        .into_iter()
        .filter_map(|(lines, done)| lines.sentence("Line", done))
    }
}
