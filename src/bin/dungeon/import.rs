//! `dungeon import`: a graph as a map.

use std::io::{self, Write};

use dragon_island::dungeon::ImportOptions;

use crate::BAD_INPUT;
use crate::source::{Source, note};

pub fn import(source: &Source, two_way: bool, out: &mut dyn Write) -> io::Result<u8> {
    let import = match source.open()?.and_then(|reader| reader.import(ImportOptions { two_way })) {
        Ok(import) => import,
        Err(diagnostics) => {
            source.report(&diagnostics);
            return Ok(BAD_INPUT);
        }
    };
    out.write_all(import.text.as_bytes())?;
    // On a terminal, the notes belong below the map.
    out.flush()?;
    let mut notes = import.notes;
    if import.may_be_two_way {
        notes[0] += " To make them all two-way, add --two-way.";
    }
    for sentence in notes.into_iter().chain(import.missing) {
        note(&format!("note: {sentence}"));
    }
    Ok(0)
}
