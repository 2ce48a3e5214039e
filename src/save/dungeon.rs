//! The dungeon's part of a record.

use std::fmt::{self, Write};

use super::{Cursor, OpenError, Recorded};
use crate::dungeon::terms::Origin;
use crate::dungeon::{Game, Input, Map, Mark};
use crate::text::Plain;

impl Recorded for Game {
    fn format(&self) -> u32 {
        if self.lairs.is_some() { 2 } else { 1 }
    }

    fn write_setup(&self, text: &mut String) {
        let origin = match self.origin {
            Origin::Custom => "custom".to_owned(),
            Origin::Campaign(number) => format!("campaign {number}"),
            Origin::Daily(date) => format!("daily {date}"),
            Origin::Seed(seed) => format!("seed {seed}"),
            Origin::Tutorial(number) => format!("tutorial {number}"),
            Origin::DailyHunt(date) => format!("daily-hunt {date}"),
            Origin::HuntSeed(difficulty, seed) => format!("hunt {difficulty} {seed}"),
        };
        let mode = if self.lairs.is_some() { "mode hunt\n" } else { "" };
        // Writing to a `String` cannot fail.
        let _ = write!(text, "game dungeon\n{mode}origin {origin}\n{}", self.map);
    }

    fn write_inputs(&self, skipped: usize, text: &mut String) -> usize {
        for input in &self.inputs()[skipped..] {
            let _ = write_input(input, text);
        }
        self.inputs().len()
    }
}

fn write_input(input: &Input, out: &mut String) -> fmt::Result {
    let switch = |is_on| if is_on { "on" } else { "off" };
    match *input {
        Input::Go(id) => writeln!(out, "{id}"),
        Input::Swap => writeln!(out, "0"),
        Input::Hint => writeln!(out, "hint"),
        Input::Text(ref text) if text.contains(char::is_control) => writeln!(out, "text {}", Plain(text)),
        Input::Text(ref text) => writeln!(out, "text {text}"),
        Input::Undo(moves) => writeln!(out, "undo {moves}"),
        Input::Redo => writeln!(out, "redo"),
        Input::Mark(id, mark) => writeln!(out, "mark {id} {}", mark.map_or("none", Mark::name)),
        Input::Reveal(is_on) => writeln!(out, "reveal {}", switch(is_on)),
        Input::Assist(is_on) => writeln!(out, "assist {}", switch(is_on)),
    }
}

fn read_input(words: (&str, &str)) -> Option<Input> {
    Some(match words {
        ("0", "") => Input::Swap,
        ("hint", "") => Input::Hint,
        ("text", text) => Input::Text(text.to_owned()),
        ("undo", moves) => Input::Undo(moves.parse().ok()?),
        ("redo", "") => Input::Redo,
        ("mark", rest) => match rest.split_once(' ')? {
            (id, "none") => Input::Mark(id.parse().ok()?, None),
            (id, mark) => Input::Mark(id.parse().ok()?, Some(Mark::named(mark)?)),
        },
        ("reveal", switch @ ("on" | "off")) => Input::Reveal(switch == "on"),
        ("assist", switch @ ("on" | "off")) => Input::Assist(switch == "on"),
        (id, "") => Input::Go(id.parse().ok()?),
        _ => return None,
    })
}

fn read_origin(text: &str, is_hunt: bool) -> Option<Origin> {
    match text.split_once(' ').unwrap_or((text, "")) {
        ("custom", "") => Some(Origin::Custom),
        ("tutorial", number) if is_hunt => number.parse().ok().map(Origin::Tutorial),
        ("daily-hunt", date) if is_hunt => date.parse().ok().map(Origin::DailyHunt),
        ("hunt", rest) if is_hunt => {
            let (difficulty, seed) = rest.split_once(' ')?;
            Some(Origin::HuntSeed(difficulty.parse().ok()?, seed.parse().ok()?))
        }
        _ if is_hunt => None,
        ("campaign", number) => number.parse().ok().map(Origin::Campaign),
        ("daily", date) => date.parse().ok().map(Origin::Daily),
        ("seed", seed) => seed.parse().ok().map(Origin::Seed),
        _ => None,
    }
}

pub(super) fn replay(lines: &mut Cursor, format: u32) -> Result<Game, OpenError> {
    let is_hunt = format >= 2
        && match lines.field("mode")? {
            "hunt" => true,
            "explore" => false,
            _ => return Err(lines.not_understood()),
        };
    let origin = read_origin(lines.field("origin")?, is_hunt).ok_or_else(|| lines.not_understood())?;
    let map = lines.rest_of_setup()?.parse::<Map>();
    let map = map.map_err(|errors| OpenError::Damaged(format!("its map has an error ({errors})")))?;
    let mut game = Game::of_origin(map, origin);
    if is_hunt {
        game = game.into_hunt().map_err(|error| lines.refused(&error))?;
    }
    while !lines.is_at_end() {
        let input = read_input(lines.words()?).ok_or_else(|| lines.not_understood())?;
        game.replay(input).map_err(|refusal| lines.refused(&refusal))?;
    }
    game.finish_replay();
    Ok(game)
}
