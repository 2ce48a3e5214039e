//! One running program: waiting until it wants input, ends, or goes past a limit.

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions};

use super::folder::Folder;
use super::limits::{Limits, MOST_FILE_BYTES, MOST_MEMORY, USUAL_MEMORY};
use super::mishap::Mishap;
use super::processes::{Activity, Usage, usage_of};
use super::signs::{Sign, Signs};
use super::streams::{Input, Streams};
use super::supervisor::check_for_interrupt;

/// The wait for output starts short, as most answers come at once, and doubles while there is none.
const SHORTEST_TICK: Duration = Duration::from_micros(100);
const LONGEST_TICK: Duration = Duration::from_millis(10);
/// How long a program must be asleep to count as waiting for input, where Linux cannot say that it is.
const SETTLING_TIME: Duration = Duration::from_millis(30);

/// Held by the one program that may have more than the usual memory.
static MORE_MEMORY: Mutex<()> = Mutex::new(());

/// Why a wait for the program is over.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::grade) enum Halt {
    WantsInput,
    Ended,
    Mishap(Mishap),
}

impl Halt {
    pub fn mishap(self) -> Option<Mishap> {
        if let Self::Mishap(mishap) = self { Some(mishap) } else { None }
    }
}

/// How much had been used at some point.
#[derive(Clone, Copy, Default)]
struct Meter {
    time: Duration,
    sleep: Duration,
    bytes: usize,
    lines: usize,
}

pub(in crate::grade) struct Child {
    /// The program's name, as it is shown.
    name: String,
    process: std::process::Child,
    pub(super) streams: Streams,
    limits: Limits,
    /// The limits count from the start, or from the last line typed. These are when that was, and the use by then.
    started_at: Instant,
    start: Meter,
    /// The use at the last look.
    used: Meter,
    time_at_last_output: Duration,
    status: Option<ExitStatus>,
    folder: Folder,
    signs: Signs,
    more_memory: Option<MutexGuard<'static, ()>>,
}

impl Child {
    pub(super) fn start(
        name: String,
        mut command: Command,
        input: Input,
        limits: Limits,
        folder: Folder,
        signs: Signs,
    ) -> io::Result<Self> {
        let streams = Streams::attach_to(&mut command, input)?;
        let process = command.spawn()?;
        Ok(Self {
            name,
            process,
            streams,
            limits,
            started_at: Instant::now(),
            start: Meter::default(),
            used: Meter::default(),
            time_at_last_output: Duration::ZERO,
            status: None,
            folder,
            signs,
            more_memory: None,
        })
    }

    /// Its processor time so far.
    pub fn time_used(&self) -> Duration {
        self.used.time
    }

    pub fn output(&self) -> &[u8] {
        &self.streams.printed[0]
    }

    /// Types a line, and gives the program its limits afresh for the answer.
    pub fn type_line(&mut self, line: &str) {
        self.streams.send(&format!("{line}\n"));
        (self.started_at, self.start) = (Instant::now(), self.used);
    }

    /// Waits for the program to stop. Silence proves nothing, since it may be pausing or the machine may be busy.
    ///
    /// Some programs, such as Node's, wait for input in a way that cannot be told from other waits. Those want
    /// input if they are asleep and `is_asking` holds of their output.
    pub fn wait(&mut self, is_asking: &dyn Fn(&[u8]) -> bool) -> io::Result<Halt> {
        let stop = self.watch(is_asking)?;
        let deed = stop.mishap().and_then(Mishap::refused_deed);
        self.signs.add(deed.map(|deed| Sign::Refused(deed.to_owned())).into_iter());
        Ok(stop)
    }

    fn watch(&mut self, is_asking: &dyn Fn(&[u8]) -> bool) -> io::Result<Halt> {
        let (mut tick, mut last_look) = (SHORTEST_TICK, Instant::now());
        // How long it has been silent and waiting, and how many looks in a row have found it reading.
        let (mut idle, mut times_reading) = (Duration::ZERO, 0);
        loop {
            check_for_interrupt()?;
            let has_exited = self.has_exited()?;
            let has_printed = self.listen(if has_exited { Duration::ZERO } else { tick })?;
            if self.has_flooded() {
                return Ok(Halt::Mishap(Mishap::Flood));
            }
            if has_exited && !has_printed {
                return self.finish();
            }
            tick = LONGEST_TICK.min(tick * 2);
            if has_printed {
                (tick, idle, times_reading) = (SHORTEST_TICK, Duration::ZERO, 0);
            }
            let may_want_input = !has_printed && self.streams.is_input_used_up()?;
            if has_exited || !may_want_input && last_look.elapsed() < LONGEST_TICK {
                continue;
            }

            // A longer gap than this is the grader's own, as after Ctrl+Z, and says nothing of the program.
            let gap = std::mem::replace(&mut last_look, Instant::now()).elapsed().min(LONGEST_TICK * 2);
            let usage = self.usage();
            if let Some(excess) = self.excess(&usage)? {
                return Ok(Halt::Mishap(excess));
            }
            let Usage { activity, processor_time, .. } = usage;
            self.used.time = self.used.time.max(processor_time);
            self.used.sleep += if activity == Activity::Working { Duration::ZERO } else { gap };
            idle = if activity <= Activity::Reading { idle + gap } else { Duration::ZERO };
            times_reading =
                if may_want_input && activity == Activity::Reading { times_reading + 1 } else { 0 };
            // The processes are not all seen at one instant, so one look is not enough.
            let wants_input =
                times_reading > 1 || may_want_input && idle >= SETTLING_TIME && is_asking(self.output());
            let stop =
                if wants_input { Some(Halt::WantsInput) } else { self.overrun(idle).map(Halt::Mishap) };
            // It may have printed or exited just before it was looked at.
            if let Some(stop) = stop
                && !self.has_exited()?
            {
                if !wants_input || !self.listen(Duration::ZERO)? {
                    return Ok(stop);
                }
                (idle, times_reading) = (Duration::ZERO, 0);
            }
        }
    }

