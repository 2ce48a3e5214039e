//! What a hunt's first hint and its review say, checked against the play that they speak of.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use dragon_island::dungeon::{Event, Game, Hint, Hunt, Input, Map, hunt_review};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::hunt_model::{BruteForce, Position};
use crate::model::Model;
use crate::{fixture, seeded};

/// Hunts of about the book's size, with one sword or two, and some one-way hallways.
fn caves() -> impl Strategy<Value = Model> {
    let cave = (8..13usize).prop_flat_map(|rooms| {
        let extra = vec((0..rooms, 0..rooms, prop::bool::weighted(0.5)), 2..7);
        (vec(0..rooms, rooms), extra, vec(0..rooms, 1..3), 0..rooms, 0..rooms).prop_map(
            move |(parents, extra, swords, start, dragon)| {
                let mut exits = vec![BTreeSet::new(); rooms];
                let tree = (1..rooms).map(|room| (room, parents[room] % room, true));
                for (from, to, is_two_way) in tree.chain(extra).filter(|(from, to, _)| from != to) {
                    exits[from].insert(to);
                    exits[to].extend(is_two_way.then_some(from));
                }
                let items =
                    (0..rooms).map(|room| if swords.contains(&room) { "sword" } else { "" }).collect();
                Model { exits: exits.into_iter().map(Vec::from_iter).collect(), items, start, dragon }
            },
        )
    });
    cave.prop_filter("no par", |model| Game::hunt(model.map()).is_ok())
}

/// Runs `check` on random hunts, each with some numbers to choose moves by. It gives the sentences that it checked,
/// among which each of `phrases` must turn up, so that none of its checks is idle.
fn on_random_hunts(cases: u32, phrases: &[&str], check: impl Fn(&Model, &[usize]) -> Vec<String>) {
    let met = RefCell::new(BTreeMap::from_iter(phrases.iter().map(|&phrase| (phrase, 0))));
    let result = TestRunner::new(seeded(cases)).run(&(caves(), vec(0..60usize, 0..9)), |(model, picks)| {
        for text in check(&model, &picks) {
            met.borrow_mut()
                .iter_mut()
                .for_each(|(phrase, times)| *times += usize::from(text.contains(phrase)));
        }
        Ok(())
    });
    result.unwrap();
    assert!(met.borrow().values().all(|&times| times >= 3), "{met:?}");
}

/// The moves that `picks` choose, none a guess, and the position before each and after the last.
fn wander(model: &Model, picks: &[usize]) -> (Vec<i64>, Vec<Position>) {
    let brute = BruteForce::new(model);
    let (mut moves, mut positions) = (Vec::new(), vec![brute.opening()]);
    for pick in picks {
        let position = positions.last().unwrap();
        let allowed = brute.moves(position);
        let Some(&made) = allowed.get(pick % allowed.len().max(1)) else { break };
        let Some(next) = brute.after(position, made, model.dragon) else { break };
        moves.push(made.map_or(0, |room| room as i64 + 1));
        positions.push(next);
    }
    (moves, positions)
}

fn played(map: Map, moves: &[i64]) -> Game {
    let mut game = Game::hunt(map).unwrap();
    moves.iter().for_each(|&made| game.play(Input::Go(made)).unwrap());
    game
}

fn case(name: &str, moves: &[i64]) -> Game {
    played(fixture(&format!("cases/{name}.txt")).parse().unwrap(), moves)
}

fn hunt(game: &Game) -> Hunt<'_> {
    Hunt::of(game).unwrap()
}

fn first_hint(mut game: Game) -> String {
    game.play(Input::Hint).unwrap();
    game.transcript().rsplit_once("Hint: ").unwrap().1.trim_end().to_owned()
}

/// The move that the third hint advises.
fn advised(game: &mut Game) -> Option<Input> {
    (0..3).for_each(|_| game.play(Input::Hint).unwrap());
    let Event::Hint(hint) = &game.log().last().unwrap().events[0] else { panic!("no hint was given") };
    Hint::next_move(hint)
}

