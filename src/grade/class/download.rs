//! A class's download, which is a folder or a zip.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use zip::ZipArchive;

use crate::grade::source::{Submission, files_under, is_litter};

pub(super) struct Download {
    /// The path of each file. A folder with nothing in it is listed too, with a `/` at its end.
    pub paths: Vec<PathBuf>,
    store: Store,
}

enum Store {
    Folder(PathBuf),
    /// With the index in the zip of each of the paths.
    Zip(Mutex<ZipArchive<BufReader<File>>>, Vec<usize>),
}

impl Download {
    /// Anything in the folder `ignored` is left out.
    pub fn open(path: &Path, ignored: &Path) -> io::Result<Self> {
        let path = path.canonicalize()?;
        if path.is_dir() {
            let mut paths = files_under(&path).collect::<io::Result<Vec<_>>>()?;
            for entry in path.read_dir()? {
                let name = PathBuf::from(entry?.file_name());
                if path.join(&name).is_dir()
                    && !is_litter(&name)
                    && !paths.iter().any(|it| it.starts_with(&name))
                {
                    paths.push(name.join(""));
                }
            }
            paths.retain(|file| !(ignored.starts_with(&path) && path.join(file).starts_with(ignored)));
            return Ok(Self { paths, store: Store::Folder(path) });
        }
        let zip = ZipArchive::new(BufReader::new(File::open(&path)?))
            .map_err(|error| io::Error::other(format!("it is neither a folder nor a whole zip ({error})")))?;
        let names =
            zip.file_names().map(|name| PathBuf::from(name.replace('\\', "/").trim_start_matches('/')));
        // `..` is no litter. It is dropped from the path later, so that the student is not.
        let is_wanted =
            |path: &PathBuf| !path.iter().any(|part| part != ".." && part != "." && is_litter(part.as_ref()));
        let (indices, paths) = names.enumerate().filter(|(_, path)| is_wanted(path)).unzip();
        Ok(Self { paths, store: Store::Zip(Mutex::new(zip), indices) })
    }

    /// Adds the `nth` of the paths to a submission, under another name.
    pub fn add_to(&self, submission: &mut Submission, nth: usize, name: &Path) {
        match &self.store {
            Store::Folder(folder) => submission.add(name, File::open(folder.join(&self.paths[nth]))),
            Store::Zip(zip, indices) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                submission.add(name, zip.by_index(indices[nth]).map_err(io::Error::from));
            }
        }
    }
}
