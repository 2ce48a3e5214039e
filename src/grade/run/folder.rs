//! The one folder that a running program may write in.

use std::path::{Path, PathBuf};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::limits::{MOST_FILE_BYTES, MOST_FILES};

pub(super) enum Folder {
    /// It goes when the run is over.
    Own(TempDir),
    Lent(PathBuf),
}

impl Folder {
    pub fn path(&self) -> &Path {
        match self {
            Self::Own(folder) => folder.path(),
            Self::Lent(path) => path,
        }
    }

    pub fn is_overfull(&self) -> bool {
        let files = WalkDir::new(self.path()).min_depth(1).into_iter().flatten().take(MOST_FILES + 1);
        let sizes: Vec<u64> = files.map(|file| file.metadata().map_or(0, |about| about.len())).collect();
        sizes.len() > MOST_FILES || sizes.iter().sum::<u64>() > MOST_FILE_BYTES
    }
}
