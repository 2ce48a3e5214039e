//! Records and links, for both handles.

use wasm_bindgen::prelude::*;

use super::arguments::{self, Content};
use super::{JsResult, error};
use crate::dungeon::Reader;
use crate::lines::Lines;
use crate::save::journal::Journal;
use crate::save::{self, GameKind, OpenError, Recorded, Saved};
use crate::view::JournalPage;

pub(super) fn open(record: &JsValue) -> JsResult<Saved> {
    let content = Content::new(record, "A record")?;
    if content.size() > Reader::LIMIT {
        return Err(error("This file is larger than any Dragon Island save."));
    }
    let text = text_of(&content).ok_or_else(|| error(OpenError::NotASave))?;
    save::open(&text).map_err(|refusal| {
        if matches!(refusal, OpenError::Damaged(_)) && text.contains(char::REPLACEMENT_CHARACTER) {
            error(format!("{refusal} It seems not to be UTF-8. If so, save it as UTF-8 and open it again."))
        } else {
            error(refusal)
        }
    })
}

fn text_of(content: &Content) -> Option<String> {
    Lines::of_text(&content.to_text().ok()?, Reader::LIMIT).into_text().ok()
}

/// Which game a file belongs to, by its first few lines. Undefined for anything but a record.
#[wasm_bindgen(js_name = savedGameKind, unchecked_return_type = r#""dungeon" | "race" | undefined"#)]
pub fn saved_game_kind(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] start: &JsValue,
) -> JsResult<Option<String>> {
    let kind = text_of(&Content::new(start, "A record")?).and_then(|text| GameKind::of(&text));
    Ok(kind.map(|kind| match kind {
        GameKind::Dungeon => "dungeon".to_owned(),
        GameKind::Race => "race".to_owned(),
    }))
}

pub(super) fn next_page(journal: &mut Option<Journal>, game: &dyn Recorded) -> JournalPage {
    let mut setup = None;
    let journal = journal.get_or_insert_with(|| {
        let (journal, text) = Journal::begin(game);
        setup = Some(text);
        journal
    });
    JournalPage { setup, inputs: journal.catch_up(game), seal: journal.seal(), walks: None }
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
