//! How far a draft is from a wish, counted in flaws.

use std::ops::RangeInclusive;

use super::bits::{Set, members, set_of_ideas};
use super::draft::Draft;
use super::quick_runs::RunFigures;
use super::quick_solver::{Cave, Table};
use super::wish::Wish;

const LONGEST_TAIL: u32 = 4;
/// A hunt must not spend its idea at once and leave a long walk.
const LONGEST_WALK: u32 = 3;
const FLAWS_A_TWIST: u32 = 2;
const FEWEST_CLUES: u32 = 2;
/// A room with six hallways has no wall left to draw.
const MOST_HALLWAYS_AT_A_ROOM: u32 = 5;
const MOST_DEAD_ENDS: u32 = 2;

/// These rank drafts by stage: one with a par beats one without, which beats one of the wrong shape.
const MISSHAPEN: u32 = 1000;
const NO_PAR: u32 = 500;

/// A wish with every choice made.
pub(crate) struct Brief {
    pub wish: Wish,
    pub swords: usize,
    pub first_clue: u32,
    /// Sets of ideas that it must not have exactly, as its neighbours in a series have them.
    pub unlike: Vec<Set>,
}

/// What a draft that has a par is like to play.
#[derive(Clone, Copy)]
pub(crate) struct Figures {
    pub lairs: Set,
    pub par: u32,
    pub best: u32,
    pub runs: RunFigures,
}

#[derive(Clone, Copy)]
pub(crate) struct Rating {
    /// A finished hunt has none.
    pub flaws: u32,
    pub figures: Option<Figures>,
}

impl Brief {
    /// Counts a draft's flaws, the cheapest checks first. Gives `None` as soon as they exceed `most_flaws`.
    pub fn rate(&self, draft: &Draft, most_flaws: u32, table: &mut Table) -> Option<Rating> {
        let rating = |flaws, figures| (flaws <= most_flaws).then_some(Rating { flaws, figures });
        let lairs = draft.lairs(self.first_clue);
        let shape_flaws = self.flaws_in_shape(draft, lairs);
        if shape_flaws > 0 {
            return rating(MISSHAPEN + shape_flaws, None);
        }
        let Some(cave) = Cave::new(draft, lairs) else { return rating(MISSHAPEN, None) };
        let Some(best) = table.best(&cave) else { return rating(NO_PAR, None) };
        // Par is no less than best, so these flaws are sure whatever it turns out to be.
        let length_flaws = outside(best, &self.wish.par);
        if length_flaws > most_flaws {
            return None;
        }
        let Some(runs) = RunFigures::of(&cave, table) else { return rating(NO_PAR, None) };
        let run_flaws = self.flaws_in_runs(&runs);
        if length_flaws + run_flaws > most_flaws {
            return None;
        }
        let Some(par) = table.par(&cave) else { return rating(NO_PAR, None) };
        let flaws = run_flaws + outside(par, &self.wish.par) + (par - best);
        rating(flaws, Some(Figures { lairs, par, best, runs }))
    }

    /// Whether `simpler` is the same puzzle as a draft with these figures, so that no one would miss what it lacks.
    pub fn is_same_puzzle(&self, simpler: &Draft, figures: &Figures, table: &mut Table) -> bool {
        if simpler.lairs(self.first_clue) != figures.lairs || !simpler.is_connected() {
            return false;
        }
        let Some(cave) = Cave::new(simpler, figures.lairs) else { return false };
        let character = |runs: &RunFigures| (runs.depth(), runs.ideas, runs.twists, runs.is_long_shot);
        table.par(&cave) == Some(figures.par)
            && table.best(&cave) == Some(figures.best)
            && RunFigures::of(&cave, table).is_some_and(|runs| character(&runs) == character(&figures.runs))
    }

    fn flaws_in_shape(&self, draft: &Draft, lairs: Set) -> u32 {
        let hallways = || members(draft.rooms).map(|room| draft.hallways_at(room));
        let dead_ends = hallways().filter(|&hallways| hallways == 1).count() as u32;
        outside(lairs.count_ones(), &self.wish.lairs)
            + hallways().map(|hallways| outside(hallways, &(1..=MOST_HALLWAYS_AT_A_ROOM))).sum::<u32>()
            + dead_ends.saturating_sub(MOST_DEAD_ENDS)
            + draft.one_way_hallways().saturating_sub(self.wish.one_way)
            + u32::from(draft.exits[draft.start].count_ones() < 2)
            + u32::from(!draft.is_connected())
    }

    fn flaws_in_runs(&self, runs: &RunFigures) -> u32 {
        let wish = &self.wish;
        // Each habit's shortfall is a flaw of its own. Depth alone would give the climb no slope.
        let shallowness: u32 = runs.cruxes.iter().map(|&cruxes| wish.depth.saturating_sub(cruxes)).sum();
        let wrong_ideas = set_of_ideas(&wish.with) & !runs.ideas | set_of_ideas(&wish.without) & runs.ideas;
        // Two swords give depth cheaply, as the habits need only pick the wrong one. So such a hunt must also have
        // an early move that none of them would make, unless it is a long shot, which is surprise enough.
        let lacks_surprise = self.swords > 1 && runs.surprises == 0 && !wish.is_long_shot;
        // A hunt of depth 0 is a lesson, and may be plain.
        let dullness = match wish.depth {
            0 => 0,
            _ => u32::from(lacks_surprise) + FEWEST_CLUES.saturating_sub(runs.clues),
        };
        shallowness
            + FLAWS_A_TWIST * outside(runs.twists, &wish.twists)
            + u32::from(wish.is_long_shot && !runs.is_long_shot)
            + dullness
            + wrong_ideas.count_ones()
            + wish.idea_count.saturating_sub(runs.ideas.count_ones())
            + u32::from(self.unlike.contains(&runs.ideas))
            + runs.tail.saturating_sub(LONGEST_TAIL)
            + runs.longest_walk.saturating_sub(LONGEST_WALK)
    }
}

/// How far `value` lies outside `range`.
fn outside(value: u32, range: &RangeInclusive<u32>) -> u32 {
    range.start().saturating_sub(value) + value.saturating_sub(*range.end())
}
