//! What is held against a win. It is stored with the win, so its fields are a stored format: add only optional ones.

use serde::{Deserialize, Serialize};

use crate::dungeon::game::tally::Tally;

/// How a win stood among the play that was known when it was made. Play that comes to light later does not change it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Ruling {
    pub help: Help,
    /// Whether the map had been won before.
    pub is_repeat: bool,
    /// Whether it repeats a daily, and so earns no medal.
    pub is_practice: bool,
    /// Whether it is a first win, made with the map's lairs never shown.
    pub is_unmarked: bool,
    /// The time on screen up to the win. Undefined if that does not cover all of its play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<usize>,
}

/// All the help had on one map by some time, in any attempt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Help {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "HelpView"))]
    pub tally: Tally,
    /// Whether an earlier attempt had shown something that this one's own moves did not.
    pub was_played_before: bool,
    /// Whether another's moves had been seen.
    pub saw_anothers_moves: bool,
}
