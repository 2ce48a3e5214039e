//! Playing a hunt: its lairs, walks, hints and review.

use dragon_island::dungeon::Difficulty::{Easy, Hard, Normal};
use dragon_island::dungeon::{
    Event, Game, Grade, Hunt, Input, Map, Outcome, Refusal, generate_hunt, hunt_grades, hunt_status,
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

#[test]
fn hints_come_in_three_steps() {
    for (moves, hint) in [
        ("?", "The lair in room 7 blocks the short way to the sword in room 10."),
        ("? ?", "Room 2 would tell lairs apart: a 1 means room 1; a 3 means room 5, 7 or 8."),
        ("? 99 ? ?", "Go to room 2. That wins in 10 more moves at most."),
        ("? ? ? ?", "Go to room 2. That wins in 10 more moves at most."),
        ("? ? ? 2 ?", "A lair stands on the short way to the sword in room 10. Be ready to go round it."),
        ("2 1 11 3 6 10 ? ?", "You need learn no more before you take the sword in room 10."),
        ("2 1 11 3 6 10 ? ? ?", "Pick up the sword. That wins in 4 more moves at most."),
        ("2 1 11 3 6 10 0 ?", "With the sword, no lair is in your way. The dragon is in room 8."),
        ("4 ?", "No sure win is left: if the dragon is in room 1, no sword can be reached without a guess."),
    ] {
        assert_eq!(
            played("easy", moves).transcript().lines().last().unwrap(),
            format!("Hint: {hint}"),
            "{moves}"
        );
    }
}

#[test]
fn the_result_counts_each_hint_once_and_shows_where_par_slipped() {
    assert_eq!(
        hunt_status(hunt(&played("easy", "? ? ? ? ? 2 9 2 1 11 3 6 10 0 7 4 8"))),
        [
            "Dragon Island",
            "🐉🐉🐉🐉 👣",
            "🐉🐉🐉⬜ 👣👣👣👣👣👣",
            "🐉🐉⬜⬜ 👣",
            "🐉⬜⬜⬜ 👣👣👣⚔️",
            "Won in 12 moves, 2 over par (3 hints)",
            "Move 2: Room 9 let par slip. The best move was room 1."
        ]
    );
}

#[test]
fn dropping_the_sword_is_slower_and_the_plan_follows_it() {
    let mut game = played("easy", "2 1 11 3 6 10 0 7 0 ? ? ?");
    assert!(game.transcript().ends_with("Hint: Pick up the sword. That wins in 3 more moves at most.\n"));
    game.play(Input::Swap).unwrap();
    let grades: Vec<_> =
        hunt_grades(hunt(&game)).into_iter().skip(8).map(|graded| (graded.grade, graded.better)).collect();
    assert_eq!(grades, [(Some(Grade::Slower), Some(4)), (Some(Grade::Best), None)]);
}

#[test]
fn a_walk_keeps_clear_of_lairs() {
    assert_eq!(played("easy", "").route_to(10), Err(Refusal::NoClearWay(10)));
    assert_eq!(played("easy", "2").route_to(10), Ok(vec![1, 11, 3, 6, 10]));
    assert_eq!(played("easy", "2").route_to(7), Ok(vec![1, 4]));
    assert_eq!(played("easy", "4").walk_to(7), Err(Refusal::WouldGuess(7)));
}

#[test]
fn hints_alone_win_in_par_and_every_move_is_graded_best() {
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
        assert!(hunt_grades(hunt(&game)).iter().all(|graded| graded.grade == Some(Grade::Best)));
    }
}

#[test]
fn games_that_have_been_told_the_same_get_the_same_hints_and_review() {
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
                    |game: &Game| (game.transcript(), hunt_status(hunt(game)), hunt_grades(hunt(game)));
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
    fn lairs_and_grades_are_those_of_brute_force(model in huntable(), picks in prop::collection::vec(0..12usize, 0..14)) {
        let mut game = Game::hunt(model.map()).unwrap();
        let mut brute = BruteForce::new(&model);
        let mut position = brute.opening();
        for pick in picks {
            let Position { room, is_armed, lairs } = &position;
            let exits = model.exits[*room].iter().copied().map(Some);
            let moves: Vec<_> = exits.chain((!is_armed && model.has_sword(*room)).then_some(None)).collect();
            let Some(&made) = moves.get(pick % moves.len().max(1)) else { break };
            let soonest = brute.soonest(&position);
            prop_assert_eq!(hunt(&game).impasse().is_some(), soonest.is_none());
            let grade = match brute.soonest_by(&position, made) {
                _ if !is_armed && made.is_some_and(|exit| lairs.contains(&exit)) => Some(Grade::Guess),
                None => soonest.map(|_| Grade::Lost),
                by_this => Some(if by_this == soonest { Grade::Best } else { Grade::Slower }),
            };
            game.play(made.map_or(Input::Swap, |exit| Input::Go(exit as i64 + 1))).unwrap();
            prop_assert_eq!(hunt_grades(hunt(&game)).last().unwrap().grade, grade);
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
