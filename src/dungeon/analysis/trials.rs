//! Judging many variants of one map, within a budget that is counted in work.

use super::fairness::Fairness;
use crate::dungeon::map::{Floorplan, Map};

/// Rooms and hallways looked over, in all: enough for every pair of a map of about 70 rooms.
const BUDGET: usize = 1_200_000;
/// What a trial costs however small the map.
const OVERHEAD: usize = 40;
/// A variant whose fairness takes more passes over the map than this to prove is passed over.
const PASSES_A_TRIAL: usize = 400;

/// How many variants can be afforded.
pub(super) fn most(plan: &Floorplan) -> usize {
    BUDGET / (size(plan) + OVERHEAD)
}

pub(super) fn judge(map: &Map) -> Fairness {
    Fairness::within(map, PASSES_A_TRIAL * size(&map.plan))
}

fn size(plan: &Floorplan) -> usize {
    plan.exits.len() + plan.exits.edge_count()
}
