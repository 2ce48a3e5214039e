//! Grading one program, or one submission, on either assignment.

use std::ffi::OsString;
use std::io;

use super::dungeon::{self, Case};
use super::report::{Marks, Report, Results, Status, Weights};
use super::run::{Conditions, Confinement, Program, Sign, Signs};
use super::source::{Build, Built, Compiler, Submission, Units};
use super::{Progress, race};
use crate::text::plain;

/// What a program is graded on.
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
    conditions: Conditions,
}

impl Grader {
    /// Each of `weights` is like `maps=30`.
    pub fn new(assignment: Assignment, weights: &[String], conditions: Conditions) -> io::Result<Self> {
        let topics =
            if matches!(assignment, Assignment::Race) { &race::TOPICS[..] } else { &dungeon::TOPICS };
        Ok(Self { assignment, weights: Weights::new(topics, weights)?, conditions })
    }

    /// Tries out a compiler, with its flags as a shell would take them.
    pub fn compiler(&self, name: &str, flags: &str) -> io::Result<Compiler> {
        Compiler::new(name, flags, self.conditions)
    }

    /// Grades a program that is ready to run.
    pub fn grade_command(
        &self,
        name: &OsString,
        arguments: &[OsString],
        on_progress: Progress,
    ) -> io::Result<Report> {
        let program = Program::command(name, arguments, self.conditions);
        let mut results = self.play(&program, None, on_progress)?;
        results.flags.extend(self.refusal(&program.signs));
        let mut report = self.report(results);
        // Such a program can be refused without a word, as by an `fopen` whose result it never checks.
        if !report.is_clean() && self.conditions.confinement != Confinement::Unconfined {
            report.add_note(
                "It was confined, and could write only in $TMPDIR. If it needs more, add --unconfined.",
            );
        }
        Ok(report)
    }

    /// Compiles a submission, and grades it.
    pub fn grade_source(
        &self,
        compiler: &Compiler,
        submission: &Submission,
        on_progress: Progress,
    ) -> io::Result<Report> {
        let mut results = match (&submission.problem, Units::choose(submission, self.assignment.name())) {
            (Some(problem), _) => Results::of_no_program(Status::Unknown, problem, ""),
            (None, Some(units)) => self.build_and_play(compiler, units, on_progress)?,
            (None, None) => {
                let others: Vec<_> =
                    submission.others.iter().take(3).map(|path| plain(&path.to_string_lossy())).collect();
                let instead =
                    if others.is_empty() { String::new() } else { format!(", only {}", others.join(", ")) };
                Results::of_no_program(Status::Unknown, &format!("There is no C file{instead}."), "")
            }
        };
        results.flags.extend(submission.skipped.iter().cloned());
        Ok(self.report(results))
    }

    fn build_and_play(
        &self,
        compiler: &Compiler,
        units: Units,
        on_progress: Progress,
    ) -> io::Result<Results> {
        let signs = Signs::default();
        let (mut results, stranger) = match compiler.build(&units, &signs)? {
            Build::Failed { message, stranger } => {
                let mut results =
                    Results::of_no_program(Status::Failed, "The program does not compile.", &message);
                results.flags.push("None of it could be run, and it may still deserve marks.".to_owned());
                (results, stranger)
            }
            Build::Built(built) => {
                let mut results = self.play_as_either_system(&built, on_progress)?;
                results.notes.splice(0..0, built.note);
                (results, None)
            }
        };
        let stranger = stranger.map(|name| {
            plain(&format!("It tried to include {name}, which is not among its own files, and was refused."))
        });
        results.flags.splice(0..0, stranger.or(self.refusal(&signs)).into_iter().chain(units.flag));
        results.notes.extend(units.note);
        Ok(results)
    }

    /// `fflush(stdin)` drops pending input on Windows, and on Linux does nothing. A program may rely on either.
    fn play_as_either_system(&self, built: &Built, on_progress: Progress) -> io::Result<Results> {
        let as_windows = self.play(&built.program, built.sanitized.as_ref(), on_progress)?;
        let mark = |results: &Results| Marks::of(&results.checks, &self.weights).mark;
        if mark(&as_windows) == 100.0 || !built.program.signs.has(&Sign::FlushedInput) {
            return Ok(as_windows);
        }
        let on_linux = |program: &Program| program.clone().with_variable("GRADER_KEEPS_INPUT", "1");
        let sanitized = built.sanitized.as_ref().map(on_linux);
        let as_linux = self.play(&on_linux(&built.program), sanitized.as_ref(), on_progress)?;
        Ok(if mark(&as_linux) > mark(&as_windows) { as_linux } else { as_windows })
    }

    fn refusal(&self, signs: &Signs) -> Option<String> {
        signs.refusal().filter(|_| self.conditions.confinement != Confinement::Unconfined)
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
