//! Events and advice, put into sentences.

pub(crate) mod advice;
pub(crate) mod narration;
pub(crate) mod trace;
