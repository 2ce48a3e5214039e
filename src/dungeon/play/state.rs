//! The rules of play: where the player is, what lies where, and the two kinds of move.

use std::collections::HashMap;

use super::event::{Event, Outcome};
use crate::dungeon::map::{Item, Map, RoomIndex};
use crate::dungeon::terms::Knowledge;
use crate::dungeon::terms::{Clue, Move, Warmth};
use crate::graph::Search;

/// A move that was made, with what it takes to unmake it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Step {
    pub made: Move,
    pub from: RoomIndex,
    pub was_first_visit: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub room: RoomIndex,
    pub held: Option<Item>,
    pub knowledge: Knowledge,
    pub steps: Vec<Step>,
    /// What lies in the rooms where the player has swapped. Elsewhere the map still says.
    disturbed: HashMap<RoomIndex, Option<Item>, foldhash::fast::RandomState>,
}

impl State {
    pub fn at_start(map: &Map) -> Self {
        let knowledge = Knowledge::at_start(map);
        Self { room: map.start, held: None, knowledge, steps: Vec::new(), disturbed: HashMap::default() }
    }

    pub fn item_in<'a>(&'a self, map: &'a Map, room: RoomIndex) -> Option<&'a Item> {
        self.disturbed.get(&room).map_or_else(|| map.plan.item_in(room), Option::as_ref)
    }

    pub fn sword_lies_in(&self, map: &Map, room: RoomIndex) -> bool {
        self.item_in(map, room).is_some_and(Item::is_sword)
    }

    /// The rooms where a sword now lies, in order. It looks in every room, which only a hunt can afford.
    pub fn swords(&self, map: &Map) -> Vec<RoomIndex> {
        map.plan.exits.nodes().filter(|&room| self.sword_lies_in(map, room)).collect()
    }

    pub fn is_armed(&self) -> bool {
        self.held.as_ref().is_some_and(Item::is_sword)
    }

    pub fn outcome(&self, map: &Map) -> Option<Outcome> {
        (self.room == map.dragon).then(|| if self.is_armed() { Outcome::Won } else { Outcome::Dead })
    }

    /// The ways from here through visited rooms, ending at the first room not yet entered.
    pub fn known_routes(&self, map: &Map) -> Search {
        map.plan.exits.search(&[self.room], &|from, _| self.knowledge.is_visited(from))
    }

    pub fn look_around(&self, map: &Map) -> Event {
        Event::Room(map.plan.id(self.room), self.item_in(map, self.room).cloned())
    }

    /// What the player meets on arriving here, after a step of this `warmth` if there was one.
    pub fn arrival(&self, map: &Map, warmth: Option<Warmth>) -> Vec<Event> {
        if let Some(outcome) = self.outcome(map) {
            return vec![Event::Dragon(outcome, self.held.clone())];
        }
        let mut events: Vec<Event> = warmth.map(Event::Warmth).into_iter().collect();
        events.extend([Event::Clue(Clue::of(map, self.room)), self.look_around(map)]);
        events
    }

    pub fn make(&mut self, map: &Map, made: Move) -> Vec<Event> {
        let from = self.room;
        let mut was_first_visit = false;
        let events = match made {
            Move::Enter(room) => {
                self.room = room;
                was_first_visit = self.knowledge.visit(map, room);
                self.arrival(map, Some(Warmth::between(map.distance(from), map.distance(room))))
            }
            Move::Swap => {
                let dropped = self.held.clone().map(Event::Dropped);
                self.swap(map);
                let picked_up = self.held.clone().map(Event::PickedUp);
                let mut events: Vec<Event> = dropped.into_iter().chain(picked_up).collect();
                if events.is_empty() {
                    events.push(Event::NothingToPickUp);
                }
                events.push(self.look_around(map));
                events
            }
        };
        self.steps.push(Step { made, from, was_first_visit });
        events
    }

    /// Takes back the last move, and forgets what it showed.
    pub fn unmake(&mut self, map: &Map) -> Option<Move> {
        let step = self.steps.pop()?;
        self.room = step.from;
        if step.made == Move::Swap {
            self.swap(map);
        }
        if step.was_first_visit {
            self.knowledge.forget_last_visit(map);
        }
        Some(step.made)
    }

    fn swap(&mut self, map: &Map) {
        let found = self.item_in(map, self.room).cloned();
        self.disturbed.insert(self.room, std::mem::replace(&mut self.held, found));
    }
}
