//! Finding the file that an `#include` means, as Windows would: whatever its letter case, and with either slash.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::file_names::{is_draft, without_copy_number};
use super::supplied::EMPTY_HEADERS;
use crate::grade::words::pattern;

static INCLUDE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"^[ \t]*#[ \t]*include[ \t]*(["<])([^">]+)[">]"#));

#[rustfmt::skip]
const SYSTEM_HEADERS: [&str; 26] = [
    "assert.h", "ctype.h", "errno.h", "fcntl.h", "float.h", "inttypes.h", "limits.h", "locale.h", "malloc.h", "math.h",
    "memory.h", "signal.h", "stdarg.h", "stdbool.h", "stddef.h", "stdint.h", "stdio.h", "stdlib.h", "string.h",
    "strings.h", "sys/time.h", "sys/types.h", "time.h", "unistd.h", "wchar.h", "windows.h",
];

/// One `#include` line.
pub(super) struct Include {
    /// With `/` for either slash.
    pub name: String,
    pub is_quoted: bool,
}

impl Include {
    pub fn in_line(line: &[u8]) -> Option<Self> {
        let line = String::from_utf8_lossy(line.trim_ascii_start().starts_with(b"#").then_some(line)?);
        let found = INCLUDE.captures(&line)?;
        Some(Self { name: found[2].replace("\\\\", "/").replace('\\', "/"), is_quoted: &found[1] == "\"" })
    }

    pub fn all_in(source: &[u8]) -> impl Iterator<Item = Self> {
        source.split(|&byte| byte == b'\n').filter_map(Self::in_line)
    }

    fn system_header(&self) -> Option<&'static str> {
        SYSTEM_HEADERS.into_iter().chain(EMPTY_HEADERS).find(|header| header.eq_ignore_ascii_case(&self.name))
    }
}

/// A submission's sources, with each `#include` written so that any compiler finds its file.
pub(super) struct Resolved {
    pub sources: BTreeMap<PathBuf, Vec<u8>>,
    /// The files that another includes.
    pub included: BTreeSet<PathBuf>,
    /// What is included in quotes, and is neither the student's nor the system's.
    pub strangers: BTreeSet<String>,
}

impl Resolved {
    pub fn of(sources: &BTreeMap<PathBuf, Vec<u8>>) -> Self {
        let mut by_name: BTreeMap<String, Vec<&Path>> = BTreeMap::new();
        sources.keys().for_each(|path| by_name.entry(loose_name(path)).or_default().push(path));
        let (mut included, mut strangers) = (BTreeSet::new(), BTreeSet::new());
        let mut mend = |from: &Path, line: &[u8]| {
            let include = Include::in_line(line)?;
            let namesakes = by_name.get(&loose_name(include.name.as_ref())).map_or(&[][..], Vec::as_slice);
            // What follows the name is kept, as it may open a comment.
            let name_start = line.iter().position(|byte| b"\"<".contains(byte))? + 1;
            let rest =
                &line[name_start + line[name_start..].iter().position(|byte| b"\">".contains(byte))? + 1..];
            let name = if let Some(own) = own_file(&include, from, namesakes) {
                included.insert(own.to_owned());
                format!("\"{}\"", way_between(from, own).display())
            } else if let Some(header) = include.system_header() {
                format!("<{header}>")
            } else {
                strangers.extend(include.is_quoted.then_some(include.name));
                return None;
            };
            Some([b"#include ", name.as_bytes(), rest].concat())
        };
        let sources = sources.iter().map(|(path, source)| {
            let lines = source.split_inclusive(|&byte| byte == b'\n');
            (path.clone(), lines.flat_map(|line| mend(path, line).unwrap_or_else(|| line.to_vec())).collect())
        });
        Self { sources: sources.collect(), included, strangers }
    }
}

fn loose_name(path: &Path) -> String {
    without_copy_number(&path.file_name().unwrap_or_default().to_string_lossy()).to_lowercase()
}

/// The best of the files with nearly that name: the one that C itself would take, or else the likest and the nearest.
fn own_file<'a>(include: &Include, from: &Path, namesakes: &[&'a Path]) -> Option<&'a Path> {
    if !include.is_quoted && (include.system_header().is_some() || include.name.contains('/')) {
        return None;
    }
    let (asked, lower_case) = (Path::new(&include.name), |path: &Path| path.as_os_str().to_ascii_lowercase());
    namesakes.iter().copied().filter(|&own| own != from).min_by_key(|&own| {
        let way = way_between(from, own);
        let [own_name, asked_name] = [own, asked].map(|path| Path::new(path.file_name().unwrap_or_default()));
        (
            way != asked,
            lower_case(&way) != lower_case(asked),
            lower_case(own_name) != lower_case(asked_name),
            !own.ends_with(asked),
            is_draft(own),
            // A student's own header is fewer folders up than one that the class shares.
            way.components().filter(|&part| part == Component::ParentDir).count(),
            way.components().count(),
        )
    })
}

/// The path to the file `to` from the folder of the file `from`.
fn way_between(from: &Path, to: &Path) -> PathBuf {
    let folder = from.parent().unwrap_or(Path::new(""));
    let shared = folder.iter().zip(to).take_while(|(a, b)| a == b).count();
    folder.iter().skip(shared).map(|_| Component::ParentDir).chain(to.components().skip(shared)).collect()
}
