//! The marks to draw on a fogged map.

use super::strings;
use crate::dungeon::drawing::WHOLE_MAP_LIMIT;
use crate::dungeon::map::RoomIndex;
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
        let mut marks: Vec<(RoomIndex, Mark)> = game.open_marks().collect();
        if is_assisted {
            let mut own: Vec<RoomIndex> = marks.iter().map(|&(room, _)| room).collect();
            own.sort_unstable();
            let suspects = game.state.knowledge.suspects(&game.map).into_iter().take(WHOLE_MAP_LIMIT);
            marks.extend(
                suspects.filter(|room| own.binary_search(room).is_err()).map(|room| (room, Mark::Suspect)),
            );
        }
        let marked = |wanted| {
            strings(
                marks.iter().filter(|&&(_, mark)| mark == wanted).map(|&(room, _)| game.map.plan.id(room)),
            )
        };
        Self { is_assisted, suspect: marked(Mark::Suspect), safe: marked(Mark::Safe) }
    }
}
