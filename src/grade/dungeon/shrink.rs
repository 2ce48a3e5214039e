//! Taking moves, rooms, exits and items out of a failing input for as long as it fails in the same way.

use std::io;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::fault::{Fault, Kind, Symptom};
use super::scenario::{Deed, Moment, Scenario};

/// How many times the program may be run to shrink one case.
const MOST_RUNS: usize = 120;
/// A run that must be stopped is far dearer than any other, so it counts as this many.
const RUNS_AN_OVERRUN: usize = 8;

/// Runs the program on a scenario, and gives its first fault.
type TryOn<'a> = &'a dyn Fn(&Scenario) -> io::Result<Option<Fault>>;

/// One kind of part of a scenario: a function that counts them, and one that removes a range of them.
type Parts = (fn(&Scenario) -> usize, fn(&mut Scenario, Range<usize>));

/// The moves, the rooms, the exits and the items.
const PARTS: [Parts; 4] = [
    (|scenario| scenario.moves.len(), |scenario, range| drop(scenario.moves.drain(range))),
    (|scenario| scenario.rooms.len(), remove_rooms),
    (|scenario| scenario.rooms.iter().map(|room| room.exits.len()).sum(), remove_exits),
    (
        |scenario| scenario.rooms.len(),
        |scenario, range| scenario.rooms[range].iter_mut().for_each(|room| room.item = None),
    ),
];

/// Keeps the player's room, the dragon's, and every room that a move names.
fn remove_rooms(scenario: &mut Scenario, range: Range<usize>) {
    let Scenario { rooms, start, dragon, moves, .. } = scenario;
    let ids = rooms[range].iter().map(|room| room.id);
    let gone: std::collections::HashSet<_> =
        ids.filter(|id| id != start && id != dragon && !moves.contains(id)).collect();
    rooms.retain(|room| !gone.contains(&room.id));
    rooms.iter_mut().for_each(|room| room.exits.retain(|exit| !gone.contains(exit)));
    // The assignment shows no room without an exit, so a program need not cope with one.
    rooms.iter_mut().filter(|room| room.exits.is_empty()).for_each(|room| room.exits.push(*start));
}

/// `range` counts the exits of all rooms in order. An exit that a move names is kept.
fn remove_exits(scenario: &mut Scenario, range: Range<usize>) {
    let mut nth = 0..;
    for room in &mut scenario.rooms {
        room.exits.retain(|exit| {
            nth.next().is_some_and(|nth| !range.contains(&nth)) || scenario.moves.contains(exit)
        });
    }
}

/// The smallest scenario found that fails as this one does, with its fault. Large chunks are tried first.
pub(super) fn smallest(
    mut scenario: Scenario,
    mut fault: Fault,
    time_allowed: Duration,
    try_on: TryOn,
) -> io::Result<(Scenario, Fault)> {
    if matches!(
        fault.kind,
        Kind::Unreadable(_) | Kind::NoDistance | Kind::StaleDistance | Kind::WrongExits(_)
    ) || scenario.after_rooms.contains('\n')
    {
        return Ok((scenario, fault));
    }
    let (deadline, mut runs) = (Instant::now() + time_allowed, 0);
    loop {
        let size_before = scenario.input().len();
        for (count, remove) in PARTS {
            let mut chunk = count(&scenario).next_power_of_two();
            while chunk > 0 {
                let mut end = count(&scenario);
                while end > 0 && runs < MOST_RUNS && Instant::now() < deadline {
                    let mut smaller = scenario.clone();
                    remove(&mut smaller, end.saturating_sub(chunk)..end);
                    if is_worth_trying(&smaller, &scenario, &fault) {
                        let found = try_on(&smaller)?;
                        let has_overrun =
                            found.as_ref().is_some_and(|it| it.kind.symptom() == Symptom::Overrun);
                        runs += if has_overrun { RUNS_AN_OVERRUN } else { 1 };
                        if let Some(same) = found.filter(|other| other.is_like(&fault)) {
                            (scenario, fault) = (smaller, same);
                        }
                    }
                    end = end.saturating_sub(chunk).min(count(&scenario));
                }
                chunk /= 2;
            }
        }
        if scenario.input().len() == size_before {
            return Ok((scenario, fault));
        }
    }
}

/// Whether `smaller` is shorter, and brings in no new way to fail: a room with no exit, a refused move, a room with no
/// path to the dragon, or an early end of input.
fn is_worth_trying(smaller: &Scenario, scenario: &Scenario, fault: &Fault) -> bool {
    if smaller.input().len() >= scenario.input().len()
        || smaller.rooms.iter().any(|room| room.exits.is_empty())
    {
        return false;
    }
    let [new, old] = [smaller, scenario].map(Scenario::moments);
    let is_new = |is_awkward: fn(&Moment) -> bool| new.iter().any(is_awkward) && !old.iter().any(is_awkward);
    let is_harder =
        is_new(|moment| moment.deed == Deed::Refused) || is_new(|moment| moment.distance_after.is_none());
    let ends = [&new, &old].map(|moments| moments.last().is_some_and(|last| last.outcome.is_some()));
    !is_harder && (ends[0] == ends[1] || !fault.kind.is_stop())
}
