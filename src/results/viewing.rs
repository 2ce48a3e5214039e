//! What merely looking at a hunt adds to its result. Stints are made only by inputs, so the page keeps this for each
//! map until it is won, and hands it to the next stint.

use serde::{Deserialize, Serialize};

use crate::dungeon::terms::Date;

/// Only yesterday matters to a win, and today comes after it.
const DAYS_REMEMBERED: usize = 2;

/// What a browser has shown of one hunt, in any attempt since its last win. It is stored, so add only optional fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct Viewing {
    pub saw_lairs: bool,
    /// The latest local dates on which it was on screen.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub seen_on: Vec<Date>,
}

impl Viewing {
    /// All that `earlier` viewings showed, and what the game shows now. `seen_on` is today, if it is on screen.
    pub fn after(earlier: &[Self], is_unmarked: bool, seen_on: Option<Date>) -> Self {
        let mut days: Vec<Date> =
            earlier.iter().flat_map(|viewing| &viewing.seen_on).copied().chain(seen_on).collect();
        days.sort();
        days.dedup();
        days.drain(..days.len().saturating_sub(DAYS_REMEMBERED));
        Self { saw_lairs: !is_unmarked || earlier.iter().any(|viewing| viewing.saw_lairs), seen_on: days }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lairs_that_any_tab_has_shown_stay_seen_and_only_two_days_are_kept() {
        let day = |day: u8| format!("2027-01-{day}").parse::<Date>().unwrap();
        let hidden = Viewing::after(&[], true, Some(day(4)));
        let shown = Viewing::after(&[], false, Some(day(5)));
        assert_eq!(Viewing::after(std::slice::from_ref(&hidden), true, None), hidden);
        assert!(!hidden.saw_lairs);
        assert_eq!(
            Viewing::after(&[shown, hidden], true, Some(day(6))),
            Viewing { saw_lairs: true, seen_on: vec![day(5), day(6)] }
        );
    }
}
