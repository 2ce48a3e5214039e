//! Bytes in any common encoding, to lines of text. Never reads further than the line asked for needs.

use std::io::{ErrorKind, Read};

use super::problem::Problem;

const CHUNK: usize = 64 * 1024;
const UTF8_BOM: &[u8] = "\u{feff}".as_bytes();
/// Bytes 0x80 to 0x9f of Windows-1252. Its other bytes are their own code points.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unknown,
    Bytes,
    Utf16 { big_endian: bool },
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
    /// It was not UTF-8, and has been read as Windows-1252.
    pub is_legacy: bool,
}

pub(super) struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    limit: u64,
    bytes_read: u64,
    has_ended: bool,
    encoding: Encoding,
    chunk: Vec<u8>,
    /// Read but not yet decoded: the start of a byte order mark or of a UTF-16 character.
    undecoded: Vec<u8>,
    /// Decoded; what lies before `next_line` has been handed out.
    decoded: Vec<u8>,
    next_line: usize,
    follows_cr: bool,
    legacy_text: String,
    pub number: u32,
    /// Whether a NUL byte stops the reading, as the sign of a binary file.
    pub refuses_nul: bool,
    /// When false, the text counts as ended once what has already arrived is used up.
    pub may_wait: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: Box<dyn Read + 'a>, limit: u64) -> Self {
        Self {
            source,
            limit,
            bytes_read: 0,
            has_ended: false,
            encoding: Encoding::Unknown,
            chunk: vec![0; CHUNK],
            undecoded: Vec::new(),
            decoded: Vec::new(),
            next_line: 0,
            follows_cr: false,
            legacy_text: String::new(),
            number: 0,
            refuses_nul: true,
            may_wait: true,
        }
    }

    pub fn next(&mut self) -> Result<Option<Line<'_>>, Problem> {
        let Some(length) = self.find_line_end()? else { return Ok(None) };
        let (start, end) = (self.next_line, self.next_line + length);
        self.follows_cr = self.decoded.get(end) == Some(&b'\r');
        self.next_line = (end + 1).min(self.decoded.len());
        self.number += 1;

        let mut bytes = &self.decoded[start..end];
        if self.number == 1 {
            bytes = bytes.strip_prefix(UTF8_BOM).unwrap_or(bytes);
        }
        let utf8 = str::from_utf8(bytes);
        if utf8.is_err() {
            self.legacy_text = bytes.iter().map(|&byte| windows_1252(byte)).collect();
        }
        Ok(Some(Line {
            number: self.number,
            text: utf8.unwrap_or(&self.legacy_text),
            is_legacy: utf8.is_err(),
        }))
    }

    /// The length of the next line, once all of it has arrived.
    fn find_line_end(&mut self) -> Result<Option<usize>, Problem> {
        let nul = if self.refuses_nul { 0 } else { b'\n' };
        let mut searched = 0;
        loop {
            // The LF of a CRLF is skipped here, not after its CR, where looking for it could block.
            if self.follows_cr && self.next_line < self.decoded.len() {
                self.next_line += usize::from(self.decoded[self.next_line] == b'\n');
                self.follows_cr = false;
            }
            let pending = &self.decoded[self.next_line..];
            match memchr::memchr3(b'\n', b'\r', nul, &pending[searched..]) {
                Some(found) if pending[searched + found] == 0 => {
                    return Err(Problem::Foreign("a binary file"));
                }
                Some(found) => return Ok(Some(searched + found)),
                None if self.has_ended => return Ok((!pending.is_empty()).then_some(pending.len())),
                None if !self.may_wait => return Ok(None),
                None => searched = pending.len(),
            }
            self.read_chunk()?;
        }
    }

    fn read_chunk(&mut self) -> Result<(), Problem> {
        let length = match self.source.read(&mut self.chunk) {
            Ok(length) => length,
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            Err(error) => return Err(Problem::Unreadable(error.to_string())),
        };
        self.has_ended = length == 0;
        self.bytes_read += length as u64;
        if self.bytes_read > self.limit {
            return Err(Problem::too_large(self.limit));
        }
        self.decoded.drain(..std::mem::take(&mut self.next_line));
        self.undecoded.extend_from_slice(&self.chunk[..length]);
        if self.encoding == Encoding::Unknown {
            self.encoding = match self.undecoded[..] {
                [0xff | 0xfe] if !self.has_ended => Encoding::Unknown,
                [0xff, 0xfe, ..] => Encoding::Utf16 { big_endian: false },
                [0xfe, 0xff, ..] => Encoding::Utf16 { big_endian: true },
                _ => Encoding::Bytes,
            };
        }
        match self.encoding {
            Encoding::Unknown => {}
            Encoding::Bytes => self.decoded.append(&mut self.undecoded),
            Encoding::Utf16 { big_endian } => self.decode_utf16(big_endian),
        }
        Ok(())
    }

    fn decode_utf16(&mut self, big_endian: bool) {
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let mut units: Vec<u16> = self.undecoded.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        units.pop_if(|last| !self.has_ended && (0xd800..0xdc00).contains(last));
        self.undecoded.drain(..2 * units.len());
        self.decoded.extend_from_slice(String::from_utf16_lossy(&units).as_bytes());
    }
}

fn windows_1252(byte: u8) -> char {
    let special = byte.checked_sub(0x80).and_then(|nth| WINDOWS_1252.chars().nth(nth.into()));
    special.unwrap_or(byte.into())
}
