//! A hunt's sentence, for the board and by room numbers.

use super::strings;
use crate::dungeon::Hunt;
use crate::dungeon::wording::phrase::{Phrase, letters};

views! {
    /// One sentence of a hunt, said in two ways.
    pub struct Sentence {
        /// What the board says. In a hunt with no `letters`, it is `text` in one piece.
        pub pieces: Vec<Piece>,
        /// The rooms that it points at, as "the lit room", "here" or "this way".
        pub lit: Vec<String>,
        /// The same by room numbers, for screen readers, the log and the terminal.
        pub text: String,
    }

    /// Plain words, or a lair's letter.
    pub struct Piece {
        pub text: String,
        /// The lair's room.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub lair: Option<String>,
    }
}

impl Sentence {
    pub(super) fn of(hunt: Hunt, said: impl Into<Phrase>) -> Self {
        let said: Phrase = said.into();
        let text = said.to_string();
        let pieces = match letters(hunt).filter(|_| hunt.shows_lairs()) {
            Some(letters) => said.on_board(&letters),
            None => vec![(text.clone(), None)],
        };
        let piece = |(text, lair): (String, Option<i64>)| Piece { text, lair: lair.map(|id| id.to_string()) };
        Self { pieces: pieces.into_iter().map(piece).collect(), lit: strings(said.lit()), text }
    }
}
