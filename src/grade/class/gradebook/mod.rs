//! Filling one column in a copy of the teacher's own export, which their site will then take back.

mod matching;
mod table;

use std::io;
use std::path::Path;

use super::roster::Student;
use crate::grade::words::pattern;
use crate::text::{count, plain};
use table::Table;

/// The copy is named as the export is, with this in front.
pub(super) const COPY_PREFIX: &str = "filled-";

/// A site's export, and the column to fill.
pub struct Gradebook {
    pub(super) copy_name: String,
    table: Table,
    column: usize,
}

/// The copy, and what the teacher must know of it.
pub(super) struct Filled {
    pub bytes: Vec<u8>,
    pub lines: Vec<String>,
}

impl Gradebook {
    /// `column` is a heading, or the start of only one, since the sites add to the name that the teacher gave.
    pub fn open(path: &Path, column: &str) -> io::Result<Self> {
        let fail =
            |reason: String| io::Error::other(plain(&format!("cannot fill {}: {reason}", path.display())));
        let file = std::fs::read(path).map_err(|error| fail(error.to_string()))?;
        if file.starts_with(b"PK\x03\x04") || file.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(fail("it is a spreadsheet program's own file. Export it as CSV".to_owned()));
        }
        let table = Table::read(file);
        let headings: Vec<&str> =
            (0..table.rows.first().map_or(0, Vec::len)).map(|nth| table.text(0, nth)).collect();
        if headings.len() < 2 {
            return Err(fail("its first line is not a row of headings".to_owned()));
        }
        let asked = column.trim().to_lowercase();
        let fitting = |fits: &dyn Fn(&str) -> bool| -> Vec<usize> {
            let fits = |heading: &str| heading.to_lowercase().strip_prefix(&asked).is_some_and(fits);
            (0..headings.len()).filter(|&nth| fits(headings[nth])).collect()
        };
        // `Lab 1` is not the start of `Lab 10`.
        let fits = [
            fitting(&str::is_empty),
            fitting(&|rest| rest.starts_with(" (")),
            fitting(&|rest| rest.starts_with(' ')),
            fitting(&|rest| !rest.starts_with(char::is_alphanumeric)),
        ];
        let column = match fits.iter().find(|columns| !columns.is_empty()).map_or(&[][..], Vec::as_slice) {
            &[only] => only,
            [] => {
                return Err(fail(format!(
                    "it has no column `{column}`. Its columns are `{}`",
                    headings.join("`, `")
                )));
            }
            several => {
                let several: Vec<&str> = several.iter().map(|&nth| headings[nth]).collect();
                return Err(fail(format!("`{column}` could be any of `{}`", several.join("`, `"))));
            }
        };
        let copy_name = format!("{COPY_PREFIX}{}", path.file_name().unwrap_or_default().to_string_lossy());
        Ok(Self { copy_name, table, column })
    }

    /// `marks` has each student's, or `None` where it is flagged.
    pub(super) fn fill(&self, students: &[Student], marks: &[Option<f64>]) -> Filled {
        let (table, key) = (&self.table, matching::best_key(&self.table, self.column, students));
        let stated = self.full_marks();
        let full =
            stated.as_ref().and_then(|text| text.replace(',', ".").parse().ok()).filter(|&full| full > 0.0);
        let full: f64 = full.unwrap_or(100.0);
        let has_decimal_comma = stated.map_or(table.separator == b';', |text| text.contains(','));
        let (mut numbers, mut flagged, mut replaced, mut without_row) = (vec![], vec![], vec![], vec![]);
        for ((student, mark), row) in students.iter().zip(marks).zip(&key.rows) {
            let Some(row) = *row else {
                without_row.push(student.name.clone());
                continue;
            };
            // Moodle writes a dash where there is no mark.
            let old = Some(table.text(row, self.column)).filter(|&old| old != "-").unwrap_or_default();
            let with_old =
                || if old.is_empty() { student.name.clone() } else { format!("{} ({old})", student.name) };
            let Some(mark) = mark.map(|mark| (mark * full).round() / 100.0) else {
                flagged.push(with_old());
                continue;
            };
            if !old.is_empty() && old.replace(',', ".").parse() != Ok(mark) {
                replaced.push(with_old());
            }
            numbers.push((row, mark.to_string().replace('.', if has_decimal_comma { "," } else { "." })));
        }
        numbers.sort();
        let is_unclaimed = |&row: &usize| !key.rows.contains(&Some(row)) && !self.is_no_student(row);
        let without_work = (1..table.rows.len()).filter(is_unclaimed).map(|row| self.name_of(row)).collect();

        let heading = table.text(0, self.column);
        let filled = format!("`{heading}` has {} out of {full}", count(numbers.len(), "mark"));
        let matched = if without_row.len() < students.len() {
            format!(", matched by `{}`", key.name)
        } else {
            String::new()
        };
        let lists = [
            ("Left as they were, to check by hand", flagged),
            ("Had another mark before", replaced),
            ("Handed in work, but match no row, or more than one", without_row),
            ("Have a row, but match no work", without_work),
        ];
        let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
        let lists = lists.map(|(what, names)| format!("  {what}: {}.", names.join("; ")));
        let lines = [format!("{filled}{matched}.")].into_iter().chain(lists).collect();
        Filled { bytes: table.with_numbers(self.column, &numbers), lines }
    }

    /// What the column is out of, as the export writes it: Blackboard and D2L in the heading, Canvas in a row of its own,
    /// and Moodle in the next column.
    fn full_marks(&self) -> Option<String> {
        let (table, column) = (&self.table, self.column);
        let in_heading = pattern(r"(?:\[[^\]:]*:(?: up to)? |MaxPoints:)(\d+(?:[.,]\d+)?)");
        let in_heading = in_heading.captures(table.text(0, column)).map(|found| found[1].to_owned());
        let in_row = (1..table.rows.len().min(4))
            .find(|&row| self.is_no_student(row) && !table.text(row, 0).is_empty());
        let is_in_next = matching::is_moodles_worksheet(table);
        let in_cell =
            in_row.map(|row| table.text(row, column)).or(is_in_next.then(|| table.text(1, column + 1)));
        // Moodle writes its maximum with decimals, and the same in every row.
        let is_maximum = |cell: &&str| {
            in_row.is_some()
                || cell.contains(['.', ','])
                    && (1..table.rows.len()).all(|row| table.text(row, column + 1) == *cell)
        };
        in_heading.or(in_cell.filter(is_maximum).map(str::to_owned))
    }

    /// Canvas's rows of settings have no id.
    fn is_no_student(&self, row: usize) -> bool {
        let id = (0..self.table.rows[0].len()).find(|&column| self.table.text(0, column) == "ID");
        id.is_some_and(|column| self.table.text(row, column).is_empty())
            || self.table.rows[row].iter().all(|cell| cell.text.trim().is_empty())
    }

    /// Every site begins a row with who it is.
    fn name_of(&self, row: usize) -> String {
        let cells = (0..self.column.clamp(1, 3)).map(|column| self.table.text(row, column));
        cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(" ")
    }
}
