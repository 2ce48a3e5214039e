//! The C that the grader adds to a student's.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use crate::grade::words::pattern;

const RUNTIME: &str = include_str!("runtime.c");

const FILES: [(&str, &str); 5] = [
    ("runtime.c", RUNTIME),
    ("include/stdlib.h", include_str!("stdlib.h")),
    ("library.c", include_str!("windows/library.c")),
    ("windows/prelude.h", include_str!("windows/prelude.h")),
    ("windows/windows.h", include_str!("windows/windows.h")),
];
/// Windows's other headers. What students use of them needs no declaring.
pub(super) const EMPTY_HEADERS: [&str; 7] =
    ["conio.h", "process.h", "direct.h", "dos.h", "io.h", "tchar.h", "crtdbg.h"];

/// The compiler's arguments that make objects of the files, in the folder that they were written to.
pub(super) const TO_OBJECTS: [&str; 6] = ["-std=gnu17", "-w", "-fno-builtin", "-c", "runtime.c", "library.c"];

/// The system that a program is taken to be written for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum System {
    Linux,
    Windows,
}

pub(super) fn write_to(folder: &Path) -> io::Result<()> {
    ["include", "windows"].into_iter().try_for_each(|name| std::fs::create_dir(folder.join(name)))?;
    FILES.into_iter().try_for_each(|(name, text)| std::fs::write(folder.join(name), text))?;
    EMPTY_HEADERS.into_iter().try_for_each(|name| std::fs::write(folder.join("windows").join(name), ""))
}

/// The compiler's arguments that add what is in `folder` to a program.
pub(super) fn arguments(folder: &Path, system: System) -> Vec<OsString> {
    let at = |name: &str| folder.join(name).into_os_string();
    let mut arguments = vec!["-isystem".into(), at("include"), at("runtime.o")];
    if system == System::Windows {
        arguments.extend([
            "-isystem".into(),
            at("windows"),
            "-include".into(),
            at("windows/prelude.h"),
            at("library.o"),
        ]);
    }
    if cfg!(target_os = "linux") {
        let wrapped = pattern(r"(?m)^(?:\w+ __wrap_|WATCH\()(\w+)");
        arguments
            .extend(wrapped.captures_iter(RUNTIME).map(|name| format!("-Wl,--wrap={}", &name[1]).into()));
    }
    arguments
}
