//! A hunt whose player marks the lairs.

use super::dungeon::{DungeonView, Viewer};
use crate::dungeon::terms::Origin;
use crate::dungeon::{Game, Input, Map, Mark, Outcome, Refusal, catalog};
use crate::save::{Saved, open};

/// The start is 9, the sword is in 10, and the lairs are 1, 5, 7 and 8. Room 2 clears lair 1.
const MAP: &str = include_str!("../../tests/fixtures/cases/hunt/easy.txt");

fn with_dragon_in(room: i64) -> Viewer {
    let mut game = Game::hunt(MAP.replace("9,8\n", &format!("9,{room}\n")).parse::<Map>().unwrap()).unwrap();
    game.wants_lairs_hidden = true;
    Viewer::new(game)
}

/// Typed moves, with `!4` to pencil a suspect and `-4` to pencil a clear room.
fn play(viewer: &mut Viewer, inputs: &str) -> DungeonView {
    let input = |typed: &str| match typed.split_at(1) {
        ("!", id) => Input::Mark(id.parse().unwrap(), Some(Mark::Suspect)),
        ("-", id) => Input::Mark(id.parse().unwrap(), Some(Mark::Safe)),
        _ => Input::typed(typed).unwrap(),
    };
    viewer.play(inputs.split(' ').map(input).collect()).unwrap()
}

#[test]
fn no_lair_is_given_away_until_a_hint_is_asked_for() {
    let mut viewer = with_dragon_in(8);
    // Room 4 leads only to lairs, so no sure win is left there.
    let status = play(&mut viewer, "4 !5").status;
    let hunt = status.hunt.unwrap();
    assert_eq!((hunt.lairs.len(), hunt.cleared.len(), hunt.guesses.len(), hunt.impasse), (0, 0, 0, None));
    assert_eq!(status.clue.unwrap().meaning, "The dragon is one room away.");
    assert_eq!((hunt.letters, hunt.news), (None, None));
    assert_eq!(status.marked_suspect, ["5"]);

    let status = play(&mut viewer, "?").status;
    let hunt = status.hunt.unwrap();
    assert_eq!(hunt.lairs, ["1", "5", "7", "8"]);
    assert!(hunt.impasse.is_some());
    assert!(status.marked_suspect.is_empty());
    viewer.play(vec![Input::Undo(1)]).unwrap();
    assert!(!viewer.game.hides_lairs() && viewer.game.restarted().hides_lairs());
}

#[test]
fn a_walk_avoids_only_suspects_and_ends_at_the_dragon() {
    let mut viewer = with_dragon_in(7);
    assert_eq!(viewer.game.route_to(10), Ok(vec![4, 7, 10]));
    viewer.walk_to(10).unwrap();
    assert_eq!((viewer.game.room(), viewer.game.outcome()), (7, Some(Outcome::Dead)));

    let mut viewer = with_dragon_in(7);
    play(&mut viewer, "!7 !4");
    assert_eq!(viewer.game.route_to(10), Ok(vec![2, 1, 11, 3, 6, 10]));
    play(&mut viewer, "!1");
    assert_eq!(viewer.game.route_to(10), Err(Refusal::NoWayPastSuspects(10)));
}

#[test]
fn retry_takes_back_one_move() {
    let retry_move = |is_chosen| {
        let mut viewer = with_dragon_in(8);
        viewer.game.wants_lairs_hidden = is_chosen;
        play(&mut viewer, "4 8").status.ending.unwrap().retry_move
    };
    assert_eq!([true, false].map(retry_move), [Some(1), Some(0)]);
}

#[test]
fn a_mark_is_wrong_if_it_did_not_fit_the_clues_and_stood_at_a_move() {
    let verdict = |inputs: &str| {
        let ending = play(&mut with_dragon_in(8), &format!("{inputs} 1 11 3 6 10 0 7 4 8")).status.ending;
        ending.unwrap().hunt.unwrap().pencil.map(|pencil| (pencil.text, pencil.wrong.join(" ")))
    };
    let all_right = Some(("Every pencil mark fitted the clues.".to_owned(), String::new()));
    assert_eq!(verdict("2"), None);
    assert_eq!(verdict("!1 !8 !12 -12 2"), all_right);
    let text = "The pencil cleared room 5, where the dragon could still be. The pencil suspected rooms 1 and 12, which \
                the clues had ruled out.";
    assert_eq!(verdict("-5 !12 2 -12 !1"), Some((text.to_owned(), "5 1 12".to_owned())));
}

#[test]
fn marks_are_kept_in_the_record_and_only_on_rooms_not_entered() {
    let mut viewer = with_dragon_in(8);
    play(&mut viewer, "2");
    for id in [2, 9, 13] {
        assert_eq!(viewer.game.play(Input::Mark(id, Some(Mark::Safe))), Err(Refusal::CannotMark));
    }
    play(&mut viewer, "!5 -1");
    let record = viewer.game.record();
    assert!(
        record.starts_with("Dragon Island save, format 3\n")
            && record.contains("\npencil 5 suspect\npencil 1 safe\n")
    );
    viewer.game.wants_lairs_hidden = false;
    assert!(matches!(open(&record), Ok(Saved::Dungeon(loaded)) if *loaded == viewer.game));

    let mut fogged = Game::new(MAP.parse::<Map>().unwrap());
    assert_eq!(fogged.play(Input::Mark(10, None)), Err(Refusal::CannotMark));
}

#[test]
fn the_tutorial_always_shows_its_lairs() {
    let mut game = catalog::open(Origin::Tutorial { number: 2 }, &mut |_| ()).unwrap();
    game.wants_lairs_hidden = true;
    assert!(!game.hides_lairs());
}
