//! The day that a daily map belongs to.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::as_text;
use crate::text::snippet;

/// A day on the calendar, in no time zone. It is written `2026-12-25`, and also read as `2027-1-5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date(time::Date);

/// The text names no day, or a day that has no hunt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DateError(pub(crate) String);

impl Date {
    pub(crate) const LAST: Self = Self::fixed(9999, time::Month::December, 31);

    /// For a constant, where a date that does not exist stops the build.
    pub(crate) const fn fixed(year: i32, month: time::Month, day: u8) -> Self {
        match time::Date::from_calendar_date(year, month, day) {
            Ok(date) => Self(date),
            Err(_) => panic!("there is no such date"),
        }
    }

    /// `None` past [`Self::LAST`].
    pub(crate) fn plus_days(self, days: usize) -> Option<Self> {
        let day = self.0.to_julian_day().checked_add(days.try_into().ok()?)?;
        time::Date::from_julian_day(day).ok().map(Self).filter(|&date| date <= Self::LAST)
    }

    /// Whether the day has begun in the earliest time zone, UTC+14. `now` is in milliseconds since 1970.
    pub(crate) fn has_begun_anywhere(self, now: f64) -> bool {
        const EPOCH: Date = Date::fixed(1970, time::Month::January, 1);
        const MS_AN_HOUR: f64 = 3_600_000.0;
        let days = self.day_number() as f64 - EPOCH.day_number() as f64;
        now >= (days * 24.0 - 14.0) * MS_AN_HOUR
    }

    /// A count that goes up by one each day.
    pub(crate) const fn day_number(self) -> u64 {
        self.0.to_julian_day() as u64
    }

    pub(crate) fn weekday(self) -> time::Weekday {
        self.0.weekday()
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let refusal = || {
            format!("\"{}\" is not a date. It must be a real one, written like 2027-01-04.", snippet(text))
        };
        calendar_date(text).map(Self).ok_or_else(|| DateError(refusal()))
    }
}

fn calendar_date(text: &str) -> Option<time::Date> {
    let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4 && !text.contains('+'))?;
    let (month, day) = rest.split_once('-').filter(|(month, day)| month.len() <= 2 && day.len() <= 2)?;
    let month = month.parse::<u8>().ok()?.try_into().ok()?;
    time::Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
}

impl Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(out, "{year:04}-{:02}-{day:02}", month as u8)
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        as_text::serialize(self, out)
    }
}

impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        as_text::deserialize(from)
    }
}
