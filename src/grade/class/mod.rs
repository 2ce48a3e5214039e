//! Grading a whole class: from a course site's download to a sheet of marks, and a report for each student.

mod download;
mod earlier;
mod gradebook;
mod levels;
mod roster;
mod sheet;
mod sites;

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::Progress;
use super::grader::Grader;
use super::report::Weights;
use super::run::check_for_interrupt;
use super::source::file_names::{is_archive, is_source};
use super::source::{Compiler, Submission};
use crate::text::plain;
use download::Download;
pub use gradebook::Gradebook;
use levels::Level;
use roster::Student;

/// A download that has students in it, and the folder for their marks.
pub struct Class {
    download: Download,
    students: Vec<Student>,
    out: PathBuf,
}

/// A class that has been graded.
pub struct Marked<'a> {
    out: &'a Path,
    weights: &'a Weights,
    students: &'a [Student],
    outcomes: Vec<Outcome>,
}

/// All that is kept of one student's grading.
struct Outcome {
    report: String,
    row: Vec<String>,
    /// `None` if a person should look.
    mark: Option<f64>,
}

impl Class {
    /// Finds the students in a folder or a zip. `out` is where the reports go, and so holds no student.
    pub fn open(path: &Path, out: &Path) -> io::Result<Self> {
        /// How many zips may be around the class.
        const MOST_WRAPPINGS: usize = 3;
        let cannot_read = |reason: &dyn std::fmt::Display| {
            io::Error::other(plain(&format!("cannot read the class in {}: {reason}", path.display())))
        };
        let whole_out = out.canonicalize().unwrap_or_else(|_| out.to_owned());
        if path.canonicalize().is_ok_and(|path| path == whole_out) {
            return Err(cannot_read(&"--out must be another folder"));
        }
        let download = Download::open(path, &whole_out).map_err(|error| cannot_read(&error))?;
        let students = roster::students(&Level::top(&download));
        let (download, students) =
            class_inside(&download, &students, MOST_WRAPPINGS).unwrap_or((download, students));
        if students.is_empty() {
            return Err(cannot_read(&"it is empty"));
        }
        Ok(Self { download, students, out: out.to_owned() })
    }

    /// Grades every student, several at once.
    pub fn grade<'a>(
        &'a self,
        grader: &'a Grader,
        compiler: &Compiler,
        is_verbose: bool,
        on_progress: Progress,
    ) -> io::Result<Marked<'a>> {
        let (students, done) = (&self.students, AtomicUsize::new(0));
        on_progress(0, students.len());
        let grade = |student: &Student| {
            let mut submission = Submission::default();
            student
                .files
                .iter()
                .for_each(|(place, name)| self.download.add_to(&mut submission, *place, name));
            submission.skipped.extend(student.flags.iter().map(|flag| plain(flag)));
            // One student's trouble must not lose the others' marks.
            let report = grader.grade_source(compiler, &submission, &|_, _| ());
            let report = report.unwrap_or_else(|error| {
                grader.ungraded(&plain(&format!("It could not be graded: {error}.")))
            });
            check_for_interrupt()?;
            on_progress(done.fetch_add(1, Ordering::Relaxed) + 1, students.len());
            Ok(Outcome {
                report: report.to_text(&heading_for(student), is_verbose),
                row: sheet::row(student, &report, &grader.weights),
                mark: (!report.needs_review()).then_some(report.marks.mark),
            })
        };
        let outcomes = students.par_iter().with_max_len(1).map(grade).collect::<io::Result<_>>()?;
        Ok(Marked { out: &self.out, weights: &grader.weights, students, outcomes })
    }
}

/// The class in a download whose only work is one zip, unless that zip is one student's.
fn class_inside(
    download: &Download,
    students: &[Student],
    wrappings_left: usize,
) -> Option<(Download, Vec<Student>)> {
    let files = students.iter().flat_map(|student| student.files.iter().map(move |file| (student, file)));
    let mut work = files.filter(|(_, (_, name))| is_archive(name) || is_source(name));
    let (Some((student, (zip, _))), None) = (work.next(), work.next()) else { return None };
    if student.site.is_some() || wrappings_left == 0 {
        return None;
    }
    let inner = download.within(*zip).ok()?;
    let top = Level::top(&inner);
    let (is_class, students) = (top.holds_a_class(), roster::students(&top));
    class_inside(&inner, &students, wrappings_left - 1).or(is_class.then_some((inner, students)))
}

