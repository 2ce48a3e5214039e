//! A record as it comes back from a mail, a chat or an editor.

use crate::dungeon::reader::begins_save;
use crate::scan;

/// The lines of the record in `text`, without what travel has put around and between them. No line of a record is
/// blank or begins with `>`.
pub(super) fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r'])
        .map(|line| scan::trim(line.trim_start_matches(|c| c == '>' || scan::is_blank(c))))
        .filter(|line| !line.is_empty())
        .skip_while(|line| !begins_save(line))
}

/// The record in `text`, up to its seal. It is empty if there is none.
pub(super) fn record_in(text: &str) -> String {
    let mut record = String::new();
    for line in lines_of(text) {
        record.extend([line, "\n"]);
        if with_plain_spaces(line).starts_with("end ") {
            break;
        }
    }
    record
}

pub(super) fn with_plain_spaces(text: &str) -> String {
    text.chars().map(scan::plain_space).collect()
}
