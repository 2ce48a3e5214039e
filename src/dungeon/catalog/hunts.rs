//! Generated hunts, by seed and by day.

use time::Weekday;

use crate::dungeon::analysis::hunt::{BestRuns, Trick};
use crate::dungeon::game::Game;
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::generator;
use crate::dungeon::map::{Map, RoomId};
use crate::dungeon::terms::{Date, DateError, Difficulty, Origin};
use crate::random::Seed;

/// The hunt of a date like `2026-12-25`: easy on Monday and Tuesday, normal to Friday, hard at the weekend.
pub fn daily_hunt(date: &str) -> Result<Game, DateError> {
    let date = date.parse()?;
    Ok(super::start(Recipe::of_day(date).dig(&mut |_| {}), Origin::DailyHunt { date }))
}

/// What the generator makes a hunt from.
#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    pub difficulty: Difficulty,
    pub seed: Seed,
}

impl Recipe {
    /// `None` for a map that did not come from the hunt generator.
    pub fn of(origin: Origin) -> Option<Self> {
        if let Origin::DailyHunt { date } = origin {
            Some(Self::of_day(date))
        } else if let Origin::SeededHunt { difficulty, seed } = origin {
            Some(Self { difficulty, seed })
        } else {
            None
        }
    }

    /// Frozen: a released date must keep its map. Days in a row have seeds in a row, and so ask for different tricks.
    pub fn of_day(date: Date) -> Self {
        let difficulty = match date.weekday() {
            Weekday::Monday | Weekday::Tuesday => Difficulty::Easy,
            Weekday::Wednesday | Weekday::Thursday | Weekday::Friday => Difficulty::Normal,
            Weekday::Saturday | Weekday::Sunday => Difficulty::Hard,
        };
        Self { difficulty, seed: Seed(date.day_number()) }
    }

    pub(super) fn dig(self, progress: &mut dyn FnMut(f32)) -> Map {
        progress(0.0);
        let mut map = generator::dig_hunt(self.difficulty, self.seed.0, progress);
        map.plan.title = Some(generator::title(self.seed.0));
        map
    }
}

/// The trick that a generated hunt was built around, and the room where it is played. It is a spoiler.
pub(crate) fn trick_in(Hunt { game, lairs }: Hunt) -> Option<(Trick, RoomId)> {
    let Seed(seed) = Recipe::of(game.origin)?.seed;
    let solution = lairs.solutions.of_opening()?;
    let best = BestRuns::of(&lairs.solutions.chart, solution, game.map.dragon)?;
    let played =
        |trick: Trick| Some((trick, game.map.plan.id(trick.find(&lairs.solutions.chart, solution, &best)?)));
    [generator::trick_of(seed)].into_iter().chain(Trick::ALL).find_map(played)
}
