//! Where a game's map came from, and every name that follows from that.
//!
//! To add a kind of game, such as a weekly hunt at `#/weekly?number=3`:
//!
//! 1. Add `Weekly { number: usize }` to [`Origin`], and to [`Origin::parse`]. The compiler asks for its mode, its record
//!    line and its names. The line and the key are stored, so they can never change.
//! 2. In `catalog/mod.rs`, make its map in `open`, and say in `has` which numbers exist.
//! 3. Raise `LATEST_FORMAT` in `save/mod.rs`, as older releases cannot read the new line, and freeze a record and a link
//!    in `tests/fixtures/`.
//! 4. Add the route to `openAddressed` in `www/session/starts.js`, and to `www/ui/pasted.js`.
//!
//! Its heading, saves, medal and share text then follow. A new way to *play* is a variant of [`Mode`] instead.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::as_text;
use super::book::{BookPart, date_of_day};
use super::date::Date;
use super::difficulty::Difficulty;
use super::mode::Mode;
use crate::random::Seed;

/// Where a game's map came from. A record holds the map itself, so there this is only a label. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", expecting = "an object with a `kind`")]
pub(crate) enum Origin {
    /// Pasted, typed or opened from a file.
    Custom,
    Campaign {
        number: usize,
    },
    /// A day's dungeon under fog, from the first release. Only a record has one.
    Daily {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        date: Date,
    },
    /// A fair map to explore, made to order.
    Generated {
        #[serde(with = "as_text")]
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        seed: Seed,
    },
    Tutorial {
        number: usize,
    },
    /// In a record, the hunt that an earlier release generated for a date. To open one afresh gives the book's.
    DailyHunt {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        date: Date,
    },
    /// A hunt made to order. Another release may make another from the same seed, so it has no address to share.
    SeededHunt {
        #[serde(with = "as_text")]
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Difficulty | (string & {})"))]
        difficulty: Difficulty,
        #[serde(with = "as_text")]
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        seed: Seed,
    },
    /// A hunt of the book.
    Book {
        #[serde(with = "as_text")]
        #[cfg_attr(target_arch = "wasm32", tsify(type = r#""day" | "spare" | "island""#))]
        part: BookPart,
        number: usize,
    },
    /// A record says that its map is this hunt of the book, and the book has another there, or none. The game is a
    /// hunt like any other, and its record stays as it was.
    #[serde(skip)]
    OtherEdition {
        part: BookPart,
        number: usize,
    },
}

impl Origin {
    /// Reads what [`Display`] writes.
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split(' ').collect::<Vec<_>>()[..] {
            ["custom"] => Self::Custom,
            ["campaign", number] => Self::Campaign { number: number.parse().ok()? },
            ["daily", date] => Self::Daily { date: date.parse().ok()? },
            ["seed", seed] => Self::Generated { seed: seed.parse().ok()? },
            ["tutorial", number] => Self::Tutorial { number: number.parse().ok()? },
            ["daily-hunt", date] => Self::DailyHunt { date: date.parse().ok()? },
            ["hunt", level, seed] => {
                Self::SeededHunt { difficulty: level.parse().ok()?, seed: seed.parse().ok()? }
            }
            ["book", part, number] => Self::Book { part: part.parse().ok()?, number: number.parse().ok()? },
            _ => return None,
        })
    }

    /// How its maps are played. `None` if they can be played either way.
    pub fn mode(self) -> Option<Mode> {
        match self {
            Self::Custom => None,
            Self::Campaign { .. } | Self::Daily { .. } | Self::Generated { .. } => Some(Mode::Explore),
            Self::Tutorial { .. }
            | Self::DailyHunt { .. }
            | Self::SeededHunt { .. }
            | Self::Book { .. }
            | Self::OtherEdition { .. } => Some(Mode::Hunt),
        }
    }

    pub fn names(self) -> Names {
        let none = Names::default();
        match self {
            Self::Custom | Self::OtherEdition { .. } => none,
            Self::Campaign { number } => Names {
                key: Some(format!("campaign-{number}")),
                heading: Some(format!("Explore {number}")),
                ..none
            },
            Self::Daily { date } => Names {
                key: Some(format!("daily-{date}")),
                date: Some(date),
                heading: Some(format!("Daily {date}")),
                listed: Some(format!("Daily {date}")),
                shared: Some(format!("daily {date}")),
                ..none
            },
            Self::Generated { seed } => Names { seed: Some(seed), ..none },
            Self::Tutorial { number } => Names {
                key: Some(format!("tutorial-{number}")),
                heading: Some(format!("Tutorial {number}")),
                ..none
            },
            Self::DailyHunt { date } => Names {
                key: Some(format!("hunt-{date}")),
                date: Some(date),
                heading: Some(date.to_string()),
                heading_on_its_day: Some(format!("{}'s hunt", date.weekday())),
                listed: Some(format!("Hunt {date}")),
                shared: Some(format!("hunt {date}")),
                ..none
            },
            Self::SeededHunt { difficulty, seed } => {
                Names { key: Some(format!("hunt-{difficulty}-{seed}")), seed: Some(seed), ..none }
            }
            Self::Book { part, number } => names_in_book(part, number),
        }
    }
}

