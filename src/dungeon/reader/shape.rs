//! What kind of line a line is, judged by itself.

use crate::dungeon::map::PLACES_MARK;
use crate::scan::{self, Number, Scanner};

pub(super) enum Shape<'a> {
    Blank,
    /// What follows the `#`, or the run of them, that opens the line.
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
            None if scanner.rest().starts_with('#') => {
                Self::Comment(scan::trim(scanner.rest().trim_start_matches('#')))
            }
            _ => pair(Scanner::new(text)).unwrap_or(Self::Other),
        }
    }
}

/// Whether a comment, without its `#`, holds places.
pub(crate) fn holds_places(comment: &str) -> bool {
    let words = comment.trim_start_matches(|c| c == '#' || scan::is_blank(c));
    words.strip_prefix(PLACES_MARK).is_some_and(|rest| rest.chars().next().is_none_or(scan::is_blank))
}

/// Whether a comment is the title, if it is the first such above the rooms. A rule made of `#` is not.
pub(crate) fn can_be_title(comment: &str) -> bool {
    comment.contains(|c| c != '#' && !scan::is_blank(c)) && !holds_places(comment)
}

/// Whether a line would be the title, if it stood first.
pub(crate) fn could_be_title_line(line: &str) -> bool {
    matches!(Shape::of(line), Shape::Comment(comment) if can_be_title(comment))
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
