//! Checked conversions of what a caller passes.

use encoding_rs::{Encoding, UTF_8};
use js_sys::{Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::TextDecoder;

use super::{JsResult, decoded, error};
use crate::dungeon::RoomId;
use crate::dungeon::terms::Origin;
use crate::random::Seed;
use crate::text::snippet;
use crate::{fresh_seed, scan};

pub(super) fn is_absent(value: &JsValue) -> bool {
    value.is_undefined() || value.is_null()
}

pub(super) fn text(value: &JsValue, what: &str) -> JsResult<String> {
    value.as_string().ok_or_else(|| error(format!("{what} must be a string.")))
}

pub(super) fn optional_text(value: &JsValue, what: &str) -> JsResult<String> {
    if is_absent(value) { Ok(String::new()) } else { text(value, what) }
}

pub(super) fn flag(value: &JsValue, what: &str) -> JsResult<bool> {
    value.as_bool().ok_or_else(|| error(format!("{what} must be true or false.")))
}

/// The value, if it is a number that a `usize` holds exactly.
pub(super) fn as_whole(value: &JsValue) -> Option<usize> {
    value.as_f64().filter(|&number| number as usize as f64 == number).map(|number| number as usize)
}

pub(super) fn whole(value: &JsValue, what: &str) -> JsResult<usize> {
    as_whole(value).ok_or_else(|| error(format!("{what} must be a whole number.")))
}

pub(super) fn room(value: &JsValue) -> JsResult<RoomId> {
    let id = value.as_string().and_then(|id| scan::whole_number(&id));
    id.ok_or_else(|| error("A room id must be a 64-bit integer in a string, like \"12\"."))
}

/// A seed written in decimal. If it is absent or blank, a new one is drawn.
pub(super) fn seed(value: &JsValue) -> JsResult<u64> {
    parse_seed(&optional_text(value, "A seed")?)
}

/// The seed that `text` holds in decimal, or a new one if it is blank.
pub(super) fn parse_seed(text: &str) -> JsResult<u64> {
    match scan::trim(text) {
        "" => fresh_seed().map_err(error),
        seed => seed.parse().map(|Seed(seed)| seed).map_err(error),
    }
}

/// Serde copies all of a tagged object before it reads any, and would never finish one that holds itself. No
/// field of an origin is an object, so what a caller keeps inside one is left out.
pub(super) fn origin(value: &JsValue) -> JsResult<Origin> {
    let Some(object) = Object::try_from(value) else { return decoded(value, "The origin") };
    let flat = Object::new();
    for key in Object::keys(object) {
        let held = Reflect::get(object, &key)?;
        let is_nested = held.is_object() || held.is_function();
        Reflect::set(&flat, &key, &if is_nested { Object::new().into() } else { held })?;
    }
    decoded(&flat, "The origin")
}

pub(super) fn field(object: &JsValue, name: &str) -> JsResult<JsValue> {
    Reflect::get(object, &name.into()).map_err(|_| error(format!("An object with `{name}` was expected.")))
}

/// Warns on the console of each key that is not `known`, as it is most likely misspelt. It is not an error,
/// because callers may pass objects that carry keys of their own.
pub(super) fn warn_of_other_keys(object: &JsValue, known: &[&str]) {
    let keys = object.dyn_ref::<js_sys::Object>().map(js_sys::Object::keys).unwrap_or_default();
    for key in keys.iter().filter_map(|key| key.as_string()).filter(|key| !known.contains(&key.as_str())) {
        let warning = format!(
            "Dragon Island: the key \"{}\" is ignored. The keys here are {}.",
            snippet(&key),
            known.join(", ")
        );
        web_sys::console::warn_1(&warning.into());
    }
}

/// An argument that may be text or bytes. It stays in JavaScript's memory, so that its size can be checked
/// before it is copied.
pub(super) enum Content {
    Text(js_sys::JsString),
    Bytes(Uint8Array),
}

impl Content {
    pub fn new(value: &JsValue, what: &str) -> JsResult<Self> {
        let text = value.dyn_ref().cloned().map(Self::Text);
        let content = text.or_else(|| value.dyn_ref().cloned().map(Self::Bytes));
        content.ok_or_else(|| error(format!("{what} must be a string or a Uint8Array.")))
    }

    /// The size in bytes. For text it is a lower bound, since it counts UTF-16 units.
    pub fn size(&self) -> u64 {
        match self {
            Self::Text(text) => text.length().into(),
            Self::Bytes(bytes) => bytes.length().into(),
        }
    }

    /// Bytes are UTF-8, unless a byte order mark says UTF-16, and bad ones become U+FFFD.
    pub fn to_text(&self) -> JsResult<String> {
        match (self, self.marked_encoding()) {
            (Self::Text(text), _) => Ok(text.into()),
            // encoding_rs's own decoder would add 125 KB of tables to the download.
            (Self::Bytes(bytes), Some(utf_16)) if utf_16 != UTF_8 => {
                TextDecoder::new_with_label(utf_16.name())?.decode_with_js_u8_array(bytes)
            }
            // By way of a JavaScript string, a large map would load a tenth slower.
            (Self::Bytes(bytes), _) => Ok(String::from_utf8(bytes.to_vec())
                .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())),
        }
    }

    /// The encoding that a byte order mark names, if the bytes begin with one.
    pub fn marked_encoding(&self) -> Option<&'static Encoding> {
        let Self::Bytes(bytes) = self else { return None };
        Encoding::for_bom(&bytes.subarray(0, 3).to_vec()).map(|(encoding, _)| encoding)
    }
}
