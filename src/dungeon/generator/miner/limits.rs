//! What can be wished for.

use std::ops::RangeInclusive;

use crate::dungeon::analysis::hunt::Idea;
use crate::dungeon::generator::search::bits::{MOST_LAIRS, MOST_ROOMS, Set, only, set_of_ideas};
use crate::dungeon::generator::search::wish::Wish;

const FEWEST_ROOMS: usize = 6;
const LONGEST_PAR: u32 = 20;
/// Depth 4 has never been met.
const GREATEST_DEPTH: u32 = 3;
/// With a hot start every exit is a lair, and beyond 4 too few rooms are left for a puzzle.
const FIRST_CLUES: RangeInclusive<u32> = 2..=4;

/// Why a wish cannot be met.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct WishError(String);

/// Whether three sets of ideas or more would do, so that a hunt can always differ from both its neighbours.
pub(super) fn leaves_a_choice_of_ideas(wish: &Wish) -> bool {
    let (with, without) = (set_of_ideas(&wish.with), set_of_ideas(&wish.without));
    let would_do =
        |&ideas: &Set| ideas & with == with && ideas & without == 0 && ideas.count_ones() >= wish.idea_count;
    (0..only(Idea::ALL.len())).filter(would_do).count() >= 3
}

/// The wish with `change` made, unless that makes it impossible.
pub(super) fn if_sound(wish: Wish, change: impl FnOnce(&mut Wish)) -> Wish {
    let mut changed = wish.clone();
    change(&mut changed);
    if check(&changed).is_ok() { changed } else { wish }
}

/// Refuses what is plainly impossible. Other wishes may still never be met.
pub(super) fn check(wish: &Wish) -> Result<(), WishError> {
    let within = |what: &str, wanted: &RangeInclusive<u32>, limits: RangeInclusive<u32>| {
        let is_sound = !wanted.is_empty() && limits.contains(wanted.start()) && limits.contains(wanted.end());
        demand(is_sound, format!("{what} must be from {} to {}.", limits.start(), limits.end()))
    };
    let clue = wish.first_clue.unwrap_or(*FIRST_CLUES.start());
    demand(
        (FEWEST_ROOMS..=MOST_ROOMS).contains(&wish.rooms),
        format!("The rooms must be from {FEWEST_ROOMS} to {MOST_ROOMS}."),
    )?;
    within("The lairs", &wish.lairs, 2..=MOST_LAIRS as u32)?;
    within("The first clue", &(clue..=clue), FIRST_CLUES)?;
    within("The par", &wish.par, 3..=LONGEST_PAR)?;
    within("The depth", &(wish.depth..=wish.depth), 0..=GREATEST_DEPTH)?;
    demand(matches!(wish.swords, None | Some(1 | 2)), "A hunt has one sword or two.".to_owned())?;
    demand(
        *wish.par.end() > clue,
        format!("With a first clue of {clue}, the par must be more than {clue}."),
    )?;
    // Picking up the sword is no twist, and nor is the move that wins.
    let least_par = wish.twists.start().saturating_add(2);
    demand(
        least_par <= *wish.par.end(),
        format!("With that many twists, the par must be {least_par} or more."),
    )?;
    // There is the start, a choice of two first moves, and a room at each distance up to the lairs.
    let needed = wish.lairs.start() + clue + 1;
    demand(wish.rooms >= needed as usize, format!("That many lairs, that far away, need {needed} rooms."))?;
    if let Some(idea) = wish.with.iter().find(|idea| wish.without.contains(idea)) {
        return Err(WishError(format!("A hunt cannot be both with and without {idea}.")));
    }
    let allowed = Idea::ALL.iter().filter(|idea| !wish.without.contains(idea)).count();
    demand(
        wish.idea_count as usize <= allowed,
        format!("{} ideas are wanted, but only {allowed} are allowed.", wish.idea_count),
    )
}

fn demand(is_met: bool, otherwise: String) -> Result<(), WishError> {
    if is_met { Ok(()) } else { Err(WishError(otherwise)) }
}
