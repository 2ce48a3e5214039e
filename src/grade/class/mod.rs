//! Grading a whole class: from a course site's download to a sheet of marks, and a report for each student.

mod download;
mod names;
mod roster;
mod sheet;

use std::collections::HashSet;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::Progress;
use super::grader::Grader;
use super::run::check_for_interrupt;
use super::source::{Compiler, Submission};
use crate::text::plain;
use download::Download;
use roster::Student;

/// A download, and the students in it.
pub struct Class {
    download: Download,
    students: Vec<Student>,
}

/// A class that has been graded.
#[non_exhaustive]
pub struct Marked {
    /// The name and content of each student's report, and last of `marks.csv`.
    pub files: Vec<(String, Vec<u8>)>,
    /// How many students there are.
    pub students: usize,
    /// How many of them a person should look at.
    pub flagged: usize,
}

impl Class {
    /// Finds the students in a folder or a zip. `out` is where the reports go, and so holds no student.
    pub fn open(path: &Path, out: &Path) -> io::Result<Self> {
        let cannot_read = |reason: &dyn std::fmt::Display| {
            io::Error::other(plain(&format!("cannot read the class in {}: {reason}", path.display())))
        };
        let out = out.canonicalize().unwrap_or_else(|_| out.to_owned());
        if path.canonicalize().is_ok_and(|path| path == out) {
            return Err(cannot_read(&"--out must be another folder"));
        }
        let download = Download::open(path, &out).map_err(|error| cannot_read(&error))?;
        let students = roster::students(&download.paths);
        if students.is_empty() { Err(cannot_read(&"it is empty")) } else { Ok(Self { download, students }) }
    }

    /// Grades every student, several at once.
    pub fn grade(
        &self,
        grader: &Grader,
        compiler: &Compiler,
        is_verbose: bool,
        on_progress: Progress,
    ) -> io::Result<Marked> {
        let done = AtomicUsize::new(0);
        on_progress(0, self.students.len());
        let grade = |student: &Student| {
            let mut submission = Submission::default();
            student.files.iter().for_each(|(nth, name)| self.download.add_to(&mut submission, *nth, name));
            // One student's trouble must not lose the others' marks.
            let report = grader.grade_source(compiler, &submission, &|_, _| ());
            let report = report.unwrap_or_else(|error| {
                grader.ungraded(&plain(&format!("It could not be graded: {error}.")))
            });
            check_for_interrupt()?;
            on_progress(done.fetch_add(1, Ordering::Relaxed) + 1, self.students.len());
            let row = sheet::row(&student.name, &student.notes, &report, &grader.weights);
            Ok((row, report.to_text(is_verbose), report.marks.unsure > 0.0))
        };
        let graded = self.students.par_iter().with_max_len(1).map(grade).collect::<io::Result<Vec<_>>>()?;

        let heading = sheet::heading(&grader.weights);
        let csv = sheet::to_csv([&heading].into_iter().chain(graded.iter().map(|(row, ..)| row)))?;
        let flagged = graded.iter().filter(|&&(.., is_flagged)| is_flagged).count();
        let mut taken = HashSet::new();
        let reports = self.students.iter().zip(graded);
        let reports =
            reports.map(|(student, (_, text, _))| (file_name(&student.name, &mut taken), text.into_bytes()));
        Ok(Marked {
            files: reports.chain([("marks.csv".to_owned(), csv)]).collect(),
            students: self.students.len(),
            flagged,
        })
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
