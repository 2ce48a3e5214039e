//! Grading one program, or one submission, on either assignment.

use std::ffi::OsString;
use std::io;
use std::time::Duration;

use super::dungeon::{self, Case};
use super::report::{Report, Results, Status, Weights};
use super::run::Program;
use super::source::{Build, Compiler, Submission, Units};
use super::{Progress, race};
use crate::text::plain;

/// What a program is graded on.
#[non_exhaustive]
pub enum Assignment {
    /// The dungeon, with these cases.
    Dungeon(Vec<Case>),
    /// The dragon rider race.
    Race,
}

impl Assignment {
    /// What the assignment calls its program.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Dungeon(_) => "dungeon",
            Self::Race => "dragonrider",
        }
    }
}

/// An assignment, and how the teacher marks it.
pub struct Grader {
    assignment: Assignment,
    pub(super) weights: Weights,
    timeout: Duration,
}

impl Grader {
    /// Each of `weights` is like `maps=30`. `timeout` is the processor time for a game of the dungeon, or for one
    /// answer in the race.
    pub fn new(assignment: Assignment, weights: &[String], timeout: Duration) -> io::Result<Self> {
        let topics =
            if matches!(assignment, Assignment::Race) { &race::TOPICS[..] } else { &dungeon::TOPICS };
        Ok(Self { assignment, weights: Weights::new(topics, weights)?, timeout })
    }

    /// Tries out a compiler, with its flags as a shell would take them.
    pub fn compiler(&self, name: &str, flags: &str) -> io::Result<Compiler> {
        Compiler::new(name, flags, self.timeout)
    }

    /// Grades a program that is ready to run.
    pub fn grade_command(
        &self,
        name: &OsString,
        arguments: &[OsString],
        on_progress: Progress,
    ) -> io::Result<Report> {
        let results = self.play(&Program::new(name, arguments, self.timeout), None, on_progress)?;
        Ok(self.report(results))
    }

    /// Compiles a submission, and grades it.
    pub fn grade_source(
        &self,
        compiler: &Compiler,
        submission: &Submission,
        on_progress: Progress,
    ) -> io::Result<Report> {
        if let Some(problem) = &submission.problem {
            return Ok(self.ungraded(problem));
        }
        let Some(units) = Units::choose(submission, self.assignment.name()) else {
            let others: Vec<_> =
                submission.others.iter().take(3).map(|path| plain(&path.to_string_lossy())).collect();
            let instead =
                if others.is_empty() { String::new() } else { format!(", only {}", others.join(", ")) };
            return Ok(self.ungraded(&format!("There is no C file{instead}.")));
        };
        let mut results = match compiler.build(submission, &units)? {
            Build::Failed(message) => {
                Results::of_no_program(Status::Failed, "The program does not compile.", &message)
            }
            Build::Built(built) => {
                let mut results = self.play(&built.program, built.sanitized.as_ref(), on_progress)?;
                results.notes.splice(0..0, built.note);
                results
            }
        };
        results.notes.extend(units.note);
        Ok(self.report(results))
    }

    /// The report on a submission that a person must look at.
    pub(super) fn ungraded(&self, reason: &str) -> Report {
        self.report(Results::of_no_program(Status::Unknown, reason, ""))
    }

    fn play(
        &self,
        program: &Program,
        sanitized: Option<&Program>,
        on_progress: Progress,
    ) -> io::Result<Results> {
        match &self.assignment {
            Assignment::Dungeon(cases) => dungeon::grade(program, sanitized, cases, on_progress),
            Assignment::Race => race::grade(program, sanitized, on_progress),
        }
    }

    fn report(&self, results: Results) -> Report {
        let terms = if matches!(self.assignment, Assignment::Race) { &race::TERMS } else { &dungeon::TERMS };
        Report::new(terms, results, &self.weights)
    }
}
