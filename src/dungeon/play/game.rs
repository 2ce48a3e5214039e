//! A game in progress: the record of its inputs, its log, and undo and redo.

use std::sync::Arc;

use super::event::{Entry, Event, Outcome};
use super::hint::{Advice, Hint, HuntAdvice};
use super::lairs::Lairs;
use super::refusal::Refusal;
use super::score::Tally;
use super::state::State;
use super::{adviser, hunt_adviser};
use crate::dungeon::analysis::hunt::{HuntError, par_of};
use crate::dungeon::map::{Item, Map, RoomId, RoomIndex};
use crate::dungeon::terms::Origin;
use crate::dungeon::terms::{Input, Mark, Move};

/// One game of the dungeon.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(crate) map: Arc<Map>,
    pub(crate) origin: Origin,
    pub(crate) state: State,
    /// Only in a hunt.
    pub(crate) lairs: Option<Lairs>,
    pub(crate) tally: Tally,
    marks: Vec<(RoomIndex, Mark)>,
    pub(crate) is_revealed: bool,
    /// `None` until the player chooses.
    pub(crate) assist: Option<bool>,
    inputs: Vec<Input>,
    log: Vec<Entry>,
    /// Where each of the state's steps stands in the log.
    step_entries: Vec<usize>,
    /// Each move taken back, with its entry and the refusals and hints that followed it.
    undone: Vec<(Move, Vec<Entry>)>,
}

impl Game {
    /// Starts a game under fog. If the player starts with the dragon, it is already over.
    pub fn new(map: impl Into<Arc<Map>>) -> Self {
        let map = map.into();
        let state = State::at_start(&map);
        let mut events = vec![Event::Welcome];
        events.extend(state.arrival(&map, None));
        Self {
            tally: Tally { deaths: usize::from(state.outcome(&map).is_some()), ..Tally::default() },
            map,
            origin: Origin::Custom,
            state,
            lairs: None,
            marks: Vec::new(),
            is_revealed: false,
            assist: None,
            inputs: Vec::new(),
            log: vec![Entry { input: None, events }],
            step_entries: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// Starts a [hunt](crate::dungeon::Hunt), unless the map is too large or is known to have no sure win.
    pub fn hunt(map: impl Into<Arc<Map>>) -> Result<Self, HuntError> {
        let game = Self::new(map).into_hunt()?;
        if let Some(solution) = game.lairs.as_ref().and_then(Lairs::solution) {
            par_of(&game.map, solution).map_err(HuntError::NoSureWin)?;
        }
        Ok(game)
    }

    /// A game with no inputs yet, as a hunt, whether or not it has a par.
    pub(crate) fn into_hunt(self) -> Result<Self, HuntError> {
        Ok(Self { lairs: Some(Lairs::at_start(&self.map)?), ..self })
    }

    pub(crate) fn of_origin(map: impl Into<Arc<Map>>, origin: Origin) -> Self {
        Self { origin, ..Self::new(map) }
    }

    /// A new game on the same map. A fogged daily that has been seen whole stays so.
    pub fn restarted(&self) -> Self {
        let mut game = Self::of_origin(self.map.clone(), self.origin);
        game.lairs = self.lairs.as_ref().map(Lairs::restarted);
        let was_seen_whole = self.tally.lifted_fog || self.tally.deaths > 0 || self.outcome().is_some();
        if was_seen_whole && matches!(self.origin, Origin::Daily(_)) {
            game.note_map_seen();
        }
        game
    }

    /// Records that the player has seen the whole map somewhere else, and leaves the fog as it is.
    pub fn note_map_seen(&mut self) {
        if !self.is_revealed {
            // A game that is over refuses both, and has nothing left to hide.
            let _ = [true, false].into_iter().try_for_each(|is_on| self.play(Input::Reveal(is_on)));
        }
    }

    /// Plays one input and adds it to the record. A refusal changes nothing.
    pub fn play(&mut self, input: Input) -> Result<(), Refusal> {
        match input {
            Input::Undo(moves) => self.undo(moves)?,
            Input::Redo => self.redo()?,
            _ if self.outcome().is_some() => return Err(Refusal::GameOver),
            Input::Go(0) => return self.play(Input::Swap),
            Input::Go(id) => match self.exit_numbered(id) {
                Some(room) => self.make(Move::Enter(room), &input),
                None => self.answer(&input, vec![Event::NoSuchExit(id), self.state.look_around(&self.map)]),
            },
            Input::Swap => self.make(Move::Swap, &input),
            Input::Text(_) => self.answer(&input, vec![Event::NotANumber]),
            Input::Hint => self.hint(),
            Input::Mark(..) | Input::Assist(_) if self.lairs.is_some() => return Err(Refusal::NotInAHunt),
            Input::Mark(id, mark) => self.mark(id, mark)?,
            Input::Reveal(is_revealed) => {
                self.is_revealed = is_revealed;
                self.tally.lifted_fog |= is_revealed;
            }
            Input::Assist(is_on) => {
                self.assist = Some(is_on);
                self.tally.assisted |= is_on;
            }
        }
        self.inputs.push(input);
        Ok(())
    }

    /// Takes an exit, or walks to a farther room by [`Self::route_to`].
    pub fn walk_to(&mut self, id: RoomId) -> Result<(), Refusal> {
        self.route_to(id)?.into_iter().try_for_each(|id| self.play(Input::Go(id)))
    }

    /// The rooms that a walk would enter. It takes the shortest way through visited rooms, or in a hunt
    /// through any but lairs. To a farther room that is neither, it stops at the door, as going in is a
    /// decision of its own, unless the player is hunting with a sword. It never guesses.
    pub fn route_to(&self, id: RoomId) -> Result<Vec<RoomId>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        if let Some(exit) = self.exit_numbered(id) {
            return if self.is_guess(exit) { Err(Refusal::WouldGuess(id)) } else { Ok(vec![id]) };
        }
        let may_pass = |room| match &self.lairs {
            Some(lairs) => lairs.left.binary_search(&room).is_err(),
            None => self.state.knowledge.is_visited(room),
        };
        let routes = self.map.plan.exits.search(&[self.state.room], &|from, _| may_pass(from));
        let no_way = if self.lairs.is_some() { Refusal::NoClearWay(id) } else { Refusal::NoKnownWay(id) };
        let room = self.map.plan.ids.room(id).filter(|&room| routes.reached(room)).ok_or(no_way)?;
        let is_safe = may_pass(room) || self.lairs.is_some() && self.state.is_armed();
        let goal = if is_safe { room } else { routes.parent(room) };
        Ok(self.map.plan.ids_of(&routes.path_to(goal)))
    }

    /// The room the player is in.
    pub fn room(&self) -> RoomId {
        self.map.plan.id(self.state.room)
    }

    /// The rooms the player may move to: none once the game is over.
    pub fn exits(&self) -> Vec<RoomId> {
        self.map.plan.ids_of(self.open_exits())
    }

    /// What the player holds.
    pub fn held(&self) -> Option<&Item> {
        self.state.held.as_ref()
    }

    /// The moves made, less those taken back. Refused moves do not count.
    pub fn moves(&self) -> usize {
        self.state.steps.len()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome(&self.map)
    }

    /// The game as it would have gone without the moves that were taken back.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// Every input played, in order.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    pub(crate) fn open_exits(&self) -> &[RoomIndex] {
        if self.outcome().is_some() { &[] } else { self.map.exits(self.state.room) }
    }

