//! Choosing which of a submission's files make the program.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::submission::{Submission, is_header};
use crate::grade::words::pattern;
use crate::text::plain;

/// A line that begins the function `main`. One that is commented out with `//` does not.
static MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^[ \t]*(?:(?:int|void)\s+)?main\s*\("));

static INCLUDE: LazyLock<Regex> = LazyLock::new(|| pattern(r#"(?m)^[ \t]*#[ \t]*include[ \t]*"([^"]+)""#));

/// The files to give the compiler.
pub(in crate::grade) struct Units {
    files: Vec<PathBuf>,
    header_folders: BTreeSet<PathBuf>,
    /// Which file was chosen, if several have a `main`.
    pub note: Option<String>,
}

impl Units {
    /// Gives `None` if there is no C file. Among several programs, one whose name holds `assignment` is preferred.
    pub fn choose(submission: &Submission, assignment: &str) -> Option<Self> {
        let texts = || submission.sources.iter().map(|(path, bytes)| (path, String::from_utf8_lossy(bytes)));
        let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut included = BTreeSet::new();
        for (_, text) in texts() {
            included.extend(INCLUDE.captures_iter(&text).map(|found| name_of(Path::new(&found[1]))));
        }
        let is_included = |path: &Path| included.contains(&name_of(path));
        let units = texts().filter(|(path, _)| !is_header(path) && !is_included(path));
        let (mains, helpers): (Vec<_>, Vec<_>) = units.partition(|(_, text)| MAIN.is_match(text));
        let main = mains.iter().map(|&(path, _)| path).min_by_key(|path| {
            let name = name_of(path).to_lowercase();
            (!name.contains(assignment), path.components().count(), name.len())
        });
        // A folder with another program in it is an older copy, or another assignment.
        let other_folders: Vec<_> = mains
            .iter()
            .map(|(path, _)| path.parent())
            .filter(|&it| it != main.and_then(|it| it.parent()))
            .collect();
        let is_own = |path: &&PathBuf| !other_folders.contains(&path.parent());
        let files: Vec<PathBuf> =
            main.into_iter().chain(helpers.iter().map(|&(path, _)| path).filter(is_own)).cloned().collect();

        let headers = submission.sources.keys().filter(|path| is_header(path)).filter(is_own);
        let header_folders = headers.filter_map(|path| Some(Path::new(".").join(path.parent()?)));
        let note = main.filter(|_| mains.len() > 1).map(|main| {
            plain(&format!(
                "{} files have a main function. The one graded is {}.",
                mains.len(),
                main.display()
            ))
        });
        let header_folders = header_folders.chain(submission.header_folders.iter().cloned()).collect();
        (!files.is_empty()).then_some(Self { files, header_folders, note })
    }

    /// The files are named as under `folder`, which may be empty.
    pub(super) fn arguments(&self, folder: &Path) -> Vec<OsString> {
        // To a compiler, a name that starts with - is a flag, and one that starts with @ is a file of flags.
        let as_file = |path: PathBuf| match path.as_os_str().as_encoded_bytes() {
            [b'-' | b'@', ..] => Path::new(".").join(path).into(),
            _ => path.into(),
        };
        let folders = self.header_folders.iter().flat_map(|folder| ["-iquote".into(), folder.into()]);
        self.files.iter().map(|file| as_file(folder.join(file))).chain(folders).collect()
    }
}
