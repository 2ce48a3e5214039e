//! What a map needs next, and the change to its text that gives it that.

use crate::dungeon::analysis::mend::Mend;
use crate::dungeon::analysis::next_step::{Change, next_step};
use crate::dungeon::editing::{Mended, mend};
use crate::dungeon::map::RoomIndex;
use crate::dungeon::reader::Outline;
use crate::dungeon::{Fairness, Map, Reader};

views! {
    pub struct MendView {
        /// Such as "Move the sword to room 4".
        pub change: String,
        /// Whether the map is then fair. If not, this is a step towards that.
        pub is_fair: bool,
        /// The whole text afterwards. Only the lines concerned differ.
        pub text: String,
    }

    /// How far a map is from being a hunt.
    pub struct StepView {
        /// One short line, such as "It needs a sword."
        pub verdict: String,
        /// Whether it is a hunt of two lairs or more, or is too large to be one and can be won.
        pub is_ready: bool,
        /// The mend to offer, such as "Put a sword in room 4".
        pub change: Option<String>,
        /// The whole text after that mend. Only the lines concerned differ.
        pub text: Option<String>,
    }
}

/// `None` if the text has an error that no mend deals with: one among the rooms, or among the moves.
fn sound_outline(text: &str) -> Option<Outline> {
    let mut reader = Reader::of_text(text);
    let outline = reader.read_outline()?;
    let errors_in_map = reader.error_count();
    while reader.next_move().is_some() {}
    (outline.is_sound && reader.error_count() == errors_in_map).then_some(outline)
}

impl MendView {
    pub(crate) fn of(text: &str) -> Option<Self> {
        let outline = sound_outline(text)?;
        let (start, dragon) = outline.pair?;
        let map = Map::new(outline.plan.clone(), start, dragon);
        let (smallest, fairness) = Mend::smallest(&map, outline.room_lines.len() as RoomIndex)?;
        let Mended { offer, text } = mend(text, &outline, &Change::Mends(vec![smallest]));
        Some(Self { change: offer, is_fair: matches!(fairness, Fairness::Fair(_)), text })
    }
}

impl StepView {
    pub(crate) fn of(text: &str) -> Option<Self> {
        let outline = sound_outline(text)?;
        let (stage, change) = next_step(&outline);
        let mended = change.map(|change| mend(text, &outline, &change));
        let (change, text) = mended.map(|Mended { offer, text }| (offer, text)).unzip();
        Some(Self { verdict: stage.to_string(), is_ready: stage.is_ready(), change, text })
    }
}
