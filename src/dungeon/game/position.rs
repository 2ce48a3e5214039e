//! Where a game stands after one move.

use super::event::Outcome;
use crate::dungeon::map::{Item, Map, RoomIndex};
use crate::dungeon::terms::{Move, Warmth};

/// One of a map's items, named by the room where it began.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ItemId(RoomIndex);

impl ItemId {
    pub fn starting_in(map: &Map, room: RoomIndex) -> Option<Self> {
        map.plan.item_in(room).map(|_| Self(room))
    }

    pub fn item(self, map: &Map) -> Option<&Item> {
        map.plan.item_in(self.0)
    }
}

/// A history keeps one for every move, so it holds nothing that grows with the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position {
    pub room: RoomIndex,
    pub held: Option<ItemId>,
    pub is_armed: bool,
    /// How many rooms have been visited.
    pub visits: u32,
    /// What the latest step through a hallway told. A swap leaves it as it was.
    pub warmth: Option<Warmth>,
    was_swap: bool,
}

impl Position {
    pub fn start(map: &Map, visits: u32) -> Self {
        Self { room: map.start, held: None, is_armed: false, visits, warmth: None, was_swap: false }
    }

    pub fn after_entering(self, map: &Map, room: RoomIndex, visits: u32) -> Self {
        let warmth = Warmth::between(map.distance(self.room), map.distance(room));
        Self { room, visits, warmth: Some(warmth), was_swap: false, ..self }
    }

    pub fn after_taking(self, map: &Map, held: Option<ItemId>) -> Self {
        let is_armed = held.and_then(|held| held.item(map)).is_some_and(Item::is_sword);
        Self { held, is_armed, was_swap: true, ..self }
    }

    /// The move that led here. It means nothing for the start.
    pub fn last_move(self) -> Move {
        if self.was_swap { Move::Swap } else { Move::Enter(self.room) }
    }

    pub fn outcome(self, map: &Map) -> Option<Outcome> {
        (self.room == map.dragon).then_some(if self.is_armed { Outcome::Won } else { Outcome::Dead })
    }
}
