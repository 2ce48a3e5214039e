//! The marks to draw on a fogged map.

use super::strings;
use crate::dungeon::drawing::WHOLE_MAP_LIMIT;
use crate::dungeon::{Game, Mark};

views! {
    /// The player's own marks, and the assist's on the rooms that the player has left unmarked.
    pub struct MarksView {
        pub is_assisted: bool,
        pub suspect: Vec<String>,
        pub safe: Vec<String>,
    }
}

impl MarksView {
    pub(super) fn of(game: &Game, is_assisted: bool) -> Self {
        let assisted = if is_assisted { game.state.knowledge.suspects(&game.map) } else { Vec::new() };
        let assisted = assisted.into_iter().take(WHOLE_MAP_LIMIT).filter(|&room| !game.marks.has(room));
        let id = |room| game.map.plan.id(room);
        Self {
            is_assisted,
            suspect: strings(game.marked(Mark::Suspect).chain(assisted).map(id)),
            safe: strings(game.marked(Mark::Safe).map(id)),
        }
    }
}
