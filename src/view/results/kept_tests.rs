//! A result that was earned is kept.

use std::collections::BTreeMap;

use super::device::*;
use super::*;
use crate::dungeon::terms::Origin;
use crate::random::Random;
use crate::results::keeping::Arrival;

const GOLD: Option<Medal> = Some(Medal::Gold);
const BRONZE: Option<Medal> = Some(Medal::Bronze);

fn later(inputs: &str) -> Device {
    let mut device = Device::with("later", daily_hunt(), 1e6);
    device.play(inputs);
    device
}

#[test]
fn a_move_on_another_device_leaves_the_medal_and_the_day_whichever_way_they_merge() {
    for first_move in ["2", "4", "?"] {
        for winner in [later(IN_PAR), later(IN_PAR).without_rulings().clone()] {
            let mut other = played(first_move);
            assert_eq!(winner.clone().merge(&other).shared(), winner.shared());
            assert_eq!(winner.clone().merge(&other).medal_and_streak(), (GOLD, 1));
            assert_eq!(other.merge(&winner).medal_and_streak(), (GOLD, 1));
        }
    }
}

#[test]
fn of_two_first_wins_the_better_counts_and_each_game_keeps_its_own_medal() {
    let mut device = played(TWO_OVER);
    assert_eq!(device.merge(&later(IN_PAR)).medal_and_streak(), (GOLD, 1));
    assert_eq!(device.shared(), texts("", "Gold stands: your best win counts"));
    assert_eq!([device.medal_of("first"), device.medal_of("later")], [BRONZE, GOLD]);
    assert_eq!(device.restart("practice").play(IN_PAR).medal_of("practice"), None);
}

#[test]
fn two_copies_of_one_game_that_were_each_won_keep_their_own_results() {
    let mut here = played("2");
    let mut there = here.clone();
    there.open("first", here.game.clone(), None).at(1e6).play(&IN_PAR[2..]);
    here.play(&TWO_OVER[2..]).merge(&there);
    assert_eq!((here.result().own_medal, here.result().how_won.unwrap()), (BRONZE, "2 over par".into()));
    assert_eq!(here.open("renamed", there.game.clone(), None).result(), there.result());
    assert_eq!(there.result().own_medal, GOLD);
}

#[test]
fn an_old_win_that_two_devices_show_differently_keeps_the_better_medal() {
    let gold = later(IN_PAR).without_rulings().clone();
    let mut silver = gold.clone();
    silver.stints.extend(played("4").stints);
    assert_eq!(silver.medal_and_streak().0, Some(Medal::Silver));
    assert_eq!(gold.clone().merge(&silver).medal_and_streak().0, GOLD);
    assert_eq!(silver.merge(&gold).medal_and_streak().0, GOLD);
}

#[test]
fn a_silver_won_from_the_editor_stays_when_the_map_is_played_as_the_daily() {
    let mut device = Device::with("first", hunt(Origin::Custom), 0.0);
    device.play(TWO_OVER).restart("second").play(IN_PAR);
    for mut device in [device.clone(), device.without_rulings().clone()] {
        device.open("daily", daily_hunt(), None).play("2");
        assert_eq!(device.medal_and_streak().0, Some(Medal::Silver));
    }
}

#[test]
fn a_daily_begun_on_its_day_counts_if_it_is_won_in_the_hour_after_midnight() {
    let minutes = |after_midnight: f64| MS_A_DAY + after_midnight * MS_A_MINUTE;
    let streak = |begun: f64, won: f64| {
        let mut device = Device::with("first", daily_hunt(), minutes(begun));
        device.play("2").at(minutes(won)).play(&IN_PAR[2..]).habit().streak
    };
    assert_eq!([streak(-1.0, 1.0), streak(-600.0, 59.0)], [1, 1]);
    assert_eq!([streak(-1.0, 60.0), streak(0.0, 1.0), streak(-1.0, 1441.0), streak(-1500.0, 1.0)], [0; 4]);

    let only_seen_on = |day| {
        let mut device = Device::with("first", daily_hunt(), minutes(1.0));
        device.seen_on = vec![date(day), device.today()];
        device.play(IN_PAR).habit().streak
    };
    assert_eq!([only_seen_on(DAY), only_seen_on("2026-12-24")], [1, 0]);
}

