//! Records and links, for both handles.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::{self, Content};
use super::{JsResult, error, typed};
use crate::dungeon::Reader;
use crate::save::journal::Journal;
use crate::save::{self, OpenError, Recorded, Saved};
use crate::view::JournalPage;

pub(super) fn open(record: &JsValue) -> JsResult<Saved> {
    let content = Content::new(record, "A record")?;
    if content.size() > Reader::LIMIT {
        return Err(error("This file is larger than any Dragon Island save."));
    }
    let text = String::from_utf8(content.to_bytes()).map_err(|_| error(OpenError::NotASave))?;
    save::open(&text).map_err(error)
}

pub(super) fn next_page(journal: &mut Option<Journal>, game: &dyn Recorded) -> JsResult<Ts<JournalPage>> {
    let mut setup = None;
    let journal = journal.get_or_insert_with(|| {
        let (journal, text) = Journal::begin(game);
        setup = Some(text);
        journal
    });
    typed(&JournalPage { setup, inputs: journal.catch_up(game), seal: journal.seal() })
}

pub(super) fn link(game: &dyn Recorded, with_inputs: &JsValue) -> JsResult<String> {
    save::record_to_link(&Journal::whole_record(game, arguments::flag(with_inputs, "withInputs")?))
        .map_err(error)
}

/// The record that a link holds, for `DungeonGame.restore` or `RiderGame.restore`.
#[wasm_bindgen(js_name = linkToRecord)]
pub fn link_to_record(#[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue) -> JsResult<String> {
    save::link_to_record(&arguments::text(link, "A link")?).map_err(error)
}
