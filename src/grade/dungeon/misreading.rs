//! Other games than the assignment's, which students are known to write. Each is confirmed by a game made to show it.

use std::cmp::Ordering;
use std::io;

use super::blame::Failure;
use super::comparison::Comparison;
use super::fault::{Fault, Symptom};
use super::judge::{Judge, unlike_warmth};
use super::scenario::Scenario;
use super::{cases, movement};
use crate::dungeon::Warmth;
use crate::grade::report::Check;
use crate::grade::run::{Limits, Run};

#[derive(Clone, Copy)]
pub(super) enum Misreading {
    DragonMoves,
    WarmthFromIds,
}

impl Misreading {
    /// Tries only for those that `failures` give reason to suspect. One that explains another comes first.
    pub fn all_in(judge: &Judge, failures: &[Failure]) -> io::Result<Vec<Self>> {
        let shows = |symptom| failures.iter().any(|failure| failure.fault.kind.symptom() == symptom);
        let mut found = Vec::new();
        found.extend((shows(Symptom::EarlyEnding) && does_dragon_come(judge)?).then_some(Self::DragonMoves));
        found.extend((shows(Symptom::Warmth) && is_warmth_from_ids(judge)?).then_some(Self::WarmthFromIds));
        Ok(found)
    }

    pub fn explains(self, fault: &Fault) -> bool {
        match self {
            // With the dragon elsewhere, any game may end at any time, and any clue may be right.
            Self::DragonMoves => {
                !fault.situation.is_special()
                    || ![Symptom::Crash, Symptom::Overrun, Symptom::Played].contains(&fault.kind.symptom())
            }
            Self::WarmthFromIds => fault.kind.symptom() == Symptom::Warmth,
        }
    }

    /// Names it as the fault that `check` is charged with.
    pub fn tell(self, check: &mut Check) {
        let (found, cause, least_loss) = match self {
            Self::DragonMoves => (
                "The dragon moves.",
                "It comes to a player who keeps away from it. The dragon must stay in its room.",
                0.0,
            ),
            // It is right only by luck, on the maps whose rooms are numbered in order.
            Self::WarmthFromIds => (
                "Warmth comes from the room numbers.",
                "It takes the difference of two rooms' numbers for their distance. The numbers are only names: count \
                the hallways, with a breadth-first search.",
                0.8,
            ),
        };
        check.least_loss = least_loss;
        if let Some(evidence) = &mut check.evidence {
            (evidence.found, evidence.cause) = (found.to_owned(), cause.to_owned());
        }
    }
}

fn play(judge: &Judge, scenario: &Scenario) -> io::Result<Run> {
    judge.program.run(&scenario.input(), Limits::full(judge.program.timeout))
}

/// The player paces at one end of a corridor. The game ends all the same, and later if the corridor is longer.
fn does_dragon_come(judge: &Judge) -> io::Result<bool> {
    let ends_at = |length| -> io::Result<_> {
        let mut scenario = cases::long_corridor(length, [1, length], &[2, 1].repeat(20), length);
        // Some programs crash on meeting the dragon with empty hands.
        scenario.rooms[0].item = Some("sword".to_owned());
        scenario.moves.insert(0, 0);
        let run = play(judge, &scenario)?;
        let stop = movement::stop(&Comparison::of(&scenario, &judge.phrasing, &run.output), &run);
        Ok(stop.filter(|(.., kind)| kind.symptom() == Symptom::EarlyEnding).map(|(moment, ..)| moment))
    };
    Ok(ends_at(5)?.zip(ends_at(10)?).is_some_and(|(near, far)| near < far))
}

/// It says "warmer" just when the room's number comes nearer to that of the dragon's room.
fn is_warmth_from_ids(judge: &Judge) -> io::Result<bool> {
    // This is a corridor, so no mistake in counting hallways gives those answers.
    let map = "7 (1);1 (7,9);9 (1,2);2 (9,8);8 (2,3);3 (8,5);5 (3);7,5";
    let scenario = Scenario::of(map, &[1, 9, 2, 8, 3, 8, 2, 9, 1, 7, 1, 9, 2, 8, 3, 5]);
    let run = play(judge, &scenario)?;
    let game = Comparison::of(&scenario, &judge.phrasing, &run.output);
    let gap = |moment: usize| game.moments[moment].room.abs_diff(scenario.dragon);
    let by_ids = |moment: usize| match gap(moment).cmp(&gap(moment.checked_sub(1)?)) {
        Ordering::Less => Some(Warmth::Warmer).filter(|_| gap(moment) > 0),
        Ordering::Equal => None,
        Ordering::Greater => Some(Warmth::Colder),
    };
    Ok(game.moments_followed() + 1 >= game.moments.len() && unlike_warmth(&game, &by_ids).is_none())
}
