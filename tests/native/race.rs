//! The race's rules, its dice and its odds.

use dragon_island::rider::{Event, Input, Piece, Race, Seat, Setup, SetupError, parse_rolls};
use proptest::prelude::*;

use crate::fixtures::SEED_1_ROLLS;
use crate::seeded;

pub fn race(riders: usize, seed: u64, script: &[u8]) -> Race {
    Race::new(Setup::new(vec![Seat::default(); riders], seed, script.to_vec()).unwrap())
}

/// The numbers 0 to 5 stand for discarding that piece, and any higher number for a roll.
pub fn input(number: usize) -> Input {
    Piece::ALL.get(number).copied().map_or(Input::Roll, Input::Discard)
}

struct Finish {
    winner: usize,
    turns: usize,
}

fn finish(mut race: Race) -> Finish {
    let mut turns = 0;
    while race.winner().is_none() {
        turns += usize::from(race.best_input() == Input::Roll);
        race.play(race.best_input()).unwrap();
    }
    Finish { winner: race.winner().unwrap(), turns }
}

/// The riders hold {0,1,4}, {2}, {0,2,3,4,5} and {5}, and the first is to roll.
fn mid_race(seed: u64) -> Race {
    let script = [0, 2, 0, 5, 1, 2, 2, 5, 4, 2, 3, 5, 4, 2, 4, 5, 4, 2, 5, 5];
    let mut race = race(4, seed, &script);
    script.iter().for_each(|_| race.play(Input::Roll).unwrap());
    race
}

#[test]
fn the_odds_are_exact_and_a_simulation_agrees() {
    const RACES: u64 = 20_000;
    let tables: [(&dyn Fn(u64) -> Race, &str); 3] = [
        (&|seed| race(2, seed, &[]), "0.5108 0.4892"),
        (&|seed| race(6, seed, &[]), "0.1797 0.1742 0.1690 0.1639 0.1590 0.1543"),
        (&mid_race, "0.1730 0.0924 0.6691 0.0655"),
    ];
    for (table, expected) in tables {
        let chances = table(0).chances();
        assert_eq!(
            chances.iter().map(|chance| format!("{chance:.4}")).collect::<Vec<_>>().join(" "),
            expected
        );
        let mut wins = vec![0.0; chances.len()];
        (0..RACES).for_each(|seed| wins[finish(table(seed)).winner] += 1.0 / RACES as f64);
        for (share, chance) in wins.iter().zip(chances) {
            let standard_error = (chance * (1.0 - chance) / RACES as f64).sqrt();
            assert!((share - chance).abs() < 4.0 * standard_error, "{share} against {chance}");
        }
    }
}

#[test]
fn a_lone_rider_needs_thirty_turns() {
    assert_eq!(format!("{:.4}", race(1, 0, &[]).gear()[0].expected_turns()), "29.9811");
    let mean = (0..50_000).map(|seed| finish(race(1, seed, &[])).turns).sum::<usize>() as f64 / 50_000.0;
    assert!((mean - 29.9811).abs() < 0.3, "{mean}");
}

/// Every roll of a race of six.
fn rolls(seed: u64) -> Vec<usize> {
    let mut race = race(6, seed, &[]);
    let mut rolls = vec![];
    while race.play(race.best_input()).is_ok() {
        match race.latest_events()[0] {
            Event::Gained(piece) | Event::AlreadyHeld(piece) | Event::Blocked(piece) => {
                rolls.push(piece as usize)
            }
            Event::Caught => rolls.push(6),
            _ => {}
        }
    }
    rolls
}

#[test]
fn the_seven_rolls_are_even_and_a_seed_repeats_them() {
    let mut counts = [0.0f64; 7];
    // No race of six ends within 30 rolls, so these are not skewed by how races end.
    (0..7_000).flat_map(|seed| rolls(seed).into_iter().take(30)).for_each(|roll| counts[roll] += 1.0);
    let chi_squared: f64 = counts.iter().map(|count| (count - 30_000.0).powi(2) / 30_000.0).sum();
    assert!(chi_squared < 22.46, "the 99.9% point for six degrees of freedom; got {chi_squared}");
    assert_eq!(rolls(1)[..20].iter().map(usize::to_string).collect::<Vec<_>>().join(","), SEED_1_ROLLS);
}

#[test]
fn names_fall_back_stay_apart_and_have_a_limit() {
    let seats = ["Ann", " ", "Ann", "Rider 2", "Ann (1)"].map(|name| Seat::named(name).unwrap());
    let mut race = Race::new(Setup::new(seats.to_vec(), 0, vec![0; 5]).unwrap());
    let names = [(); 5].map(|()| {
        let question = dragon_island::rider::question(&race).remove(0);
        race.play(Input::Roll).unwrap();
        question.split(',').next().unwrap().to_owned()
    });
    assert_eq!(names, ["Ann (1) (1)", "Rider 2 (2)", "Ann (3)", "Rider 2 (4)", "Ann (1) (5)"]);
    assert!(Seat::named(&"é".repeat(24)).is_ok());
    assert!(Seat::named(&"é".repeat(25)).unwrap_err().to_string().ends_with("Use 24 characters or fewer."));
    assert_eq!(
        Seat::named("a\nb").unwrap_err().to_string(),
        "The name \"a␊b\" has a control character. Use plain text."
    );
}

#[test]
fn a_list_of_rolls_is_forgiving_but_names_a_bad_one() {
    assert_eq!(parse_rolls(" 0, 1;6 2\n3,"), Ok(vec![0, 1, 6, 2, 3]));
    assert_eq!(
        [" ", ",", " ;, "].map(parse_rolls),
        [Ok(vec![]), Err(SetupError::NoRolls), Err(SetupError::NoRolls)]
    );
    for (list, nth, roll) in
        [("0,7", 2, "7"), ("0,1,x", 3, "x"), ("0,,1", 2, ""), ("-1", 1, "-1"), ("016", 1, "016")]
    {
        let expected =
            format!("Roll {nth} of the list is \"{roll}\". Each roll is a number from 0 to 6, as in 0,1,6.");
        assert_eq!(parse_rolls(list).unwrap_err().to_string(), expected);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_rules_hold_in_every_state(riders in 1..=6usize, seed: u64, numbers in prop::collection::vec(0..12usize, 0..250)) {
        let mut race = race(riders, seed, &[]);
        for input in numbers.into_iter().map(input) {
            let is_listed = match input {
                Input::Discard(piece) => race.discards().contains(&piece),
                Input::Roll => race.discards().is_empty() && race.winner().is_none(),
            };
            let before = (race.gear(), race.rider(), race.record());
            prop_assert_eq!(race.play(input).is_ok(), is_listed);
            if !is_listed {
                prop_assert_eq!((race.gear(), race.rider(), race.record()), before);
            }
            for gear in race.gear() {
                prop_assert!(gear.holds(Piece::Blanket) || !gear.holds(Piece::Saddle));
                prop_assert!(gear.holds(Piece::Jacket) || !gear.holds(Piece::Harness));
            }
            prop_assert!((race.chances().iter().sum::<f64>() - 1.0).abs() < 1e-12);
        }
    }
}
