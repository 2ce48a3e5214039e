//! The shortest runs without a guess against a dragon in one lair, as someone who knew it would play.

use super::chart::Chart;
use super::solver::{Choice, Solution, State};
use crate::dungeon::map::RoomIndex;
use crate::dungeon::terms::Move;

pub(crate) struct BestRuns<'a> {
    /// One with the fewest detours: each move, and the state that it is made in.
    pub run: Vec<(&'a State, &'a Choice)>,
    pub detours: u32,
    /// The most moves that any of them makes once one lair is left.
    pub tail: u32,
}

/// The shortest ways to one state.
#[derive(Clone, Copy)]
struct Ways<'a> {
    moves: u32,
    detours: u32,
    tail: u32,
    last: Option<(usize, &'a Choice)>,
}

impl<'a> BestRuns<'a> {
    /// `None` when every win takes a guess.
    pub fn of(chart: &Chart, solution: &'a Solution, dragon: RoomIndex) -> Option<Self> {
        let won = solution.states.len();
        let ways = &mut vec![None; won + 1][..];
        ways[0] = Some(Ways { moves: 0, detours: 0, tail: 0, last: None });
        let mut queue = vec![0];
        let mut head = 0;
        while let Some(&index) = queue.get(head).filter(|&&index| index != won) {
            head += 1;
            let (state, so_far) = (&solution.states[index], ways[index]?);
            let tail = so_far.tail + u32::from(solution.lairs(state).len() == 1);
            for choice in solution.choices(state) {
                let next = solution.outcome(choice, dragon).unwrap_or(won);
                if ways[next].is_some_and(|known| known.moves <= so_far.moves) {
                    continue;
                }
                let detours = so_far.detours + u32::from(is_detour(chart, solution, state, choice));
                let this = Ways { moves: so_far.moves + 1, detours, tail, last: Some((index, choice)) };
                ways[next] = Some(match ways[next] {
                    Some(known) => Ways {
                        tail: tail.max(known.tail),
                        ..if detours < known.detours { this } else { known }
                    },
                    None => {
                        queue.push(next);
                        this
                    }
                });
            }
        }
        let Ways { detours, tail, last, .. } = ways[won]?;
        let back = std::iter::successors(last, |&(index, _)| ways[index]?.last);
        let mut run: Vec<_> = back.map(|(index, choice)| (&solution.states[index], choice)).collect();
        run.reverse();
        Some(Self { run, detours, tail })
    }
}

/// Whether, with the dragon still to be placed, a move leads farther from the goal than another would.
pub(crate) fn is_detour(chart: &Chart, solution: &Solution, state: &State, choice: &Choice) -> bool {
    let lairs = solution.lairs(state);
    if lairs.len() == 1 {
        return false;
    }
    let goals = if state.is_armed { lairs } else { &solution.swords };
    // Picking up the sword sorts before any distance.
    let distance = |choice: &Choice| match choice.made {
        Move::Swap => None,
        Move::Enter(exit) => Some(chart.distance_to_nearest(exit, goals)),
    };
    let chosen = distance(choice);
    solution.choices(state).iter().any(|other| distance(other) < chosen)
}
