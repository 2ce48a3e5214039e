//! The maps on offer: the tutorial, the campaign, the assignment's examples, and the dailies.

mod campaign;
pub(crate) mod hunts;
pub(crate) mod tutorial;

pub(crate) use campaign::{CAMPAIGN, EXAMPLES};
pub use hunts::daily_hunt;

use crate::dungeon::generator::{self, GenerateError};
use crate::dungeon::map::Map;
use crate::dungeon::terms::Date;
use crate::dungeon::terms::Difficulty;

/// A generated map, with a name.
pub(crate) fn named(rooms: usize, difficulty: Difficulty, seed: u64) -> Result<Map, GenerateError> {
    let mut map = generator::generate(rooms, difficulty, seed)?;
    map.plan.title = Some(generator::title(seed));
    Ok(map)
}

/// Five minutes' play. Every third day of the month is hard.
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the page has a daily dungeon"))]
pub(crate) fn daily(date: Date) -> Result<Map, GenerateError> {
    let difficulty =
        if date.day_of_month().is_multiple_of(3) { Difficulty::Hard } else { Difficulty::Normal };
    named(24, difficulty, date.digits())
}
