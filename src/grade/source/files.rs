//! Listing and opening what was handed in, in a folder or a zip.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};
use zip::read::ZipFile;

use super::file_names::is_litter;

/// The files and links in a folder and all below it, as paths from there.
pub(in crate::grade) fn files_under(folder: &Path) -> impl Iterator<Item = io::Result<PathBuf>> {
    let relative =
        move |entry: &DirEntry| entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_owned();
    let entries = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(move |it| !is_litter(&relative(it)));
    let is_listed = |entry: &DirEntry| entry.file_type().is_file() || entry.file_type().is_symlink();
    entries
        .filter(move |entry| entry.as_ref().map_or(true, is_listed))
        .map(move |entry| Ok(relative(&entry?)))
}

/// Gives `None` for a link, which could lead to a classmate's work.
pub(in crate::grade) fn open_unless_link(path: &Path) -> Option<io::Result<File>> {
    (!path.is_symlink()).then(|| File::open(path))
}

/// A file's path, made relative. Most tools write it in UTF-8, and many do not say so.
pub(in crate::grade) fn name_in_zip<R: Read>(file: &ZipFile<R>) -> PathBuf {
    let name = str::from_utf8(file.name_raw()).unwrap_or(file.name());
    name.replace('\\', "/").trim_start_matches('/').into()
}

/// The file at `path` under `folder`, whatever the letter case, if no link or `..` is on the way.
pub(super) fn find_in_any_case(folder: &Path, path: &Path) -> Option<PathBuf> {
    path.iter().filter(|&part| part != ".").try_fold(PathBuf::new(), |found, part| {
        let entries =
            folder.join(&found).read_dir().ok()?.flatten().filter(|entry| !entry.path().is_symlink());
        let names = entries.map(|entry| entry.file_name()).filter(|name| name.eq_ignore_ascii_case(part));
        Some(found.join(names.min_by_key(|name| name != part)?))
    })
}
