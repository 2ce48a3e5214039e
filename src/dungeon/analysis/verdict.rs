//! Whether a map can be won, how quickly, and what stands in the way. Linear in the map's size.

use std::fmt::{self, Display};

use super::survey::Survey;
use crate::dungeon::map::{Map, RoomId, RoomIndex};
use crate::graph::Search;
use crate::text::{count, name_rooms};

/// Why a map cannot be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The player starts in the dragon's room.
    StartsWithDragon,
    /// No room holds a sword.
    NoSword,
    /// No path leads from the start to a sword.
    SwordOutOfReach,
    /// Every path to a sword enters the dragon's room first.
    SwordPastDragon,
    /// No hallway leads into the dragon's room, which is this one.
    NoHallwayToDragon(RoomId),
    /// No path leads from a sword in reach to the dragon.
    NoWayFromSword,
}

impl Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const NO_WAY: &str = "there is no way from the sword to the dragon";
        match self {
            Self::StartsWithDragon => write!(out, "the player starts in the dragon's room"),
            Self::NoSword => write!(out, "there is no sword"),
            Self::SwordOutOfReach => write!(out, "the sword is out of reach from the start"),
            Self::SwordPastDragon => write!(out, "the sword can only be reached past the dragon"),
            Self::NoHallwayToDragon(room) => write!(out, "{NO_WAY}, as no hallway leads into room {room}"),
            Self::NoWayFromSword => write!(out, "{NO_WAY}"),
        }
    }
}

/// The facts about a map, given full knowledge of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// How many rooms there are.
    pub rooms: usize,
    /// How many hallways there are. Two rooms that list each other share one.
    pub hallways: usize,
    /// How many of the hallways are one-way.
    pub one_way: usize,
    /// The moves of a shortest win, with 0 for picking up the sword.
    pub shortest_win: Result<Vec<RoomId>, Obstacle>,
    /// The rooms that no game can enter.
    pub unreachable: Vec<RoomId>,
    /// The rooms that can be entered, but lead neither to the dragon nor back to the start.
    pub traps: Vec<RoomId>,
}

impl Verdict {
    /// Judges `map`.
    pub fn of(map: &Map) -> Self {
        Self::from_survey(&Survey::of(map))
    }

    pub(super) fn from_survey(Survey { map, entrances, reach, one_way }: &Survey) -> Self {
        let exits = &map.plan.exits;
        let way_back = entrances.search(&[map.start], |_, _| true);
        let can_be_entered =
            |room| reach.reached(room) || room == map.dragon && map.distance(map.start).is_some();
        let is_trap = |room| reach.reached(room) && map.distance(room).is_none() && !way_back.reached(room);
        let id = |room| map.plan.id(room);
        let one_way = one_way.len();
        let loops = exits.edges().filter(|(from, to)| from == to).count();
        Self {
            rooms: exits.len(),
            hallways: one_way + loops + (exits.edge_count() - one_way - loops) / 2,
            one_way,
            shortest_win: shortest_win(map, reach),
            unreachable: exits.nodes().filter(|&room| !can_be_entered(room)).map(id).collect(),
            traps: exits.nodes().filter(|&room| is_trap(room)).map(id).collect(),
        }
    }

    /// The verdict in sentences, the size first and then whether the map can be won.
    pub fn sentences(&self) -> Vec<String> {
        const MOST_MOVES_LISTED: usize = 60;
        let (rooms, hallways) = (count(self.rooms, "room"), count(self.hallways, "hallway"));
        let one_way = if self.one_way == 0 { "none".to_owned() } else { self.one_way.to_string() };
        let mut sentences = vec![format!("{rooms} and {hallways}, {one_way} of them one-way.")];
        sentences.push(match &self.shortest_win {
            Ok(moves) => {
                let listed: Vec<String> =
                    moves.iter().take(MOST_MOVES_LISTED).map(RoomId::to_string).collect();
                let rest = if moves.len() > listed.len() { " and so on" } else { "" };
                format!("It can be won in {} moves: {}{rest}.", moves.len(), listed.join(", "))
            }
            Err(obstacle) => format!("It cannot be won: {obstacle}."),
        });
        if !self.unreachable.is_empty() {
            sentences.push(format!("Cannot be reached: {}.", name_rooms(&self.unreachable, "and")));
        }
        if !self.traps.is_empty() {
            sentences.push(format!("Traps that cannot be left: {}.", name_rooms(&self.traps, "and")));
        }
        sentences
    }
}

/// The moves of a shortest win. `reach` must be the result of [`Map::reach_from`] for the start.
pub(crate) fn shortest_win(map: &Map, reach: &Search) -> Result<Vec<RoomId>, Obstacle> {
    if map.start == map.dragon {
        return Err(Obstacle::StartsWithDragon);
    }
    let mut depths = vec![0; map.rooms().len()];
    for &room in &reach.order[1..] {
        depths[room as usize] = depths[reach.parent(room) as usize] + 1;
    }
    let swords_in_reach = map.plan.swords().filter(|&room| reach.reached(room));
    let by_length =
        swords_in_reach.filter_map(|room| Some((depths[room as usize] + map.distance(room)?, room)));
    let (_, sword) = by_length.min().ok_or_else(|| obstacle(map, reach))?;

    let nearer_exit = |&room: &RoomIndex| {
        let nearer = map.distance(room)?.checked_sub(1);
        map.exits(room).iter().copied().find(|&exit| nearer.is_some() && map.distance(exit) == nearer)
    };
    let to_dragon: Vec<RoomIndex> = std::iter::successors(nearer_exit(&sword), nearer_exit).collect();
    Ok([map.plan.ids_of(&reach.path_to(sword)), vec![0], map.plan.ids_of(&to_dragon)].concat())
}

fn obstacle(map: &Map, reach: &Search) -> Obstacle {
    let plan = &map.plan;
    let reaches_sword = |search: &Search| plan.swords().any(|room| search.reached(room));
    if plan.swords().next().is_none() {
        Obstacle::NoSword
    } else if !reaches_sword(reach) {
        let through_dragon = plan.exits.search(&[map.start], |_, _| true);
        if reaches_sword(&through_dragon) { Obstacle::SwordPastDragon } else { Obstacle::SwordOutOfReach }
    } else if plan.exits.nodes().any(|room| map.is_hot(room)) {
        Obstacle::NoWayFromSword
    } else {
        Obstacle::NoHallwayToDragon(plan.id(map.dragon))
    }
}
