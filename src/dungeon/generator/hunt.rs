//! Hunts from a seed, for a player who is waiting.

use super::search::brief::Brief;
use super::search::find::try_to_find;
use super::search::wish::Wish;
use crate::dungeon::analysis::hunt::Chart;
use crate::dungeon::map::Map;
use crate::dungeon::terms::Difficulty;
use crate::random::Random;

/// Below hard, the search tends to put the dragon in the lair with the fewest exits, and a player could guess by that.
const TELLTALES_KEPT_PERCENT: usize = 50;

/// A hunt of that level, with two twists or more. The same arguments give the same map on every machine, but another
/// release may give another.
pub fn generate_hunt(difficulty: Difficulty, seed: u64) -> Map {
    dig_hunt(difficulty, seed, &mut |_| {})
}

/// [`generate_hunt`], with reports of progress. How long the search will take cannot be known, so the share
/// that `progress` is given only approaches 1.
pub(crate) fn dig_hunt(difficulty: Difficulty, seed: u64, progress: &mut dyn FnMut(f32)) -> Map {
    let mut random = Random::new(seed);
    let mut climbs = 0;
    loop {
        progress(climbs as f32 / (climbs + 4) as f32);
        let first_clue = 2 + random.below(2) as u32;
        // The shortest hunts are the easiest to find, and there are too few of them to go round.
        let wish = Wish::quick(difficulty, 8 + random.below(3) as u32);
        let brief = Brief { wish, swords: 2, first_clue, unlike: Vec::new() };
        if let Some(map) = try_to_find(&brief, &mut random)
            && (difficulty == Difficulty::Hard
                || !has_fewest_exits(&map)
                || random.percent(TELLTALES_KEPT_PERCENT))
        {
            return map;
        }
        climbs += 1;
    }
}

/// Whether no lair has fewer exits than the dragon's.
fn has_fewest_exits(map: &Map) -> bool {
    let exits = |room| map.plan.exits.neighbours(room).len();
    Chart::new(map.plan.exits.clone())
        .opening(map)
        .lairs
        .into_iter()
        .all(|lair| exits(lair) >= exits(map.dragon))
}
