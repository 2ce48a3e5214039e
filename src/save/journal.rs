//! A record written a piece at a time, so that saving a move costs only that move.

use adler2::Adler32;

use super::{INPUTS, LATEST_FORMAT, OpenError, Recorded};
use crate::dungeon::reader::SAVE_SIGNATURE;

/// The set-up, then every batch of inputs, then the latest seal, make a whole record.
pub(crate) struct Journal {
    checksum: Adler32,
    inputs_written: usize,
}

impl Journal {
    /// A journal of `game` with no inputs written yet, and the text of the set-up.
    pub fn begin(game: &dyn Recorded) -> (Self, String) {
        let mut setup = format!("{SAVE_SIGNATURE}, format {LATEST_FORMAT}\n");
        game.write_setup(&mut setup);
        setup += INPUTS;
        setup.push('\n');
        let mut checksum = Adler32::new();
        checksum.write_slice(setup.as_bytes());
        (Self { checksum, inputs_written: 0 }, setup)
    }

    /// The text of the inputs played since the last call.
    pub fn catch_up(&mut self, game: &dyn Recorded) -> String {
        let mut text = String::new();
        self.inputs_written = game.write_inputs(self.inputs_written, &mut text);
        self.checksum.write_slice(text.as_bytes());
        text
    }

    /// The last line of a record that holds all written so far.
    pub fn seal(&self) -> String {
        format!("{}\n", seal_line(self.checksum))
    }

    pub fn whole_record(game: &dyn Recorded, with_inputs: bool) -> String {
        let (mut journal, mut record) = Self::begin(game);
        if with_inputs {
            record += &journal.catch_up(game);
        }
        record + &journal.seal()
    }
}

fn seal_line(checksum: Adler32) -> String {
    format!("end {:08x}", checksum.checksum())
}

/// `record` without its seal, if the seal holds. A record that travelled with CRLF line ends still does.
pub(super) fn unseal(record: &str) -> Result<&str, OpenError> {
    let record = record.trim_end();
    let (body, seal) = record.split_at(record.rfind('\n').map_or(0, |end| end + 1));
    let mut checksum = Adler32::new();
    body.split('\r').for_each(|part| checksum.write_slice(part.as_bytes()));
    match seal {
        _ if seal == seal_line(checksum) => Ok(body),
        _ if seal.starts_with("end ") => {
            Err(OpenError::Damaged("it has been changed since it was saved".to_owned()))
        }
        _ => Err(OpenError::Damaged("its end is missing".to_owned())),
    }
}
