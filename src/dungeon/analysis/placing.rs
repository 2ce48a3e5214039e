//! Which of many small changes makes the best hunt.

use super::hunt::{Budget, HuntVerdict};
use super::mend::Mend;
use super::verdict::shortest_win;
use crate::dungeon::map::{Map, RoomIndex};

/// Enough for every place of the sword, the start and the dragon in eight rooms.
const MOST_TRIED: u64 = 600;

/// Something that stands in one room.
pub(super) type Piece = fn(RoomIndex) -> Mend;
/// Changes that are made together.
pub(super) type Candidate = Vec<Mend>;

/// How near a map is to a good hunt. A later variant is nearer.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Grade {
    /// The dragon shares its room with the start or the sword.
    Crowded,
    Unwinnable,
    NoSureWin,
    OneLair,
    /// From here on, the map is a hunt. This one holds no danger, as the player can take the sword at once.
    SwordAtStart,
    NotChecked,
    Lucky,
    Exact,
}

/// Between two hunts of one grade, the better has more twists, more lairs, a longer luckiest win, a longer par.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Merit(Grade, [u32; 4]);

/// The best of as many `candidates` as one budget pays for, and the first of equals.
pub(super) fn best(map: &Map, candidates: Vec<Candidate>) -> Option<(Candidate, Grade)> {
    let mut budget = Budget::full();
    let mut best: Option<(Candidate, Merit)> = None;
    for candidate in candidates {
        let changed = candidate.iter().fold(map.clone(), |map, mend| mend.applied_to(&map));
        let Some(merit) = merit(&changed, &mut budget) else { break };
        if best.as_ref().is_none_or(|&(_, best)| merit > best) {
            best = Some((candidate, merit));
        }
    }
    best.map(|(candidate, Merit(grade, _))| (candidate, grade))
}

/// Gives `None` if earlier candidates have left too little of the budget to tell.
fn merit(map: &Map, budget: &mut Budget) -> Option<Merit> {
    /// More than these many make a hunt no better.
    const ENOUGH_TWISTS: u32 = 3;
    const ENOUGH_LAIRS: usize = 4;

    let only = |grade| Some(Merit(grade, [0; 4]));
    if map.start == map.dragon || map.plan.has_sword(map.dragon) && map.plan.swords().nth(1).is_none() {
        return only(Grade::Crowded);
    }
    if shortest_win(map, &map.reach_from(map.start)).is_err() {
        return only(Grade::Unwinnable);
    }
    let had_all = *budget == Budget::full();
    let Ok(hunt) = HuntVerdict::within(map, budget) else {
        return only(Grade::NotChecked).filter(|_| had_all);
    };
    let Ok(par) = hunt.par else { return only(Grade::NoSureWin) };
    let grade = match hunt.lairs.len() {
        1 => Grade::OneLair,
        _ if map.plan.has_sword(map.start) => Grade::SwordAtStart,
        _ if hunt.best == Some(par) => Grade::Exact,
        _ => Grade::Lucky,
    };
    let twists = hunt.twists.unwrap_or(0).min(ENOUGH_TWISTS);
    Some(Merit(grade, [twists, hunt.lairs.len().min(ENOUGH_LAIRS) as u32, hunt.best.unwrap_or(0), par]))
}

/// The ways to put each of `pieces` in a room: all of them, or else a scattered sample. No item has to make way.
pub(super) fn placings(map: &Map, pieces: &[Piece]) -> Vec<Candidate> {
    /// A prime above any number of ways, so that its multiples visit them all.
    const STRIDE: u64 = 4_294_967_311;
    let rooms = map.rooms().len() as u64;
    let ways = rooms.pow(pieces.len() as u32);
    let mut all = Vec::new();
    for nth in 0..ways.min(MOST_TRIED) {
        let way = nth * STRIDE % ways;
        let room = |digit| (way / rooms.pow(digit) % rooms) as RoomIndex;
        let placing: Candidate = pieces.iter().zip(0..).map(|(piece, digit)| piece(room(digit))).collect();
        if !placing.iter().any(|&mend| matches!(mend, Mend::Sword(room) if !takes_sword(map, room))) {
            all.push(placing);
        }
    }
    all
}

/// The plainest hunt: the sword at the start, and two rooms or more as near as the dragon is. Where every hallway is
/// two-way it cannot fail, so it backs up a sample that may find nothing.
pub(super) fn sword_at_hand(map: &Map) -> Option<Candidate> {
    /// Up to here, a clue gives the exact distance.
    const FARTHEST: u32 = 5;
    let exits = &map.plan.exits;
    exits.nodes().filter(|&room| takes_sword(map, room)).find_map(|start| {
        let distances = exits.distances_from(start);
        let second_at = |distance| exits.nodes().filter(|&room| distances[room as usize] == distance).nth(1);
        let dragon = (1..=FARTHEST).find_map(second_at)?;
        Some(vec![Mend::Sword(start), Mend::Start(start), Mend::Dragon(dragon)])
    })
}

/// Whether the room is empty, or holds the sword that [`Mend::Sword`] moves.
fn takes_sword(map: &Map, room: RoomIndex) -> bool {
    map.plan.item_in(room).is_none() || map.plan.swords().next() == Some(room)
}
