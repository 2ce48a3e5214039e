use super::device::*;
use super::*;
use crate::dungeon::terms::Origin;
use crate::random::Random;
use crate::results::keeping::Arrival;
use crate::results::stint::{Time, Win};

#[test]
fn a_win_is_unmarked_only_if_it_is_the_first_and_no_attempt_showed_the_lairs() {
    let after = |marked: &str, unmarked: &str| {
        let mut device = Device::with("first", daily_hunt(), 0.0);
        if !marked.is_empty() {
            device.play(marked);
        }
        device.game.wants_lairs_hidden = true;
        device.play(unmarked);
        device
    };
    assert_eq!(after("", IN_PAR).shared().0, "(lairs unmarked)");
    assert_eq!(after("", "4 7 undo undo").play(IN_PAR).shared().0, "(1 guess, 1 undo, lairs unmarked)");
    assert_eq!(after("2", &IN_PAR[2..]).shared().0, "");
    assert_eq!(after("2", "1").restart("second").play(IN_PAR).shared().0, "");
    assert_eq!(after("", "?").restart("second").play(IN_PAR).shared().0, "(1 hint)");
    assert!(!after("", "4 8 undo undo").play(IN_PAR).shared().0.contains("unmarked"));
    assert!(!after("", IN_PAR).restart("second").play(IN_PAR).shared().0.contains("unmarked"));
}

#[test]
fn a_result_has_a_time_only_if_all_its_play_was_timed() {
    let mut device = played("2 1");
    assert_eq!(device.restart("second").result().seconds, Some(2));
    let mut untimed = device.clone();
    assert_eq!(device.play(IN_PAR).result().seconds, Some(12));
    assert_eq!(device.restart("third").result().seconds, Some(0));
    untimed.stints[0].seconds = None;
    assert_eq!(untimed.play(IN_PAR).result().seconds, None);
}

#[test]
fn each_medal_is_given_for_what_it_says() {
    let gold = played(IN_PAR);
    assert_eq!(gold.shared(), texts("", "Gold: no help"));
    assert_eq!(gold.medal_and_streak(), (Some(Medal::Gold), 1));
    assert_eq!(played(&format!("? {IN_PAR}")).shared(), texts("(1 hint)", "Silver: 1 hint"));
    assert_eq!(played(TWO_OVER).shared(), texts("", "Bronze: par is 10"));

    let lucky = played("4 7 10 0 7 4 8");
    assert_eq!(lucky.shared(), texts("(1 guess)", "Bronze: a guess never makes par"));
    assert_eq!(lucky.result().line, "🥉 Won in 7 moves (1 guess)");
    assert_eq!(gold.result().line, "🥇 Won in 10 moves, in par");
    assert_eq!(played("4 7 10 0 0 0 0 0 7 4 8").result().how_won.unwrap(), "with a guess");
    assert_eq!(lucky.result().how_won.unwrap(), "with a guess");
    assert_eq!(lucky.medal_and_streak(), (Some(Medal::Bronze), 1));
}

#[test]
fn a_guess_that_was_taken_back_is_help_and_no_more() {
    for guess in ["4 8 undo undo", "4 7 undo undo"] {
        let device = played(&format!("{guess} {IN_PAR}"));
        assert_eq!(device.medal_and_streak(), (Some(Medal::Silver), 1));
        assert_eq!(device.result().how_won.unwrap(), "in par");
        assert!(!device.result().help.contains("played before"));
    }
}

#[test]
fn an_earlier_attempt_is_help_unless_the_win_began_with_its_moves() {
    assert_eq!(played("2 1").restart("second").play(IN_PAR).medal_and_streak(), (Some(Medal::Gold), 1));
    let mut wandered = played("4");
    assert_eq!(wandered.restart("second").play(IN_PAR).medal_and_streak(), (Some(Medal::Silver), 1));
    assert_eq!(wandered.shared().0, "(played before)");
}

#[test]
fn help_after_a_win_elsewhere_leaves_it_alone() {
    let (mut stale, mut winner) = (played("2"), Device::with("other", daily_hunt(), 1e6));
    winner.play(IN_PAR);
    stale.clock = 2e6;
    assert_eq!(winner.merge(stale.play("? 9")).medal_and_streak(), (Some(Medal::Gold), 1));
}

#[test]
fn the_earliest_win_is_the_result_and_a_later_one_is_practice() {
    let mut device = played(TWO_OVER);
    assert_eq!(device.play("undo redo").shared(), texts("", "Bronze: par is 10"));
    device.play(&["undo"; 12].join(" ")).play(IN_PAR);
    let stands = "Bronze stands: your first win counts";
    assert_eq!(device.shared(), texts("(practice)", stands));
    assert_eq!(device.result().how_won.unwrap(), "in practice");
    assert_eq!(device.result().repeat_note, None);
    assert_eq!(device.medal_and_streak(), (Some(Medal::Bronze), 1));
}

