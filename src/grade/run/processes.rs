//! What Linux says about running processes. Where there is no `/proc`, each is asleep and has no children.

use std::fs::{read_dir, read_link, read_to_string};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::limits::{MOST_PROCESSES, MOST_THREADS};

/// The numbers of the system calls that read, and of those that sleep for a set time.
#[cfg(target_os = "linux")]
const CALLS: [&[libc::c_long]; 2] =
    [&[libc::SYS_read, libc::SYS_readv], &[libc::SYS_nanosleep, libc::SYS_clock_nanosleep]];
#[cfg(not(target_os = "linux"))]
const CALLS: [&[libc::c_long]; 2] = [&[], &[]];

/// What a thread is doing. A whole program is doing the last of these that any of its threads is.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Activity {
    /// It is waiting, and Linux does not say for what.
    #[default]
    Asleep,
    /// It is waiting for the program's input.
    Reading,
    /// It is sleeping for a set time.
    Pausing,
    /// It is running, ready to run, or waiting for the disk.
    Working,
}

/// A process and all that it has started, taken together.
#[derive(Default)]
pub(super) struct Usage {
    pub activity: Activity,
    pub processor_time: Duration,
    /// In bytes.
    pub memory: u64,
    /// The bytes that it has written, even to files that it has hidden or deleted.
    pub written: u64,
    processes: usize,
    threads: usize,
}

impl Usage {
    pub fn has_too_many_processes(&self) -> bool {
        self.processes > MOST_PROCESSES || self.threads > MOST_THREADS
    }
}

/// `input` is the program's input, as a link in `/proc/self/fd` names it.
pub(super) fn usage_of(id: u32, input: &Path) -> Usage {
    let (mut usage, mut unseen) = (Usage::default(), vec![id]);
    while let Some(id) = unseen.pop().filter(|_| !usage.has_too_many_processes()) {
        // proc(5) numbers the fields. 14 to 17 are the process's time and its dead children's, and 24 its pages.
        let stat = read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
        let field = |number| stat_field(&stat, number).and_then(|text| text.parse().ok()).unwrap_or(0);
        let ticks: u64 = (14..=17).map(field).sum();
        usage.processor_time += Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
        usage.memory += field(24) * rustix::param::page_size() as u64;
        let io = read_to_string(format!("/proc/{id}/io")).unwrap_or_default();
        usage.written += io.lines().find_map(|line| line.strip_prefix("wchar: ")?.parse().ok()).unwrap_or(0);
        // One that has ended, and was never waited for, is no crowd. It counts only as a thread.
        usage.processes += usize::from(stat_field(&stat, 3) != Some("Z"));
        for thread in threads_of(id).take(MOST_THREADS + 1) {
            usage.threads += 1;
            usage.activity = usage.activity.max(activity_of(&thread, input));
            unseen.extend(children_of_thread(&thread));
        }
    }
    usage
}

pub(super) fn children_of(id: u32) -> Vec<u32> {
    threads_of(id).flat_map(|thread| children_of_thread(&thread)).collect()
}

fn threads_of(id: u32) -> impl Iterator<Item = PathBuf> {
    read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten().map(|thread| thread.path())
}

fn children_of_thread(thread: &Path) -> Vec<u32> {
    let list = read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

fn stat_field(stat: &str, number: usize) -> Option<&str> {
    // The second field is the program's name, which is in brackets and may itself hold any.
    stat.rsplit_once(") ")?.1.split(' ').nth(number - 3)
}

fn activity_of(thread: &Path, input: &Path) -> Activity {
    let read = |name| read_to_string(thread.join(name)).unwrap_or_default();
    if matches!(stat_field(&read("stat"), 3), Some("R" | "D")) {
        return Activity::Working;
    }
    // This is "running", or else the number of the call that the thread is in, and then its arguments.
    let call = read("syscall");
    let mut fields = call.split_whitespace();
    let (number, first_argument) = (fields.next(), fields.next());
    let is_among =
        |calls: &[_]| number.and_then(|number| number.parse().ok()).is_some_and(|n| calls.contains(&n));
    let file = || {
        let descriptor = u32::from_str_radix(first_argument?.strip_prefix("0x")?, 16).ok()?;
        read_link(thread.join(format!("fd/{descriptor}"))).ok()
    };
    let [reads, sleeps] = CALLS;
    if number == Some("running") {
        Activity::Working
    } else if is_among(sleeps) {
        Activity::Pausing
    } else if is_among(reads) && file().is_some_and(|file| file == input) {
        Activity::Reading
    } else {
        Activity::Asleep
    }
}
