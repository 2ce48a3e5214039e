//! Where to put the player and the dragon on a map that does not say.

use std::cmp::Reverse;

use super::hunt::{Budget, HuntVerdict};
use super::trials;
use super::verdict::shortest_win;
use crate::dungeon::map::{Floorplan, Item, Map, RoomIndex};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pair {
    start: RoomIndex,
    dragon: RoomIndex,
}

/// A pair that makes the map fair.
struct FairPair {
    pair: Pair,
    shortest_win: usize,
}

/// What a pair is like as a hunt. A later variant is better.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum HuntQuality {
    NoPar,
    HasPar,
    ExactWithATwist,
}

/// Suggests the player's room and the dragon's, by a bounded search. It prefers a fair pair, then the best
/// [`HuntQuality`], then the longest game. If no pair is fair, it gives one that can at least be won. If none
/// can be, it gives one that lacks only a sword.
///
/// Only the first `rooms` rooms have a line in the text, so only they can be chosen.
pub(crate) fn suggest(plan: &Floorplan, rooms: RoomIndex) -> Option<(RoomIndex, RoomIndex)> {
    match winnable_pair(plan, rooms) {
        Some(winnable) => Some(best_pair(plan, rooms, winnable)),
        None => {
            let armed = with_sword_in(plan, widest_reaching(plan, rooms)?);
            Some(best_pair(&armed, rooms, winnable_pair(&armed, rooms)?))
        }
    }
}

/// The room that leads to the most others, of those that the budget allows to be tried.
fn widest_reaching(plan: &Floorplan, rooms: RoomIndex) -> Option<RoomIndex> {
    const FEWEST_TRIED: usize = 3;
    let tried = scattered(rooms)
        .filter(|&room| leads_on(plan, room, rooms))
        .take(trials::affordable(plan).max(FEWEST_TRIED));
    // A room that holds another item would have to give it up.
    let merit = |&room: &RoomIndex| {
        (
            plan.item_in(room).is_none(),
            plan.exits.search(&[room], |_, to| to < rooms).order.len(),
            Reverse(room),
        )
    };
    tried.max_by_key(merit)
}

fn with_sword_in(plan: &Floorplan, room: RoomIndex) -> Floorplan {
    let mut armed = plan.clone();
    armed.items = vec![(room, Item::new("sword"))];
    armed
}

fn best_pair(plan: &Floorplan, rooms: RoomIndex, winnable: Pair) -> (RoomIndex, RoomIndex) {
    let mut fair = fair_pairs(plan, rooms);
    fair.sort_unstable_by_key(|fair| (Reverse(fair.shortest_win), fair.pair));

    let mut best = fair.first().map_or(winnable, |longest| longest.pair);
    let mut best_quality = HuntQuality::NoPar;
    let mut budget = Budget::small();
    for FairPair { pair, .. } in fair {
        let map = Map::new(plan.clone(), pair.start, pair.dragon);
        let quality = match HuntVerdict::within(&map, &mut budget) {
            Ok(HuntVerdict { difficulty: Some(_), twists: Some(1..), .. }) => HuntQuality::ExactWithATwist,
            Ok(HuntVerdict { par: Ok(_), .. }) => HuntQuality::HasPar,
            Ok(_) => HuntQuality::NoPar,
            // The map is too large to hunt, or the budget is spent.
            Err(_) => break,
        };
        if quality > best_quality {
            (best, best_quality) = (pair, quality);
        }
    }
    (best.start, best.dragon)
}

/// Every room once, in a scattered order.
fn scattered(rooms: RoomIndex) -> impl Iterator<Item = RoomIndex> + Clone {
    /// A prime above any number of rooms, so that its multiples visit them all.
    const STRIDE: u64 = 4_294_967_311;
    (0..rooms).map(move |nth| (u64::from(nth) * (STRIDE % u64::from(rooms)) % u64::from(rooms)) as RoomIndex)
}

fn leads_on(plan: &Floorplan, room: RoomIndex, rooms: RoomIndex) -> bool {
    plan.exits.neighbours(room).iter().any(|&exit| exit != room && exit < rooms)
}

/// The fair pairs among as many as the budget allows to be tried.
fn fair_pairs(plan: &Floorplan, rooms: RoomIndex) -> Vec<FairPair> {
    let scattered = scattered(rooms);
    let mut trials_left = trials::affordable(plan);

    // Every fair game passes through a sword's room, so a dragon that is unfair from there is unfair from anywhere.
    let from_swords =
        plan.swords().flat_map(|start| scattered.clone().map(move |dragon| Pair { start, dragon }));
    let mut fair = keep_fair(plan, from_swords, &mut trials_left);

    let other_starts = scattered.filter(|&start| !plan.has_sword(start));
    let others = other_starts.flat_map(|start| fair.iter().map(move |known| Pair { start, ..known.pair }));
    let more = keep_fair(plan, others, &mut trials_left);
    fair.extend(more);
    fair
}

fn keep_fair(plan: &Floorplan, pairs: impl Iterator<Item = Pair>, trials_left: &mut usize) -> Vec<FairPair> {
    let mut fair = Vec::new();
    for pair in pairs.take(*trials_left) {
        *trials_left -= 1;
        let map = Map::new(plan.clone(), pair.start, pair.dragon);
        if trials::judge(&map).difficulty().is_some()
            && let Ok(moves) = shortest_win(&map, &map.reach_from(pair.start))
        {
            fair.push(FairPair { pair, shortest_win: moves.len() });
        }
    }
    fair
}

/// A pair among the first `rooms` rooms that makes `plan` winnable, with both rooms far from the sword.
fn winnable_pair(plan: &Floorplan, rooms: RoomIndex) -> Option<Pair> {
    let sword = plan.swords().find(|&room| leads_on(plan, room, rooms))?;
    let dragon = *plan.exits.search(&[sword], |_, room| room < rooms).order.last()?;
    let start = *plan.exits.reversed().search(&[sword], |_, room| room != dragon).order.last()?;
    Some(Pair { start, dragon })
}