#[test]
fn off_the_daily_a_later_win_raises_bronze_to_silver_and_no_higher() {
    let mut device = Device::with("first", hunt(Origin::Custom), 0.0);
    device.play(TWO_OVER).restart("second").play(IN_PAR);
    assert_eq!(device.shared(), texts("(practice)", "Silver: gold is for a first win"));
    assert_eq!(device.result().repeat_note.unwrap(), "Practice.");
    let best = ScoreView { moves: 10, is_unaided: false, has_guess: false, medal: Some(Medal::Silver) };
    assert_eq!(ScoreView::best_of(&device.stints), Some(best));
    assert_eq!(device.restart("third").play(TWO_OVER).shared().1, "Silver stands: your best win counts");
}

#[test]
fn a_files_moves_are_the_players_own_and_its_help_counts_once() {
    let origin = played("? 2 1");
    let mut elsewhere = Device::with("untouched", daily_hunt(), 1e6);
    elsewhere.open("copy", origin.game.clone(), Some(Arrival::File)).play("11 3 6 10 0 7 4 8");
    assert_eq!(elsewhere.shared().0, "(1 hint)");
    assert_eq!(elsewhere.merge(&origin).shared().0, "(1 hint)");
    assert_eq!(elsewhere.medal_and_streak(), (Some(Medal::Silver), 1));
}

#[test]
fn a_won_file_keeps_the_day_and_is_no_second_win() {
    let origin = played(IN_PAR);
    let mut elsewhere = Device::with("untouched", daily_hunt(), 1e6);
    elsewhere.open("copy", origin.game.clone(), Some(Arrival::File));
    assert_eq!(elsewhere.medal_and_streak(), (Some(Medal::Gold), 1));
    assert_eq!(elsewhere.merge(&origin).shared(), origin.shared());
}

#[test]
fn watching_a_replay_is_not_winning_and_finishing_anothers_moves_is_help() {
    let friend = played(&format!("? {IN_PAR}"));
    let mut device = Device::with("own", daily_hunt(), 1e6);
    let is_spoilt =
        |device: &Device, by: &Device| device.keeper().attempts.is_spoilt_by(&by.standing(), device.today());
    assert!(is_spoilt(&device, &friend) && is_spoilt(&device, friend.clone().play("undo undo")));
    assert!(!is_spoilt(&device, &played("2 1")) && !is_spoilt(&friend, &friend));

    device.open("replay", friend.game.clone(), Some(Arrival::Link)).play("undo undo redo redo");
    assert_eq!(device.shared(), texts("(another's game)", ""));
    assert!(!is_spoilt(&device, &friend), "it has been seen already");
    assert_eq!((device.habit().days.len(), device.medal_and_streak()), (0, (None, 0)));
    assert_eq!(device.to_resume(&["replay", "own"]).unwrap(), "own");
    device.open("saved", friend.game.clone(), Some(Arrival::File));
    assert_eq!((device.result().is_replay, device.medal_and_streak()), (true, (None, 0)));
    assert_eq!(device.restart("own").play(IN_PAR).shared().0, "(dragon seen, saw another's moves)");

    let mut finisher = Device::with("own", daily_hunt(), 1e6);
    finisher.open("link", played("2 1 11").game, Some(Arrival::Link)).play("3 6 10 0 7 4 8");
    assert_eq!((finisher.result().is_replay, finisher.medal_and_streak()), (false, (Some(Medal::Silver), 1)));
}

#[test]
fn the_game_to_resume_is_the_one_that_won_or_else_the_last_played() {
    let games = ["third", "second", "first"];
    let mut device = played("2");
    device.restart("second").play("4");
    assert_eq!(device.to_resume(&games).unwrap(), "second");
    device.restart("first").play(IN_PAR).restart("third").play("2");
    assert_eq!(device.to_resume(&games).unwrap(), "first");
    assert_eq!(device.to_resume(&[]), None);
}

fn hints(hints: usize) -> Tally {
    Tally { hints, ..Tally::default() }
}

/// A stint of the kind that holds no moves, from the time `at` until a moment later.
fn old_stint(game: &str, at: u8, help: Tally, moves: Option<usize>) -> Stint {
    Stint {
        game: game.into(),
        started_at: Time(at.into()),
        ended_at: Time(f64::from(at) + 0.5),
        help_after: help,
        win: moves.map(|moves| Win { moves, par: Some(10), has_guess: None, day: None }),
        ..Stint::default()
    }
}

/// The hunt of `day`, won in `moves` on `won_on`.
fn daily(day: &str, won_on: &str, moves: usize) -> Vec<Stint> {
    let win = Some(Win { moves, par: Some(10), has_guess: None, day: Some(date(won_on)) });
    vec![Stint { date: Some(date(day)), win, ..old_stint(day, 5, Tally::default(), None) }]
}

