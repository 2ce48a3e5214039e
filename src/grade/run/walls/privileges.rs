//! Giving up what a process has by being root's, or by being the teacher's.

use std::io;

use rustix::process::{self, DumpableBehavior, Gid, Resource, Rlimit, Uid};
use rustix::thread::{self, CapabilitySet, CapabilitySets};

use crate::grade::run::limits::MOST_THREADS;

/// Makes this whole process the user `nobody`, if it is root's. Call it before any thread is started.
pub fn become_unprivileged() -> io::Result<()> {
    const NOBODY: u32 = 65_534;
    if process::geteuid().is_root() {
        let (user, group) = (Uid::from_raw(NOBODY), Gid::from_raw(NOBODY));
        thread::set_thread_groups(&[])?;
        thread::set_thread_res_gid(group, group, group)?;
        thread::set_thread_res_uid(user, user, user)?;
    }
    // Programs run as the same user. Even with no walls, they then cannot reach this process's memory or its output.
    Ok(process::set_dumpable_behavior(DumpableBehavior::NotDumpable)?)
}

/// What a program loses before it starts.
pub(super) fn give_up() -> io::Result<()> {
    // If the machine runs out of memory, Linux should end the program and not the grader. Not every /proc allows this.
    let _ = std::fs::write("/proc/self/oom_score_adj", "1000");
    // Its orphans become its own children, where the grader counts them.
    process::set_child_subreaper(Some(process::getpid()))?;
    // This holds between the grader's looks. It counts all of a user's threads, so it starts from those there are.
    if let Some(running) = threads_on_this_machine() {
        let usual = process::getrlimit(Resource::Nproc).current.unwrap_or(u64::MAX);
        let most = Some(usual.min(running + 4 * MOST_THREADS as u64));
        process::setrlimit(Resource::Nproc, Rlimit { current: most, maximum: most })?;
    }
    let none = CapabilitySet::empty();
    thread::set_no_new_privs(true)?;
    Ok(thread::set_capabilities(
        None,
        CapabilitySets { effective: none, permitted: none, inheritable: none },
    )?)
}

fn threads_on_this_machine() -> Option<u64> {
    let load = std::fs::read_to_string("/proc/loadavg").ok()?;
    load.split_once('/')?.1.split(' ').next()?.parse().ok().filter(|&threads| threads > 0)
}
