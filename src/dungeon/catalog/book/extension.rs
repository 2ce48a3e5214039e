//! Adding to the book.

use super::{DAY_TEXTS, ISLAND_TEXTS, SPARE_TEXTS, day_among, maps_in, read};
use crate::dungeon::generator::miner::{Series, Wish};
use crate::dungeon::map::Map;
use crate::dungeon::terms::Difficulty::{self, Easy, Hard, Normal};
use crate::dungeon::terms::book::date_of_day;

/// The days' levels, from Saturday, as No. 1 is one. The file holds whole weeks, so its repeats keep their weekdays.
const WEEK: [Difficulty; 7] = [Hard, Hard, Easy, Easy, Normal, Normal, Normal];

/// What is wanted of a day's hunt. Each week has a long shot on one of its easy days, as harder ones are rare.
fn wish_of(number: usize) -> Wish {
    let (week, weekday) = ((number - 1) / WEEK.len(), (number - 1) % WEEK.len());
    let wish = Wish::of_level(WEEK[weekday]);
    if weekday == 2 + week % 2 { wish.for_a_long_shot() } else { wish }
}

/// An empty series whose hunts and titles will repeat none of the book's.
pub fn series_beside_the_book() -> Series {
    let mut series = Series::default();
    for text in DAY_TEXTS.iter().chain(&*SPARE_TEXTS).chain(&*ISLAND_TEXTS) {
        series.avoid(&read(text));
    }
    series
}

/// What is to be added to a file of days. It must be added in whole weeks.
pub struct Extension {
    /// The repeats that players have already been served, to the end of their week. They come first.
    pub repeats: Vec<Map>,
    /// The new days that follow them.
    pub series: Series,
}

/// Why a file of days cannot be extended.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NotDays {
    /// One of its maps is not in the form that a map prints in.
    #[error(
        "No. {0} is not written as the book's maps are: as `dungeon mine` prints them, with LF line ends and one \
         blank line between two."
    )]
    Untidy(usize),
    /// Its repeats would fall on the wrong weekdays.
    #[error("It has {0} days, which is not a whole number of weeks.")]
    PartWeek(usize),
}

impl Extension {
    /// How many days there are in a week.
    pub const WEEK: usize = WEEK.len();

    /// Plans `weeks` more after those in the text of `file`. `now` is in milliseconds since 1970.
    pub fn of(file: &str, weeks: usize, now: f64) -> Result<Self, NotDays> {
        let tidy = |(text, number): (&str, usize)| {
            let map = text.parse::<Map>().ok().filter(|map| map.to_string().trim_end() == text.trim_end());
            map.ok_or(NotDays::Untidy(number))
        };
        let written = maps_in(file).into_iter().zip(1..).map(tidy).collect::<Result<Vec<Map>, _>>()?;
        if !written.is_empty() && (!file.ends_with('\n') || file.ends_with("\n\n")) {
            return Err(NotDays::Untidy(written.len()));
        }
        if !written.len().is_multiple_of(Self::WEEK) {
            return Err(NotDays::PartWeek(written.len()));
        }
        let has_begun =
            |&number: &usize| date_of_day(number).is_some_and(|date| date.has_begun_anywhere(now));
        let served = (1..).take_while(has_begun).count().next_multiple_of(Self::WEEK);
        let day = |number| day_among(written.len(), |index| written.get(index).cloned(), number);
        let repeats: Vec<Map> = (written.len() + 1..=served).filter_map(day).collect();

        let mut series = series_beside_the_book();
        let days = written.len() + repeats.len();
        for (map, number) in written.iter().chain(&repeats).zip(1..) {
            series.begin_with(wish_of(number), map.clone());
        }
        for number in days + 1..=days + weeks * Self::WEEK {
            series.want(wish_of(number)).expect("each level's wish is sound");
        }
        Ok(Self { repeats, series })
    }
}