fn streak(days: &[&str], today: &str) -> usize {
    HabitView::of(&days.iter().map(|day| daily(day, day, 10)).collect::<Vec<_>>(), date(today)).streak
}

#[test]
fn help_adds_up_across_attempts_and_later_help_leaves_a_result_alone() {
    let stints = [
        old_stint("a", 1, Tally { deaths: 1, ..hints(2) }, None),
        old_stint("b", 2, hints(1), None),
        Stint { help_before: hints(1), ..old_stint("b", 3, hints(2), Some(10)) },
        old_stint("c", 4, Tally { lifted_fog: true, ..hints(9) }, None),
    ];
    let line = |game, help| {
        ResultView::of(&Standing { help, headline: Some("Won".into()), ..Standing::default() }, game, &stints)
            .line
    };
    assert_eq!(line("a", Tally::default()), "Won (1 death, 2 hints)");
    assert_eq!(line("b", hints(2)), "Won (1 death, 4 hints, played before)");
    assert_eq!(line("c", hints(9)), "Won (1 death, 13 hints, fog lifted, played before)");
}

#[test]
fn an_old_stint_adds_only_its_help_and_had_a_guess_if_it_survived_one() {
    let medal = |stints: &[Stint]| ScoreView::best_of(stints).unwrap().medal.unwrap();
    let win = |guesses, deaths| old_stint("win", 2, Tally { guesses, deaths, ..Tally::default() }, Some(10));
    let watched = Stint { is_replay: Some(true), ..old_stint("earlier", 1, Tally::default(), Some(10)) };
    assert_eq!(medal(&[old_stint("earlier", 1, Tally::default(), None), watched, win(0, 0)]), Medal::Gold);
    assert_eq!(medal(&[old_stint("earlier", 1, hints(1), None), win(0, 0)]), Medal::Silver);
    assert_eq!([medal(&[win(1, 1)]), medal(&[win(2, 1)])], [Medal::Silver, Medal::Bronze]);
}

#[test]
fn a_guess_ranks_below_help_and_help_below_none() {
    let best = |stints: &[Stint]| ScoreView::best_of(stints).unwrap().moves;
    let unaided = old_stint("a", 1, Tally::default(), Some(30));
    let aided = old_stint("b", 2, hints(1), Some(20));
    let guessed = old_stint("c", 4, Tally { guesses: 1, ..Tally::default() }, Some(3));
    assert_eq!(best(&[unaided, aided.clone(), guessed.clone()]), 30);
    assert_eq!(best(&[aided.clone(), guessed]), 20);
    assert_eq!(best(&[aided, old_stint("d", 3, Tally::default(), Some(12))]), 12);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let days = ["2026-12-28", "2026-12-30", "2027-01-01", "2026-12-31"];
    assert_eq!(["2027-01-01", "2027-01-02", "2027-01-03"].map(|today| streak(&days, today)), [3, 3, 0]);
    assert_eq!(streak(&days, "2026-12-31"), 3, "after a flight west");
    assert_eq!(streak(&["2028-02-28", "2028-03-01"], "2028-03-01"), 1, "a leap day is a day");
}

#[test]
fn a_hunt_won_the_day_before_counts_once_its_day_has_come() {
    let hunts = [daily("2026-12-25", "2026-12-25", 10), daily("2026-12-26", "2026-12-25", 10)];
    let on = |today| HabitView::of(&hunts, date(today));
    assert_eq!((on("2026-12-25").streak, on("2026-12-25").days[1].is_early), (1, true));
    assert_eq!((on("2026-12-26").streak, on("2026-12-26").days[1].is_in_time), (2, true));
    assert_eq!((on("2027-01-05").streak, on("2027-01-05").longest_streak), (0, 2));

    let too_early = daily("2026-12-27", "2026-12-25", 12);
    assert_eq!(HabitView::of(std::slice::from_ref(&too_early), date("2026-12-27")).streak, 0);
    let again = Stint { ended_at: Time(9.0), ..daily("2026-12-27", "2026-12-27", 10).remove(0) };
    let habit = HabitView::of(&[[too_early, vec![again]].concat()], date("2026-12-27"));
    assert_eq!((habit.streak, habit.days[0].medal), (1, Some(Medal::Bronze)));
}

#[test]
fn a_hunt_won_on_a_later_day_is_charted_and_mends_no_streak() {
    let begun = |day| vec![Stint { win: None, ..daily(day, day, 0).remove(0) }];
    let hunts = [
        begun("2026-12-20"),
        daily("2026-12-22", "2026-12-22", 11),
        daily("2026-12-23", "2026-12-24", 10),
        daily("2026-12-24", "2026-12-24", 19),
        begun("2026-12-25"),
    ];
    let HabitView { streak, played, percent_in_par, over_par, medals, .. } =
        HabitView::of(&hunts, date("2026-12-25"));
    assert_eq!((streak, played, percent_in_par, over_par), (1, 4, 33, vec![1, 1, 0, 0, 1]));
    assert_eq!(medals, MedalCounts { gold: 1, silver: 0, bronze: 2 });
}

