//! The tokens of a line: numbers, punctuation, and the blanks that people leave between them.

use std::ops::Range;

pub(crate) type Span = Range<usize>;

fn is_zero_width(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_zero_width(c)
}

/// A plain space for any other kind, such as the no-break spaces that a web page or a mail puts in.
pub(crate) fn plain_space(c: char) -> char {
    if c.is_whitespace() && !c.is_ascii() { ' ' } else { c }
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// The value of `text` if it is one 64-bit integer and nothing else.
pub(crate) fn whole_number(text: &str) -> Option<i64> {
    let mut scanner = Scanner::new(text);
    scanner.number().filter(|_| scanner.is_at_end())?.value
}

#[derive(Clone, Debug)]
pub(crate) struct Number {
    /// The value is `None` when the number does not fit in 64 bits.
    pub value: Option<i64>,
    pub span: Span,
}

/// A cursor in one line. Between calls it is always on a character that is not blank, or at the end.
#[derive(Clone)]
pub(crate) struct Scanner<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Scanner<'a> {
    #[inline(always)]
    pub fn new(text: &'a str) -> Self {
        let mut scanner = Self { text, at: 0 };
        scanner.skip_blanks();
        scanner
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The span from the cursor to the last character that is not blank.
    pub fn rest_span(&self) -> Span {
        self.at..self.at + self.rest().trim_end_matches(is_blank).len()
    }

    #[inline(always)]
    pub fn is_at_end(&self) -> bool {
        self.at == self.text.len()
    }

    #[inline(always)]
    pub fn eat(&mut self, punctuation: u8) -> bool {
        let is_next = self.byte() == Some(punctuation);
        if is_next {
            self.at += 1;
            self.skip_blanks();
        }
        is_next
    }

    #[inline(always)]
    pub fn eat_separator(&mut self) -> bool {
        self.eat(b',') || self.eat(b';')
    }

    /// Reads an integer that ends at a blank, a separator or a parenthesis. So `2-3` and `2.5` are not
    /// numbers.
    #[inline(always)]
    pub fn number(&mut self) -> Option<Number> {
        /// Every number of this many digits fits in 64 bits.
        const MOST_DIGITS: usize = 18;
        // Nearly every number of a large map is plain digits, and loading one is mostly this loop.
        let (bytes, start) = (self.text.as_bytes(), self.at);
        let (mut end, mut value) = (start, 0i64);
        while end < bytes.len() && bytes[end].wrapping_sub(b'0') < 10 {
            value = value.wrapping_mul(10).wrapping_add((bytes[end] - b'0') as i64);
            end += 1;
        }
        if end == start
            || end - start > MOST_DIGITS
            || end == bytes.len()
            || !matches!(bytes[end], b',' | b'(' | b')' | b' ')
        {
            return self.any_number();
        }
        self.at = end + usize::from(bytes[end] == b' ');
        self.skip_blanks();
        Some(Number { value: Some(value), span: start..end })
    }

    /// The slow path of [`Self::number`], which also handles signs, zero-width characters and overflow.
    #[inline(never)]
    fn any_number(&mut self) -> Option<Number> {
        let start = self.at;
        let is_negative = self.eat_sign();
        let bytes = self.text.as_bytes();
        let mut magnitude = 0u64;
        let mut end = None;
        loop {
            let mut at = self.at;
            while let Some(digit @ b'0'..=b'9') = bytes.get(at) {
                // One comparison keeps the common case cheap; a saturated value stays out of range.
                let fits = magnitude < u64::MAX / 10;
                magnitude = if fits { magnitude * 10 + u64::from(digit - b'0') } else { u64::MAX };
                at += 1;
                end = Some(at);
            }
            self.at = at;
            if !(matches!(self.byte(), Some(0x80..)) && self.eat_char(is_zero_width)) {
                break;
            }
        }
        let ends_cleanly =
            matches!(self.byte(), None | Some(b',' | b';' | b'(' | b')' | b' ')) || self.eat_char(is_blank);
        let Some(end) = end.filter(|_| ends_cleanly) else {
            self.at = start;
            return None;
        };
        self.skip_blanks();
        let value =
            if is_negative { 0i64.checked_sub_unsigned(magnitude) } else { magnitude.try_into().ok() };
        Some(Number { value, span: start..end })
    }

    /// Passes over whatever stands here, up to the next blank, separator or `)`.
    pub fn word(&mut self) -> Span {
        let start = self.at;
        while self.eat_char(|c| !c.is_whitespace() && !",;)".contains(c)) {}
        let span = start..self.at;
        self.skip_blanks();
        span
    }

    #[inline(always)]
    fn byte(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    /// Passes over a plus or a minus, and returns whether it was a minus.
    #[inline(always)]
    fn eat_sign(&mut self) -> bool {
        let is_minus = |c| matches!(c, '-' | '\u{2212}' | '\u{2013}');
        !matches!(self.byte(), Some(b'0'..=b'9')) && !self.eat_char(|c| c == '+') && self.eat_char(is_minus)
    }

    #[inline(always)]
    fn skip_blanks(&mut self) {
        if !matches!(self.byte(), Some(b'!'..=b'~') | None) {
            self.skip_some_blanks();
        }
    }

    fn skip_some_blanks(&mut self) {
        loop {
            match self.byte() {
                Some(b' ') => self.at += 1,
                Some(b'!'..=b'~') | None => return,
                Some(_) if self.eat_char(is_blank) => {}
                Some(_) => return,
            }
        }
    }

    #[cold]
    fn eat_char(&mut self, wanted: fn(char) -> bool) -> bool {
        let found = self.rest().chars().next().filter(|&c| wanted(c));
        self.at += found.map_or(0, char::len_utf8);
        found.is_some()
    }
}
