//! When an undo is help.
//!
//! On [`MAP`], a first move to room 2 clears a lair, and one to room 4 draws the warning that no sure win is left. After
//! room 2, rooms 9, 1, 11 and 3 tell nothing.

use super::device::*;
use super::*;
use crate::dungeon::Map;
use crate::dungeon::terms::Origin;
use crate::results::keeping::Arrival;
use crate::save::{Saved, open};

const AFTER_2: &str = "1 11 3 6 10 0 7 4 8";

fn medal(device: &Device) -> Option<Medal> {
    device.medal_and_streak().0
}

/// The undos that are counted, which must be the same with the lairs hidden, and once the record is opened again.
fn undos(game: &Game, inputs: &str) -> usize {
    let counts = [false, true].map(|hides_lairs| {
        let mut device = Device::with("game", game.clone(), 0.0);
        device.game.wants_lairs_hidden = hides_lairs;
        let played = &device.play(inputs).game;
        let Ok(Saved::Dungeon(opened)) = open(&played.record()) else { panic!("it did not open") };
        assert_eq!(standing_of(&opened, false).telling_moves, standing_of(played, false).telling_moves);
        assert_eq!(opened.tally, played.tally);
        played.tally.undos
    });
    assert_eq!(counts[0], counts[1]);
    counts[0]
}

#[test]
fn an_undo_counts_once_the_player_leaves_a_move_that_told_something() {
    for (inputs, expected, why) in [
        ("2 9 undo 1", 0, "room 9 told nothing"),
        ("2 1 11 3 undo undo undo 9", 0, "nor did any of these"),
        ("2 1 11 3 6 10 0 undo 7", 0, "nor does picking up the sword"),
        ("2 undo", 0, "nothing has been made of it yet"),
        ("2 undo redo 9", 0, "the same move was made again"),
        ("2 1 11 3 6 undo undo undo undo undo 2 1 11 3 6 11", 0, "and these were made again by hand"),
        ("2 undo 4", 1, "it cleared a lair"),
        ("2 1 11 undo undo undo 4", 1, "the first of them cleared a lair"),
        ("2 1 11 3 6 undo undo undo redo 1", 1, "the way was left before the clue in room 6"),
        ("2 1 11 3 6 undo undo 3 undo undo 9", 1, "a second undo forgets none of the first"),
        ("4 undo 2", 1, "it drew a warning"),
        ("2 1 11 3 6 10 0 7 4 8 undo 5", 1, "it ended the game"),
        ("4 undo 2 undo 4", 2, "each way that is left counts"),
    ] {
        assert_eq!(undos(&hunt(Origin::Custom), inputs), expected, "{inputs}: {why}");
    }
}

#[test]
fn under_fog_a_new_room_tells_something_and_an_old_one_does_not() {
    let game = Game::new(MAP.parse::<Map>().unwrap());
    for (inputs, expected) in
        [("2 undo 4", 1), ("2 9 undo undo 4", 1), ("2 9 undo 1", 0), ("2 1 undo undo redo redo 11", 0)]
    {
        assert_eq!(undos(&game, inputs), expected, "{inputs}");
    }
}

#[test]
fn a_walk_that_is_taken_back_counts_by_what_it_passed() {
    let after_walk = |way: &str, moves| {
        let mut game = played(way).game;
        [Input::Undo(moves), Input::Go(9)].into_iter().for_each(|input| game.play(input).unwrap());
        game.tally.undos
    };
    assert_eq!([after_walk("2 1 11 3", 3), after_walk("2 1 11 3 6 10", 5)], [0, 1]);
}

#[test]
fn a_slip_keeps_the_gold_even_across_a_pause_or_a_fresh_start() {
    for (before, after) in [("2", "undo redo"), ("2 undo", "2"), ("2 9", "undo")] {
        let mut device = played(before);
        assert_eq!(medal(device.clone().restart("second").play(IN_PAR)), Some(Medal::Gold), "{before}");
        assert_eq!(medal(device.at(1e6).play(after).play(AFTER_2)), Some(Medal::Gold), "{before}");
    }
}

#[test]
fn a_game_is_unaided_for_as_long_as_it_can_still_win_gold() {
    let mut restarted = played("2 1 11 3 6");
    assert_eq!(restarted.restart("second").result().help, "unaided");
    assert_eq!(restarted.clone().play("2 1").result().help, "unaided");
    assert_eq!(restarted.play("4").result().help, "played before");

    let mut from_last_release = played("2 1 11");
    from_last_release.stints[0].telling_moves = None;
    assert_eq!(from_last_release.result().help, "unaided");
}

#[test]
fn a_peek_that_is_taken_back_is_still_held_against_another_attempt() {
    let mut device = played("4 undo");
    assert_eq!(device.result().help, "unaided");
    assert_eq!(device.clone().restart("second").play(IN_PAR).shared().1, "Silver: played before");

    let mut elsewhere = Device::with("untouched", daily_hunt(), 1e6);
    elsewhere.open("file", device.game.clone(), Some(Arrival::File));
    assert_eq!(medal(elsewhere.clone().restart("second").play(IN_PAR)), Some(Medal::Silver));
    assert_eq!(elsewhere.play(IN_PAR).shared().1, "Silver: 1 undo");
    assert_eq!(device.at(1e6).play(IN_PAR).shared().1, "Silver: 1 undo");
}

#[test]
fn a_friends_moves_are_anothers_even_if_they_were_all_taken_back() {
    let mut device = Device::with("own", daily_hunt(), 1e6);
    device.open("link", played("2 1 undo undo").game, Some(Arrival::Link)).play("redo redo");
    assert_eq!(device.play(&AFTER_2[2..]).shared().1, "Silver: saw another's moves");
}

#[test]
fn a_win_keeps_the_medal_that_an_earlier_release_gave_its_undo() {
    let mut device = played(&format!("2 9 undo {AFTER_2}"));
    device.without_rulings().stints[0].help_after.undos = 1;
    assert_eq!((medal(&device), device.shared().1.as_str()), (Some(Medal::Silver), "Silver: 1 undo"));
}
