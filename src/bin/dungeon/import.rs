//! `dungeon import`: a graph as a map.

use std::io::{self, Write};

use dragon_island::dungeon::ImportOptions;

use crate::BAD_INPUT;
use crate::source::{Source, note};

pub fn import(source: &Source, two_way: bool, out: &mut dyn Write) -> io::Result<u8> {
    let mut options = ImportOptions::default();
    options.two_way = two_way;
    let import = match source.open()?.and_then(|reader| reader.import(options)) {
        Ok(import) => import,
        Err(diagnostics) => {
            source.report(&diagnostics);
            return Ok(BAD_INPUT);
        }
    };
    out.write_all(import.text.as_bytes())?;
    // On a terminal, the notes belong below the map.
    out.flush()?;
    if import.may_be_two_way {
        note("note: Each line was read as a one-way hallway. For two-way hallways, add --two-way.");
    }
    if let Some(missing) = import.missing {
        note(&format!("note: {missing}"));
    }
    Ok(0)
}
