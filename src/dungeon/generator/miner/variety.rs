//! Keeps a series of hunts varied, by asking each new one for what the series is short of.

use std::ops::Range;

use super::limits::if_sound;
use crate::dungeon::analysis::hunt::{HuntVerdict, Idea};
use crate::dungeon::generator::search::bits::{Set, holds, set_of_ideas};
use crate::dungeon::generator::search::brief::Brief;
use crate::dungeon::generator::search::wish::Wish;
use crate::dungeon::map::Map;
use crate::random::Random;

/// The shares, in percent, that a series aims at.
const SWORDS: [(usize, usize); 2] = [(1, 38), (2, 62)];
const FIRST_CLUES: [(u32, usize); 3] = [(2, 45), (3, 38), (4, 17)];
/// Hunts with three ideas or more play best. This is their share of those that must have two.
const RICH_PERCENT: Range<usize> = 58..78;
/// An idea is asked for when its share is below the first range, and ruled out when above the second. The limit
/// is drawn afresh each time, so that a player cannot count on a pattern.
const RARE_PERCENT: Range<usize> = 18..36;
const COMMON_PERCENT: Range<usize> = 58..67;
/// The shares of a shorter series say nothing.
const FEWEST_FOR_A_SHARE: usize = 4;
/// Some mixes of demands are almost never met. After this many climbs for one hunt, no idea is asked for.
/// After twice as many, any first clue will do, and soon two ideas. Later hunts make up the shares.
const PATIENCE: usize = 40;
/// How far chance may outweigh a shortfall, in percent.
const NOISE_PERCENT: usize = 20;

/// What makes one hunt of a series differ from another.
#[derive(Clone, Copy)]
pub(super) struct Traits {
    pub ideas: Set,
    swords: usize,
    first_clue: Option<u32>,
}

impl Traits {
    pub fn of(map: &Map) -> Self {
        let ideas = HuntVerdict::of(map).ok().and_then(|verdict| verdict.ideas).unwrap_or_default();
        Self {
            ideas: set_of_ideas(&ideas),
            swords: map.plan.swords().count(),
            first_clue: map.distance(map.start),
        }
    }
}

/// What a series holds so far.
pub(super) struct Company {
    /// Ideas are balanced over all its hunts, since nearly every hard one has patience.
    pub all: Vec<Traits>,
    /// Those that were found for the same wish. All else is balanced among them.
    pub fellows: Vec<Traits>,
    /// The sets of ideas that the new hunt must not have.
    pub unlike: Vec<Set>,
}

fn share_in(hunts: &[Traits], has: impl Fn(&Traits) -> bool) -> Option<usize> {
    let count = hunts.iter().filter(|traits| has(traits)).count();
    (hunts.len() >= FEWEST_FOR_A_SHARE).then(|| 100 * count / hunts.len())
}

/// Makes the choices that `wish` leaves open. `climbs` is how many have set out to find this hunt.
pub(super) fn brief_for(wish: &Wish, company: Company, climbs: usize, random: &mut Random) -> Brief {
    let Company { all, fellows, unlike } = company;
    let share = |has: &dyn Fn(&Traits) -> bool| share_in(&fellows, has);
    let swords = most_lacking(SWORDS, |swords| share(&|traits| traits.swords == swords), random);
    let is_slow = climbs > 2 * PATIENCE;
    let clue_share = |clue| share(&|traits| traits.first_clue == Some(clue)).filter(|_| !is_slow);
    let first_clue = most_lacking(FIRST_CLUES, clue_share, random);

    let mut wish = wish.clone();
    // Short hunts are the easiest to find, so left to itself the search would give little else.
    let (shortest, longest) = wish.par.clone().into_inner();
    wish.par = shortest + random.below((longest - shortest) as usize / 2 + 1) as u32..=longest;
    let rich = share(&|traits| traits.ideas.count_ones() >= 3);
    // With one sword a third idea is rare, so hunts with two make up for them.
    let rich = rich.filter(|_| !is_slow || swords == 2 && climbs <= 10 * PATIENCE);
    if wish.idea_count == 2 && rich.is_some_and(|rich| rich < random.within(RICH_PERCENT)) {
        wish = if_sound(wish, |wish| wish.idea_count = 3);
    }
    let share_of = |idea: Idea| share_in(&all, |traits| holds(traits.ideas, idea as usize));
    let commonest = Idea::ALL.into_iter().max_by_key(|&idea| share_of(idea)).expect("there are ideas");
    // Deep hunts can seldom do without patience, so the others must try harder to.
    let is_worth_trying = climbs <= if wish.depth < 2 { 10 * PATIENCE } else { PATIENCE };
    if is_worth_trying && wish.without.is_empty() && share_of(commonest) > Some(random.within(COMMON_PERCENT))
    {
        wish = if_sound(wish, |wish| wish.without.push(commonest));
    }
    let mut ideas = Idea::ALL;
    random.shuffle(&mut ideas);
    let is_rare = |&idea: &Idea| share_of(idea).is_some_and(|share| share < random.within(RARE_PERCENT));
    if let Some(idea) = ideas.into_iter().find(is_rare).filter(|_| climbs <= PATIENCE && wish.with.is_empty())
    {
        wish = if_sound(wish, |wish| wish.with.push(idea));
    }
    Brief {
        // No long shot with one sword has been met.
        swords: wish.swords.unwrap_or(if wish.is_long_shot { 2 } else { swords }),
        first_clue: wish.first_clue.unwrap_or(first_clue),
        wish,
        unlike,
    }
}

/// The value whose share is farthest below its aim, give or take some chance.
fn most_lacking<T: Copy, const N: usize>(
    aims: [(T, usize); N],
    share: impl Fn(T) -> Option<usize>,
    random: &mut Random,
) -> T {
    let lack =
        |&(value, aim): &(T, usize)| 100 + aim - share(value).unwrap_or(aim) + random.below(NOISE_PERCENT);
    aims.into_iter().max_by_key(lack).expect("there is a choice").0
}
