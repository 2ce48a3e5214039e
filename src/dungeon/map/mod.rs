//! A valid dungeon, and its clean text form.

pub(crate) mod ids;

use std::fmt::{self, Display};
use std::sync::Arc;

use crate::dungeon::map::ids::Ids;
use crate::dungeon::terms::clue::Clue;
use crate::graph::{Graph, Node, Search, UNREACHED};
use crate::text::Plain;

/// A room's number as the map writes it: any integer but 0.
pub type RoomId = i64;

/// A room's index into the map's arrays.
pub(crate) type Room = Node;

/// Something that can be carried. It displays with any control characters made visible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item(Arc<str>);

impl Item {
    pub(crate) fn new(name: &str) -> Self {
        Self(name.into())
    }

    /// The name exactly as the map gives it.
    pub fn name(&self) -> &str {
        &self.0
    }

    /// Whether this slays the dragon.
    pub fn is_sword(&self) -> bool {
        self.0.eq_ignore_ascii_case("sword")
    }
}

impl Display for Item {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Plain(&self.0).fmt(out)
    }
}

/// Rooms, hallways and items: a map without its player and dragon.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Floorplan {
    pub title: Option<String>,
    pub ids: Ids,
    pub exits: Graph,
    /// Sorted by room. Most rooms are empty.
    pub items: Vec<(Room, Item)>,
}

impl Floorplan {
    pub fn id(&self, room: Room) -> RoomId {
        self.ids.as_slice()[room as usize]
    }

    pub fn ids_of(&self, rooms: &[Room]) -> Vec<RoomId> {
        rooms.iter().map(|&room| self.id(room)).collect()
    }

    pub fn item_in(&self, room: Room) -> Option<&Item> {
        let found = self.items.binary_search_by_key(&room, |(room, _)| *room).ok()?;
        Some(&self.items[found].1)
    }

    pub fn has_sword(&self, room: Room) -> bool {
        self.item_in(room).is_some_and(Item::is_sword)
    }

    pub fn swords(&self) -> impl Iterator<Item = Room> {
        self.items.iter().filter(|(_, item)| item.is_sword()).map(|(room, _)| *room)
    }
}

/// A dungeon that is ready to play. It parses from the map format, and displays as clean text that
/// parses back to an equal map.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub(crate) plan: Floorplan,
    pub(crate) start: Room,
    pub(crate) dragon: Room,
    distances: Vec<u32>,
}

impl Map {
    pub(crate) fn new(plan: Floorplan, start: Room, dragon: Room) -> Self {
        let distances = plan.exits.reversed().distances_from(dragon);
        Self { plan, start, dragon, distances }
    }

    /// The first comment above the rooms.
    pub fn title(&self) -> Option<&str> {
        self.plan.title.as_deref()
    }

    /// Every room's id.
    pub fn rooms(&self) -> &[RoomId] {
        self.plan.ids.as_slice()
    }

    pub(crate) fn exits(&self, room: Room) -> &[Room] {
        self.plan.exits.neighbours(room)
    }

    /// The fewest hallways from `room` to the dragon.
    pub(crate) fn distance(&self, room: Room) -> Option<u32> {
        Some(self.distances[room as usize]).filter(|&distance| distance != UNREACHED)
    }

    /// The rooms that can be reached from `room` without meeting the dragon.
    pub(crate) fn reach_from(&self, room: Room) -> Search {
        self.plan.exits.search(&[room], &|from, to| from != self.dragon && to != self.dragon)
    }

    pub(crate) fn clue(&self, room: Room) -> Clue {
        Clue::at(self.distance(room))
    }

    pub(crate) fn is_hot(&self, room: Room) -> bool {
        self.clue(room) == Clue::Hot
    }
}

impl Display for Map {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let plan = &self.plan;
        if let Some(title) = &plan.title {
            writeln!(out, "# {title}")?;
        }
        let mut items = plan.items.iter().peekable();
        for room in plan.exits.nodes() {
            write!(out, "{} (", plan.id(room))?;
            for (nth, &exit) in self.exits(room).iter().enumerate() {
                write!(out, "{}{}", if nth == 0 { "" } else { "," }, plan.id(exit))?;
            }
            match items.next_if(|(holder, _)| *holder == room) {
                Some((_, item)) => writeln!(out, ") {}", item.name())?,
                None => writeln!(out, ")")?,
            }
        }
        writeln!(out, "0 (0)\n{},{}", plan.id(self.start), plan.id(self.dragon))
    }
}
