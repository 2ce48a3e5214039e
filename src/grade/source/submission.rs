//! A student's C files, gathered from whatever they came in.
//!
//! No archive is unpacked onto the disk. Its sources are read into memory, within limits, and only those are written.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use flate2::read::MultiGzDecoder;
use regex_lite::Regex;
use zip::ZipArchive;

use super::file_names::{is_archive, is_foreign_archive, is_header, is_litter, is_source, may_be_source};
use super::files::{files_under, find_in_any_case, name_in_zip, open_unless_link};
use super::includes::Include;
use crate::grade::words::pattern;
use crate::text::plain;

/// How many bytes may be read for one student, once unpacked, and how many of them may be source.
const MOST_BYTES: u64 = 64 << 20;
const MOST_SOURCE_BYTES: u64 = 4 << 20;
const MOST_FILES: usize = 5_000;
/// How many archives may be inside each other.
const MOST_DEPTH: usize = 3;

/// A line that begins the function `main`. One that is commented out with `//` does not.
static MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?mR)^[ \t]*(?:(?:int|void)\s+)?main\s*\("));

/// The sources that one student handed in.
#[derive(Default)]
pub struct Submission {
    /// Each file of C, under a relative path with no `..` in it.
    pub(super) sources: BTreeMap<PathBuf, Vec<u8>>,
    /// The other files.
    pub(in crate::grade) others: Vec<PathBuf>,
    /// A sentence on each file that may hold source, and was not read.
    pub(in crate::grade) skipped: Vec<String>,
    /// Why not all of it could be read.
    pub(in crate::grade) problem: Option<String>,
    bytes: u64,
    source_bytes: u64,
    files: usize,
}

impl Submission {
    /// Gathers C files, folders and archives. It is an error if one does not exist, or is none of those.
    pub fn read(paths: &[PathBuf]) -> io::Result<Self> {
        let (mut submission, mut named) = (Self::default(), Vec::new());
        for path in paths {
            let shown = plain(&path.to_string_lossy());
            let path = path
                .canonicalize()
                .map_err(|error| io::Error::other(format!("cannot read {shown}: {error}")))?;
            if path.is_dir() {
                for file in files_under(&path).take(MOST_FILES + 1) {
                    let file = file?;
                    submission.add(&file, open_unless_link(&path.join(&file)));
                }
            } else if is_source(&path) || may_be_source(&path) || is_archive(&path) {
                submission.add(Path::new(path.file_name().unwrap_or_default()), Some(File::open(&path)));
                named.push(path);
            } else {
                return Err(io::Error::other(format!(
                    "{shown} is not a .c file, a folder or an archive. To grade a program, write `-- {shown}`"
                )));
            }
        }
        named.iter().for_each(|path| submission.add_headers_of(path));
        Ok(submission)
    }

    /// Adds the headers that a file includes, from its folder and below. The rest there may be classmates' work.
    fn add_headers_of(&mut self, file: &Path) {
        let (Some(folder), Some(name)) = (file.parent(), file.file_name()) else { return };
        let mut unread = vec![PathBuf::from(name)];
        while let Some(from) = unread.pop() {
            let includes = self.sources.get(&from).into_iter().flat_map(|source| Include::all_in(source));
            let asked = includes.filter(|it| it.is_quoted).map(|it| from.with_file_name("").join(it.name));
            let found: Vec<PathBuf> = asked.filter_map(|path| find_in_any_case(folder, &path)).collect();
            for header in found.into_iter().filter(|path| is_header(path)) {
                if !self.sources.contains_key(&header) {
                    self.add(&header, Some(File::open(folder.join(&header))));
                    unread.push(header);
                }
            }
        }
    }

    /// Adds a file, or all that an archive holds. `None` is a link. Nothing is read after the first problem.
    pub(in crate::grade) fn add(&mut self, path: &Path, content: Option<io::Result<impl Read>>) {
        let Some(content) = content else { return self.skip_link(path) };
        if self.problem.is_none()
            && let Err(error) = content.and_then(|mut content| self.add_within(0, path, &mut content))
        {
            self.problem = Some(plain(&format!("{} cannot be read: {error}.", path.display())));
        }
    }

    fn skip_link(&mut self, path: &Path) {
        // A link with no extension may be to a folder.
        if !is_litter(path) && (is_source(path) || is_archive(path) || path.extension().is_none()) {
            self.skip(path, "is a link, and was not followed");
        }
    }

    fn skip(&mut self, path: &Path, reason: &str) {
        const MOST_TOLD: usize = 3;
        if self.skipped.len() < MOST_TOLD {
            self.skipped.push(plain(&format!("{} {reason}.", path.display())));
        }
    }

    fn add_within(&mut self, depth: usize, path: &Path, content: &mut dyn Read) -> io::Result<()> {
        let path: PathBuf = path.components().filter(|part| matches!(part, Component::Normal(_))).collect();
        if is_litter(&path) {
            return Ok(());
        }
        self.files += 1;
        if self.files > MOST_FILES {
            return Err(io::Error::other(format!("there are more than {MOST_FILES} files")));
        }
        if is_source(&path) {
            return self.add_source(path, content);
        }
        if may_be_source(&path) {
            const ENOUGH_TO_TELL: u64 = 1 << 14;
            let mut start = Vec::new();
            content.take(ENOUGH_TO_TELL).read_to_end(&mut start)?;
            if Include::all_in(&decoded(start.clone())).next().is_some() {
                return self.add_source(path, &mut start.chain(content));
            }
        } else if is_archive(&path) && depth < MOST_DEPTH {
            return self.add_archive(depth + 1, &path, content);
        } else if is_archive(&path) {
            self.skip(&path, "is inside too many archives, and was not opened");
        } else if is_foreign_archive(&path) {
            self.skip(&path, "is neither a zip nor a tar.gz, and was not opened");
        }
        self.others.push(path);
        Ok(())
    }

    fn add_source(&mut self, path: PathBuf, content: &mut dyn Read) -> io::Result<()> {
        let mut bytes = Vec::new();
        copy_within(content, &mut bytes, &mut self.source_bytes, MOST_SOURCE_BYTES)?;
        let bytes = decoded(bytes);
        if self.sources.insert(path.clone(), bytes.clone()).is_some_and(|earlier| earlier != bytes) {
            return Err(io::Error::other(format!("two different files are named {}", path.display())));
        }
        Ok(())
    }

    /// Its files go in a folder of the archive's name. Its kind is told by its content, as names are often wrong.
    fn add_archive(&mut self, depth: usize, path: &Path, content: &mut dyn Read) -> io::Result<()> {
        let mut archive = self.set_down(content)?;
        if archive.fill_buf()?.starts_with(&[0x1f, 0x8b]) {
            archive = self.set_down(&mut MultiGzDecoder::new(archive))?;
            if is_source(&path.with_extension("")) {
                return self.add_source(path.with_extension(""), &mut archive);
            }
        }
        if archive.fill_buf()?.starts_with(b"PK") {
            let mut zip = ZipArchive::new(archive)?;
            for nth in 0..zip.len() {
                let mut entry = zip.by_index(nth)?;
                let inner = path.join(name_in_zip(&entry));
                if entry.is_symlink() {
                    self.skip_link(&inner);
                } else if entry.is_file() {
                    self.add_within(depth, &inner, &mut entry)?;
                }
            }
            return Ok(());
        }
        for entry in tar::Archive::new(archive).entries()? {
            let mut entry = entry.map_err(|_| io::Error::other("it is not a whole zip or tar archive"))?;
            let inner = path.join(entry.path()?.to_string_lossy().trim_start_matches('/'));
            let kind = entry.header().entry_type();
            if kind.is_symlink() || kind.is_hard_link() {
                self.skip_link(&inner);
            } else if kind.is_file() {
                self.add_within(depth, &inner, &mut entry)?;
            }
        }
        Ok(())
    }

    /// Copies an archive to a file with no name, as several students' at once might not fit in memory.
    fn set_down(&mut self, content: &mut dyn Read) -> io::Result<BufReader<File>> {
        let mut file = tempfile::tempfile()?;
        copy_within(content, &mut file, &mut self.bytes, MOST_BYTES)?;
        file.rewind()?;
        Ok(BufReader::new(file))
    }
}

pub(in crate::grade) fn has_main(source: &[u8]) -> bool {
    MAIN.is_match(&String::from_utf8_lossy(&decoded(source.to_vec())))
}

/// Notepad can save as UTF-16, which no compiler reads.
fn decoded(bytes: Vec<u8>) -> Vec<u8> {
    let text =
        encoding_rs::Encoding::for_bom(&bytes).map(|(encoding, _)| encoding.decode(&bytes).0.into_owned());
    text.map_or(bytes, String::into_bytes)
}

/// Copies all of `content`, unless that would take `used` past `most`.
fn copy_within(content: &mut dyn Read, to: &mut dyn io::Write, used: &mut u64, most: u64) -> io::Result<()> {
    *used += io::copy(&mut content.take(most - *used + 1), to)?;
    if *used > most {
        Err(io::Error::other(format!("it comes to more than {} MiB", most >> 20)))
    } else {
        Ok(())
    }
}
