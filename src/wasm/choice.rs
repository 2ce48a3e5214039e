//! Which hunt to offer a player who asks for another, and which not to offer yet.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::catalog::described;
use super::{JsResult, arguments, decoded, error};
use crate::dungeon::terms::Date;
use crate::random::Seed;
use crate::results::choice;
use crate::view::origin::OriginView;

/// The first spare of a level whose map is not among the keys played. Once there is none, the hunt of a new seed.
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
