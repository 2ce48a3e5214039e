//! Saved games and share links.
//!
//! A record is a game's set-up and its inputs, as text, closed by a checksum. Opening one replays its
//! inputs through the rules. Its set-up is taken as written, and the checksum guards only against damage.

mod cursor;
mod dungeon;
pub(crate) mod journal;
mod link;
mod race;
mod tidy;

pub use link::{LinkTooLong, link_to_record, record_to_link};

use crate::dungeon::Game;
use crate::dungeon::reader::SAVE_SIGNATURE;
use crate::rider::Race;
use crate::scan;
use cursor::Cursor;
use journal::Journal;

/// Every format up to this one is read, and only this one is written.
const LATEST_FORMAT: u32 = 3;
/// The line between a record's set-up and its inputs.
const INPUTS: &str = "inputs";

/// Why a record or a link could not be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
pub enum Saved {
    /// A game of the dungeon.
    Dungeon(Box<Game>),
    /// A rider race.
    Race(Box<Race>),
}

/// A game of either kind, as far as writing its record needs it.
pub(crate) trait Recorded {
    fn write_setup(&self, text: &mut String);
    /// Writes a line for each input after the first `skipped`, and returns how many inputs there are in all.
    fn write_inputs(&self, skipped: usize, text: &mut String) -> usize;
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

/// Which game a record belongs to.
#[cfg(target_arch = "wasm32")]
pub(crate) enum GameKind {
    Dungeon,
    Race,
}

#[cfg(target_arch = "wasm32")]
impl GameKind {
    /// Tells the kind from the first lines alone. A damaged record counts as a dungeon, and opening it says what is wrong.
    pub fn of(record: &str) -> Option<Self> {
        let mut lines = tidy::lines_of(record);
        lines.next()?;
        Some(if lines.next().map(tidy::with_plain_spaces).as_deref() == Some("game race") {
            Self::Race
        } else {
            Self::Dungeon
        })
    }
}

/// Checks a record and replays it. Blank lines, spaces around lines, no-break spaces, mail quoting and text before
/// or after it do no harm.
pub fn open(text: &str) -> Result<Saved, OpenError> {
    // Typed text in a record can end in a space, and a title can hold a no-break space of its own. So a record is
    // tidied only as far as it takes for its seal to hold.
    let exact = scan::trim(text);
    if journal::unseal(exact).is_ok() {
        return replay(exact);
    }
    let tidied = tidy::record_in(text);
    if journal::unseal(&tidied).is_ok() { replay(&tidied) } else { replay(&tidy::with_plain_spaces(&tidied)) }
}

fn replay(record: &str) -> Result<Saved, OpenError> {
    let header = record
        .lines()
        .next()
        .and_then(|line| line.strip_prefix(SAVE_SIGNATURE))
        .ok_or(OpenError::NotASave)?;
    let format = match header.strip_prefix(", format ").and_then(|format| format.parse().ok()) {
        Some(format @ 1..=LATEST_FORMAT) => format,
        Some(later) if later > LATEST_FORMAT => return Err(OpenError::Newer(later)),
        _ => return Err(OpenError::Damaged("its first line names no known format".to_owned())),
    };
    let mut lines = Cursor::new(journal::unseal(record)?);
    lines.next()?;
    match lines.field("game")? {
        "dungeon" => dungeon::replay(&mut lines, format).map(|game| Saved::Dungeon(game.into())),
        "race" => race::replay(&mut lines).map(|race| Saved::Race(race.into())),
        _ => Err(lines.not_understood()),
    }
}
