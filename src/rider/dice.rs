//! The seven-sided die: scripted rolls first, then seeded ones.

use crate::random::Random;

/// Rolls 0 to 5 find a piece, and 6 is caught.
pub(super) const SIDES: usize = 7;

#[derive(Clone, Debug)]
pub(super) struct Dice {
    random: Random,
    rolled: usize,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), rolled: 0 }
    }

    pub fn rolled(&self) -> usize {
        self.rolled
    }

    pub fn roll(&mut self, script: &[u8]) -> u8 {
        self.rolled += 1;
        script.get(self.rolled - 1).copied().unwrap_or_else(|| self.random.below(SIDES) as u8)
    }
}
