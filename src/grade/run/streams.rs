//! The grader's ends of a program's input, output and errors.
//!
//! The program prints to a pseudo-terminal, because C then sends each line as soon as it is written. C holds back
//! output to a pipe, and a crash would lose it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::termios::{self, LocalModes, OptionalActions, OutputModes, Winsize};

/// Variables by which the grader's own terminal could change what a program prints.
const TERMINAL_VARIABLES: [&str; 8] = [
    "COLUMNS",
    "LINES",
    "COLORTERM",
    "NO_COLOR",
    "FORCE_COLOR",
    "CLICOLOR",
    "CLICOLOR_FORCE",
    "TERM_PROGRAM",
];

/// Where a program's input comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Input {
    Pipe,
    /// Its errors then go to the terminal too, as that is where Python writes its prompts.
    Terminal,
}

pub(super) struct Streams {
    /// `None` once the input has been ended.
    writer: Option<File>,
    /// A copy of the program's end of its input, which shows what it has yet to read.
    reader: OwnedFd,
    /// That end's name in `/proc`.
    pub input_name: PathBuf,
    unsent: Vec<u8>,
    bytes_sent: u64,
    /// The terminal and standard error, until each is closed.
    sources: [Option<File>; 2],
    /// What has come from each of those.
    pub printed: [Vec<u8>; 2],
    pub lines_printed: usize,
}

impl Streams {
    pub fn attach_to(command: &mut Command, input: Input) -> io::Result<Self> {
        let size = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
        let pty = rustix_openpty::openpty(None, Some(&size))?;
        let mut modes = termios::tcgetattr(&pty.user)?;
        modes.local_modes.remove(LocalModes::ECHO);
        modes.output_modes.remove(OutputModes::OPOST);
        termios::tcsetattr(&pty.user, OptionalActions::Now, &modes)?;
        command.env("TERM", "xterm");
        for name in TERMINAL_VARIABLES {
            command.env_remove(name);
        }

        let pipe = || io::pipe().map(|(reader, writer)| (OwnedFd::from(reader), OwnedFd::from(writer)));
        let (reader, writer, errors) = if input == Input::Terminal {
            command.stderr(pty.user.try_clone()?);
            (pty.user.try_clone()?, pty.controller.try_clone()?, None)
        } else {
            let ((reader, writer), (errors, error_writer)) = (pipe()?, pipe()?);
            command.stderr(error_writer);
            (reader, writer, Some(errors.into()))
        };
        command.stdin(reader.try_clone()?).stdout(pty.user);
        rustix::io::ioctl_fionbio(&writer, true)?;
        Ok(Self {
            input_name: std::fs::read_link(format!("/proc/self/fd/{}", reader.as_raw_fd()))
                .unwrap_or_default(),
            writer: Some(writer.into()),
            reader,
            unsent: Vec::new(),
            bytes_sent: 0,
            sources: [Some(pty.controller.into()), errors],
            printed: Default::default(),
            lines_printed: 0,
        })
    }

    pub fn send(&mut self, text: &str) {
        self.unsent.extend_from_slice(text.as_bytes());
    }

    pub fn end_input(&mut self) {
        self.writer = None;
    }

    /// Whether the program has taken all that it was sent, and could be sent more.
    pub fn is_input_used_up(&self) -> io::Result<bool> {
        // Polling also makes Linux deliver what is still on its way through the terminal.
        let mut watched = [PollFd::new(&self.reader, PollFlags::IN)];
        let ready = rustix::io::retry_on_intr(|| poll(&mut watched, Some(&Timespec::default())))?;
        Ok(self.writer.is_some() && self.unsent.is_empty() && ready == 0)
    }

    pub fn has_read_input(&self) -> io::Result<bool> {
        Ok(rustix::io::ioctl_fionread(&self.reader)? < self.bytes_sent)
    }

    pub fn bytes_printed(&self) -> usize {
        self.printed.iter().map(Vec::len).sum()
    }

    /// Sends what fits, and reads what arrives within `patience`. Returns whether a stream gave text or was closed.
    pub fn exchange(&mut self, patience: Duration) -> io::Result<bool> {
        if let Some(writer) = self.writer.as_mut().filter(|_| !self.unsent.is_empty()) {
            // The write fails while the pipe is full, and is tried again next time.
            let length = writer.write(&self.unsent).unwrap_or(0);
            self.unsent.drain(..length);
            self.bytes_sent += length as u64;
        }
        let mut watched: Vec<_> =
            self.sources.iter().flatten().map(|source| PollFd::new(source, PollFlags::IN)).collect();
        let patience = Timespec::try_from(patience).map_err(io::Error::other)?;
        rustix::io::retry_on_intr(|| poll(&mut watched, Some(&patience)))?;
        let are_ready: Vec<bool> = watched.iter().map(|source| !source.revents().is_empty()).collect();
        let open = self.sources.iter_mut().zip(&mut self.printed).filter(|(source, _)| source.is_some());
        for ((source, text), _) in open.zip(&are_ready).filter(|&(_, &is_ready)| is_ready) {
            let mut chunk = [0; 1 << 14];
            match source.as_mut().map(|source| source.read(&mut chunk)) {
                Some(Ok(length @ 1..)) => {
                    self.lines_printed += memchr::memchr_iter(b'\n', &chunk[..length]).count();
                    text.extend_from_slice(&chunk[..length]);
                }
                // Once the program has closed it, a pipe reads as empty and a terminal gives an error.
                _ => *source = None,
            }
        }
        Ok(are_ready.contains(&true))
    }
}
