//! How much one game of the dungeon, or one answer in the race, may take.

use std::time::Duration;

/// How many programs run at once. It is more than a small machine's cores, since one that sleeps leaves its core idle.
pub(super) const PROGRAMS_AT_ONCE: usize = 6;
/// The most memory that a program may hold, in bytes. Only one at a time may hold more than the usual, so that they
/// all fit in a container of 768 MB.
pub(super) const MOST_MEMORY: u64 = 256 << 20;
pub(super) const USUAL_MEMORY: u64 = 64 << 20;
/// The most that one file may hold, and all the files in a program's folder together.
pub(super) const MOST_FILE_BYTES: u64 = 64 << 20;
pub(super) const MOST_FILES: usize = 10_000;
pub(super) const MOST_PROCESSES: usize = 16;
/// Java alone starts dozens.
pub(super) const MOST_THREADS: usize = 256;

#[derive(Clone, Copy)]
pub(in crate::grade) struct Limits {
    /// Processor time, which a busy machine does not use up. A program may also be stuck for this long.
    pub time: Duration,
    /// Time spent asleep. Waiting for a turn on a busy machine does not count.
    pub sleep: Duration,
    /// Time on the clock, for whatever the others miss.
    pub wall_time: Duration,
    pub bytes: usize,
    pub lines: usize,
}

impl Limits {
    pub fn full(timeout: Duration) -> Self {
        Self { time: timeout, sleep: timeout * 10, wall_time: timeout * 100, bytes: 2 << 20, lines: 100_000 }
    }

    /// Enough for nearly every game. Going past these proves nothing until the full limits have been tried.
    pub fn short(timeout: Duration) -> Self {
        Self { time: timeout / 20, sleep: timeout * 2, bytes: 32 << 10, lines: 2_000, ..Self::full(timeout) }
    }
}
