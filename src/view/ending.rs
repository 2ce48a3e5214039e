//! The review of a finished game.

use super::rooms::hallways_along;
use crate::dungeon::analysis::verdict;
use crate::dungeon::map::RoomIndex;
use crate::dungeon::play::review;
use crate::dungeon::play::score::Score;
use crate::dungeon::play::state::Move;
use crate::dungeon::terms::Origin;
use crate::dungeon::wording::advice;
use crate::dungeon::{Game, Input, Outcome};
use crate::text::count;

views! {
    pub struct EndingView {
        pub won: bool,
        pub start: String,
        /// Each kind of help had on the way, such as "2 hints".
        pub help: Vec<String>,
        /// One line to send to friends. It names no room.
        pub result: String,
        /// The hallways taken, each as its two ends.
        pub path: Vec<Vec<String>>,
        /// Those of a shortest win, which takes full knowledge of the map.
        pub shortest_path: Vec<Vec<String>>,
        pub shortest_moves: Option<usize>,
        /// After a death: what could have been known.
        pub lesson: Option<String>,
        /// After a death: the last move after which the game could still be won.
        pub retry_move: Option<usize>,
        /// After a win that was played, and not reached by stepping through a replay.
        pub score: Option<ScoreView>,
    }

    /// A win, for `isBetterScore`.
    pub struct ScoreView {
        pub moves: usize,
        pub is_unaided: bool,
    }
}

impl ScoreView {
    pub(crate) fn beats(&self, other: &Self) -> bool {
        let score = |&Self { moves, is_unaided }: &Self| Score { moves, is_unaided };
        score(self).beats(score(other))
    }
}

impl EndingView {
    pub(super) fn of(game: &Game, is_drawn: &dyn Fn(RoomIndex) -> bool) -> Option<Self> {
        let won = game.outcome()? == Outcome::Won;
        let map = &game.map;
        let walked = game.state.steps.iter().filter_map(|step| match step.made {
            Move::Enter(room) => Some(map.plan.id(room)),
            Move::Swap => None,
        });
        let shortest = verdict::shortest_win(map, &map.reach_from(map.start)).ok();
        let help = help(game);
        Some(Self {
            won,
            start: map.plan.id(map.start).to_string(),
            result: result(game, won, &help),
            score: (won && game.inputs().last() != Some(&Input::Redo))
                .then(|| ScoreView { moves: game.moves(), is_unaided: help.is_empty() }),
            help,
            path: hallways_along(&map.plan, map.start, &walked.collect::<Vec<_>>(), is_drawn),
            shortest_path: hallways_along(
                &map.plan,
                map.start,
                shortest.as_deref().unwrap_or_default(),
                is_drawn,
            ),
            shortest_moves: shortest.map(|moves| moves.len()),
            lesson: review::before_death(map, &game.state)
                .map(|(suspects, hint)| advice::lesson(&suspects, &hint)),
            retry_move: if won { None } else { review::last_winnable_move(map, &game.state) },
        })
    }
}

fn help(game: &Game) -> Vec<String> {
    let tally = game.tally;
    let counted = [(tally.deaths, "death"), (tally.undos, "undo"), (tally.hints, "hint")];
    let had = counted.into_iter().filter(|&(times, _)| times > 0).map(|(times, what)| count(times, what));
    had.chain(tally.lifted_fog.then(|| "fog lifted".to_owned())).collect()
}

fn result(game: &Game, won: bool, help: &[String]) -> String {
    let place = match game.origin {
        Origin::Daily(date) => format!("Dragon Island daily {date}"),
        Origin::Custom | Origin::Campaign(_) | Origin::Seed(_) => "Dragon Island".to_owned(),
    };
    let end = if won { "⚔️ slew the dragon in" } else { "🔥 burned after" };
    let help = if help.is_empty() { "unaided".to_owned() } else { help.join(", ") };
    format!("{place}: {end} {} ({help})", count(game.moves(), "move"))
}
