//! The sentences that say why: a stop of the review, a death, a hunt's ideas, and the par run.

use super::clue::{MOST_ANSWERS_SPELT_OUT, MOST_LAIRS_NAMED, answers, number, one_of, says, told};
use crate::dungeon::analysis::hunt::Idea;
use crate::dungeon::game::event::Outcome;
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::map::RoomId;
use crate::dungeon::review::debrief::{Death, Debrief, ParMove, ParResult};
use crate::dungeon::review::explanation::{Aim, DeadEnd, Flaw, Gain, Lure, Stop, StopKind, Temptation, Told};
use crate::dungeon::terms::Clue;
use crate::text::{count, name_rooms};

pub(crate) const TEMPTING: &str = "Tempting";

/// What the terminal program adds after a hunt's result, a line each: the cruxes and the mistakes, and after a win
/// the hunt's ideas. It is empty while the game is on.
pub fn hunt_review(hunt: Hunt) -> Vec<String> {
    let Some(debrief) = Debrief::of(hunt) else { return Vec::new() };
    let mut lines: Vec<String> =
        debrief.stops().iter().map(|stop| format!("{}. {}", title(stop), explanation(stop))).collect();
    if hunt.game.outcome() == Some(Outcome::Won) {
        lines.extend(luck(hunt));
        lines.extend(debrief.ideas().into_iter().map(|(played, room)| {
            let (name, why) = idea(played, room);
            format!("{name}: {why}.")
        }));
    }
    lines
}

pub(crate) fn title(stop: &Stop) -> String {
    let verdict = match stop.kind {
        StopKind::Crux => "well found",
        StopKind::Slower => "slower",
        StopKind::Lost => "gave up the sure win",
        StopKind::LuckyGuess => "a lucky guess",
        StopKind::FatalGuess => "a fatal guess",
    };
    match (stop.index + 1, stop.last_index + 1) {
        (first, last) if first == last => format!("Move {first}: {verdict}"),
        (first, last) => format!("Moves {first} to {last}: {verdict}"),
    }
}

/// What introduces the worse move of a stop, and the best.
pub(crate) fn labels(stop: &Stop) -> [&'static str; 2] {
    if stop.kind == StopKind::Crux { [TEMPTING, "Played"] } else { ["Played", "Better"] }
}

/// Both halves of a stop.
pub(crate) fn explanation(stop: &Stop) -> String {
    let [worse, best] = labels(stop);
    let better = stop.gain.as_ref().map(|gain| format!(" {best}: {}", better(stop, gain)));
    format!("{worse}: {}{}", temptation(&stop.temptation), better.unwrap_or_default())
}

/// What draws a player to a move, and what goes wrong with it.
pub(crate) fn temptation(tempting @ Temptation { way, lure, .. }: &Temptation) -> String {
    let Some(&room) = way.first() else { return format!("{}.", flaw(tempting, "")) };
    let Some(lure) = *lure else { return format!("{}.", flaw(tempting, &format!("Room {room} "))) };
    let draw = match lure {
        Lure::OpenSword(sword) | Lure::ShortWay(sword) if sword == room => "holds a sword".to_owned(),
        Lure::OpenSword(sword) => format!("leads safely to the sword in room {sword}"),
        Lure::ShortWay(sword) => format!("is on the short way to the sword in room {sword}"),
        Lure::Clue(telling) if telling == room => "gives a clue at once".to_owned(),
        Lure::Clue(telling) => format!("leads to a clue in room {telling}"),
        Lure::Lair(lair) if lair == room => "is a lair to try at once".to_owned(),
        Lure::Lair(lair) => format!("heads for a near lair, room {lair}"),
    };
    format!("Room {room} {draw}, but {}.", flaw(tempting, ""))
}

