//! A student's C files, gathered from whatever they came in.
//!
//! No archive is unpacked onto the disk. Its sources are read into memory, within limits, and only those are written.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Component, Path, PathBuf};

use flate2::read::MultiGzDecoder;
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use crate::text::plain;

/// How many bytes may be read for one student, once unpacked, and how many of them may be source.
const MOST_BYTES: u64 = 64 << 20;
const MOST_SOURCE_BYTES: u64 = 4 << 20;
const MOST_FILES: usize = 5_000;
/// How many archives may be inside each other.
const MOST_DEPTH: usize = 3;

/// The sources that one student handed in.
#[derive(Default)]
pub struct Submission {
    /// Each `.c` and `.h` file, under a relative path with no `..` in it.
    pub(super) sources: BTreeMap<PathBuf, Vec<u8>>,
    /// The other files.
    pub(in crate::grade) others: Vec<PathBuf>,
    /// The folders of files that were named one by one, where their headers are.
    pub(super) header_folders: Vec<PathBuf>,
    /// Why not all of it could be read.
    pub(in crate::grade) problem: Option<String>,
    bytes: u64,
    source_bytes: u64,
    files: usize,
}

impl Submission {
    /// Gathers C files, folders and archives. It is an error if one does not exist, or is none of those.
    pub fn read(paths: &[PathBuf]) -> io::Result<Self> {
        let mut submission = Self::default();
        for path in paths {
            let shown = plain(&path.to_string_lossy());
            let path = path
                .canonicalize()
                .map_err(|error| io::Error::other(format!("cannot read {shown}: {error}")))?;
            if path.is_dir() {
                for file in files_under(&path).take(MOST_FILES + 1) {
                    let file = file?;
                    submission.add(&file, File::open(path.join(&file)));
                }
            } else if is_source(&path) || is_archive(&path) {
                submission
                    .header_folders
                    .extend(path.parent().filter(|_| is_source(&path)).map(Path::to_owned));
                submission.add(Path::new(path.file_name().unwrap_or_default()), File::open(&path));
            } else {
                return Err(io::Error::other(format!(
                    "{shown} is not a .c file, a folder or an archive. To grade a program, write `-- {shown}`"
                )));
            }
        }
        Ok(submission)
    }

    /// Adds a file, or all that an archive holds. The first problem is kept, and nothing is read after it.
    pub(in crate::grade) fn add(&mut self, path: &Path, content: io::Result<impl Read>) {
        if self.problem.is_none()
            && let Err(error) = content.and_then(|mut content| self.add_within(0, path, &mut content))
        {
            self.problem = Some(plain(&format!("{} cannot be read: {error}.", path.display())));
        }
    }

    fn add_within(&mut self, depth: usize, path: &Path, content: &mut dyn Read) -> io::Result<()> {
        self.files += 1;
        if self.files > MOST_FILES {
            return Err(io::Error::other(format!("there are more than {MOST_FILES} files")));
        }
        let path: PathBuf = path.components().filter(|part| matches!(part, Component::Normal(_))).collect();
        if is_litter(&path) {
            return Ok(());
        }
        if is_source(&path) {
            let bytes = read_within(content, &mut self.source_bytes, MOST_SOURCE_BYTES)?;
            // Notepad can save as UTF-16, which no compiler reads.
            let decoded =
                encoding_rs::Encoding::for_bom(&bytes).map(|(it, _)| it.decode(&bytes).0.into_owned());
            let bytes = decoded.map_or(bytes, String::into_bytes);
            if self.sources.insert(path.clone(), bytes.clone()).is_some_and(|earlier| earlier != bytes) {
                return Err(io::Error::other(format!("two different files are named {}", path.display())));
            }
        } else if is_archive(&path) && depth < MOST_DEPTH {
            let bytes = read_within(content, &mut self.bytes, MOST_BYTES)?;
            self.add_archive(depth + 1, &path, &bytes)?;
        } else {
            self.others.push(path);
        }
        Ok(())
    }

    /// Its files go in a folder of the archive's name. Its kind is told by its content, as names are often wrong.
    fn add_archive(&mut self, depth: usize, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if bytes.starts_with(b"PK") {
            let mut zip = ZipArchive::new(Cursor::new(bytes))?;
            for nth in 0..zip.len() {
                let mut entry = zip.by_index(nth)?;
                if entry.is_file() {
                    self.add_within(depth, &path.join(inside(&entry.name().replace('\\', "/"))), &mut entry)?;
                }
            }
            return Ok(());
        }
        let is_gzip = bytes.starts_with(&[0x1f, 0x8b]);
        let unpacked =
            is_gzip.then(|| read_within(&mut MultiGzDecoder::new(bytes), &mut self.bytes, MOST_BYTES));
        let unpacked = unpacked.transpose()?;
        for entry in tar::Archive::new(unpacked.as_deref().unwrap_or(bytes)).entries()? {
            let mut entry = entry.map_err(|_| io::Error::other("it is not a whole zip or tar archive"))?;
            if entry.header().entry_type().is_file() {
                self.add_within(depth, &path.join(inside(&entry.path()?.to_string_lossy())), &mut entry)?;
            }
        }
        Ok(())
    }

    pub(super) fn write_to(&self, folder: &Path) -> io::Result<()> {
        self.sources.iter().try_for_each(|(path, bytes)| {
            let path = folder.join(path);
            std::fs::create_dir_all(path.parent().unwrap_or(folder))?;
            std::fs::write(path, bytes)
        })
    }
}

/// An archive's name for a file, which may be absolute, as a relative path.
fn inside(name: &str) -> &str {
    name.trim_start_matches('/')
}

/// Reads all of `content`, unless that would take `used` past `most`.
fn read_within(content: &mut dyn Read, used: &mut u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    *used += content.take(most - *used + 1).read_to_end(&mut bytes)? as u64;
    if *used > most {
        Err(io::Error::other(format!("it comes to more than {} MiB", most >> 20)))
    } else {
        Ok(bytes)
    }
}

/// The files in a folder and all below it, as paths from there.
pub(in crate::grade) fn files_under(folder: &Path) -> impl Iterator<Item = io::Result<PathBuf>> {
    let relative =
        move |entry: &DirEntry| entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_owned();
    let entries = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(move |it| !is_litter(&relative(it)));
    let files = entries.filter(|entry| entry.as_ref().map_or(true, |entry| entry.path().is_file()));
    files.map(move |entry| Ok(relative(&entry?)))
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|listed| own.eq_ignore_ascii_case(listed)))
}

pub(in crate::grade) fn is_source(path: &Path) -> bool {
    has_extension(path, &["c", "h"])
}

pub(in crate::grade) fn is_header(path: &Path) -> bool {
    has_extension(path, &["h"])
}

pub(in crate::grade) fn is_archive(path: &Path) -> bool {
    has_extension(path, &["zip", "tar", "gz", "tgz"])
}

/// Whether a file was left by a tool, such as Git or a Mac's Finder, and not by the student.
pub(in crate::grade) fn is_litter(path: &Path) -> bool {
    path.iter().any(|part| part.as_encoded_bytes().starts_with(b".") || part == "__MACOSX")
}
