//! The maps on offer, for the page's lists and the editor's samples.

use crate::dungeon::Map;
use crate::dungeon::catalog::hunts::Recipe;
use crate::dungeon::catalog::tutorial::TUTORIAL;
use crate::dungeon::catalog::{CAMPAIGN, EXAMPLES};
use crate::dungeon::terms::book::day_of_date;
use crate::dungeon::terms::{Date, Difficulty};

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
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Difficulty"))]
        pub difficulty: String,
        /// Its number in the book. Undefined before No. 1.
        pub number: Option<usize>,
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
        Self {
            date: date.to_string(),
            weekday: date.weekday().to_string(),
            difficulty: Recipe::of_day(date).difficulty.to_string(),
            number: day_of_date(date),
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
