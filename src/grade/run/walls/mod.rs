//! What a compiler or a student's program may touch. Landlock guards the files, and seccomp the rest.

#[cfg(target_os = "linux")]
mod calls;
#[cfg(target_os = "linux")]
mod files;
#[cfg(target_os = "linux")]
mod privileges;

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

#[cfg(target_os = "linux")]
pub use privileges::become_unprivileged;

/// Only Gradescope needs this, and it runs Linux.
#[cfg(not(target_os = "linux"))]
pub fn become_unprivileged() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// How far programs are confined.
#[derive(Clone, Copy, PartialEq)]
pub enum Confinement {
    /// With every wall. Where the kernel lacks one, nothing is run.
    Full,
    /// With the walls that the kernel has. This is for a container that is thrown away afterwards.
    WhatThereIs,
    /// With none.
    Unconfined,
}

impl Confinement {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::WhatThereIs => "what-there-is",
            Self::Unconfined => "unconfined",
        }
    }

    pub(super) fn named(name: &OsStr) -> Self {
        [Self::WhatThereIs, Self::Unconfined].into_iter().find(|it| it.name() == name).unwrap_or(Self::Full)
    }
}

/// What a program may read.
#[derive(Clone)]
pub(in crate::grade) enum Reading {
    /// An interpreter and its libraries may be anywhere.
    Anything,
    SystemAnd(Vec<PathBuf>),
}

/// The folders that programs and libraries are installed in. The rest of a prefix such as `/usr` may hold a class's work.
pub(in crate::grade) fn installed_under(prefix: &Path) -> impl Iterator<Item = PathBuf> {
    ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include"].into_iter().map(|name| prefix.join(name))
}

/// Confines this process, and all that it goes on to start.
pub(super) fn put_up(confinement: Confinement, reading: &Reading, own_folder: &Path) -> io::Result<()> {
    if confinement == Confinement::Unconfined {
        return Ok(());
    }
    #[cfg(target_os = "linux")]
    let walls = [privileges::give_up(), files::confine(reading, own_folder), calls::confine()];
    #[cfg(not(target_os = "linux"))]
    let walls = [Err::<(), _>(io::Error::other("it is not Linux"))];
    match walls.into_iter().find_map(Result::err) {
        Some(error) if confinement == Confinement::Full => Err(io::Error::other(format!(
            "this system cannot confine it ({error}). That takes Linux 5.13 or later, with Landlock and seccomp. \
            In a container that you will throw away, or for code that you trust, add --unconfined"
        ))),
        _ => Ok(()),
    }
}
