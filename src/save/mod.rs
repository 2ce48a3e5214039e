//! Saved games and share links.
//!
//! A record is a game's set-up and its inputs, as text, closed by a checksum. Opening one replays it
//! through the rules, so it can only ever give a state that play could have reached.

mod dungeon;
pub(crate) mod journal;
mod link;
mod race;

pub use link::{LinkTooLong, link_to_record, record_to_link};

use crate::dungeon::Game;
use crate::dungeon::reader::SAVE_SIGNATURE;
use crate::rider::Race;
use crate::text::snippet;
use journal::Journal;

const VERSION: u32 = 1;
/// The line between a record's set-up and its inputs.
const INPUTS: &str = "inputs";

/// Why a record or a link could not be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// The text is something else altogether.
    #[error("This is not a Dragon Island save.")]
    NotASave,
    /// The record has this version, which is later than any known.
    #[error("This was saved by a newer Dragon Island, in format {0}. Open it there.")]
    Newer(u32),
    /// The record was cut short or edited.
    #[error("This save is damaged: {0}.")]
    Damaged(String),
    /// The link was cut short or edited.
    #[error("This link is damaged. It may have been cut short: ask for it again, or for a save file.")]
    DamagedLink,
    /// The link holds more than any real one does.
    #[error("This link expands to more than 1 MiB, so it was not opened. Ask for a save file.")]
    OversizedLink,
}

/// A game of either kind, restored from its record.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Saved {
    /// A game of the dungeon.
    Dungeon(Box<Game>),
    /// A rider race.
    Race(Box<Race>),
}

/// What it takes to write a game down.
pub(crate) trait Recorded {
    fn write_setup(&self, text: &mut String);
    /// The lines of the inputs after the first `skipped`.
    fn input_lines(&self, skipped: usize) -> Vec<String>;
}

impl Game {
    /// The game's record: its map and every input.
    pub fn record(&self) -> String {
        Journal::whole_record(self, true)
    }
}

impl Race {
    /// The race's record: its set-up and every input.
    pub fn record(&self) -> String {
        Journal::whole_record(self, true)
    }
}

/// Checks a record and replays it.
pub fn open(record: &str) -> Result<Saved, OpenError> {
    let record = record.trim_start_matches('\u{feff}');
    let header = record
        .lines()
        .next()
        .and_then(|line| line.strip_prefix(SAVE_SIGNATURE))
        .ok_or(OpenError::NotASave)?;
    match header.strip_prefix(", format ").and_then(|version| version.parse().ok()) {
        Some(VERSION) => {}
        Some(later) if later > VERSION => return Err(OpenError::Newer(later)),
        _ => return Err(OpenError::Damaged("its first line names no known format".to_owned())),
    }
    let mut lines = Lines { rest: journal::unseal(record)?, line: "", number: 0 };
    lines.next()?;
    match lines.field("game")? {
        "dungeon" => dungeon::replay(&mut lines).map(|game| Saved::Dungeon(game.into())),
        "race" => race::replay(&mut lines).map(|race| Saved::Race(race.into())),
        _ => Err(lines.not_understood()),
    }
}

/// A record's lines, counted so that an error can name one.
struct Lines<'a> {
    rest: &'a str,
    line: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    fn next(&mut self) -> Result<&'a str, OpenError> {
        let (line, rest) =
            self.rest.split_once('\n').ok_or_else(|| OpenError::Damaged("it ends early".to_owned()))?;
        (self.line, self.rest) = (line.strip_suffix('\r').unwrap_or(line), rest);
        self.number += 1;
        Ok(self.line)
    }

    /// The next line, as its first word and the rest.
    fn words(&mut self) -> Result<(&'a str, &'a str), OpenError> {
        self.next().map(|line| line.split_once(' ').unwrap_or((line, "")))
    }

    fn field(&mut self, name: &str) -> Result<&'a str, OpenError> {
        let (first, value) = self.words()?;
        if first == name { Ok(value) } else { Err(self.not_understood()) }
    }

    /// All up to the line that ends the set-up, which is passed over.
    fn rest_of_setup(&mut self) -> Result<&'a str, OpenError> {
        let start = self.rest;
        loop {
            let text = &start[..start.len() - self.rest.len()];
            if self.next()? == INPUTS {
                return Ok(text);
            }
        }
    }

    fn not_understood(&self) -> OpenError {
        OpenError::Damaged(format!("line {}, `{}`, is not understood", self.number, snippet(self.line)))
    }

    fn refused(&self, reason: &dyn std::fmt::Display) -> OpenError {
        let reason = reason.to_string();
        let (number, line) = (self.number, snippet(self.line));
        OpenError::Damaged(format!(
            "line {number}, `{line}`, breaks the rules. {}",
            reason.trim_end_matches('.')
        ))
    }
}
