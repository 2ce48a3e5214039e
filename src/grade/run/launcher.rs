//! Starting a program inside its walls.
//!
//! A process can confine only itself. So the grader starts a copy of itself, which does that and then becomes the
//! program.

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustix::process::{self, Resource, Rlimit};

use super::limits::MOST_FILE_BYTES;
use super::signs::Sign;
use super::walls::{self, Confinement, Reading};

/// The first argument of such a copy. The confinement, the program's own folder and what it may read come next, and
/// the program itself after a `--`.
const LAUNCH: &str = "--launch-confined";
const READS_ANYTHING: &str = "*";

/// A command that starts `program`, which may write only in `own_folder`.
pub(super) fn command(
    program: &OsStr,
    confinement: Confinement,
    reading: &Reading,
    own_folder: &Path,
) -> io::Result<Command> {
    // This name still works once the grader has become a user who cannot reach its own file.
    let grader = if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
    let mut command = Command::new(grader);
    command.args([LAUNCH, confinement.name()]).arg(own_folder);
    match reading {
        Reading::Anything => command.arg(READS_ANYTHING),
        Reading::SystemAnd(paths) => command.args(paths),
    };
    command.arg("--").arg(program);
    Ok(command)
}

/// Call this first in `main`. If this process was started to launch a program, it does not return.
pub fn launch_if_asked() {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next().is_some_and(|first| first == LAUNCH) {
        let Err(error) = launch(&arguments.collect::<Vec<_>>());
        eprint!("{}", Sign::not_started(&error));
        std::process::exit(127);
    }
}

fn launch(arguments: &[OsString]) -> io::Result<std::convert::Infallible> {
    let program_at = arguments.iter().position(|argument| argument == "--").unwrap_or(0);
    let ([confinement, own_folder, readable @ ..], [_, program, arguments @ ..]) =
        arguments.split_at(program_at)
    else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let reading = if readable == [READS_ANYTHING] {
        Reading::Anything
    } else {
        Reading::SystemAnd(readable.iter().map(PathBuf::from).collect())
    };
    // In a session of its own it has no way to the teacher's terminal, and one signal ends all that it starts.
    process::setsid()?;
    process::setrlimit(
        Resource::Fsize,
        Rlimit { current: Some(MOST_FILE_BYTES), maximum: Some(MOST_FILE_BYTES) },
    )?;
    walls::put_up(Confinement::named(confinement), &reading, own_folder.as_ref())?;
    let error = Command::new(program).args(arguments).exec();
    Err(io::Error::other(format!("{error}{}", advice_for(&program.to_string_lossy()))))
}

/// What to do about a program that could not be started.
fn advice_for(program: &str) -> String {
    if program.ends_with(".c") {
        ". Compile it first, or leave out the `--` to have it compiled".to_owned()
    } else if !program.contains('/') && Path::new(program).is_file() {
        format!(". For the one in this folder, write ./{program}")
    } else {
        String::new()
    }
}
