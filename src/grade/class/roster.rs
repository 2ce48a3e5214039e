//! Sorting a download's files among its students.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use super::names::{Owner, blackboard_title, owner_by_name, owner_by_site};
use crate::grade::source::{is_archive, is_header, is_source};

#[derive(Default)]
pub(super) struct Student {
    pub name: String,
    /// The index in the download of each file, and its path as the student had it.
    pub files: Vec<(usize, PathBuf)>,
    pub notes: Vec<String>,
}

/// A path in the download, in parts.
struct Entry {
    index: usize,
    parts: Vec<String>,
    is_folder: bool,
}

impl Entry {
    fn starts_with_folder(&self) -> bool {
        self.is_folder || self.parts.len() > 1
    }
}

/// Every student who has anything in `paths`, in order of name.
pub(super) fn students(paths: &[PathBuf]) -> Vec<Student> {
    let entry = |(index, path): (usize, &PathBuf)| {
        let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
        let parts = parts.map(|part| part.as_os_str().to_string_lossy().into_owned()).collect();
        Entry { index, parts, is_folder: path.as_os_str().as_encoded_bytes().ends_with(b"/") }
    };
    let mut entries: Vec<Entry> = paths.iter().enumerate().map(entry).collect();
    entries.retain(|entry| !entry.parts.is_empty());
    while is_wrapped(&entries) {
        entries.iter_mut().for_each(|entry| drop(entry.parts.remove(0)));
        entries.retain(|entry| !entry.parts.is_empty());
    }

    let title = blackboard_title(entries.iter().map(|entry| entry.parts[0].as_str()));
    let mut owned: BTreeMap<(String, String), Vec<(Owner, &Entry)>> = BTreeMap::new();
    for entry in &entries {
        let top = &entry.parts[0];
        let owner =
            owner_by_site(top, title).unwrap_or_else(|| owner_by_name(top, entry.starts_with_folder()));
        owned.entry((owner.name.clone(), owner.id.clone())).or_default().push((owner, entry));
    }
    let student = |((name, id), files): (&(String, String), &Vec<(Owner, &Entry)>)| {
        let namesakes =
            owned.range((name.clone(), String::new())..).take_while(|((other, _), _)| other == name);
        student(
            if namesakes.count() > 1 && !id.is_empty() { format!("{name}_{id}") } else { name.clone() },
            files,
        )
    };
    owned.iter().map(student).collect()
}

fn student(name: String, files: &[(Owner, &Entry)]) -> Student {
    let attempts: BTreeSet<&String> = files.iter().map(|(owner, _)| &owner.attempt).collect();
    let latest =
        files.iter().filter(|(owner, entry)| Some(&&owner.attempt) == attempts.last() && !entry.is_folder);
    let path_of = |owner: &Owner, entry: &Entry| {
        // `part-1.c` and `part-2.c` are no copies of one `part.c`.
        let alike = files.iter().filter(|(other, _)| other.original_file == owner.original_file);
        let file = owner.original_file.as_ref().filter(|_| alike.count() == 1).unwrap_or(&owner.file);
        [file].into_iter().chain(&entry.parts[1..]).collect()
    };
    let notes = [
        files.iter().any(|(owner, _)| owner.is_late).then(|| "Handed in late.".to_owned()),
        (attempts.len() > 1).then(|| format!("The last of {} attempts was graded.", attempts.len())),
    ];
    Student {
        name,
        files: latest.map(|(owner, entry)| (entry.index, path_of(owner, entry))).collect(),
        notes: notes.into_iter().flatten().collect(),
    }
}

/// Whether all is inside one folder that holds a class, as when a folder is zipped, and not one student's work.
fn is_wrapped(entries: &[Entry]) -> bool {
    let Some(top) = entries.first().map(|entry| &entry.parts[0]) else { return false };
    if owner_by_site(top, "").is_some()
        || !entries.iter().all(|it| it.parts[0] == *top && it.starts_with_folder())
    {
        return false;
    }
    let inside = || entries.iter().filter_map(|entry| Some((Path::new(entry.parts.get(1)?), entry)));
    let is_work =
        |&(name, entry): &(&Path, &Entry)| entry.parts.len() > 2 || is_source(name) || is_archive(name);
    let works: BTreeSet<&Path> = inside().filter(is_work).map(|(name, _)| name).collect();
    inside().any(|(name, _)| owner_by_site(&name.to_string_lossy(), "").is_some())
        || works.len() > 1 && !works.iter().any(|name| is_header(name))
}
