//! What is shown as soon as a game is over.

use super::hunt::HuntEndingView;
use super::rooms::hallways_along;
use crate::dungeon::analysis::verdict;
use crate::dungeon::map::RoomIndex;
use crate::dungeon::review::{death, risk, slip};
use crate::dungeon::wording::{advice, result};
use crate::dungeon::{Game, Hunt, Outcome};

views! {
    pub struct EndingView {
        pub won: bool,
        /// True while a death leaves the fog down; see `showMap`.
        pub is_fogged: Option<bool>,
        /// After a win under fog: whether the player never entered a suspect unarmed, and never looked ahead.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub had_no_guess: Option<bool>,
        pub start: String,
        /// The hallways taken, each as its two ends. Past 10,000 moves, each is given once.
        pub path: Vec<Vec<String>>,
        /// The hallways of a shortest win, which takes full knowledge of the map.
        pub shortest_path: Vec<Vec<String>>,
        pub shortest_moves: Option<usize>,
        /// After a death under fog: what could have been known.
        pub lesson: Option<String>,
        /// After a death: the last move after which the game could still be won, or in a hunt, par was still in reach.
        pub retry_move: Option<usize>,
        /// To send to friends, above the result's `line`: the game's name, and how a hunt's lairs fell.
        pub picture: String,
        pub hunt: Option<HuntEndingView>,
    }
}

impl EndingView {
    pub(super) fn of(game: &Game, sees_all: bool, is_drawn: impl Fn(RoomIndex) -> bool) -> Option<Self> {
        let won = game.outcome()? == Outcome::Won;
        let map = &game.map;
        let walked = game.history.hallways(0..game.history.last_index()).map(|[_, to]| map.plan.id(to));
        let shortest = verdict::shortest_win(map, &map.reach_from(map.start)).ok();
        let has_fog = game.mode().has_fog();
        let death = if has_fog { death::before_death(game) } else { None };
        let retry_move = || {
            // Going back to where par was in reach would say where that was.
            if game.hides_lairs() {
                return game.moves().checked_sub(1);
            }
            Hunt::of(game).and_then(slip::last_within_par).or_else(|| death::last_winnable_move(game))
        };
        Some(Self {
            won,
            picture: result::picture(game).join("\n"),
            is_fogged: (has_fog && !sees_all).then_some(true),
            had_no_guess: (has_fog && won).then(|| risk::was_played_safely(game)),
            start: map.plan.id(map.start).to_string(),
            hunt: Hunt::of(game).and_then(HuntEndingView::of),
            path: hallways_along(&map.plan, map.start, &walked.collect::<Vec<_>>(), &is_drawn),
            shortest_path: hallways_along(
                &map.plan,
                map.start,
                shortest.as_deref().filter(|_| sees_all).unwrap_or_default(),
                &is_drawn,
            ),
            shortest_moves: shortest.map(|moves| moves.len()),
            lesson: death.map(|(suspects, hint)| advice::lesson(&suspects, &hint)),
            retry_move: if won { None } else { retry_move() },
        })
    }
}
