//! The smallest change that makes a map fair.

use super::fairness::Fairness;
use super::trials;
use crate::dungeon::map::{Item, Map, RoomIndex};
use crate::order::sorted;

/// One change to a map. Of two that reach as far, the earlier kind is the smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mend {
    /// From the first room that has one, if any has.
    Sword(RoomIndex),
    Hallway(RoomIndex, RoomIndex),
    Start(RoomIndex),
    Dragon(RoomIndex),
}

impl Mend {
    /// The nearest that a bounded search finds to make `map` fair; or else a step towards that, which makes it
    /// winnable, gives it a sword, or leads out of a trap.
    /// Only the first `rooms` have lines, and so can be in the start pair.
    pub fn smallest(map: &Map, rooms: RoomIndex) -> Option<(Self, Fairness)> {
        let before = Fairness::of(map);
        let most = trials::most(&map.plan);
        if most == 0 || matches!(before, Fairness::Fair(_) | Fairness::NotChecked) {
            return None;
        }
        let mut step = None;
        for (_, mend) in sorted(candidates(map, rooms)).into_iter().take(most) {
            let after = trials::judge(&mend.applied_to(map));
            if after.difficulty().is_some() {
                return Some((mend, after));
            }
            let is_now_winnable = before == Fairness::Unwinnable && after != before;
            let rank = match mend {
                _ if is_now_winnable => 2,
                Self::Sword(room) => {
                    u8::from(map.plan.swords().next().is_none() && map.reach_from(map.start).reached(room))
                }
                Self::Hallway(from, to) => {
                    u8::from(before == Fairness::Trap(map.plan.id(from)) && map.distance(to) > Some(0))
                }
                Self::Start(_) | Self::Dragon(_) => 0,
            };
            if rank > step.as_ref().map_or(0, |&(best, _)| best) {
                step = Some((rank, (mend, after)));
            }
        }
        step.map(|(_, step)| step)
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

/// Each with how many hallways it reaches across, taken either way.
fn candidates(map: &Map, rooms: RoomIndex) -> Vec<(u32, Mend)> {
    let exits = &map.plan.exits;
    let either_way = exits.clone().with_edges(exits.edges().map(|(from, to)| (to, from)).collect());
    let sword = map.plan.swords().next();
    let landmarks = [sword.unwrap_or(map.start), map.start, map.dragon];
    let distances = landmarks.map(|room| either_way.distances_from(room));
    let mut all = Vec::new();
    for room in exits.nodes() {
        let [from_sword, from_start, from_dragon] = [0, 1, 2].map(|nth| distances[nth][room as usize]);
        if map.plan.item_in(room).is_none() {
            // A first sword goes as far from the start as will do, which makes more of a game.
            all.push((if sword.is_some() { from_sword } else { u32::MAX - from_start }, Mend::Sword(room)));
        }
        if room < rooms {
            all.extend([(from_start, Mend::Start(room)), (from_dragon, Mend::Dragon(room))]);
        }
        let ways_back = exits.neighbours(room).iter().map(|&exit| (1, exit, room));
        let to_landmarks = landmarks
            .into_iter()
            .zip([from_sword, from_start, from_dragon])
            .map(|(to, across)| (across, room, to));
        let new =
            ways_back.chain(to_landmarks).filter(|&(_, from, to)| from != to && !exits.has_edge(from, to));
        all.extend(new.map(|(across, from, to)| (across, Mend::Hallway(from, to))));
    }
    all
}
