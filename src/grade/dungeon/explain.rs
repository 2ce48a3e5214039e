//! Telling a beginner what went wrong in one game.

use super::fault::{Fact, Fault, Held, Kind, Situation};
use super::scenario::{Deed, Moment, Scenario};
use crate::dungeon::{Outcome, Warmth};
use crate::grade::report::Evidence;
use crate::grade::run::Mishap;
use crate::grade::words::cut_to;

/// The case of a missing room names this one.
const MISSING_ROOM: &str = "No game should start, as room 9 is not on the map.";

/// `cause` is what is known of it beyond the fault itself, if anything.
pub(super) fn evidence(fault: &Fault, scenario: &Scenario, cause: Option<String>) -> Evidence {
    let moments = scenario.moments();
    let moment = moments.get(fault.moment);
    let when = match moment {
        Some(_) if fault.moment == 0 => "At the start.".to_owned(),
        Some(Moment { typed, .. }) => {
            format!("Move {}, `{typed}`, made in room {}.", fault.moment, moments[fault.moment - 1].room)
        }
        None if fault.situation == Situation::AfterEnd => "After the game's end.".to_owned(),
        None => "At the end of the input.".to_owned(),
    };
    let expected = match moment {
        _ if fault.situation == Situation::MissingRoom => MISSING_ROOM.to_owned(),
        Some(moment) => expectation(moment, &fault.kind),
        None => "The program ends.".to_owned(),
    };
    let cause = if fault.moment == 0 && fault.kind == Kind::WrongRoom(scenario.dragon.into()) {
        "The pair after the rooms gives the player's room first, and then the dragon's.".to_owned()
    } else {
        cause.unwrap_or_else(|| usual_cause(&fault.kind, fault.situation).to_owned())
    };
    Evidence {
        input: Some(scenario.input()),
        step: moment.map(|_| fault.moment),
        when,
        expected,
        found: found(&fault.kind, fault.situation),
        printed: fault.printed.clone(),
        cause,
    }
}

fn short(item: &str) -> String {
    cut_to(item, 40)
}

fn expectation(moment: &Moment, kind: &Kind) -> String {
    let Moment { deed, typed, room, ground, held, distance_before, distance_after, outcome } = moment;
    let item =
        |item: &Option<String>| item.as_ref().map_or("nothing".to_owned(), |it| format!("the {}", short(it)));
    let (ground, held) = (item(ground), item(held));
    match (kind, deed, outcome, distance_before.zip(*distance_after)) {
        (Kind::Unreadable(Fact::Room), ..) => "A line that names the player's room.".to_owned(),
        (Kind::NoDistance, ..) => "Some sign that the dragon is 1 room away, and not 6.".to_owned(),
        (Kind::StaleDistance, ..) => "Some sign that the dragon is now 1 room away, and not 4.".to_owned(),
        (Kind::WrongExits(exits), ..) => {
            let exits: Vec<String> = exits.iter().map(i128::to_string).collect();
            format!("The exits of room {room} are {}.", exits.join(", "))
        }
        (_, _, Some(Outcome::Won), _) => format!("The player meets the dragon holding {held}, and wins."),
        (_, _, Some(Outcome::Dead), _) => format!("The player meets the dragon holding {held}, and dies."),
        (_, Deed::Refused, ..) => {
            format!("The player stays in room {room}, which has no hallway to {typed}.")
        }
        (
            Kind::WrongWarmth(_) | Kind::Unreadable(Fact::Warmth),
            Deed::Walk(Some(warmth)),
            _,
            Some((was, is)),
        ) => {
            format!("\"{}\": the distance to the dragon goes from {was} to {is}.", word_for(*warmth))
        }
        _ => format!("The player is in room {room}, holding {held}, with {ground} on the ground."),
    }
}

fn word_for(warmth: Warmth) -> &'static str {
    if warmth == Warmth::Warmer { "warmer" } else { "colder" }
}

fn phrase_for(situation: Situation) -> &'static str {
    match situation {
        Situation::Start => "before the game began",
        Situation::Step => "on a step",
        Situation::NoPath => "in a room with no path to the dragon",
        Situation::Loop => "on a hallway from a room to itself",
        Situation::WrongMove => "on a move that no hallway allows",
        Situation::Zero { drops: false, takes: false } => "on 0 with nothing to take or drop",
        Situation::Zero { drops: false, takes: true } => "on picking up an item",
        Situation::Zero { drops: true, takes: false } => "on dropping an item",
        Situation::Zero { drops: true, takes: true } => "on swapping two items",
        Situation::Dragon(Held::Nothing) => "on dying with empty hands",
        Situation::Dragon(Held::Sword) => "on meeting the dragon with the sword",
        Situation::Dragon(Held::OtherItem) => "on dying with an item in hand",
        Situation::AfterEnd => "after the game's end",
        Situation::EndOfInput => "at the end of the input",
        Situation::MissingRoom => "on a start pair with a room that is not on the map",
    }
}

