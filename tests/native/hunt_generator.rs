//! Generated hunts, the daily one and the tutorial.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use dragon_island::dungeon::Difficulty::{self, Easy, Hard, Normal};
use dragon_island::dungeon::{HuntVerdict, Map, Verdict, daily_hunt, generate_hunt};

use crate::fixtures::HUNT_SEEDS;
use crate::hunt_model::assert_agrees;
use crate::model::Model;

const SEEDS: u64 = 30;

/// The hunts of a level's first seeds. Generating them is slow, so the tests share them.
pub fn first_hunts(difficulty: Difficulty) -> &'static [Map] {
    static BY_LEVEL: [OnceLock<Vec<Map>>; 3] = [const { OnceLock::new() }; 3];
    BY_LEVEL[difficulty as usize]
        .get_or_init(|| (0..SEEDS).map(|seed| generate_hunt(difficulty, seed)).collect())
}

#[track_caller]
fn assert_meets_brief(difficulty: Difficulty, pars: RangeInclusive<u32>, sizes: RangeInclusive<usize>) {
    let mut shapes = BTreeSet::new();
    for map in first_hunts(difficulty) {
        let model = Model::of(map);
        let HuntVerdict { lairs, par, best, tail, difficulty: level, .. } = assert_agrees(&model);
        let rooms = model.exits.len();
        assert_eq!((level, best), (Some(difficulty), par.ok()));
        assert!(pars.contains(&par.unwrap()) && sizes.contains(&rooms));
        assert!((4..=6).contains(&lairs.len()) && tail <= Some(4));
        assert_eq!(model.items.concat(), "sword");
        assert!((0..rooms).all(|room| model.between(room, 0).and(model.between(0, room)).is_some()));
        assert!(difficulty != Easy || Verdict::of(map).one_way <= 4);
        let doors =
            |room: usize| (model.exits[room].len(), model.distance(room), model.between(model.start, room));
        let mut shape: Vec<_> = (0..rooms).map(doors).collect();
        shape.sort();
        shapes.insert(shape);
    }
    assert_eq!(shapes.len() as u64, SEEDS, "no shape is another renumbered");
}

#[test]
fn easy_hunts_meet_their_brief() {
    assert_meets_brief(Easy, 7..=10, 10..=12);
}

#[test]
fn normal_hunts_meet_their_brief() {
    assert_meets_brief(Normal, 9..=13, 13..=15);
}

#[test]
fn hard_hunts_meet_their_brief() {
    assert_meets_brief(Hard, 11..=16, 16..=18);
}

#[test]
fn hunts_do_not_all_open_alike() {
    let models = first_hunts(Easy).iter().map(Model::of);
    let far = models.filter(|model| model.distance(model.start) == Some(3)).count();
    assert!((8..=22).contains(&far), "{far} of {SEEDS} open three rooms from the dragon");
}

#[test]
fn golden_hunts() {
    for (name, expected) in HUNT_SEEDS {
        let (difficulty, seed) = name.split_once('-').unwrap();
        let map = generate_hunt(difficulty.parse().unwrap(), seed.parse().unwrap());
        assert_eq!(map.to_string().as_bytes(), *expected, "{name}");
    }
}

#[test]
fn a_golden_day() {
    let record = daily_hunt("2026-12-25").unwrap().record();
    let frozen = crate::saves::in_latest_format(&crate::fixture("format-2/daily-hunt.save.txt"));
    assert!(frozen.starts_with(record.split_once("inputs").unwrap().0));
}

#[test]
fn the_week_runs_from_easy_to_hard() {
    for (day, expected) in (4..).zip([Easy, Easy, Normal, Normal, Normal, Hard, Hard]) {
        let record = daily_hunt(&format!("2027-1-{day}")).unwrap().record();
        let (origin, rest) = record.split_once("origin ").unwrap().1.split_once('\n').unwrap();
        let map: Map = rest.split_once("inputs").unwrap().0.parse().unwrap();
        assert_eq!(origin, format!("daily-hunt 2027-01-{day:02}"));
        assert_eq!(HuntVerdict::of(&map).unwrap().difficulty, Some(expected));
    }
}

#[test]
fn no_luck_beats_the_tutorials_par() {
    for (number, par) in (1..).zip([4, 5, 7, 6, 7]) {
        let text =
            std::fs::read_to_string(format!("src/dungeon/catalog/maps/tutorial-{number}.txt")).unwrap();
        let verdict = HuntVerdict::of(&text.parse().unwrap()).unwrap();
        assert_eq!((verdict.par, verdict.best), (Ok(par), Some(par)));
    }
}
