//! What grading changes in this whole process: its signals, its threads, and its care of orphans.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use rustix::process::{self, Pid, Resource, Rlimit, Signal};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::flag;

use super::limits::PROGRAMS_AT_ONCE;
use super::processes::children_of;

/// The signal that asked the grading to end, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Runs `grade`, and then ends every process that it left. Call it once.
///
/// After Ctrl+C it does not return. `grade` fails, which removes its folders, and this process then ends by the
/// signal, so that a shell's loop ends too.
pub fn supervise<T>(grade: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    let is_over = Arc::new(AtomicBool::new(false));
    // Under nohup there is no terminal, and a hang-up is to be ignored.
    for signal in [SIGINT, SIGTERM].into_iter().chain(io::stderr().is_terminal().then_some(SIGHUP)) {
        flag::register_conditional_default(signal, Arc::clone(&is_over))?;
        flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
    }
    process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) })?;
    #[cfg(target_os = "linux")]
    process::set_child_subreaper(Some(process::getpid()))?;
    rayon::ThreadPoolBuilder::new().num_threads(PROGRAMS_AT_ONCE).build_global().map_err(io::Error::other)?;

    let result = grade();
    end_orphans();
    is_over.store(true, Ordering::SeqCst);
    match SIGNAL.load(Ordering::SeqCst) {
        0 => result,
        signal => signal_hook::low_level::emulate_default_handler(signal as i32).and(result),
    }
}

/// Fails once Ctrl+C has been pressed. A child has a process group of its own, which the key does not reach.
pub(in crate::grade) fn check_for_interrupt() -> io::Result<()> {
    if SIGNAL.load(Ordering::Relaxed) == 0 { Ok(()) } else { Err(io::Error::other("interrupted")) }
}

/// Ends the processes that outlived their program, as an unconfined one can. Linux has made them children of this one.
fn end_orphans() {
    const MOST_GENERATIONS: usize = 100;
    for _ in 0..MOST_GENERATIONS {
        let orphans = children_of(std::process::id());
        if orphans.is_empty() {
            return;
        }
        for orphan in orphans.into_iter().filter_map(|id| Pid::from_raw(id.try_into().ok()?)) {
            let _ = process::kill_process(orphan, Signal::KILL);
            let _ = process::waitpid(Some(orphan), process::WaitOptions::empty());
        }
    }
}
