//! Every hunt of the book keeps the book's standards, which docs/book.md lists.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use dragon_island::dungeon::Difficulty::{self, Easy, Hard, Normal};
use dragon_island::dungeon::{BookPart, HuntVerdict, Idea, Map, book_map, write_dot};

use crate::hunt_model::BruteForce;
use crate::model::Model;
use crate::released_seeds::digest;

pub struct Entry {
    name: String,
    map: Map,
    model: Model,
    verdict: HuntVerdict,
}

static DAYS: LazyLock<Vec<Entry>> = LazyLock::new(|| read(BookPart::Day, "days"));
static SPARES: LazyLock<Vec<Entry>> = LazyLock::new(|| read(BookPart::Spare, "spares"));
static ISLAND: LazyLock<Vec<Entry>> = LazyLock::new(|| read(BookPart::Island, "island"));

/// The days that were fixed before a level was a count of twists. They are whole weeks.
const EARLY_DAYS: usize = 14;

/// From Saturday, as No. 1 is one.
pub const WEEK: [Difficulty; 7] = [Hard, Hard, Easy, Easy, Normal, Normal, Normal];

fn read(part: BookPart, file: &str) -> Vec<Entry> {
    let text = std::fs::read_to_string(format!("src/dungeon/catalog/book/{file}.txt")).unwrap();
    let entries = Entry::all_in(&text, file);
    for (entry, number) in entries.iter().zip(1..) {
        assert_eq!(book_map(part, number).unwrap().to_string(), entry.map.to_string(), "{}", entry.name);
    }
    entries
}

impl Entry {
    pub fn all_in(text: &str, file: &str) -> Vec<Self> {
        let entry =
            |(text, number): (&str, usize)| Self::of(text.parse().unwrap(), format!("{file} {number}"));
        text.split("\n\n").zip(1..).map(entry).collect()
    }

    fn of(map: Map, name: String) -> Self {
        Self { name, model: Model::of(&map), verdict: HuntVerdict::of(&map).unwrap(), map }
    }

    fn rooms(&self) -> std::ops::Range<usize> {
        0..self.model.exits.len()
    }

    fn hallways(&self) -> impl Iterator<Item = (usize, usize)> {
        self.rooms().flat_map(|from| self.model.exits[from].iter().map(move |&to| (from, to)))
    }

    pub fn swords(&self) -> usize {
        self.rooms().filter(|&room| self.model.has_sword(room)).count()
    }

    pub fn depth(&self) -> u32 {
        self.verdict.depth.unwrap()
    }

    pub fn ideas(&self) -> &[Idea] {
        self.verdict.ideas.as_ref().unwrap()
    }

    pub fn first_clue(&self) -> usize {
        self.model.distance(self.model.start).unwrap()
    }

    /// Each room's distances to and from all the others, sorted. Renumbering a map does not change this.
    fn shape(&self) -> impl Ord + use<> {
        let model = &self.model;
        let seen_from = |room| {
            let to_and_fro = |other| {
                (
                    model.between(room, other),
                    model.between(other, room),
                    other == model.start,
                    model.has_sword(other),
                )
            };
            sorted(self.rooms().map(to_and_fro))
        };
        sorted(self.rooms().map(seen_from))
    }

    /// How many pairs of hallways cross in the page's layout.
    fn crossings(&self) -> usize {
        let mut dot = Vec::new();
        write_dot(&self.map, &mut dot).unwrap();
        let point = |line: &str| {
            let (x, y) = line.split_once("pos=\"")?.1.split_once('"')?.0.split_once(',')?;
            Some((x.parse::<f64>().unwrap(), y.parse::<f64>().unwrap()))
        };
        let points: Vec<_> = str::from_utf8(&dot).unwrap().lines().filter_map(point).collect();
        assert_eq!(points.len(), self.rooms().len());
        let side = |(from, to): (usize, usize), room: usize| {
            let (a, b, c) = (points[from], points[to], points[room]);
            (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)
        };
        let parts = |line, (from, to)| side(line, from) * side(line, to) < 0.0;
        let pairs = self.hallways().flat_map(|one| self.hallways().map(move |other| (one, other)));
        pairs.filter(|&(one, other)| parts(one, other) && parts(other, one)).count()
    }

