//! What a file's name says of it.

use std::borrow::Cow;
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::grade::words::pattern;

/// What Canvas adds to the name of a file that is handed in again: a number, or from the eighth copy a UUID.
static COPY_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"-([[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}|\d+)(\.\w+)$"));

/// Words for a version that is not the one to grade.
#[rustfmt::skip]
pub(in crate::grade) const DRAFT_WORDS: [&str; 13] = [
    "old", "older", "draft", "backup", "bak", "copy", "test", "tests", "tmp", "temp", "scratch", "starter", "template",
];

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|listed| own.eq_ignore_ascii_case(listed)))
}

pub(in crate::grade) fn is_source(path: &Path) -> bool {
    has_extension(path, &["c", "h"])
}

pub(in crate::grade) fn is_header(path: &Path) -> bool {
    has_extension(path, &["h"])
}

/// Whether it may hold C all the same. Code::Blocks offers `.cpp`, and Notepad adds `.txt`.
pub(in crate::grade) fn may_be_source(path: &Path) -> bool {
    has_extension(path, &["cpp", "cc", "cxx", "txt"])
}

/// `map.txt.gz` is none, as it is known to hold one file that is no source.
pub(in crate::grade) fn is_archive(path: &Path) -> bool {
    let packed = path.with_extension("");
    let may_hold_source =
        packed.extension().is_none() || is_source(&packed) || has_extension(&packed, &["tar"]);
    has_extension(path, &["zip", "tar", "tgz"]) || has_extension(path, &["gz"]) && may_hold_source
}

pub(in crate::grade) fn is_foreign_archive(path: &Path) -> bool {
    has_extension(path, &["rar", "7z", "xz", "bz2", "zst"])
}

/// Whether a file was left by a tool, such as Git or a Mac's Finder, and not by the student. A site writes a person
/// with one name as `. Sukarno`.
pub(in crate::grade) fn is_litter(path: &Path) -> bool {
    let is_hidden = |name: &[u8]| matches!(name, [b'.', next, ..] if !b" ,".contains(next)) && name != b"..";
    path.iter().any(|part| is_hidden(part.as_encoded_bytes()) || part == "__MACOSX")
}

/// The runs of letters and the runs of digits in a name, in lower case.
pub(in crate::grade) fn words_in(name: &str) -> Vec<String> {
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    let runs = characters
        .chunk_by(|a, b| a.is_alphabetic() && b.is_alphabetic() || a.is_numeric() && b.is_numeric());
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

pub(super) fn is_draft(path: &Path) -> bool {
    words_in(&path.to_string_lossy()).iter().any(|word| DRAFT_WORDS.contains(&word.as_str()))
}

pub(in crate::grade) fn without_copy_number(name: &str) -> Cow<'_, str> {
    COPY_NUMBER.replace(name, "$2")
}

/// The 2 of `dungeon-2.c`. It is 0 for a name with none, and a UUID comes after every number.
pub(in crate::grade) fn copy_number(name: &str) -> u64 {
    COPY_NUMBER.captures(name).map_or(0, |found| found[1].parse().unwrap_or(u64::MAX))
}
