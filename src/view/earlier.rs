//! A hunt as its player knew it before one of their moves, for a replay to start from.

use super::rooms::{ItemView, RoomView, heat};
use super::strings;
use crate::dungeon::{Clue, Hunt};

views! {
    /// A hunt as its player knew it before one of their moves. The dragon is in none of its rooms.
    pub struct EarlierView {
        /// Where the player stood.
        pub room: String,
        pub is_armed: bool,
        pub rooms: Vec<RoomView>,
        /// The lairs that were left.
        pub lairs: Vec<String>,
        /// Those that had been cleared.
        pub cleared: Vec<String>,
        /// The hallways taken until then, each as its two ends.
        pub trail: Vec<Vec<String>>,
    }
}

impl EarlierView {
    /// `None` if the game has not had that many moves.
    pub(super) fn of(Hunt { game, lairs }: Hunt, moves: usize, is_thinned: bool) -> Option<Self> {
        if moves > game.history.last_index() {
            return None;
        }
        let (then, plan) = (game.snapshot(moves), &game.map.plan);
        let room_view = |room| {
            let visited = then.knowledge.is_visited(room);
            let drawn = if is_thinned {
                RoomView::thinned(plan, room, then.room(), |_| true)
            } else {
                RoomView::with_exits(plan, room, |_| true)
            };
            RoomView {
                visited,
                heat: visited.then(|| heat(Clue::of(&game.map, room))),
                item: then.item_in(room).map(ItemView::from),
                ..drawn
            }
        };
        let cleared = lairs.cleared().into_iter().filter(|&(by_move, _)| by_move <= moves);
        Some(Self {
            room: plan.id(then.room()).to_string(),
            is_armed: then.is_armed(),
            rooms: plan.exits.nodes().map(room_view).collect(),
            lairs: strings(plan.sorted_ids(&lairs.left_after(moves))),
            cleared: strings(cleared.map(|(_, lair)| plan.id(lair))),
            trail: game.history.hallways(0..moves).map(|ends| strings(plan.ids_of(&ends))).collect(),
        })
    }
}
