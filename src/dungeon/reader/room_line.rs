//! The exits and the item of one room line.

use super::problem::Problem;
use super::shape::Shape;
use crate::dungeon::map::RoomId;
use crate::scan::{Number, Scanner, Span};
use crate::text::snippet;

const LONGEST_ITEM: usize = 255;

/// What one line says of a room. The room may have other lines too.
#[derive(Clone, PartialEq)]
pub(crate) struct RoomLine {
    pub id: RoomId,
    pub exits: Vec<RoomId>,
    pub item: Option<String>,
    /// Whether the line is only an id, and so may be a page number.
    pub is_lone: bool,
}

impl RoomLine {
    pub fn empty(id: RoomId) -> Self {
        Self { id, exits: Vec::new(), item: None, is_lone: false }
    }

    /// Reads a line from among the rooms, and passes over its problems.
    pub fn of(line: &str) -> Option<Self> {
        let (id, scanner) = match Shape::of(line) {
            Shape::Room(id, scanner) => (id, Some(scanner)),
            Shape::LoneId(id) => (id, None),
            Shape::Blank | Shape::Comment(_) | Shape::Pair(..) | Shape::Zero | Shape::Other => return None,
        };
        let mut room = Self { is_lone: scanner.is_none(), ..Self::empty(id.value?) };
        if let Some(mut scanner) = scanner {
            read_exits(&mut scanner, |_, exit| room.exits.extend(exit));
            room.item = read_item(&scanner, |_, _| {}).map(str::to_owned);
        }
        Some(room)
    }
}

/// Reads from just past `(` to just past `)`, and hands `found` each exit and each problem. An unclosed list
/// leaves the scanner at the line's end.
#[inline]
pub(super) fn read_exits(scanner: &mut Scanner, mut found: impl FnMut(Span, Result<RoomId, Problem>)) {
    let open = scanner.at;
    let mut previous: Option<Span> = None;
    let mut zero = None;
    let mut has_exits = false;
    let mut is_closed = None;
    while !scanner.eat(b')') {
        if let Some(Number { value, span }) = scanner.number() {
            if let Some(group) = thousands(scanner.text, previous.as_ref(), &span) {
                found(group.clone(), Err(Problem::Thousands(snippet(&scanner.text[group]))));
            }
            previous = Some(span.clone());
            match value {
                Some(0) => zero = Some(span),
                Some(id) => {
                    has_exits = true;
                    found(span, Ok(id));
                }
                None => found(span, Err(Problem::IdOutOfRange)),
            }
        } else if scanner.is_at_end() || !*is_closed.get_or_insert_with(|| scanner.rest().contains(')')) {
            let open = scanner.text[..open].rfind('(').unwrap_or(0);
            scanner.at = scanner.text.len();
            return found(open..open + 1, Err(Problem::Unclosed));
        } else {
            match scanner.word() {
                word if word.is_empty() => found(word.start..word.start + 1, Err(Problem::MissingExit)),
                word => found(word.clone(), Err(Problem::WordAmongExits(snippet(&scanner.text[word])))),
            }
        }
        scanner.eat_separator();
    }
    if let Some(zero) = zero.filter(|_| has_exits) {
        found(zero, Err(Problem::ZeroExit));
    }
}

/// If two exits look like one number with a thousands separator, as `1,002` does, gives their span. `007,008`
/// does not count, since its zeros are only padding.
#[inline(always)]
fn thousands(text: &str, previous: Option<&Span>, current: &Span) -> Option<Span> {
    let bytes = text.as_bytes();
    let previous = previous.filter(|_| current.len() == 3 && bytes[current.start] == b'0')?;
    let is_leading_group = previous.len() <= 3 && bytes[previous.start] != b'0';
    (is_leading_group && &text[previous.end..current.start] == ",").then_some(previous.start..current.end)
}

/// Reads the rest of the line as an item's name. Gives `None` if it is empty or has an error.
pub(super) fn read_item<'a>(scanner: &Scanner<'a>, mut report: impl FnMut(Span, Problem)) -> Option<&'a str> {
    let span = scanner.rest_span();
    let item = &scanner.text[span.clone()];
    if item.is_empty() {
        return None;
    }
    if let Some(room) = joined_room(item) {
        report(span.start + room..span.end, Problem::JoinedLines);
        return None;
    }
    if item.len() > LONGEST_ITEM && item.chars().count() > LONGEST_ITEM {
        report(span, Problem::ItemTooLong { length: item.chars().count(), limit: LONGEST_ITEM });
        return None;
    }
    if item.contains('#') {
        report(span, Problem::HashInItem(snippet(item)));
    } else if !item.contains(char::is_alphabetic) {
        report(span, Problem::ItemWithoutLetter(snippet(item)));
    }
    Some(item)
}

/// Finds a second room on the same line: a number, and then a list of numbers in parentheses. Gives its
/// offset in `item`.
fn joined_room(item: &str) -> Option<usize> {
    item.match_indices('(').find_map(|(open, _)| {
        let before = item[..open].trim_end_matches(crate::scan::is_blank);
        let id_start = before.trim_end_matches(|c: char| c.is_ascii_digit()).len();
        let mut list = Scanner::new(&item[open + 1..]);
        while list.number().is_some() {
            list.eat_separator();
        }
        (id_start < before.len() && list.eat(b')')).then_some(id_start)
    })
}
