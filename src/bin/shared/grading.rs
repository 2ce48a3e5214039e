//! What the two `grade` commands share: their options, their progress bar, and writing what they find.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use dragon_island::grade::{
    Assignment, Class, Conditions, Confinement, Gradebook, Grader, Progress, Report, Submission,
    autograder_zip, become_unprivileged, supervise, ungraded_for_gradescope,
};
use dragon_island::plain;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub const AFTER_HELP: &str =
    "The compiler and the program are confined. They read only the system's folders and their own submission, write \
only in a folder of their own, and have no network. After `--`, a program can read all that you can.

Exit status: 0 when all pass or a class's sheet is written, 1 when any does not pass, 2 when nothing could be graded.";

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("graded").args(["sources", "class", "autograder", "command"]))]
pub struct Options {
    /// C files to compile and grade, or a folder or an archive of them
    #[arg(value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// Grade each student in this folder or zip, as Canvas, Blackboard, Moodle or D2L gives it
    #[arg(long, value_name = "DOWNLOAD", requires = "out", conflicts_with_all = ["json", "gradescope"])]
    class: Option<PathBuf>,
    /// Where --class writes marks.csv, and a report for each student
    #[arg(long, value_name = "DIR", requires = "class")]
    out: Option<PathBuf>,
    /// Also fill a column in a copy of this export from your site's gradebook
    #[arg(long, value_name = "FILE", requires_all = ["class", "column"])]
    gradebook: Option<PathBuf>,
    /// The heading of that column
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// List every check and topic too, and cut less short
    #[arg(long, short)]
    verbose: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Also write Gradescope's results.json to this file
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,
    /// Change the weights of some topics. All are then scaled to make 100
    #[arg(long, value_name = "TOPIC=N", value_delimiter = ',')]
    weights: Vec<String>,
    /// The processor time for one game, or one answer in the race. Every other time limit grows with it
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    timeout: Duration,
    /// The C compiler
    #[arg(long, value_name = "COMPILER", default_value = "gcc")]
    cc: String,
    /// The compiler's flags
    #[arg(
        long,
        value_name = "FLAGS",
        default_value = "-Wall -pedantic-errors -Werror",
        allow_hyphen_values = true
    )]
    cflags: String,
    /// Run the compiler and the program as you, with your files and your network
    #[arg(long)]
    unconfined: bool,
    /// Pack this very program as a Gradescope autograder. It is for scripts/autograder, which builds a static one
    #[arg(long, value_name = "ZIP", hide = true, conflicts_with = "gradescope")]
    autograder: Option<PathBuf>,
    /// Be that autograder: give up root, use what confinement there is, and print only Gradescope's results
    #[arg(long, hide = true, conflicts_with_all = ["class", "autograder", "command"])]
    as_autograder: bool,
    /// A program that is ready to run, and its arguments
    #[arg(value_name = "PROGRAM", last = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds, from 0.01 to 3600")
}

impl Options {
    /// Whether the grader will compile what it grades.
    pub fn has_source(&self) -> bool {
        !self.sources.is_empty() || self.class.is_some() || self.autograder.is_some()
    }

    pub fn has_program(&self) -> bool {
        self.has_source() || !self.command.is_empty()
    }

    /// Does what was asked. Gives the report, if that was to grade one program.
    pub fn run(&self, assignment: Assignment) -> io::Result<Option<Report>> {
        if !self.has_program() {
            let name = assignment.name();
            return Err(io::Error::other(format!(
                "name the program to grade, as in `grade {name}.c` or `grade -- ./a.out`"
            )));
        }
        let confinement = match (self.unconfined, self.as_autograder) {
            (true, _) => Confinement::Unconfined,
            (false, true) => Confinement::WhatThereIs,
            (false, false) => Confinement::Full,
        };
        let grader =
            Grader::new(assignment, &self.weights, Conditions { timeout: self.timeout, confinement })?;
        if let Some(zip) = &self.autograder {
            write_autograder(zip).map(|()| None)
        } else if let Some((download, out)) = self.class.as_ref().zip(self.out.as_ref()) {
            self.grade_class(&grader, download, out).map(|()| None)
        } else {
            self.grade_one(&grader).map(Some)
        }
    }

    fn grade_one(&self, grader: &Grader) -> io::Result<Report> {
        let named = self
            .sources
            .iter()
            .map(|path| path.as_os_str())
            .chain(self.command.iter().map(OsString::as_os_str));
        let heading = format!("Graded: {}", named.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" "));
        let report = self.report_on_one(grader);
        let results = match &report {
            Ok(report) => report.to_gradescope(&heading),
            Err(error) => ungraded_for_gradescope(&error.to_string()),
        };
        if let Some(path) = &self.gradescope {
            write_file(path, format!("{results:#}\n"))?;
        }
        if self.as_autograder {
            print(&format!("{results:#}\n"))?;
        } else if let Ok(report) = &report {
            print(&if self.json {
                format!("{:#}\n", report.to_json())
            } else {
                report.to_text(&heading, self.verbose)
            })?;
        }
        report
    }

    fn report_on_one(&self, grader: &Grader) -> io::Result<Report> {
        if let Some((name, arguments)) = self.command.split_first() {
            return with_progress("checks", |on_progress| grader.grade_command(name, arguments, on_progress));
        }
        let submission = Submission::read(&self.sources)?;
        if self.as_autograder {
            become_unprivileged()?;
        }
        with_progress("checks", |on_progress| {
            grader.grade_source(&grader.compiler(&self.cc, &self.cflags)?, &submission, on_progress)
        })
    }

    fn grade_class(&self, grader: &Grader, download: &Path, out: &Path) -> io::Result<()> {
        let gradebook = self.gradebook.as_ref().zip(self.column.as_ref());
        let gradebook = gradebook.map(|(export, column)| Gradebook::open(export, column)).transpose()?;
        let class = Class::open(download, out)?;
        std::fs::create_dir_all(out).map_err(|error| cannot_write(out, &error))?;
        let marked = with_progress("students", |on_progress| {
            class.grade(grader, &grader.compiler(&self.cc, &self.cflags)?, self.verbose, on_progress)
        })?;
        print(&marked.write(gradebook.as_ref())?)
    }
}

/// Grades under supervision, with a bar on standard error if that is a terminal.
fn with_progress<T>(things: &str, grade: impl FnOnce(Progress) -> io::Result<T>) -> io::Result<T> {
    let template = format!("{{bar:30}} {{pos}} of {{len}} {things}, {{elapsed}}");
    let style = ProgressStyle::with_template(&template).map_err(io::Error::other)?;
    supervise(|| {
        let bar = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
        grade(&|done, all| {
            bar.set_length(all as u64);
            bar.set_position(done as u64);
        })
    })
}

/// The autograder is given the options that follow `grade --autograder ZIP`.
fn write_autograder(zip: &Path) -> io::Result<()> {
    let arguments = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    let options: Vec<String> = arguments.skip_while(|argument| argument != "--autograder").skip(2).collect();
    write_file(zip, autograder_zip(&std::fs::read(std::env::current_exe()?)?, &options)?)
}

fn print(text: &str) -> io::Result<()> {
    // A reader that has stopped reading must not turn a failure into a pass.
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(()),
    }
}

pub fn exit_status(report: Option<&Report>) -> u8 {
    report.is_some_and(|report| !report.is_clean()).into()
}

pub fn write_file(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    std::fs::write(path, content).map_err(|error| cannot_write(path, &error))
}

fn cannot_write(path: &Path, error: &io::Error) -> io::Error {
    io::Error::other(format!("cannot write {}: {error}", plain(&path.to_string_lossy())))
}
