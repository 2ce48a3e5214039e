//! Where a table's edges begin, and which of its columns hold their ends.
//!
//! A row with words such as `source` and `target` is the heading, and names the two columns. Any other first row is a
//! heading too, unless its two rooms are numbers or either comes again in a later row. The rooms are then in the first
//! two columns that neither count the rows nor describe the edge. The import's notes say what was decided.

use super::columns::{Columns, Heading};
use super::named_graph::Fault;
use super::rows::{ROWS_SAMPLED, Rows, SampleRow, Separator, is_number, names_in, shared_names};
use super::{doubts, heading};
use crate::scan;

/// There are none if the text has no rows.
pub(super) fn columns_of(text: &str, separator: Separator) -> Result<Option<Columns>, Fault> {
    let sample = Rows::new(text, separator).sample();
    if let Some((nth, ends)) = heading::find_known(&sample, separator) {
        return under(text, &sample[nth], &sample[nth + 1..], ends, false).map(Some);
    }
    let is_title = |row: &SampleRow| row.filled().count() < 2 && !row.filled().any(is_number);
    let rows = &sample[sample.iter().position(|row| !is_title(row)).unwrap_or(0)..];
    let Some((first, later)) = rows.split_first() else { return Ok(None) };
    refuse_other_tables(first, later)?;
    let ends = ends_by_content(rows);
    // Pandas and R leave the cell above their row numbers empty.
    let has_corner =
        first.cell(0).is_empty() && first.width() > 2 && later.iter().all(|row| !row.cell(0).is_empty());
    let is_edge = ends.iter().all(|&end| is_number(first.cell(end)))
        || first.filled().all(is_number)
        // Pandas gives a heading no row number.
        || first.cell(0) == "0" && later.first().is_some_and(|row| row.cell(0) == "1")
        // No heading ends in an edge's attributes.
        || first.text.ends_with('}')
        || names_a_later_room(text, separator, first, ends)?;
    if later.is_empty() || is_edge && !has_corner {
        // A separator at the end of a line does not make a column, unless some row fills it.
        let model = rows.iter().find(|row| row.filled().count() > 1).unwrap_or(first);
        let width = rows.iter().map(SampleRow::width).max().unwrap_or(0).min(model.cells.len());
        let doubts = doubts::numbered_heading(first).into_iter().collect();
        let columns = Columns { first_line: first.line, heading: None, ends, width, doubts };
        return checked(columns, text, rows, separator).map(Some);
    }
    let is_as_wide = later[0].cells.len() >= first.width();
    let named = heading::likely_ends(&first.cells).filter(|named| is_as_wide && named[0] >= ends[0]);
    let is_shorter = later[0].width() > first.cells.len();
    let ends = named.unwrap_or(if is_shorter { [0, 1] } else { ends });
    let columns = under(text, first, later, ends, !has_corner && !is_shorter)?;
    checked(columns, text, later, separator).map(Some)
}

/// Where no heading says which columns hold the rooms, the `rows` may show the guess to be unsafe.
fn checked(
    mut columns: Columns,
    text: &str,
    rows: &[SampleRow],
    separator: Separator,
) -> Result<Columns, Fault> {
    doubts::check_names(&columns, rows, separator)?;
    columns.doubts.extend(doubts::check_next_column(text, &columns, rows)?);
    Ok(columns)
}

/// `ends` are places in the `heading`.
fn under(
    text: &str,
    heading: &SampleRow,
    rows: &[SampleRow],
    ends: [usize; 2],
    could_be_edge: bool,
) -> Result<Columns, Fault> {
    let cells = heading.cells.clone();
    let is_one_short = !rows.is_empty()
        && rows.iter().all(|row| row.cells.len() == cells.len() + 1)
        && rows.iter().any(|row| row.width() > cells.len());
    let could_name_rows = names_in(rows, 0).len() == rows.len();
    let shift = usize::from(is_one_short && could_name_rows);
    // R quotes its heading and its row names, and pandas leaves a gap above them.
    let opens_with = |row: &SampleRow, mark| text[row.offset..].starts_with(mark);
    let is_marked = |row| {
        opens_with(heading, '"') && opens_with(row, '"') || opens_with(heading, ' ') && !opens_with(row, ' ')
    };
    if shift == 1 && !is_marked(&rows[0]) {
        return Err(heading.fault(
            "This heading has one name too few, so the first column may hold rooms or only number the rows. \
             Give every column a name.",
        ));
    }
    let columns = Columns {
        first_line: heading.line,
        ends: ends.map(|end| end + shift),
        width: cells.len() + usize::from(is_one_short),
        heading: Some(Heading { cells, shift, could_be_edge }),
        doubts: Vec::new(),
    };
    doubts::check_heading(&columns, heading).map(|()| columns)
}

