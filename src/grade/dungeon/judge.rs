//! Playing one game with a program, and finding the first thing that it gets wrong.

use std::io;

use super::case::Focus;
use super::comparison::Comparison;
use super::fault::{Fact, Fault, Kind, Situation};
use super::lesson::Lesson;
use super::phrases::WARMTH;
use super::phrasing::{Phrasing, Sighting};
use super::scenario::{Deed, Room, Scenario};
use super::warmth::{self, Slot};
use super::{cases, ending, exits, items, movement};
use crate::dungeon::{RoomId, Warmth};
use crate::grade::run::{Limits, Program, Run};
use crate::grade::words::{Line, excerpt, lines_of, quoted};

/// A program whose wording is known.
pub(super) struct Judge<'a> {
    pub program: &'a Program,
    pub phrasing: Phrasing,
}

/// The index of the moment that is wrong, and what is wrong with it.
type Wrong = (usize, Kind);

impl<'a> Judge<'a> {
    /// The program's clues may use other words for warmth, so it prefers those that are right at every step of `lesson`.
    pub fn new(program: &'a Program, mut phrasing: Phrasing, lesson: &Lesson) -> Self {
        let likeliest = phrasing.warmth_words;
        let fitting = WARMTH.into_iter().find(|&words| {
            phrasing.warmth_words = Some(words);
            let game = Comparison::of(&lesson.scenario, &phrasing, &lesson.run.output);
            game.has_reached_dragon() && wrong_warmth(&game).is_none()
        });
        phrasing.warmth_words = fitting.or(likeliest);
        Self { program, phrasing }
    }

    /// Gives `None` if the program passes.
    pub fn play(&self, scenario: &Scenario, focus: &Focus, limits: Limits) -> io::Result<Option<Fault>> {
        let run = self.program.run(&scenario.input(), limits)?;
        if *focus == Focus::NoGame {
            return Ok(self.fault_with_missing_room(scenario, &run));
        }
        let game = Comparison::of(scenario, &self.phrasing, &run.output);
        let mut wrongs = wrong_facts(&game, focus);
        // A clue may be worded in any way. All that can be asked is that a near dragon reads otherwise than a far one.
        if let Focus::Distance { far, stays } = focus
            && let Some(near) = first_stays(&game, *stays)
        {
            // The stay before the last is the one next to the dragon.
            if Some(near) == self.first_stays_of(far, *stays)? {
                wrongs.push((stays - 2, Kind::NoDistance));
            } else if self.is_distance_stale()? {
                wrongs.push((stays - 2, Kind::StaleDistance));
            }
        }
        Ok(first_fault(&game, wrongs, focus, &run))
    }

    /// The first fault in a run of another build of the program.
    pub fn fault_in(&self, run: &Run, scenario: &Scenario, focus: &Focus) -> Option<Fault> {
        if *focus == Focus::NoGame {
            return self.fault_with_missing_room(scenario, run);
        }
        let game = Comparison::of(scenario, &self.phrasing, &run.output);
        first_fault(&game, wrong_facts(&game, focus), focus, run)
    }

    /// Two games begin equally far from the dragon, and a one-way hallway then leads near it in only one of them.
    fn is_distance_stale(&self) -> io::Result<bool> {
        const WALK: [RoomId; 5] = [1, 2, 3, 4, 3];
        let with_dragon_in = |dragon| {
            let mut scenario = cases::long_corridor(10, [1, dragon], &WALK, 3);
            scenario.rooms.push(Room { id: 20, exits: vec![1, 5, 10], item: None });
            scenario.start = 20;
            self.first_stays_of(&scenario, WALK.len() + 1)
        };
        let near = with_dragon_in(5)?;
        Ok(near.is_some() && near == with_dragon_in(10)?)
    }

    fn first_stays_of(&self, scenario: &Scenario, stays: usize) -> io::Result<Option<Vec<String>>> {
        let play = |limits| -> io::Result<_> {
            let run = self.program.run(&scenario.input(), limits)?;
            Ok(first_stays(&Comparison::of(scenario, &self.phrasing, &run.output), stays))
        };
        match play(Limits::short(self.program.timeout))? {
            None => play(Limits::full(self.program.timeout)),
            lines => Ok(lines),
        }
    }

    fn fault_with_missing_room(&self, scenario: &Scenario, run: &Run) -> Option<Fault> {
        let lines = lines_of(&run.output);
        // A complaint may itself say "in room 9", and a second pair may rightly be played.
        let first = self.phrasing.sightings(&lines).into_iter().find(|at| !lines[at.line].is_negative());
        let is_bad_pair =
            |at: Sighting| ![scenario.start, scenario.dragon].map(i128::from).contains(&at.room);
        let kind = match first {
            Some(at) => is_bad_pair(at).then_some(Kind::Played)?,
            None => Kind::Mishap(run.mishap?),
        };
        let (situation, printed) = (Situation::MissingRoom, printed(&lines, run));
        Some(Fault { kind, moment: 0, situation, is_beside_aim: false, printed })
    }
}

/// Some of a game's lines, and the start of any complaint on standard error.
pub(super) fn printed(lines: &[Line], run: &Run) -> Vec<String> {
    const MOST_ERROR_LINES: usize = 3;
    let complaints = run.errors.lines().filter(|line| line.contains(char::is_alphanumeric));
    [quoted(lines), excerpt(complaints, MOST_ERROR_LINES)].concat()
}