#[test]
fn a_daily_won_too_early_is_asked_for_again_once_a_win_would_count() {
    let mut device = Device::with("early", daily_hunt(), -3.0 * MS_A_DAY);
    device.play(IN_PAR);
    for (days, is_due) in [(-2.0, false), (-1.0, true), (1.0, false), (0.0, true)] {
        assert_eq!(device.at(days * MS_A_DAY).habit().days[0].is_due, is_due, "{days}");
        assert_eq!(device.to_resume(&["early"]).is_none(), is_due, "{days}");
    }
    assert_eq!(device.restart("again").play("2").to_resume(&["again", "early"]).unwrap(), "again");
    assert_eq!(device.play(&IN_PAR[2..]).medal_and_streak(), (GOLD, 1));
    assert!(!device.habit().days[0].is_due);
}

#[test]
fn a_last_move_that_is_taken_back_and_made_again_is_the_same_win() {
    let mut device = played(IN_PAR);
    let first = device.result();
    assert_eq!(first.seconds, Some(10));
    assert_eq!(device.play("undo 8").result(), first);
    assert_eq!(device.play("undo undo 4 8").result(), first);
}

#[test]
fn a_win_whose_game_was_begun_before_an_earlier_win_has_no_time() {
    let other_way = played(IN_PAR).play("undo 7 4 8").result();
    assert_eq!((other_way.is_repeat, other_way.seconds), (true, None));

    let mut device = played("2 1");
    let left = device.game.clone();
    device.restart("second").play(IN_PAR).open("first", left, None).play(&IN_PAR[4..]);
    assert_eq!(device.result().seconds, None);
    assert!(device.restart("third").play(IN_PAR).result().seconds.is_some());
}

/// Every medal that a device shows: the map's, the day's, and each game's.
fn medals_shown(device: &Device) -> BTreeMap<String, Medal> {
    let of_games = device.stints.iter().map(|stint| (stint.game.clone(), device.medal_of(&stint.game)));
    let of_map = ScoreView::best_of(&device.stints).and_then(|best| best.medal);
    let of_day = device.habit().days.first().and_then(|day| day.medal);
    let all = of_games.chain([("the map".into(), of_map), ("the day".into(), of_day)]);
    all.filter_map(|(what, medal)| Some((what, medal?))).collect()
}

/// Does one thing that a player might. `id` is for a new game.
fn play_at_random(device: &mut Device, other: &Device, fresh: &Game, id: &str, random: &mut Random) {
    device.clock += (random.below(200_000) as f64) - 50_000.0;
    let runs = [IN_PAR, IN_PAR, TWO_OVER, "2", "4", "?", "4 8", "4 7 10 0 7 4 8"];
    match random.below(8) {
        0 => device.open(id, other.game.clone(), Some(Arrival::File)),
        1 => device.open(id, other.game.clone(), Some(Arrival::Link)),
        2 if device.game.moves() > 0 => device.play("undo"),
        3 if device.game.outcome() == Some(Outcome::Won) => device.play("undo 8"),
        _ => device.open(id, fresh.restarted(), None).play(runs[random.below(runs.len())]),
    };
}

#[test]
fn a_medal_that_has_been_shown_is_never_lowered() {
    let mut random = Random::new(32);
    let fresh = [daily_hunt(), hunt(Origin::Custom)];
    let mut saved_by_a_ruling = 0;
    for history in 0..400 {
        let mut devices = ["a", "b", "c"].map(|id| Device::with(id, fresh[0].restarted(), 1e7));
        // The first steps are those of a release that stored no rulings, and merged by adding stints.
        let old_steps = random.below(6);
        for step in 0..old_steps + 10 {
            let (acting, other) = (random.below(3), devices[random.below(3)].clone());
            let device = &mut devices[acting];
            let mut shown = vec![medals_shown(device)];
            if !random.percent(35) {
                let fresh = &fresh[usize::from(random.percent(30))];
                play_at_random(device, &other, fresh, &step.to_string(), &mut random);
            } else if step < old_steps {
                let is_new = |stint: &&Stint| !device.keeper().attempts.knows(&stint.game);
                let new: Vec<_> = other.stints.iter().filter(is_new).cloned().collect();
                device.stints.extend(new);
            } else {
                shown.push(medals_shown(&other));
                let merged = device.merge(&other).stints.clone();
                assert_eq!(device.merge(&other).stints, merged, "merging twice changes nothing");
            }
            if step < old_steps {
                device.without_rulings();
                continue;
            }
            let now = medals_shown(device);
            for (what, medal) in shown.iter().flatten() {
                assert!(now.get(what) >= Some(medal), "history {history}, step {step}: {what} was {medal:?}");
            }
            saved_by_a_ruling += usize::from(medals_shown(device.clone().without_rulings()) != now);
        }
    }
    assert!(saved_by_a_ruling > 200, "only {saved_by_a_ruling} steps had a medal at stake");
}
