//! The maps on offer, and the dates and origins that name them.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{JsResult, arguments, error, typed};
use crate::dungeon::catalog::{NotInBook, from_book};
use crate::dungeon::terms::{BookPart, Date, Mode, Origin};
use crate::view::catalog::{Catalog, Today};
use crate::view::origin::OriginView;
use crate::view::rooms::ClueWords;

pub(super) fn local_date() -> JsResult<Date> {
    let now = js_sys::Date::new_0();
    let text = format!("{:04}-{}-{}", now.get_full_year(), now.get_month() + 1, now.get_date());
    text.parse().map_err(|_| error("This device's date is out of range."))
}

/// The tutorial, the campaign and the examples. It reads every one of those maps.
#[wasm_bindgen]
pub fn catalog() -> JsResult<Ts<Catalog>> {
    typed(&Catalog::new())
}

/// The words for each `heat`, from 1 to 7.
#[wasm_bindgen(js_name = clueWords)]
pub fn clue_words() -> JsResult<Vec<Ts<ClueWords>>> {
    ClueWords::all().iter().map(typed).collect()
}

/// Today's date, and its hunt's level and number.
#[wasm_bindgen]
pub fn today() -> JsResult<Ts<Today>> {
    typed(&Today::on(local_date()?))
}

/// The key, label and address of the map that `DungeonGame.open` would give. Throws if its date, level or seed is none.
#[wasm_bindgen(js_name = describeOrigin)]
pub fn describe_origin(
    #[wasm_bindgen(unchecked_param_type = "Origin")] origin: &JsValue,
) -> JsResult<Ts<OriginView>> {
    let origin = arguments::origin(origin)?;
    if let Origin::DailyHunt { date } = origin {
        return described(Origin::Book {
            part: BookPart::Day,
            number: from_book::number_on(date).map_err(error)?,
        });
    }
    described(origin)
}

pub(super) fn described(origin: Origin) -> JsResult<Ts<OriginView>> {
    typed(&OriginView::of(origin, origin.mode().unwrap_or(Mode::Explore)))
}

/// The same for a hunt of the book, whose number may be text from an address. Throws if the book has no such hunt.
#[wasm_bindgen(js_name = describeBookHunt)]
pub fn describe_book_hunt(
    #[wasm_bindgen(unchecked_param_type = r#""day" | "spare" | "island""#)] part: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number | string")] number: &JsValue,
) -> JsResult<Ts<OriginView>> {
    let part = arguments::text(part, "A part of the book")?.parse().map_err(error)?;
    let number = arguments::as_whole(number).or_else(|| number.as_string()?.trim().parse().ok());
    let number =
        number.filter(|&number| from_book::has(part, number)).ok_or_else(|| error(NotInBook(part)))?;
    described(Origin::Book { part, number })
}

/// A new seed, from the system's source of randomness.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> JsResult<String> {
    Ok(crate::fresh_seed().map_err(error)?.to_string())
}