/// What is wrong among the facts that `focus` is on, apart from the player's room.
fn wrong_facts(game: &Comparison, focus: &Focus) -> Vec<Wrong> {
    // If the ending shows what was held, the program need not name items at all.
    let wrong_if_named = || items::wrong_name(game).filter(|(_, kind)| !kind.is_unreadable());
    let wrongs = match focus {
        Focus::Rooms | Focus::Distance { .. } | Focus::EndOfInput | Focus::NoGame => vec![],
        Focus::Exits => vec![exits::wrong_list(game)],
        Focus::Warmth => vec![wrong_warmth(game)],
        Focus::Items => vec![items::wrong_name(game)],
        Focus::Ending => vec![wrong_ending(game)],
        Focus::ItemsAndEnding => vec![wrong_if_named(), items::wrong_ground(game), wrong_ending(game)],
        Focus::Everything => {
            vec![wrong_warmth(game), wrong_if_named(), items::wrong_ground(game), wrong_ending(game)]
        }
    };
    wrongs.into_iter().flatten().collect()
}

/// The earliest fault. A fact that cannot be read counts only if nothing that the case is aimed at is wrong.
fn first_fault(game: &Comparison, mut wrongs: Vec<Wrong>, focus: &Focus, run: &Run) -> Option<Fault> {
    let wrong_room = movement::wrong_room(game, run);
    let stop = movement::stop(game, run).filter(|_| wrong_room.is_none());
    if let Some((stopped_at, ..)) = stop {
        // A program that stops may not have finished its last answer, so what that lacks is no fault of its own.
        let cut_short = game.last_stay_seen().filter(|_| stopped_at < game.moments.len());
        let last_answer =
            cut_short.map_or(stopped_at, |stay| stay.moments.start.max(stopped_at.saturating_sub(1)));
        wrongs.retain(|(moment, kind)| *moment < last_answer || *moment < stopped_at && !is_omission(kind));
    }
    let wrongs = movement::refused_loop(game).into_iter().chain(wrong_room).chain(wrongs);
    let wrongs = wrongs.map(|(moment, kind)| {
        let situation =
            if kind == Kind::WentOn { Situation::AfterEnd } else { Situation::of(&game.moments[moment]) };
        (moment, situation, kind)
    });
    let faults = wrongs.chain(stop).map(|(moment, situation, kind)| Fault {
        is_beside_aim: is_beside_aim(game, focus, moment, situation, &kind),
        printed: printed(&game.lines[game.lines_around(moment)], run),
        kind,
        moment,
        situation,
    });
    faults.min_by_key(|fault| (fault.is_beside_aim, fault.kind.is_unreadable(), fault.moment))
}

fn is_omission(kind: &Kind) -> bool {
    matches!(kind, Kind::WrongWarmth(None) | Kind::NoItem(_) | Kind::WrongExits(_) | Kind::Unreadable(_))
}

/// Whether all that the case is aimed at had been shown by the time of this fault.
fn is_beside_aim(game: &Comparison, focus: &Focus, moment: usize, situation: Situation, kind: &Kind) -> bool {
    let is_at_dragon = matches!(situation, Situation::Dragon(_)) && moment > 0;
    match focus {
        Focus::EndOfInput | Focus::NoGame => false,
        _ if matches!(situation, Situation::AfterEnd | Situation::EndOfInput) => {
            // To start with the dragon and play on is to miss the dragon altogether.
            game.moments.len() > 1 || kind.is_stop()
        }
        Focus::Ending | Focus::Everything => false,
        Focus::ItemsAndEnding => is_at_dragon && game.phrasing.has_ground_on_room_line,
        Focus::Rooms | Focus::Exits | Focus::Warmth | Focus::Distance { .. } | Focus::Items => is_at_dragon,
    }
}

fn wrong_warmth(game: &Comparison) -> Option<Wrong> {
    unlike_warmth(game, &|moment| {
        if let Deed::Walk(warmth) = game.moments[moment].deed { warmth } else { None }
    })
}

/// The first moment at which the program does not give the warmth that is `wanted`.
pub(super) fn unlike_warmth(game: &Comparison, wanted: &dyn Fn(usize) -> Option<Warmth>) -> Option<Wrong> {
    let Some(words) =
        game.phrasing.warmth_words.or_else(|| warmth::words_used_in(&game.lines[game.opening()..]))
    else {
        let first_step = (0..game.moments_followed()).find(|&moment| wanted(moment).is_some());
        return first_step.map(|moment| (moment, Kind::Unreadable(Fact::Warmth)));
    };
    let opening = game.stays.first().and_then(|stay| stay.sightings.first()).map_or(0, |at| at.line);
    let slots = game.stays.iter().enumerate().flat_map(|(nth, stay)| {
        let lines = game.window(nth).start.max(opening)..game.window(nth).end;
        stay.moments.clone().map(move |moment| Slot { lines: lines.clone(), wanted: wanted(moment) })
    });
    warmth::first_mismatch(&slots.collect::<Vec<_>>(), &warmth::read(words, &game.lines))
        .map(|(moment, said)| (moment, Kind::WrongWarmth(said)))
}

/// The lines of the play, up to the arrival in the last of this many stays.
fn first_stays(game: &Comparison, stays: usize) -> Option<Vec<String>> {
    let end = game.stays.get(stays - 1)?.sightings.first()?.line;
    Some(game.lines[game.opening()..=end].iter().map(|line| line.text.clone()).collect())
}

fn wrong_ending(game: &Comparison) -> Option<Wrong> {
    let last = game.moments.len() - 1;
    let wanted = game.moments[last].outcome.filter(|_| game.has_reached_dragon())?;
    match ending::read(game.ending_lines()) {
        Some(said) if said != wanted => Some((last, Kind::WrongEnding(said))),
        _ if game.unexpected.is_some() => Some((last, Kind::WentOn)),
        Some(_) => None,
        None if game.last_stay_seen().and_then(|stay| game.spare_sighting(stay)).is_some() && last > 0 => {
            Some((last, Kind::Ignored))
        }
        None => Some((last, Kind::Unreadable(Fact::Ending))),
    }
}
