//! From a finished draft to a map that may be printed.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::bits::set_of_ideas;
use super::brief::{Brief, Figures};
use super::climb::climb;
use crate::dungeon::analysis::hunt::HuntVerdict;
use crate::dungeon::generator::numbering::renumbered;
use crate::dungeon::map::Map;
use crate::graph::Graph;
use crate::layout;
use crate::random::Random;

/// The numbers on the rooms sway the layout, so a few are tried.
const NUMBERINGS: usize = 3;
/// A day's hunt comes round again renumbered, and must be drawn as cleanly that many times.
const ROUNDS_DRAWN: usize = 3;

/// The map of one climb, if it reaches the top and can be drawn with no crossing.
pub(crate) fn try_to_find(brief: &Brief, random: &mut Random) -> Option<Map> {
    let (draft, figures) = climb(brief, random)?;
    let is_always_flat = |map: &Map| {
        is_drawn_flat(map) && (1..=ROUNDS_DRAWN).all(|round| is_drawn_flat(&renumbered(map, round)))
    };
    let map = (0..NUMBERINGS).map(|_| draft.to_map(random)).find(is_always_flat)?;
    assert!(is_confirmed(&map, &figures), "the miner and the analysis disagree on this map:\n{map}");
    Some(map)
}

/// Whether the game's own analysis gives the figures that the quick one did.
pub(crate) fn is_confirmed(map: &Map, figures: &Figures) -> bool {
    let Ok(verdict) = HuntVerdict::of(map) else { return false };
    let Figures { lairs, par, best, runs, .. } = *figures;
    (verdict.lairs.len() as u32, verdict.par, verdict.best) == (lairs.count_ones(), Ok(par), Some(best))
        && (verdict.tail, verdict.depth) == (Some(runs.tail), Some(runs.depth()))
        && verdict.ideas.as_deref().map(set_of_ideas) == Some(runs.ideas)
}

/// The map's rooms must be in order of id, as the page lays them out so.
fn is_drawn_flat(map: &Map) -> bool {
    layout::is_drawn_flat(map.rooms().len(), &map.plan.exits.edges().collect::<Vec<_>>())
}

/// A number that two maps share if one is the other renumbered, or with its dragon moved.
///
/// Each room's colour is mixed again and again with those of its neighbours, in which ids play no part.
pub(crate) fn shape_of(map: &Map) -> u64 {
    let (exits, entrances) = (&map.plan.exits, map.plan.exits.reversed());
    let mut colours: Vec<u64> =
        exits.nodes().map(|room| hash((room == map.start, map.plan.has_sword(room)))).collect();
    for _ in exits.nodes() {
        let around =
            |graph: &Graph, room| sum(graph.neighbours(room).iter().map(|&next| colours[next as usize]));
        let mixed = |room| hash((colours[room as usize], around(exits, room), around(&entrances, room)));
        colours = exits.nodes().map(mixed).collect();
    }
    sum(colours.into_iter())
}

fn sum(colours: impl Iterator<Item = u64>) -> u64 {
    colours.fold(0, u64::wrapping_add)
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
