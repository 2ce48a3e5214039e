//! A game in progress: it decides what each input means, and keeps the record of them.

use std::sync::{Arc, OnceLock};

use super::event::{Entry, Outcome};
use super::hint_check::HintCheck;
use super::history::History;
use super::lairs::Lairs;
use super::log::{HintCache, Log};
use super::marks::Marks;
use super::refusal::Refusal;
use super::snapshot::Snapshot;
use super::taken_back::TakenBack;
use super::tally::Tally;
use super::walk;
use crate::derived::Derived;
use crate::dungeon::analysis::hunt::{HuntError, par_of};
use crate::dungeon::knowledge::Knowledge;
use crate::dungeon::map::{Item, Map, RoomId, RoomIndex};
use crate::dungeon::terms::{Input, Mark, Mode, Move, Origin};

/// One game of the dungeon.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(crate) map: Arc<Map>,
    pub(crate) origin: Origin,
    pub(crate) history: History,
    /// Only a hunt has lairs.
    pub(crate) lairs: Option<Box<Lairs>>,
    pub(crate) marks: Marks,
    /// Under fog: whether suspects are marked for the player. `None` until they choose.
    pub(crate) assist: Option<bool>,
    /// Whether the player wants the lairs left unmarked. It is a setting, and no part of the record.
    pub(crate) wants_lairs_hidden: bool,
    /// A hint speaks of the lairs, so they are shown for the rest of the game.
    has_had_hint: bool,
    pub(crate) tally: Tally,
    taken_back: TakenBack,
    pub(crate) is_revealed: bool,
    inputs: Vec<Input>,
    cache: Derived<Cache>,
}

#[derive(Clone, Debug, Default)]
struct Cache {
    /// Empty until [`Game::log`] is first called.
    log: OnceLock<Vec<Entry>>,
    hints: HintCache,
}

impl Game {
    /// Starts a game under fog. If the player starts with the dragon, it is already over.
    pub fn new(map: impl Into<Arc<Map>>) -> Self {
        Self::with_lairs(map.into(), Origin::Custom, None)
    }

    /// Starts a [hunt](crate::dungeon::Hunt), unless the map is too large or is known to have no sure win.
    pub fn hunt(map: impl Into<Arc<Map>>) -> Result<Self, HuntError> {
        let map = map.into();
        let lairs = Lairs::at_start(&map)?;
        if let Some(solution) = lairs.solutions.of_opening() {
            par_of(&map, solution).map_err(HuntError::NoSureWin)?;
        }
        Ok(Self::with_lairs(map, Origin::Custom, Some(lairs.into())))
    }

    /// Unlike [`Self::hunt`], it does not solve a hunt, and so takes one that has no par.
    pub(crate) fn start(map: Map, mode: Mode, origin: Origin) -> Result<Self, HuntError> {
        let lairs = match mode {
            Mode::Explore => None,
            Mode::Hunt => Some(Lairs::at_start(&map)?.into()),
        };
        Ok(Self::with_lairs(map.into(), origin, lairs))
    }

    fn with_lairs(map: Arc<Map>, origin: Origin, lairs: Option<Box<Lairs>>) -> Self {
        Self {
            history: History::at_start(&map),
            tally: Tally { deaths: usize::from(map.start == map.dragon), ..Tally::default() },
            taken_back: TakenBack::default(),
            map,
            origin,
            lairs,
            marks: Marks::default(),
            assist: None,
            wants_lairs_hidden: false,
            has_had_hint: false,
            is_revealed: false,
            inputs: Vec::new(),
            cache: Derived::default(),
        }
    }

    /// A new game on the same map. A fogged daily that has been seen whole stays so.
    pub fn restarted(&self) -> Self {
        // A hunt keeps what it has solved.
        let mut game = Self::with_lairs(self.map.clone(), self.origin, self.lairs.clone());
        game.rewind_lairs();
        game.wants_lairs_hidden = self.wants_lairs_hidden;
        let was_seen_whole = self.tally.lifted_fog || self.tally.deaths > 0 || self.outcome().is_some();
        if was_seen_whole && matches!(self.origin, Origin::Daily { .. }) {
            game.note_map_seen();
        }
        game
    }

    /// Records that the player has seen the whole map somewhere else, and leaves the fog as it is.
    pub fn note_map_seen(&mut self) {
        // A game that is over has nothing left to hide.
        if !self.is_revealed && self.outcome().is_none() {
            // A record has no line for this, so it says that the fog was lifted and let fall again.
            self.inputs.extend([Input::Reveal(true), Input::Reveal(false)]);
            self.tally.lifted_fog = true;
        }
    }

    /// Plays one input and adds it to the record. A refusal changes nothing.
    pub fn play(&mut self, input: Input) -> Result<(), Refusal> {
        self.apply(input, &mut HintCheck::new())?;
        self.extend_log();
        Ok(())
    }

    /// Takes an exit, or walks to a farther room by [`Self::route_to`].
    pub fn walk_to(&mut self, id: RoomId) -> Result<(), Refusal> {
        self.steps_to(id)?.into_iter().try_for_each(|step| self.play(step))
    }

