//! From a finished draft to a map that may be printed.

use super::bits::set_of_ideas;
use super::brief::{Brief, Figures};
use super::climb::climb;
use crate::dungeon::analysis::hunt::HuntVerdict;
use crate::dungeon::generator::numbering::renumbered;
use crate::dungeon::map::Map;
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
        && verdict.twists == Some(runs.twists)
        && verdict.ideas.as_deref().map(set_of_ideas) == Some(runs.ideas)
}

/// The map's rooms must be in order of id, as the page lays them out so.
fn is_drawn_flat(map: &Map) -> bool {
    layout::is_drawn_flat(map.rooms().len(), &map.plan.exits.edges().collect::<Vec<_>>())
}
