//! Where a game came from, as the page shows it.

use crate::dungeon::Game;
use crate::dungeon::catalog::{self, island};
use crate::dungeon::terms::{Mode, Origin};

views! {
    /// An origin, with the names that follow from it.
    pub struct OriginView {
        /// `DungeonGame.open` takes this.
        pub(crate) origin: Origin,
        /// What the results on its map are filed under. Undefined where the map has no lasting name, and for a
        /// seed's hunt until it has been dug.
        pub key: Option<String>,
        /// What kind of game it is, such as "Tutorial 2" or "Explore".
        pub label: String,
        /// Stands in for `label` while it is `date`.
        pub label_on_its_day: Option<String>,
        /// Stands in for the map's title in a list of games.
        pub listed_as: Option<String>,
        /// The day that the map belongs to.
        pub date: Option<String>,
        pub seed: Option<String>,
        /// The page's address for the map, after `#/`.
        pub route: Option<String>,
        /// The map that follows it in a series.
        pub(crate) next: Option<Origin>,
        /// The name of its region, for a hunt of the island.
        pub region: Option<String>,
        /// That region's place on the road, from 0.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub region_index: Option<usize>,
        /// What to say after a win, if it is the last of the island or of the campaign.
        pub finale: Option<FinaleView>,
    }

    pub struct FinaleView {
        pub heading: String,
        pub text: String,
    }
}

impl OriginView {
    pub(crate) fn of_game(game: &Game) -> Self {
        let view = Self::of(game.origin, game.mode());
        Self { key: catalog::key_on(view.origin, || Some(game.map.fingerprint())), ..view }
    }

    /// An origin that names no map on offer is shown as `Custom`.
    pub(crate) fn of(origin: Origin, mode: Mode) -> Self {
        let origin = if catalog::has(origin) { origin } else { Origin::Custom };
        let names = origin.names();
        let mode_label = match mode {
            Mode::Explore => "Explore",
            Mode::Hunt => "Hunt",
        };
        Self {
            origin,
            key: catalog::key_of(origin),
            label: names.heading.unwrap_or_else(|| mode_label.to_owned()),
            label_on_its_day: names.heading_on_its_day,
            listed_as: names.listed,
            date: names.date.map(|date| date.to_string()),
            seed: names.seed.map(|seed| seed.to_string()),
            route: names.route,
            next: catalog::next_after(origin),
            region: island::place_of(origin).map(|(region, _)| region.name.to_owned()),
            region_index: island::region_index(origin),
            finale: catalog::finale_of(origin)
                .map(|(heading, text)| FinaleView { heading: heading.to_owned(), text: text.to_owned() }),
        }
    }
}
