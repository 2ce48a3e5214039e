//! `dungeon mine`, and extending the book's days.

use dragon_island::dungeon::{BookPart, Difficulty, Extension, Idea, Map, NotDays, book_map};

use crate::book::{Entry, WEEK};
use crate::terminal::{DUNGEON_PROGRAM, run};

fn mined(arguments: &str) -> String {
    let (status, output, errors) = run(DUNGEON_PROGRAM, &format!("mine {arguments}"), "");
    assert_eq!((status, errors.as_str()), (0, ""));
    output
}

fn days(count: usize) -> String {
    let texts: Vec<String> =
        (1..=count).map(|day| book_map(BookPart::Day, day).unwrap().to_string()).collect();
    texts.join("\n")
}

/// Noon at Greenwich on the day of this number, in milliseconds since 1970.
fn noon_of(number: usize) -> f64 {
    (1_798_286_400 + (number - 1) * 86_400) as f64 * 1000.0
}

#[test]
fn it_finds_hunts_of_the_wanted_level_depth_and_ideas() {
    let wanted =
        "--level normal --count 3 --swords 2 --first-clue 3 --ideas guarded-sword --without double-back";
    let hunts = Entry::all_in(&mined(&format!("{wanted} --seed 1 --threads 2")), "mined");
    assert_eq!(hunts.len(), 3);
    for hunt in hunts {
        hunt.assert_is_sound();
        hunt.assert_is_of(Difficulty::Normal);
        assert_eq!((hunt.swords(), hunt.first_clue()), (2, 3));
        assert!(hunt.ideas().contains(&Idea::GuardedSword) && !hunt.ideas().contains(&Idea::DoubleBack));
    }
}

#[test]
fn a_seed_and_one_thread_give_the_same_hunt() {
    let with_seed = |seed| mined(&format!("--level easy --swords 2 --threads 1 --seed {seed}"));
    assert_eq!(with_seed(1), with_seed(1));
    assert_ne!(with_seed(1), with_seed(2));
}

#[test]
fn an_impossible_wish_is_refused_at_once() {
    for (arguments, cause) in [
        ("--depth 4", "The depth must be from 0 to 3."),
        ("--twists 9 --par 7-10", "the par must be 11 or more"),
        ("--rooms 17", "The rooms must be from 6 to 16."),
        ("--rooms 6 --lairs 5", "need 8 rooms"),
        ("--lairs 5-4", "like 4-5"),
        ("--swords 3", "A hunt has one sword or two."),
        ("--first-clue 4 --par 4", "the par must be more than 4"),
        ("--ideas lookout --without lookout", "both with and without lookout"),
        ("--idea-count 5 --without patience", "5 ideas are wanted, but only 4 are allowed."),
        ("--ideas luck", "luck"),
        ("--count 10001", "10001"),
        ("--weeks 2", "--extend"),
        ("--extend absent.txt", "cannot extend absent.txt"),
        ("--extend absent.txt --level easy", "cannot be used with"),
    ] {
        let (status, output, errors) = run(DUNGEON_PROGRAM, &format!("mine {arguments}"), "");
        assert_eq!((status, output.as_str()), (2, ""), "{arguments}");
        assert!(errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn extending_adds_a_week_of_the_right_levels() {
    let path = format!("{}/extended-days.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, "").unwrap();
    mined(&format!("--extend {path} --weeks 1 --seed 1 --threads 1"));
    let text = std::fs::read_to_string(&path).unwrap();
    let week = Entry::all_in(&text, "week");
    assert_eq!(week.len(), 7);
    for (hunt, level) in week.iter().zip(WEEK) {
        hunt.assert_is_sound();
        hunt.assert_is_of(level);
    }
    assert!(week.iter().any(Entry::is_long_shot));
    assert!(week.windows(2).all(|pair| pair[0].ideas() != pair[1].ideas()));
    assert!(Extension::of(&text, 1, noon_of(1)).is_ok());
}

#[test]
fn extending_late_keeps_the_repeats_that_have_been_served() {
    let written = std::fs::read_to_string("src/dungeon/catalog/book/days.txt").unwrap();
    let last = written.split("\n\n").count();
    let repeats = |today| -> Vec<String> {
        Extension::of(&written, 1, noon_of(today)).unwrap().repeats.iter().map(Map::to_string).collect()
    };
    let served = |count: usize| -> Vec<String> {
        (last + 1..=last + count).map(|day| book_map(BookPart::Day, day).unwrap().to_string()).collect()
    };
    assert_eq!(repeats(last - 1), served(0));
    // At noon in Greenwich, the next day has begun in Kiribati.
    assert_eq!(repeats(last), served(7));
    assert_eq!(repeats(last + 8), served(14));
}

#[test]
fn a_file_that_is_not_whole_weeks_of_tidy_maps_is_left_alone() {
    let refusal = |file: &str| Extension::of(file, 1, noon_of(1)).err();
    assert_eq!(refusal(&days(7)), None);
    assert_eq!(refusal(&days(8)), Some(NotDays::PartWeek(8)));
    assert_eq!(refusal(&days(7).replace('\n', "\r\n")), Some(NotDays::Untidy(1)));
    assert_eq!(refusal(days(7).trim_end()), Some(NotDays::Untidy(7)));

    let path = format!("{}/eight-days.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, days(8)).unwrap();
    let (status, _, errors) = run(DUNGEON_PROGRAM, &format!("mine --extend {path}"), "");
    assert!(status == 2 && errors.contains("It has 8 days"), "{errors}");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), days(8));
}
