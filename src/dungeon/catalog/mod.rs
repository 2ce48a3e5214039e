//! The maps on offer: the tutorial, the campaign, the assignment's examples, the dailies and the island.

pub(crate) mod book;
mod campaign;
pub(crate) mod from_book;
pub(crate) mod island;
pub(crate) mod tutorial;

pub(crate) use campaign::{CAMPAIGN, EXAMPLES, campaign_map};
pub use from_book::{NotInBook, book_hunt, book_map, daily_hunt};
use tutorial::{TUTORIAL, tutorial_hunt};

use super::game::Game;
use crate::dungeon::generator::{self, GenerateError};
use crate::dungeon::map::Map;
use crate::dungeon::terms::{BookPart, DateError, Difficulty, Mode, Origin};
use crate::random::Seed;

/// Why an origin gives no game.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NotOnOffer {
    #[error("The campaign has maps 1 to {}.", CAMPAIGN.len())]
    CampaignMap,
    #[error("The tutorial has hunts 1 to {}.", TUTORIAL.len())]
    TutorialHunt,
    #[error(transparent)]
    BookHunt(#[from] NotInBook),
    #[error(transparent)]
    Day(#[from] DateError),
    #[error("This origin does not say enough to make its map again. Restore the game's record instead.")]
    Unnamed,
}

/// A new game on the map that `origin` names. `progress` hears how the digging of a hunt is going.
#[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "only the handles open games"))]
pub(crate) fn open(origin: Origin, progress: &mut dyn FnMut(f32)) -> Result<Game, NotOnOffer> {
    let map = match origin {
        Origin::Custom | Origin::Daily { .. } | Origin::Generated { .. } | Origin::OtherEdition { .. } => {
            return Err(NotOnOffer::Unnamed);
        }
        Origin::Campaign { number } => built_in(campaign_map(number).ok_or(NotOnOffer::CampaignMap)?.text),
        Origin::Tutorial { number } => built_in(tutorial_hunt(number).ok_or(NotOnOffer::TutorialHunt)?.text),
        Origin::DailyHunt { date } => return Ok(from_book::hunt_on(date)?),
        Origin::SeededHunt { difficulty, seed } => {
            titled(generator::dig_hunt(difficulty, seed.0, progress), seed)
        }
        Origin::Book { part, number } => book_map(part, number)?,
    };
    Ok(start(map, origin))
}

/// A game on a fair map made to order.
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "the terminal only prints such maps"))]
pub(crate) fn generate(rooms: usize, difficulty: Difficulty, seed: Seed) -> Result<Game, GenerateError> {
    Ok(start(titled(generator::generate(rooms, difficulty, seed.0)?, seed), Origin::Generated { seed }))
}

fn titled(mut map: Map, Seed(seed): Seed) -> Map {
    map.plan.title = Some(generator::title(seed));
    map
}

/// Whether the map that `origin` names exists. A record may give any number.
pub(crate) fn has(origin: Origin) -> bool {
    match origin {
        Origin::Campaign { number } => campaign_map(number).is_some(),
        Origin::Tutorial { number } => tutorial_hunt(number).is_some(),
        Origin::Book { part, number } => from_book::has(part, number),
        Origin::OtherEdition { .. } => false,
        Origin::Custom
        | Origin::Daily { .. }
        | Origin::Generated { .. }
        | Origin::DailyHunt { .. }
        | Origin::SeededHunt { .. } => true,
    }
}

/// What a record's `origin` comes to, given the map that the record holds.
pub(crate) fn confirmed(origin: Origin, map: &Map) -> Origin {
    if let Origin::Book { part, number } = origin
        && !book_map(part, number).is_ok_and(|own| own.fingerprint() == map.fingerprint())
    {
        return Origin::OtherEdition { part, number };
    }
    origin
}

/// What the results on a map are filed under. A hunt of the book may be replaced, and a seed may give another hunt in
/// a later release. So their keys name the map too, and the new hunt inherits no game or result from the old.
pub(crate) fn key_on(origin: Origin, fingerprint: impl FnOnce() -> Option<u64>) -> Option<String> {
    let key = origin.names().key?;
    if matches!(origin, Origin::Book { .. } | Origin::SeededHunt { .. }) {
        return Some(format!("{key}-{:016x}", fingerprint()?));
    }
    Some(key)
}

/// The key of the map that `origin` names. A seed's hunt has none until it has been dug.
pub(crate) fn key_of(origin: Origin) -> Option<String> {
    key_on(origin, || {
        let Origin::Book { part, number } = origin else { return None };
        Some(book_map(part, number).ok()?.fingerprint())
    })
}

/// The map that follows, where maps come in a series.
pub(crate) fn next_after(origin: Origin) -> Option<Origin> {
    let next = if let Origin::Campaign { number } = origin {
        Origin::Campaign { number: number + 1 }
    } else if let Origin::Tutorial { number } = origin {
        Origin::Tutorial { number: number + 1 }
    } else if let Origin::Book { part: BookPart::Island, number } = origin {
        Origin::Book { part: BookPart::Island, number: number + 1 }
    } else {
        return None;
    };
    has(next).then_some(next)
}

/// What is said on winning the last map of a series: a heading, and a few words.
pub(crate) fn finale_of(origin: Origin) -> Option<(&'static str, &'static str)> {
    if origin == island::hunt(book::ISLAND_HUNTS) {
        Some((
            "The Summit is yours",
            "The oldest dragon falls, and the mountain's fire goes out. Far below, the harbour rings its bells.",
        ))
    } else if origin == (Origin::Campaign { number: CAMPAIGN.len() }) {
        Some(("The fog lifts", "That was the last of the eight. Explore now gives you a new map each time."))
    } else {
        None
    }
}

pub(crate) fn built_in(text: &str) -> Map {
    text.parse().expect("the built-in maps are sound")
}

fn start(map: Map, origin: Origin) -> Game {
    Game::start(map, origin.mode().unwrap_or(Mode::Explore), origin).expect("the hunts on offer are small")
}
