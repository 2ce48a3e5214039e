//! Whose a file or folder is, from the name that a course's site gave it.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::grade::words::pattern;

/// `Jane Smith_1234_assignsubmission_file_`, as a folder or before a file's name. Moodle 4 has no last `_`, and a
/// group has no number.
static MOODLE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)$"));
/// `Title_jsmith_attempt_2026-09-26-23-58-01_dungeon.c`, with "attempt" in any language. The same with `.txt` after
/// the time is the receipt.
static BLACKBOARD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(.+_.+)_[^_\d]+_(\d{4}(?:-\d\d){5})_?(.*)$"));
/// `101-555 - Jane Smith - Sep 24, 2026 926 PM`, as a folder or before ` - ` and a file's name.
static D2L: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\d+)-\d+ - (.+?) ?- (.*?\d{4}.*?)(?: - (.+))?$"));
static D2L_TIME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^(?:([a-z]{3})[a-z.]* (\d\d?)|(\d\d?) ([a-z]{3})[a-z.]*),? (\d{4}) (\d\d?)[:_]?(\d\d)\W*([ap])?",
    )
});
/// `smithjane_LATE_1234_567_dungeon-1.c`. Two of the numbers are the student's id and the file's.
static CANVAS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+?)((?:_\d+){2,})_(.+)$"));
/// Text and links have no file's id, and anonymous work has no student's.
static CANVAS_TEXT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+?)_(\d+)_((?:text|link)\.html)$"));
static CANVAS_ANONYMOUS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(LATE_)?(anon_[[:alnum:]]+)_(?:(\d+)_(.+)|(?:text|link)\.html)$"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Site {
    Canvas,
    Blackboard,
    Moodle,
    D2L,
}

/// What a name tells.
#[derive(Clone, Default)]
pub(super) struct Label {
    pub site: Option<Site>,
    pub student: String,
    /// What the site's gradebook knows the student by.
    pub id: String,
    /// The time of the attempt, which sorts as text. It is `Err` where it cannot be read.
    pub attempt: Option<Result<String, String>>,
    /// Canvas numbers the files in the order that they were handed in.
    pub file_id: u64,
    pub is_late: bool,
    /// The file's own name. It is empty for a folder.
    pub file: String,
}

/// Gives `None` for a name that is from no site. A Blackboard student's name still has the title before it.
pub(super) fn label(name: &str, is_folder: bool) -> Option<Label> {
    moodle(name)
        .or_else(|| blackboard(name))
        .or_else(|| d2l(name))
        .or_else(|| canvas(name).filter(|_| !is_folder))
}

fn group(found: &regex_lite::Captures, nth: usize) -> String {
    found.get(nth).map_or("", |text| text.as_str()).to_owned()
}

fn moodle(name: &str) -> Option<Label> {
    let found = MOODLE.captures(name)?;
    let [student, id, file] = [1, 2, 3].map(|nth| group(&found, nth));
    Some(Label { site: Some(Site::Moodle), student, id, file, ..Label::default() })
}

fn blackboard(name: &str) -> Option<Label> {
    let found = BLACKBOARD.captures(name)?;
    let [student, time, file] = [1, 2, 3].map(|nth| group(&found, nth));
    Some(Label { site: Some(Site::Blackboard), student, attempt: Some(Ok(time)), file, ..Label::default() })
}

fn d2l(name: &str) -> Option<Label> {
    let found = D2L.captures(name)?;
    let [id, student, time, file] = [1, 2, 3, 4].map(|nth| group(&found, nth));
    let attempt = Some(sortable_time(&time).ok_or(time));
    Some(Label { site: Some(Site::D2L), student, id, attempt, file, ..Label::default() })
}

fn sortable_time(text: &str) -> Option<String> {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let found = D2L_TIME.captures(text)?;
    let either = |groups: [usize; 2]| groups.map(|nth| group(&found, nth)).concat().to_lowercase();
    let month = MONTHS.iter().position(|&month| month == either([1, 4]))?;
    let hour: u32 = found[6].parse().ok()?;
    let hour =
        found.get(8).map_or(hour, |half| hour % 12 + 12 * u32::from(half.as_str().eq_ignore_ascii_case("p")));
    Some(format!("{} {month:02} {:0>2} {hour:02} {}", &found[5], either([2, 3]), &found[7]))
}

fn canvas(name: &str) -> Option<Label> {
    let label = |student: &str, id: &str, file_id: &str, file: String| {
        let on_time = student.strip_suffix("_LATE").or(student.strip_suffix("_late"));
        Label {
            site: Some(Site::Canvas),
            student: on_time.unwrap_or(student).to_owned(),
            id: id.to_owned(),
            file_id: file_id.parse().unwrap_or(0),
            is_late: on_time.is_some(),
            file,
            attempt: None,
        }
    };
    if let Some(found) = CANVAS_ANONYMOUS.captures(name) {
        let file = found.get(4).map_or(name, |file| file.as_str()).to_owned();
        return Some(Label {
            is_late: found.get(1).is_some(),
            ..label(&found[2], &found[2], &group(&found, 3), file)
        });
    }
    let Some(found) = CANVAS.captures(name) else {
        return CANVAS_TEXT.captures(name).map(|found| label(&found[1], &found[2], "", group(&found, 3)));
    };
    // A group's name may end in a number, and a file's may begin with one. The site's own are the large ones.
    let numbers: Vec<&str> = found[2].split('_').skip(1).collect();
    let size = |at: usize| numbers[at].parse::<u64>().unwrap_or(0);
    let at = (0..numbers.len() - 1).rev().max_by_key(|&at| size(at).min(size(at + 1)))?;
    let student = [&[&found[1]], &numbers[..at]].concat().join("_");
    Some(label(&student, numbers[at], numbers[at + 1], [&numbers[at + 2..], &[&found[3]]].concat().join("_")))
}

/// The assignment's title, with its last `_`, in names like `Title_jsmith`. A title and a user name may each hold a
/// `_`. A receipt's first line, `Name: Jane Smith (jsmith)`, settles it. Or else it is all that the names share.
pub(super) fn blackboard_title<'a>(names: &[&'a str], receipt: Option<(&'a str, &str)>) -> &'a str {
    let by_receipt = receipt.and_then(|(name, text)| {
        let (_, user) = text.lines().next()?.trim_end().strip_suffix(')')?.rsplit_once('(')?;
        name.strip_suffix(user).filter(|title| title.ends_with('_'))
    });
    let first = names.first().copied().unwrap_or_default();
    let shared = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let mut shared = shared.filter(|title| names.iter().all(|name| name.starts_with(title)));
    by_receipt.unwrap_or_else(|| {
        let (longest, shorter) = (shared.next().unwrap_or_default(), shared.next());
        // User names such as `s_100` all begin alike.
        let begins_users = |shorter: &&str| {
            let word = longest[shorter.len()..].trim_end_matches('_');
            let are_numbers =
                names.iter().all(|name| name[longest.len()..].chars().all(|c| c.is_ascii_digit()));
            word.chars().all(|c| c.is_ascii_lowercase()) && word.len() <= if are_numbers { 3 } else { 1 }
        };
        shorter.filter(begins_users).unwrap_or(longest)
    })
}