fn names_in_book(part: BookPart, number: usize) -> Names {
    let keyed = Names { key: Some(format!("{part}-{number}")), ..Names::default() };
    match part {
        BookPart::Day => Names {
            date: date_of_day(number),
            heading: Some(format!("No. {number}")),
            heading_on_its_day: date_of_day(number).map(|date| format!("No. {number} · {}", date.weekday())),
            listed: Some(format!("Hunt No. {number}")),
            shared: Some(format!("No. {number}")),
            route: Some(format!("hunt?number={number}")),
            ..keyed
        },
        BookPart::Spare => Names {
            heading: Some(format!("Extra hunt {number}")),
            route: Some(format!("hunt?spare={number}")),
            ..keyed
        },
        BookPart::Island => Names {
            heading: Some(format!("Island {number}")),
            shared: Some(format!("hunt {number}")),
            route: Some(format!("hunt?island={number}")),
            ..keyed
        },
    }
}

/// The origin's line in a record, so it cannot change.
impl Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Custom => write!(out, "custom"),
            Self::Campaign { number } => write!(out, "campaign {number}"),
            Self::Daily { date } => write!(out, "daily {date}"),
            Self::Generated { seed } => write!(out, "seed {seed}"),
            Self::Tutorial { number } => write!(out, "tutorial {number}"),
            Self::DailyHunt { date } => write!(out, "daily-hunt {date}"),
            Self::SeededHunt { difficulty, seed } => write!(out, "hunt {difficulty} {seed}"),
            Self::Book { part, number } | Self::OtherEdition { part, number } => {
                write!(out, "book {part} {number}")
            }
        }
    }
}

/// What an origin is called in each place. Each is `None` where it has no name of its own there.
#[derive(Default)]
pub(crate) struct Names {
    /// What the results on its map are stored under, so it cannot change. `catalog::key_on` completes it.
    pub key: Option<String>,
    /// The day that its map belongs to.
    pub date: Option<Date>,
    pub seed: Option<Seed>,
    /// Above the map's title.
    pub heading: Option<String>,
    pub heading_on_its_day: Option<String>,
    /// In the list of saved games, in place of the title.
    pub listed: Option<String>,
    /// In a shared result, after "Dragon Island".
    pub shared: Option<String>,
    /// The page's address for it, after `#/`.
    pub route: Option<String>,
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json, to_value};

    use super::Origin;

    #[test]
    fn every_kind_reads_back_as_it_was_written() {
        let lines = "custom,campaign 3,daily 2026-01-02,seed 7,tutorial 2,daily-hunt 2026-01-02,hunt hard 7,book spare 4";
        for origin in lines.split(',').map(|line| Origin::parse(line).unwrap()) {
            assert_eq!(from_value::<Origin>(to_value(origin).unwrap()).unwrap(), origin);
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let refusal = |value| from_value::<Origin>(value).unwrap_err().to_string();
        assert!(
            refusal(json!({ "kind": "weekly" }))
                .starts_with("unknown variant `weekly`, expected one of `custom`")
        );
        assert_eq!(refusal(json!({ "kind": "book", "part": "day" })), "missing field `number`");
        assert_eq!(refusal(json!(3)), "invalid type: integer `3`, expected an object with a `kind`");
    }
}
