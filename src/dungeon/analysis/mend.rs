//! The smallest change that makes a map fair.

use super::fairness::Fairness;
use super::trials;
use crate::dungeon::map::{Item, Map, RoomIndex};

/// One change to a map. Between two changes that span as many hallways, the kind listed first counts as
/// smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mend {
    /// Moves the first sword to this room, or adds one there if the map has none.
    Sword(RoomIndex),
    /// Adds a one-way hallway from the first room to the second.
    Hallway(RoomIndex, RoomIndex),
    Start(RoomIndex),
    Dragon(RoomIndex),
}

/// How much a mend helps when it does not make the map fair. A later variant helps more.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Progress {
    None,
    /// It gives the map a sword in reach, or a way out of a trap.
    RemovesObstacle,
    MakesWinnable,
}

/// A mend to try. Candidates sort smallest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// How many hallways the change spans, walking each of them either way.
    size: u32,
    mend: Mend,
}

impl Mend {
    /// The smallest mend that a bounded search finds to make `map` fair, and the fairness that results. If there
    /// is none, it gives the mend that makes the most [`Progress`].
    ///
    /// Only the first `rooms` rooms have a line in the text, so only they can hold the player or the dragon.
    pub fn smallest(map: &Map, rooms: RoomIndex) -> Option<(Self, Fairness)> {
        let before = Fairness::of(map);
        if matches!(before, Fairness::Fair(_) | Fairness::NotChecked) {
            return None;
        }
        let affordable = trials::affordable(&map.plan);
        let mut mends = Vec::new();
        if map.plan.swords().next().is_none() {
            mends = first_swords(map);
        } else if affordable > 0 {
            let mut candidates = candidates(map, rooms);
            candidates.sort_unstable();
            mends.extend(candidates.into_iter().map(|candidate| candidate.mend));
        }
        mends.truncate(affordable);
        // However large the map, a sword at hand is tried. It needs no deduction to be found.
        let at_hand =
            map.reach_from(map.start).order.into_iter().find(|&room| map.plan.item_in(room).is_none());
        mends.extend(at_hand.map(Self::Sword));
        let (mut best, mut best_progress) = (None, Progress::None);
        for mend in mends {
            let after = trials::judge(&mend.applied_to(map));
            if after.difficulty().is_some() {
                return Some((mend, after));
            }
            let progress = mend.progress(map, &before, &after);
            if progress > best_progress {
                (best, best_progress) = (Some((mend, after)), progress);
            }
        }
        best
    }

    fn progress(self, map: &Map, before: &Fairness, after: &Fairness) -> Progress {
        if *before == Fairness::Unwinnable && after != before {
            return Progress::MakesWinnable;
        }
        let removes_obstacle = match self {
            Self::Sword(room) => {
                map.plan.swords().next().is_none() && map.reach_from(map.start).reached(room)
            }
            Self::Hallway(from, to) => {
                *before == Fairness::Trap(map.plan.id(from)) && map.distance(to) > Some(0)
            }
            Self::Start(_) | Self::Dragon(_) => false,
        };
        if removes_obstacle { Progress::RemovesObstacle } else { Progress::None }
    }

    pub fn applied_to(self, map: &Map) -> Map {
        let (mut plan, mut start, mut dragon) = (map.plan.clone(), map.start, map.dragon);
        match self {
            Self::Sword(room) => {
                let old = plan.items.iter().position(|(_, item)| item.is_sword());
                let sword = old.map_or_else(|| Item::new("sword"), |old| plan.items.remove(old).1);
                plan.items.insert(plan.items.partition_point(|&(other, _)| other < room), (room, sword));
            }
            Self::Hallway(from, to) => plan.exits = plan.exits.with_edges(vec![(from, to)]),
            Self::Start(room) => start = room,
            Self::Dragon(room) => dragon = room,
        }
        Map::new(plan, start, dragon)
    }
}

/// Nothing but a sword helps a map that has none. It goes as far from the start as it can, which makes a longer game.
fn first_swords(map: &Map) -> Vec<Mend> {
    let mut rooms = map.reach_from(map.start).order;
    rooms.retain(|&room| map.plan.item_in(room).is_none());
    rooms.reverse();
    // From a room with no way to the dragon, a sword is only a first step.
    rooms.sort_by_key(|&room| map.distance(room).is_none());
    rooms.into_iter().map(Mend::Sword).collect()
}

/// The changes to try on a map that has a sword.
fn candidates(map: &Map, rooms: RoomIndex) -> Vec<Candidate> {
    let exits = &map.plan.exits;
    let either_way = exits.clone().with_edges(exits.edges().map(|(from, to)| (to, from)).collect());
    let sword = map.plan.swords().next().unwrap_or(map.start);
    let from_sword = either_way.distances_from(sword);
    let from_start = either_way.distances_from(map.start);
    let from_dragon = either_way.distances_from(map.dragon);

    let mut all = Vec::new();
    for room in exits.nodes() {
        let at = room as usize;
        if map.plan.item_in(room).is_none() {
            all.push(Candidate { size: from_sword[at], mend: Mend::Sword(room) });
        }
        if room < rooms {
            all.push(Candidate { size: from_start[at], mend: Mend::Start(room) });
            all.push(Candidate { size: from_dragon[at], mend: Mend::Dragon(room) });
        }
        let mut add_hallway = |from, to, size| {
            if from != to && !exits.has_edge(from, to) {
                all.push(Candidate { size, mend: Mend::Hallway(from, to) });
            }
        };
        for &exit in exits.neighbours(room) {
            add_hallway(exit, room, 1);
        }
        add_hallway(room, sword, from_sword[at]);
        add_hallway(room, map.start, from_start[at]);
        add_hallway(room, map.dragon, from_dragon[at]);
    }
    all
}
