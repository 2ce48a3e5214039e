//! The marks to draw on a fogged map, or on a hunt whose lairs are hidden.

use super::strings;
use crate::dungeon::drawing::WHOLE_MAP_LIMIT;
use crate::dungeon::{Game, Mark};

views! {
    /// The player's own marks, and the assist's on the rooms that the player has left unmarked.
    #[derive(Default)]
    pub struct MarksView {
        pub is_assisted: bool,
        pub suspect: Vec<String>,
        pub safe: Vec<String>,
    }
}

impl MarksView {
    pub(super) fn of(game: &Game, assists_by_default: bool) -> Self {
        let mut view = Self::without_assist(game);
        if game.mode().has_fog() && game.assist.unwrap_or(assists_by_default) {
            let suspects = game.now().knowledge.suspects(&game.map).into_iter().take(WHOLE_MAP_LIMIT);
            let unmarked = suspects.filter(|&room| !game.marks.has(room));
            view.suspect.extend(strings(unmarked.map(|room| game.map.plan.id(room))));
            view.is_assisted = true;
        }
        view
    }

    pub(super) fn without_assist(game: &Game) -> Self {
        let knowledge = game.now().knowledge;
        let is_shown = |room| {
            if game.hides_lairs() {
                !knowledge.is_visited(room)
            } else {
                game.mode().has_fog() && knowledge.is_seen_only(room)
            }
        };
        let marked = |mark| strings(game.map.plan.ids_of(&game.marks.rooms(mark, is_shown)));
        Self { is_assisted: false, suspect: marked(Mark::Suspect), safe: marked(Mark::Safe) }
    }
}
