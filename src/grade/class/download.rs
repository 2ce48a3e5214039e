//! A class's download, which is a folder or a zip.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use zip::ZipArchive;

use crate::grade::source::file_names::{is_archive, is_header, is_litter, is_source, may_be_source};
use crate::grade::source::{Submission, files_under, has_main, name_in_zip, open_unless_link};

pub(super) struct Download {
    pub entries: Vec<Entry>,
    store: Store,
}

/// A file, or a folder that may have nothing in it.
pub(super) struct Entry {
    /// Its path, with no `..`. It is never empty.
    pub parts: Vec<String>,
    pub is_folder: bool,
    /// Whether it could be a whole program: a file with a `main`, or an archive.
    pub is_program: bool,
    pub place: Place,
}

/// Where a file is in its download.
#[derive(Clone, Copy)]
pub(super) struct Place(usize);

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
        Ok(Self::of(store, &paths))
    }

    fn of_zip(file: File) -> io::Result<Self> {
        let mut zip = ZipArchive::new(BufReader::new(file))
            .map_err(|error| io::Error::other(format!("it is neither a folder nor a whole zip ({error})")))?;
        let paths = (0..zip.len()).map(|nth| Ok(name_in_zip(&zip.by_index_raw(nth)?)));
        let paths = paths.collect::<io::Result<Vec<_>>>()?;
        Ok(Self::of(Store::Zip(Mutex::new(zip)), &paths))
    }

    /// `paths` are in the store's order. A folder's ends in `/`.
    fn of(store: Store, paths: &[PathBuf]) -> Self {
        let download = Self { entries: Vec::new(), store };
        let entries = paths.iter().enumerate().filter_map(|(nth, path)| download.entry(Place(nth), path));
        Self { entries: entries.collect(), ..download }
    }

    fn entry(&self, place: Place, path: &Path) -> Option<Entry> {
        let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
        let parts: Vec<String> = parts.map(|part| part.as_os_str().to_string_lossy().into_owned()).collect();
        if parts.is_empty() || is_litter(path) {
            return None;
        }
        let is_folder = path.as_os_str().as_encoded_bytes().ends_with(b"/");
        let may_have_main = is_source(path) && !is_header(path) || may_be_source(path);
        let is_program = !is_folder && (is_archive(path) || may_have_main && has_main(&self.start_of(place)));
        Some(Entry { parts, is_folder, is_program, place })
    }

    /// Opens a zip that is in the download as a download of its own.
    pub fn within(&self, place: Place) -> io::Result<Self> {
        const MOST_BYTES: u64 = 2 << 30;
        let mut copy = tempfile::tempfile()?;
        self.read(place, |content| io::copy(&mut content?.ok()?.take(MOST_BYTES), &mut copy).ok());
        copy.rewind()?;
        Self::of_zip(copy)
    }

    /// As much of a file as it takes to tell what it is. One that cannot be read is told of when it is graded.
    pub fn start_of(&self, place: Place) -> Vec<u8> {
        const MOST_BYTES: u64 = 1 << 20;
        let mut bytes = Vec::new();
        self.read(place, |content| content?.ok()?.take(MOST_BYTES).read_to_end(&mut bytes).ok());
        bytes
    }

    /// Adds a file to a submission, under another name.
    pub fn add_to(&self, submission: &mut Submission, place: Place, name: &Path) {
        self.read(place, |content| submission.add(name, content));
    }

    /// `reader` is given `None` for a link.
    fn read<T>(&self, place: Place, reader: impl FnOnce(Option<io::Result<Box<dyn Read + '_>>>) -> T) -> T {
        match &self.store {
            Store::Paths(paths) => {
                reader(open_unless_link(&paths[place.0]).map(|file| Ok(Box::new(file?) as _)))
            }
            Store::Zip(zip) => match zip.lock().unwrap_or_else(PoisonError::into_inner).by_index(place.0) {
                Ok(file) if file.is_symlink() => reader(None),
                file => reader(Some(file.map(|file| Box::new(file) as _).map_err(io::Error::from))),
            },
        }
    }
}
