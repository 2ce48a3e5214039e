//! The part of a map that is the same wherever the player and the dragon stand.

use std::fmt::{self, Write};

use super::ids::{Ids, RoomId, RoomIndex};
use super::item::Item;
use super::place::{Place, write_places};
use crate::graph::Graph;

/// Rooms, hallways and items: a map without its player and dragon.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Floorplan {
    pub title: Option<String>,
    pub ids: Ids,
    pub exits: Graph,
    /// The rooms that hold an item, sorted by room. It is a list because most rooms are empty.
    pub items: Vec<(RoomIndex, Item)>,
    /// Where each room is drawn, if its author has said. It is empty unless some room has a place.
    pub places: Vec<Option<Place>>,
}

impl Floorplan {
    pub fn id(&self, room: RoomIndex) -> RoomId {
        self.ids.as_slice()[room as usize]
    }

    pub fn ids_of(&self, rooms: &[RoomIndex]) -> Vec<RoomId> {
        rooms.iter().map(|&room| self.id(room)).collect()
    }

    pub fn sorted_ids(&self, rooms: &[RoomIndex]) -> Vec<RoomId> {
        let mut ids = self.ids_of(rooms);
        ids.sort_unstable();
        ids
    }

    pub fn item_in(&self, room: RoomIndex) -> Option<&Item> {
        let found = self.items.binary_search_by_key(&room, |(room, _)| *room).ok()?;
        Some(&self.items[found].1)
    }

    pub fn is_placed(&self) -> bool {
        !self.places.is_empty()
    }

    /// Writes the lines of the title, the rooms and their places.
    pub fn write(&self, out: &mut dyn Write) -> fmt::Result {
        if let Some(title) = &self.title {
            writeln!(out, "# {title}")?;
        }
        for room in self.exits.nodes() {
            let exits = &mut self.exits.neighbours(room).iter().map(|&exit| self.id(exit));
            write_room(self.id(room), exits, self.item_in(room).map(Item::name), out)?;
            writeln!(out)?;
        }
        if self.is_placed() {
            write_places(self.ids.as_slice(), &self.places, out)?;
            writeln!(out)?;
        }
        Ok(())
    }

    pub fn has_sword(&self, room: RoomIndex) -> bool {
        self.item_in(room).is_some_and(Item::is_sword)
    }

    pub fn swords(&self) -> impl Iterator<Item = RoomIndex> {
        self.items.iter().filter(|(_, item)| item.is_sword()).map(|(room, _)| *room)
    }
}

/// Writes a room's line of the map format, without a line ending.
pub(crate) fn write_room(
    id: RoomId,
    exits: &mut dyn Iterator<Item = RoomId>,
    item: Option<&str>,
    out: &mut dyn Write,
) -> fmt::Result {
    write!(out, "{id} (")?;
    for (nth, exit) in exits.enumerate() {
        write!(out, "{}{exit}", if nth == 0 { "" } else { "," })?;
    }
    match item {
        Some(item) => write!(out, ") {item}"),
        None => write!(out, ")"),
    }
}
