//! What a finished hunt explains: the stops of its review, its ideas, and the par run.

use super::rooms::heat;
use super::strings;
use crate::dungeon::review::debrief::{Debrief, ParResult};
use crate::dungeon::review::explanation::{Stop, StopKind, Temptation};
use crate::dungeon::wording::review as wording;
use crate::dungeon::{Clue, Hunt, Idea, RoomId};

views! {
    /// A move that matters: a crux that the player found, or a mistake.
    pub struct StopView {
        /// How many moves came before it, which is what `afterMoves` takes.
        pub moves_before: usize,
        pub is_mistake: bool,
        /// Such as "Move 2: slower".
        pub title: String,
        /// The worse move, which in a mistake is the player's: why it tempts, and what goes wrong.
        pub tempting: WayView,
        /// A best move, and what it gains. Undefined where no sure win was known.
        pub better: Option<WayView>,
    }

    pub struct WayView {
        /// "Tempting", "Played" or "Better".
        pub label: String,
        pub text: String,
        /// The rooms that it enters, in order. Empty for picking up or dropping.
        pub rooms: Vec<String>,
    }

    pub struct IdeaView {
        /// As in `HuntReport.ideas`.
        pub idea: String,
        pub room: String,
        /// Such as "Lookout in room 4".
        pub title: String,
        /// What the idea comes to, in a few words.
        pub text: String,
    }

    /// The start of the par run, or where one of its moves leads.
    pub struct ParStepView {
        pub room: String,
        pub takes_sword: bool,
        /// The room's clue. Undefined in the dragon's.
        pub heat: Option<u8>,
        /// The lairs that this move clears.
        pub cleared: Vec<String>,
        pub text: String,
        /// At a crux: the move that habit would have made instead.
        pub tempting: Option<WayView>,
        /// The hunt's ideas that this move plays, a sentence each.
        pub ideas: Vec<String>,
    }
}

impl StopView {
    pub(super) fn of(stop: &Stop) -> Self {
        let [worse, best] = wording::labels(stop);
        Self {
            moves_before: stop.index,
            is_mistake: stop.kind != StopKind::Crux,
            title: wording::title(stop),
            tempting: WayView::tempting(worse, &stop.temptation),
            better: stop.gain.as_ref().map(|gain| WayView {
                label: best.to_owned(),
                text: wording::better(stop, gain),
                rooms: strings(gain.way.iter().copied()),
            }),
        }
    }
}

impl WayView {
    fn tempting(label: &str, temptation: &Temptation) -> Self {
        Self {
            label: label.to_owned(),
            text: wording::temptation(temptation),
            rooms: strings(temptation.way.iter().copied()),
        }
    }
}

impl IdeaView {
    pub(super) fn of((idea, room): (Idea, RoomId)) -> Self {
        let (title, text) = wording::idea(idea, room);
        Self { idea: idea.to_string(), room: room.to_string(), title, text: text.to_owned() }
    }
}

impl ParStepView {
    /// The start, and then each move. `None` if the hunt has no par.
    pub(super) fn all(hunt: Hunt, debrief: &Debrief) -> Option<Vec<Self>> {
        let (map, par) = (&hunt.game.map, hunt.par()? as usize);
        let clue = Clue::of(map, map.start);
        let start = Self {
            room: map.plan.id(map.start).to_string(),
            takes_sword: false,
            heat: Some(heat(clue)),
            cleared: Vec::new(),
            text: wording::par_opening(clue, &map.plan.sorted_ids(&hunt.lairs.solutions.opening.lairs)),
            tempting: None,
            ideas: Vec::new(),
        };
        let moves = debrief.par_run().into_iter().zip(1..).map(|(made, number)| Self {
            room: made.room.to_string(),
            takes_sword: matches!(made.result, ParResult::TakesSword),
            heat: (!matches!(made.result, ParResult::Slays)).then(|| heat(made.clue)),
            cleared: strings(made.cleared.iter().copied()),
            text: wording::par_move(&made, number, par),
            tempting: made.crux.map(|crux| WayView::tempting(wording::TEMPTING, &crux.temptation)),
            ideas: made.ideas.iter().copied().map(wording::idea_played).collect(),
        });
        Some(std::iter::once(start).chain(moves).collect())
    }
}

#[cfg(test)]
mod tests;
