//! Long or awkward inputs must give the right answers. How fast they are is left to the benchmarks.

use dragon_island::dungeon::{
    Event, Game, Hunt, Input, Map, Playthrough, Reader, Severity, hunt_review, hunt_status,
};
use dragon_island::save::{Saved, open};
use proptest::prelude::*;

use crate::model::{inputs, models};
use crate::seeded;

fn hub(exits: i64) -> Map {
    let list: Vec<String> = (1..=exits).rev().map(|id| id.to_string()).collect();
    let leaves: String = (1..=exits).map(|id| format!("{id} (-1)\n")).collect();
    format!("-1 ({})\n{leaves}-2 ()\n-1,-2", list.join(",")).parse().unwrap()
}

#[test]
fn a_room_of_many_exits_takes_each_of_them_and_no_other() {
    let mut game = Game::new(hub(300));
    for id in -2..=301 {
        game.play(Input::Go(id)).unwrap();
        assert_eq!(game.room(), if (1..=300).contains(&id) { id } else { -1 });
        game.play(Input::Go(-1)).unwrap();
    }
}

#[test]
fn a_record_of_endless_hints_and_refusals_opens_whole() {
    let mut game = Game::new(hub(1_500));
    let hints_and_refusals = std::iter::repeat_n([Input::Hint, Input::Go(9_999)], 20_000).flatten();
    let undos_and_redos = std::iter::repeat_n([Input::Undo(1), Input::Redo], 20_000).flatten();
    [Input::Go(7)]
        .into_iter()
        .chain(hints_and_refusals)
        .chain(undos_and_redos)
        .try_for_each(|input| game.play(input))
        .unwrap();
    let Ok(Saved::Dungeon(opened)) = open(&game.record()) else { panic!("it did not open") };
    assert_eq!((opened.inputs().len(), opened.log().len()), (80_001, 40_002));
    assert!(matches!(opened.log()[40_000].events[..], [Event::Hint(_)]));
}

#[test]
fn a_playthrough_counts_the_moves_that_it_has_forgotten() {
    let map: Map = "1 (2,3)\n2 (1,4) sword\n3 (1,5)\n4 (2)\n5 (3)\n1,5".parse().unwrap();
    let mut whole = Game::hunt(map).unwrap();
    let mut play = Playthrough::new(whole.clone());
    let wander = std::iter::repeat_n([1, 9], 3_000).flatten();
    for input in wander.chain([2, 1].repeat(1_500)).chain([3, 1, 2, 0, 1, 3, 5]).map(Input::Go) {
        whole.play(input.clone()).unwrap();
        play.play(input).unwrap();
        assert_eq!(Some(&play.latest_entry()), whole.log().last());
        assert_eq!(Hunt::of(play.game()).map(hunt_status), Hunt::of(&whole).map(hunt_status));
    }
    assert_eq!(Hunt::of(play.game()).map(hunt_review), Hunt::of(&whole).map(hunt_review));
    assert_eq!((play.game().moves(), play.game().inputs().len()), (3_007, 0));
    assert!(play.play(Input::Undo(1)).is_err());

    whole.play(Input::Undo(3)).unwrap();
    let mut late = Playthrough::new(whole);
    late.play(Input::Go(1)).unwrap();
    assert_eq!((late.latest_entry().input, late.game().moves()), (Some(Input::Go(1)), 3_005));
}

#[test]
fn the_first_hundred_problems_are_listed_wherever_they_were_found() {
    let exits: Vec<String> = (1..=5_000).map(|id| format!("\u{a0}{id}")).collect();
    let line = format!("-1 ({})", exits.join(" "));
    let diagnostics =
        Reader::new(format!("{line}\n{}-1,-1", "7777777\n".repeat(200)).as_bytes()).read_all().diagnostics;
    assert_eq!((diagnostics.listed().len(), diagnostics.unlisted()), (100, 5_100));
    for (found, id) in diagnostics.listed().iter().zip(1..) {
        let at_column: String = line.chars().skip(found.column - 1).take(found.length).collect();
        assert_eq!((found.line, found.severity, at_column), (1, Severity::Warning, id.to_string()));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_log_is_the_same_whether_it_is_followed_or_made_at_the_end(model in models(), inputs in inputs(), is_hunt: bool) {
        let mut followed = Game::hunt(model.map()).ok().filter(|_| is_hunt).unwrap_or_else(|| Game::new(model.map()));
        let mut unwatched = followed.clone();
        for input in inputs {
            followed.log();
            prop_assert_eq!(followed.play(input.clone()), unwatched.play(input));
        }
        prop_assert_eq!(followed.log(), unwatched.log());
    }
}
