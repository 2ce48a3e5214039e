//! Map text, without a game.

use js_sys::Reflect;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::{self, Content};
use super::progress::Progress;
use super::{JsResult, error, typed};
use crate::dungeon::{Diagnostics, Reader, Reading};
use crate::lines::{Lines, split_line};
use crate::view::appraisal::HuntReport;
use crate::view::editor::{DecodedText, MapReport, ProblemsView};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Difficulty = "easy" | "normal" | "hard";

/** What is thrown for a map whose text has errors. */
export interface MapError extends Error {
    problems: ProblemsView;
}
"#;

/// The most text that the page reads: 64 MiB.
const LIMIT: u64 = 64 << 20;

/// An `Error` whose message lists the errors, and whose `problems` is a `ProblemsView`.
pub(super) fn map_error(diagnostics: Diagnostics) -> JsValue {
    let error = error(&diagnostics);
    if let Ok(problems) = typed(&ProblemsView::from(&diagnostics)) {
        // A new `Error` takes any property.
        let _ = Reflect::set(&error, &"problems".into(), &problems.js_value());
    }
    error
}

/// The text of a map that is given as a string or as a file's bytes.
fn content_text(map: &JsValue) -> JsResult<String> {
    let content = Content::new(map, "The map")?;
    Diagnostics::check_size(content.size(), LIMIT).map_err(map_error)?;
    let text = content.to_text()?;
    if let Content::Text(_) = content {
        // A string's size in bytes is known only now.
        Diagnostics::check_size(text.len() as u64, LIMIT).map_err(map_error)?;
    }
    Ok(text)
}

pub(super) fn map_text(map: &JsValue) -> JsResult<String> {
    Diagnostics::check_size(Content::new(map, "The map")?.size(), LIMIT).map_err(map_error)?;
    arguments::text(map, "The map")
}

pub(super) fn with_reader<T>(
    map: &JsValue,
    progress: &Progress,
    read: impl FnOnce(Reader) -> T,
) -> JsResult<T> {
    let text = content_text(map)?;
    Ok(read(Reader::of_lines(Lines::new(progress.reading(&text), LIMIT))))
}

/// Throws if a map of this many bytes would be refused, so that a file need not be read to find out.
#[wasm_bindgen(js_name = checkMapSize)]
pub fn check_map_size(#[wasm_bindgen(unchecked_param_type = "number")] bytes: &JsValue) -> JsResult<()> {
    let bytes = bytes.as_f64().ok_or_else(|| error("The size must be a number."))?;
    Diagnostics::check_size(bytes as u64, LIMIT).map_err(map_error)
}

/// A text's problems, drawing and verdict. A broken map is reported, not thrown.
#[wasm_bindgen(js_name = checkMap)]
pub fn check_map(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] map: &JsValue,
    #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "OnProgress")] on_progress: JsValue,
) -> JsResult<Ts<MapReport>> {
    report(map, &on_progress, false)
}

/// `checkMap`, but on a map with too many hallways to read, only the start room lists its exits.
#[wasm_bindgen(js_name = previewMap)]
pub fn preview_map(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] map: &JsValue,
    #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "OnProgress")] on_progress: JsValue,
) -> JsResult<Ts<MapReport>> {
    report(map, &on_progress, true)
}

fn report(map: &JsValue, on_progress: &JsValue, may_thin: bool) -> JsResult<Ts<MapReport>> {
    let progress = Progress::new(on_progress);
    let report = |reader: Reader| {
        MapReport::of(reader, may_thin, &mut |fraction| progress.report("drawing", fraction))
    };
    typed(&with_reader(map, &progress, report)?)
}

/// A map's par and level as a hunt. Finding them can take far longer than `checkMap` does. Throws if it is broken.
#[wasm_bindgen(js_name = checkHunt)]
pub fn check_hunt(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] map: &JsValue,
) -> JsResult<Ts<HuntReport>> {
    let Reading { map, diagnostics, .. } =
        with_reader(map, &Progress::new(&JsValue::UNDEFINED), |reader| reader.read_all_but_moves())?;
    typed(&HuntReport::of(&map.ok_or_else(|| map_error(diagnostics))?))
}

/// A file's bytes as the text that the map reader sees.
#[wasm_bindgen(js_name = decodeMap)]
pub fn decode_map(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: &JsValue,
) -> JsResult<Ts<DecodedText>> {
    let decoded = content_text(bytes)?;
    let text = Lines::new([Ok(decoded.as_str().into())].into_iter(), LIMIT).into_text();
    typed(&DecodedText {
        text: text.map_err(|error| map_error(error.into()))?,
        line_end: match split_line(&decoded) {
            (_, "", _) => "\n".to_owned(),
            (_, ending, _) => ending.to_owned(),
        },
        had_byte_order_mark: Content::new(bytes, "The map")?.marked_encoding().is_some(),
    })
}
