//! Playing a hunt: its lairs, walks and hints.

use dragon_island::dungeon::Difficulty::{Easy, Hard, Normal};
use dragon_island::dungeon::{
    Event, Game, Hunt, Input, Map, Outcome, Refusal, generate_hunt, hunt_review, hunt_status, narrate,
};
use proptest::prelude::*;

use crate::hunt_model::{BruteForce, Position, corridors, ids};
use crate::model::{Model, inputs, models};
use crate::{fixture, seeded};

fn played(case: &str, moves: &str) -> Game {
    let mut game = Game::hunt(fixture(&format!("cases/hunt/{case}.txt")).parse::<Map>().unwrap()).unwrap();
    moves.split(' ').filter_map(Input::typed).for_each(|input| game.play(input).unwrap());
    game
}

fn hunt(game: &Game) -> Hunt<'_> {
    Hunt::of(game).unwrap()
}

/// Within how many moves the third hint says that the hunt can be won, if it says so.
pub fn promised_moves(game: &Game) -> Option<usize> {
    let mut game = game.clone();
    (0..3).for_each(|_| game.play(Input::Hint).unwrap());
    let hint = narrate(&game, game.log().last()?).concat();
    let within = || hint.strip_suffix(" moves.")?.rsplit_once("win within ")?.1.parse().ok();
    hint.ends_with(" to win.").then_some(1).or_else(within)
}

#[test]
fn hints_come_in_three_steps() {
    for (moves, hint) in [
        ("?", "Room 7 blocks the short way to the sword in room 10."),
        ("? ?", "The clue in room 2 would tell room 1 from rooms 5, 7 and 8."),
        ("? 99 ? ?", "Go to room 2, and you can win within 10 moves."),
        ("? ? ? ?", "Go to room 2, and you can win within 10 moves."),
        ("? ? ? 2 ?", "Be ready to go round a lair on the way to the sword in room 10."),
        ("2 1 11 3 6 10 ? ?", "You need no more clues before you take the sword in room 10."),
        ("2 1 11 3 6 10 ? ? ?", "Pick up the sword, and you can win within 4 moves."),
        ("2 1 11 3 6 10 0 ?", "With the sword, you can safely enter room 8."),
        ("4 ?", "You are stuck if the dragon is in room 1: no safe way leads to a sword."),
    ] {
        assert_eq!(
            played("easy", moves).transcript().lines().last().unwrap(),
            format!("Hint: {hint}"),
            "{moves}"
        );
    }
}

#[test]
fn the_result_counts_each_hint_once() {
    assert_eq!(
        hunt_status(hunt(&played("easy", "? ? ? ? ? 2 9 2 1 11 3 6 10 0 7 4 8"))),
        [
            "Dragon Island",
            "🐉🐉🐉🐉 👣",
            "🐉🐉🐉⬜ 👣👣👣👣👣👣",
            "🐉🐉⬜⬜ 👣",
            "🐉⬜⬜⬜ 👣👣👣⚔️",
            "Won in 12 moves, 2 over par (3 hints)",
        ]
    );
}

#[test]
fn the_hints_follow_a_dropped_sword() {
    let game = played("easy", "2 1 11 3 6 10 0 7 0 ? ? ?");
    assert!(game.transcript().ends_with("Hint: Pick up the sword, and you can win within 3 moves.\n"));
}

#[test]
fn a_walk_keeps_clear_of_lairs() {
    assert_eq!(played("easy", "").route_to(10), Err(Refusal::NoClearWay(10)));
    assert_eq!(played("easy", "2").route_to(10), Ok(vec![1, 11, 3, 6, 10]));
    assert_eq!(played("easy", "2").route_to(7), Ok(vec![1, 4]));
    assert_eq!(played("easy", "4").walk_to(7), Err(Refusal::WouldGuess(7)));
}

