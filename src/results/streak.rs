//! The daily hunts as a whole: each day's result, and the streak.
//!
//! It works in local dates, as they were when each hunt was won, so no time zone or clock change can move one. A day
//! is kept by any one win, so more stints can only add days.

use std::collections::BTreeMap;

use super::attempts::{Attempts, is_in_time};
use super::medal::Score;
use super::stint::Stint;
use crate::dungeon::terms::{Date, Mode};

/// Whether a day is in the streak. The variants go from worst to best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kept {
    #[default]
    No,
    /// It was won the day before, and has not come yet.
    NotYet,
    Yes,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Day {
    /// `None` if it has only been begun.
    pub result: Option<Score>,
    pub kept: Kept,
}

/// The days whose hunt the player has played, and not only watched.
pub(crate) struct Days {
    pub by_date: BTreeMap<Date, Day>,
    today: Date,
}

impl Days {
    /// Each of `hunts` is the stints of one daily hunt. A date with two counts once, with the better medal.
    pub fn of(hunts: &[Vec<Stint>], today: Date) -> Self {
        let mut by_date = BTreeMap::<Date, Day>::new();
        for stints in hunts.iter().filter(|stints| !stints.iter().all(Stint::is_replay)) {
            let Some(date) = stints.iter().find_map(|stint| stint.date) else { continue };
            let attempts = Attempts { mode: Mode::Hunt, stints };
            let day = by_date.entry(date).or_default();
            day.result = attempts.result().into_iter().chain(day.result).max_by_key(|score| score.merit());
            for won_on in attempts.wins().filter_map(|stint| stint.win?.day) {
                day.kept = day.kept.max(kept(date, won_on, today));
            }
        }
        Self { by_date, today }
    }

    /// Today's hunt may still be to come, so a streak that reaches yesterday stands. After a flight west, one may
    /// start tomorrow.
    pub fn streak(&self) -> usize {
        let today = self.today.day_number();
        let is_standing = |run: &Run| run.last + 1 >= today && run.first <= today + 1;
        self.runs().iter().filter(|run| is_standing(run)).map(Run::len).max().unwrap_or(0)
    }

    pub fn longest_streak(&self) -> usize {
        self.runs().iter().map(Run::len).max().unwrap_or(0)
    }

    fn runs(&self) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for (date, _) in self.by_date.iter().filter(|(_, day)| day.kept == Kept::Yes) {
            let number = date.day_number();
            match runs.last_mut() {
                Some(run) if run.last + 1 == number => run.last = number,
                Some(_) | None => runs.push(Run { first: number, last: number }),
            }
        }
        runs
    }
}

/// Kept days in a row, by their numbers.
struct Run {
    first: u64,
    last: u64,
}

impl Run {
    fn len(&self) -> usize {
        (self.last - self.first + 1) as usize
    }
}

/// What one win does for the hunt of `date`.
fn kept(date: Date, won_on: Date, today: Date) -> Kept {
    if !is_in_time(date, won_on) {
        Kept::No
    } else if won_on == date || date <= today {
        Kept::Yes
    } else {
        Kept::NotYet
    }
}