    pub fn assert_is_sound(&self) {
        let Self { name, map, model, verdict } = self;
        assert!(map.title().is_some_and(|title| (1..=24).contains(&title.chars().count())), "{name}: title");
        assert_eq!(verdict.best, Some(verdict.par.unwrap()), "{name}: luck beats par");
        assert!(verdict.tail.unwrap() <= 4, "{name}: tail");
        let first_moves =
            model.exits[model.start].iter().filter(|&&exit| !verdict.lairs.contains(&(exit as i64 + 1)));
        assert!(first_moves.count() >= 2, "{name}: first moves");
        assert!((1..=2).contains(&self.swords()), "{name}: swords");
        let is_on_a_round_trip = |room| model.between(0, room).and(model.between(room, 0)).is_some();
        assert!(self.rooms().all(is_on_a_round_trip), "{name}: a room is cut off");
        assert_eq!(self.crossings(), 0, "{name}: crossings");
    }

    fn assert_size(&self, rooms: usize, lairs: RangeInclusive<usize>, par: RangeInclusive<u32>) {
        assert!(self.rooms().len() <= rooms, "{}: rooms", self.name);
        assert!(lairs.contains(&self.verdict.lairs.len()), "{}: lairs", self.name);
        assert!(par.contains(&self.verdict.par.unwrap()), "{}: par", self.name);
    }

    pub fn assert_is_of(&self, level: Difficulty) {
        self.assert_size(16, 4..=6, 7..=12);
        assert!(self.verdict.difficulty == Some(level) && self.twists() >= 2, "{}: level", self.name);
        let ideas = if level == Easy { 1 } else { 2 };
        assert!(self.depth() >= 1 && self.ideas().len() >= ideas, "{}: depth and ideas", self.name);
    }

    fn twists(&self) -> u32 {
        self.verdict.twists.unwrap()
    }

    pub fn is_long_shot(&self) -> bool {
        BruteForce::new(&self.model).best().unwrap().is_long_shot
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort();
    items
}

fn percent(entries: &[&Entry], has: impl Fn(&Entry) -> bool) -> f64 {
    100.0 * entries.iter().filter(|entry| has(entry)).count() as f64 / entries.len() as f64
}

fn whole_book() -> Vec<&'static Entry> {
    DAYS.iter().chain(&*SPARES).chain(&*ISLAND).collect()
}

fn assert_is_varied(entries: &[Entry], level_of: impl Fn(usize) -> Difficulty) {
    for (index, entry) in entries.iter().enumerate() {
        entry.assert_is_of(level_of(index));
    }
    for pair in entries.windows(2) {
        assert_ne!(pair[0].ideas(), pair[1].ideas(), "{}", pair[1].name);
    }
    let all: Vec<&Entry> = entries.iter().collect();
    for idea in [Idea::DoubleBack, Idea::GuardedSword, Idea::Lookout, Idea::Patience, Idea::WalkAway] {
        let share = percent(&all, |entry| entry.ideas().contains(&idea));
        assert!((10.0..=70.0).contains(&share), "{idea} is in {share}%");
    }
    for clue in 2..=4 {
        assert!(percent(&all, |entry| entry.first_clue() == clue) >= 10.0, "first clue {clue}");
    }
    for level in [Easy, Normal, Hard] {
        let of_level: Vec<&Entry> =
            (0..all.len()).filter(|&at| level_of(at) == level).map(|at| all[at]).collect();
        for swords in 1..=2 {
            assert!(percent(&of_level, |entry| entry.swords() == swords) >= 25.0, "{level}, {swords} swords");
        }
        assert!(
            level == Easy || percent(&of_level, |entry| entry.ideas().len() >= 3) >= 50.0,
            "{level} ideas"
        );
    }
}

#[test]
fn every_hunt_is_sound() {
    assert!(DAYS.len() >= 364 && DAYS.len().is_multiple_of(7));
    assert_eq!((SPARES.len(), ISLAND.len()), (90, 36));
    whole_book().into_iter().for_each(Entry::assert_is_sound);
}

#[test]
fn the_days_follow_the_week_and_are_varied() {
    assert_is_varied(&DAYS[EARLY_DAYS..], |index| WEEK[index % 7]);
    assert_ne!(DAYS[EARLY_DAYS - 1].ideas(), DAYS[EARLY_DAYS].ideas());
    assert_ne!(DAYS[0].ideas(), DAYS[DAYS.len() - 1].ideas(), "where the days go round again");
}