fn heading_for(student: &Student) -> String {
    let Student { name, id, notes, .. } = student;
    let id = if id.is_empty() || name.ends_with(id) { String::new() } else { format!(" ({id})") };
    [format!("Student: {name}{id}.")].iter().chain(notes).map(String::as_str).collect::<Vec<_>>().join(" ")
}

impl Marked<'_> {
    /// Writes the reports, `marks.csv`, and a filled copy of the gradebook. Gives what to tell the teacher.
    pub fn write(&self, gradebook: Option<&Gradebook>) -> io::Result<String> {
        const SHEET: &str = "marks.csv";
        let marks: Vec<Option<f64>> = self.outcomes.iter().map(|outcome| outcome.mark).collect();
        let filled = gradebook.map(|gradebook| (&gradebook.copy_name, gradebook.fill(self.students, &marks)));
        let mut taken = filled.iter().map(|(name, _)| name.to_lowercase()).collect();
        let reports = self.students.iter().zip(&self.outcomes);
        let mut files: Vec<(String, &[u8])> = reports
            .map(|(student, it)| (file_name(&student.name, &mut taken), it.report.as_bytes()))
            .collect();
        let sheet = sheet::to_csv(self.weights, self.outcomes.iter().map(|outcome| &outcome.row))?;
        files.push((SHEET.to_owned(), &sheet));
        files.extend(filled.iter().map(|(name, filled)| ((*name).clone(), &filled.bytes[..])));

        let cannot_write =
            |error| io::Error::other(plain(&format!("cannot write in {}: {error}", self.out.display())));
        let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
        let aside = earlier::keep_aside(self.out, &names).map_err(cannot_write)?;
        files
            .iter()
            .try_for_each(|(name, bytes)| std::fs::write(self.out.join(name), bytes))
            .map_err(cannot_write)?;

        let mut lines = Vec::from_iter(
            aside.map(|aside| format!("The earlier sheet and reports were moved to {}", aside.display())),
        );
        if let Some((name, filled)) = &filled {
            lines.push(format!("The gradebook to upload is {}", self.out.join(name).display()));
            lines.extend(filled.lines.iter().cloned());
        }
        lines.extend(self.roll_call());
        lines.push(format!(
            "Students: {}. To check by hand: {}. The marks are in {}",
            self.students.len(),
            marks.iter().filter(|mark| mark.is_none()).count(),
            self.out.join(SHEET).display()
        ));
        Ok(lines.iter().map(|line| plain(line) + "\n").collect())
    }

    /// Who was found, and how, so that a teacher sees at once if it is not their class.
    fn roll_call(&self) -> impl Iterator<Item = String> {
        let mut by_method: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        self.students.iter().for_each(|it| by_method.entry(&it.told_by).or_default().push(&it.name));
        by_method.into_iter().map(|(method, names)| format!("Told apart by {method}: {}.", names.join("; ")))
    }
}

/// A name for a student's report that is safe in any shell, and unlike those `taken` even where case is ignored.
fn file_name(student: &str, taken: &mut HashSet<String>) -> String {
    const MOST_CHARACTERS: usize = 60;
    let safe = |c: char| if c.is_alphanumeric() || " .-".contains(c) { c } else { '_' };
    let stem: String = student.chars().map(safe).take(MOST_CHARACTERS).collect();
    let stem = if stem.starts_with(char::is_alphanumeric) { stem } else { format!("_{stem}") };
    let mut names =
        (1..).map(|nth| if nth == 1 { format!("{stem}.txt") } else { format!("{stem}-{nth}.txt") });
    names.find(|name| taken.insert(name.to_lowercase())).expect("there is no end of names")
}
