//! The measure of a hunt's level.
//!
//! A *twist* is a move, made unarmed, into a room that began as a lair or that the run has been in before. It is the
//! move that feels wrong and is right.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::ops::RangeInclusive;

use super::budget::Budget;
use super::room_set::RoomSet;
use super::runs::{BestRuns, Node, Step};
use crate::dungeon::map::RoomIndex;
use crate::dungeon::terms::Difficulty;

/// What storing one partial run costs. It keeps the search within a few megabytes.
const WORK_A_RUN: usize = 200;

/// How many twists an exact map of each level has.
pub(crate) fn twists_at(level: Difficulty) -> RangeInclusive<u32> {
    match level {
        Difficulty::Easy => 0..=2,
        Difficulty::Normal => 3..=3,
        Difficulty::Hard => 4..=u32::MAX,
    }
}

/// The fewest twists of any of `runs`, or `None` if the budget runs out.
///
/// Whether a move is a twist depends on the way that led to it, so this is an A* search over partial runs. Two that
/// stand at one node are the same if they differ only in rooms that neither can enter again.
pub(super) fn fewest_twists(runs: &BestRuns, budget: &mut Budget) -> Option<u32> {
    let start = runs.nodes[runs.start()].state;
    let twisting: RoomSet = runs.solution.lairs(start).iter().copied().chain([start.room]).collect();
    let outlooks = outlooks(runs, twisting);
    let (mut queue, mut followed) = (BinaryHeap::new(), BTreeSet::new());
    // Of runs that promise as few twists, the one nearest its end has the lowest node, and so goes first.
    queue.push(Reverse((outlooks[runs.start()].sure_twists, runs.start(), twisting)));
    loop {
        let Reverse((promised, at, twisting)) = queue.pop()?;
        let node = &runs.nodes[at];
        if node.state.is_armed {
            return Some(promised);
        }
        if !followed.insert((at, twisting)) {
            continue;
        }
        for (to, entered) in unarmed_steps(runs, node) {
            budget.spend(WORK_A_RUN)?;
            let made = promised - outlooks[at].sure_twists + twists_in(entered, &twisting);
            let twisting = twisting.with(entered).shared_with(&outlooks[to].rooms);
            queue.push(Reverse((made + outlooks[to].sure_twists, to, twisting)));
        }
    }
}

/// What lies between a node and the sword.
#[derive(Default)]
struct Outlook {
    /// The rooms that some run enters.
    rooms: RoomSet,
    /// No run makes fewer twists than this, whichever way it came.
    sure_twists: u32,
}

/// Each node's outlook. `at_start` has the rooms that it is a twist to enter from the first move on.
fn outlooks(runs: &BestRuns, at_start: RoomSet) -> Vec<Outlook> {
    // At each node, the rooms that it is a twist to enter for every run that comes there.
    let mut twisting: Vec<Option<RoomSet>> = vec![None; runs.nodes.len()];
    for (at, node) in runs.nodes.iter().enumerate().rev() {
        for (to, entered) in unarmed_steps(runs, node) {
            let this_way = twisting[at].unwrap_or(at_start).with(entered);
            twisting[to] = Some(this_way.shared_with(&twisting[to].unwrap_or(this_way)));
        }
    }
    let mut outlooks: Vec<Outlook> = Vec::new();
    for (node, twisting) in runs.nodes.iter().zip(twisting) {
        let by_step = |(to, entered): (usize, Option<RoomIndex>)| Outlook {
            rooms: outlooks[to].rooms.with(entered),
            sure_twists: outlooks[to].sure_twists + twists_in(entered, &twisting.unwrap_or(at_start)),
        };
        let either = |mut one: Outlook, other: Outlook| {
            one.rooms.add_all(&other.rooms, |_| {});
            Outlook { sure_twists: one.sure_twists.min(other.sure_twists), ..one }
        };
        outlooks.push(unarmed_steps(runs, node).map(by_step).reduce(either).unwrap_or_default());
    }
    outlooks
}

/// The node that each step leads to, and the room that it enters. There are none once the player is armed.
fn unarmed_steps(runs: &BestRuns, from: &Node) -> impl Iterator<Item = (usize, Option<RoomIndex>)> {
    let steps: &[Step] = if from.state.is_armed { &[] } else { runs.steps_from(from) };
    steps.iter().filter_map(|step| Some((step.to?, step.choice.made.room())))
}

fn twists_in(entered: Option<RoomIndex>, twisting: &RoomSet) -> u32 {
    u32::from(entered.is_some_and(|room| twisting.holds(room)))
}
