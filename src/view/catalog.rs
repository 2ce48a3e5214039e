//! The maps on offer, for the page's lists and the editor's samples.

use crate::dungeon::catalog::tutorial::TUTORIAL;
use crate::dungeon::catalog::{CAMPAIGN, EXAMPLES};
use crate::dungeon::terms::book::{FIRST_DAY, day_of_date};
use crate::dungeon::terms::{BookPart, Date, Difficulty};
use crate::dungeon::{Hunt, Map, book_hunt};

views! {
    pub struct Catalog {
        pub tutorial: Vec<Offer>,
        pub campaign: Vec<Offer>,
        pub examples: Vec<Offer>,
        /// Easiest first.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Difficulty[]"))]
        pub difficulties: Vec<String>,
    }

    /// The local calendar day, and its hunt's level.
    pub struct Today {
        /// Such as "2026-12-25".
        pub date: String,
        /// Such as "Friday".
        pub weekday: String,
        /// Before No. 1 there is no hunt, and this is "normal".
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Difficulty"))]
        pub difficulty: String,
        /// Its number in the book. Undefined before No. 1.
        pub number: Option<usize>,
        /// The date of No. 1.
        pub first_date: String,
    }

    pub struct Offer {
        pub title: String,
        /// What a campaign map teaches.
        pub idea: Option<String>,
        pub text: String,
    }
}

impl Today {
    pub(crate) fn on(date: Date) -> Self {
        let number = day_of_date(date);
        let level = number.and_then(|number| Hunt::of(&book_hunt(BookPart::Day, number).ok()?)?.level());
        Self {
            date: date.to_string(),
            weekday: date.weekday().to_string(),
            difficulty: level.unwrap_or(Difficulty::Normal).to_string(),
            number,
            first_date: FIRST_DAY.to_string(),
        }
    }
}

impl Catalog {
    pub(crate) fn new() -> Self {
        let offer = |text: &str, idea: Option<&str>| Offer {
            title: text.parse::<Map>().ok().and_then(|map| map.plan.title).unwrap_or_default(),
            idea: idea.map(str::to_owned),
            text: text.to_owned(),
        };
        Self {
            tutorial: TUTORIAL.iter().map(|hunt| offer(hunt.text, None)).collect(),
            campaign: CAMPAIGN.iter().map(|map| offer(map.text, Some(map.idea))).collect(),
            examples: EXAMPLES.iter().map(|text| offer(text, None)).collect(),
            difficulties: Difficulty::ALL.iter().map(Difficulty::to_string).collect(),
        }
    }
}
