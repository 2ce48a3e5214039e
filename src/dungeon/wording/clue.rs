//! A clue in words: the game's own sentence, its numeral, and what it means.

use crate::dungeon::terms::{Clue, Warmth};
use crate::text::count;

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

pub(crate) fn meaning_under_fog(clue: Clue) -> String {
    how_far(clue).unwrap_or_else(|| "You can never reach the dragon from here".to_owned()) + "."
}

fn how_far(clue: Clue) -> Option<String> {
    let distance = clue.distance()? as usize;
    let rooms =
        if clue == Clue::Cool { format!("{distance} or more rooms") } else { count(distance, "room") };
    Some(format!("The dragon is {rooms} away"))
}

/// A small count is spelt out, so that it is not taken for a clue or a room.
pub(super) fn number(count: usize) -> String {
    const WORDS: [&str; 10] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}
