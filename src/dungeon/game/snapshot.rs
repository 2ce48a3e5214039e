//! A game as it stood after one of its moves, to read.

use super::event::{Event, Outcome};
use super::ground::Ground;
use super::position::Position;
use crate::dungeon::hints::adviser::{Explorer, advise};
use crate::dungeon::hints::hint::Hint;
use crate::dungeon::knowledge::Knowledge;
use crate::dungeon::map::{Item, Map, RoomIndex};
use crate::dungeon::terms::{Clue, Move};
use crate::graph::Search;

/// It borrows from the history, so taking one costs the same on any map and for any move.
#[derive(Clone, Copy)]
pub(crate) struct Snapshot<'a> {
    pub map: &'a Map,
    /// How many moves had been made.
    pub moves: usize,
    pub position: Position,
    pub knowledge: Knowledge<'a>,
    pub(super) ground: &'a Ground,
}

impl<'a> Snapshot<'a> {
    pub fn room(self) -> RoomIndex {
        self.position.room
    }

    pub fn is_armed(self) -> bool {
        self.position.is_armed
    }

    pub fn held(self) -> Option<&'a Item> {
        self.position.held?.item(self.map)
    }

    pub fn item_in(self, room: RoomIndex) -> Option<&'a Item> {
        self.ground.item_in(self.map, room, self.moves)?.item(self.map)
    }

    pub fn sword_lies_in(self, room: RoomIndex) -> bool {
        self.item_in(room).is_some_and(Item::is_sword)
    }

    /// The rooms where a sword lies, in order. It looks in every room, which only a hunt can afford.
    pub fn swords(self) -> Vec<RoomIndex> {
        self.map.plan.exits.nodes().filter(|&room| self.sword_lies_in(room)).collect()
    }

    pub fn outcome(self) -> Option<Outcome> {
        self.position.outcome(self.map)
    }

    /// `None` at the start.
    pub fn last_move(self) -> Option<Move> {
        (self.moves > 0).then(|| self.position.last_move())
    }

    /// The hint under fog. `routes` is only space to work in.
    pub fn advice(self, routes: &mut Search) -> Hint {
        let sword_lies_in = &|room| self.sword_lies_in(room);
        let explorer = Explorer {
            room: self.room(),
            is_armed: self.is_armed(),
            knowledge: self.knowledge,
            sword_lies_in,
        };
        advise(self.map, explorer, routes)
    }

    pub fn look_around(self) -> Event {
        Event::Room(self.map.plan.id(self.room()), self.item_in(self.room()).cloned())
    }

    /// What came of the last move, or of the start.
    pub fn events(self) -> Vec<Event> {
        if self.last_move() == Some(Move::Swap) {
            return self.events_of_swap();
        }
        let opening = self.position.warmth.map_or(Event::Welcome, Event::Warmth);
        match self.outcome().map(|outcome| Event::Dragon(outcome, self.held().cloned())) {
            Some(meeting) if self.moves > 0 => vec![meeting],
            Some(meeting) => vec![opening, meeting],
            None => vec![opening, Event::Clue(Clue::of(self.map, self.room())), self.look_around()],
        }
    }

    fn events_of_swap(self) -> Vec<Event> {
        let mut events = Vec::new();
        events.extend(self.item_in(self.room()).cloned().map(Event::Dropped));
        events.extend(self.held().cloned().map(Event::PickedUp));
        if events.is_empty() {
            events.push(Event::NothingToPickUp);
        }
        events.push(self.look_around());
        events
    }
}
