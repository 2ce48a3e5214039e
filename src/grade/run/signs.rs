//! What a run shows besides its game.
//!
//! The launcher and `runtime.c` tell the grader things by a terminal's escape sequence, which is not read as part of
//! the game. A program that forges one gains only a note or a flag.

use std::collections::BTreeSet;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use memchr::memmem;

use crate::grade::words::cut_to;
use crate::text::plain;

const START: &str = "\x1b]grader;";
const END: char = '\x07';
/// How the C library words a refusal, less the first letter, as Node has it in lower case.
const REFUSALS: [&str; 2] = ["ermission denied", "peration not permitted"];
const MOST_CHARACTERS: usize = 240;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::grade) enum Sign {
    /// It met a wall. This says what it tried, as in "open /etc/passwd".
    Refused(String),
    /// It printed this line, which tells of a wall.
    ToldOfRefusal(String),
    /// It rolled before it had called `srand`.
    Unseeded,
    /// It called `srand` after it had rolled.
    SeededAgain,
    /// It dropped pending input, as only Windows does.
    FlushedInput,
    NotStarted(String),
}

impl Sign {
    pub(super) fn not_started(error: &io::Error) -> String {
        format!("{START}not-started;{error}{END}")
    }

    /// The signs in what a program printed.
    pub(super) fn all_in(printed: &[u8]) -> impl Iterator<Item = Self> {
        let sent = memmem::find_iter(printed, START).filter_map(|at| {
            let sign = first_line(&printed[at + START.len()..]);
            let (name, detail) = sign.split_once(END)?.0.split_once(';')?;
            Some(match name {
                "refused" => Self::Refused(cut_to(detail, MOST_CHARACTERS)),
                "unseeded" => Self::Unseeded,
                "seeded-again" => Self::SeededAgain,
                "flushed-input" => Self::FlushedInput,
                "not-started" => Self::NotStarted(plain(detail)),
                _ => return None,
            })
        });
        let refusal = REFUSALS.iter().find_map(|words| memmem::find(printed, words.as_bytes()));
        let told = refusal.map(|at| {
            let line =
                first_line(&printed[memchr::memrchr(b'\n', &printed[..at]).map_or(0, |end| end + 1)..]);
            Self::ToldOfRefusal(cut_to(strip_ansi_escapes::strip_str(line).trim(), MOST_CHARACTERS))
        });
        sent.chain(told)
    }

    /// Whether the last thing that a program did was to ask for any key, with `getch`.
    pub fn waits_for_key(printed: &[u8]) -> bool {
        printed.ends_with(format!("{START}key;{END}").as_bytes())
    }
}

fn first_line(bytes: &[u8]) -> String {
    let line = bytes.iter().copied().take(MOST_CHARACTERS * 4).take_while(|&byte| byte != b'\n');
    String::from_utf8_lossy(&line.collect::<Vec<_>>()).into_owned()
}

/// The signs from all the runs of one submission. A clone adds to the same ones.
#[derive(Clone, Default)]
pub(in crate::grade) struct Signs(Arc<Mutex<BTreeSet<Sign>>>);

impl Signs {
    pub(super) fn add(&self, signs: impl Iterator<Item = Sign>) {
        const MOST_A_RUN: usize = 16;
        self.lock().extend(signs.take(MOST_A_RUN));
    }

    pub fn has(&self, sign: &Sign) -> bool {
        self.lock().contains(sign)
    }

    /// A sentence on the first wall that was met, if any was.
    pub fn refusal(&self) -> Option<String> {
        match self.lock().first()? {
            Sign::Refused(deed) => Some(format!("It tried to {deed}, and was refused.")),
            Sign::ToldOfRefusal(line) => Some(format!("It was refused access to something: `{line}`.")),
            Sign::Unseeded | Sign::SeededAgain | Sign::FlushedInput | Sign::NotStarted(_) => None,
        }
    }

    fn lock(&self) -> MutexGuard<'_, BTreeSet<Sign>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
