//! `dungeon [FILE]`: playing.

use std::io::{self, IsTerminal, Write};

use dragon_island::dungeon::{
    Event, Game, Hunt, Playthrough, Reader, hunt_review, hunt_status, narrate, prompt_line, trace_line,
};

use crate::BAD_INPUT;
use crate::source::{Source, note};

const WHAT_TO_TYPE: &str = "\
Type or paste a map: a line for each room, like `1 (2,3) sword`, then `0 (0)`, then your room and the
dragon's, like `1,3`. A move is a room's number, 0 to pick up or drop, or ? for a hint.
No map to hand? Run `dungeon generate > map.txt`, then `dungeon map.txt`.";

pub fn play(source: &Source, is_trace: bool, is_hunt: bool, out: &mut dyn Write) -> io::Result<u8> {
    let has_keyboard = io::stdin().is_terminal();
    if has_keyboard && !source.is_file() {
        note(WHAT_TO_TYPE);
    }
    let mut reader = match source.open()? {
        Ok(reader) => reader,
        Err(refusal) => {
            source.report(&refusal);
            return Ok(BAD_INPUT);
        }
    };
    let Some(map) = reader.read_map() else {
        if !source.is_file() {
            reader.stop_waiting();
        }
        while reader.next_move().is_some() {}
        source.report(&reader.take_diagnostics());
        return Ok(BAD_INPUT);
    };
    source.report(&reader.take_diagnostics());

    let game = if is_hunt { Game::hunt(map).map_err(io::Error::other)? } else { Game::new(map) };
    let mut screen = Screen { play: Playthrough::new(game), is_trace, out };
    screen.show_latest(false)?;
    let mut is_sound = screen.play_moves(&mut reader, source, has_keyboard && !source.is_file())?;
    if is_sound && source.is_file() {
        is_sound = screen.play_standard_input()?;
    }
    Ok(if is_sound { 0 } else { BAD_INPUT })
}

/// Plays a game whose map was not read from any text.
pub fn play_game(game: Game, is_trace: bool, out: &mut dyn Write) -> io::Result<u8> {
    let mut screen = Screen { play: Playthrough::new(game), is_trace, out };
    screen.show_latest(false)?;
    Ok(if screen.play_standard_input()? { 0 } else { BAD_INPUT })
}

struct Screen<'a> {
    play: Playthrough,
    is_trace: bool,
    out: &'a mut dyn Write,
}

impl Screen<'_> {
    fn play_standard_input(&mut self) -> io::Result<bool> {
        self.play_moves(&mut Reader::new(io::stdin()), &Source::new(None), io::stdin().is_terminal())
    }

    /// Plays until the game or the text ends. Returns whether the text was free of errors.
    fn play_moves(&mut self, reader: &mut Reader, source: &Source, is_typed: bool) -> io::Result<bool> {
        let shows_prompt = is_typed && !self.is_trace;
        while self.play.game().outcome().is_none() {
            if shows_prompt {
                write!(self.out, "> ")?;
            }
            // Output is flushed before waiting for a move, and before a problem is reported on standard
            // error.
            let mut input = reader.arrived_move();
            if input.is_none() {
                self.out.flush()?;
                input = reader.next_move();
            }
            let diagnostics = reader.take_diagnostics();
            if !diagnostics.listed().is_empty() {
                self.out.flush()?;
                source.report(&diagnostics);
            }
            let Some(input) = input else {
                if shows_prompt {
                    writeln!(self.out)?;
                }
                return Ok(!diagnostics.has_errors());
            };
            self.play.play(input).map_err(io::Error::other)?;
            self.show_latest(!is_typed)?;
        }
        Ok(true)
    }

    fn show_latest(&mut self, echoes: bool) -> io::Result<()> {
        let lines = if self.is_trace {
            trace_line(self.play.game()).into_iter().collect()
        } else {
            let entry = self.play.latest_entry();
            let game = self.play.game();
            let hunt = Hunt::of(game)
                .filter(|_| matches!(entry.events.last(), Some(Event::Room(..) | Event::Dragon(..))));
            let echo = prompt_line(&entry).filter(|_| echoes);
            echo.into_iter()
                .chain(narrate(game, &entry))
                .chain(hunt.into_iter().flat_map(hunt_status))
                .chain(hunt.into_iter().flat_map(hunt_review))
                .collect::<Vec<_>>()
        };
        lines.iter().try_for_each(|line| writeln!(self.out, "{line}"))
    }
}