    /// How a program that has exited ended.
    fn finish(&mut self) -> io::Result<Halt> {
        // On a busy machine it may have gone past its time between two looks, and that must count all the same.
        let time_used = self.usage().processor_time;
        self.used.time = self.used.time.max(time_used);
        let slow =
            (self.used.time - self.start.time > self.limits.time).then_some(Mishap::Slow(self.limits.time));
        let (status, [output, errors]) = (self.end()?, &self.streams.printed);
        if let Some(Sign::NotStarted(reason)) = Sign::all_in(output).chain(Sign::all_in(errors)).next() {
            return Err(io::Error::other(format!("cannot start {}: {reason}", self.name)));
        }
        Ok(Mishap::of_exit(status, [output, errors]).or(slow).map_or(Halt::Ended, Halt::Mishap))
    }

    /// Returns whether the program printed anything within `patience`.
    fn listen(&mut self, patience: Duration) -> io::Result<bool> {
        let has_printed = self.streams.exchange(patience)?;
        if has_printed {
            (self.used.bytes, self.used.lines) = (self.streams.bytes_printed(), self.streams.lines_printed);
            self.time_at_last_output = self.used.time;
        }
        Ok(has_printed)
    }

    fn has_flooded(&self) -> bool {
        self.used.bytes - self.start.bytes > self.limits.bytes
            || self.used.lines - self.start.lines > self.limits.lines
    }

    fn usage(&self) -> Usage {
        usage_of(self.process.id(), &self.streams.input_name)
    }

    /// What the program has more of than it may.
    fn excess(&mut self, usage: &Usage) -> io::Result<Option<Mishap>> {
        // Most games are over sooner than any folder could be filled.
        let is_folder_overfull = || self.started_at.elapsed() > LONGEST_TICK && self.folder.is_overfull();
        Ok(if usage.has_too_many_processes() {
            Some(Mishap::TooManyProcesses)
        } else if usage.memory > MOST_MEMORY {
            Some(Mishap::OutOfMemory)
        } else if usage.written > MOST_FILE_BYTES || is_folder_overfull() {
            Some(Mishap::TooMuchOnDisk)
        } else {
            if usage.memory > USUAL_MEMORY && self.more_memory.is_none() {
                self.wait_for_more_memory()?;
            }
            None
        })
    }

    /// Holds the program still until no other has more than the usual memory. The wait is not held against it.
    fn wait_for_more_memory(&mut self) -> io::Result<()> {
        let (group, since) = (Pid::from_child(&self.process), Instant::now());
        self.more_memory = MORE_MEMORY.try_lock().ok();
        if self.more_memory.is_none() {
            process::kill_process_group(group, Signal::STOP)?;
            self.more_memory = MORE_MEMORY.lock().ok();
            process::kill_process_group(group, Signal::CONT)?;
            self.started_at += since.elapsed();
        }
        Ok(())
    }

    fn overrun(&self, idle: Duration) -> Option<Mishap> {
        let Limits { time, sleep, wall_time, .. } = self.limits;
        if self.used.time - self.start.time > time {
            let is_answering = self.used.time - self.time_at_last_output < time / 2;
            Some(if is_answering { Mishap::Slow(time) } else { Mishap::Busy(time) })
        } else if idle > time.max(SETTLING_TIME * 2) {
            Some(Mishap::Stuck(time))
        } else if self.used.sleep - self.start.sleep > sleep {
            Some(Mishap::Late(sleep))
        } else {
            (self.started_at.elapsed() > wall_time).then_some(Mishap::Late(wall_time))
        }
    }

    fn has_exited(&self) -> io::Result<bool> {
        // The process is left unreaped, so that no other can take its group's id before `end` uses it.
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(self.status.is_some()
            || process::waitid(WaitId::Pid(Pid::from_child(&self.process)), options)?.is_some())
    }

    /// Ends the program and all that it has started.
    pub(super) fn end(&mut self) -> io::Result<ExitStatus> {
        if let Some(status) = self.status {
            return Ok(status);
        }
        let _ = process::kill_process_group(Pid::from_child(&self.process), Signal::KILL);
        // The launcher may not have made that group yet, and an unconfined program can leave it.
        let _ = self.process.kill();
        self.streams.printed.iter().for_each(|printed| self.signs.add(Sign::all_in(printed)));
        Ok(*self.status.insert(self.process.wait()?))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// The output as text, without colours or other escape sequences.
pub(in crate::grade) fn text_of(bytes: &[u8]) -> String {
    // Stripping would remove tabs too, and so join the words on either side.
    strip_ansi_escapes::strip_str(String::from_utf8_lossy(bytes).replace('\t', " "))
}
