//! The dungeon's part of a record.

use std::fmt::{self, Write};

use super::{Cursor, OpenError, Recorded};
use crate::dungeon::catalog;
use crate::dungeon::game::replay::Replay;
use crate::dungeon::terms::{Mode, Origin};
use crate::dungeon::{Game, Input, Map, Mark};
use crate::text::Plain;

const FIRST_FORMAT_WITH_MODE: u32 = 2;
const FIRST_FORMAT_WITH_PENCIL: u32 = 3;

/// The first format that has an origin's line.
fn first_format_with(origin: Origin) -> u32 {
    match origin {
        Origin::Custom | Origin::Campaign { .. } | Origin::Daily { .. } | Origin::Generated { .. } => 1,
        Origin::Tutorial { .. } | Origin::DailyHunt { .. } | Origin::SeededHunt { .. } => 2,
        Origin::Book { .. } | Origin::OtherEdition { .. } => 3,
    }
}

impl Recorded for Game {
    fn write_setup(&self, text: &mut String) {
        // Writing to a `String` cannot fail.
        let _ =
            write!(text, "game dungeon\nmode {}\norigin {}\n{}", self.mode().name(), self.origin, self.map);
    }

    fn write_inputs(&self, skipped: usize, text: &mut String) -> usize {
        for input in &self.inputs()[skipped..] {
            let _ = write_input(input, self.mode(), text);
        }
        self.inputs().len()
    }
}

/// The word that begins a mark's line.
fn mark_word(mode: Mode) -> &'static str {
    if mode == Mode::Hunt { "pencil" } else { "mark" }
}

fn write_input(input: &Input, mode: Mode, out: &mut String) -> fmt::Result {
    let switch = |is_on| if is_on { "on" } else { "off" };
    match *input {
        Input::Go(id) => writeln!(out, "{id}"),
        Input::Swap => writeln!(out, "0"),
        Input::Hint => writeln!(out, "hint"),
        Input::Text(ref text) if text.contains(char::is_control) => writeln!(out, "text {}", Plain(text)),
        Input::Text(ref text) => writeln!(out, "text {text}"),
        Input::Undo(moves) => writeln!(out, "undo {moves}"),
        Input::Redo => writeln!(out, "redo"),
        Input::Mark(id, mark) => {
            writeln!(out, "{} {id} {}", mark_word(mode), mark.map_or("none", Mark::name))
        }
        Input::Reveal(is_on) => writeln!(out, "reveal {}", switch(is_on)),
        Input::Assist(is_on) => writeln!(out, "assist {}", switch(is_on)),
    }
}

fn read_mark(words: &str) -> Option<Input> {
    let (id, name) = words.split_once(' ')?;
    let mark = if name == "none" { None } else { Some(Mark::named(name)?) };
    Some(Input::Mark(id.parse().ok()?, mark))
}

fn read_input(words: (&str, &str), mode: Mode, format: u32) -> Option<Input> {
    Some(match words {
        ("0", "") => Input::Swap,
        ("hint", "") => Input::Hint,
        ("text", text) => Input::Text(text.to_owned()),
        ("undo", moves) => Input::Undo(moves.parse().ok()?),
        ("redo", "") => Input::Redo,
        ("pencil", _) if format < FIRST_FORMAT_WITH_PENCIL => return None,
        (word, rest) if word == mark_word(mode) => read_mark(rest)?,
        ("reveal", switch @ ("on" | "off")) => Input::Reveal(switch == "on"),
        ("assist", switch @ ("on" | "off")) => Input::Assist(switch == "on"),
        (id, "") => Input::Go(id.parse().ok()?),
        _ => return None,
    })
}

pub(super) fn replay(lines: &mut Cursor, format: u32) -> Result<Game, OpenError> {
    let mode = if format >= FIRST_FORMAT_WITH_MODE {
        Mode::named(lines.field("mode")?).ok_or_else(|| lines.not_understood())?
    } else {
        Mode::Explore
    };
    let belongs =
        |&origin: &Origin| first_format_with(origin) <= format && origin.mode().is_none_or(|own| own == mode);
    let origin =
        Origin::parse(lines.field("origin")?).filter(belongs).ok_or_else(|| lines.not_understood())?;
    let map = lines.rest_of_setup()?.parse::<Map>();
    let map = map.map_err(|errors| OpenError::Damaged(format!("its map has an error ({errors})")))?;
    let origin = catalog::confirmed(origin, &map);
    let mut replay = Replay::new(Game::start(map, mode, origin).map_err(|error| lines.refused(&error))?);
    while !lines.is_at_end() {
        let input = read_input(lines.words()?, mode, format).ok_or_else(|| lines.not_understood())?;
        replay.play(input).map_err(|refusal| lines.refused(&refusal))?;
    }
    Ok(replay.finish())
}
