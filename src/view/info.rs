//! What stays the same for a whole game.

use super::origin::OriginView;
use crate::dungeon::catalog::{campaign_map, island};
use crate::dungeon::drawing::Drawing;
use crate::dungeon::terms::Origin;
use crate::dungeon::{Fairness, Game, Hunt};
use crate::text::plain;

views! {
    /// What stays the same for a whole game.
    pub struct GameInfo {
        pub title: Option<String>,
        /// Where the map came from.
        pub from: OriginView,
        pub rooms: usize,
        /// The room that the player starts in.
        pub start: String,
        /// False past 5,000 rooms, where only the player's surroundings are drawn.
        pub is_drawn_whole: bool,
        /// Whether only the player's room lists its exits; see `thinIfDense`.
        pub is_thinned: bool,
        /// Undefined unless the map is known to be fair.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Difficulty | undefined"))]
        pub difficulty: Option<String>,
        /// Whether the map is known to be unwinnable.
        pub is_unwinnable: bool,
        /// What a campaign map teaches, or the opening of a region on its first hunt.
        pub guidance: Option<String>,
        /// Undefined under fog.
        pub hunt: Option<HuntInfo>,
    }

    /// What stays the same for a whole hunt.
    pub struct HuntInfo {
        /// Undefined when it was not checked.
        pub par: Option<u32>,
        /// Only of a generated hunt, or a day or a spare of the book. Their par cannot be beaten without a guess.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Difficulty | undefined"))]
        pub difficulty: Option<String>,
    }
}

impl GameInfo {
    pub(super) fn of(game: &Game, fairness: &Fairness, is_thinned: bool) -> Self {
        let from = OriginView::of_game(game);
        let campaign = if let Origin::Campaign { number } = from.origin { Some(number) } else { None };
        let hunt = Hunt::of(game).map(HuntInfo::of);
        let opening =
            island::place_of(from.origin).filter(|&(_, place)| place == 1).map(|(region, _)| region.opening);
        Self {
            title: game.map.title().map(plain),
            rooms: game.map.rooms().len(),
            start: game.map.plan.id(game.map.start).to_string(),
            is_drawn_whole: Drawing::fits_whole(&game.map.plan),
            is_thinned,
            difficulty: fairness.difficulty().map(|difficulty| difficulty.to_string()),
            is_unwinnable: *fairness == Fairness::Unwinnable,
            guidance: campaign.and_then(campaign_map).map(|map| map.guidance).or(opening).map(str::to_owned),
            hunt,
            from,
        }
    }
}

impl HuntInfo {
    fn of(hunt: Hunt) -> Self {
        Self { par: hunt.par(), difficulty: hunt.level().map(|level| level.to_string()) }
    }
}
