//! Keeping what an earlier grading left in the same folder, since the teacher may have edited it.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use super::gradebook::COPY_PREFIX;

/// Moves aside all that is named in `names`, and any other report or filled gradebook. Gives where to, if there was any.
pub(super) fn keep_aside(out: &Path, names: &[&str]) -> io::Result<Option<PathBuf>> {
    let mut earlier = Vec::new();
    for entry in out.read_dir()? {
        let name = entry?.file_name();
        // The folder may be on a disk that ignores letter case.
        let is_in_the_way =
            names.iter().any(|new| new.to_lowercase() == name.to_string_lossy().to_lowercase());
        if is_in_the_way
            || name.as_encoded_bytes().starts_with(COPY_PREFIX.as_bytes())
            || is_report(&out.join(&name))
        {
            earlier.push(name);
        }
    }
    if earlier.is_empty() {
        return Ok(None);
    }
    let mut folders = (1..).map(|nth| out.join(format!("earlier-{nth}")));
    let aside = folders.find(|folder| !folder.exists()).expect("there is no end of names");
    std::fs::create_dir(&aside)?;
    earlier.iter().try_for_each(|name| std::fs::rename(out.join(name), aside.join(name)))?;
    Ok(Some(aside))
}

fn is_report(path: &Path) -> bool {
    let has_mark = |text: Vec<u8>| {
        String::from_utf8_lossy(&text)
            .lines()
            .any(|line| line.starts_with("Mark: ") && line.contains(" of 100"))
    };
    path.extension() == Some(OsStr::new("txt")) && path.is_file() && std::fs::read(path).is_ok_and(has_mark)
}
