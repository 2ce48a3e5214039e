//! All of a player's stints, and which of them count towards each result.

use std::collections::{BTreeMap, BTreeSet};

use super::attempts::Attempts;
use super::medal::Medal;
use super::stint::{Filed, Stint};
use crate::dungeon::terms::{Date, Origin};

#[derive(Default)]
pub(crate) struct Ledger {
    /// Each map's stints, by their ids. Most maps have one, and unboxed it would take the space of eleven.
    by_map: BTreeMap<String, BTreeMap<String, Box<Stint>>>,
    maps_by_key: BTreeMap<String, BTreeSet<String>>,
    /// The key of each daily hunt, and its date.
    daily_hunt_keys: BTreeMap<String, Date>,
}

impl Ledger {
    /// Replaces any stint that has the same id.
    pub fn add(&mut self, Filed { id, map, result_key, stint }: Filed) {
        if let Some(key) = result_key {
            // A day's dungeon under fog has a date too, and is no part of the streak.
            if let Some(date) = stint.date
                && (Origin::Daily { date }).names().key.as_ref() != Some(&key)
            {
                self.daily_hunt_keys.insert(key.clone(), date);
            }
            self.maps_by_key.entry(key).or_default().insert(map.clone());
        }
        self.by_map.entry(map).or_default().insert(id, Box::new(stint));
    }

    /// Every stint on `map`, and on any map that was played under `key`. A map may also have been played under
    /// another name, as when a daily is hunted from the editor, and that play belongs to its result too.
    pub fn stints_on(&self, map: Option<&str>, key: Option<&str>) -> Vec<Stint> {
        let under_key = key.and_then(|key| self.maps_by_key.get(key)).into_iter().flatten();
        let maps: BTreeSet<&str> = under_key.map(String::as_str).chain(map).collect();
        let stints = maps.into_iter().filter_map(|map| self.by_map.get(map)).flat_map(BTreeMap::values);
        stints.map(|stint| Stint::clone(stint)).collect()
    }

    /// The stints of each daily hunt.
    pub fn daily_hunts(&self) -> Vec<Vec<Stint>> {
        self.daily_hunt_keys.keys().map(|key| self.stints_on(None, Some(key))).collect()
    }

    /// The stints of each hunt that was played as the daily of `date`. An earlier release may have had another.
    pub fn daily_hunts_of(&self, date: Date) -> Vec<Vec<Stint>> {
        let keys = self.daily_hunt_keys.iter().filter(|&(_, &own)| own == date);
        keys.map(|(key, _)| self.stints_on(None, Some(key))).collect()
    }

    /// The keys of the maps that have been played, or watched.
    pub fn keys(&self) -> impl Iterator<Item = &String> {
        self.maps_by_key.keys()
    }

    pub fn medals_by_game(&self) -> BTreeMap<String, Medal> {
        let mut medals = BTreeMap::new();
        for map in self.by_map.keys() {
            let stints = self.stints_on(Some(map), None);
            let attempts = Attempts::of_either_mode(&stints);
            medals.extend(
                attempts.wins().filter_map(|win| Some((win.game.clone(), attempts.medal_of(&win.game)?))),
            );
        }
        medals
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::stint::{Time, Win};

    fn games(stints: &[Stint]) -> Vec<&str> {
        stints.iter().map(|stint| stint.game.as_str()).collect()
    }

    #[test]
    fn each_game_that_won_a_hunt_has_its_own_medal() {
        let mut ledger = Ledger::default();
        for (time, game, moves, par) in
            [(1.0, "a", 12, Some(10)), (2.0, "b", 10, Some(10)), (3.0, "fog", 5, None)]
        {
            let win = Some(Win { moves, par, has_guess: None, day: None });
            let stint = Stint { game: game.into(), ended_at: Time(time), win, ..Stint::default() };
            ledger.add(Filed { id: game.into(), map: format!("{par:?}"), result_key: None, stint });
        }
        assert_eq!(
            ledger.medals_by_game(),
            [("a".into(), Medal::Bronze), ("b".into(), Medal::Silver)].into()
        );
    }

    #[test]
    fn a_result_takes_in_its_map_under_any_name_and_the_streak_leaves_out_the_fog() {
        let mut ledger = Ledger::default();
        for (id, game, map, key, date) in [
            ("1", "replaced", "hunt-a", Some("hunt-2026-12-25"), "2026-12-25"),
            ("1", "daily", "hunt-a", Some("hunt-2026-12-25"), "2026-12-25"),
            ("2", "from the editor", "hunt-a", None, ""),
            ("3", "under fog", "explore-b", Some("daily-2026-12-25"), "2026-12-25"),
            ("4", "an old best", "best", Some("campaign-1"), ""),
            ("5", "campaign", "explore-c", None, ""),
        ] {
            let stint = Stint { game: game.into(), date: date.parse().ok(), ..Stint::default() };
            ledger.add(Filed { id: id.into(), map: map.into(), result_key: key.map(String::from), stint });
        }
        let hunts = ledger.daily_hunts();
        assert_eq!(hunts.iter().map(|hunt| games(hunt)).collect::<Vec<_>>(), [["daily", "from the editor"]]);
        assert_eq!(
            games(&ledger.stints_on(Some("explore-c"), Some("campaign-1"))),
            ["an old best", "campaign"]
        );
        assert_eq!(ledger.stints_on(None, None), []);
        assert_eq!(ledger.keys().collect::<Vec<_>>(), ["campaign-1", "daily-2026-12-25", "hunt-2026-12-25"]);
    }
}