/// A flaw that can come with no lure begins with `it`, which names the way's first room unless a lure has done so.
fn flaw(Temptation { way, lure, flaw, .. }: &Temptation, it: &str) -> String {
    match flaw {
        Flaw::Guess { lairs: 1, .. } => format!("{it}is the only lair left, so going in unarmed is death"),
        Flaw::Guess { lairs, .. } => {
            format!("{it}is one of {} lairs, so going in unarmed is a guess", number(*lairs))
        }
        Flaw::CutsOff(lair) => format!("{it}has no way on to the lair in room {lair}"),
        Flaw::Trap { told, dead_end } => trap(it, *told, *dead_end),
        Flaw::TellsNothing { clue, lairs, must_come_back } => {
            let so = if *must_come_back { "you would have to come back" } else { "it teaches nothing" };
            format!("{it}{}, so {so}", says_for_all(*clue, *lairs))
        }
        Flaw::Blocked { lair, is_dragon: true, .. } => format!("the dragon in room {lair} bars that way"),
        Flaw::Blocked { lair, .. } if lure.map(Lure::room) == Some(*lair) => {
            format!("room {lair} is a lair, and the clues on that way may not clear it")
        }
        Flaw::Blocked { lair, may_clear: true, .. } => {
            format!("the clues on that way may not clear the lair in room {lair}")
        }
        Flaw::Blocked { lair, .. } => format!("no clue on that way clears the lair in room {lair}"),
        Flaw::LongWayRound(rooms) => {
            format!("that way is {rooms} rooms long, and a clue can open a shorter one")
        }
        Flaw::FarSword { lair: None, rooms } => {
            format!("that sword is {} from the dragon", count(*rooms as usize, "room"))
        }
        Flaw::FarSword { lair: Some(lair), rooms } => {
            format!("that sword is {} from the lair in room {lair}", count(*rooms as usize, "room"))
        }
        Flaw::LongSearch { moves: None, .. } => "no win would be sure from there".to_owned(),
        Flaw::LongSearch { lairs, moves: Some(moves) } => {
            format!("{} lairs could be left to search from there, in up to {moves} moves", number(*lairs))
        }
        Flaw::BadNews { told: answer, lairs, moves } => {
            let last = way.last().copied().filter(|&last| lure.map(Lure::room) != Some(last));
            let there = last.map_or("there".to_owned(), |last| format!("in room {last}"));
            let answer = match *answer {
                Told::Perhaps { sign, needs_warmth } => told(sign, needs_warmth),
                Told::Always { .. } => "the clue".to_owned(),
            };
            let to_go = match (moves, lairs.len()) {
                (None, _) => "no sure win".to_owned(),
                (Some(moves), 1) => format!("{} still to go", count(*moves as usize, "move")),
                (Some(moves), _) => format!("up to {moves} moves still to go"),
            };
            match lairs.len() {
                ..=MOST_LAIRS_NAMED => format!("{answer} {there} means {}, with {to_go}", one_of(lairs)),
                left => format!("{answer} {there} leaves {left} lairs, with {to_go}"),
            }
        }
        Flaw::OffTheWay => format!("{it}is off the quickest way"),
        Flaw::LeavesSword => format!("{it}leaves the sword behind"),
        Flaw::DropsSword => "Putting the sword down costs a move, and another to take it back".to_owned(),
        Flaw::IdleSwap => "Picking up or dropping here gains nothing, and costs a move".to_owned(),
    }
}

fn trap(it: &str, told_there: Told, dead_end: DeadEnd) -> String {
    let stuck = match dead_end {
        DeadEnd::EveryExitIsALair => "every door out leads to a lair",
        DeadEnd::NoOpenSword => "no safe way leads back, or on to a sword",
        DeadEnd::NoPlanForAll => "no safe way leads back, and no way on is sure to win",
    };
    match told_there {
        Told::Always { lairs: 1, .. } => format!("{it}is a trap, as {stuck}"),
        Told::Always { clue, lairs } => format!("{it}{}, and then {stuck}", says_for_all(clue, lairs)),
        Told::Perhaps { sign, needs_warmth } => {
            format!("{it}may give {}, and then {stuck}", told(sign, needs_warmth))
        }
    }
}

/// What the best move of a stop gains.
pub(crate) fn better(stop: &Stop, gain: &Gain) -> String {
    let opens = match gain.aim {
        Aim::Clue { opens: Some(sword), .. } => {
            format!("can open the way to the sword in room {sword}, and ")
        }
        Aim::Clue { .. } | Aim::Sword { .. } | Aim::Lair | Aim::Dragon => String::new(),
    };
    let wins = match stop.temptation.wins_by.filter(|_| stop.index == stop.last_index) {
        Some(later) => format!("is sure to win by move {}, not {later}", gain.wins_by),
        None => format!("is sure to win by move {}", gain.wins_by),
    };
    if gain.way.is_empty() {
        return format!("Picking up the sword {wins}.");
    }
    format!("{} That {opens}{wins}.", aim(gain))
}

fn aim(Gain { way, aim, .. }: &Gain) -> String {
    let (Some(first), Some(last)) = (way.first(), way.last()) else {
        return "A sword lies here to pick up.".to_owned();
    };
    let is_next_door = way.len() == 1;
    let does = match aim {
        Aim::Clue { answers: all, has_sword, .. } => {
            let lairs: usize = all.iter().map(|(_, lairs)| lairs.len()).sum();
            let tells = if lairs > MOST_LAIRS_NAMED || all.len() > MOST_ANSWERS_SPELT_OUT {
                format!("its clue sorts the {} lairs into {} groups", number(lairs), number(all.len()))
            } else {
                answers(all)
            };
            match (is_next_door, has_sword) {
                (true, false) => format!("tells lairs apart: {tells}"),
                (true, true) => format!("holds a sword, and tells lairs apart: {tells}"),
                (false, false) => format!("leads to room {last}, where {tells}"),
                (false, true) => format!("leads to the sword in room {last}, where {tells}"),
            }
        }
        Aim::Sword { moves, is_dragon_known } => {
            let sword = if is_next_door {
                "holds a sword".to_owned()
            } else {
                format!("leads to the sword in room {last}")
            };
            if *is_dragon_known {
                format!("{sword}, {} from the dragon", count(*moves as usize, "room"))
            } else {
                format!("{sword}, at most {moves} moves from the win")
            }
        }
        Aim::Lair if is_next_door => "is the lair to try first".to_owned(),
        Aim::Lair => format!("leads to room {last}, the lair to try first"),
        Aim::Dragon if is_next_door => "holds the dragon".to_owned(),
        Aim::Dragon => format!("leads straight to the dragon in room {last}"),
    };
    format!("Room {first} {does}.")
}

