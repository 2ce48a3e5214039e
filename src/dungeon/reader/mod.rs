//! The one map reader, for the terminal and the page: forgiving of untidy text, exact about mistakes.

mod diagnostic;
mod foreign;
mod items;
mod parser;
mod places;
mod plan;
mod problem;
mod room_line;
mod rooms;
mod shape;

use std::io::Read;
use std::str::FromStr;

pub use diagnostic::{Diagnostic, Diagnostics};
pub(super) use foreign::Foreign;
pub(crate) use foreign::{SAVE_SIGNATURE, begins_save};
pub use problem::Severity;
pub(crate) use room_line::RoomLine;
pub(crate) use shape::{can_be_title, could_be_title_line, holds_places};

use parser::Parser;
pub(crate) use parser::{Landmarks, Outline};
pub(super) use problem::Problem;
use shape::Shape;

use crate::dungeon::map::Map;
use crate::dungeon::terms::Input;
use crate::dungeon::terms::WELCOME;
use crate::lines::{Line, Lines};
use crate::scan::{self, Scanner};

/// All that a text holds.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The map, unless the text has an error.
    pub map: Option<Map>,
    /// The moves after the start pair.
    pub moves: Vec<Input>,
    /// The warnings and errors.
    pub diagnostics: Diagnostics,
}

/// How the lines after the start pair are taken.
#[derive(Clone, Copy, PartialEq)]
enum Moves {
    /// No move has been read yet, so the lines may still turn out to be a pasted run.
    First,
    EveryLine,
    /// The lines are a game's printed output, in which only those that start with `>` are moves.
    PastedRun,
    /// An error has ended the reading.
    Stopped,
}

/// Reads a map and then its moves, never waiting for more text than the next answer needs.
pub struct Reader<'a> {
    lines: Lines<'a>,
    diagnostics: Diagnostics,
    pair_line: Option<u32>,
    /// With no line to end the rooms, the pair could be a room that lost its parentheses.
    pair_may_be_a_room: bool,
    moves: Moves,
    /// Only the first line with U+FFFD gets a warning.
    has_lost_letters: bool,
    /// Why the whole text was rejected, if it was.
    rejection: Option<Problem>,
}

impl<'a> Reader<'a> {
    /// The most text that the terminal program reads: 256 MiB.
    pub const LIMIT: u64 = 256 << 20;

    /// A reader of UTF-8, or of UTF-16 with a byte order mark. It refuses more than [`Self::LIMIT`] bytes.
    pub fn new(source: impl Read + 'a) -> Self {
        Self::of_lines(Lines::of_bytes(source, Self::LIMIT))
    }

    /// A reader of text that needs no decoding.
    pub(crate) fn of_text(text: &'a str) -> Self {
        Self::of_lines(Lines::of_text(text, Self::LIMIT))
    }

    pub(crate) fn of_lines(lines: Lines<'a>) -> Self {
        Self {
            lines,
            diagnostics: Diagnostics::default(),
            pair_line: None,
            pair_may_be_a_room: false,
            moves: Moves::First,
            has_lost_letters: false,
            rejection: None,
        }
    }

    /// Reads the whole text.
    pub fn read_all(mut self) -> Reading {
        let map = self.read_map();
        let moves = std::iter::from_fn(|| self.next_move()).collect();
        self.into_reading(map, moves)
    }

    /// Reads the whole text, but keeps none of its moves.
    pub fn read_all_but_moves(mut self) -> Reading {
        let map = self.read_map();
        while self.next_move().is_some() {}
        self.into_reading(map, Vec::new())
    }

    fn into_reading(self, map: Option<Map>, moves: Vec<Input>) -> Reading {
        Reading { map: map.filter(|_| !self.diagnostics.has_errors()), moves, diagnostics: self.diagnostics }
    }

    /// Reads up to the start pair. `None` means that the diagnostics hold an error.
    pub fn read_map(&mut self) -> Option<Map> {
        let Outline { plan, pair, .. } = self.read_outline()?;
        let (start, dragon) = pair.filter(|_| !self.diagnostics.has_errors())?;
        Some(Map::new(plan, start, dragon))
    }

