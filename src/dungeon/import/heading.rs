//! What the words of a table's heading mean.

use super::rows::{SampleRow, Separator};

/// A spreadsheet may have this many rows of text above its heading.
const MOST_ROWS_ABOVE: usize = 10;
/// Of two that a heading has, the earlier is meant.
const SOURCES: [&str; 6] = ["source", "from", "src", "node1", "origin", "tail"];
const TARGETS: [&str; 7] = ["target", "to", "dst", "node2", "destination", "dest", "head"];
/// These may follow such a word, as in `source_id`.
const ENDINGS: [&str; 6] = ["", "id", "node", "nodeid", "room", "name"];
/// Columns that number the rows, or describe an edge.
const NOT_ROOMS: [&str; 16] = [
    "", "unnamed0", "id", "index", "no", "nr", "row", "key", "edge", "edgeid", "label", "type", "weight",
    "cost", "length", "distance",
];

/// A heading's cell, in lower case and with only its letters and digits.
pub(super) fn word(cell: &str) -> String {
    cell.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The row whose words name an edge's two ends, and their places in it.
pub(super) fn find_known(sample: &[SampleRow], separator: Separator) -> Option<(usize, [usize; 2])> {
    sample.iter().enumerate().take(MOST_ROWS_ABOVE + 1).find_map(|(nth, row)| {
        // A sentence, too, can have "from" and "to" in it.
        let is_sentence = separator.is_blank()
            && sample.get(nth + 1).is_some_and(|next| row.cells.len() > next.cells.len().max(3));
        let words: Vec<String> = row.cells.iter().map(|cell| word(cell)).collect();
        let column = |known: &[&str]| {
            let is =
                |word: &String, known| word.strip_prefix(known).is_some_and(|rest| ENDINGS.contains(&rest));
            known.iter().find_map(|&known| words.iter().position(|word| is(word, known)))
        };
        (!is_sentence).then_some((nth, [column(&SOURCES)?, column(&TARGETS)?]))
    })
}

/// In a heading of someone's own words, the first two columns that could hold rooms.
pub(super) fn likely_ends(titles: &[String]) -> Option<[usize; 2]> {
    let mut columns = (0..titles.len()).filter(|&column| could_head_rooms(&titles[column]));
    Some([columns.next()?, columns.next()?])
}

pub(super) fn could_head_rooms(title: &str) -> bool {
    !NOT_ROOMS.contains(&word(title).as_str())
}
