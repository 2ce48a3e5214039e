//! The answer key: a game's facts without its prose.

use crate::dungeon::game::Game;
use crate::dungeon::game::event::{Event, Outcome};
use crate::dungeon::terms::Warmth;

/// The latest entry of the log as five tab-separated fields: room, distance, warmth, item held
/// and outcome. A hint has no such line, and the opening has one only if it ends the game.
pub fn trace_line(game: &Game) -> Option<String> {
    let (warmth, outcome) = match game.read_log().latest_events()?.as_slice() {
        [.., Event::Dragon(Outcome::Won, _)] => ("-", "won"),
        [.., Event::Dragon(Outcome::Dead, _)] => ("-", "dead"),
        [Event::Warmth(Warmth::Warmer), ..] => ("warmer", "moved"),
        [Event::Warmth(Warmth::Colder), ..] => ("colder", "moved"),
        [Event::Warmth(Warmth::Neither), ..] => ("neither", "moved"),
        [Event::Dropped(_), Event::PickedUp(_), ..] => ("-", "swapped"),
        [Event::Dropped(_), ..] => ("-", "dropped"),
        [Event::PickedUp(_), ..] => ("-", "picked-up"),
        [Event::NothingToPickUp, ..] => ("-", "nothing"),
        [Event::NoSuchExit(_) | Event::NotANumber, ..] => ("-", "refused"),
        [] | [Event::Welcome | Event::Clue(_) | Event::Room(..) | Event::Hint(_) | Event::Dragon(..), ..] => {
            return None;
        }
    };
    let distance = game.map.distance(game.now().room()).map_or("none".to_owned(), |away| away.to_string());
    let held = game.held().map_or("-".to_owned(), |item| cell(&item.to_string()));
    Some(format!("{}\t{distance}\t{warmth}\t{held}\t{outcome}", game.room()))
}

/// Text that a CSV reader takes as one field, and a spreadsheet as no formula.
fn cell(text: &str) -> String {
    let mark = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let text = format!("{mark}{}", text.replace('\t', " "));
    if text.contains('"') { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
