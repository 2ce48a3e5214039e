//! What the page is handed to draw: plain data, with ids as decimal strings.

/// Declares structs that cross to JavaScript and appear in the `.d.ts`. `None` is `undefined` there.
macro_rules! views {
    ($($view:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        $view
    )*};
}

pub(crate) mod appraisal;
pub(crate) mod catalog;
pub(crate) mod dungeon;
pub(crate) mod earlier;
pub(crate) mod edit;
pub(crate) mod editor;
#[cfg(test)]
mod editor_tests;
mod ending;
pub(crate) mod hunt;
pub(crate) mod info;
pub(crate) mod island;
pub(crate) mod marks;
pub(crate) mod mend;
pub(crate) mod origin;
#[cfg(test)]
mod pencil_tests;
pub(crate) mod race;
pub(crate) mod replay;
#[cfg(test)]
mod replay_tests;
pub(crate) mod results;
pub(crate) mod rooms;
mod sentence;
#[cfg(test)]
mod sentence_tests;
mod status;
#[cfg(test)]
mod step_tests;
#[cfg(test)]
mod tests;
mod walks;

use crate::dungeon::terms::Mode;

views! {
    /// The next part of a game's record. The set-up, all inputs so far and the latest seal make it whole.
    pub struct JournalPage {
        /// Only the first page has the set-up.
        pub setup: Option<String>,
        /// The inputs since the last page.
        pub inputs: String,
        /// The record's last line, which holds its checksum.
        pub seal: String,
        /// No part of the record. Keep the latest beside it, for `restoreWalks`.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub walks: Option<Vec<[usize; 2]>>,
    }
}

/// The most log entries in one view. The transcript has them all.
const LOG_WINDOW: usize = 200;

/// What stints are filed under, so it cannot change.
fn map_key(fingerprint: u64, mode: Mode) -> String {
    format!("{}-{fingerprint:016x}", mode.name())
}

pub(crate) fn strings(ids: impl IntoIterator<Item = i64>) -> Vec<String> {
    ids.into_iter().map(|id| id.to_string()).collect()
}