    /// The next move; `None` at the end of the text, or after an error in it. A reader that has read
    /// no map takes all of its text as moves.
    pub fn next_move(&mut self) -> Option<Input> {
        self.lines.refuses_nul = false;
        while self.moves != Moves::Stopped {
            let line = match self.lines.next() {
                Ok(Some(line)) => line,
                Ok(None) => return None,
                Err(error) => return self.reject_text(error.into()),
            };
            let scanner = Scanner::new(line.text);
            if self.moves == Moves::PastedRun && !scanner.rest().starts_with('>') {
                continue;
            }
            self.has_lost_letters = self.has_lost_letters || warn_of_lost_letter(line, &mut self.diagnostics);
            let Some(input) = Input::typed(line.text) else {
                if matches!(Shape::of(line.text), Shape::Comment(comment) if holds_places(comment)) {
                    self.diagnostics.add(line, scanner.rest_span(), Problem::PlacesAfterPair);
                }
                continue;
            };
            match (self.pair_line, Shape::of(line.text)) {
                (Some(pair_line), Shape::Room(id, _)) => {
                    self.diagnostics.add(line, id.span, Problem::RoomAfterPair(pair_line));
                    self.moves = Moves::Stopped;
                }
                (Some(pair_line), Shape::Pair(..)) if self.pair_may_be_a_room => {
                    self.diagnostics.add(line, scanner.rest_span(), Problem::SecondPair(pair_line));
                    self.pair_may_be_a_room = false;
                    return Some(input);
                }
                (Some(_), _) if self.moves == Moves::First && is_welcome(line.text) => {
                    self.diagnostics.add(line, scanner.rest_span(), Problem::PastedRun);
                    self.moves = Moves::PastedRun;
                }
                _ if self.moves == Moves::PastedRun => return Some(input),
                _ => {
                    self.moves = Moves::EveryLine;
                    return Some(input);
                }
            }
        }
        None
    }

    /// The next move, if its line has arrived already.
    pub fn arrived_move(&mut self) -> Option<Input> {
        let may_wait = std::mem::replace(&mut self.lines.may_wait, false);
        let input = self.next_move();
        self.lines.may_wait = may_wait;
        input
    }

    /// Treats the text as ended once what has already arrived is used up. After an error, this lets
    /// a caller collect later ones from a pipe without hanging on it.
    pub fn stop_waiting(&mut self) {
        self.lines.may_wait = false;
    }

    /// The problems met since this was last called.
    pub fn take_diagnostics(&mut self) -> Diagnostics {
        std::mem::take(&mut self.diagnostics)
    }

    pub(crate) fn error_count(&self) -> usize {
        self.diagnostics.error_count()
    }

    pub(crate) fn read_outline(&mut self) -> Option<Outline> {
        self.parse(false).map_or_else(|problem| self.reject_text(problem), Some)
    }

    /// Like [`Self::read_outline`], but a text with nothing in it yet gives an outline with no rooms.
    pub(crate) fn read_outline_to_edit(&mut self) -> Option<Outline> {
        self.parse(true).map_or_else(|problem| self.reject_text(problem), Some)
    }

    /// Whether the text was rejected for having nothing in it yet.
    pub(crate) fn was_blank(&self) -> bool {
        self.rejection == Some(Problem::Blank)
    }

    /// Why the whole text is no map at all, if it is none.
    pub(super) fn into_rejection(mut self) -> Option<Problem> {
        self.read_outline();
        self.rejection
    }

    pub(super) fn into_lines(self) -> Lines<'a> {
        self.lines
    }

    fn parse(&mut self, may_be_blank: bool) -> Result<Outline, Problem> {
        let mut parser = Parser::default();
        while parser.pair_line().is_none()
            && let Some(line) = self.lines.next()?
        {
            self.has_lost_letters = self.has_lost_letters || warn_of_lost_letter(line, &mut self.diagnostics);
            parser.take(line, &mut self.diagnostics)?;
        }
        self.pair_line = parser.pair_line();
        self.pair_may_be_a_room = !parser.has_end_line();
        parser.finish(may_be_blank, &mut self.diagnostics)
    }

    /// Replaces every diagnostic with one about the text as a whole.
    fn reject_text<T>(&mut self, problem: Problem) -> Option<T> {
        self.diagnostics = Diagnostics::of_whole_text(problem.clone());
        self.rejection = Some(problem);
        self.moves = Moves::Stopped;
        None
    }
}

/// Returns whether the line has a U+FFFD, which is what bytes that are not UTF-8 become.
#[inline]
fn warn_of_lost_letter(line: Line, diagnostics: &mut Diagnostics) -> bool {
    const LOST: char = char::REPLACEMENT_CHARACTER;
    // Most lines are ASCII, which is quicker to see than to search them.
    let found = if line.text.is_ascii() { None } else { line.text.find(LOST) };
    found.inspect(|&at| diagnostics.add(line, at..at + LOST.len_utf8(), Problem::LostLetter)).is_some()
}

fn is_welcome(line: &str) -> bool {
    let letters = |text: &str| text.chars().filter(|&c| !scan::is_blank(c)).collect::<String>();
    letters(line).eq_ignore_ascii_case(&letters(WELCOME))
}

impl FromStr for Map {
    type Err = Diagnostics;

    /// Parses a map, passing over its warnings and any moves after it.
    fn from_str(text: &str) -> Result<Self, Diagnostics> {
        let Reading { map, diagnostics, .. } = Reader::of_text(text).read_all_but_moves();
        map.ok_or(diagnostics)
    }
}