    /// The rooms that a walk would enter. It takes the shortest way through visited rooms, or in a hunt
    /// through any but lairs. To a farther room that is neither, it stops at the door, as going in is a
    /// decision of its own, unless the player is hunting with a sword. It never guesses.
    pub fn route_to(&self, id: RoomId) -> Result<Vec<RoomId>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        match self.exit_numbered(id) {
            Some(exit) if self.is_guess(exit) && !self.hides_lairs() => Err(Refusal::WouldGuess(id)),
            Some(_) => Ok(vec![id]),
            None if self.hides_lairs() => walk::route_past_suspects(self.now(), &self.marks, id),
            None => walk::route(self.now(), self.lairs.as_deref(), id),
        }
    }

    /// The room the player is in.
    pub fn room(&self) -> RoomId {
        self.map.plan.id(self.history.position().room)
    }

    /// The rooms the player may move to: none once the game is over.
    pub fn exits(&self) -> Vec<RoomId> {
        self.map.plan.ids_of(self.open_exits())
    }

    /// What the player holds.
    pub fn held(&self) -> Option<&Item> {
        self.now().held()
    }

    /// The moves made, less those taken back. Refused moves do not count.
    pub fn moves(&self) -> usize {
        self.history.moves()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.history.position().outcome(&self.map)
    }

    /// The game as it would have gone without the moves that were taken back. It is made when first asked for, and kept
    /// up from then on.
    pub fn log(&self) -> &[Entry] {
        self.cache.0.log.get_or_init(|| self.read_log().all().collect())
    }

    /// Every input played, in order.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    pub(crate) fn mode(&self) -> Mode {
        if self.lairs.is_some() { Mode::Hunt } else { Mode::Explore }
    }

    /// Whether the player is left to work out the lairs. The tutorial's lessons speak of them.
    pub(crate) fn hides_lairs(&self) -> bool {
        let can_hide = self.mode() == Mode::Hunt && !matches!(self.origin, Origin::Tutorial { .. });
        can_hide && self.wants_lairs_hidden && !self.has_had_hint
    }

    /// The inputs of a walk. With the lairs hidden, it may meet the dragon on the way.
    pub(crate) fn steps_to(&self, id: RoomId) -> Result<Vec<Input>, Refusal> {
        let (route, dragon) = (self.route_to(id)?, self.map.plan.id(self.map.dragon));
        let walked = route.split_inclusive(|&room| room == dragon).next().unwrap_or_default();
        Ok(walked.iter().copied().map(Input::Go).collect())
    }

    pub(crate) fn has_taken_back_news(&self) -> bool {
        !self.taken_back.is_empty()
    }

    /// The moves from the start to the last that told the player something, whether or not it was taken back.
    pub(crate) fn telling_moves(&self) -> impl Iterator<Item = Move> {
        let told = self.last_telling_move(&mut HintCheck::new());
        let standing = self.history.positions().iter().skip(1).take(told);
        standing.map(|position| position.last_move()).chain(self.taken_back.moves())
    }

    pub(crate) fn now(&self) -> Snapshot<'_> {
        self.snapshot(self.history.last_index())
    }

    /// The game as it stood at one of its history's positions.
    pub(crate) fn snapshot(&self, index: usize) -> Snapshot<'_> {
        self.history.snapshot(&self.map, index)
    }

    /// The log, to read a part of it without keeping any.
    pub(crate) fn read_log(&self) -> Log<'_> {
        Log {
            map: &self.map,
            history: &self.history,
            lairs: self.lairs.as_deref(),
            hints: &self.cache.0.hints,
        }
    }

    pub(crate) fn open_exits(&self) -> &[RoomIndex] {
        if self.outcome().is_some() { &[] } else { self.map.exits(self.history.position().room) }
    }

    pub(super) fn is_guess(&self, room: RoomIndex) -> bool {
        !self.history.position().is_armed && self.lairs.as_ref().is_some_and(|lairs| lairs.is_lair(room))
    }

    /// Forgets the record, and all of the history that a terminal will not ask for again.
    pub(super) fn forget_past(&mut self) {
        self.history.forget_middle();
        self.inputs.clear();
        self.cache.0.log.take();
    }

    /// [`Self::play`], without bringing the kept log up to date.
    pub(super) fn apply(&mut self, input: Input, hints: &mut HintCheck) -> Result<(), Refusal> {
        match input {
            Input::Undo(moves) => self.undo(moves, hints)?,
            Input::Redo => self.redo()?,
            _ if self.outcome().is_some() => return Err(Refusal::GameOver),
            Input::Go(0) => return self.apply(Input::Swap, hints),
            Input::Go(id) => match self.exit_numbered(id) {
                Some(room) => self.make(Move::Enter(room)),
                None => self.answer(input.clone(), hints),
            },
            Input::Swap => self.make(Move::Swap),
            Input::Text(_) | Input::Hint => self.answer(input.clone(), hints),
            Input::Mark(id, mark) => self.mark(id, mark)?,
            Input::Reveal(is_revealed) => {
                self.is_revealed = is_revealed;
                self.tally.lifted_fog |= is_revealed;
            }
            Input::Assist(_) if self.mode() == Mode::Hunt => return Err(Refusal::NotInAHunt),
            Input::Assist(is_on) => {
                self.assist = Some(is_on);
                self.tally.assisted |= is_on;
            }
        }
        self.inputs.push(input);
        Ok(())
    }

    /// Adds the new entries to the kept log, if there is one.
    pub(super) fn extend_log(&mut self) {
        if let Some(mut log) = self.cache.0.log.take() {
            log.extend(self.read_log().latest(self.read_log().len() - log.len()));
            self.cache.0.log = log.into();
        }
    }

    fn exit_numbered(&self, id: RoomId) -> Option<RoomIndex> {
        let here = self.history.position().room;
        self.map.plan.ids.room(id).filter(|&room| self.map.plan.exits.has_edge(here, room))
    }

    fn make(&mut self, made: Move) {
        let from = self.history.position().room;
        self.tally.guesses += usize::from(made.room().is_some_and(|room| self.is_guess(room)));
        self.tally.undos += usize::from(self.taken_back.is_left_by(made));
        self.marks.note_move();
        self.history.make(&self.map, made);
        self.follow_lairs(from, made);
        self.tally.deaths += usize::from(self.outcome() == Some(Outcome::Dead));
    }

    fn follow_lairs(&mut self, from: RoomIndex, made: Move) {
        if let Move::Enter(room) = made
            && let Some(lairs) = &mut self.lairs
        {
            lairs.follow(&self.map, from, room, self.history.moves());
        }
    }

    /// Forgets what was told by moves that no longer stand. Marks are the player's own, and stay.
    fn rewind_lairs(&mut self) {
        if let Some(lairs) = &mut self.lairs {
            lairs.rewind(self.history.moves());
        }
    }

    /// Logs an input that is no move. A hint that only repeats the last, or has nothing to say, is no help.
    fn answer(&mut self, input: Input, hints: &mut HintCheck) {
        self.has_had_hint |= input == Input::Hint;
        let is_new_hint = self.history.add_non_move(input, self.mode().hint_steps());
        self.tally.hints += usize::from(is_new_hint && hints.is_help(self.lairs.as_deref(), self.now()));
    }

    fn undo(&mut self, moves: usize, hints: &mut HintCheck) -> Result<(), Refusal> {
        let kept = self.history.moves_left_by_undo(moves).ok_or(Refusal::NothingToUndo)?;
        let told = self.last_telling_move(hints);
        self.taken_back.add(self.history.positions().get(kept + 1..=told).unwrap_or_default());
        self.history.undo_to(&self.map, kept);
        self.rewind_lairs();

        let entries_left = self.read_log().len();
        if let Some(log) = self.cache.0.log.get_mut() {
            log.truncate(entries_left);
        }
        self.cache.0.hints.forget_latest();
        Ok(())
    }

    /// The number of the last move that told the player something, or that leads to one that was taken back. A move
    /// tells something if it ends the game, clears a lair or draws a warning, or under fog, shows a new room. Hidden
    /// lairs make no difference, as a record does not say whether they were shown.
    fn last_telling_move(&self, hints: &mut HintCheck) -> usize {
        let (positions, last) = (self.history.positions(), self.history.last_index());
        match self.lairs.as_deref() {
            _ if self.outcome().is_some() || !self.taken_back.is_empty() => last,
            None => positions.partition_point(|position| position.visits < positions[last].visits),
            // Only a cleared lair can bring back a sure win, so no earlier warning can be the last thing told.
            Some(lairs) if lairs.last_clearing() < last && hints.is_warned(lairs, self.now()) => last,
            Some(lairs) => lairs.last_clearing(),
        }
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        let from = self.history.position().room;
        let made = self.history.redo(&self.map).ok_or(Refusal::NothingToRedo)?;
        self.tally.undos += usize::from(self.taken_back.is_left_by(made));
        self.follow_lairs(from, made);
        Ok(())
    }

    fn mark(&mut self, id: RoomId, mark: Option<Mark>) -> Result<(), Refusal> {
        let room = self.map.plan.ids.room(id).filter(|&room| self.may_be_marked(room));
        let room = room.ok_or(Refusal::CannotMark)?;
        let right =
            self.lairs.as_ref().map(|lairs| if lairs.is_lair(room) { Mark::Suspect } else { Mark::Safe });
        self.marks.set(room, mark, right);
        Ok(())
    }

    /// Whether a room has been seen and not entered. A record whose marks would take too long to check is taken at
    /// its word, which is safe, as a mark on an unseen room is never shown.
    fn may_be_marked(&mut self, room: RoomIndex) -> bool {
        const DOORS_AN_INPUT: usize = 64;
        let exits = &self.map.plan.exits;
        let most_doors = DOORS_AN_INPUT.saturating_mul(self.inputs.len() + exits.edge_count());
        let is_in_sight = !self.mode().has_fog() || exits.has_edge(self.history.position().room, room);
        let exploration = &mut self.history.exploration;
        !Knowledge::latest(exploration).is_visited(room)
            && (is_in_sight || exploration.may_have_seen(&self.map, room, most_doors))
    }
}
