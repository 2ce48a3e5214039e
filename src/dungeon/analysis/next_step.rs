//! The one thing that stands between a map and a hunt, and the one change that deals with it.
//!
//! Step after step ends in a hunt. Each step either makes one, or else only adds: a missing piece, hallways or a room.
//! Once all rooms are joined both ways, and an empty one has two others equally near, [`placing::sword_at_hand`] makes one.

use std::fmt::{self, Display};

use super::appraisal::Appraisal;
use super::hunt::{Impasse, MOST_ROOMS};
use super::mend::Mend;
use super::pair;
use super::placing::{self, Candidate, Grade, Piece};
use super::verdict::{Obstacle, shortest_win};
use crate::dungeon::map::{Map, RoomIndex};
use crate::dungeon::reader::Outline;
use crate::dungeon::terms::Difficulty;

/// A start and two lairs.
const FEWEST_ROOMS: usize = 3;

/// Where a map stands. It displays as one short line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    NotJoined,
    TooFewRooms,
    Missing { sword: bool, pair: bool },
    Unwinnable(Obstacle),
    NoSureWin(Impasse),
    OneLair,
    SwordAtStart,
    TooLarge,
    ParNotChecked,
    Lucky { par: u32 },
    Exact { par: u32, level: Option<Difficulty> },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    /// Joins the rooms that lie next to each other, where no way leads between them.
    Join,
    /// Adds a room, joined both ways to this one.
    AddRoom(RoomIndex),
    /// Makes every hallway two-way.
    TwoWay,
    Mends(Vec<Mend>),
}

/// `outline` must be sound, and have a room.
pub(crate) fn next_step(outline: &Outline) -> (Stage, Option<Change>) {
    let plan = &outline.plan;
    let [start, dragon] = outline.meant_pair;
    // A piece that has no room yet stands in the first, until a candidate moves it.
    let map = Map::new(plan.clone(), start.unwrap_or(0), dragon.unwrap_or(0));
    let is_missing = [plan.swords().next().is_none(), start.is_none(), dragon.is_none()];
    let (stage, exact_lair) = match (is_missing[0], outline.pair.is_none()) {
        (false, false) => stage_of(&map),
        (sword, pair) => (Stage::Missing { sword, pair }, None),
    };
    let write_pair = |(start, dragon)| {
        let change = Change::Mends(vec![Mend::Start(start), Mend::Dragon(dragon)]);
        (Stage::Missing { sword: false, pair: true }, Some(change))
    };
    let with_lines = outline.room_lines.len() as RoomIndex;
    let is_too_large = plan.exits.len() > MOST_ROOMS;
    match (outline.pair, start.zip(dragon)) {
        _ if stage.is_ready() => match with_sword_away(&map, stage) {
            Some(change) => (Stage::SwordAtStart, Some(change)),
            None => (stage, exact_lair.map(|lair| Change::Mends(vec![Mend::Dragon(lair)]))),
        },
        // The line is miswritten, but says what was meant.
        (None, Some(meant)) => write_pair(meant),
        (None, None) if is_too_large => {
            write_pair(pair::suggest(plan, with_lines).unwrap_or((0, with_lines - 1)))
        }
        _ if is_too_large => {
            (stage, Mend::smallest(&map, with_lines).map(|(mend, _)| Change::Mends(vec![mend])))
        }
        _ if plan.exits.pieces().iter().any(|&piece| piece != 0) => (Stage::NotJoined, Some(Change::Join)),
        _ if plan.exits.len() < FEWEST_ROOMS => (Stage::TooFewRooms, Some(add_room(&map))),
        _ if is_missing.contains(&true) => (stage, Some(fill_in(&map, is_missing))),
        _ => (stage, rearrange(&map)),
    }
}

/// The stage of a map that has all its pieces, and where luck can beat par, a lair where it cannot.
fn stage_of(map: &Map) -> (Stage, Option<RoomIndex>) {
    if let Err(obstacle) = shortest_win(map, &map.reach_from(map.start)) {
        return (Stage::Unwinnable(obstacle), None);
    }
    let Ok(Appraisal { verdict, exact_lairs, .. }) = Appraisal::of(map) else {
        return (if map.rooms().len() > MOST_ROOMS { Stage::TooLarge } else { Stage::ParNotChecked }, None);
    };
    let stage = match verdict.par {
        Err(impasse) => Stage::NoSureWin(impasse),
        Ok(_) if verdict.lairs.len() == 1 => Stage::OneLair,
        Ok(par) if verdict.best == Some(par) => Stage::Exact { par, level: verdict.difficulty },
        Ok(par) => Stage::Lucky { par },
    };
    (stage, exact_lairs.first().and_then(|&(id, _)| map.plan.ids.room(id)))
}