/// The numbers that follow `opening` in `text`, as far as any of `stops`.
fn numbers_after(text: &str, opening: &str, stops: &[&str]) -> Vec<i64> {
    let rest = text.split_once(opening).map_or("", |(_, rest)| rest);
    let end = stops.iter().filter_map(|stop| rest.find(stop)).min().unwrap_or(rest.len());
    rest[..end].split(|letter: char| !letter.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// What following the hints comes to against one lair, up to the sword.
struct Fetch {
    dragon: i64,
    entered: Vec<i64>,
    sword: i64,
    lairs_left: Vec<i64>,
}

fn fetch(model: &Model, moves: &[i64], from: usize, dragon: usize) -> Fetch {
    let mut game = played(Model { dragon, ..model.clone() }.map(), moves);
    let mut entered = Vec::new();
    while let Some(Input::Go(room @ 1..)) = advised(&mut game) {
        game.play(Input::Go(room)).unwrap();
        entered.push(room);
    }
    let sword = entered.last().copied().unwrap_or(from as i64 + 1);
    Fetch { dragon: dragon as i64 + 1, entered, sword, lairs_left: hunt(&game).lairs() }
}

#[test]
fn the_first_hint_is_about_the_plan_that_the_third_follows() {
    let phrases =
        ["will decide", " blocks the", "No lair blocks", "Turn aside", "go round a lair", "round the dragon"];
    on_random_hunts(3_000, &phrases, |model, picks| {
        let (moves, positions) = wander(model, &picks[..picks.len() / 3]);
        let (now, game) = (positions.last().unwrap(), played(model.map(), &moves));
        if now.is_armed || hunt(&game).impasse().is_some() {
            return Vec::new();
        }
        let hint = first_hint(game).replace("Par has slipped. ", "");
        let fetches: Vec<Fetch> =
            now.lairs.iter().map(|&lair| fetch(model, &moves, now.room, lair)).collect();

        let named = ["sword in room", "swords in rooms"].map(|opening| numbers_after(&hint, opening, &["."]));
        assert_eq!(
            BTreeSet::from_iter(named.concat()),
            fetches.iter().map(|fetch| fetch.sword).collect(),
            "{hint}"
        );
        for lair in numbers_after(&hint, "Room", &["block"]) {
            let is_cleared = |fetch: &Fetch| fetch.dragon == lair || !fetch.lairs_left.contains(&lair);
            assert!(fetches.iter().all(is_cleared), "{hint}");
            assert!(fetches.iter().any(|fetch| fetch.entered.contains(&lair)), "{hint}");
        }
        if hint.contains("No lair blocks") || hint.contains("Turn aside") {
            let shortest = model.between(now.room, fetches[0].sword as usize - 1);
            let may_go_straight = fetches.iter().any(|fetch| Some(fetch.entered.len()) == shortest);
            assert_eq!(may_go_straight, !hint.contains("Turn aside"), "{hint}");
        }
        vec![hint]
    });
}

#[test]
fn the_slip_and_the_other_lairs_wins_are_those_of_brute_force() {
    let phrases = ["to tell", "to the sword", "straight to", " first", "sword behind", "If it had"];
    on_random_hunts(1_500, &phrases, |model, picks| {
        let (mut moves, _) = wander(model, picks);
        let mut game = played(model.map(), &moves);
        while game.outcome().is_none() {
            let Some(input) = advised(&mut game) else { return Vec::new() };
            moves.push(if let Input::Go(room) = input { room } else { 0 });
            game.play(input).unwrap();
        }
        let mut brute = BruteForce::new(model);
        let made = |id: i64| (id as usize).checked_sub(1);
        let mut positions = vec![brute.opening()];
        for &id in &moves {
            positions.extend(brute.after(positions.last().unwrap(), made(id), model.dragon));
        }
        let par = brute.soonest(&positions[0]).unwrap();
        let is_in_reach =
            |&before: &usize| brute.soonest(&positions[before]).is_some_and(|left| before + left <= par);
        let slip = (0..positions.len()).rfind(is_in_reach).filter(|_| moves.len() > par);

        let review = hunt_review(hunt(&game));
        let (slipped, wins) = review.split_at(usize::from(slip.is_some()));
        for (line, before) in slipped.iter().zip(slip) {
            assert_eq!(numbers_after(line, "Move", &["."]), [before as i64 + 1], "{line}");
            let better = numbers_after(line, "to go", &[]).first().and_then(|&room| made(room));
            assert_eq!(
                brute.soonest_by(&positions[before], better),
                brute.soonest(&positions[before]),
                "{line}"
            );
        }
        let others: Vec<_> = positions[0].lairs.iter().filter(|&&lair| lair != model.dragon).collect();
        assert_eq!(wins.len(), others.len());
        for (line, &lair) in wins.iter().zip(others) {
            let run = numbers_after(line, ":", &["wins"]);
            assert!(run.len() <= par && line.starts_with(&format!("If it had been in room {}:", lair + 1)));
            let end = run.iter().try_fold(brute.opening(), |position, &id| {
                assert!(brute.moves(&position).contains(&made(id)), "{line}");
                brute.after(&position, made(id), lair)
            });
            assert!(end.is_none(), "{line}");
        }
        review
    });
}

#[test]
fn the_first_hint_names_neither_a_sword_left_lying_nor_the_dragon_as_a_lair_to_clear() {
    for (game, hint) in [
        (case("faults/hint-names-other-sword", &[]), "No lair blocks the short way to the sword in room 2."),
        (case("faults/hint-names-the-dragon", &[9, 7]), "Go round the dragon to reach the sword in room 4."),
        (
            case("depth/look-before-you-leap", &[]),
            "The clues will decide between the swords in rooms 6 and 12.",
        ),
    ] {
        assert_eq!(first_hint(game), hint);
    }
}

#[test]
fn the_review_gives_the_slip_and_then_each_other_lair() {
    let review = |moves| hunt_review(hunt(&case("hunt/easy", moves)));
    assert_eq!(review(&[2, 9]), [""; 0]);
    let over_par = review(&[2, 9, 2, 1, 11, 3, 6, 10, 0, 7, 4, 8]);
    assert_eq!(
        over_par,
        [
            "Move 2. Par slipped in room 2: it was quicker to go by rooms 1, 11, 3 and 6, to tell room 7 from rooms 5 and 8.",
            "If it had been in room 1: 2,9,4,7,10,0,6,3,1 wins in 9 moves.",
            "If it had been in room 5: 2,1,11,3,6,10,0,7,5 wins in 9 moves.",
            "If it had been in room 7: 2,1,11,3,6,10,0,7 wins in 8 moves.",
        ]
    );
    assert_eq!(review(&[2, 1, 11, 3, 6, 10, 0, 7, 4, 8]), over_par[1..]);
}