fn found(kind: &Kind, situation: Situation) -> String {
    let when = phrase_for(situation);
    match kind {
        Kind::Mishap(mishap) => mishap.describe(when),
        Kind::EarlyEnding(_) => format!("The program ends the game early, {when}."),
        Kind::Quit => format!("The program ends early, {when}."),
        Kind::WrongRoom(room) => format!("The program has the player in room {room}, which is wrong."),
        Kind::Ignored => "The program ignores a move along a hallway.".to_owned(),
        Kind::Refused => "The program turns down a move along a hallway.".to_owned(),
        Kind::WrongExits(_) => "The program's list of exits is wrong.".to_owned(),
        Kind::WrongWarmth(Some(said)) => format!("The program says \"{}\" when it is not.", word_for(*said)),
        Kind::WrongWarmth(None) => "The program says neither warmer nor colder.".to_owned(),
        Kind::NoDistance => "Nothing tells the distance to the dragon.".to_owned(),
        Kind::StaleDistance => "The distance that is told is always that of the first room.".to_owned(),
        Kind::NoItem(name) => format!("The program does not name the {} where it lies.", short(name)),
        Kind::CutItem { name, kept } => match name.split_at(*kept) {
            (start, rest) if rest.starts_with(',') => {
                format!("An item is cut at its comma, to `{}`.", short(start))
            }
            (start, _) if !start.contains(' ') => {
                format!("An item is cut at its first space, to `{}`.", short(start))
            }
            _ => format!("An item of {} characters is cut short.", name.len()),
        },
        Kind::WrongItem(name) => {
            format!("The program has the {} on the ground, where it is not.", short(name))
        }
        Kind::WrongEnding(Outcome::Won) => "The player wins, but should die.".to_owned(),
        Kind::WrongEnding(Outcome::Dead) => "The player dies, but should win.".to_owned(),
        Kind::WentOn => "The game goes on after the player meets the dragon.".to_owned(),
        Kind::Played => "The program plays with a room that is not on the map.".to_owned(),
        Kind::Unreadable(Fact::Room) => {
            "No line could be seen to follow the player from room to room.".to_owned()
        }
        Kind::Unreadable(Fact::Warmth) => "No word like warmer or colder was found.".to_owned(),
        Kind::Unreadable(Fact::Item) => "The program was not seen to name any item.".to_owned(),
        Kind::Unreadable(Fact::Ending) => "No words for a win or a death were found.".to_owned(),
    }
}

/// What can be said from the fault alone.
fn usual_cause(kind: &Kind, situation: Situation) -> &'static str {
    match kind {
        Kind::Mishap(Mishap::Busy(_) | Mishap::Slow(_) | Mishap::Flood)
            if situation == Situation::EndOfInput =>
        {
            "Check what scanf or fgets returns. At the end of the input, leave the loop."
        }
        Kind::Mishap(mishap) => mishap.cause(),
        Kind::EarlyEnding(_) => {
            "Not known. Only meeting the dragon ends the game, so look at where the last line is printed."
        }
        Kind::Quit => "Not known. Look for a return or an exit that this input reaches.",
        Kind::WrongRoom(_) | Kind::Ignored | Kind::Refused | Kind::Played | Kind::WrongExits(_) => {
            "Not known. Print the map and the move as your program has read them, and compare them with the input."
        }
        Kind::WrongWarmth(_) | Kind::NoDistance | Kind::StaleDistance => {
            "Not known. Print the distance in each room: it is the fewest hallways to the dragon, each taken its own way."
        }
        Kind::NoItem(_) | Kind::CutItem { .. } | Kind::WrongItem(_) | Kind::WrongEnding(_) => {
            "Not known. The move 0 exchanges what is held with what lies in the room, and only a sword in hand wins."
        }
        Kind::WentOn => "Meeting the dragon ends the program, whoever wins. Leave the loop there.",
        Kind::Unreadable(Fact::Room) => {
            "Either the map is not being read, or the wording is unusual. Read it from standard input, and after each move print a line like `You are in room 4.`"
        }
        Kind::Unreadable(Fact::Warmth) => {
            "After each step, print a line like `You're getting warmer!` or `You're getting colder!`"
        }
        Kind::Unreadable(Fact::Item) => {
            "Name the item that lies in a room, as in `You are in room 2, on the ground is a sword.`"
        }
        Kind::Unreadable(Fact::Ending) => "End the game with a line like `You win!` or `You are dead.`",
    }
}
