//! What is wanted of a hunt.

use std::ops::RangeInclusive;

use crate::dungeon::analysis::hunt::{Idea, twists_at};
use crate::dungeon::terms::Difficulty;

/// In blind play, hunts with one twist were dull.
const FEWEST_TWISTS: u32 = 2;

/// What is wanted of a hunt. Where it leaves a choice, the miner chooses for variety.
#[derive(Clone, Debug, PartialEq)]
pub struct Wish {
    /// The most rooms. Any that make no difference are taken out.
    pub rooms: usize,
    /// But this many stay.
    pub fewest_rooms: u32,
    /// How many lairs there are at the start.
    pub lairs: RangeInclusive<u32>,
    /// The par, which luck cannot beat.
    pub par: RangeInclusive<u32>,
    /// How many twists, which decides the level.
    pub twists: RangeInclusive<u32>,
    /// Whether it must be a long shot: in every best run some clue leaves fewer lairs than another could have.
    pub is_long_shot: bool,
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

impl Wish {
    /// A hunt of the book's at this level. The book allows six lairs, but four or five play better.
    pub fn of_level(level: Difficulty) -> Self {
        let (fewest, most) = twists_at(level).into_inner();
        let normal = Self {
            rooms: 13,
            fewest_rooms: 0,
            lairs: 4..=5,
            par: 7..=11,
            twists: fewest.max(FEWEST_TWISTS)..=most,
            is_long_shot: false,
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
            Difficulty::Hard => Self { rooms: 14, par: 8..=12, ..normal },
        }
    }

    /// The same, as a long shot. Those are rare, so it may be a little larger.
    #[cfg(feature = "cli")]
    pub fn for_a_long_shot(self) -> Self {
        Self { is_long_shot: true, rooms: 14, lairs: 4..=6, par: *self.par.start()..=12, one_way: 10, ..self }
    }

    /// A hunt of this level that can be found while a player waits. It keeps some rooms to spare, as without them many
    /// seeds would give one map.
    pub(crate) fn quick(level: Difficulty, least_par: u32) -> Self {
        Self {
            rooms: 13,
            fewest_rooms: 12,
            lairs: 4..=6,
            par: least_par..=12,
            depth: 0,
            idea_count: 0,
            ..Self::of_level(level)
        }
    }
}
