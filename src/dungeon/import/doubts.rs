//! Tables that could be read in two ways. One is refused if the other reading is as likely, and otherwise gets a note.
//!
//! Only the sample is looked at. A heading of `from` and `to` settles a doubt, so each message offers one.

use super::columns::Columns;
use super::heading;
use super::named_graph::Fault;
use super::rows::{NO_VALUE, SampleRow, Separator, is_number, names_in};
use crate::scan;
use crate::text::snippet;

const ONE_TO_A_LINE: &str = "give each hallway a line of its own";
const NAME_COLUMNS: &str = "head the columns `from`, `to` and `weight` or `label`";
const ROW_ADVICE: &str = " If column 1 only numbers the rows, head the columns `row`, `from` and `to`.";

/// Refuses a heading like `room,exit1,exit2`. R's `V1,V2,V3` is not one, as it calls the source the same.
pub(super) fn check_heading(columns: &Columns, heading: &SampleRow) -> Result<(), Fault> {
    let stem = |column| heading::word(columns.title(column).trim_end_matches(char::is_numeric));
    let [source, target] = columns.ends;
    let exit = stem(target);
    if exit.is_empty() || exit == stem(source) || exit != stem(target + 1) {
        return Ok(());
    }
    Err(several_exits(heading, columns.title(target + 1)))
}

/// Refuses a table in which a name may have been cut at its spaces, as NetworkX's `Great Hall Crypt {}` is.
pub(super) fn check_names(columns: &Columns, rows: &[SampleRow], separator: Separator) -> Result<(), Fault> {
    let next = columns.ends[1] + 1;
    if columns.heading.as_ref().is_some_and(|heading| !heading.could_be_edge) || is_explained(columns, next) {
        return Ok(());
    }
    let is_cut = |row: &&SampleRow| {
        // NetworkX writes nothing between the two rooms and the edge's attributes.
        let has_attributes = columns.heading.is_none()
            && row.text.ends_with('}')
            && !row.filled().any(|cell| cell.ends_with('}'));
        let has_loose_word = separator.is_blank()
            && !row.text.contains('"')
            && !columns.ends.iter().all(|&end| is_number(row.cell(end)))
            && row.filled().skip(next).any(|cell| cell.starts_with(char::is_alphabetic));
        row.width() > next && (has_attributes || has_loose_word)
    };
    let Some(row) = rows.iter().find(is_cut) else { return Ok(()) };
    Err(row.fault(format!(
        "Split at {0}, this line has `{1}` left over after two rooms. Put a name that has {0} in quotation marks, or \
         save with tabs between the columns. If it is another exit, {ONE_TO_A_LINE}. If it describes the hallway, \
         {NAME_COLUMNS}.",
        separator.name(),
        snippet(row.cell(next))
    )))
}

/// Refuses a table whose next column in use seems to hold rooms too, or gives a note if it only could.
pub(super) fn check_next_column(
    text: &str,
    columns: &Columns,
    rows: &[SampleRow],
) -> Result<Option<String>, Fault> {
    let [source, target] = columns.ends;
    let first_filled =
        |row: &SampleRow| (target + 1..row.width()).find(|&column| !row.cell(column).is_empty());
    let Some(next) = rows.iter().filter_map(first_filled).min() else { return Ok(None) };
    let filled =
        || rows.iter().filter(|row| !row.cell(next).is_empty() && !NO_VALUE.contains(&row.cell(next)));
    let Some(first) = filled().next() else { return Ok(None) };
    // NetworkX puts the time on the second line of an adjacency list, and not of a list of edges.
    if text.lines().nth(1).is_some_and(|line| line.starts_with("# GMT ")) {
        return Err(several_exits(first, first.cell(next)));
    }
    let (sources, targets) = (names_in(rows, source), names_in(rows, target));
    let has_numbers = targets.iter().any(|name| is_number(name));
    let has_words = targets.iter().any(|name| !is_number(name));
    let is_room = |cell: &str| sources.contains(cell) || targets.contains(cell);
    // Pandas writes room 2 as `2.0`, but only in a column that has a gap.
    let ending = if filled().count() < rows.len() { ".0" } else { "" };
    let is_like_room = |row: &SampleRow| {
        let cell = row.cell(next);
        let whole = scan::whole_number(cell.strip_suffix(ending).unwrap_or(cell));
        is_room(cell) || if is_number(cell) { has_numbers && whole.is_some() } else { has_words }
    };
    // Neither a row number nor a room with a list of exits comes twice.
    if is_explained(columns, next) || sources.len() < rows.len() || !filled().all(is_like_room) {
        return Ok(None);
    }
    let number = |row: &SampleRow| scan::whole_number(row.cell(0));
    let could_number_rows =
        columns.heading.is_none() && source == 0 && rows.iter().all(|row| number(row).is_some());
    let counts_from_0 = rows.len() > 1 && rows.iter().zip(0..).all(|(row, nth)| number(row) == Some(nth));
    let row_advice = if could_number_rows { ROW_ADVICE } else { "" };
    if could_number_rows && counts_from_0 {
        return Err(rows[0].fault(format!(
            "Column 1 counts up from `0`, as pandas' row numbers do.{row_advice} If it holds rooms, {NAME_COLUMNS}, \
             and {ONE_TO_A_LINE}."
        )));
    }
    // Some weight is soon the number of no room, or of a room on its own line. An exit is neither.
    if filled().all(|row| {
        let cell = row.cell(next);
        is_room(cell) && cell != row.cell(source) && cell != row.cell(target)
    }) {
        let mut fault = several_exits(first, first.cell(next));
        fault.message += row_advice;
        return Err(fault);
    }
    let cell = snippet(first.cell(next));
    Ok(Some(format!("If `{cell}` on line {} is another exit, {ONE_TO_A_LINE}.{row_advice}", first.line)))
}

/// A note if the first edge could be the heading that pandas gives to columns with no names.
pub(super) fn numbered_heading(first: &SampleRow) -> Option<String> {
    let counts_columns =
        first.cell(0) == "0" && first.cell(1) == "1" && (first.cell(2) == "2" || !is_number(first.cell(2)));
    (counts_columns && !first.text.ends_with('}')).then(|| {
        format!(
            "Line {} was read as a hallway from `0` to `1`. If it is pandas' heading, write `from` and `to` in their \
             place.",
            first.line
        )
    })
}

/// Whether a heading like `weight` says that a column holds no rooms.
fn is_explained(columns: &Columns, column: usize) -> bool {
    let title = columns.title(column);
    !title.is_empty() && !heading::could_head_rooms(title)
}

fn several_exits(row: &SampleRow, cell: &str) -> Fault {
    row.fault(format!(
        "`{}` looks like another exit, but a line can have only one. If it is, {ONE_TO_A_LINE}. If it describes the \
         hallway, {NAME_COLUMNS}.",
        snippet(cell)
    ))
}
