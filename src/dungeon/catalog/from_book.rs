//! Opening the hunts of the book, by their part and number.

use super::book;
use crate::dungeon::game::Game;
use crate::dungeon::map::Map;
use crate::dungeon::terms::book::{FIRST_DAY, LAST_DAY, day_of_date};
use crate::dungeon::terms::{BookPart, Date, DateError, Origin};

/// The part of the book has no hunt of that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The book's {} are numbered from 1 to {}.", plural(*.0), last_in(*.0))]
pub struct NotInBook(pub(crate) BookPart);

/// A new game on a hunt of the book. Any day opens, even one that is still to come.
///
/// ```
/// use dragon_island::dungeon::{BookPart, Hunt, book_hunt};
///
/// let game = book_hunt(BookPart::Day, 12)?;
/// assert!(Hunt::of(&game).and_then(Hunt::par).is_some());
/// assert!(book_hunt(BookPart::Island, 0).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn book_hunt(part: BookPart, number: usize) -> Result<Game, NotInBook> {
    Ok(super::start(book_map(part, number)?, Origin::Book { part, number }))
}

/// A new game on the daily of a date like `2027-01-04`. There is none before No. 1.
pub fn daily_hunt(date: &str) -> Result<Game, DateError> {
    hunt_on(date.parse()?)
}

pub(super) fn hunt_on(date: Date) -> Result<Game, DateError> {
    Ok(book_hunt(BookPart::Day, number_on(date)?).expect("the book has a hunt for every date from its first"))
}

pub(crate) fn number_on(date: Date) -> Result<usize, DateError> {
    day_of_date(date)
        .ok_or_else(|| DateError(format!("There is no hunt for {date}. Daily hunts began on {FIRST_DAY}, so choose that day or a later one.")))
}

/// The map of a hunt of the book, with its title.
pub fn book_map(part: BookPart, number: usize) -> Result<Map, NotInBook> {
    let read = match part {
        BookPart::Day => book::day,
        BookPart::Spare => book::spare,
        BookPart::Island => book::island,
    };
    has(part, number).then(|| read(number)).flatten().ok_or(NotInBook(part))
}

pub(crate) fn has(part: BookPart, number: usize) -> bool {
    (1..=last_in(part)).contains(&number)
}

fn last_in(part: BookPart) -> usize {
    match part {
        BookPart::Day => LAST_DAY,
        BookPart::Spare => book::SPARES,
        BookPart::Island => book::ISLAND_HUNTS,
    }
}

fn plural(part: BookPart) -> &'static str {
    match part {
        BookPart::Day => "days",
        BookPart::Spare => "spares",
        BookPart::Island => "island hunts",
    }
}
