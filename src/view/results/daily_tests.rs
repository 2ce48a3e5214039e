//! A real day's hunt, which has one medal wherever it is shown.

use super::device::{DAY, Device, date, ledger_of};
use super::*;
use crate::save::{Saved, open};

const IN_PAR: &str = "4 8 13 12 7 9 2 0 3 10";
const UNARMED: &str = "4 8 13 12 7 9 2 3 10";

fn device(id: &str, clock: f64) -> Device {
    let record = include_str!("../../../tests/fixtures/format-2/daily-hunt.save.txt");
    let Ok(Saved::Dungeon(game)) = open(record) else { panic!("it did not open") };
    Device::with(id, game.restarted(), clock)
}

/// The three days before [`DAY`], from a frozen backup.
fn earlier_days() -> Vec<Vec<Stint>> {
    ledger_of(include_str!("../../../tests/fixtures/storage-2-moves/backup.json")).daily_hunts()
}

/// The ending, the share text, the figures, the calendar and both lists must all tell of this medal.
fn assert_medal(device: &Device, medal: Medal, over_par: usize) {
    let (result, habit) = (device.result(), device.habit());
    assert_eq!(device.medal_and_streak(), (Some(medal), 1));
    assert!(result.medal.unwrap().title.contains(&format!("{medal:?}")));
    assert_eq!(habit.medals, MedalCounts::of([medal].into_iter()));
    assert_eq!((habit.days[0].over_par, habit.days[0].is_in_time), (Some(over_par), true));
    assert_eq!(ScoreView::best_of_day(std::slice::from_ref(&device.stints)).unwrap().medal, Some(medal));
    assert_eq!(result.own_medal, Some(medal));
}

#[test]
fn a_frozen_backup_whose_stints_hold_their_moves_gives_the_medals_that_it_gave() {
    let habit = HabitView::of(&earlier_days(), date(DAY));
    let days: Vec<_> =
        habit.days.iter().map(|day| (&*day.date, day.medal, day.over_par, day.is_in_time)).collect();
    let in_par = |date, medal| (date, Some(medal), Some(0), true);
    let expected =
        [("2026-12-22", Medal::Gold), ("2026-12-23", Medal::Silver), ("2026-12-24", Medal::Silver)];
    assert_eq!((habit.streak, days), (3, expected.map(|(date, medal)| in_par(date, medal)).to_vec()));
}

#[test]
fn a_move_on_a_new_device_takes_nothing_from_the_streak_whichever_way_the_two_merge() {
    let (mut fresh, mut old) = (device("fresh", 0.0), device("old", 1e6));
    fresh.play("4");
    old.play(IN_PAR);
    for merged in [old.clone().merge(&fresh), fresh.merge(&old)] {
        let hunts = [earlier_days(), vec![merged.stints.clone()]].concat();
        assert_eq!(HabitView::of(&hunts, date(DAY)).streak, 4);
        assert_eq!(merged.to_resume(&["fresh", "old"]).unwrap(), "old");
        assert_eq!(merged.open("old", old.game.clone(), None).shared().1, "Gold: no help");
    }
}

#[test]
fn a_begun_hunt_that_is_started_again_counts_and_the_other_moves_are_help() {
    let mut device = device("deleted", 0.0);
    device.play("4 6 4 8 13 12 7 9").restart("again").play(IN_PAR);
    assert_eq!(device.result().help, "played before");
    assert_medal(&device, Medal::Silver, 0);
}

#[test]
fn a_death_a_retry_and_a_win_in_pars_number_of_moves_is_silver_everywhere() {
    let mut device = device("game", 0.0);
    device.play(UNARMED).play("undo undo 0 3 10");
    assert_eq!(device.result().how_won.unwrap(), "in par");
    assert_medal(&device, Medal::Silver, 0);
}

#[test]
fn a_daily_that_is_won_after_a_death_is_listed_as_won() {
    let mut device = device("game", 0.0);
    device.play(UNARMED).play("undo 2 0 3 10");
    assert_eq!(ScoreView::best_of_day(&[device.stints]).unwrap().moves, 12);
}

#[test]
fn a_win_at_two_over_that_is_taken_back_and_won_in_par_stays_bronze_everywhere() {
    let mut device = device("game", 0.0);
    device.play("4 6").play(IN_PAR).play(&["undo"; 11].join(" ")).play(&IN_PAR[2..]);
    assert_eq!(device.result().how_won.unwrap(), "in practice");
    assert_eq!(device.result().line, "Won in 10 moves, in par (practice)");
    assert_eq!(device.shared().1, "Bronze stands: your first win counts");
    assert_medal(&device, Medal::Bronze, 2);
}