const PIECES: [Piece; 3] = [Mend::Sword, Mend::Start, Mend::Dragon];

/// Places the [`PIECES`] that are missing as well as can be, and moves no other.
fn fill_in(map: &Map, is_missing: [bool; 3]) -> Change {
    let missing: Vec<Piece> = (0..3).filter(|&nth| is_missing[nth]).map(|nth| PIECES[nth]).collect();
    let best = placing::best(map, placing::placings(map, &missing));
    best.map_or_else(|| add_room(map), |(mends, _)| Change::Mends(mends))
}

/// For a hunt that starts on its sword, one that does not, if the hallways allow it.
fn with_sword_away(map: &Map, stage: Stage) -> Option<Change> {
    let is_checked = matches!(stage, Stage::Lucky { .. } | Stage::Exact { .. });
    (is_checked && map.plan.has_sword(map.start)).then(|| best_change(map, Grade::Lucky))?
}

/// Makes a hunt if it can. Failing that, the cave must grow.
fn rearrange(map: &Map) -> Option<Change> {
    let exits = &map.plan.exits;
    best_change(map, Grade::SwordAtStart).or_else(|| {
        match exits.one_way_edges(&exits.reversed()).is_empty() {
            true => (exits.len() < MOST_ROOMS).then(|| add_room(map)),
            false => Some(Change::TwoWay),
        }
    })
}

/// One change, or else every piece placed afresh, that reaches `least`. The sword at the start is the last resort.
fn best_change(map: &Map, least: Grade) -> Option<Change> {
    let exits = &map.plan.exits;
    let one_way = exits.one_way_edges(&exits.reversed());
    let mut single: Vec<Candidate> =
        one_way.iter().map(|&(from, to)| vec![Mend::Hallway(to, from)]).collect();
    for piece in PIECES {
        single.extend(placing::placings(map, &[piece]));
    }
    let best_among = |candidates| placing::best(map, candidates).filter(|&(_, grade)| grade >= least);
    let afresh = || placing::sword_at_hand(map).into_iter().chain(placing::placings(map, &PIECES)).collect();
    let (mends, _) = match best_among(single) {
        Some(plain @ (_, Grade::SwordAtStart)) => {
            best_among(afresh()).filter(|&(_, grade)| grade > Grade::SwordAtStart).unwrap_or(plain)
        }
        Some(good) => good,
        None => best_among(afresh())?,
    };
    Some(Change::Mends(mends))
}

/// From a room off the busiest one, that one's other neighbours are all equally near.
fn add_room(map: &Map) -> Change {
    Change::AddRoom(map.plan.exits.nodes().max_by_key(|&room| map.exits(room).len()).unwrap_or(0))
}

impl Stage {
    /// Whether the map is a hunt, or is too large to be one and can be won.
    pub fn is_ready(self) -> bool {
        matches!(self, Self::TooLarge | Self::ParNotChecked | Self::Lucky { .. } | Self::Exact { .. })
    }
}

impl Display for Stage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match *self {
            Self::NotJoined => "Some rooms are not joined.",
            Self::TooFewRooms => "A hunt needs three rooms or more.",
            Self::Missing { sword: true, pair: true } => "It needs a sword, a start and a dragon.",
            Self::Missing { pair: true, .. } => "It needs a start and a dragon.",
            Self::Missing { .. } | Self::Unwinnable(Obstacle::NoSword) => "It needs a sword.",
            Self::Unwinnable(Obstacle::StartsWithDragon) => "Cannot be won: the dragon is at the start.",
            Self::Unwinnable(Obstacle::SwordOutOfReach) => "Cannot be won: no way to the sword.",
            Self::Unwinnable(Obstacle::SwordPastDragon) => "Cannot be won: the dragon bars the sword.",
            Self::Unwinnable(_) => "Cannot be won: no way on to the dragon.",
            Self::NoSureWin(Impasse::LairCutOff(_)) => "Not a hunt yet: a lair is cut off.",
            Self::NoSureWin(_) => "Not a hunt yet: winning takes a guess.",
            Self::OneLair => "Too easy: the first clue finds the dragon.",
            Self::SwordAtStart => "Too easy: the sword is at the start.",
            Self::TooLarge => "Ready to explore. Too large for a hunt.",
            Self::ParNotChecked => "It can be won. Par is not checked.",
            Self::Lucky { par } => return write!(out, "Ready to send: par {par}, or less by luck."),
            Self::Exact { par, level: None } => return write!(out, "Ready to send: par {par}."),
            Self::Exact { par, level: Some(level) } => {
                return write!(out, "Ready to send: par {par}, {level}.");
            }
        })
    }
}
