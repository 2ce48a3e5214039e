//! The race's part of a record.

use super::{Cursor, INPUTS, OpenError, Recorded};
use crate::rider::{Input, MOST_RIDERS, Piece, Race, Seat, Setup, parse_rolls, write_rolls};

impl Recorded for Race {
    fn write_setup(&self, text: &mut String) {
        let Setup { seats, seed, script } = &self.setup;
        let rolls = write_rolls(script.iter().copied());
        *text += &format!("game race\nseed {seed}\n{}\n", format!("rolls {rolls}").trim_end());
        for (rider, Seat { name, is_bot, wins, .. }) in seats.iter().enumerate() {
            let player = if *is_bot { "bot" } else { "person" };
            *text += format!("seat {player} {} {wins} {name}", self.setup.colour_of(rider)).trim_end();
            text.push('\n');
        }
    }

    fn write_inputs(&self, skipped: usize, text: &mut String) -> usize {
        let line = |input, roll: Option<u8>| match input {
            Input::Discard(piece) => format!("discard {}\n", piece as u8),
            Input::Roll => format!("roll {}\n", roll.unwrap_or_default()),
        };
        text.extend(self.log[skipped..].iter().map(|entry| line(entry.input, entry.roll)));
        self.log.len()
    }
}

fn read_seat(text: &str) -> Option<Seat> {
    let mut words = text.splitn(4, ' ');
    let is_bot = words.next().filter(|player| ["bot", "person"].contains(player))? == "bot";
    let colour = words.next()?.parse().ok().filter(|&colour| colour < MOST_RIDERS)?;
    let wins = words.next()?.parse().ok()?;
    Some(Seat { is_bot, colour: Some(colour), wins, ..Seat::named(words.next().unwrap_or_default()).ok()? })
}

pub(super) fn replay(lines: &mut Cursor) -> Result<Race, OpenError> {
    let seed = lines.field("seed")?.parse().map_err(|_| lines.not_understood())?;
    let script = parse_rolls(lines.field("rolls")?).map_err(|error| lines.refused(&error))?;
    let mut seats = Vec::new();
    loop {
        match lines.words()? {
            (INPUTS, "") => break,
            ("seat", seat) => seats.push(read_seat(seat).ok_or_else(|| lines.not_understood())?),
            _ => return Err(lines.not_understood()),
        }
    }
    let mut race = Race::new(Setup::new(seats, seed, script).map_err(|error| lines.refused(&error))?);
    while !lines.is_at_end() {
        let (action, number) = lines.words()?;
        let number: u8 = number.parse().map_err(|_| lines.not_understood())?;
        let input = match action {
            "roll" => Some(Input::Roll),
            "discard" => Piece::numbered(number.into()).map(Input::Discard),
            _ => None,
        };
        race.play(input.ok_or_else(|| lines.not_understood())?).map_err(|refusal| lines.refused(&refusal))?;
        if race.log.last().and_then(|entry| entry.roll).is_some_and(|roll| roll != number) {
            return Err(lines.refused(&"The dice gave another roll"));
        }
    }
    Ok(race)
}
