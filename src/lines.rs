//! Bytes to lines of text: the one place that knows of encodings and line ends. It never reads further
//! than the line asked for needs.
//!
//! A byte order mark names the encoding, and without one it is UTF-8. A line that is not valid UTF-8 is read
//! as Windows-1252.

use std::io::{self, ErrorKind, Read};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

const CHUNK: usize = 64 * 1024;
const LONGEST_BYTE_ORDER_MARK: usize = 3;

/// Takes a stream's next bytes and whether they are its last, and gives their text.
pub(crate) type Decoder = Box<dyn FnMut(&[u8], bool) -> String>;

/// Makes a decoder for an encoding. The page uses the browser's decoders, because the library's would add 125
/// KB of tables to its download.
pub(crate) type Decoders = fn(&'static Encoding) -> Decoder;

pub(crate) fn library_decoder(encoding: &'static Encoding) -> Decoder {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    Box::new(move |bytes, is_last| {
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        // With room for the worst case, one call takes all of the bytes.
        let _ = decoder.decode_to_string(bytes, &mut text, is_last);
        text
    })
}

#[derive(Debug)]
pub(crate) enum ReadError {
    Binary,
    /// There are more bytes than this limit.
    TooLarge(u64),
    Io(io::Error),
}

enum Stream {
    /// Too little has arrived to hold a byte order mark or a line.
    Opening(Vec<u8>),
    /// The bytes are passed on undecoded, so that each line can be checked for valid UTF-8 by itself.
    Utf8,
    Other(Decoder),
}

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
    /// Whether the line was not UTF-8, and has been read as Windows-1252.
    pub is_legacy: bool,
}

pub(crate) struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    pub limit: u64,
    bytes_read: u64,
    has_ended: bool,
    stream: Stream,
    decoders: Decoders,
    chunk: Vec<u8>,
    /// The text that has arrived. What lies before `next_line` has already been handed out.
    decoded: Vec<u8>,
    next_line: usize,
    follows_cr: bool,
    legacy_text: String,
    number: u32,
    /// Whether a NUL byte stops the reading, as the sign of a binary file.
    pub refuses_nul: bool,
    /// When false, the text counts as ended once what has already arrived is used up.
    pub may_wait: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: Box<dyn Read + 'a>, limit: u64, decoders: Decoders) -> Self {
        Self {
            source,
            limit,
            bytes_read: 0,
            has_ended: false,
            stream: Stream::Opening(Vec::new()),
            decoders,
            chunk: vec![0; CHUNK],
            decoded: Vec::new(),
            next_line: 0,
            follows_cr: false,
            legacy_text: String::new(),
            number: 0,
            refuses_nul: true,
            may_wait: true,
        }
    }

    pub fn of_text(text: &'a str, limit: u64) -> Self {
        Self::new(Box::new(text.as_bytes()), limit, |_| unreachable!("a `str` is always UTF-8"))
    }

    pub fn next(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        let Some(length) = self.find_line_end()? else { return Ok(None) };
        let (start, end) = (self.next_line, self.next_line + length);
        self.follows_cr = self.decoded.get(end) == Some(&b'\r');
        self.next_line = (end + 1).min(self.decoded.len());
        self.number += 1;

        let bytes = &self.decoded[start..end];
        let utf8 = str::from_utf8(bytes);
        if utf8.is_err() {
            self.legacy_text = (self.decoders)(WINDOWS_1252)(bytes, true);
        }
        Ok(Some(Line {
            number: self.number,
            text: utf8.unwrap_or(&self.legacy_text),
            is_legacy: utf8.is_err(),
        }))
    }

    /// All of the lines with LF ends, and the offset of the first that was not UTF-8.
    pub fn into_text(mut self) -> Result<(String, Option<usize>), ReadError> {
        let (mut text, mut first_legacy) = (String::new(), None);
        while let Some(line) = self.next()? {
            first_legacy = first_legacy.or(line.is_legacy.then_some(text.len()));
            text.push_str(line.text);
            text.push('\n');
        }
        Ok((text, first_legacy))
    }

    /// The length of the next line, once all of it has arrived.
    fn find_line_end(&mut self) -> Result<Option<usize>, ReadError> {
        // Where NUL is allowed, the search looks for LF a second time in its place.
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
                    return Err(ReadError::Binary);
                }
                Some(found) => return Ok(Some(searched + found)),
                None if self.has_ended => return Ok((!pending.is_empty()).then_some(pending.len())),
                None if !self.may_wait => return Ok(None),
                None => searched = pending.len(),
            }
            self.read_chunk()?;
        }
    }

    fn read_chunk(&mut self) -> Result<(), ReadError> {
        let length = match self.source.read(&mut self.chunk) {
            Ok(length) => length,
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            Err(error) => return Err(ReadError::Io(error)),
        };
        self.has_ended = length == 0;
        self.bytes_read += length as u64;
        if self.bytes_read > self.limit {
            return Err(ReadError::TooLarge(self.limit));
        }
        self.decoded.drain(..std::mem::take(&mut self.next_line));
        let mut bytes = &self.chunk[..length];
        let opening;
        if let Stream::Opening(arrived) = &mut self.stream {
            arrived.extend_from_slice(bytes);
            // A typed move can be shorter than a byte order mark, and must not be kept waiting.
            if arrived.len() < LONGEST_BYTE_ORDER_MARK
                && !self.has_ended
                && !arrived.ends_with(b"\n")
                && !arrived.ends_with(b"\r")
            {
                return Ok(());
            }
            opening = std::mem::take(arrived);
            let (encoding, mark) = Encoding::for_bom(&opening).unwrap_or((UTF_8, 0));
            self.stream =
                if encoding == UTF_8 { Stream::Utf8 } else { Stream::Other((self.decoders)(encoding)) };
            bytes = &opening[mark..];
        }
        match &mut self.stream {
            Stream::Other(decode) => self.decoded.extend_from_slice(decode(bytes, self.has_ended).as_bytes()),
            Stream::Opening(_) | Stream::Utf8 => self.decoded.extend_from_slice(bytes),
        }
        Ok(())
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
    let mut lines = Lines { refuses_nul: false, ..Lines::new(Box::new(source), u64::MAX, library_decoder) };
    std::iter::from_fn(move || match lines.next() {
        Ok(line) => line.map(|line| Ok(line.text.to_owned())),
        Err(ReadError::Io(error)) => Some(Err(error)),
        Err(ReadError::Binary | ReadError::TooLarge(_)) => Some(Err(ErrorKind::InvalidData.into())),
    })
}