/// The first two columns that are in use, after any that only counts the rows.
fn ends_by_content(rows: &[SampleRow]) -> [usize; 2] {
    let number = |row: &SampleRow| scan::whole_number(row.cell(0));
    let counts_up = |pair: &[SampleRow]| number(&pair[0]).zip(number(&pair[1])).is_some_and(|(a, b)| a < b);
    let only_counts = rows.windows(2).skip(1).all(counts_up)
        && rows.last().and_then(number).is_some()
        && shared_names(rows, 0) == 0
        && shared_names(rows, 1) > 0;
    let width = rows.iter().map(SampleRow::width).max().unwrap_or(0);
    let mut used = (usize::from(only_counts)..width)
        .filter(|&column| rows.iter().any(|row| !row.cell(column).is_empty()));
    let source = used.next().unwrap_or(0);
    [source, used.next().unwrap_or(source + 1)]
}

fn names_a_later_room(
    text: &str,
    separator: Separator,
    first: &SampleRow,
    ends: [usize; 2],
) -> Result<bool, Fault> {
    let names = ends.map(|end| first.cell(end));
    let mut rows = Rows::new(text, separator);
    while let Some(row) = rows.next()? {
        let cells = ends.map(|end| row.cell(end));
        // A heading comes again where two files have been joined.
        let is_later_edge = row.line > first.line && !row.is_comment && cells != names;
        if is_later_edge && cells.iter().any(|cell| !cell.is_empty() && names.contains(cell)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Graph programs write other tables too, whose first two columns would make a map, but the wrong one.
fn refuse_other_tables(first: &SampleRow, later: &[SampleRow]) -> Result<(), Fault> {
    let kind = if is_named_matrix(first, later) || is_bare_matrix(first, later) {
        "an adjacency matrix"
    } else if is_node_table(first, later) {
        "a table of nodes"
    } else {
        return Ok(());
    };
    Err(first.fault(format!("This looks like {kind}. Export the edges instead, one to a line, like `1,2`.")))
}

/// Whether the rows are numbers, and bear the names of the columns. The heading may lack its corner.
fn is_named_matrix(heading: &SampleRow, rows: &[SampleRow]) -> bool {
    let mirrors_heading = |corner: usize| {
        let width = heading.cells.len() + 1 - corner;
        rows.iter()
            .zip(corner..)
            .all(|(row, nth)| row.cell(0) == heading.cell(nth) && row.cells.len() == width)
    };
    // Pandas numbers both the rows and the columns of two edges 0 and 1.
    let fewest_rows = if is_number(heading.cell(1)) { 3 } else { 2 };
    heading.cells.len() > 2
        && rows.len() >= fewest_rows
        && (mirrors_heading(0) || mirrors_heading(1))
        && rows.iter().all(|row| row.filled().skip(1).all(is_number))
}

/// Whether the rows are a square of 0 and 1.
fn is_bare_matrix(first: &SampleRow, later: &[SampleRow]) -> bool {
    let width = first.cells.len();
    width > 2
        && later.len() + 1 == width.min(ROWS_SAMPLED)
        && later.iter().flat_map(SampleRow::filled).all(|cell| matches!(cell.parse(), Ok(0.0 | 1.0f64)))
}

/// Gephi's begins `Id,Label`. So may a table of edges, but then two of its other columns share their names.
fn is_node_table(heading: &SampleRow, rows: &[SampleRow]) -> bool {
    [0, 1].map(|column| heading::word(heading.cell(column))) == ["id", "label"]
        && heading::likely_ends(&heading.cells).is_none_or(|[source, _]| shared_names(rows, source) == 0)
}
