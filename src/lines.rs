//! Text to lines, whatever they end in. It never waits for more text than the line asked for needs.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};

use encoding_rs::UTF_8;

/// The size of a piece of text, in bytes.
pub(crate) const PIECE: usize = 64 * 1024;

#[derive(Debug)]
pub(crate) enum ReadError {
    Binary,
    /// There are more bytes than this limit.
    TooLarge(u64),
    Io(io::Error),
}

/// The next part of a text. It may end anywhere in a line.
pub(crate) type Piece<'a> = Result<Cow<'a, str>, ReadError>;

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
}

pub(crate) struct Lines<'a> {
    pieces: Box<dyn Iterator<Item = Piece<'a>> + 'a>,
    /// The most bytes that the text's source may hold.
    pub limit: u64,
    has_ended: bool,
    /// The text that has arrived. What lies before `next_line` has already been handed out.
    arrived: Cow<'a, str>,
    next_line: usize,
    follows_cr: bool,
    number: u32,
    /// Whether a NUL stops the reading, as the sign of a binary file.
    pub refuses_nul: bool,
    /// When false, the text counts as ended once what has already arrived is used up.
    pub may_wait: bool,
}

impl<'a> Lines<'a> {
    /// The caller keeps `pieces` within the `limit`.
    pub fn new(pieces: impl Iterator<Item = Piece<'a>> + 'a, limit: u64) -> Self {
        Self {
            pieces: Box::new(pieces),
            limit,
            has_ended: false,
            arrived: Cow::default(),
            next_line: 0,
            follows_cr: false,
            number: 0,
            refuses_nul: true,
            may_wait: true,
        }
    }

    pub fn of_text(text: &'a str, limit: u64) -> Self {
        let whole = if text.len() as u64 > limit { Err(ReadError::TooLarge(limit)) } else { Ok(text.into()) };
        Self::new(std::iter::once(whole), limit)
    }

    /// Decodes `source` as it arrives: as UTF-8, unless a byte order mark says UTF-16. Bad bytes become U+FFFD.
    pub fn of_bytes(mut source: impl Read + 'a, limit: u64) -> Self {
        let (mut decoder, mut bytes) = (UTF_8.new_decoder(), vec![0; PIECE]);
        let (mut bytes_read, mut has_ended) = (0, false);
        let next_piece = move || {
            if has_ended {
                return None;
            }
            let length = match source.read(&mut bytes) {
                Ok(length) => length,
                Err(error) if error.kind() == ErrorKind::Interrupted => return Some(Ok("".into())),
                Err(error) => return Some(Err(ReadError::Io(error))),
            };
            (bytes_read, has_ended) = (bytes_read + length as u64, length == 0);
            if bytes_read > limit {
                return Some(Err(ReadError::TooLarge(limit)));
            }
            // With room for the worst case, one call takes all of the bytes.
            let mut text = String::with_capacity(decoder.max_utf8_buffer_length(length).unwrap_or_default());
            let _ = decoder.decode_to_string(&bytes[..length], &mut text, has_ended);
            Some(Ok(text.into()))
        };
        Self::new(std::iter::from_fn(next_piece), limit)
    }

    pub fn next(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        let Some(length) = self.find_line_end()? else { return Ok(None) };
        let (start, end) = (self.next_line, self.next_line + length);
        self.follows_cr = self.arrived.as_bytes().get(end) == Some(&b'\r');
        self.next_line = (end + 1).min(self.arrived.len());
        self.number += 1;

        let text = &self.arrived[start..end];
        // Text that a caller has decoded may still have its byte order mark.
        let text = if self.number == 1 { text.trim_start_matches('\u{feff}') } else { text };
        Ok(Some(Line { number: self.number, text }))
    }

    /// All of the lines, with LF ends.
    pub fn into_text(mut self) -> Result<String, ReadError> {
        let mut text = String::new();
        while let Some(line) = self.next()? {
            text.extend([line.text, "\n"]);
        }
        Ok(text)
    }

    /// The length of the next line, once all of it has arrived.
    fn find_line_end(&mut self) -> Result<Option<usize>, ReadError> {
        // Where NUL is allowed, the search looks for LF a second time in its place.
        let nul = if self.refuses_nul { 0 } else { b'\n' };
        let mut searched = 0;
        loop {
            let arrived = self.arrived.as_bytes();
            // The LF of a CRLF is skipped here, not after its CR, where looking for it could block.
            if self.follows_cr && self.next_line < arrived.len() {
                self.next_line += usize::from(arrived[self.next_line] == b'\n');
                self.follows_cr = false;
            }
            let pending = &arrived[self.next_line..];
            match memchr::memchr3(b'\n', b'\r', nul, &pending[searched..]) {
                Some(found) if pending[searched + found] == 0 => {
                    return Err(ReadError::Binary);
                }
                Some(found) => return Ok(Some(searched + found)),
                None if self.has_ended => return Ok((!pending.is_empty()).then_some(pending.len())),
                None if !self.may_wait => return Ok(None),
                None => searched = pending.len(),
            }
            match self.pieces.next().transpose()? {
                Some(piece) => self.append(piece),
                None => self.has_ended = true,
            }
        }
    }

    fn append(&mut self, piece: Cow<'a, str>) {
        let handed_out = std::mem::take(&mut self.next_line);
        if handed_out == self.arrived.len() {
            self.arrived = piece;
        } else {
            let text = self.arrived.to_mut();
            text.drain(..handed_out);
            text.push_str(&piece);
        }
    }
}

/// The first line of `text`, its ending, and the rest. The ending is empty if the text stops without one.
pub(crate) fn split_line(text: &str) -> (&str, &str, &str) {
    let (line, after) = text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()));
    let (ending, rest) = after.split_at(if after.starts_with("\r\n") { 2 } else { after.len().min(1) });
    (line, ending, rest)
}

/// The lines of `source`, decoded as a map's are, and each read only when it is asked for.
pub fn read_lines<'a>(source: impl Read + 'a) -> impl Iterator<Item = io::Result<String>> + 'a {
    let mut lines = Lines { refuses_nul: false, ..Lines::of_bytes(source, u64::MAX) };
    std::iter::from_fn(move || match lines.next() {
        Ok(line) => line.map(|line| Ok(line.text.to_owned())),
        Err(ReadError::Io(error)) => Some(Err(error)),
        Err(ReadError::Binary | ReadError::TooLarge(_)) => Some(Err(ErrorKind::InvalidData.into())),
    })
}
