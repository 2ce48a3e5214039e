//! Every English phrase that the race's referee looks for.

use crate::grade::words::Phrases;

pub(super) const RIDER: Phrases = &["rider", "player"];
/// The assignment's own list has "Fleece Blanket" and the like.
pub(super) const PIECE_ADJECTIVES: Phrases = &["fleece", "leather", "flight"];

pub(super) const HOW_MANY: Phrases = &["many"];
pub(super) const COUNT: Phrases = &["many", "number"];
pub(super) const NAME: Phrases = &["name", "names"];
pub(super) const WHO: Phrases = &["who"];
/// A line with one of these, before the first turn, explains the game or asks for a name.
pub(super) const INTRODUCTION: Phrases = &["each", "turns", "name"];

pub(super) const TURN: Phrases = &["turn"];
pub(super) const TURN_OVER: Phrases = &["end", "ends", "over", "after"];
pub(super) const TYPING: Phrases = &["enter", "press", "type"];
pub(super) const LOOKING: Phrases = &["look", "search", "roll", "item"];
pub(super) const PAUSE: Phrases = &["to continue", "any key", "press enter", "hit enter", "press return"];

pub(super) const FOUND_A: Phrases = &["found a"];
pub(super) const SELECTED: Phrases = &["selected"];
pub(super) const TURN_RESULT: Phrases = &["found", "find", "selected"];
pub(super) const ALREADY_HELD: Phrases = &["already", "allready", "duplicate"];
pub(super) const BLOCKED: Phrases = &["sorry", "cant", "cannot", "can not", "need", "unable"];
pub(super) const GAINED: Phrases = &["congrats", "now have", "obtained", "gained"];
/// The piece that follows one of these can only be the one that was found.
pub(super) const NOW_HAVE: Phrases = &["now have"];
pub(super) const CANNOT_OBTAIN: Phrases = &["cant obtain", "cannot obtain"];
pub(super) const ARTICLES: Phrases = &["a", "an", "the"];

pub(super) const CAUGHT: Phrases = &["caught", "busted", "spotted"];
pub(super) const NOT_CAUGHT: Phrases =
    &["without", "not", "almost", "nearly", "avoid", "werent", "didnt", "dont"];
pub(super) const WHICH_PIECE: Phrases =
    &["which", "choose", "like to", "want to", "pick a", "pick one", "select a", "select one"];

#[rustfmt::skip]
pub(super) const HEADING: Phrases = &[
    "currently", "here is", "heres", "inventory", "your items", "your equipment", "your gear", "holding", "carrying",
];
/// A line that ends so is a heading too.
pub(super) const HEADING_ENDS: Phrases = &["have:", "has:"];
pub(super) const STILL_NEEDED: Phrases = &["need", "needs", "needed", "missing", "remaining", "left to"];
pub(super) const NOT_HELD: Phrases = &["no"];

pub(super) const WIN: Phrases = &["first dragon", "first dragonrider", "wins", "you win", "won", "winner"];
