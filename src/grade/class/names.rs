//! Whose a file or folder is, from the name that a course's site gave it.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::grade::words::pattern;

/// `Jane Smith_1234_assignsubmission_file_`, as a folder or before a file's name. Moodle 4 has no last `_`.
static MOODLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)$"));
/// `Title_jsmith_attempt_2026-09-26-23-58-01_dungeon.c`. The same with `.txt` after the time is the receipt.
static BLACKBOARD: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+)_attempt_(\d{4}(?:-\d\d){5})_?(.*)$"));
/// `smithjane_LATE_1234_567_dungeon-1.c`, with the student's id and the file's. Text and links have no file's id.
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:(LATE_)?(anon_[[:alnum:]]+)|(.+?)(_LATE|_late)?_(\d+))_(?:\d+_(.+)|((?:text|link)\.html))$")
});
/// What Canvas adds to the name of a file that is handed in again. An `#include` knows nothing of it.
static CANVAS_COPY: LazyLock<Regex> = LazyLock::new(|| pattern(r"-\d+(\.[chCH])$"));

#[derive(Default)]
pub(super) struct Owner {
    pub name: String,
    /// What tells apart two students of one name.
    pub id: String,
    /// The time of the attempt, which sorts as text.
    pub attempt: String,
    pub is_late: bool,
    /// The file's own name. It is empty for a folder that is the site's.
    pub file: String,
    /// What the student most likely called the file, if the site has renamed it.
    pub original_file: Option<String>,
}

/// `title` is the start that all Blackboard's names share. Gives `None` for a name that is from no site.
pub(super) fn owner_by_site(name: &str, title: &str) -> Option<Owner> {
    if let Some(found) = MOODLE.captures(name) {
        let (name, id, file) = (found[1].to_owned(), found[2].to_owned(), found[3].to_owned());
        return Some(Owner { name, id, file, ..Owner::default() });
    }
    if let Some(found) = BLACKBOARD.captures(name) {
        let name = found[1].strip_prefix(title).unwrap_or(&found[1]).to_owned();
        return Some(Owner {
            name,
            attempt: found[2].to_owned(),
            file: found[3].to_owned(),
            ..Owner::default()
        });
    }
    let found = CANVAS.captures(name)?;
    let either = |groups: [usize; 2]| groups.into_iter().find_map(|group| Some(found.get(group)?.as_str()));
    Some(Owner {
        name: either([2, 3])?.to_owned(),
        id: either([2, 5])?.to_owned(),
        is_late: either([1, 4]).is_some(),
        file: either([6, 7])?.to_owned(),
        original_file: Some(CANVAS_COPY.replace(either([6, 7])?, "$1").into_owned()),
        ..Owner::default()
    })
}

/// A folder is named for its student, and so is a file, less its extension.
pub(super) fn owner_by_name(name: &str, is_folder: bool) -> Owner {
    if is_folder {
        return Owner { name: name.to_owned(), ..Owner::default() };
    }
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    Owner { name: stem.trim_end_matches(".tar").to_owned(), file: name.to_owned(), ..Owner::default() }
}

/// The assignment's title in Blackboard's names, with its last `_`. A title and a user name may each hold a `_`, so
/// the title is taken to be all that the names share.
pub(super) fn blackboard_title<'a>(names: impl Iterator<Item = &'a str>) -> &'a str {
    let starts: Vec<&str> =
        names.filter_map(|name| Some(BLACKBOARD.captures(name)?.get(1)?.as_str())).collect();
    let first = starts.first().copied().unwrap_or_default();
    let mut titles = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    titles.find(|title| starts.iter().all(|start| start.starts_with(title))).unwrap_or_default()
}