#[test]
fn hints_alone_win_in_par() {
    for seed in 0..12 {
        let mut game = Game::hunt(generate_hunt([Easy, Normal, Hard][seed as usize / 4], seed)).unwrap();
        while game.outcome().is_none() {
            (0..3).for_each(|_| game.play(Input::Hint).unwrap());
            let Event::Hint(hint) = &game.log().last().unwrap().events[0] else {
                panic!("no hint was given")
            };
            game.play(hint.next_move().unwrap()).unwrap();
        }
        assert_eq!((game.outcome(), hunt(&game).par()), (Some(Outcome::Won), Some(game.moves() as u32)));
    }
}

#[test]
fn games_that_have_been_told_the_same_get_the_same_hints() {
    let mut compared = 0;
    for seed in 0..6 {
        let model = Model::of(&generate_hunt([Easy, Normal, Hard][seed as usize % 3], seed));
        let lairs = BruteForce::new(&model).opening().lairs;
        for wander in 0..60 {
            let start = |dragon| Game::hunt(Model { dragon, ..model.clone() }.map()).unwrap();
            let mut games: Vec<Game> = lairs.iter().map(|&lair| start(lair)).collect();
            for turn in 1..9 {
                let moves = [games[0].exits(), vec![0]].concat();
                let input = Input::Go(moves[(wander * 7919 / turn) % moves.len()]);
                games.retain_mut(|game| game.play(input.clone()).is_ok() && game.outcome().is_none());
                let Some(told) = games.first().map(Game::transcript) else { break };
                games.retain(|game| game.transcript() == told);
                games.iter_mut().for_each(|game| (0..3).for_each(|_| game.play(Input::Hint).unwrap()));
                let seen =
                    |game: &Game| (game.transcript(), hunt_status(hunt(game)), hunt_review(hunt(game)));
                games[1..].iter().for_each(|other| assert_eq!(seen(other), seen(&games[0])));
                compared += games.len() - 1;
            }
        }
    }
    assert!(compared > 1_000, "{compared}");
}

fn huntable() -> impl Strategy<Value = Model> {
    prop_oneof![models(), corridors()].prop_filter("no par", |model| Game::hunt(model.map()).is_ok())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn lairs_and_hints_are_those_of_brute_force(model in huntable(), picks in prop::collection::vec(0..12usize, 0..14)) {
        let mut game = Game::hunt(model.map()).unwrap();
        let mut brute = BruteForce::new(&model);
        let mut position = brute.opening();
        for pick in picks {
            let Position { room, is_armed, .. } = &position;
            let exits = model.exits[*room].iter().copied().map(Some);
            let moves: Vec<_> = exits.chain((!is_armed && model.has_sword(*room)).then_some(None)).collect();
            let Some(&made) = moves.get(pick % moves.len().max(1)) else { break };
            let soonest = brute.soonest(&position);
            prop_assert_eq!(hunt(&game).impasse().is_some(), soonest.is_none());
            prop_assert_eq!(promised_moves(&game), soonest);
            game.play(made.map_or(Input::Swap, |exit| Input::Go(exit as i64 + 1))).unwrap();
            let Some(next) = brute.after(&position, made, model.dragon) else { break };
            position = next;
            prop_assert_eq!(hunt(&game).lairs(), ids(&position.lairs));
        }
    }

    #[test]
    fn undone_moves_are_forgotten(model in huntable(), inputs in inputs()) {
        let mut game = Game::hunt(model.map()).unwrap();
        inputs.into_iter().for_each(|input| _ = game.play(input));
        let mut straight = Game::hunt(model.map()).unwrap();
        game.log().iter().filter_map(|entry| entry.input.clone()).for_each(|input| straight.play(input).unwrap());
        prop_assert_eq!(hunt(&game).lairs(), hunt(&straight).lairs());
        prop_assert_eq!(game.transcript(), straight.transcript());
        prop_assert!(hunt(&game).lairs().contains(&(model.dragon as i64 + 1)));
    }
}
