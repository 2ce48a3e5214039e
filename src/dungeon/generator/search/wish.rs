//! What is wanted of a hunt.

use std::ops::RangeInclusive;

use super::bits::{MOST_LAIRS, MOST_ROOMS, Set, only, set_of_ideas};
use crate::dungeon::analysis::hunt::Idea;
use crate::dungeon::terms::Difficulty;

const FEWEST_ROOMS: usize = 6;
const LONGEST_PAR: u32 = 20;
/// Depth 4 has never been met.
const GREATEST_DEPTH: u32 = 3;
/// With a hot start every exit is a lair, and beyond 4 too few rooms are left for a puzzle.
const FIRST_CLUES: RangeInclusive<u32> = 2..=4;

/// What is wanted of a hunt. Where it leaves a choice, the miner chooses for variety.
#[derive(Clone, Debug, PartialEq)]
pub struct Wish {
    /// The most rooms. Any that make no difference are taken out.
    pub rooms: usize,
    /// How many lairs there are at the start.
    pub lairs: RangeInclusive<u32>,
    /// The par, which luck cannot beat.
    pub par: RangeInclusive<u32>,
    /// The least depth.
    pub depth: u32,
    /// The fewest ideas.
    pub idea_count: u32,
    /// Ideas that it must have.
    pub with: Vec<Idea>,
    /// Ideas that it must not have.
    pub without: Vec<Idea>,
    /// One sword or two.
    pub swords: Option<usize>,
    /// How far the dragon is from the start.
    pub first_clue: Option<u32>,
    /// The most one-way hallways.
    pub one_way: u32,
}

/// Why a wish cannot be met.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct WishError(String);

impl Wish {
    /// A hunt of the book's at this level. The book allows six lairs, but four or five play better.
    pub fn of_level(level: Difficulty) -> Self {
        let normal = Self {
            rooms: 14,
            lairs: 4..=5,
            par: 8..=11,
            depth: 1,
            idea_count: 2,
            with: Vec::new(),
            without: Vec::new(),
            swords: None,
            first_clue: None,
            one_way: 9,
        };
        match level {
            Difficulty::Easy => Self { rooms: 12, par: 7..=9, idea_count: 1, one_way: 7, ..normal },
            Difficulty::Normal => normal,
            Difficulty::Hard => Self { rooms: 16, par: 7..=12, depth: 2, one_way: 11, ..normal },
        }
    }

    /// Whether three sets of ideas or more would do, so that a hunt can always differ from both its neighbours.
    pub(crate) fn leaves_a_choice_of_ideas(&self) -> bool {
        let (with, without) = (set_of_ideas(&self.with), set_of_ideas(&self.without));
        let would_do = |&ideas: &Set| {
            ideas & with == with && ideas & without == 0 && ideas.count_ones() >= self.idea_count
        };
        (0..only(Idea::ALL.len())).filter(would_do).count() >= 3
    }

    /// The wish with `change` made, unless that makes it impossible.
    pub(crate) fn if_sound(self, change: impl FnOnce(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        if changed.check().is_ok() { changed } else { self }
    }

    /// Refuses what is plainly impossible. Other wishes may still never be met.
    pub(crate) fn check(&self) -> Result<(), WishError> {
        let within = |what: &str, wanted: &RangeInclusive<u32>, limits: RangeInclusive<u32>| {
            let is_sound =
                !wanted.is_empty() && limits.contains(wanted.start()) && limits.contains(wanted.end());
            demand(is_sound, format!("{what} must be from {} to {}.", limits.start(), limits.end()))
        };
        let clue = self.first_clue.unwrap_or(*FIRST_CLUES.start());
        demand(
            (FEWEST_ROOMS..=MOST_ROOMS).contains(&self.rooms),
            format!("The rooms must be from {FEWEST_ROOMS} to {MOST_ROOMS}."),
        )?;
        within("The lairs", &self.lairs, 2..=MOST_LAIRS as u32)?;
        within("The first clue", &(clue..=clue), FIRST_CLUES)?;
        within("The par", &self.par, 3..=LONGEST_PAR)?;
        within("The depth", &(self.depth..=self.depth), 0..=GREATEST_DEPTH)?;
        demand(matches!(self.swords, None | Some(1 | 2)), "A hunt has one sword or two.".to_owned())?;
        demand(
            *self.par.end() > clue,
            format!("With a first clue of {clue}, the par must be more than {clue}."),
        )?;
        // There is the start, a choice of two first moves, and a room at each distance up to the lairs.
        let needed = self.lairs.start() + clue + 1;
        demand(
            self.rooms >= needed as usize,
            format!("That many lairs, that far away, need {needed} rooms."),
        )?;
        if let Some(idea) = self.with.iter().find(|idea| self.without.contains(idea)) {
            return Err(WishError(format!("A hunt cannot be both with and without {idea}.")));
        }
        let allowed = Idea::ALL.iter().filter(|idea| !self.without.contains(idea)).count();
        demand(
            self.idea_count as usize <= allowed,
            format!("{} ideas are wanted, but only {allowed} are allowed.", self.idea_count),
        )
    }
}

fn demand(is_met: bool, otherwise: String) -> Result<(), WishError> {
    if is_met { Ok(()) } else { Err(WishError(otherwise)) }
}
