//! Simple maps with very many lairs or hallways, which the solver must still get through.

use dragon_island::dungeon::{Game, Hunt, HuntError, HuntVerdict, Impasse, Input, Map, hunt_review};
use dragon_island::save::{Saved, open};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::depth_model::agreed_figures;
use crate::hunt_model::{BruteForce, assert_agrees};
use crate::hunt_play::promised_moves;
use crate::model::Model;
use crate::saves::forged;
use crate::seeded;

fn model(
    rooms: usize,
    is_joined: impl Fn(usize, usize) -> bool,
    sword: Option<usize>,
    dragon: usize,
) -> Model {
    let exits = (0..rooms).map(|from| (0..rooms).filter(|&to| to != from && is_joined(from, to)).collect());
    let items = (0..rooms).map(|room| if Some(room) == sword { "sword" } else { "" });
    Model { exits: exits.collect(), items: items.collect(), start: 0, dragon }
}

fn star(rooms: usize) -> Model {
    model(rooms, |from, to| from == 0 || to == 0, Some(0), rooms - 1)
}

fn corridor(rooms: usize, sword: usize, dragon: usize) -> Model {
    model(rooms, |from, to| from.abs_diff(to) == 1, Some(sword), dragon)
}

fn figures(model: &Model) -> (usize, Result<u32, Impasse>, Option<u32>) {
    let verdict = HuntVerdict::of(&model.map()).unwrap();
    (verdict.lairs.len(), verdict.par, verdict.best)
}

#[test]
fn a_star_takes_the_sword_and_two_moves_for_each_empty_lair() {
    assert_eq!(figures(&star(18)), (17, Ok(34), Some(2)));
    assert_eq!(figures(&star(150)), (149, Ok(298), Some(2)));
}

#[test]
fn a_stars_lairs_may_be_tried_in_any_order() {
    let mut game = Game::hunt(Model { dragon: 1, ..star(18) }.map()).unwrap();
    let visits = (3..=18).rev().flat_map(|lair| [Input::Go(lair), Input::Go(1)]);
    for input in [Input::Swap].into_iter().chain(visits).chain([Input::Go(2)]) {
        assert_eq!(promised_moves(&game), Some(34 - game.moves()));
        game.play(input).unwrap();
    }
    let review = hunt_review(Hunt::of(&game).unwrap());
    assert_eq!(review[0], "If it had been in room 3: 0,2,1,3 wins in 4 moves.");
    assert_eq!(review[12..], ["That leaves out 4 more lairs."]);
}

#[test]
fn the_longest_corridor_has_a_par() {
    assert_eq!(figures(&corridor(500, 0, 499)), (494, Ok(500), Some(500)));
    assert_eq!(figures(&corridor(500, 3, 250)), (494, Ok(500), Some(251)));
    assert_eq!(figures(&Model { start: 250, ..corridor(500, 250, 0) }), (489, Ok(252), Some(251)));
}

#[test]
fn one_lair_is_always_within_reach() {
    // Every room leads to every other, except that the start does not lead to the dragon.
    let dense = model(500, |from, to| (from, to) != (0, 499), Some(1), 499);
    assert_eq!(figures(&dense), (1, Ok(3), Some(3)));
}

#[test]
fn a_map_with_no_sword_to_be_had_is_refused_however_many_lairs_it_has() {
    let cube = |from: usize, to: usize| from < 256 && to < 256 && (from ^ to).is_power_of_two();
    let refusal = |model: Model| Game::hunt(model.map()).unwrap_err();
    assert_eq!(refusal(model(256, cube, None, 15)), HuntError::NoSureWin(Impasse::NoSword));
    assert_eq!(refusal(model(257, cube, Some(256), 15)), HuntError::NoSureWin(Impasse::SwordCutOff(16)));
}

#[test]
fn a_saved_hunt_opens_even_if_a_new_one_would_be_refused() {
    let map: Map = model(256, |from, to| (from ^ to).is_power_of_two(), None, 15).map();
    let mut explored = Game::new(map);
    [Input::Go(2), Input::Go(4)].into_iter().for_each(|input| explored.play(input).unwrap());
    let as_a_hunt = |body: &str| body.replace("mode explore", "mode hunt");
    let record = forged(&explored.record(), as_a_hunt);
    let Ok(Saved::Dungeon(mut game)) = open(&record) else { panic!("it did not open") };
    game.play(Input::Hint).unwrap();
    assert!(game.transcript().ends_with("Hint: You are stuck: there is no sword.\n"));
    let hunt = Hunt::of(&game).unwrap();
    assert_eq!((game.moves(), hunt.par(), hunt.lairs().is_empty()), (2, None, false));
}

/// Nine or ten lairs beside the start, most of them twins, and a few more hallways that tell some apart.
fn crowded() -> impl Strategy<Value = Model> {
    (10..12usize).prop_flat_map(|rooms| {
        (vec((1..rooms, 1..rooms), 0..5), 1..rooms).prop_map(move |(more, dragon)| {
            model(rooms, |from, to| from == 0 || to == 0 || more.contains(&(from, to)), Some(0), dragon)
        })
    })
}

/// Corridors with enough far lairs that most steps tell nothing of them.
fn long() -> impl Strategy<Value = Model> {
    (17..21usize).prop_flat_map(|rooms| {
        (vec((8..rooms, 8..rooms), 0..3), 0..6usize, 6..rooms).prop_map(move |(more, sword, dragon)| {
            model(rooms, |from, to| from.abs_diff(to) == 1 || more.contains(&(from, to)), Some(sword), dragon)
        })
    })
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_shortcuts_agree_with_brute_force(model in prop_oneof![crowded(), long()], picks in vec(0..12usize, 6)) {
        prop_assert!(assert_agrees(&model).lairs.len() > 8);
        agreed_figures(&model);

        let (mut game, mut brute) = (Game::hunt(model.map()).unwrap(), BruteForce::new(&model));
        let mut position = brute.opening();
        for pick in picks {
            let moves = brute.moves(&position);
            let made = moves[pick % moves.len()];
            prop_assert_eq!(promised_moves(&game), brute.soonest(&position));
            game.play(made.map_or(Input::Swap, |exit| Input::Go(exit as i64 + 1))).unwrap();
            let Some(next) = brute.after(&position, made, model.dragon) else { break };
            position = next;
        }
    }
}
