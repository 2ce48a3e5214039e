//! Which hunt to offer a player: for a day, and when they ask for another.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::catalog::described;
use super::{JsResult, arguments, decoded, error};
use crate::dungeon::terms::{Date, Mode};
use crate::random::Seed;
use crate::results::attempts::Attempts;
use crate::results::choice;
use crate::results::stint::Stint;
use crate::view::origin::OriginView;

/// The hunts of a date: the seeded one, and then from No. 1 on, the book's.
#[wasm_bindgen(js_name = huntsOfDay)]
pub fn hunts_of_day(
    #[wasm_bindgen(unchecked_param_type = "string")] date: &JsValue,
) -> JsResult<Vec<Ts<OriginView>>> {
    let (seeded, from_book) = choice::hunts_of(read_date(date)?);
    [seeded].into_iter().chain(from_book).map(described).collect()
}

/// The hunt that a date opens, given the stored games and the stints of its seeded hunt. That is the book's, unless
/// one of those games has been played.
#[wasm_bindgen(js_name = dailyToOpen)]
pub fn daily_to_open(
    #[wasm_bindgen(unchecked_param_type = "string")] date: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string[]")] games: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Stint[]")] stints: &JsValue,
) -> JsResult<Ts<OriginView>> {
    let games: Vec<String> = decoded(games, "The games")?;
    let stints: Vec<Stint> = decoded(stints, "The stints")?;
    described(choice::daily(read_date(date)?, Attempts { mode: Mode::Hunt, stints: &stints }, &games))
}

/// The first spare of a level whose key is not among those played. Once there is none, the hunt of a new seed.
#[wasm_bindgen(js_name = anotherHunt)]
pub fn another_hunt(
    #[wasm_bindgen(unchecked_param_type = "Difficulty | (string & {})")] difficulty: &JsValue,
    #[wasm_bindgen(js_name = playedKeys, unchecked_param_type = "string[]")] played_keys: &JsValue,
) -> JsResult<Ts<OriginView>> {
    let difficulty = arguments::text(difficulty, "The difficulty")?.parse().map_err(error)?;
    let played: Vec<String> = decoded(played_keys, "The keys")?;
    described(choice::another(difficulty, &played, Seed(crate::fresh_seed().map_err(error)?)))
}

/// Throws if an origin is a day of the book that has not begun anywhere on Earth, by this device's clock.
#[wasm_bindgen(js_name = checkDayHasBegun)]
pub fn check_day_has_begun(
    #[wasm_bindgen(unchecked_param_type = "Origin")] origin: &JsValue,
) -> JsResult<()> {
    choice::check_begun(arguments::origin(origin)?, js_sys::Date::now()).map_err(error)
}

pub(super) fn read_date(date: &JsValue) -> JsResult<Date> {
    arguments::text(date, "The date")?.parse().map_err(error)
}
