//! Where to put the player and the dragon on a map that does not say.

use std::cmp::Reverse;

use super::hunt::{Budget, HuntVerdict};
use super::trials;
use super::verdict::shortest_win;
use crate::dungeon::map::{Floorplan, Map, RoomIndex};
use crate::order::sorted;

type Pair = (RoomIndex, RoomIndex);

/// The best that a bounded search finds: a fair pair that makes a hunt with a level, or one with a par, or any fair
/// one, and of those the longest game; or else one that can at least be won. Only the first `rooms` have lines, and so
/// can be chosen.
pub(crate) fn suggest(plan: &Floorplan, rooms: RoomIndex) -> Option<Pair> {
    let winnable = winnable_pair(plan, rooms.checked_sub(1)?)?;
    let mut budget = Budget::small();
    let as_hunt = |&(_, (start, dragon)): &(_, Pair)| {
        let verdict = HuntVerdict::within(&Map::new(plan.clone(), start, dragon), &mut budget).ok()?;
        Some((Reverse((verdict.difficulty.is_some(), verdict.par.is_ok())), (start, dragon)))
    };
    let fair = sorted(fair_pairs(plan, rooms));
    let best = fair.iter().map_while(as_hunt).min_by_key(|&(rank, _)| rank);
    Some(best.map(|(_, pair)| pair).or(fair.first().map(|&(_, pair)| pair)).unwrap_or(winnable))
}

/// Each with the moves of its shortest win.
fn fair_pairs(plan: &Floorplan, rooms: RoomIndex) -> Vec<(Reverse<u32>, Pair)> {
    /// A prime above any number of rooms that is searched, so that its multiples take them all in a scattered order.
    const STRIDE: u64 = 1_000_003;
    let scattered = |nth: RoomIndex| (u64::from(nth) * STRIDE % u64::from(rooms)) as RoomIndex;
    let mut trials_left = trials::most(plan);
    let mut fair_among = |pairs: &mut dyn Iterator<Item = Pair>| -> Vec<_> {
        let judged = pairs.take(trials_left).filter_map(|(start, dragon)| {
            trials_left -= 1;
            let map = Map::new(plan.clone(), start, dragon);
            trials::judge(&map).difficulty()?;
            let moves = shortest_win(&map, &map.reach_from(start)).ok()?.len();
            Some((Reverse(moves as u32), (start, dragon)))
        });
        judged.collect()
    };
    // Every fair game passes through a sword's room, so a dragon that is unfair from there is unfair from anywhere.
    let mut fair =
        fair_among(&mut plan.swords().flat_map(|sword| (0..rooms).map(move |nth| (sword, scattered(nth)))));
    let starts = (0..rooms).map(scattered).filter(|&start| !plan.has_sword(start));
    let others =
        fair_among(&mut starts.flat_map(|start| fair.iter().map(move |&(_, (_, dragon))| (start, dragon))));
    fair.extend(others);
    fair
}

/// A player's room and a dragon's room that make `plan` winnable, far from its sword, if any do.
/// Rooms after `last_eligible` are dead ends that have no line, and so cannot be chosen.
fn winnable_pair(plan: &Floorplan, last_eligible: RoomIndex) -> Option<Pair> {
    let leads_on = |&room: &RoomIndex| {
        plan.exits.neighbours(room).iter().any(|&exit| exit != room && exit <= last_eligible)
    };
    let sword = plan.swords().find(leads_on)?;
    let dragon = *plan.exits.search(&[sword], &|_, room| room <= last_eligible).order.last()?;
    let player = *plan.exits.reversed().search(&[sword], &|_, room| room != dragon).order.last()?;
    Some((player, dragon))
}