pub(crate) fn death(Death { guess, cause }: &Death) -> String {
    let Temptation { way, flaw, .. } = &guess.temptation;
    let room = name_rooms(way, "and").replacen('r', "R", 1);
    let mut sentences = vec![if let Flaw::Guess { lairs: lairs @ 2.., .. } = *flaw {
        format!("{room} was one of {} lairs, so going in unarmed was a guess.", number(lairs))
    } else {
        format!("{room} was the only lair left, so going in unarmed was death.")
    }];
    if matches!(flaw, Flaw::Guess { holds_sword: true, .. }) {
        sentences.push("The dragon strikes before a sword can be picked up.".to_owned());
    }
    sentences.extend(guess.gain.as_ref().map(|gain| format!("A win was still sure. {}", aim(gain))));
    sentences.extend(cause.as_ref().map(|stop| {
        format!("The sure win was lost at move {}. {}", stop.index + 1, temptation(&stop.temptation))
    }));
    sentences.join(" ")
}

pub(crate) fn slip(stop: &Stop) -> String {
    format!("Move {} let par slip. {}", stop.index + 1, temptation(&stop.temptation))
}

/// Why a win took fewer moves than par, if it did.
pub(crate) fn luck(hunt: Hunt) -> Option<String> {
    let par = hunt.par().filter(|_| hunt.game.outcome() == Some(Outcome::Won))? as usize;
    (hunt.game.moves() < par).then(|| {
        if hunt.has_guessed() {
            "A guess paid off. Par counts only wins that are sure.".to_owned()
        } else {
            "Par allows for every lair. Against this one, fewer moves were enough.".to_owned()
        }
    })
}

/// An idea at its room, and what it comes to.
pub(crate) fn idea(idea: Idea, room: RoomId) -> (String, &'static str) {
    let (name, at, why) = idea_words(idea);
    (format!("{name} {at} room {room}"), why)
}

/// The same without the room.
pub(crate) fn idea_played(idea: Idea) -> String {
    let (name, _, why) = idea_words(idea);
    format!("{name}: {why}.")
}

/// An idea's name, the word that joins it to a room, and what it comes to.
fn idea_words(idea: Idea) -> (&'static str, &'static str, &'static str) {
    match idea {
        Idea::DoubleBack => ("Double back", "from", "take a clue, and step back"),
        Idea::GuardedSword => ("Guarded sword", "in", "clear its lair, then take it"),
        Idea::Lookout => ("Lookout", "in", "test the rest from a cleared lair"),
        Idea::Patience => ("Patience", "at", "turn from the nearest safe sword"),
        Idea::WalkAway => ("Walk away", "to", "shun the short way to a sword"),
    }
}

/// What is known before the par run's first move.
pub(crate) fn par_opening(clue: Clue, lairs: &[RoomId]) -> String {
    match lairs.len() {
        ..=MOST_LAIRS_NAMED => format!("The start {}, so the dragon is in {}.", says(clue), one_of(lairs)),
        all => format!("The start {}, which leaves {all} lairs.", says(clue)),
    }
}

pub(crate) fn par_move(
    ParMove { room, clue, result, cleared, .. }: &ParMove,
    number: usize,
    par: usize,
) -> String {
    match result {
        ParResult::OnTheWay(Aim::Sword { .. }, goal) if goal == room => {
            format!("Room {room} holds a sword.")
        }
        ParResult::OnTheWay(aim, goal) => {
            let aim = match aim {
                Aim::Clue { .. } => "a clue",
                Aim::Sword { .. } => "the sword",
                Aim::Lair => "the lair",
                Aim::Dragon => "the dragon",
            };
            format!("Room {room} is on the way to {aim} in room {goal}.")
        }
        ParResult::Clears { dragon: Some(dragon) } => {
            format!("Room {room} {}, so the dragon is in room {dragon}.", says(*clue))
        }
        ParResult::Clears { dragon: None } if cleared.len() > MOST_LAIRS_NAMED => {
            format!("Room {room} {}, which clears {} lairs.", says(*clue), cleared.len())
        }
        ParResult::Clears { dragon: None } => {
            format!("Room {room} {}, which clears {}.", says(*clue), name_rooms(cleared, "and"))
        }
        ParResult::TakesSword => "Pick up the sword. Now any lair is safe to enter.".to_owned(),
        ParResult::Slays if number == par => format!("The dragon is in room {room}, and is slain in par."),
        ParResult::Slays => {
            format!(
                "The dragon is in room {room}, and is slain. Par is {par}, as another lair takes that long."
            )
        }
    }
}

fn says_for_all(clue: Clue, lairs: usize) -> String {
    let all = if lairs == 2 { "both".to_owned() } else { format!("all {}", number(lairs)) };
    format!("{} for {all} lairs", says(clue))
}
