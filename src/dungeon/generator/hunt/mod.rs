//! Hunts from a seed. A draft is varied a little at a time, keeping whatever is no worse, until it meets
//! its brief. A climb that takes too long is given up for a new one.

mod brief;
mod draft;

use brief::{Appraisal, Brief};
use draft::Draft;

use super::numbering;
use crate::dungeon::analysis::hunt::Trick;
use crate::dungeon::map::{Item, Map};
use crate::dungeon::terms::Difficulty;
use crate::random::Random;

const STEPS_A_CLIMB: usize = 2_500;

/// A hunt whose par no lucky route can beat. The same arguments give the same map on every machine.
pub fn generate_hunt(difficulty: Difficulty, seed: u64) -> Map {
    dig_hunt(difficulty, seed, &mut |_| {})
}

/// Seeds in a row take the tricks in turn.
pub(crate) fn trick_of(seed: u64) -> Trick {
    Trick::ALL[(seed % Trick::ALL.len() as u64) as usize]
}

/// How long it will take cannot be known, so `progress` hears a share that only nears 1.
pub(crate) fn dig_hunt(difficulty: Difficulty, seed: u64, progress: &mut dyn FnMut(f32)) -> Map {
    let mut random = Random::new(seed ^ (difficulty as u64 + 1).wrapping_mul(0xd1b5_4a32_d192_ed03));
    let mut brief = Brief::new(difficulty, trick_of(seed), &mut random);
    let mut climbs = 0;
    loop {
        if let Some((draft, appraisal)) = climb(&brief, &mut random) {
            return finish(&draft, appraisal, &mut random);
        }
        climbs += 1;
        brief.relax(climbs);
        progress(climbs as f32 / (climbs + 2) as f32);
    }
}

fn climb(brief: &Brief, random: &mut Random) -> Option<(Draft, Appraisal)> {
    let (mut draft, mut flaws) = (Draft::new(brief.rooms, random), u32::MAX);
    for _ in 0..STEPS_A_CLIMB {
        let varied = draft.varied(random);
        match brief.appraise(&varied, flaws) {
            Some(appraisal) if appraisal.flaws == 0 => return Some((varied, appraisal)),
            Some(appraisal) => (draft, flaws) = (varied, appraisal.flaws),
            None => {}
        }
    }
    None
}

fn finish(draft: &Draft, Appraisal { dragon, .. }: Appraisal, random: &mut Random) -> Map {
    let exits: Vec<_> = draft.exits().edges().map(|(from, to)| (from as usize, to as usize)).collect();
    let (mut plan, room_of) = numbering::at_random(draft.rooms, &exits, random);
    plan.items.push((room_of[draft.sword as usize], Item::new("sword")));
    Map::new(plan, room_of[draft.start as usize], room_of[dragon as usize])
}
