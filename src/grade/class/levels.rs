//! Finding the level of a download at which its students are: at the top, inside one folder, or inside each section's.

use std::collections::BTreeMap;

use super::download::{Download, Entry};
use super::sites::{self, Label, Site};
use crate::grade::source::file_names::{DRAFT_WORDS, words_in};

/// No class is inside more folders than this.
const MOST_DEPTH: usize = 6;

/// Words that students name their own files and folders with. A name made only of these is nobody's.
#[rustfmt::skip]
const PROJECT_WORDS: &[&str] = &[
    "main", "src", "source", "sources", "code", "include", "lib", "bin", "obj", "build", "debug", "release", "new",
    "final", "latest", "fixed", "version", "v", "part", "p", "hw", "homework", "lab", "project", "proj", "assignment",
    "program", "prog", "submission", "solution", "attempt", "work", "my", "game", "dungeon", "dragon", "rider",
    "riders", "dragonrider", "dragonriders", "race", "map", "maps", "room", "rooms", "graph", "list", "queue", "util",
    "utils", "helpers", "functions", "defs",
];

/// What one folder of a download holds.
pub(super) struct Level<'a> {
    download: &'a Download,
    /// The folder's own path.
    pub path: &'a [String],
    pub items: Vec<Item<'a>>,
}

/// A file, or a folder with all that is in it.
pub(super) struct Item<'a> {
    pub name: &'a str,
    pub entries: Vec<&'a Entry>,
    pub is_folder: bool,
    /// What its name tells, if a site gave it.
    pub label: Option<Label>,
    /// Whether it could be a whole program, or is a folder that holds one.
    pub is_program: bool,
    /// What is inside it, if that is students and not one student's work.
    pub group: Option<Level<'a>>,
}

impl<'a> Level<'a> {
    pub fn top(download: &'a Download) -> Self {
        Self::of(download, &[], download.entries.iter())
    }

    fn of(download: &'a Download, path: &'a [String], entries: impl Iterator<Item = &'a Entry>) -> Self {
        let mut by_name: BTreeMap<(&str, bool), Vec<&Entry>> = BTreeMap::new();
        for entry in entries.filter(|entry| entry.parts.len() > path.len()) {
            let is_folder = entry.is_folder || entry.parts.len() > path.len() + 1;
            by_name.entry((&entry.parts[path.len()], is_folder)).or_default().push(entry);
        }
        let items = by_name.into_iter().map(|((name, is_folder), entries)| Item {
            name,
            is_folder,
            label: sites::label(name, is_folder),
            is_program: entries.iter().any(|entry| entry.is_program),
            group: None,
            entries,
        });
        let mut level = Self { download, path, items: items.collect() };
        level.doubt_canvas();
        level.take_off_blackboard_title();
        level.find_groups();
        level
    }

    /// Canvas never gives two files one id, so `hw_1_2_jane.c` and `hw_1_2_bo.c` are not its names.
    fn doubt_canvas(&mut self) {
        let ids = |item: &Item| {
            let label = item.label.as_ref().filter(|label| label.site == Some(Site::Canvas))?;
            Some((label.student.clone(), label.id.clone(), label.file_id))
        };
        let programs = counts(self.items.iter().filter(|item| item.is_program).filter_map(ids));
        for item in &mut self.items {
            if ids(item).and_then(|ids| programs.get(&ids)).is_some_and(|&count| count > 1) {
                item.label = None;
            }
        }
    }

    fn take_off_blackboard_title(&mut self) {
        let is_blackboard = |label: &Label| label.site == Some(Site::Blackboard);
        let labelled =
            || self.items.iter().filter_map(|it| Some((it, it.label.as_ref().filter(|l| is_blackboard(l))?)));
        let names: Vec<&str> = labelled().map(|(_, label)| label.student.as_str()).collect();
        let receipt = labelled().find(|(_, label)| label.file == ".txt").map(|(item, label)| {
            (
                label.student.as_str(),
                String::from_utf8_lossy(&self.download.start_of(item.entries[0].place)).into_owned(),
            )
        });
        let title =
            sites::blackboard_title(&names, receipt.as_ref().map(|(name, text)| (*name, text.as_str())));
        let title = title.to_owned();
        for label in
            self.items.iter_mut().filter_map(|item| item.label.as_mut()).filter(|it| is_blackboard(it))
        {
            label.student = label.student.strip_prefix(&title).unwrap_or(&label.student).to_owned();
            label.id.clone_from(&label.student);
        }
    }

