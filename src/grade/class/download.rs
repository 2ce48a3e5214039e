//! A class's download, which is a folder or a zip.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use zip::ZipArchive;

use crate::grade::source::file_names::is_litter;
use crate::grade::source::{Submission, files_under, name_in_zip, open_unless_link};

pub(super) struct Download {
    pub entries: Vec<Entry>,
    store: Store,
}

/// A file, or a folder that may have nothing in it.
pub(super) struct Entry {
    /// Its path, with no `..`. It is never empty.
    pub parts: Vec<String>,
    pub is_folder: bool,
    /// Its place in the store.
    index: usize,
}

enum Store {
    Paths(Vec<PathBuf>),
    Zip(Mutex<ZipArchive<BufReader<File>>>),
}

impl Download {
    /// Anything in the folder `ignored` is left out.
    pub fn open(path: &Path, ignored: &Path) -> io::Result<Self> {
        let folder = path.canonicalize()?;
        if !folder.is_dir() {
            return Self::of_zip(File::open(&folder)?);
        }
        let mut paths = files_under(&folder).collect::<io::Result<Vec<_>>>()?;
        // A student's folder may be empty, and may be inside a section's.
        let folders = walkdir::WalkDir::new(&folder).min_depth(1).max_depth(3).into_iter().flatten();
        let folders = folders.filter(|entry| entry.file_type().is_dir());
        paths.extend(folders.filter_map(|entry| Some(entry.path().strip_prefix(&folder).ok()?.join(""))));
        paths.retain(|path| !(ignored.starts_with(&folder) && folder.join(path).starts_with(ignored)));
        let store = Store::Paths(paths.iter().map(|path| folder.join(path)).collect());
        Ok(Self { entries: entries_of(&paths), store })
    }

    fn of_zip(file: File) -> io::Result<Self> {
        let mut zip = ZipArchive::new(BufReader::new(file))
            .map_err(|error| io::Error::other(format!("it is neither a folder nor a whole zip ({error})")))?;
        let paths = (0..zip.len()).map(|nth| Ok(name_in_zip(&zip.by_index_raw(nth)?)));
        let entries = entries_of(&paths.collect::<io::Result<Vec<_>>>()?);
        Ok(Self { entries, store: Store::Zip(Mutex::new(zip)) })
    }

    /// Opens a zip that is in the download as a download of its own.
    pub fn within(&self, entry: &Entry) -> io::Result<Self> {
        const MOST_BYTES: u64 = 2 << 30;
        let mut copy = tempfile::tempfile()?;
        self.read(entry, |content| io::copy(&mut content?.ok()?.take(MOST_BYTES), &mut copy).ok());
        copy.rewind()?;
        Self::of_zip(copy)
    }

    /// As much of a file as it takes to tell what it is. One that cannot be read is told of when it is graded.
    pub fn start_of(&self, entry: &Entry) -> Vec<u8> {
        const MOST_BYTES: u64 = 1 << 20;
        let mut bytes = Vec::new();
        self.read(entry, |content| content?.ok()?.take(MOST_BYTES).read_to_end(&mut bytes).ok());
        bytes
    }

    /// Adds a file to a submission, under another name.
    pub fn add_to(&self, submission: &mut Submission, entry: &Entry, name: &Path) {
        self.read(entry, |content| submission.add(name, content));
    }

    /// `reader` is given `None` for a link.
    fn read<T>(&self, entry: &Entry, reader: impl FnOnce(Option<io::Result<Box<dyn Read + '_>>>) -> T) -> T {
        match &self.store {
            Store::Paths(paths) => {
                reader(open_unless_link(&paths[entry.index]).map(|file| Ok(Box::new(file?) as _)))
            }
            Store::Zip(zip) => match zip.lock().unwrap_or_else(PoisonError::into_inner).by_index(entry.index)
            {
                Ok(file) if file.is_symlink() => reader(None),
                file => reader(Some(file.map(|file| Box::new(file) as _).map_err(io::Error::from))),
            },
        }
    }
}

/// A folder's path ends in `/`.
fn entries_of(paths: &[PathBuf]) -> Vec<Entry> {
    let entry = |(index, path): (usize, &PathBuf)| {
        let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
        let parts: Vec<String> = parts.map(|part| part.as_os_str().to_string_lossy().into_owned()).collect();
        let is_folder = path.as_os_str().as_encoded_bytes().ends_with(b"/");
        (!parts.is_empty() && !is_litter(path)).then_some(Entry { parts, is_folder, index })
    };
    paths.iter().enumerate().filter_map(entry).collect()
}
