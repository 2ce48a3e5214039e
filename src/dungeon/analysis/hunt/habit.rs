//! The ways to play a hunt without thinking. A hunt is worth the thought when none of them wins it in the best time.

use std::cmp::Reverse;

use super::chart::Chart;
use super::solver::{Solution, State};
use crate::dungeon::map::RoomIndex;
use crate::dungeon::terms::{Clue, Move};
use crate::graph::{UNREACHED, reached};

/// Armed, every habit heads for the lairs. Unarmed where a sword lies, every habit picks it up. They differ in
/// between.
///
/// A room is *open* if it can be reached without entering a lair, and *telling* if it is open and the lairs left
/// would not all give it the same clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HuntingHabit {
    /// Heads for an open sword, or else for the nearest telling room.
    Nearest,
    /// Heads for an open sword, or else for the telling room that could give the most different clues.
    Keen,
    /// Heads for an open sword, or else for the telling room that is least out of the way to a sword.
    Thrifty,
    /// Heads for a sword, open or not.
    Headlong,
}

impl HuntingHabit {
    pub const ALL: [Self; 4] = [Self::Nearest, Self::Keen, Self::Thrifty, Self::Headlong];

    /// The moves that this habit allows in `state`. None of them is a guess.
    pub fn allowed(self, chart: &Chart, solution: &Solution, state: &State) -> Vec<Move> {
        let (lairs, swords) = (solution.lairs(state), &solution.swords[..]);
        if state.is_armed {
            return closest_moves(solution, state, |exit| chart.distance_to_nearest(exit, lairs));
        }
        if swords.contains(&state.room) {
            return vec![Move::Swap];
        }
        let goals = match self {
            Self::Headlong => {
                return closest_moves(solution, state, |exit| chart.distance_to_nearest(exit, swords));
            }
            Self::Nearest => careful_goals(chart, solution, state, |telling| telling.away),
            Self::Keen => {
                careful_goals(chart, solution, state, |telling| (Reverse(telling.clues), telling.away))
            }
            Self::Thrifty => careful_goals(chart, solution, state, |telling| {
                telling.away.saturating_add(chart.distance_to_nearest(telling.room, swords))
            }),
        };
        let to_goals = chart.entrances().distances_around(&goals, lairs);
        closest_moves(solution, state, |exit| to_goals[exit as usize])
    }
}

/// Whether a sword can be reached from `state` without entering a lair.
pub(super) fn is_sword_open(chart: &Chart, solution: &Solution, state: &State) -> bool {
    let from_here = chart.exits.distances_around(&[state.room], solution.lairs(state));
    solution.swords.iter().any(|&sword| from_here[sword as usize] != UNREACHED)
}

struct TellingRoom {
    room: RoomIndex,
    /// Its distance from the player, keeping out of lairs.
    away: u32,
    /// How many different clues it could give.
    clues: u32,
}

/// The open swords if there are any, or else the telling rooms that `rank` puts first.
fn careful_goals<Rank: Ord>(
    chart: &Chart,
    solution: &Solution,
    state: &State,
    rank: impl Fn(&TellingRoom) -> Rank,
) -> Vec<RoomIndex> {
    let lairs = solution.lairs(state);
    let from_here = chart.exits.distances_around(&[state.room], lairs);
    let is_open = |room: &RoomIndex| from_here[*room as usize] != UNREACHED;
    let open_swords: Vec<RoomIndex> = solution.swords.iter().copied().filter(is_open).collect();
    if !open_swords.is_empty() {
        return open_swords;
    }
    let described =
        |room| TellingRoom { room, away: from_here[room as usize], clues: clue_count(chart, room, lairs) };
    let telling: Vec<TellingRoom> =
        chart.exits.nodes().filter(is_open).map(described).filter(|open| open.clues > 1).collect();
    let first = telling.iter().map(&rank).min();
    telling.iter().filter(|&room| Some(rank(room)) == first).map(|telling| telling.room).collect()
}

fn clue_count(chart: &Chart, room: RoomIndex, lairs: &[RoomIndex]) -> u32 {
    let distances = chart.distances_from(room);
    let clue_bit = |&lair: &RoomIndex| 1u8 << Clue::at(reached(distances[lair as usize])) as u8;
    lairs.iter().map(clue_bit).fold(0, |clues, clue| clues | clue).count_ones()
}

/// The steps into the exits for which `distance` is least. If no exit leads to the goal, that is all of them.
fn closest_moves(solution: &Solution, state: &State, distance: impl Fn(RoomIndex) -> u32) -> Vec<Move> {
    let exits = || solution.choices(state).iter().filter_map(|choice| choice.made.room());
    let least = exits().map(&distance).min();
    exits().filter(|&exit| Some(distance(exit)) == least).map(Move::Enter).collect()
}
