//! Exact chances. Riders never affect each other, so one Markov chain over a rider's equipment gives
//! the chance of still racing after any number of turns, and every table's odds follow from that.

use std::sync::LazyLock;

use super::gear::{Gear, Piece, SIDES};

/// Gear is indexed by its bits. Only 36 of the patterns are legal; the rest are never reached.
const STATES: usize = 64;
/// The chain is followed until no rider has this much chance of still racing: the limit of an `f64`.
const NEGLIGIBLE: f64 = 1e-16;

struct Chain {
    expected_turns: [f64; STATES],
    /// `still_racing[turns][state]` is the chance that a rider who starts in that state has not finished
    /// after that many turns.
    still_racing: Vec<[f64; STATES]>,
}

static CHAIN: LazyLock<Chain> = LazyLock::new(solve);

impl Gear {
    /// How many more turns a rider with this gear needs on average, with the best discards.
    pub fn expected_turns(self) -> f64 {
        CHAIN.expected_turns[index(self)]
    }
}

/// The discard that finishes soonest on average, which the odds assume of everyone. It is not always the one with the
/// best chance against a given table, but it keeps the riders independent.
pub(super) fn best_discard(gear: Gear) -> Option<Piece> {
    soonest_discard(gear, &CHAIN.expected_turns)
}

/// Each rider's chance to win when `first` is about to roll, or has just won.
pub(super) fn chances(gear: &[Gear], first: usize) -> Vec<f64> {
    let mut chances = vec![0.0; gear.len()];
    if gear[first].is_complete() {
        chances[first] = 1.0;
        return chances;
    }
    let states: Vec<usize> = gear.iter().copied().map(index).collect();
    let mut racing = vec![1.0; gear.len()];
    let mut all_racing = 1.0;
    for after_round in &CHAIN.still_racing[1..] {
        for rider in (first..gear.len()).chain(0..first) {
            racing[rider] = after_round[states[rider]];
            // This turn lowers the chance that no one has finished. The drop is the chance that this rider
            // wins on it.
            let after_turn: f64 = racing.iter().product();
            chances[rider] += all_racing - after_turn;
            all_racing = after_turn;
        }
    }
    chances
}

fn solve() -> Chain {
    // Value iteration from zero only ever rises, and has converged when it stops rising.
    let mut expected_turns = [0.0; STATES];
    loop {
        let next = one_turn_earlier(&transitions(&expected_turns), &expected_turns, 1.0);
        let rise = (0..STATES).map(|state| next[state] - expected_turns[state]).fold(0.0, f64::max);
        expected_turns = next;
        if rise < 1e-12 {
            break;
        }
    }
    let transitions = transitions(&expected_turns);
    let mut latest = std::array::from_fn(|state| if gear(state).is_complete() { 0.0 } else { 1.0 });
    let mut still_racing = vec![latest];
    while latest.iter().any(|&chance| chance > NEGLIGIBLE) {
        latest = one_turn_earlier(&transitions, &latest, 0.0);
        still_racing.push(latest);
    }
    Chain { expected_turns, still_racing }
}

/// Where each roll takes each state, when discards go by `expected_turns`.
fn transitions(expected_turns: &[f64; STATES]) -> [[usize; SIDES]; STATES] {
    std::array::from_fn(|state| {
        let gear = gear(state);
        std::array::from_fn(|roll| {
            index(match Piece::numbered(roll) {
                Some(piece) => gear.after_finding(piece),
                None => soonest_discard(gear, expected_turns).map_or(gear, |piece| gear.without(piece)),
            })
        })
    })
}

/// For each unfinished state, `cost` plus the mean of `values` over its rolls.
fn one_turn_earlier(
    transitions: &[[usize; SIDES]; STATES],
    values: &[f64; STATES],
    cost: f64,
) -> [f64; STATES] {
    std::array::from_fn(|state| {
        let mean = transitions[state].iter().map(|&next| values[next]).sum::<f64>() / SIDES as f64;
        if gear(state).is_complete() { 0.0 } else { cost + mean }
    })
}

/// Of pieces that are equally good to lose, the lowest-numbered goes.
fn soonest_discard(gear: Gear, expected_turns: &[f64; STATES]) -> Option<Piece> {
    let turns = |piece| expected_turns[index(gear.without(piece))];
    gear.discards().reduce(|best, piece| if turns(piece) < turns(best) - 1e-13 { piece } else { best })
}

fn index(gear: Gear) -> usize {
    gear.pieces().map(|piece| 1 << piece as usize).sum()
}

fn gear(index: usize) -> Gear {
    Gear(std::array::from_fn(|piece| index >> piece & 1 == 1))
}
