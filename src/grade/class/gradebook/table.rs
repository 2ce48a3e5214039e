//! A site's export, as cells that can be changed while every other byte stays as it was.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_8, UTF_16LE};

pub(super) struct Table {
    /// The file, turned into UTF-8 if it is UTF-16, as Blackboard's is.
    bytes: Vec<u8>,
    utf_16: Option<&'static Encoding>,
    pub separator: u8,
    /// No row is empty.
    pub rows: Vec<Vec<Cell>>,
}

pub(super) struct Cell {
    pub text: String,
    place: Range<usize>,
}

impl Table {
    /// The separator is the one that gives the heading the most cells.
    pub fn read(file: Vec<u8>) -> Self {
        let utf_16 =
            Encoding::for_bom(&file).map(|(encoding, _)| encoding).filter(|&encoding| encoding != UTF_8);
        let bytes = utf_16
            .map(|it| it.decode_without_bom_handling(&file).0.into_owned().into_bytes())
            .unwrap_or(file);
        let readings = [b'\t', b';', b','].map(|separator| (separator, rows_of(&bytes, separator)));
        let best = readings.into_iter().max_by_key(|(_, rows)| rows.first().map(Vec::len));
        let (separator, rows) = best.expect("there are three");
        Self { bytes, utf_16, separator, rows }
    }

    pub fn text(&self, row: usize, column: usize) -> &str {
        self.rows.get(row).and_then(|cells| cells.get(column)).map_or("", |cell| cell.text.trim())
    }

    /// The file with a number in `column` of some rows, which must be in order.
    pub fn with_numbers(&self, column: usize, numbers: &[(usize, String)]) -> Vec<u8> {
        let (mut bytes, mut copied) = (Vec::new(), 0);
        for (row, number) in numbers {
            let cells = &self.rows[*row];
            let end_of_row = cells[cells.len() - 1].place.end;
            let place = cells.get(column).map_or(end_of_row..end_of_row, |cell| cell.place.clone());
            let is_quoted =
                self.bytes[place.clone()].starts_with(b"\"") || number.contains(char::from(self.separator));
            let quote = if is_quoted { "\"" } else { "" };
            bytes.extend(&self.bytes[copied..place.start]);
            bytes.extend(std::iter::repeat_n(self.separator, (column + 1).saturating_sub(cells.len())));
            bytes.extend(format!("{quote}{number}{quote}").bytes());
            copied = place.end;
        }
        bytes.extend(&self.bytes[copied..]);
        let Some(encoding) = self.utf_16 else { return bytes };
        let in_order = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        String::from_utf8_lossy(&bytes).encode_utf16().flat_map(in_order).collect()
    }
}

fn rows_of(bytes: &[u8], separator: u8) -> Vec<Vec<Cell>> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut rows, mut row, mut text) = (Vec::new(), Vec::new(), vec![0; bytes.len() + 1]);
    let (mut start, mut at, mut length) = (0, 0, 0);
    loop {
        let (result, read, written) = reader.read_field(&bytes[at..], &mut text[length..]);
        (at, length) = (at + read, length + written);
        match result {
            ReadFieldResult::Field { record_end } => {
                // What was read may begin with the last row's line end. It ends with a separator, but at the file's end.
                let first = start + bytes[start..at].iter().take_while(|byte| b"\r\n".contains(byte)).count();
                let end = at - read.min(1);
                let text = String::from_utf8_lossy(&text[..length]).into_owned();
                row.push(Cell { text, place: first.min(end)..end });
                rows.extend(record_end.then(|| std::mem::take(&mut row)));
                (start, length) = (at, 0);
            }
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            ReadFieldResult::End => return rows,
        }
    }
}
