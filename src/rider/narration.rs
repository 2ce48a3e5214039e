//! The race's sentences, for the terminal and the page alike.

use super::gear::Piece;
use super::race::{Entry, Event, Input, Race};

/// The question that opens the terminal program.
pub const OPENING: &str = "How many people will be trying to gain equipment from the equipment shed?";

impl Race {
    /// The race so far, exactly as the terminal program prints it when its input is piped.
    pub fn transcript(&self) -> String {
        let mut replay = Race::new(self.setup.clone());
        let mut lines = vec![OPENING.to_owned(), self.names.len().to_string()];
        for entry in &self.log {
            lines.extend(question(&replay));
            lines.push(if let Input::Discard(piece) = entry.input { piece as u8 } else { 0 }.to_string());
            if replay.play(entry.input).is_ok() {
                lines.extend(narrate_latest(&replay));
            }
        }
        lines.extend(question(self));
        lines.join("\n") + "\n"
    }
}

/// The lines of the question that the rider is now asked. There are none once the race is won.
pub fn question(race: &Race) -> Vec<String> {
    match race.discards() {
        _ if race.winner().is_some() => vec![],
        pieces if pieces.is_empty() => {
            vec![format!("{}, it is your turn. Enter 0 to look for an item.", race.names[race.rider()])]
        }
        pieces => [WHICH_PIECE.to_owned()].into_iter().chain(pieces.into_iter().map(numbered)).collect(),
    }
}

/// What the game says in answer to the latest input, a line each.
pub fn narrate_latest(race: &Race) -> Vec<String> {
    let Some(entry) = race.log.last() else { return vec![] };
    entry.events.iter().flat_map(|event| lines(&race.names[entry.rider], event)).collect()
}

/// An entry's lines without the closing list of equipment, which the page shows as a grid.
pub(crate) fn headlines(race: &Race, entry: &Entry) -> Vec<String> {
    let news = entry.events.iter().filter(|event| !matches!(event, Event::TurnEnded(_)));
    news.flat_map(|event| lines(&race.names[entry.rider], event)).collect()
}

const WHICH_PIECE: &str = "Which piece would you like to lose?";

fn numbered(piece: Piece) -> String {
    format!("{}. {piece}", piece as u8)
}

fn lines(name: &str, event: &Event) -> Vec<String> {
    let found = |piece| format!("{name}, you found a {piece}.");
    match event {
        Event::Gained(piece) => vec![found(piece), format!("Congrats, you now have a {piece}.")],
        Event::AlreadyHeld(piece) => vec![found(piece), "You already have that item.".to_owned()],
        Event::Blocked(piece) => vec![found(piece), format!("Sorry, you can't obtain {piece}.")],
        Event::Caught => vec!["You've been caught!".to_owned()],
        Event::NothingToLose => vec!["There is no equipment for you to lose. Lucky you, sort of.".to_owned()],
        Event::Discarded(piece) => vec![format!("You have selected the {piece} to discard.")],
        Event::TurnEnded(gear) => {
            let mut lines = vec![format!("{name}, here is what you currently have:"), String::new()];
            lines.extend(gear.pieces().map(numbered));
            lines.push(String::new());
            lines
        }
        Event::Won => vec![format!("Congratulations {name}, you are the first dragon rider!")],
    }
}
