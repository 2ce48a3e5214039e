//! What a player's games come to: each map's result, its medal, and the streak.
//!
//! The page keeps [`Stint`](stint::Stint)s and merges them between devices. A win is stored with its
//! [`Ruling`](ruling::Ruling), and all else is worked out afresh, so it does not matter in what order they arrived.
//!
//! A hunt's result is its first win, with all the help that the device knew of on that map. Later wins are practice. A
//! file's moves are the player's own. A link's are another's: watching them is no win, and finishing them is a win with
//! help. Neither is ever *unmarked*, or has a time, as a record says neither what was shown nor for how long.

pub(crate) mod attempts;
pub(crate) mod choice;
pub(crate) mod keeping;
pub(crate) mod ledger;
pub(crate) mod medal;
pub(crate) mod merging;
pub(crate) mod ruling;
pub(crate) mod standing;
pub(crate) mod stint;
pub(crate) mod streak;
pub(crate) mod viewing;
pub(crate) mod wording;
