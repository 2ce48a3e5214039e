//! Events and advice, put into sentences.

pub(crate) mod advice;
pub(crate) mod appraisal;
pub(crate) mod clue;
pub(crate) mod hunt;
pub(crate) mod hunt_hint;
pub(crate) mod narration;
pub(crate) mod phrase;
pub(crate) mod replay;
pub(crate) mod result;
pub(crate) mod trace;
