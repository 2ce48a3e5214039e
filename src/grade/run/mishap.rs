//! The ways in which a run can end badly, and what each one shows.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGXFSZ};

use super::limits::{MOST_FILE_BYTES, MOST_MEMORY};

/// How other languages, and C's sanitizers, report a crash.
const CRASH_REPORTS: [&str; 4] =
    ["Traceback (most recent call", "Exception in thread", "thread 'main'", "ERROR: AddressSanitizer"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::grade) enum Mishap {
    /// It was ended by this signal, or else it reported an error of its own.
    Crash(Option<i32>),
    /// It used up its processor time, and had long printed nothing.
    Busy(Duration),
    /// It used up its processor time, but was getting on.
    Slow(Duration),
    /// It used up its time asleep, or on the clock.
    Late(Duration),
    /// It waited, but not for input or for a timer.
    Stuck(Duration),
    Flood,
    OutOfMemory,
    TooManyProcesses,
    TooMuchOnDisk,
}

impl Mishap {
    /// The crash, if any, of a program that ended by itself.
    pub(super) fn of_exit(status: ExitStatus, printed: [&[u8]; 2]) -> Option<Self> {
        // If a shell runs the program, it reports a signal as an exit status of 128 plus the signal's number.
        let passed_on = status
            .code()
            .map(|code| code - 128)
            .filter(|signal| [SIGILL, SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGSYS, SIGXFSZ].contains(signal));
        let signal = status.signal().or(passed_on);
        if signal == Some(SIGXFSZ) {
            return Some(Self::TooMuchOnDisk);
        }
        let is_reported = |report: &&str| {
            printed.iter().any(|text| memchr::memmem::find(text, report.as_bytes()).is_some())
        };
        (signal.is_some() || CRASH_REPORTS.iter().any(is_reported)).then_some(Self::Crash(signal))
    }

    /// Whether the grader stopped the program at a limit.
    pub fn is_overrun(self) -> bool {
        !matches!(self, Self::Crash(_))
    }

    /// What the program tried to do, if a wall is what stopped it.
    pub(super) fn refused_deed(self) -> Option<&'static str> {
        [
            (Self::Crash(Some(SIGSYS)), "use the network or signal another process"),
            (Self::TooManyProcesses, "start process after process"),
            (Self::TooMuchOnDisk, "fill the disk"),
        ]
        .into_iter()
        .find_map(|(mishap, deed)| (mishap == self).then_some(deed))
    }

    /// A sentence for the student. `when` is a phrase such as "on a step".
    pub fn describe(self, when: &str) -> String {
        let seconds = |limit: Duration| limit.as_secs_f64();
        let (what, detail) = match self {
            Self::Crash(Some(SIGSEGV | SIGBUS)) => ("crashed", ", with a segmentation fault".to_owned()),
            Self::Crash(Some(SIGABRT)) => ("crashed", ": it was aborted".to_owned()),
            Self::Crash(Some(SIGFPE)) => ("crashed", ": it divided by zero".to_owned()),
            Self::Crash(Some(SIGSYS)) => {
                ("was stopped", ": it tried to use the network or signal another process".to_owned())
            }
            Self::Crash(Some(signal)) => ("crashed", format!(": it was ended by signal {signal}")),
            Self::Crash(None) => ("crashed", ", and reported an error".to_owned()),
            Self::Busy(limit) => (
                "kept on computing",
                format!(": it was stopped after {} s of processor time", seconds(limit)),
            ),
            Self::Slow(limit) => {
                ("is too slow", format!(": it was stopped after {} s of processor time", seconds(limit)))
            }
            Self::Late(limit) => ("is too slow", format!(": it was stopped after {} s", seconds(limit))),
            Self::Stuck(limit) => ("got stuck", format!(": it did nothing for {} s", seconds(limit))),
            Self::Flood => ("printed without end", String::new()),
            Self::OutOfMemory => ("took too much memory", format!(": over {} MiB", MOST_MEMORY >> 20)),
            Self::TooManyProcesses => ("started too many processes", String::new()),
            Self::TooMuchOnDisk => {
                ("wrote too much to files", format!(": over {} MiB", MOST_FILE_BYTES >> 20))
            }
        };
        format!("The program {what} {when}{detail}.")
    }

    /// All that the mishap itself tells of its cause.
    pub fn cause(self) -> &'static str {
        match self {
            Self::Crash(None) => "Not known, beyond the error that the program printed.",
            Self::Crash(Some(SIGFPE)) => "The right side of a / or a % is 0.",
            Self::Crash(Some(SIGSYS)) | Self::TooManyProcesses | Self::TooMuchOnDisk => {
                "A program that is being graded may not do that, and the assignment has no need of it."
            }
            Self::Crash(_) => {
                "Not known. Compile with -g -fsanitize=address and run it again: that names the line."
            }
            Self::Busy(_) => {
                "Most likely a loop never ends. To find it, run the program in a debugger and press Ctrl+C."
            }
            Self::Slow(_) => "It does get on, but slowly. Look for work that is done over and over.",
            Self::Late(_) => {
                "It used little processor time, so it is slow because it sleeps. Shorten its pauses."
            }
            Self::Stuck(_) => "It is waiting for something other than its standard input.",
            Self::Flood => "A loop that prints never ends. The lines that repeat show which.",
            Self::OutOfMemory => "A loop that allocates never ends, or one block is far too large.",
        }
    }
}
