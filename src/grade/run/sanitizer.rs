//! Reading the reports of the address and undefined-behaviour sanitizers.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::program::Program;
use crate::grade::words::{pattern, shortened};

/// The compiler's flags for a sanitized build. With `-no-pie`, older sanitizers can start on newer kernels.
pub(in crate::grade) const FLAGS: [&str; 4] =
    ["-g", "-fsanitize=address,undefined", "-fsanitize-recover=address", "-no-pie"];
/// The program goes on after a fault, so that one which is harmless here does not hide a later crash.
const OPTIONS: &str =
    "halt_on_error=0:handle_abort=1:allocator_may_return_null=1:color=never:quarantine_size_mb=16";

const LEAK_REPORT: &str = "ERROR: LeakSanitizer";

/// The address sanitizer's names for faults, and what each means.
const MEANINGS: [(&str, &str); 12] = [
    (
        "heap-buffer-overflow",
        "it goes past the end of a block from malloc. Check the size asked for, and the index",
    ),
    ("stack-buffer-overflow", "it goes past the end of a local array. Check its size, and the index"),
    ("dynamic-stack-buffer-overflow", "it goes past the end of a local array. Check its size, and the index"),
    ("global-buffer-overflow", "it goes past the end of a global array. Check its size, and the index"),
    ("stack-buffer-underflow", "it goes before the start of a local array. Check the index"),
    ("heap-use-after-free", "it uses a block after free or realloc has taken it back"),
    ("stack-use-after", "it uses a local variable after its function or block has ended"),
    ("attempting double-free", "it frees the same block twice"),
    ("attempting free", "it frees something that did not come from malloc"),
    ("stack-overflow", "it runs out of stack. A recursion never ends, or a local array is huge"),
    ("SEGV", "it follows a pointer that is NULL or was never set"),
    ("ABRT", "it calls abort, or an assert fails"),
];

/// How either sanitizer names the faults that would crash the program anyway.
const PLAIN_CRASHES: [&str; 6] =
    ["SEGV", "ABRT", "FPE", "stack-overflow", "null pointer", "division by zero"];

/// A frame in the student's code. The C library and the sanitizers are built with relative paths, or under /build.
static FRAME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\s*#\d+ 0x\w+ in \S+ (/.*/)([^/]+\.[cChH]):(\d+)"));
static UNDEFINED: LazyLock<Regex> = LazyLock::new(|| pattern(r"([^/]+):(\d+):\d+: runtime error: (.*)"));

/// One fault that a sanitizer found.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::grade) struct Diagnosis {
    /// As in "cave.c:50".
    pub place: Option<String>,
    what: String,
    /// Whether it is a crash that needs no sanitizer, as from a null pointer, and not a misuse of a block or an array.
    pub is_plain_crash: bool,
}

impl Diagnosis {
    /// As in " at cave.c:50", or nothing.
    pub fn at(&self) -> String {
        self.place.as_ref().map(|place| format!(" at {place}")).unwrap_or_default()
    }

    pub fn cause(&self) -> String {
        format!("The sanitizer finds that{} {}.", self.at(), self.what)
    }
}

/// Sets up a sanitized build. Leaks are left out, as each report of one is slow to print.
pub(in crate::grade) fn set_up(program: Program) -> Program {
    program.with_variable("ASAN_OPTIONS", format!("{OPTIONS}:detect_leaks=0"))
}

pub(in crate::grade) fn finding_leaks(sanitized: &Program) -> Program {
    sanitized.clone().with_variable("ASAN_OPTIONS", OPTIONS)
}

/// The faults reported in `text`, in order. A program goes on after most, so a crash is the last.
pub(in crate::grade) fn diagnoses(text: &str) -> Vec<Diagnosis> {
    let lines: Vec<&str> = text.lines().collect();
    let diagnosis = |nth: usize| {
        if let Some((_, name)) = lines[nth].split_once("ERROR: AddressSanitizer: ") {
            let first_word = shortened(name.split([' ', ':']).next().unwrap_or_default());
            let what = match MEANINGS.iter().find(|(known, _)| name.starts_with(known)) {
                Some(("SEGV", _)) if is_in_scanf(&lines[nth..]) => {
                    "it gives scanf a value where an address must go. Most likely the & is missing".to_owned()
                }
                Some((known, meaning)) => format!("{meaning} ({})", known.trim_start_matches("attempting ")),
                None => format!("it misuses memory ({first_word})"),
            };
            let is_plain_crash = PLAIN_CRASHES.iter().any(|known| name.starts_with(known));
            return Some(Diagnosis { place: first_place(&lines[nth..]), what, is_plain_crash });
        }
        let found = lines[nth].contains("runtime error").then(|| UNDEFINED.captures(lines[nth]))??;
        let place = Some(shortened(&format!("{}:{}", &found[1], &found[2])));
        let what = format!("it does what C leaves undefined: {}", shortened(&found[3]));
        Some(Diagnosis {
            place,
            what,
            is_plain_crash: PLAIN_CRASHES.iter().any(|known| found[3].contains(known)),
        })
    };
    (0..lines.len()).filter_map(diagnosis).collect()
}

/// What a program printed itself. A report of leaks names its functions, which could be taken for part of the game.
pub(in crate::grade) fn before_leaks(text: &str) -> &str {
    text.split_once(LEAK_REPORT).map_or(text, |(own, _)| own)
}

/// A note on the memory that was never freed, if `text` reports any.
pub(in crate::grade) fn leak(text: &str) -> Option<String> {
    let (_, report) = text.split_once(LEAK_REPORT)?;
    let place = first_place(&report.lines().collect::<Vec<_>>());
    let source = place.map(|place| format!(" from {place}")).unwrap_or_default();
    Some(format!("Memory{source} is never freed. A leak costs no marks."))
}

/// Whether a report's first frames, before any of the student's, are those of `scanf`.
fn is_in_scanf(report: &[&str]) -> bool {
    let is_library = |line: &&&str| FRAME.captures(line).is_none_or(|frame| frame[1].starts_with("/build/"));
    let frames = report.iter().take_while(|line| !line.starts_with("SUMMARY")).take_while(is_library);
    frames.into_iter().any(|line| line.contains("vfscanf") || line.contains("_scanf"))
}

fn first_place(report: &[&str]) -> Option<String> {
    let frames =
        report.iter().take_while(|line| !line.starts_with("SUMMARY")).filter_map(|line| FRAME.captures(line));
    let own = frames.into_iter().find(|frame| !frame[1].starts_with("/build/"))?;
    Some(shortened(&format!("{}:{}", &own[2], &own[3])))
}