#[test]
fn a_date_with_two_hunts_counts_once_with_the_better_result_and_either_keeps_it() {
    let hinted = vec![Stint { help_after: hints(1), ..daily(DAY, DAY, 10).remove(0) }];
    let begun = vec![Stint { win: None, ..daily(DAY, DAY, 0).remove(0) }];
    for (mut hunts, medal, moves) in [
        ([daily(DAY, DAY, 12), daily(DAY, "2026-12-26", 10)], Medal::Gold, 10),
        ([daily(DAY, DAY, 12), hinted], Medal::Silver, 10),
        ([daily(DAY, DAY, 13), daily(DAY, DAY, 11)], Medal::Bronze, 11),
        ([begun, daily(DAY, DAY, 12)], Medal::Bronze, 12),
    ] {
        let habit = HabitView::of(&hunts, date("2026-12-26"));
        assert_eq!((habit.streak, habit.played, habit.days.len()), (1, 1, 1));
        assert_eq!((habit.days[0].medal, habit.days[0].over_par), (Some(medal), Some(moves - 10)));
        assert_eq!(habit.over_par.iter().sum::<usize>(), 1);
        let best = ScoreView::best_of_day(&hunts).unwrap();
        assert_eq!((best.medal, best.moves), (Some(medal), moves));

        hunts.reverse();
        assert_eq!(
            (HabitView::of(&hunts, date("2026-12-26")), ScoreView::best_of_day(&hunts)),
            (habit, Some(best))
        );
    }
}

/// A day of December, and whether it is that day's hunt from the book or its seeded one.
type DailyHunt = (usize, bool);

/// Any stint at all, on either hunt of a day from 10 to 21 December.
fn random_stint(random: &mut Random) -> (DailyHunt, Stint) {
    let day = |number: usize| date(&format!("2026-12-{number}"));
    let (number, started_at) = (random.within(10..22), random.below(50) as f64);
    let win = Win {
        moves: random.within(9..13),
        par: Some(10),
        has_guess: [None, Some(false), Some(true)][random.below(3)],
        day: Some(day(number + random.pick(&[0, 1, 2, 2, 2, 2, 3]).unwrap() - 2)),
    };
    let stint = Stint {
        game: random.below(4).to_string(),
        date: Some(day(number)),
        started_at: Time(started_at),
        ended_at: Time(started_at + random.below(5) as f64),
        help_before: Tally::default(),
        help_after: Tally { guesses: random.below(2), ..hints(random.below(2)) },
        is_replay: Some(random.percent(15)),
        is_from_file: Some(random.percent(15)),
        moves: [None, Some("2"), Some("2 1"), Some("4")][random.below(4)].map(String::from),
        win: random.percent(70).then_some(win),
        ..Stint::default()
    };
    ((number, random.percent(50)), stint)
}

#[test]
fn adding_stints_or_merging_two_histories_never_shortens_a_streak() {
    let mut random = Random::new(22);
    let (mut long_streaks, mut lengthened) = (0, 0);
    for _ in 0..2_000 {
        let today = date(&format!("2026-12-{}", random.within(10..24)));
        let streaks = |history: &[(DailyHunt, Stint)]| {
            let of_hunt = |hunt| {
                history.iter().filter(|(own, _)| *own == hunt).map(|(_, stint)| stint.clone()).collect()
            };
            let hunts = (10..22).flat_map(|day| [(day, false), (day, true)]);
            let habit = HabitView::of(&hunts.map(of_hunt).collect::<Vec<_>>(), today);
            (habit.streak, habit.longest_streak)
        };
        let [ours, theirs] = [random.below(30), random.below(30)]
            .map(|length| (0..length).map(|_| random_stint(&mut random)).collect::<Vec<_>>());

        let (mut merged, mut before) = (ours.clone(), streaks(&ours));
        for stint in &theirs {
            merged.push(stint.clone());
            let after = streaks(&merged);
            assert!(after.0 >= before.0 && after.1 >= before.1 && after.1 >= after.0, "{merged:?}");
            lengthened += usize::from(after.0 > before.0);
            before = after;
        }
        random.shuffle(&mut merged);
        assert_eq!(streaks(&merged), before);
        assert!(before.0 >= streaks(&theirs).0);
        long_streaks += usize::from(before.0 >= 4);
    }
    assert!(long_streaks > 200 && lengthened > 1_000, "{long_streaks} and {lengthened}");
}
