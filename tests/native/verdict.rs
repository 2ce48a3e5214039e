//! Whether a map can be won, and why not.

use dragon_island::dungeon::{Game, Input, Outcome, Verdict};
use proptest::prelude::*;

use crate::model::models;
use crate::{fixture, seeded};

fn sentences(text: &str) -> Vec<String> {
    Verdict::of(&text.parse().unwrap()).sentences()
}

#[test]
fn each_obstacle_is_named() {
    for (text, obstacle) in [
        ("1 (1) sword\n1,1", "the player starts in the dragon's room"),
        ("1 (2)\n2 ()\n1,2", "there is no sword"),
        ("1 (2)\n2 ()\n3 (1) sword\n1,2", "the sword is out of reach from the start"),
        ("1 (2)\n2 (3)\n3 (2) sword\n1,2", "the sword can only be reached past the dragon"),
        ("1 (2)\n2 () sword\n1,2", "the sword can only be reached past the dragon"),
        ("1 (2,3)\n2 ()\n3 () sword\n1,2", "there is no way from the sword to the dragon"),
        (
            &fixture("cases/dungeon/five-rooms.in"),
            "there is no way from the sword to the dragon, as no hallway leads into room 1",
        ),
    ] {
        assert_eq!(sentences(text)[1], format!("It cannot be won: {obstacle}."));
    }
}

#[test]
fn hallways_unreachable_rooms_and_traps_are_counted() {
    let text = "1 (1,2,3,5) sword\n2 (1,7)\n3 (4)\n4 (3)\n5 (1)\n6 (1)\n7 ()\n1,2";
    let expected = [
        "7 rooms and 7 hallways, 3 of them one-way.",
        "It can be won in 2 moves: 0, 2.",
        "Cannot be reached: rooms 6 and 7.",
        "Traps that cannot be left: rooms 3 and 4.",
    ];
    assert_eq!(sentences(text), expected);
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn the_shortest_win_matches_brute_force_and_replays_to_a_win(model in models()) {
        let win = Verdict::of(&model.map()).shortest_win.ok();
        prop_assert_eq!(win.as_ref().map(Vec::len), model.shortest_win());
        if let Some(moves) = win {
            let mut game = Game::new(model.map());
            moves.iter().for_each(|&id| game.play(Input::Go(id)).unwrap());
            prop_assert_eq!((game.outcome(), game.moves()), (Some(Outcome::Won), moves.len()));
        }
    }
}
