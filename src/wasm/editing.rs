//! Changing a map's text.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::maps::{map_error, map_text, with_reader};
use super::progress::Progress;
use super::{JsResult, arguments, decoded, error, typed};
use crate::dungeon::ImportOptions;
use crate::layout::Point;
use crate::scan;
use crate::view::edit::{EditView, ImportView};
use crate::view::mend::{MendView, StepView};

/// The smallest change found that makes an unfair map fair. Undefined for a map that is fair or broken.
#[wasm_bindgen(js_name = mendMap)]
pub fn mend_map(
    #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
) -> JsResult<Option<Ts<MendView>>> {
    MendView::of(&map_text(map)?).map(|mend| typed(&mend)).transpose()
}

/// The one thing that a map still needs to be a hunt, and a mend for it. Undefined if its rooms or moves have an error.
#[wasm_bindgen(js_name = nextStep)]
pub fn next_step(
    #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
) -> JsResult<Option<Ts<StepView>>> {
    StepView::of(&map_text(map)?).map(|step| typed(&step)).transpose()
}

/// Makes one edit. If the text has no places yet, the rooms keep those that they are `shown` at, each as its id, x and y.
#[wasm_bindgen(js_name = editMap)]
pub fn edit_map(
    #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Edit")] edit: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "[string, number, number][]")] shown: JsValue,
) -> JsResult<Ts<EditView>> {
    let shown: Option<Vec<(String, f32, f32)>> = decoded(&shown, "The rooms shown")?;
    let shown =
        shown.iter().flatten().filter_map(|&(ref id, x, y)| Some((scan::whole_number(id)?, Point { x, y })));
    typed(&EditView::of(&map_text(map)?, &decoded(edit, "The edit")?, &shown.collect()).map_err(error)?)
}

/// Converts Graphviz DOT, or a table or list of edges. A broken graph, or one that is not UTF-8 or UTF-16, throws a `MapError`.
#[wasm_bindgen(js_name = importGraph)]
pub fn import_graph(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] graph: &JsValue,
    #[wasm_bindgen(js_name = twoWay, unchecked_optional_param_type = "boolean")] two_way: JsValue,
) -> JsResult<Ts<ImportView>> {
    let options =
        ImportOptions { two_way: !arguments::is_absent(&two_way) && arguments::flag(&two_way, "twoWay")? };
    let import = with_reader(graph, &Progress::new(&JsValue::UNDEFINED), |reader| reader.import(options))?;
    typed(&ImportView::from(import.map_err(map_error)?))
}

/// Whether two texts hold the same rooms, hallways, items and start pair. A broken text is the same as none.
#[wasm_bindgen(js_name = isSameMap)]
pub fn is_same_map(
    #[wasm_bindgen(unchecked_param_type = "string")] one: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] other: &JsValue,
) -> JsResult<bool> {
    let fingerprint = |text: String| text.parse::<crate::dungeon::Map>().ok().map(|map| map.fingerprint());
    let one = fingerprint(map_text(one)?);
    Ok(one.is_some() && one == fingerprint(map_text(other)?))
}
