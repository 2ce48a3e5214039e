//! What kind of line a line is, judged by itself.

use crate::scan::{self, Number, Scanner};

pub(super) enum Shape<'a> {
    Blank,
    Comment(&'a str),
    /// An id and `(`, with the scanner just past that.
    Room(Number, Scanner<'a>),
    LoneId(Number),
    Pair(Number, Number),
    /// The number 0, then anything but `(`.
    Zero,
    Other,
}

impl<'a> Shape<'a> {
    #[inline]
    pub fn of(text: &'a str) -> Self {
        let mut scanner = Scanner::new(text);
        match scanner.number() {
            Some(id) if scanner.eat(b'(') => Self::Room(id, scanner),
            Some(id) if scanner.is_at_end() => Self::LoneId(id),
            Some(Number { value: Some(0), .. }) => Self::Zero,
            None if scanner.is_at_end() => Self::Blank,
            None if scanner.eat(b'#') => Self::Comment(scan::trim(
                scanner.rest().trim_start_matches(|c| c == '#' || scan::is_blank(c)),
            )),
            _ => pair(Scanner::new(text)).unwrap_or(Self::Other),
        }
    }
}

fn pair(mut scanner: Scanner) -> Option<Shape> {
    let is_wrapped = scanner.eat(b'(');
    let player = scanner.number()?;
    scanner.eat_separator();
    let dragon = scanner.number()?;
    scanner.eat_separator();
    let is_closed = !is_wrapped || scanner.eat(b')');
    (is_closed && scanner.is_at_end()).then_some(Shape::Pair(player, dragon))
}
