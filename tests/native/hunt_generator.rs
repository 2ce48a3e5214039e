//! Generated hunts, the daily one and the tutorial.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use dragon_island::dungeon::Difficulty::{self, Easy, Hard, Normal};
use dragon_island::dungeon::{BookPart, HuntVerdict, Map, book_hunt, daily_hunt, generate_hunt};

use crate::fixtures::HUNT_SEEDS;
use crate::hunt_model::assert_agrees;
use crate::model::Model;

const SEEDS: u64 = 30;

/// The hunts of a level's first seeds. Generating them is slow, so the tests share them.
fn first_hunts(difficulty: Difficulty) -> &'static [Map] {
    static BY_LEVEL: [OnceLock<Vec<Map>>; 3] = [const { OnceLock::new() }; 3];
    BY_LEVEL[difficulty as usize]
        .get_or_init(|| (0..SEEDS).map(|seed| generate_hunt(difficulty, seed)).collect())
}

#[test]
fn a_seeds_hunt_has_its_level_and_two_twists_or_more() {
    for difficulty in [Easy, Normal, Hard] {
        let mut shapes = BTreeSet::new();
        for map in first_hunts(difficulty) {
            let model = Model::of(map);
            let HuntVerdict { lairs, par, best, twists, tail, difficulty: level, .. } = assert_agrees(&model);
            let rooms = model.exits.len();
            assert_eq!((level, best), (Some(difficulty), par.ok()));
            assert!(twists >= Some(2) && (4..=6).contains(&lairs.len()) && tail <= Some(4), "{map}");
            assert!((0..rooms).all(|room| model.between(room, 0).and(model.between(0, room)).is_some()));
            let doors = |room: usize| {
                (model.exits[room].len(), model.distance(room), model.between(model.start, room))
            };
            let mut shape: Vec<_> = (0..rooms).map(doors).collect();
            shape.sort();
            shapes.insert(shape);
        }
        assert_eq!(shapes.len() as u64, SEEDS, "no shape is another renumbered");
    }
}

#[test]
fn hunts_do_not_all_open_alike() {
    let models = first_hunts(Easy).iter().map(Model::of);
    let far = models.filter(|model| model.distance(model.start) == Some(3)).count();
    assert!((8..=22).contains(&far), "{far} of {SEEDS} open three rooms from the dragon");
}

/// The wasm is held to the same files. A change to the search may change them.
#[test]
fn golden_hunts() {
    for (name, expected) in HUNT_SEEDS {
        let (difficulty, seed) = name.split_once('-').unwrap();
        let map = generate_hunt(difficulty.parse().unwrap(), seed.parse().unwrap());
        assert_eq!(map.to_string().as_bytes(), *expected, "{name}");
    }
}

#[test]
fn a_date_gives_the_books_hunt_and_there_is_none_before_the_first() {
    for (date, number) in [("2026-12-26", 1), ("2027-1-4", 10), ("2027-12-25", 365)] {
        assert_eq!(daily_hunt(date).unwrap().record(), book_hunt(BookPart::Day, number).unwrap().record());
    }
    assert_eq!(
        daily_hunt("2026-12-25").unwrap_err().to_string(),
        "There is no hunt for 2026-12-25. Daily hunts began on 2026-12-26, so choose that day or a later one."
    );
}

#[test]
fn no_luck_beats_the_tutorials_par() {
    for (number, par) in (1..).zip([4, 5, 7, 6, 5]) {
        let text =
            std::fs::read_to_string(format!("src/dungeon/catalog/maps/tutorial-{number}.txt")).unwrap();
        let verdict = HuntVerdict::of(&text.parse().unwrap()).unwrap();
        assert_eq!((verdict.par, verdict.best), (Ok(par), Some(par)));
    }
}