#[test]
fn one_hunt_in_seven_is_a_long_shot() {
    for week in DAYS[EARLY_DAYS..].chunks(7) {
        assert!(week.iter().any(Entry::is_long_shot), "the week from {}", week[0].name);
    }
    for hunts in [&DAYS, &SPARES] {
        assert!(7 * hunts.iter().filter(|entry| entry.is_long_shot()).count() >= hunts.len());
    }
}

#[test]
fn the_spares_are_thirty_of_each_level_and_are_varied() {
    assert_is_varied(&SPARES, |index| [Easy, Normal, Hard][index / 30]);
}

#[test]
fn each_region_of_the_island_teaches_its_idea() {
    for (index, entry) in ISLAND.iter().enumerate() {
        entry.assert_size(16, 3..=7, 1..=12);
        let has = |idea| entry.ideas().contains(&idea);
        let (region, is_lesson) = (index / 6, index % 6 < 2);
        let fits = match region {
            0 => entry.hallways().all(|(from, to)| entry.model.exits[to].contains(&from)),
            1 => has(Idea::Lookout),
            2 => has(Idea::DoubleBack),
            3 => has(Idea::Patience) && entry.swords() == 1,
            4 => has(Idea::GuardedSword),
            _ => entry.verdict.difficulty == Some(Hard) && entry.depth() >= 2,
        };
        assert!(fits, "{}", entry.name);
        if is_lesson && region < 5 {
            assert!(entry.rooms().len() <= 12 && entry.ideas().len() <= 2, "{} is not plain", entry.name);
        } else {
            assert!(entry.depth() >= 1 && entry.twists() >= 2, "{}", entry.name);
        }
    }
}

/// A file that was extended late holds the repeats that had been served. They keep their original's title.
#[test]
fn no_two_hunts_are_one_map_renumbered_or_share_a_title() {
    let (mut title_of_shape, mut titles) = (BTreeMap::new(), BTreeSet::new());
    for entry in whole_book() {
        let title = entry.map.title();
        match title_of_shape.insert(entry.shape(), title) {
            Some(earlier) => assert!(earlier == title && entry.name.starts_with("days"), "{}", entry.name),
            None => assert!(titles.insert(title), "{}", entry.name),
        }
    }
}

#[test]
fn a_rooms_number_tells_nothing() {
    let book = whole_book();
    // Each of these would be near 50% if it were a toss of a coin.
    let is_low = |room: usize, entry: &Entry| 2 * room + 1 < entry.rooms().len();
    let dragon_among_lairs = |entry: &Entry| {
        let rank =
            entry.verdict.lairs.iter().position(|&lair| lair as usize == entry.model.dragon + 1).unwrap();
        (rank as f64 + 0.5) / entry.verdict.lairs.len() as f64
    };
    let mean_rank =
        100.0 * book.iter().map(|entry| dragon_among_lairs(entry)).sum::<f64>() / book.len() as f64;
    let low_start = percent(&book, |entry| is_low(entry.model.start, entry));
    let low_dragon = percent(&book, |entry| is_low(entry.model.dragon, entry));
    for share in [mean_rank, low_start, low_dragon] {
        assert!((40.0..60.0).contains(&share), "{mean_rank} {low_start} {low_dragon}");
    }
}

#[test]
fn the_days_come_round_again_renumbered_and_as_sound() {
    for (first, number) in DAYS.iter().zip(DAYS.len() + 1..) {
        let again = Entry::of(book_map(BookPart::Day, number).unwrap(), format!("day {number}"));
        again.assert_is_sound();
        assert!(again.shape() == first.shape() && again.ideas() == first.ideas(), "{}", again.name);
        assert_ne!(again.map.to_string(), first.map.to_string());
    }
}

/// Players' results and links name these by number. A day that has begun must never change, and a hunt of the island
/// only if it joins `REPLACED` in `catalog/island.rs`, so that its stop keeps its medal.
#[test]
fn no_hunt_changes_by_accident() {
    let digest_of = |entries: &[Entry]| digest(entries.iter().map(|entry| &entry.map));
    assert_eq!([&DAYS[..364], &SPARES, &ISLAND].map(digest_of), [459200434, 2060092939, 38612071]);
}
