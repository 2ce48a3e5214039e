//! What the board says during a hunt.

use super::dungeon::Viewer;
use super::hunt::HuntView;
use super::sentence::Sentence;
use super::status::{StatusView, SwapView};
use crate::dungeon::{BookPart, Game, Hunt, Input, Map, book_hunt};

/// The start is 9, the sword is in 10, and the lairs are 1, 5, 7 and 8. The dragon is in 8.
pub(super) const EASY: &str = include_str!("../../tests/fixtures/cases/hunt/easy.txt");
pub(super) const STAR: &str = include_str!("../../tests/fixtures/cases/faults/star.txt");

/// Two arms of seven rooms each, from a start that holds the sword. Rooms 7, 8, 14 and 15 are all six or more away.
pub(super) fn two_long_arms(dragon: i64) -> String {
    let arm = |first: i64| {
        (first..first + 7).map(move |id| {
            let back = if id == first { 1 } else { id - 1 };
            if id == first + 6 { format!("{id} ({back})\n") } else { format!("{id} ({back},{})\n", id + 1) }
        })
    };
    format!("1 (2,9) sword\n{}1,{dragon}", arm(2).chain(arm(9)).collect::<String>())
}

pub(super) fn played(map: &str, moves: &str) -> Viewer {
    let mut game = Game::hunt(map.parse::<Map>().unwrap()).unwrap();
    moves.split(' ').filter_map(Input::typed).for_each(|input| game.play(input).unwrap());
    Viewer::new(game)
}

pub(super) fn board(said: &Sentence) -> String {
    said.pieces.iter().map(|piece| piece.text.as_str()).collect()
}

fn status(map: &str, moves: &str) -> StatusView {
    played(map, moves).view().status
}

fn hunt(map: &str, moves: &str) -> HuntView {
    status(map, moves).hunt.unwrap()
}

#[test]
fn a_clue_leads_with_the_news_and_then_says_what_is_left() {
    for (moves, news, meaning) in [
        ("", None, "Two rooms away: A, B, C or D"),
        ("2", Some("That rules out A"), "Three rooms away: B, C or D"),
        ("2 1", None, "Two rooms away: B, C or D"),
        ("2 1 11 3 6", Some("That rules out C"), "Three rooms away: B or D"),
        ("2 1 11 3 6 10", Some("That rules out B"), "The dragon is in D, three rooms away"),
        ("2 1 11 3 6 10 0", None, "The dragon is in D, three rooms away"),
    ] {
        let hunt = hunt(EASY, moves);
        assert_eq!(hunt.news.as_ref().map(board).as_deref(), news, "{moves}");
        assert_eq!(board(&hunt.meaning.unwrap()), meaning);
    }
    let over = hunt(EASY, "4 8");
    assert_eq!((over.news, over.meaning), (None, None));
}

#[test]
fn a_lair_is_a_piece_of_its_own_and_the_text_gives_numbers() {
    let said = status(EASY, "?").hint.unwrap().said.unwrap();
    let pieces: Vec<_> =
        said.pieces.iter().map(|piece| (piece.text.as_str(), piece.lair.as_deref())).collect();
    assert_eq!(pieces, [("C", Some("7")), (" blocks the short way to the lit sword.", None)]);
    assert_eq!(said.text, "Room 7 blocks the short way to the sword in room 10.");
    assert_eq!(said.lit, ["10"]);
}

#[test]
fn warmth_is_named_only_where_the_clue_alone_would_not_do() {
    let news = |dragon, moves| board(&hunt(&two_long_arms(dragon), moves).news.unwrap());
    assert_eq!(news(15, "2"), "You got colder, so that rules out A and B");
    assert_eq!(news(8, "2"), "You got warmer, so that rules out A, C and D");
    assert_eq!(news(7, "2"), "That rules out B, C and D");
}

#[test]
fn with_too_many_lairs_for_letters_the_board_gives_numbers() {
    let hunt = hunt(STAR, "0 2");
    assert_eq!(hunt.letters, None);
    let (news, meaning) = (hunt.news.unwrap(), hunt.meaning.unwrap());
    assert_eq!([board(&news), board(&meaning)], ["That rules out room 2", "Two rooms away: one of 16 lairs"]);
    assert_eq!((board(&news), news.pieces.len()), (news.text, 1));
}

#[test]
fn letters_say_nothing_of_the_dragon() {
    let letters = |dragon| hunt(&EASY.replace("9,8\n", &format!("9,{dragon}\n")), "").letters.unwrap();
    assert!([1, 5, 7].into_iter().all(|dragon| letters(dragon) == letters(8)));
    assert_eq!(hunt(EASY, "2 1 11 3 6 10").letters, Some(letters(8)));

    // Nor does the book favour a letter. Each should be the dragon's about as often as chance would have it.
    let (mut held, mut expected) = ([0.0f64; 8], [0.0f64; 8]);
    for number in 1..=300 {
        let viewer = Viewer::new(book_hunt(BookPart::Day, number).unwrap());
        let (letters, map) = (viewer.view().status.hunt.unwrap().letters.unwrap(), &viewer.game.map);
        for (nth, letter) in letters.iter().enumerate() {
            held[nth] += f64::from(letter.lair == map.plan.id(map.dragon).to_string());
            expected[nth] += 1.0 / letters.len() as f64;
        }
    }
    let is_fair = |(held, expected): (f64, f64)| (held - expected).abs() <= 3.0 * expected.sqrt();
    assert!(held.into_iter().zip(expected).all(is_fair), "{held:?} {expected:?}");
}

#[test]
fn the_first_hint_says_when_par_has_slipped() {
    let says_so = |moves| status(EASY, moves).hint.unwrap().text.starts_with("Par has slipped. ");
    assert_eq!(["2 ?", "2 9 ?", "2 9 ? ?", "2 9 2 ?"].map(says_so), [false, true, false, true]);
}

#[test]
fn a_hunt_offers_to_pick_up_a_sword_and_nothing_else() {
    let map = "1 (2) rock\n2 (1,3) sword\n3 (2,4) sword\n4 (3)\n1,4";
    let pick_up = Some(SwapView::PickUp);
    let swaps = ["", "0", "2", "0 2", "0 2 0", "2 0", "2 0 3"].map(|moves| status(map, moves).swap);
    assert_eq!(swaps, [None, None, pick_up.clone(), pick_up, None, None, None]);
}

#[test]
fn the_rooms_that_tell_two_lairs_apart_are_those_whose_clues_differ() {
    let viewer = played(EASY, "");
    let hunt = Hunt::of(&viewer.game).unwrap();
    for (one, other) in [(1, 5), (5, 7), (8, 7), (5, 5)] {
        let [ones, others] = [one, other].map(|lair| hunt.clues_if(lair).unwrap());
        let differs = |&(room, clue): &(i64, _)| others.iter().any(|&told| told.0 == room && told.1 != clue);
        let mut rooms: Vec<i64> = ones.into_iter().filter(differs).map(|(room, _)| room).collect();
        rooms.sort_unstable();
        assert_eq!(rooms.is_empty(), one == other);
        assert_eq!(hunt.rooms_telling(one, other), Some(rooms));
    }
    assert_eq!(hunt.rooms_telling(1, 13), None);
}
