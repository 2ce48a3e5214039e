//! The dungeon's rules of play.

use dragon_island::dungeon::{Event, Game, Input, Map, Outcome, Refusal, narrate, trace_line};
use proptest::prelude::*;

use crate::model::{inputs, models};
use crate::{fixture, seeded};

fn example() -> Game {
    Game::new(fixture("cases/dungeon/example-1.in").parse::<Map>().unwrap())
}

/// The transcript's lines for the game's latest entry.
fn said(game: &Game) -> Vec<String> {
    narrate(game, game.log().last().unwrap())
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn items_are_never_created_or_lost(model in models(), inputs in inputs()) {
        let mut game = Game::new(model.map());
        inputs.into_iter().for_each(|input| _ = game.play(input));
        // What the log last saw lying in each room, with what is held, is what the map began with.
        let mut items: Vec<String> = model.items.iter().map(|&item| item.to_owned()).collect();
        for event in game.log().iter().flat_map(|entry| &entry.events) {
            if let Event::Room(id, item) = event {
                items[*id as usize - 1] = item.as_ref().map_or("", |item| item.name()).to_owned();
            }
        }
        items.extend(game.held().map(|item| item.name().to_owned()));
        let mut expected = model.items.clone();
        items.retain(|item| !item.is_empty());
        expected.retain(|item| !item.is_empty());
        items.sort();
        expected.sort();
        prop_assert_eq!(items, expected);
    }

    #[test]
    fn distances_match_a_naive_search(mut model in models()) {
        for start in 0..model.exits.len() {
            model.start = start;
            let mut game = Game::new(model.map());
            let _ = game.play(Input::Swap);
            let expected = model.distance(start).map_or("none".to_owned(), |distance| distance.to_string());
            let line = trace_line(&game).unwrap();
            prop_assert_eq!(line.split('\t').nth(1), Some(expected.as_str()));
        }
    }

    #[test]
    fn the_listed_moves_are_the_accepted_ones_and_others_change_nothing(model in models(), inputs in inputs()) {
        let mut game = Game::new(model.map());
        for input in inputs {
            let before = game.clone();
            if game.play(input).is_err() {
                prop_assert_eq!(&game, &before);
            }
            for id in (-1..10).filter(|&id| id != 0) {
                let mut tried = game.clone();
                let _ = tried.play(Input::Go(id));
                if game.exits().contains(&id) {
                    prop_assert_eq!((tried.room(), tried.moves()), (id, game.moves() + 1));
                } else {
                    prop_assert_eq!((tried.room(), tried.moves(), tried.held()), (game.room(), game.moves(), game.held()));
                }
            }
        }
    }

    #[test]
    fn the_log_is_the_game_as_if_undone_moves_were_never_made(model in models(), inputs in inputs()) {
        let mut game = Game::new(model.map());
        inputs.into_iter().for_each(|input| _ = game.play(input));
        let mut straight = Game::new(model.map());
        for input in game.log().iter().filter_map(|entry| entry.input.clone()) {
            straight.play(input).unwrap();
        }
        prop_assert_eq!(straight.transcript(), game.transcript());
    }
}

#[test]
fn undo_leads_out_of_a_death_and_redo_back_in() {
    let mut game = example();
    [4, 2, 1].into_iter().for_each(|id| game.play(Input::Go(id)).unwrap());
    assert_eq!(game.play(Input::Swap), Err(Refusal::GameOver));
    game.play(Input::Undo(1)).unwrap();
    assert_eq!((game.room(), game.outcome()), (2, None));
    game.play(Input::Redo).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Dead));
    assert_eq!(game.play(Input::Redo), Err(Refusal::NothingToRedo));
    assert_eq!(game.play(Input::Undo(4)), Err(Refusal::NothingToUndo));
}

#[test]
fn a_walk_keeps_to_visited_rooms() {
    let mut game = example();
    [4, 2, 3].into_iter().for_each(|id| game.play(Input::Go(id)).unwrap());
    assert_eq!(game.walk_to(6), Err(Refusal::NoKnownWay(6)), "visited, but one-way");
    game.walk_to(2).unwrap();
    assert_eq!(game.inputs()[3..], [Input::Go(4), Input::Go(2)]);
    game.walk_to(3).unwrap();
    game.walk_to(1).unwrap();
    assert_eq!(game.room(), 2, "a walk to a new room stops at its door");
}

#[test]
fn a_vowel_in_either_case_takes_an_and_control_characters_show() {
    for (item, words) in [("Egg", "an Egg"), ("urn", "an urn"), ("yak", "a yak"), ("x\x1b[2J", "a x␛[2J")] {
        let game = Game::new(format!("1 (2) {item}\n2 ()\n0\n1,2").parse::<Map>().unwrap());
        assert_eq!(said(&game)[2], format!("You are in room 1, on the ground is {words}. Nearby is room 2."));
    }
}

#[test]
fn a_number_past_64_bits_is_not_a_move() {
    let mut game = example();
    game.play(Input::typed("9223372036854775808").unwrap()).unwrap();
    assert_eq!(said(&game), ["Enter a room number, or 0 to pick up or drop an item."]);
    assert_eq!(game.moves(), 0);
}

#[test]
fn distances_hold_across_a_long_corridor() {
    let rooms: String = (1..10_000).map(|id| format!("{id} ({})\n", id + 1)).collect();
    let mut game = Game::new(format!("{rooms}10000 ()\n1,10000").parse::<Map>().unwrap());
    game.play(Input::Go(2)).unwrap();
    assert_eq!(trace_line(&game).unwrap(), "2\t9998\twarmer\t-\tmoved");
}
