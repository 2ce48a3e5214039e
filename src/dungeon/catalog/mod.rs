//! The maps on offer: the campaign, the assignment's examples, and the daily dungeon.

use crate::dungeon::analysis::fairness::Difficulty;
use crate::dungeon::generator::{self, GenerateError};
use crate::dungeon::map::Map;

pub(crate) struct Lesson {
    pub map: &'static str,
    pub idea: &'static str,
    pub guidance: &'static str,
}

pub(crate) const CAMPAIGN: [Lesson; 8] = [
    Lesson {
        map: include_str!("maps/campaign-1.txt"),
        idea: "Moving",
        guidance: "Choose a gold-ringed room to walk there. Pick up the sword, then find the dragon.",
    },
    Lesson {
        map: include_str!("maps/campaign-2.txt"),
        idea: "Warmth",
        guidance: "Take the sword, then follow the heat: each room's flame counts the steps to the dragon.",
    },
    Lesson {
        map: include_str!("maps/campaign-3.txt"),
        idea: "One item at a time",
        guidance: "You can carry one thing, and only a sword in hand counts. The rest is junk.",
    },
    Lesson {
        map: include_str!("maps/campaign-4.txt"),
        idea: "One-way hallways",
        guidance: "An arrow is a one-way hallway. If the way back is shut, look for a way round.",
    },
    Lesson {
        map: include_str!("maps/campaign-5.txt"),
        idea: "Hot rooms",
        guidance: "In a hot room, one door hides the dragon. With no sword, go back the way you came.",
    },
    Lesson {
        map: include_str!("maps/campaign-6.txt"),
        idea: "Comparing two hot rooms",
        guidance: "Every hot room has a door to the dragon. Find two: a door they do not share is safe.",
    },
    Lesson {
        map: include_str!("maps/campaign-7.txt"),
        idea: "Clearing a suspect",
        guidance: "Two suspects? A room that leads off any room that is not hot cannot be the dragon's.",
    },
    Lesson {
        map: include_str!("maps/campaign-8.txt"),
        idea: "All of it together",
        guidance: "When two hot rooms cannot settle it, a third may. Mark your suspects as you go.",
    },
];

pub(crate) const EXAMPLES: [&str; 2] =
    [include_str!("maps/example-1.txt"), include_str!("maps/example-2.txt")];

/// Where a game's map came from. A record holds the map itself, so this is only ever a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Custom,
    /// Counted from 1.
    Campaign(usize),
    Daily(Date),
    Seed(u64),
}

/// A day on the calendar, in no time zone. It is written `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let is_leap_year = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            2 => 28 + u32::from(is_leap_year),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        (year <= 9999 && (1..=12).contains(&month) && (1..=days).contains(&day)).then_some(Self {
            year,
            month,
            day,
        })
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse().ok());
        Self::new(parts.next()??, parts.next()??, parts.next()??)
    }
}

impl std::fmt::Display for Date {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// A generated map, with a name.
pub(crate) fn named(rooms: usize, difficulty: Difficulty, seed: u64) -> Result<Map, GenerateError> {
    let mut map = generator::generate(rooms, difficulty, seed)?;
    map.plan.title = Some(generator::title(seed));
    Ok(map)
}

/// Five minutes' play. Every third day of the month is hard.
pub(crate) fn daily(Date { year, month, day }: Date) -> Result<Map, GenerateError> {
    let difficulty = if day.is_multiple_of(3) { Difficulty::Hard } else { Difficulty::Normal };
    named(24, difficulty, u64::from(year * 10_000 + month * 100 + day))
}
