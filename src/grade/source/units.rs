//! Choosing which of a submission's files make the program.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use super::file_names::{is_draft, is_header, is_source};
use super::includes::Resolved;
use super::submission::{Submission, has_main};
use crate::text::plain;

/// The files to give the compiler.
pub(in crate::grade) struct Units {
    sources: BTreeMap<PathBuf, Vec<u8>>,
    files: Vec<PathBuf>,
    /// What is included, and is neither the student's nor the system's.
    pub(super) strangers: BTreeSet<String>,
    /// That a file was taken for C despite its name.
    pub note: Option<String>,
    /// Which file was chosen, if several have a `main`.
    pub flag: Option<String>,
}

impl Units {
    /// Gives `None` if there is no C file. Among several programs, one whose name holds `assignment` is preferred.
    pub fn choose(submission: &Submission, assignment: &str) -> Option<Self> {
        let Resolved { sources, included, strangers } = Resolved::of(&submission.sources);
        let units = sources.keys().filter(|path| !is_header(path) && !included.contains(*path));
        let (mains, helpers): (Vec<_>, Vec<_>) = units.partition(|path| has_main(&sources[*path]));
        let main = mains.iter().copied().min_by_key(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            (
                is_draft(path),
                !is_source(path),
                !name.contains(assignment),
                path.components().count(),
                name.len(),
            )
        });
        // A folder with another program in it is an older copy, or another assignment.
        let other_folders: Vec<_> = mains
            .iter()
            .map(|path| path.parent())
            .filter(|&it| it != main.and_then(|it| it.parent()))
            .collect();
        let misnamed = main.filter(|main| !is_source(main));
        let is_own = |path: &&PathBuf| {
            !other_folders.contains(&path.parent()) && (is_source(path) || misnamed.is_some())
        };
        let files: Vec<PathBuf> =
            main.into_iter().chain(helpers.into_iter().filter(is_own)).cloned().collect();

        let note = misnamed
            .map(|main| plain(&format!("{} is not named as C, and was compiled as C.", main.display())));
        let flag = main.filter(|_| mains.len() > 1).map(|main| {
            plain(&format!(
                "{} files have a main function. The one graded is {}.",
                mains.len(),
                main.display()
            ))
        });
        (!files.is_empty()).then_some(Self { sources, files, strangers, note, flag })
    }

    pub(super) fn write_to(&self, folder: &Path) -> io::Result<()> {
        self.sources.iter().try_for_each(|(path, source)| {
            let path = folder.join(path);
            std::fs::create_dir_all(path.parent().unwrap_or(folder))?;
            std::fs::write(path, with_standard_formats(source))
        })
    }

    /// The files are named as under `folder`, which may be empty.
    pub(super) fn arguments(&self, folder: &Path) -> Vec<OsString> {
        // To a compiler, a name that starts with - is a flag, and one that starts with @ is a file of flags.
        let as_file = |path: PathBuf| match path.as_os_str().as_encoded_bytes() {
            [b'-' | b'@', ..] => Path::new(".").join(path).into(),
            _ => path.into(),
        };
        self.files.iter().map(|file| as_file(folder.join(file))).collect()
    }
}

/// Older compilers for Windows print and read a `long long` by `%I64d`, which on Linux means something else.
fn with_standard_formats(source: &[u8]) -> Vec<u8> {
    const WINDOWS: &[u8] = b"%I64";
    let (mut standard, mut copied) = (Vec::new(), 0);
    for at in memchr::memmem::find_iter(source, WINDOWS) {
        standard.extend([&source[copied..at], b"%ll"].concat());
        copied = at + WINDOWS.len();
    }
    standard.extend(&source[copied..]);
    standard
}
