//! What a release stored before the book was mined again, and the old generator went.

use std::convert::Infallible;

use super::device::{date, ledger_of};
use super::*;
use crate::dungeon::catalog::{self, island};
use crate::dungeon::terms::{BookPart, Difficulty, Origin};
use crate::random::Seed;
use crate::results::choice::another;
use crate::results::ledger::Ledger;
use crate::save::{Saved, link_to_record, open};
use crate::view::dungeon::Viewer;
use crate::view::island::IslandView;

fn ledger() -> Ledger {
    ledger_of(include_str!("../../../tests/fixtures/storage-2-first-book/backup.json"))
}

/// The key of a game's results, and the stints that count towards them.
fn filed(game: Game) -> (Option<String>, Vec<Stint>) {
    let viewer = Viewer::new(game);
    let key = viewer.info().from.key;
    let stints = ledger().stints_on(Some(&viewer.map_key()), key.as_deref());
    (key, stints)
}

#[test]
fn generated_dailies_and_a_replaced_day_keep_their_medals_and_their_days() {
    let habit = HabitView::of(&ledger().daily_hunts(), date("2027-01-14"));
    let kept = habit.days.iter().filter(|day| day.is_in_time && day.medal == Some(Medal::Gold));
    let kept: Vec<_> = kept.map(|day| &day.date[5..]).collect();
    assert_eq!(kept, ["12-24", "01-05", "01-06", "01-07", "01-12", "01-13"]);
    assert_eq!((habit.streak, habit.longest_streak), (2, 3));
    for day in ["2027-01-12", "2027-01-13"] {
        let best = ScoreView::best_of_day(&ledger().daily_hunts_of(date(day)));
        assert_eq!(best.and_then(|best| best.medal), Some(Medal::Gold), "{day}");
    }
}

#[test]
fn a_stop_keeps_its_medal_when_its_hunt_is_replaced() {
    let ledger = ledger();
    let view =
        IslandView::of(&|map, key| Ok::<_, Infallible>(ledger.stints_on(Some(map), key.as_deref()))).unwrap();
    let hunts = view.regions.iter().flat_map(|region| &region.hunts);
    let medals: Vec<_> = hunts.filter_map(|hunt| Some((hunt.number, hunt.medal?))).collect();
    assert_eq!((medals, view.hunts.won), (vec![(4, Medal::Gold)], 1));
    assert_eq!(view.next.map(|next| next.number), Some(5));
}

#[test]
fn no_old_game_is_taken_for_the_new_hunt_of_its_name() {
    let book = |part, number| Origin::Book { part, number };
    let seeded = |seed| Origin::SeededHunt { difficulty: Difficulty::Hard, seed: Seed(seed) };
    for (name, origin) in [
        ("day-18", book(BookPart::Day, 18)),
        ("spare-31", book(BookPart::Spare, 31)),
        ("spare-35", book(BookPart::Spare, 35)),
        ("island-4", island::hunt(4)),
        ("island-10", island::hunt(10)),
        ("seed-1", seeded(1)),
        ("seed-7", seeded(7)),
        ("date-13", Origin::DailyHunt { date: date("2027-01-13") }),
        ("date-14", Origin::DailyHunt { date: date("2027-01-14") }),
    ] {
        let link =
            std::fs::read_to_string(format!("tests/fixtures/storage-2-first-book/{name}.link.txt")).unwrap();
        let Ok(Saved::Dungeon(old)) = open(&link_to_record(&link).unwrap()) else {
            panic!("{name} did not open")
        };
        assert_eq!(Viewer::new((*old).clone()).info().from.route, None, "{name}");
        let ((old_key, old_stints), (key, stints)) =
            (filed(*old), filed(catalog::open(origin, &mut |_| {}).unwrap()));
        assert!(!old_stints.is_empty() && stints.is_empty() && key.is_some() && key != old_key, "{name}");
    }
}

#[test]
fn a_spare_that_was_played_is_not_offered_again_under_its_new_number() {
    let mut played: Vec<String> = ledger().keys().cloned().collect();
    let mut offered = 0;
    while let spare @ Origin::Book { .. } = another(Difficulty::Easy, &played, Seed(1)) {
        let (key, stints) = filed(catalog::open(spare, &mut |_| {}).unwrap());
        assert_eq!(stints, []);
        played.extend(key);
        offered += 1;
    }
    assert_eq!(offered, 29);
}
