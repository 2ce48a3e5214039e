//! How the hunts of the book are named, and which date each of its days has.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::date::Date;

/// The date of No. 1.
pub(crate) const FIRST_DAY: Date = Date::fixed(2026, time::Month::December, 26);
/// The number of the last date that can be written, 9999-12-31.
pub(crate) const LAST_DAY: usize = (Date::LAST.day_number() - FIRST_DAY.day_number() + 1) as usize;

/// A part of the book of hunts. Each numbers its own from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BookPart {
    /// The dailies. No. 1 is Saturday 2026-12-26.
    Day,
    /// Hunts to play at any time: the easy ones, then the normal, then the hard.
    Spare,
    /// The island's hunts, in the order of its road.
    Island,
}

/// Records and the keys of results hold this word, so it cannot change.
impl Display for BookPart {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Day => "day",
            Self::Spare => "spare",
            Self::Island => "island",
        })
    }
}

impl FromStr for BookPart {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = [Self::Day, Self::Spare, Self::Island].into_iter().find(|part| part.to_string() == name);
        found.ok_or("A part of the book must be day, spare or island.")
    }
}

/// `None` unless the number is from 1 to [`LAST_DAY`].
pub(crate) fn date_of_day(number: usize) -> Option<Date> {
    FIRST_DAY.plus_days(number.checked_sub(1)?)
}

/// `None` for a date before No. 1.
pub(crate) fn day_of_date(date: Date) -> Option<usize> {
    date.day_number().checked_sub(FIRST_DAY.day_number()).map(|days| days as usize + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_number_has_one_date_from_boxing_day_2026_on() {
        for (number, date) in [
            (1, "2026-12-26"),
            (7, "2027-01-01"),
            (365, "2027-12-25"),
            (431, "2028-02-29"),
            (LAST_DAY, "9999-12-31"),
        ] {
            let date = date.parse().unwrap();
            assert_eq!((date_of_day(number), day_of_date(date)), (Some(date), Some(number)));
        }
        assert_eq!(FIRST_DAY.weekday(), time::Weekday::Saturday);
        assert_eq!(day_of_date("2026-12-25".parse().unwrap()), None);
        for number in [0, LAST_DAY + 1, i32::MAX as usize, u32::MAX as usize, usize::MAX] {
            assert_eq!(date_of_day(number), None, "{number}");
        }
    }
}
