//! The sheet of marks.

use std::io;

use super::roster::Student;
use crate::grade::report::{Report, Status, Weights};
use crate::text::plain;

fn heading(weights: &Weights) -> Vec<String> {
    let topics = weights.0.iter().map(|topic| topic.name);
    ["student", "mark"].into_iter().chain(topics).chain(["note", "id"]).map(str::to_owned).collect()
}

/// A mark that could not be told at all is left empty, so that it is not imported as a zero.
pub(super) fn row(student: &Student, report: &Report, weights: &Weights) -> Vec<String> {
    let marks = &report.marks;
    let number = |mark: f64, is_told: bool| if is_told { mark.to_string() } else { String::new() };
    let is_told = marks.mark > 0.0 || marks.unsure == 0.0;
    let topics = weights.0.iter().map(|topic| match marks.topics.iter().find(|own| own.name == topic.name) {
        Some(own) => number(own.mark, own.mark > 0.0 || own.unsure == 0.0),
        None => number(0.0, is_told && marks.topics.is_empty()),
    });
    let more = (marks.unsure > 0.0).then(|| format!("up to {} more.", marks.unsure));
    let flag = report.needs_review().then(|| "CHECK BY HAND:".to_owned());
    // What a person must judge comes before the faults.
    let mut findings = report.findings();
    findings.sort_by_key(|finding| finding.check.status == Status::Failed);
    let found = findings.iter().map(|finding| finding.evidence.found.as_str());
    let own_notes = report.notes().iter().filter_map(|note| note.lines().next());
    let first = flag.iter().chain(&more).chain(report.flags()).chain(&student.notes);
    let note: Vec<&str> = first.map(String::as_str).chain(found).chain(own_notes).collect();
    [text(&student.name), number(marks.mark, is_told)]
        .into_iter()
        .chain(topics)
        .chain([text(&note.join(" ")), text(&student.id)])
        .collect()
}

pub(super) fn to_csv<'a>(
    weights: &Weights,
    rows: impl Iterator<Item = &'a Vec<String>>,
) -> io::Result<Vec<u8>> {
    // Without a byte order mark, Excel does not read it as UTF-8.
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    writer.write_record(heading(weights))?;
    for row in rows {
        writer.write_record(row)?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// Text that no spreadsheet takes for a formula, even one that splits its cells at semicolons.
fn text(text: &str) -> String {
    let cell = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    plain(text).replace('\t', " ").split(';').map(cell).collect::<Vec<_>>().join(";")
}
