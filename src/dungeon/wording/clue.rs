//! A clue in words: the game's own sentence, its numeral, and what it means.

use crate::dungeon::map::RoomId;
use crate::dungeon::terms::{Clue, Sign, Warmth};
use crate::text::{count, name_rooms};

pub(super) const MOST_ANSWERS_SPELT_OUT: usize = 4;
/// A longer list of lairs is only counted, so that a phone still has room for the map.
pub(super) const MOST_LAIRS_NAMED: usize = 6;

pub(crate) fn warmth(warmth: Warmth) -> &'static str {
    match warmth {
        Warmth::Warmer => "You're getting warmer!",
        Warmth::Colder => "You're getting colder!",
        Warmth::Neither => "You're neither warmer nor colder.",
    }
}

pub(crate) fn sentence(clue: Clue) -> &'static str {
    match clue {
        Clue::Hot => "It is stiflingly hot in this room!",
        Clue::Metallic => "A metallic smell is in the air!",
        Clue::Filthy => "Seriously though, someone should clean this place up.",
        Clue::Seedy => "I've been in seedier bars than this. I didn't stay, but it was definitely seedier.",
        Clue::Nice => "This seems pretty nice as far as dungeons go.",
        Clue::Cool => "It is cool and quiet here. The dragon must be a long way off.",
        Clue::Still => "The air is cold and still. No path from here leads to the dragon.",
    }
}

/// What a room on the map shows, such as "3" or "6+".
pub(crate) fn numeral(clue: Clue) -> String {
    match clue.distance() {
        Some(distance) if clue == Clue::Cool => format!("{distance}+"),
        Some(distance) => distance.to_string(),
        None => "∞".to_owned(),
    }
}

/// The numeral as it is read out, such as "3 from the dragon".
pub(crate) fn spoken(clue: Clue) -> String {
    if clue == Clue::Still { "no path to the dragon".to_owned() } else { numeral(clue) + " from the dragon" }
}

/// Such as "says 3".
pub(super) fn says(clue: Clue) -> String {
    if clue == Clue::Still { "says no path".to_owned() } else { format!("says {}", numeral(clue)) }
}

/// Such as "a 3", or where that would not be enough, "a 3 and warmer".
pub(super) fn told(Sign { clue, warmth }: Sign, needs_warmth: bool) -> String {
    let clue = if clue == Clue::Still { "no path".to_owned() } else { format!("a {}", numeral(clue)) };
    match warmth {
        _ if !needs_warmth => clue,
        Warmth::Warmer => clue + " and warmer",
        Warmth::Colder => clue + " and colder",
        Warmth::Neither => clue + " and no change",
    }
}

/// The first few things that a room can tell, such as "a 1 means room 4; a 3 means room 5 or 7".
pub(super) fn answers(all: &[(Sign, Vec<RoomId>)]) -> String {
    let answer = |(sign, lairs): &(Sign, Vec<RoomId>)| {
        let shares_clue = all.iter().filter(|(other, _)| other.clue == sign.clue).count() > 1;
        format!("{} means {}", told(*sign, shares_clue), one_of(lairs))
    };
    all.iter().take(MOST_ANSWERS_SPELT_OUT).map(answer).collect::<Vec<_>>().join("; ")
}

pub(crate) fn meaning_under_fog(clue: Clue, is_armed: bool) -> String {
    let Some(how_far) = how_far(clue) else { return "You can never reach the dragon from here.".to_owned() };
    format!("{how_far}, and you have {} sword.", if is_armed { "the" } else { "no" })
}

fn how_far(clue: Clue) -> Option<String> {
    let distance = clue.distance()? as usize;
    let rooms =
        if clue == Clue::Cool { format!("{distance} or more rooms") } else { count(distance, "room") };
    Some(format!("The dragon is {rooms} away"))
}

/// Names the lairs as alternatives, such as "room 4, 5 or 6".
pub(super) fn one_of(lairs: &[RoomId]) -> String {
    name_rooms(lairs, "or").replacen("rooms", "room", 1)
}

/// A small count is spelt out, so that it is not taken for a clue or a room.
pub(super) fn number(count: usize) -> String {
    const WORDS: [&str; 10] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}
