//! A game of the dungeon as its player sees it: nothing that the fog hides is in a view.

use std::cell::OnceCell;

use super::earlier::EarlierView;
use super::info::GameInfo;
use super::marks::MarksView;
use super::replay::{NoReplay, ReplayView};
use super::results::standing_of;
use super::rooms::{ItemView, Positions, RoomView, heat};
use super::status::{MOST_EXITS, StatusView};
use super::walks::Walks;
use super::{LOG_WINDOW, strings};
use crate::dungeon::drawing::Drawing;
use crate::dungeon::game::refusal::MOST_INPUTS;
use crate::dungeon::map::RoomIndex;
use crate::dungeon::wording::narration;
use crate::dungeon::{Clue, Difficulty, Entry, Event, Fairness, Game, Hunt, Input, Outcome, Refusal, RoomId};
use crate::results::standing::Standing;

const TRAIL_DRAWN: usize = 30;

views! {
    pub struct DungeonView {
        pub status: StatusView,
        /// The log's latest entries: all that are new, up to 200.
        pub log: Vec<EntryView>,
        pub log_length: usize,
        pub rooms: Vec<RoomView>,
        /// Whether `rooms` is every room to draw, or only those that may have changed.
        pub is_complete: bool,
        /// Only on a map too large to draw whole, where the rooms move as the player does.
        pub positions: Option<Positions>,
        pub marks: MarksView,
        /// The hallways of the last 30 moves, oldest first, each as its two ends.
        pub trail: Vec<Vec<String>>,
        pub standing: Standing,
    }

    pub struct EntryView {
        pub typed: Option<String>,
        pub lines: Vec<String>,
        /// Whether the game turned the move down.
        pub is_refusal: bool,
    }
}

/// A game together with its drawing.
pub(crate) struct Viewer {
    pub game: Game,
    /// A whole map is laid out when first asked for. The surroundings on a larger one follow every change.
    drawing: Drawing,
    fairness: OnceCell<Fairness>,
    /// Finding where par slipped can take some solving, so it is done when first asked for, and kept until an input.
    own_replay: OnceCell<ReplayView>,
    /// A death under fog shows only what was explored, so that a retry is not spoilt, until the player asks.
    is_map_shown: bool,
    is_thinned: bool,
    pub walks: Walks,
}

impl Viewer {
    pub fn new(game: Game) -> Self {
        let mut viewer = Self {
            game,
            drawing: Drawing::default(),
            fairness: OnceCell::new(),
            own_replay: OnceCell::new(),
            is_map_shown: false,
            is_thinned: false,
            walks: Walks::default(),
        };
        viewer.draw_surroundings();
        viewer
    }

    pub fn view(&self) -> DungeonView {
        self.view_since(0, None)
    }

    /// Plays these inputs, and gives what they changed. If the game has no room for them all, it plays none.
    pub fn play(&mut self, inputs: Vec<Input>) -> Result<DungeonView, Refusal> {
        if !inputs.is_empty() && !self.has_room_for(inputs.len()) {
            return Err(Refusal::TooManyInputs);
        }
        let (entries, moves, saw_all) = (self.game.read_log().len(), self.game.moves(), self.sees_all());
        let (is_change, is_redo) = (!inputs.is_empty(), inputs.contains(&Input::Redo));
        if is_change {
            self.own_replay.take();
        }
        inputs.into_iter().try_for_each(|input| self.game.play(input))?;
        if self.game.moves() > moves && !is_redo {
            self.walks.note_moves(moves, self.game.moves());
        }
        let was_undo = self.game.moves() < moves;
        if was_undo && self.is_map_shown {
            self.is_map_shown = false;
            self.record_map_seen();
        }
        if is_change {
            self.draw_surroundings();
        }
        if was_undo {
            return Ok(self.view());
        }
        Ok(self.view_since(entries, Some(moves).filter(|_| self.sees_all() == saw_all)))
    }

    pub fn walk_to(&mut self, room: RoomId) -> Result<DungeonView, Refusal> {
        self.play(self.game.steps_to(room)?)
    }

    pub fn undo_walk(&mut self) -> Result<DungeonView, Refusal> {
        self.play(vec![Input::Undo(self.walks.length_to(self.game.moves()))])
    }

