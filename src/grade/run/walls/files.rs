//! The files that a confined program can reach.

use std::io;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus, Scope,
    path_beneath_rules,
};
use rustix::fs::{Mode, OFlags};

use super::{Reading, installed_under};

/// An older kernel does what it can of this version, and seccomp refuses the rest.
const VERSION: ABI = ABI::V6;

/// Not all of `/etc`, which has secrets that a teacher who is root could read.
const SYSTEM_FILES: [&str; 7] = [
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/terminfo",
    "/usr/share/locale",
    "/usr/share/terminfo",
    "/usr/share/zoneinfo",
    "/nix/store",
];
/// The last is the grader's own terminal, which the program may know as `/dev/stdout`.
const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/proc/self/fd/1"];

pub(super) fn confine(reading: &Reading, own_folder: &Path) -> io::Result<()> {
    // The sanitizers read /proc/self. Its rule holds only while Linux remembers that folder, so it is left open.
    std::mem::forget(rustix::fs::open("/proc/self", OFlags::PATH, Mode::empty())?);
    let readable: Vec<PathBuf> = match reading {
        // The teacher's terminal is in /dev.
        Reading::Anything => {
            let top_level = std::fs::read_dir("/")?.flatten().map(|entry| entry.path());
            top_level.filter(|path| path != Path::new("/dev")).collect()
        }
        Reading::SystemAnd(paths) => {
            let installed =
                ["/", "/usr", "/usr/local"].into_iter().flat_map(|it| installed_under(it.as_ref()));
            installed.chain(SYSTEM_FILES.map(PathBuf::from)).chain(paths.iter().cloned()).collect()
        }
    };
    let listable = matches!(reading, Reading::Anything).then_some("/");
    match restrict(&readable, listable, own_folder).map_err(io::Error::other)? {
        RulesetStatus::NotEnforced => Err(io::Error::other("the kernel has no Landlock")),
        RulesetStatus::FullyEnforced | RulesetStatus::PartiallyEnforced => Ok(()),
    }
}

fn restrict(
    readable: &[PathBuf],
    listable: Option<&str>,
    own_folder: &Path,
) -> Result<RulesetStatus, RulesetError> {
    let special_files = AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::MakeSock;
    let ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(VERSION)))?
        .add_rules(path_beneath_rules(listable, AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(DEVICES, AccessFs::from_file(VERSION)))?
        .add_rules(path_beneath_rules([own_folder], AccessFs::from_all(VERSION) & !special_files))?;
    Ok(ruleset.restrict_self()?.ruleset)
}
