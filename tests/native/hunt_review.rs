//! What a hunt's first hint and its review say, checked against the play that they speak of.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use dragon_island::dungeon::{
    BookPart, Event, Game, Grade, Hint, Hunt, Input, Map, book_hunt, book_map, hunt_grades, hunt_review,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::hunt_model::{BruteForce, Position, ids};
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
    let phrases = [
        "Pass over",
        "will decide",
        "The lair in",
        "No lair blocks",
        "turn aside",
        "A lair stands",
        "The dragon stands",
    ];
    on_random_hunts(3_000, &phrases, |model, picks| {
        let (moves, positions) = wander(model, &picks[..picks.len() / 3]);
        let (now, game) = (positions.last().unwrap(), played(model.map(), &moves));
        if now.is_armed || hunt(&game).impasse().is_some() {
            return Vec::new();
        }
        let hint = first_hint(game);
        let fetches: Vec<Fetch> =
            now.lairs.iter().map(|&lair| fetch(model, &moves, now.room, lair)).collect();

        let named =
            [numbers_after(&hint, "sword in room", &["."]), numbers_after(&hint, "the one in", &["."])];
        assert_eq!(
            BTreeSet::from_iter(named.concat()),
            fetches.iter().map(|fetch| fetch.sword).collect(),
            "{hint}"
        );
        for lair in numbers_after(&hint, "The lair", &["block"]) {
            let is_cleared = |fetch: &Fetch| fetch.dragon == lair || !fetch.lairs_left.contains(&lair);
            assert!(fetches.iter().all(is_cleared), "{hint}");
            assert!(fetches.iter().any(|fetch| fetch.entered.contains(&lair)), "{hint}");
        }
        if hint.contains("No lair blocks") {
            let shortest = model.between(now.room, fetches[0].sword as usize - 1);
            let may_go_straight = fetches.iter().any(|fetch| Some(fetch.entered.len()) == shortest);
            assert_eq!(may_go_straight, !hint.contains("turn aside"), "{hint}");
        }
        vec![hint]
    });
}

#[test]
fn the_review_stops_at_every_mistake_and_its_figures_are_those_of_brute_force() {
    let phrases = ["well found", "slower", "sword is", "Moves ", "lairs, so", ", not ", " means "];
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

        let (review, grades) = (hunt_review(hunt(&game)), hunt_grades(hunt(&game)));
        let mut blamed = BTreeSet::new();
        for line in review.iter().filter(|line| line.starts_with("Move")) {
            let span = numbers_after(line, "Move", &[":"]);
            let (before, last) = (span[0] as usize - 1, span[span.len() - 1] as usize);
            let position = &positions[before];
            if line.contains("well found") {
                assert_eq!(grades[before].grade, Some(Grade::Best), "{line}");
            } else {
                blamed.extend(before..last);
            }
            let tempting = made(numbers_after(line, ": Room", &["."])[0]);
            let [best, worse] = [brute.soonest(position), brute.soonest_by(position, tempting)];
            assert_ne!(best, worse, "{line}");
            let by = |moves: Option<usize>| moves.map(|moves| (before + moves) as i64);
            let said = numbers_after(line, "by move", &["."]);
            assert_eq!(said.first().copied(), by(best), "{line}");
            assert!(said.len() == 1 || said.last().copied() == by(worse), "{line}");
            if line.contains("lairs, so") {
                let clues = position.lairs.iter().map(|&lair| brute.clue(tempting.unwrap(), lair) as i64);
                assert_eq!(
                    BTreeSet::from_iter(clues),
                    numbers_after(line, " says", &["for"]).into_iter().collect(),
                    "{line}"
                );
            }
            if let [rooms, ref lair @ ..] = numbers_after(line, "that sword is", &["."])[..] {
                let worse_half = line.split_once(", but").unwrap().0;
                let sword = numbers_after(worse_half, "the sword in", &[]).pop().map_or(tempting, made);
                let lair = lair.first().map_or(model.dragon, |&lair| lair as usize - 1);
                assert_eq!(model.between(sword.unwrap(), lair), Some(rooms as usize), "{line}");
            }
            for meant in line.split(" means ").skip(1) {
                let rooms = numbers_after(meant, "room", &[";", ".", "with"]);
                assert!(rooms.iter().all(|room| ids(&position.lairs).contains(room)), "{line}");
            }
        }
        for (index, graded) in grades.iter().enumerate() {
            assert!(
                blamed.contains(&index) || matches!(graded.grade, Some(Grade::Best) | None),
                "{review:?}"
            );
        }
        review
    });
}