    pub fn redo_walk(&mut self) -> Result<DungeonView, Refusal> {
        // A stored walk could name more moves than there are to make again.
        let moves = self.walks.length_from(self.game.moves()).min(self.game.history.undone().len());
        self.play(vec![Input::Redo; moves.max(1)])
    }

    pub fn note_map_seen(&mut self) -> DungeonView {
        self.record_map_seen();
        self.view_since(self.game.read_log().len(), Some(self.game.moves()))
    }

    pub fn thin_if_dense(&mut self) {
        self.is_thinned = Drawing::is_dense(&self.game.map.plan);
    }

    pub fn show_map(&mut self) {
        let is_dead = self.game.outcome() == Some(Outcome::Dead);
        if is_dead && !self.is_map_shown && self.game.mode().has_fog() {
            self.is_map_shown = true;
            self.draw_surroundings();
        }
    }

    /// The hallways of the latest moves, oldest first.
    pub fn trail(&self) -> Vec<Vec<String>> {
        let moves = self.game.history.last_index();
        let hallways = self.game.history.hallways(moves.saturating_sub(TRAIL_DRAWN)..moves);
        hallways.map(|ends| strings(self.game.map.plan.ids_of(&ends))).collect()
    }

    pub fn positions(&mut self, progress: &mut dyn FnMut(f32)) -> Positions {
        if self.drawing.rooms.is_empty() {
            self.drawing = Drawing::of(&self.game.map.plan, self.game.map.start, progress);
        }
        Positions::of(&self.game.map.plan, &self.drawing)
    }

    /// The first exits whose ids start with `prefix`.
    pub fn exits_matching(&self, prefix: &str) -> Vec<String> {
        let ids = self.game.open_exits().iter().map(|&exit| self.game.map.plan.id(exit).to_string());
        ids.filter(|id| id.starts_with(prefix)).take(MOST_EXITS).collect()
    }

    /// `None` under fog, and for more moves than have been made.
    pub fn after_moves(&self, moves: usize) -> Option<EarlierView> {
        EarlierView::of(Hunt::of(&self.game)?, moves, self.is_thinned)
    }

    /// The player's own run, or the soonest sure win against `lair`.
    pub fn replay(&self, lair: Option<RoomId>) -> Result<ReplayView, NoReplay> {
        let hunt = Hunt::of(&self.game).filter(|_| self.game.outcome().is_some()).ok_or(NoReplay::NotOver)?;
        match lair {
            Some(lair) => ReplayView::against(hunt, lair),
            None => Ok(self.own_replay.get_or_init(|| ReplayView::own(hunt)).clone()),
        }
    }

    pub fn transcript_size(&self) -> u64 {
        narration::transcript_size(&self.game)
    }

    pub fn map_key(&self) -> String {
        super::map_key(self.game.map.fingerprint(), self.game.mode())
    }

    pub fn info(&self) -> GameInfo {
        GameInfo::of(&self.game, self.fairness(), self.is_thinned)
    }

    pub fn standing(&self) -> Standing {
        standing_of(&self.game, self.is_map_shown)
    }

    pub fn marks(&self) -> MarksView {
        // Suspects are marked for the player on an easy map, until they choose otherwise.
        MarksView::of(&self.game, self.fairness().difficulty() == Some(Difficulty::Easy))
    }

    fn has_room_for(&self, inputs: usize) -> bool {
        self.game.inputs().len() + inputs <= MOST_INPUTS
    }

    fn record_map_seen(&mut self) {
        const INPUTS_THAT_TAKES: usize = 2;
        if self.has_room_for(INPUTS_THAT_TAKES) {
            self.game.note_map_seen();
        }
    }

    fn fairness(&self) -> &Fairness {
        self.fairness.get_or_init(|| {
            if self.is_drawn_whole() && self.game.mode().has_fog() {
                Fairness::of(&self.game.map)
            } else {
                Fairness::NotChecked
            }
        })
    }

    /// The log after its first `entries`, and the rooms that have changed since the first `moves`, or else all.
    fn view_since(&self, entries: usize, moves: Option<usize>) -> DungeonView {
        let moves = moves.filter(|_| self.is_drawn_whole());
        let log = self.game.read_log();
        let new = LOG_WINDOW.min(log.len() - entries);
        // The last entry is read even if it is not new, as it may be a hint that still stands.
        let latest: Vec<Entry> = log.latest(new.max(1)).collect();
        let hint = latest.last().and_then(Entry::hint);
        DungeonView {
            status: StatusView::of(&self.game, hint, self.sees_all(), |room| self.is_drawn(room)),
            log: latest[latest.len() - new..].iter().map(|entry| self.entry(entry)).collect(),
            log_length: log.len(),
            rooms: self.rooms_to_send(moves).into_iter().map(|room| self.room(room)).collect(),
            is_complete: moves.is_none(),
            positions: (!self.is_drawn_whole()).then(|| Positions::of(&self.game.map.plan, &self.drawing)),
            marks: self.marks(),
            trail: self.trail(),
            standing: self.standing(),
        }
    }

