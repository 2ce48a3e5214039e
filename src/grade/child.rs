//! Running a program under limits, and leaving nothing of it behind.
//!
//! It prints to a pseudo-terminal, where C sends each line as it is written. To a pipe, a crash would lose them all.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use rustix::termios::{self, LocalModes, OptionalActions, OutputModes};
use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGHUP, SIGILL, SIGINT, SIGSEGV, SIGTERM};

use crate::text::plain;

const MOST_OUTPUT: usize = 2 << 20;
const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 2_000_000 };
/// How other languages, and C's sanitisers, report a crash.
const CRASH_REPORTS: [&str; 4] =
    ["Traceback (most recent call", "Exception in thread", "thread 'main'", "ERROR: AddressSanitizer"];

/// A command to grade. It takes over this process: Ctrl+C ends the grading, and dropping it ends every child.
pub struct Program {
    command: Vec<OsString>,
    pub(super) timeout: Duration,
    is_interrupted: Arc<AtomicBool>,
}

/// Why a run did not end as it should.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Mishap {
    Crash(String),
    Hang(Duration),
    Flood,
}

impl Mishap {
    pub fn describe(&self) -> String {
        match self {
            Self::Crash(how) => format!("The program crashed: {how}."),
            Self::Hang(limit) => {
                format!("The program was stopped after {} s without finishing.", limit.as_secs_f64())
            }
            Self::Flood => {
                format!("The program printed without end, and was stopped at {} MiB.", MOST_OUTPUT >> 20)
            }
        }
    }
}

pub(super) struct Run {
    pub output: String,
    pub errors: String,
    pub mishap: Option<Mishap>,
}

impl Program {
    /// `timeout` is for a whole game of the dungeon, and for one answer in the race.
    pub fn new(command: Vec<OsString>, timeout: Duration) -> io::Result<Self> {
        // A child has a process group of its own, which Ctrl+C does not reach.
        let is_interrupted = Arc::default();
        // Under nohup there is no terminal, and a hang-up is to be ignored.
        for signal in [SIGINT, SIGTERM].into_iter().chain(io::stderr().is_terminal().then_some(SIGHUP)) {
            signal_hook::flag::register(signal, Arc::clone(&is_interrupted))?;
        }
        process::setrlimit(
            Resource::Core,
            Rlimit { current: Some(0), ..process::getrlimit(Resource::Core) },
        )?;
        #[cfg(target_os = "linux")]
        process::set_child_subreaper(Some(process::getpid()))?;
        Ok(Self { command, timeout, is_interrupted })
    }

    /// Gives it all of `input` through a pipe, and waits for its end.
    pub(super) fn run(&self, input: String) -> io::Result<Run> {
        let mut child = self.start(false)?;
        if let Some(mut pipe) = child.process.stdin.take() {
            // A program may rightly end without reading it all.
            std::thread::spawn(move || pipe.write_all(input.as_bytes()));
        }
        let deadline = Instant::now() + self.timeout;
        while child.listen(deadline)? {}
        let mishap = child.stop()?;
        Ok(Run { output: text_of(&child.output), errors: text_of(&child.errors), mishap })
    }

    pub(super) fn start(&self, is_typed_to: bool) -> io::Result<Child<'_>> {
        let pty = rustix_openpty::openpty(None, None)?;
        let mut modes = termios::tcgetattr(&pty.user)?;
        modes.local_modes.remove(LocalModes::ECHO);
        modes.output_modes.remove(OutputModes::OPOST);
        termios::tcsetattr(&pty.user, OptionalActions::Now, &modes)?;
        let (name, arguments) =
            self.command.split_first().ok_or_else(|| io::Error::other("no program was named"))?;
        // On a terminal, Python writes its prompts to standard error.
        let stream =
            || io::Result::Ok(if is_typed_to { pty.user.try_clone()?.into() } else { Stdio::piped() });
        let (stdin, stderr): (Stdio, Stdio) = (stream()?, stream()?);
        let mut command = Command::new(name);
        command.args(arguments).stdin(stdin).stdout(pty.user).stderr(stderr).process_group(0);
        let mut process = command.spawn().map_err(|error| cannot_start(name, &error))?;
        let errors = process.stderr.take().map(|pipe| File::from(std::os::fd::OwnedFd::from(pipe)));
        let streams = [Some(File::from(pty.controller)), errors];
        Ok(Child {
            program: self,
            process,
            streams,
            output: Vec::new(),
            errors: Vec::new(),
            has_exited: false,
            is_reaped: false,
        })
    }
}

fn cannot_start(name: &OsString, error: &io::Error) -> io::Error {
    let shown = plain(&name.to_string_lossy());
    let advice = if shown.ends_with(".c") {
        format!(". Compile it first: gcc {shown} -o program")
    } else if !shown.contains('/') && std::path::Path::new(name).is_file() {
        format!(". For the one in this folder, write ./{shown}")
    } else {
        String::new()
    };
    io::Error::other(format!("cannot start {shown}: {error}{advice}"))
}

