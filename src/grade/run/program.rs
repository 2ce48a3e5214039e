//! A program that can be run any number of times.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::child::{Child, Stop, text_of};
use super::limits::Limits;
use super::mishap::Mishap;
use super::streams::Input;
use crate::text::plain;

#[derive(Clone)]
pub(in crate::grade) struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    /// Where it runs, if not in the grader's own folder.
    folder: Option<PathBuf>,
    /// If the grader compiled it, each run has a new folder, and none of the teacher's environment but `PATH`.
    pub is_compiled: bool,
    /// The processor time for a whole game of the dungeon, or for one answer in the race.
    pub timeout: Duration,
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
    pub fn new(name: impl Into<OsString>, arguments: &[OsString], timeout: Duration) -> Self {
        let (name, arguments) = (name.into(), arguments.to_vec());
        Self { name, arguments, variables: Vec::new(), folder: None, is_compiled: false, timeout }
    }

    pub fn compiled(path: &Path, timeout: Duration) -> Self {
        Self { is_compiled: true, ..Self::new(path, &[], timeout) }
    }

    pub fn in_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()), ..self }
    }

    pub fn with_variable(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    /// If the grader compiled it, each `seed` gives it another time of day. See `clock.c`.
    pub fn with_clock(&self, seed: u64) -> Self {
        self.clone().with_variable("GRADER_CLOCK", seed.to_string())
    }

    /// Runs it to its end, with `input` on a pipe.
    pub fn run(&self, input: &str, limits: Limits) -> io::Result<Run> {
        /// A flood has shown all that it will by this many bytes, and the rest would be dear to read.
        const FLOOD_KEPT: usize = 256 << 10;
        let mut child = self.start(Input::Pipe, limits)?;
        child.streams.send(input);
        // The input is ended only when it is waited for. That tells a fault at its end from one before.
        let mut stop = child.wait(&|_| true)?;
        let printed_before_input_ended = (stop == Stop::WantsInput).then(|| text_of(child.output()).len());
        if stop == Stop::WantsInput {
            child.streams.end_input();
            stop = child.wait(&|_| false)?;
        }
        let has_succeeded = child.end()?.success();
        let kept = if stop == Stop::Mishap(Mishap::Flood) { FLOOD_KEPT } else { usize::MAX };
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
        let mut command = Command::new(&self.name);
        let own_folder = self.is_compiled.then(tempfile::tempdir).transpose()?;
        if let Some(folder) = &own_folder {
            command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path))).current_dir(folder);
        } else if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command.args(&self.arguments).envs(self.variables.iter().cloned());
        Child::start(command, input, limits, own_folder).map_err(|error| self.cannot_start(&error))
    }

    fn cannot_start(&self, error: &io::Error) -> io::Error {
        let shown = plain(&self.name.to_string_lossy());
        let advice = if shown.ends_with(".c") {
            ". Compile it first, or leave out the `--` to have it compiled".to_owned()
        } else if !shown.contains('/') && Path::new(&self.name).is_file() {
            format!(". For the one in this folder, write ./{shown}")
        } else {
            String::new()
        };
        io::Error::other(format!("cannot start {shown}: {error}{advice}"))
    }
}
