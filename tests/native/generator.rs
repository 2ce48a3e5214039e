//! Generated maps.

use std::collections::BTreeSet;

use dragon_island::dungeon::Difficulty::{Easy, Hard, Normal};
use dragon_island::dungeon::{Fairness, Verdict, generate};

use crate::fixtures::SEEDS;
use crate::model::Model;

#[test]
fn every_size_and_difficulty_is_exact_fair_and_whole() {
    for rooms in 12..=200 {
        for difficulty in [Easy, Normal, Hard] {
            let map = generate(rooms, difficulty, rooms as u64).unwrap();
            let verdict = Verdict::of(&map);
            assert_eq!(Fairness::of(&map), Fairness::Fair(difficulty));
            assert_eq!((verdict.rooms, verdict.unreachable.len(), verdict.traps.len()), (rooms, 0, 0));
            assert_eq!(verdict.one_way == 0, difficulty == Easy);
            assert!(verdict.hallways >= rooms, "it has a loop");
        }
    }
}

#[test]
fn the_naive_model_agrees_on_fairness_and_difficulty() {
    for seed in 0..30 {
        let level = seed as usize % 3;
        let model = Model::of(&generate(12 + seed as usize % 29, [Easy, Normal, Hard][level], seed).unwrap());
        assert_eq!(model.sword_round().map(|round| round.min(2)), Some(level), "{}", model.text());
        let smallest = Model::of(&generate(12, [Easy, Normal, Hard][level], seed).unwrap());
        assert!(smallest.is_fair(), "{}", smallest.text());
    }
}

#[test]
fn golden_seeds() {
    for (name, expected) in SEEDS {
        let [rooms, difficulty, seed] = name.split('-').collect::<Vec<_>>()[..] else { panic!("{name}") };
        let map =
            generate(rooms.parse().unwrap(), difficulty.parse().unwrap(), seed.parse().unwrap()).unwrap();
        assert_eq!(map.to_string().as_bytes(), *expected, "{name}");
    }
}

#[test]
fn ids_tell_nothing_and_shapes_vary() {
    let (mut dragons, mut swords, mut shapes) = ([0; 12], [0; 12], BTreeSet::new());
    for seed in 0..1_200 {
        let text = generate(12, Hard, seed).unwrap().to_string();
        let rooms: Vec<&str> = text.lines().take(12).collect();
        dragons[text.trim_end().rsplit(',').next().unwrap().parse::<usize>().unwrap() - 1] += 1;
        swords[rooms.iter().position(|line| line.ends_with("sword")).unwrap()] += 1;
        let mut doors: Vec<usize> = rooms.iter().map(|line| line.matches(',').count()).collect();
        doors.sort();
        shapes.insert(doors);
    }
    // Each id expects 100, with a standard deviation under 10.
    assert!(dragons.iter().chain(&swords).all(|times| (65..135).contains(times)), "{dragons:?} {swords:?}");
    assert!(shapes.len() >= 15, "even the smallest hard maps come in many shapes, not {}", shapes.len());
}

#[test]
fn a_size_out_of_range_is_refused() {
    for rooms in [0, 11, 201] {
        let error = generate(rooms, Easy, 1).unwrap_err();
        assert_eq!(error.to_string(), format!("A generated dungeon has 12 to 200 rooms, not {rooms}."));
    }
}