/// On Linux, what has left its process group has come to this process as an orphan.
impl Drop for Program {
    fn drop(&mut self) {
        const MOST_GENERATIONS: usize = 100;
        for _ in 0..MOST_GENERATIONS {
            let tasks = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
            let lists: String =
                tasks.filter_map(|task| std::fs::read_to_string(task.path().join("children")).ok()).collect();
            if lists.is_empty() {
                return;
            }
            for orphan in lists.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)) {
                let _ = process::kill_process(orphan, Signal::KILL);
                let _ = process::waitpid(Some(orphan), process::WaitOptions::empty());
            }
        }
    }
}

pub(super) struct Child<'a> {
    program: &'a Program,
    process: std::process::Child,
    /// The terminal and standard error, until each is closed.
    streams: [Option<File>; 2],
    pub output: Vec<u8>,
    errors: Vec<u8>,
    pub has_exited: bool,
    is_reaped: bool,
}

impl Child<'_> {
    pub fn type_line(&mut self, line: &str) {
        // If it has gone, listening says how.
        let _ = self.streams[0].as_mut().map(|terminal| terminal.write_all(format!("{line}\n").as_bytes()));
    }

    pub fn has_flooded(&self) -> bool {
        self.output.len() + self.errors.len() > MOST_OUTPUT
    }

    /// Waits for more output. Returns false if there is none by `deadline`, none can come, or there is too much.
    pub fn listen(&mut self, deadline: Instant) -> io::Result<bool> {
        while !self.is_reaped && !self.has_flooded() && Instant::now() < deadline {
            if self.program.is_interrupted.load(Ordering::Relaxed) {
                return Err(io::Error::other("interrupted"));
            }
            // It is not reaped yet, so that its group's id cannot pass to another.
            let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            let had_exited = process::waitid(WaitId::Pid(Pid::from_child(&self.process)), options)?.is_some();
            if self.read_some()? {
                return Ok(true);
            }
            if had_exited {
                self.has_exited = true;
                break;
            }
        }
        Ok(false)
    }

    fn read_some(&mut self) -> io::Result<bool> {
        let mut watched: Vec<_> =
            self.streams.iter().flatten().map(|stream| PollFd::new(stream, PollFlags::IN)).collect();
        rustix::io::retry_on_intr(|| poll(&mut watched, Some(&TICK)))?;
        let are_ready: Vec<bool> = watched.iter().map(|stream| !stream.revents().is_empty()).collect();
        let open = self
            .streams
            .iter_mut()
            .zip([&mut self.output, &mut self.errors])
            .filter(|(stream, _)| stream.is_some());
        let mut has_read = false;
        for ((stream, text), _) in open.zip(are_ready).filter(|&(_, is_ready)| is_ready) {
            let mut chunk = [0; 1 << 14];
            match stream.as_mut().map(|stream| stream.read(&mut chunk)) {
                Some(Ok(length @ 1..)) => text.extend_from_slice(&chunk[..length]),
                // A terminal that nothing has open gives an error, where a pipe gives an end.
                _ => *stream = None,
            }
            has_read = true;
        }
        Ok(has_read)
    }

    /// Ends it and all that it has started. One that was still running counts as hung.
    pub fn stop(&mut self) -> io::Result<Option<Mishap>> {
        if !std::mem::replace(&mut self.is_reaped, true) {
            let _ = process::kill_process_group(Pid::from_child(&self.process), Signal::KILL);
        }
        // It may have left its group.
        let _ = self.process.kill();
        let status = self.process.wait()?;
        if self.has_flooded() {
            return Ok(Some(Mishap::Flood));
        }
        if !self.has_exited {
            return Ok(Some(Mishap::Hang(self.program.timeout)));
        }
        // A shell in between reports a signal as 128 more than its number.
        let passed_on = status
            .code()
            .map(|code| code - 128)
            .filter(|signal| [SIGILL, SIGABRT, SIGBUS, SIGFPE, SIGSEGV].contains(signal));
        let printed = [&self.output, &self.errors].map(|bytes| String::from_utf8_lossy(bytes));
        let reported = CRASH_REPORTS
            .iter()
            .any(|report| printed.iter().any(|text| text.contains(report)))
            .then(|| "it reported an error".to_owned());
        Ok(status.signal().or(passed_on).map(signal_in_words).or(reported).map(Mishap::Crash))
    }
}

impl Drop for Child<'_> {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}

fn signal_in_words(signal: i32) -> String {
    match signal {
        SIGSEGV | SIGBUS => "it used memory that is not its own (a segmentation fault)".to_owned(),
        SIGABRT => "it was aborted, as after a bad free() or an overrun array".to_owned(),
        SIGFPE => "it divided by zero".to_owned(),
        _ => format!("it was ended by signal {signal}"),
    }
}

/// Without colours and the like.
pub(super) fn text_of(bytes: &[u8]) -> String {
    // Stripping takes tabs too, and they part words.
    strip_ansi_escapes::strip_str(String::from_utf8_lossy(bytes).replace('\t', " "))
}
