//! The exhaustive search for a run of careful moves that loses.
//!
//! Knowledge only grows, so every lost game ends in the same way: the player stands somewhere with no
//! new room in reach that is safe to enter. The search tries every order of exploring for that.

use std::collections::HashSet;

use super::Fairness;
use crate::dungeon::analysis::survey::Survey;
use crate::dungeon::knowledge::{Exploration, Knowledge};
use crate::dungeon::map::{Map, RoomIndex};
use crate::graph::Graph;

/// How a careful player can lose, or [`Fairness::NotChecked`] if `budget` runs out first. `None`
/// proves the map fair.
pub(super) fn find_loss(Survey { map, entrances, .. }: &Survey, budget: usize) -> Option<Fairness> {
    let exits = &map.plan.exits;
    let mut exploration = Exploration::at_start(map);
    let mut tried = HashSet::<Vec<RoomIndex>, foldhash::fast::RandomState>::default();
    // For each room of the run so far, the new rooms still to be tried after it.
    let mut choices: Vec<Vec<RoomIndex>> = Vec::new();
    let mut room = map.start;
    for _ in 0..budget / (8 * (exits.len() + exits.edge_count())) {
        let knowledge = Knowledge::latest(&exploration);
        let is_new_state = tried.insert(state_key(knowledge, room));
        let next_rooms = if is_new_state { ways_on(map, entrances, knowledge, room) } else { Ok(vec![]) };
        match next_rooms {
            Ok(next_rooms) => choices.push(next_rooms),
            Err(loss) => return Some(loss),
        }
        room = loop {
            if let Some(next) = choices.last_mut().and_then(Vec::pop) {
                break next;
            }
            choices.pop();
            if choices.is_empty() {
                // Every order of exploring has been tried, and none loses.
                return None;
            }
            exploration.forget_after(map, exploration.visits() - 1);
        };
        exploration.visit(map, room);
    }
    Some(Fairness::NotChecked)
}

fn state_key(knowledge: Knowledge, room: RoomIndex) -> Vec<RoomIndex> {
    let mut key = knowledge.visited().to_vec();
    key.sort_unstable();
    key.push(room);
    key
}

/// The new rooms that a careful player in `room` may enter next without a sword in hand. The error says how
/// the player can lose from here.
fn ways_on(
    map: &Map,
    entrances: &Graph,
    knowledge: Knowledge,
    room: RoomIndex,
) -> Result<Vec<RoomIndex>, Fairness> {
    if map.plan.has_sword(room) {
        let dead_end = map.reach_from(room).order.into_iter().find(|&room| map.distance(room).is_none());
        return dead_end.map_or(Ok(vec![]), |trap| Err(Fairness::Trap(map.plan.id(trap))));
    }
    let reach =
        map.plan.exits.search(&[room], |from, to| knowledge.is_visited(from) && !knowledge.is_suspect(to));
    let (known, new): (Vec<RoomIndex>, Vec<RoomIndex>) =
        reach.order.iter().partition(|&&room| knowledge.is_visited(room));
    let leads_on = entrances.search(&new, |_, from| knowledge.is_visited(from));
    let cut_off = new.iter().find(|&&room| map.distance(room).is_none());
    let Some(&stuck) = cut_off.or(known.iter().find(|&&room| !leads_on.reached(room))) else {
        return Ok(new);
    };

    let beyond = map.reach_from(stuck);
    let luck_could_win =
        map.plan.swords().any(|sword| beyond.reached(sword) && map.distance(sword).is_some());
    Err(if luck_could_win {
        Fairness::Guess(map.plan.ids_of(&knowledge.suspects(map)))
    } else {
        Fairness::Trap(map.plan.id(stuck))
    })
}