    fn is_drawn_whole(&self) -> bool {
        Drawing::fits_whole(&self.game.map.plan)
    }

    fn is_drawn(&self, room: RoomIndex) -> bool {
        self.is_drawn_whole() || self.drawing.contains(room)
    }

    fn sees_all(&self) -> bool {
        self.game.is_revealed
            || match self.game.outcome() {
                Some(Outcome::Dead) => self.is_map_shown,
                Some(Outcome::Won) => true,
                None => false,
            }
    }

    /// Whether every room's exits and item are in sight, entered or not.
    fn sees_chart(&self) -> bool {
        self.sees_all() || !self.game.mode().has_fog()
    }

    /// On a map too large to draw whole, lays out the rooms around the player's trail.
    fn draw_surroundings(&mut self) {
        if self.is_drawn_whole() {
            return;
        }
        let latest = self.game.history.positions().iter().rev().take(1 + TRAIL_DRAWN);
        let trail: Vec<RoomIndex> = latest.map(|position| position.room).collect();
        let (sees_all, knowledge) = (self.sees_all(), self.game.now().knowledge);
        self.drawing.move_to(&self.game.map.plan, &trail, |room| sees_all || knowledge.is_visited(room));
    }

    fn rooms_to_send(&self, since_moves: Option<usize>) -> Vec<RoomIndex> {
        let now = self.game.now();
        let (exits, here) = (&self.game.map.plan.exits, now.room());
        if !self.is_drawn_whole() {
            self.drawing.rooms.clone()
        } else if let Some(moves) = since_moves {
            // A walk in a hunt learns the clue of every room on its way.
            let visits_before = self.game.history.positions()[moves].visits as usize;
            let passed = now.knowledge.visited()[visits_before..].iter();
            // A player who dies under fog never sees the doors of the dragon's room.
            let doors = if self.sees_chart() || now.knowledge.is_visited(here) {
                exits.neighbours(here)
            } else {
                &[]
            };
            let others =
                doors.iter().chain(passed.filter(|&&room| doors.is_empty() || !exits.has_edge(here, room)));
            [here].into_iter().chain(others.copied().filter(|&room| room != here)).collect()
        } else if self.sees_chart() {
            exits.nodes().collect()
        } else {
            exits.search(now.knowledge.visited(), |from, _| now.knowledge.is_visited(from)).order
        }
    }

    fn room(&self, room: RoomIndex) -> RoomView {
        let (map, now) = (&self.game.map, self.game.now());
        let is_in_sight = |room| self.sees_chart() || now.knowledge.is_visited(room);
        let has_dragon = room == map.dragon && (self.sees_all() || now.room() == room);
        if !is_in_sight(room) {
            return RoomView { has_dragon, ..RoomView::unknown(&map.plan, room) };
        }
        // An ending shows the items where they began, which is what its shortest win starts from.
        let item = if now.outcome().is_some() && self.sees_all() {
            map.plan.item_in(room)
        } else {
            now.item_in(room)
        };
        let drawn = if self.is_thinned {
            RoomView::thinned(&map.plan, room, now.room(), is_in_sight)
        } else {
            RoomView::with_exits(&map.plan, room, |exit| self.is_drawn(exit))
        };
        let visited = now.knowledge.is_visited(room);
        let has_clue = room != map.dragon && (visited || self.sees_all());
        RoomView {
            visited,
            heat: has_clue.then(|| heat(Clue::of(map, room))),
            item: item.map(ItemView::from),
            has_dragon,
            ..drawn
        }
    }

    fn entry(&self, entry: &Entry) -> EntryView {
        EntryView {
            typed: narration::typed(entry),
            lines: narration::lines(&self.game.map, entry, MOST_EXITS),
            is_refusal: matches!(entry.events.first(), Some(Event::NoSuchExit(_) | Event::NotANumber)),
        }
    }
}