    /// The player's marks on rooms that are still seen and not entered.
    pub(crate) fn open_marks(&self) -> impl Iterator<Item = (RoomIndex, Mark)> {
        self.marks.iter().copied().filter(|&(room, _)| self.is_markable(room))
    }

    fn is_markable(&self, room: RoomIndex) -> bool {
        self.state.knowledge.is_seen(room) && !self.state.knowledge.is_visited(room)
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn exit_numbered(&self, id: RoomId) -> Option<RoomIndex> {
        self.map.plan.ids.room(id).filter(|room| self.open_exits().contains(room))
    }

    fn make(&mut self, made: Move, input: &Input) {
        self.undone.clear();
        self.tally.guesses += usize::from(made.room().is_some_and(|room| self.is_guess(room)));
        let events = self.step(made);
        self.answer(input, events);
        self.tally.deaths += usize::from(self.outcome() == Some(Outcome::Dead));
    }

    fn step(&mut self, made: Move) -> Vec<Event> {
        self.step_entries.push(self.log.len());
        let events = self.state.make(&self.map, made);
        if let Some(lairs) = &mut self.lairs {
            lairs.follow(&self.map, &self.state);
        }
        events
    }

    fn is_guess(&self, room: RoomIndex) -> bool {
        self.lairs.as_ref().is_some_and(|lairs| lairs.is_guess(&self.state, room))
    }

    fn hint(&mut self) {
        let since_move = &self.log[self.step_entries.last().map_or(0, |entry| entry + 1)..];
        let last_given = since_move.iter().rev().find_map(Entry::hint);
        let hint = match &self.lairs {
            None => adviser::advise(&self.map, &self.state),
            Some(lairs) => {
                let steps_given = last_given.and_then(Hint::for_hunt).and_then(HuntAdvice::step).unwrap_or(0);
                let situation = lairs.situation(&self.map, &self.state);
                let advice = hunt_adviser::advise(&self.map.plan, lairs, &situation, steps_given);
                Hint { advice: Advice::Hunt(advice), route: None }
            }
        };
        // Hearing the same words again is no further help.
        self.tally.hints += usize::from(last_given != Some(&hint));
        self.answer(&Input::Hint, vec![Event::Hint(hint)]);
    }

    fn answer(&mut self, input: &Input, events: Vec<Event>) {
        self.log.push(Entry { input: Some(input.clone()), events });
    }

    fn undo(&mut self, moves: usize) -> Result<(), Refusal> {
        if moves == 0 || moves > self.moves() {
            return Err(Refusal::NothingToUndo);
        }
        for entry in self.step_entries.split_off(self.moves() - moves).into_iter().rev() {
            let entries = self.log.split_off(entry);
            self.undone.extend(self.state.unmake(&self.map).map(|made| (made, entries)));
        }
        if let Some(lairs) = &mut self.lairs {
            lairs.rewind(self.state.steps.len());
        }
        self.tally.undos += 1;
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        let (made, entries) = self.undone.pop().ok_or(Refusal::NothingToRedo)?;
        self.step(made);
        self.log.extend(entries);
        Ok(())
    }

    fn mark(&mut self, id: RoomId, mark: Option<Mark>) -> Result<(), Refusal> {
        let room =
            self.map.plan.ids.room(id).filter(|&room| self.is_markable(room)).ok_or(Refusal::CannotMark)?;
        self.marks.retain(|&(marked, _)| marked != room);
        self.marks.extend(mark.map(|mark| (room, mark)));
        Ok(())
    }
}
