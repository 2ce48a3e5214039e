//! Sorting a download's files among its students.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::download::{Entry, Place};
use super::levels::{Item, Level, counts, stem_of};
use super::sites::{Label, Site};
use crate::grade::source::file_names::{copy_number, is_header, without_copy_number};

#[derive(Default)]
pub(super) struct Student {
    /// As the download has it.
    pub own_name: String,
    /// The same, with what tells it from a namesake's.
    pub name: String,
    pub site: Option<Site>,
    pub id: String,
    /// How they were told from the others, as in "Canvas's names".
    pub told_by: String,
    /// Each file, with its path as the student had it.
    pub files: Vec<(Place, PathBuf)>,
    pub notes: Vec<String>,
    pub flags: Vec<String>,
    folder: String,
}

/// Every student who has anything in the download, in order of name.
pub(super) fn students(top: &Level) -> Vec<Student> {
    let mut students = students_in(top, &[]);
    let namesakes = counts(students.iter().map(|student| student.own_name.clone()));
    let in_one_folder = counts(students.iter().map(|it| (it.own_name.clone(), it.folder.clone())));
    for student in &mut students {
        let Student { own_name, id, folder, .. } = &*student;
        let nearby = in_one_folder[&(own_name.clone(), folder.clone())];
        let name = if nearby > 1 && !id.is_empty() { format!("{own_name}_{id}") } else { own_name.clone() };
        student.name = if namesakes[own_name] > nearby {
            Path::new(folder).join(name).display().to_string()
        } else {
            name
        };
    }
    students.sort_by(|a, b| a.name.cmp(&b.name));
    students
}

/// `inherited` are the headers that lie loose in the folders above, as a course's own does.
fn students_in(level: &Level, inherited: &[&Entry]) -> Vec<Student> {
    let stems: BTreeSet<&str> =
        level.items.iter().filter(|it| it.is_program).map(|it| stem_of(it.name)).collect();
    let is_shared = |item: &Item| {
        let is_own = stems.contains(stem_of(item.name)) && level.could_be_student(item.name);
        !item.is_folder && item.label.is_none() && is_header(item.name.as_ref()) && !is_own
    };
    let shared = level.items.iter().filter(|item| is_shared(item)).map(|item| item.entries[0]);
    let shared: Vec<&Entry> = shared.chain(inherited.iter().copied()).collect();

    let mut students = Vec::new();
    let mut owned: BTreeMap<(String, String), Vec<(Label, &Item)>> = BTreeMap::new();
    for item in &level.items {
        if let Some(group) = &item.group {
            students.extend(students_in(group, &shared));
        // D2L lists its download in this file.
        } else if !is_shared(item) && item.name != "index.html" {
            let label = item.label.clone().unwrap_or_else(|| label_by_name(item));
            owned.entry((label.student.clone(), label.id.clone())).or_default().push((label, item));
        }
    }
    students.extend(owned.into_values().map(|items| student(level, items, &shared)));
    students
}

/// A folder is named for its student, and so is a file, less its extension.
fn label_by_name(item: &Item) -> Label {
    let (student, file) = if item.is_folder { (item.name, "") } else { (stem_of(item.name), item.name) };
    Label { student: student.to_owned(), file: file.to_owned(), ..Label::default() }
}

fn student(level: &Level, mut items: Vec<(Label, &Item)>, shared: &[&Entry]) -> Student {
    let (Label { site, student: own_name, id, .. }, first) = items[0].clone();
    let folder = level.path.join("/");
    let names = match site {
        Some(site) => format!("{site:?}'s names"),
        None => format!("the names of the {}", if first.is_folder { "folders" } else { "files" }),
    };
    let told_by = if folder.is_empty() { names } else { format!("{names} in {folder}") };
    let mut student = Student { own_name, site, id, told_by, folder, ..Student::default() };
    if items.iter().any(|(label, _)| label.is_late) {
        student.notes.push("Handed in late.".to_owned());
    }
    keep_last_attempt(&mut items, &mut student);
    if site == Some(Site::Canvas) {
        keep_newest_copies(&mut items, &mut student);
    }
    for (label, item) in &items {
        let path_of =
            |entry: &Entry| [&label.file].into_iter().chain(&entry.parts[level.path.len() + 1..]).collect();
        let files = item.entries.iter().filter(|entry| !entry.is_folder);
        student.files.extend(files.map(|&entry| (entry.place, path_of(entry))));
    }
    for &header in shared {
        let name = &header.parts[header.parts.len() - 1];
        let is_namesake = |path: &PathBuf| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name));
        if !student.files.iter().any(|(_, path)| is_namesake(path)) {
            student.files.push((header.place, name.into()));
        }
    }
    student
}

fn keep_last_attempt(items: &mut Vec<(Label, &Item)>, student: &mut Student) {
    let attempts: BTreeSet<_> = items.iter().filter_map(|(label, _)| label.attempt.clone()).collect();
    let Some(last) = attempts.last().filter(|_| attempts.len() > 1) else { return };
    items.retain(|(label, _)| label.attempt.as_ref() == Some(last));
    match last {
        Ok(_) => student.notes.push(format!("The last of {} attempts was graded.", attempts.len())),
        Err(time) => student.flags.push(format!(
            "Of {} attempts, that of {time} was graded. Their dates could not be read, so it may not be the last.",
            attempts.len()
        )),
    }
}

/// Canvas renames a file that is handed in again, as to `dungeon-1.c`. The newest gets its own name back.
fn keep_newest_copies(items: &mut Vec<(Label, &Item)>, student: &mut Student) {
    let mut by_original: BTreeMap<String, Vec<(Label, &Item)>> = BTreeMap::new();
    for (label, item) in items.drain(..) {
        by_original.entry(without_copy_number(&label.file).into_owned()).or_default().push((label, item));
    }
    for (original, mut copies) in by_original {
        copies.sort_by_key(|(label, _)| label.file_id);
        let (newest, item) = copies[copies.len() - 1].clone();
        let renamed = (Label { file: original.clone(), ..newest.clone() }, item);
        // `part-1.c` and `part-2.c` may be no copies of one `part.c`, and a header may be included by either name.
        let are_copies = copies.len() == 1
            || copies.iter().any(|(label, _)| label.file == original)
            || copies.iter().all(|(_, item)| item.is_program);
        if is_header(original.as_ref()) {
            items.extend(copies.into_iter().filter(|(label, _)| label.file != original).chain([renamed]));
        } else if are_copies {
            // Canvas's numbers rise with time. Those that do not are the student's own, for versions.
            let higher = copies.iter().find(|(it, _)| copy_number(&it.file) > copy_number(&newest.file));
            let (graded, count) = (&newest.file, copies.len());
            if let Some((Label { file, .. }, _)) = higher {
                student
                    .flags
                    .push(format!("{graded} was handed in last and graded, but {file} may be newer."));
            } else if count > 1 {
                student.notes.push(format!("Of {count} copies, the newest was graded: {graded}."));
            }
            items.push(renamed);
        } else {
            items.extend(copies);
        }
    }
}