#[test]
fn the_first_hint_names_neither_a_sword_left_lying_nor_the_dragon_as_a_lair_to_clear() {
    for (game, hint) in [
        (
            case("faults/hint-names-other-sword", &[]),
            "Pass over the nearest sword. No lair blocks the short way to the sword in room 2.",
        ),
        (
            case("faults/hint-names-the-dragon", &[9, 7]),
            "The dragon stands on the short way to the sword in room 4, so go round it.",
        ),
        (
            case("depth/look-before-you-leap", &[]),
            "The clues will decide which sword to take: the one in room 6 or 12. Room 6 is a lair, so its sword is safe only once it is cleared.",
        ),
    ] {
        assert_eq!(first_hint(game), hint);
    }
}

#[test]
fn a_win_in_par_stops_only_at_the_crux_and_names_the_ideas() {
    assert_eq!(hunt_review(hunt(&case("depth/between-two-swords", &[4, 3, 5]))), [""; 0]);
    assert_eq!(
        hunt_review(hunt(&case("depth/between-two-swords", &[4, 3, 5, 6, 0, 8, 9]))),
        [
            "Move 3: well found. Tempting: Room 2 holds a sword, but that sword is 4 rooms from the lair in room 9. \
             Played: Room 5 tells lairs apart: a 1 means room 6; a 3 means room 9. \
             That can open the way to the sword in room 6, and is sure to win by move 7, not 8.",
            "Lookout in room 5: test the rest from a cleared lair.",
            "Patience at room 5: turn from the nearest safe sword.",
            "Guarded sword in room 6: clear its lair, then take it.",
        ]
    );
}

#[test]
fn a_later_mistake_does_not_hide_a_crux() {
    let first_stop = |moves| hunt_review(hunt(&case("hunt/easy", moves))).remove(0);
    let in_par = first_stop(&[2, 1, 11, 3, 6, 10, 0, 7, 4, 8]);
    assert!(in_par.starts_with("Move 1: well found."), "{in_par}");
    assert_eq!(first_stop(&[2, 9, 2, 1, 11, 3, 6, 10, 0, 7, 4, 8]), in_par);
}

/// The solver follows only the first of many twin lairs, so this play is outside the opening's solution.
#[test]
fn twin_lairs_may_be_tried_in_any_order() {
    assert_eq!(
        hunt_review(hunt(&case("faults/star", &[0, 17, 1, 9, 1, 18]))),
        ["Par allows for every lair. Against this one, fewer moves were enough."]
    );
}

#[test]
fn a_review_never_offers_the_sword_that_lies_with_the_dragon() {
    let (mut openings, mut with_the_dragon) = (0, 0);
    for number in 1..=90 {
        let mut game = book_hunt(BookPart::Spare, number).unwrap();
        let model = Model::of(&book_map(BookPart::Spare, number).unwrap());
        let (mut brute, dragon) = (BruteForce::new(&model), model.dragon);
        let mut position = Some(brute.opening());
        while let Some(at) = position {
            let made = brute
                .moves(&at)
                .into_iter()
                .find(|&made| brute.soonest_by(&at, made) == brute.soonest(&at))
                .unwrap();
            game.play(made.map_or(Input::Swap, |room| Input::Go(room as i64 + 1))).unwrap();
            position = brute.after(&at, made, dragon);
        }
        let review = hunt_review(hunt(&game)).join(" ");
        assert!(!review.contains(&format!("open the way to the sword in room {},", dragon + 1)), "{review}");
        openings += usize::from(review.contains("open the way"));
        with_the_dragon += usize::from(model.has_sword(dragon));
    }
    assert!(openings > 10 && with_the_dragon > 0, "{openings} {with_the_dragon}");
}
