//! The JavaScript API: the only Rust that knows JavaScript.
//!
//! Arguments arrive as `JsValue` and are checked here, because wasm-bindgen's own conversions wrap a
//! number silently and can trap on a value that is not a string.

mod arguments;
mod catalog;
mod choice;
mod dungeon;
mod editing;
mod ledger;
mod maps;
mod progress;
mod race;
mod race_setup;
mod records;
mod results;

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

pub use catalog::catalog;
pub use dungeon::DungeonGame;
pub use maps::{check_hunt, check_map};
pub use race::RiderGame;

/// What every fallible export returns. The `Err` is always a JavaScript `Error`.
type JsResult<T> = Result<T, JsValue>;

/// Left alone, a panic is a trap that says only "unreachable". This throws the same kind of error, with the
/// panic's message and place.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        // A notice on the page shows only an error's first line.
        let message = panic.to_string().replace('\n', " ");
        // A caller may catch the error and recover, as the page does. The console keeps the evidence.
        web_sys::console::error_1(&message.as_str().into());
        wasm_bindgen::throw_val(js_sys::WebAssembly::RuntimeError::new(&message).into());
    }));
}

fn error(cause: impl Display) -> JsValue {
    js_sys::Error::new(&cause.to_string()).into()
}

/// A view as a JavaScript object, typed in the `.d.ts`.
fn typed<T: tsify::Tsify + Serialize>(view: &T) -> JsResult<tsify::Ts<T>> {
    Ok(tsify::Ts::new_unchecked(serde_wasm_bindgen::to_value(view)?))
}

/// An object or an array that a caller passed, read by serde. `what` names it in the error.
fn decoded<T: DeserializeOwned>(value: &JsValue, what: &str) -> JsResult<T> {
    serde_wasm_bindgen::from_value(value.clone()).map_err(|cause| {
        let cause = String::from(JsValue::from(cause).unchecked_into::<js_sys::Error>().message());
        // Our own types refuse a value in a whole sentence. Serde's reasons are fragments.
        if cause.ends_with('.') { error(cause) } else { error(format!("{what} could not be read: {cause}.")) }
    })
}
