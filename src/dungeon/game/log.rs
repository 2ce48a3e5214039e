//! The log, made from the history when someone looks at it. Only here is advice worked out.

use std::sync::{Mutex, PoisonError};

use super::event::{Entry, Event};
use super::history::History;
use super::lairs::Lairs;
use super::non_moves::NonMove;
use super::snapshot::Snapshot;
use crate::dungeon::hints::hint::Hint;
use crate::dungeon::hints::hunt_adviser;
use crate::dungeon::hints::strategist::Strategist;
use crate::dungeon::map::{Map, RoomIndex};
use crate::dungeon::terms::{Input, Move};
use crate::graph::Search;

/// What one hint leaves behind to make the next one cheap. A copy starts empty.
#[derive(Debug, Default)]
pub(super) struct HintCache(Mutex<HintWork>);

#[derive(Debug, Default)]
struct HintWork {
    /// Space for a search, which would otherwise cost the map's size for each hint.
    routes: Search,
    /// Asking again in the same place gives the same hint.
    latest: Option<GivenHint>,
}

#[derive(Debug)]
struct GivenHint {
    after_moves: usize,
    step: u8,
    hint: Hint,
}

impl HintCache {
    /// After an undo, the same number of moves may lead somewhere else.
    pub fn forget_latest(&mut self) {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner).latest = None;
    }
}

impl Clone for HintCache {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// The game as it would have gone without the moves that were taken back.
#[derive(Clone, Copy)]
pub(crate) struct Log<'a> {
    pub(super) map: &'a Map,
    pub(super) history: &'a History,
    pub(super) lairs: Option<&'a Lairs>,
    pub(super) hints: &'a HintCache,
}

impl<'a> Log<'a> {
    pub fn len(self) -> usize {
        self.history.positions().len() + self.history.non_moves().len()
    }

    /// The last `wanted` entries, oldest first, at a cost that does not depend on the rest. Their hints share one budget.
    pub fn latest(self, wanted: usize) -> impl Iterator<Item = Entry> + use<'a> {
        let entries_at = |index| 1 + self.history.non_moves().at(index).len();
        let mut first = self.history.last_index();
        let mut found = entries_at(first);
        while found < wanted && first > 0 {
            first -= 1;
            found += entries_at(first);
        }
        let unwanted = found.saturating_sub(wanted);

        // At each position, entry 0 is the move that led there, and the rest are the inputs given there.
        let places = (first..=self.history.last_index()).flat_map(move |index| {
            let skipped = if index == first { unwanted } else { 0 };
            let non_moves = self.history.non_moves().at(index);
            (skipped..=non_moves.len()).map(move |nth| (index, nth.checked_sub(1).map(|nth| &non_moves[nth])))
        });
        let mut strategist = Strategist::new();
        places.map(move |(index, non_move)| {
            let then = self.history.snapshot(self.map, index);
            non_move
                .map_or_else(|| move_entry(then), |input| self.non_move_entry(then, input, &mut strategist))
        })
    }

    pub fn all(self) -> impl Iterator<Item = Entry> + use<'a> {
        self.latest(usize::MAX)
    }

    /// The events of the last entry. `None` if that is a hint, which saves working it out.
    pub fn latest_events(self) -> Option<Vec<Event>> {
        let index = self.history.last_index();
        let now = self.history.snapshot(self.map, index);
        match self.history.non_moves().at(index).last() {
            Some(non_move) => refusal(now, &non_move.input),
            None => Some(now.events()),
        }
    }

    /// The room that each entry describes, for those that describe one.
    pub fn rooms_described(self) -> impl Iterator<Item = RoomIndex> + use<'a> {
        self.history.positions().iter().enumerate().flat_map(move |(index, position)| {
            let non_moves = self.history.non_moves().at(index);
            let wrong_rooms = non_moves.iter().filter(|non_move| matches!(non_move.input, Input::Go(_)));
            std::iter::repeat_n(position.room, 1 + wrong_rooms.count())
        })
    }

    fn non_move_entry(self, then: Snapshot, non_move: &NonMove, strategist: &mut Strategist) -> Entry {
        let hint = || vec![Event::Hint(self.hint(then, non_move.hint_step, strategist))];
        Entry {
            input: Some(non_move.input.clone()),
            events: refusal(then, &non_move.input).unwrap_or_else(hint),
        }
    }

    fn hint(self, then: Snapshot, step: u8, strategist: &mut Strategist) -> Hint {
        let mut work = self.hints.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(given) = &work.latest
            && (given.after_moves, given.step) == (then.moves, step)
        {
            return given.hint.clone();
        }
        let hint = match self.lairs {
            None => then.advice(&mut work.routes),
            Some(lairs) => {
                let advice = hunt_adviser::advise(
                    strategist,
                    &self.map.plan,
                    &lairs.solutions,
                    &lairs.situation(then),
                    then.moves,
                    step,
                );
                Hint { advice: advice.into(), route: None }
            }
        };
        work.latest = Some(GivenHint { after_moves: then.moves, step, hint: hint.clone() });
        hint
    }
}

/// The entry of the move that led to `then`, or of the opening.
fn move_entry(then: Snapshot) -> Entry {
    let input = then.last_move().map(|made| match made {
        Move::Enter(room) => Input::Go(then.map.plan.id(room)),
        Move::Swap => Input::Swap,
    });
    Entry { input, events: then.events() }
}

/// How the game answers a wrong number or other text. `None` for a hint.
fn refusal(then: Snapshot, input: &Input) -> Option<Vec<Event>> {
    if let Input::Go(id) = *input {
        Some(vec![Event::NoSuchExit(id), then.look_around()])
    } else {
        (*input != Input::Hint).then(|| vec![Event::NotANumber])
    }
}
