//! A table's text as rows of cells.

use std::collections::HashSet;

use csv::{ReaderBuilder, StringRecord};

use super::named_graph::Fault;
use crate::scan;

/// How many rows are looked at to learn how a table is laid out.
pub(super) const ROWS_SAMPLED: usize = 200;

/// How R, Python and spreadsheets write a cell that has no value.
pub(super) const NO_VALUE: [&str; 9] = ["NA", "<NA>", "NaN", "nan", "#N/A", "N/A", "n/a", "NULL", "-"];

/// What parts the cells, in the whole of a file.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    Tab,
    Semicolon,
    Comma,
    Bar,
    /// Any number of spaces, as in columns that are lined up.
    Spaces,
    /// Exactly one, so that two in a row have an empty cell between them.
    Space,
}

impl Separator {
    fn byte(self) -> u8 {
        match self {
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Comma => b',',
            Self::Bar => b'|',
            Self::Spaces | Self::Space => b' ',
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Tab => "tabs",
            Self::Semicolon => "semicolons",
            Self::Comma => "commas",
            Self::Bar => "bars",
            Self::Spaces | Self::Space => "spaces",
        }
    }

    pub fn is_blank(self) -> bool {
        self.byte() == b' '
    }
}

/// A row that has something in it. Its cells are borrowed while a table is read, and owned in a sample.
pub(super) struct Row<'a, Cell> {
    /// The number of its first line.
    pub line: usize,
    pub offset: usize,
    pub text: &'a str,
    pub is_comment: bool,
    pub cells: Vec<Cell>,
}

pub(super) type SampleRow<'a> = Row<'a, String>;

impl<Cell: AsRef<str>> Row<'_, Cell> {
    /// A cell beyond the row's end is empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", Cell::as_ref)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(Cell::as_ref).filter(|cell| !cell.is_empty())
    }

    /// How many cells there are, as far as the last that is not empty.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.as_ref().is_empty()).map_or(0, |last| last + 1)
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault { offset: self.offset, message: message.into() }
    }
}

pub(super) struct Rows<'a> {
    text: &'a str,
    separator: Separator,
    reader: csv::Reader<&'a [u8]>,
    record: StringRecord,
    /// The number of the line at which the reader stands.
    line: usize,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: Separator) -> Self {
        let reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator.byte())
            // R's `write.table` puts a backslash before a quotation mark, where the rest double it.
            .escape(separator.is_blank().then_some(b'\\'))
            .from_reader(text.as_bytes());
        Self { text, separator, reader, record: StringRecord::new(), line: 1 }
    }

    /// The first rows that are not comments, as far as any fault.
    pub fn sample(mut self) -> Vec<SampleRow<'a>> {
        let mut sample = Vec::new();
        while sample.len() < ROWS_SAMPLED
            && let Ok(Some(Row { line, offset, text, is_comment, cells })) = self.next()
        {
            if !is_comment {
                let cells = cells.into_iter().map(str::to_owned).collect();
                sample.push(Row { line, offset, text, is_comment, cells });
            }
        }
        sample
    }

    pub fn next(&mut self) -> Result<Option<Row<'a, &str>>, Fault> {
        loop {
            let start = self.reader.position().byte() as usize;
            let read = self.reader.read_record(&mut self.record);
            if !read.map_err(|error| Fault { offset: start, message: error.to_string() })? {
                return Ok(None);
            }
            // What was read includes any empty lines above the row.
            let taken = &self.text[start..self.reader.position().byte() as usize];
            let own = taken.trim_start_matches('\n');
            let (line, offset) = (self.line + taken.len() - own.len(), start + taken.len() - own.len());
            self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
            if self.record.iter().all(|cell| scan::trim(cell).is_empty()) {
                continue;
            }
            let text = scan::trim(own);
            // A spreadsheet may call its first column `#`.
            let is_comment = is_comment(text)
                && (self.separator.is_blank() || &self.record[0] != "#" || self.record.len() == 1);
            let row = Row { line, offset, text, is_comment, cells: self.cells(text) };
            // The library lets a quotation run on to the end of the text.
            let is_odd = || (text.matches('"').count() - self.escaped_quotes(text)) % 2 == 1;
            if self.line > line + 1 && (is_comment || is_odd()) {
                return Err(row.fault("A `\"` on this line is never closed. Close it, or delete it."));
            }
            return Ok(Some(row));
        }
    }

    fn escaped_quotes(&self, row: &str) -> usize {
        if self.separator.is_blank() { row.matches("\\\"").count() } else { 0 }
    }

    fn cells(&self, row: &str) -> Vec<&str> {
        let mut cells: Vec<&str> = self.record.iter().map(scan::trim).collect();
        // NetworkX ends a line with the edge's attributes, as a dictionary with no quotation marks around it.
        if row.ends_with('}') {
            let opens = |cell: &&str| cell.contains("{}") || cell.contains("{'");
            cells.truncate(cells.iter().position(opens).unwrap_or(cells.len()));
        }
        if self.separator == Separator::Spaces {
            cells.retain(|cell| !cell.is_empty());
        }
        // People end a line of their own typing as they would a line of code.
        if row.ends_with([',', ';'])
            && let Some(last) = cells.last_mut()
        {
            *last = last.trim_end_matches([',', ';']);
        }
        if is_tuple(row)
            && let Some(last) = cells.iter().rposition(|cell| cell.ends_with(')'))
        {
            cells[last] = cells[last].strip_suffix(')').unwrap_or(cells[last]);
            cells[0] = cells[0].strip_prefix('(').unwrap_or(cells[0]);
        }
        cells.iter_mut().for_each(|cell| *cell = unquoted(cell));
        cells
    }
}

/// The fence of a Markdown code block counts as one, and so does a ruled line.
pub(super) fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '%']) || line.starts_with("//") || line.starts_with("```") || is_ruled(line)
}

/// Whether a line only underlines a heading, as `|---|:-:|` does in Markdown and `----+----` in a database's output.
pub(super) fn is_ruled(line: &str) -> bool {
    line.bytes().all(|byte| b"-=:|+ \t".contains(&byte))
        && ["---", "===", ":-", "-:"].iter().any(|stroke| line.contains(stroke))
}

/// Whether a row is one of Python's, like `(1, 2),`.
fn is_tuple(row: &str) -> bool {
    let inner = row.strip_prefix('(').and_then(|rest| rest.trim_end_matches([',', ';']).strip_suffix(')'));
    inner.is_some_and(|inner| !inner.contains(['(', ')']))
}

/// A name without the blanks around it, or quotation marks that are not CSV's: those after a space, Python's, and a
/// word processor's.
pub(super) fn unquoted(name: &str) -> &str {
    let name = scan::trim(name);
    let inside = |(open, close)| name.strip_prefix::<char>(open)?.strip_suffix::<char>(close);
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')].into_iter().find_map(inside).unwrap_or(name)
}

pub(super) fn is_number(cell: &str) -> bool {
    scan::whole_number(cell).is_some()
        || cell.contains(|c: char| c.is_ascii_digit()) && cell.replace(',', ".").parse::<f64>().is_ok()
}

pub(super) fn names_in<'a>(rows: &'a [SampleRow], column: usize) -> HashSet<&'a str> {
    rows.iter().map(|row| row.cell(column)).filter(|name| !name.is_empty()).collect()
}

/// How many names stand both in a column and in the next.
pub(super) fn shared_names(rows: &[SampleRow], column: usize) -> usize {
    names_in(rows, column).intersection(&names_in(rows, column + 1)).count()
}
