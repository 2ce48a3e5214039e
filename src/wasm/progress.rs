//! Progress reports to a JavaScript callback, no more often than a screen can show them.

use std::cell::Cell;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::arguments;
use crate::lines::{PIECE, Piece};

const MILLISECONDS_APART: f64 = 50.0;

#[wasm_bindgen(typescript_custom_section)]
const ON_PROGRESS: &str = r#"export type OnProgress = (stage: "reading" | "drawing", fraction: number) => void;
export type OnDigging = (stage: "digging", fraction: number) => void;"#;

pub(super) struct Progress {
    listener: Option<(Function, Performance)>,
    last_report: Cell<f64>,
}

impl Progress {
    /// Reports nothing unless `callback` is a function.
    pub fn new(callback: &JsValue) -> Self {
        let clock =
            arguments::field(&js_sys::global(), "performance").ok().and_then(|clock| clock.dyn_into().ok());
        Self { listener: callback.dyn_ref().cloned().zip(clock), last_report: Cell::new(f64::MIN) }
    }

    pub fn report(&self, stage: &str, fraction: f32) {
        let Some((callback, clock)) = &self.listener else { return };
        let now = clock.now();
        if now - self.last_report.get() >= MILLISECONDS_APART {
            self.last_report.set(now);
            // A listener that throws must not stop the work it is watching.
            let _ = callback.call2(&JsValue::UNDEFINED, &stage.into(), &fraction.into());
        }
    }

    /// `text` in pieces, with a report as each is taken.
    pub fn reading<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Piece<'a>> {
        let mut rest = text;
        std::iter::from_fn(move || {
            self.report("reading", 1.0 - rest.len() as f32 / text.len().max(1) as f32);
            let end = (PIECE..rest.len()).find(|&at| rest.is_char_boundary(at)).unwrap_or(rest.len());
            let piece;
            (piece, rest) = rest.split_at(end);
            (!piece.is_empty()).then_some(Ok(piece.into()))
        })
    }
}
