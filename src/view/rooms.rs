//! Rooms and their positions, for the game's map and the editor's alike.

use std::collections::HashSet;

use super::strings;
use crate::dungeon::drawing::Drawing;
use crate::dungeon::map::{Floorplan, RoomIndex};
use crate::dungeon::wording::clue;
use crate::dungeon::{Clue, Item, RoomId};

/// Past this many moves, a path leaves out the hallways that it repeats.
const MOST_MOVES_IN_FULL: usize = 10_000;

views! {
    pub struct ItemView {
        pub name: String,
        pub is_sword: bool,
    }

    pub struct RoomView {
        pub id: String,
        pub visited: bool,
        /// The clue: 1 to 5 hallways from the dragon, 6 for six or more, 7 for no path.
        pub heat: Option<u8>,
        pub item: Option<ItemView>,
        pub has_dragon: bool,
        /// Undefined for a room that has only been seen from next door.
        pub exits: Option<Vec<String>>,
        /// Only on a thinned map: those of `exits` that are known to have no hallway back.
        pub one_way: Option<Vec<String>>,
    }

    /// One `heat`, as the map shows it and as it is read out.
    pub struct ClueWords {
        /// Such as "6+".
        pub numeral: String,
        /// Such as "6+ from the dragon".
        pub spoken: String,
    }

    /// Where rooms are drawn. A typical hallway is about 1 long.
    pub struct Positions {
        pub ids: Vec<String>,
        pub x: Vec<f32>,
        pub y: Vec<f32>,
        /// True if the map's author has placed the rooms. They are then best not stretched.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub are_placed: Option<bool>,
    }
}

impl From<&Item> for ItemView {
    fn from(item: &Item) -> Self {
        Self { name: item.to_string(), is_sword: item.is_sword() }
    }
}

pub(super) fn heat(clue: Clue) -> u8 {
    clue as u8 + 1
}

impl ClueWords {
    /// In order of heat.
    pub(crate) fn all() -> [Self; Clue::ALL.len()] {
        Clue::ALL.map(|each| Self { numeral: clue::numeral(each), spoken: clue::spoken(each) })
    }
}

impl RoomView {
    /// A room known only by its number.
    pub(super) fn unknown(plan: &Floorplan, room: RoomIndex) -> Self {
        Self {
            id: plan.id(room).to_string(),
            visited: false,
            heat: None,
            item: None,
            has_dragon: false,
            exits: None,
            one_way: None,
        }
    }

    /// A room with those of its exits that `is_drawn` keeps.
    pub(super) fn with_exits(
        plan: &Floorplan,
        room: RoomIndex,
        is_drawn: impl Fn(RoomIndex) -> bool,
    ) -> Self {
        let exits = plan.exits.neighbours(room).iter().filter(|&&exit| is_drawn(exit));
        Self { exits: Some(strings(exits.map(|&exit| plan.id(exit)))), ..Self::unknown(plan, room) }
    }

    /// A room of a dense map, where only the `player`'s room lists its exits.
    pub(super) fn thinned(
        plan: &Floorplan,
        room: RoomIndex,
        player: RoomIndex,
        is_known: impl Fn(RoomIndex) -> bool,
    ) -> Self {
        let exits = if room == player { plan.exits.neighbours(room) } else { &[] };
        let one_way = exits.iter().filter(|&&exit| is_known(exit) && !plan.exits.has_edge(exit, room));
        Self {
            exits: Some(strings(plan.ids_of(exits))),
            one_way: Some(strings(one_way.map(|&exit| plan.id(exit)))),
            ..Self::unknown(plan, room)
        }
    }
}

impl Positions {
    pub(super) fn of(plan: &Floorplan, drawing: &Drawing) -> Self {
        let (x, y) = drawing.points.iter().map(|point| (point.x, point.y)).unzip();
        Self { ids: strings(plan.ids_of(&drawing.rooms)), x, y, are_placed: plan.is_placed().then_some(true) }
    }
}

/// The hallways that `moves` take from `start`, as far as both their ends are drawn. For a very long game, each hallway is given only once.
pub(super) fn hallways_along(
    plan: &Floorplan,
    start: RoomIndex,
    moves: &[RoomId],
    is_drawn: impl Fn(RoomIndex) -> bool,
) -> Vec<Vec<String>> {
    let rooms: Vec<RoomIndex> =
        [start].into_iter().chain(moves.iter().filter_map(|&id| plan.ids.room(id))).collect();
    let mut given = HashSet::<_, foldhash::fast::RandomState>::default();
    let drawn = rooms.windows(2).filter(|ends| ends.iter().all(|&end| is_drawn(end)));
    drawn
        .filter(|ends| moves.len() <= MOST_MOVES_IN_FULL || given.insert((ends[0], ends[1])))
        .map(|ends| strings(plan.ids_of(ends)))
        .collect()
}
