//! The sentences that explain: a hint's reason, and the lesson of a death.

use super::hunt_hint;
use crate::dungeon::hints::hint::{Advice, Hint, Route};
use crate::dungeon::map::RoomId;
use crate::text::name_rooms;

pub(crate) fn hint(hint: &Hint) -> String {
    let reason = match &*hint.advice {
        Advice::TakeSword => "A sword lies here. Pick it up: only a sword in hand counts.".to_owned(),
        Advice::FetchSword { room } => format!("You saw a sword in room {room}. Go back for it."),
        Advice::SafeBesideCool { room, cool } => {
            format!(
                "Room {cool} is not hot, so the dragon is behind none of its doors. So room {room} is safe."
            )
        }
        Advice::SafeByComparison { room, hot: [first, second], shared, .. } => format!(
            "Rooms {first} and {second} are both hot, and of the rooms you have not entered only {} {} off both. \
             So room {room} is safe.",
            name_rooms(shared, "and"),
            if shared.len() == 1 { "leads" } else { "lead" },
        ),
        Advice::Attack { suspects } => {
            let attack = if suspects.len() == 1 { "go in" } else { "try each in turn" };
            format!("{} You have the sword, so {attack}.", whereabouts(suspects, "is"))
        }
        Advice::FollowWarmth { room, warmest } => format!(
            "With the sword you need not fear the dragon. Room {warmest} is the warmest room with a door left to \
             try, so try room {room}."
        ),
        Advice::Guess { suspects } => format!(
            "{} You have no sword and no safe room is left in reach, so this takes a guess.",
            whereabouts(suspects, "is")
        ),
        Advice::Cornered { dragon } => format!(
            "{} You have no sword and nowhere else to look, so this game is lost.",
            whereabouts(&[*dragon], "is")
        ),
        Advice::NoPath => "No path from here leads to the dragon, so this game is lost.".to_owned(),
        Advice::Hunt { advice, has_par_slipped } => hunt_hint::hint(advice, *has_par_slipped).to_string(),
    };
    match hint.route {
        Some(Route { first_step, goal }) if first_step != goal => {
            format!("{reason} The way there starts at room {first_step}.")
        }
        Some(_) | None => reason,
    }
}

/// What could have been known before a fatal move, given the hint that was to be had then.
pub(crate) fn lesson(suspects: &[RoomId], hint: &Hint) -> String {
    let better = match &*hint.advice {
        Advice::TakeSword => "A sword lay at your feet.".to_owned(),
        Advice::FetchSword { room } => format!("You had seen a sword in room {room}."),
        Advice::SafeBesideCool { room, cool } => {
            format!("Room {room} was safe to explore: it leads off room {cool}, which is not hot.")
        }
        Advice::SafeByComparison { room, hot: [_, other], .. } => {
            format!("Room {room} was safe to explore: hot room {other} has no door to it.")
        }
        Advice::Guess { .. } => "No safe room was left in reach, so you had to guess.".to_owned(),
        Advice::Attack { .. }
        | Advice::FollowWarmth { .. }
        | Advice::Cornered { .. }
        | Advice::NoPath
        | Advice::Hunt { .. } => "There was nowhere else left to go.".to_owned(),
    };
    format!("{} {better}", whereabouts(suspects, "was"))
}

fn whereabouts(suspects: &[RoomId], is: &str) -> String {
    match suspects {
        [only] => format!("The clues leave just one place for the dragon: room {only}."),
        _ => format!("The dragon {is} in one of {}.", name_rooms(suspects, "and")),
    }
}