    fn find_groups(&mut self) {
        let inside = |item: &Item<'a>| {
            let path = &item.entries[0].parts[..=self.path.len()];
            let may_be_group = item.is_folder && item.label.is_none() && self.path.len() < MOST_DEPTH;
            may_be_group.then(|| Self::of(self.download, path, item.entries.iter().copied()))
        };
        let groups: Vec<Option<Self>> = self.items.iter().map(inside).collect();
        let with_work =
            self.items.iter().zip(&groups).filter(|(item, _)| item.is_program || item.label.is_some());
        let with_work: Option<Vec<&Self>> = with_work.map(|(_, inside)| inside.as_ref()).collect();
        let are_sections = with_work.is_some_and(|folders| are_sections(&folders));
        let is_alone = self.items.len() == 1;
        for (item, inside) in self.items.iter_mut().zip(groups) {
            item.group = inside.filter(|it| are_sections && item.is_program || it.is_from_a_site(is_alone));
        }
    }

    /// A student's own `lab_1_2_main.c` looks like Canvas's, so one such name is not enough among other folders.
    fn is_from_a_site(&self, is_alone: bool) -> bool {
        let labels = || self.items.iter().filter_map(|item| item.label.as_ref());
        let has_sites_names = labels().any(|label| is_alone || label.site != Some(Site::Canvas))
            || counts(labels().map(|label| &label.student)).len() > 1;
        // A screenshot such as `IMG_2026_09_26.jpg` beside a `dungeon.c` is the student's own.
        let has_only_own_programs =
            self.programs().next().is_some() && self.programs().all(|item| item.label.is_none());
        has_sites_names && !has_only_own_programs
    }

    /// Whether this is a class, and not one student's work.
    pub fn holds_a_class(&self) -> bool {
        self.is_from_a_site(true) || are_sections(&[self])
    }

    fn programs(&self) -> impl Iterator<Item = &Item<'a>> {
        self.items.iter().filter(|item| item.is_program)
    }

    /// Whether a name in this folder could be a student's. `dungeon_old.c` could not, and nor could `ann/ann2.c`.
    pub fn could_be_student(&self, name: &str) -> bool {
        let own_words = self.path.last().map(|name| words_in(name)).unwrap_or_default();
        words_in(stem_of(name)).iter().any(|word| {
            let is_common = PROJECT_WORDS.iter().chain(&DRAFT_WORDS).any(|common| common == word);
            !is_common
                && !own_words.contains(word)
                && (word.len() > 2 || word.starts_with(char::is_alphabetic))
        })
    }
}

/// Whether each of these folders holds students. A single one may be only a wrapper, as when a folder is zipped.
fn are_sections(folders: &[&Level]) -> bool {
    if let [only] = folders
        && only.items.iter().any(|item| item.group.is_some())
    {
        return true;
    }
    // Students' folders all hold the same names, such as `part1` and `part2`. Sections' seldom do, and a folder
    // that is called a section may.
    let is_called_section =
        |folder: &&Level| folder.path.last().is_some_and(|name| name.to_lowercase().starts_with("sec"));
    let may_share_names = folders.iter().all(is_called_section);
    let uses = counts(folders.iter().flat_map(|folder| folder.programs().map(|item| item.name)));
    let holds_students = |folder: &&Level| {
        let students = folder
            .programs()
            .filter(|item| (may_share_names || uses[item.name] == 1) && folder.could_be_student(item.name));
        2 * students.count() > folder.programs().count()
    };
    let has_several = |folder: &&Level| folder.programs().count() > 1;
    let start_of_name =
        |folder: &&Level| folder.path.last().map(|name| String::from_iter(name.chars().take(3)));
    let are_named_alike = counts(folders.iter().map(start_of_name)).len() == 1;
    folders.iter().all(holds_students)
        && folders.iter().any(has_several)
        && (are_named_alike || folders.iter().all(has_several))
}

/// A file's name less its extensions, as `jane` is of `jane.tar.gz` and of `jane.c.txt`.
pub(super) fn stem_of(name: &str) -> &str {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    [".tar", ".c"].into_iter().find_map(|inner| stem.strip_suffix(inner)).unwrap_or(stem)
}

pub(super) fn counts<T: Ord>(things: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    things.for_each(|thing| *counts.entry(thing).or_default() += 1);
    counts
}
