//! A program that can be run any number of times.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::child::{Child, Halt, text_of};
use super::folder::Folder;
use super::launcher;
use super::limits::Limits;
use super::mishap::Mishap;
use super::signs::Signs;
use super::streams::Input;
use super::walls::{Confinement, Reading};
use crate::text::plain;

/// How every program of one grading is run.
#[derive(Clone, Copy)]
pub struct Conditions {
    /// The processor time for a whole game of the dungeon, or for one answer in the race.
    pub timeout: Duration,
    /// How far it is confined.
    pub confinement: Confinement,
}

/// Whose a program is, which decides where it runs and what it can see.
#[derive(Clone)]
enum Kind {
    /// The teacher named it. It runs in the teacher's folder, with their environment.
    Command,
    /// The grader compiled it. Each run has a new folder, and none of the teacher's environment but `PATH`.
    Compiled,
    /// It is the compiler, at work in this folder.
    Compiler(PathBuf),
}

#[derive(Clone)]
pub(in crate::grade) struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    kind: Kind,
    reading: Reading,
    confinement: Confinement,
    pub timeout: Duration,
    /// What its runs have shown.
    pub signs: Signs,
}

/// What a program did with one input.
pub(in crate::grade) struct Run {
    pub output: String,
    pub errors: String,
    pub mishap: Option<Mishap>,
    pub has_succeeded: bool,
    pub has_read_input: bool,
    /// If it took all of its input and waited for more, how many bytes of `output` it had printed by then.
    pub printed_before_input_ended: Option<usize>,
}

impl Program {
    pub fn command(name: impl Into<OsString>, arguments: &[OsString], conditions: Conditions) -> Self {
        Self {
            name: name.into(),
            arguments: arguments.to_vec(),
            variables: Vec::new(),
            kind: Kind::Command,
            reading: Reading::Anything,
            confinement: conditions.confinement,
            timeout: conditions.timeout,
            signs: Signs::default(),
        }
    }

    /// It may read `readable` besides the system's folders, and the sanitizers may read about their own process.
    pub fn compiled(path: &Path, readable: &[PathBuf], conditions: Conditions) -> Self {
        let reading = Reading::SystemAnd([readable, &[path.to_owned(), "/proc/self".into()]].concat());
        Self { kind: Kind::Compiled, reading, ..Self::command(path, &[], conditions) }
    }

    /// Makes it a compiler, which writes in `folder` and may read `readable` besides the system's folders.
    pub fn compiling_in(self, folder: &Path, readable: &[PathBuf]) -> Self {
        Self {
            kind: Kind::Compiler(folder.to_owned()),
            reading: Reading::SystemAnd(readable.to_vec()),
            ..self
        }
    }

    pub fn is_compiled(&self) -> bool {
        matches!(self.kind, Kind::Compiled)
    }

    pub fn with_signs(self, signs: &Signs) -> Self {
        Self { signs: signs.clone(), ..self }
    }

    pub fn with_variable(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    /// If the grader compiled it, each `seed` gives it other dice. See `runtime.c`.
    pub fn with_dice(&self, seed: u64) -> Self {
        self.clone().with_variable("GRADER_DICE", seed.to_string())
    }

    /// Runs it to its end, with `input` on a pipe.
    pub fn run(&self, input: &str, limits: Limits) -> io::Result<Run> {
        /// A flood has shown all that it will by this many bytes, and the rest would be dear to read.
        const FLOOD_KEPT: usize = 256 << 10;
        let mut child = self.start(Input::Pipe, limits)?;
        child.streams.send(input);
        // The input is ended only when it is waited for. That tells a fault at its end from one before.
        let mut stop = child.wait(&|_| true)?;
        let printed_before_input_ended = (stop == Halt::WantsInput).then(|| text_of(child.output()).len());
        if stop == Halt::WantsInput {
            child.streams.end_input();
            stop = child.wait(&|_| false)?;
        }
        let has_succeeded = child.end()?.success();
        let kept = if stop == Halt::Mishap(Mishap::Flood) { FLOOD_KEPT } else { usize::MAX };
        let [output, errors] =
            child.streams.printed.each_ref().map(|all| text_of(&all[..all.len().min(kept)]));
        let has_read_input = child.streams.has_read_input()?;
        Ok(Run {
            output,
            errors,
            mishap: stop.mishap(),
            has_succeeded,
            has_read_input,
            printed_before_input_ended,
        })
    }

    /// Starts it on a terminal, to be typed to.
    pub fn start_on_terminal(&self, limits: Limits) -> io::Result<Child> {
        self.start(Input::Terminal, limits)
    }

    fn start(&self, input: Input, limits: Limits) -> io::Result<Child> {
        let folder = match &self.kind {
            Kind::Compiler(path) => Folder::Lent(path.clone()),
            Kind::Command | Kind::Compiled => Folder::Own(tempfile::tempdir()?),
        };
        let mut command = launcher::command(&self.name, self.confinement, &self.reading, folder.path())?;
        if self.is_compiled() {
            command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        }
        if !matches!(self.kind, Kind::Command) {
            command.current_dir(folder.path());
        }
        command.args(&self.arguments).env("TMPDIR", folder.path()).envs(self.variables.iter().cloned());
        Child::start(plain(&self.name.to_string_lossy()), command, input, limits, folder, self.signs.clone())
    }
}
