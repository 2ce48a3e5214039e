//! Generated hunts, by seed and by day.

use time::Weekday;

use crate::dungeon::analysis::hunt::{BestRuns, Trick};
use crate::dungeon::generator;
use crate::dungeon::map::RoomId;
use crate::dungeon::play::game::Game;
use crate::dungeon::play::hunt::Hunt;
use crate::dungeon::terms::{Date, DateError, Difficulty, Origin};

/// The hunt of a date like `2026-12-25`: easy on Monday and Tuesday, normal to Friday, hard at the weekend.
pub fn daily_hunt(date: &str) -> Result<Game, DateError> {
    Ok(hunt_of_day(date.parse()?, &mut |_| {}))
}

pub(crate) fn difficulty_on(date: Date) -> Difficulty {
    match date.weekday() {
        Weekday::Monday | Weekday::Tuesday => Difficulty::Easy,
        Weekday::Wednesday | Weekday::Thursday | Weekday::Friday => Difficulty::Normal,
        Weekday::Saturday | Weekday::Sunday => Difficulty::Hard,
    }
}

/// Days in a row have seeds in a row, and so ask for different tricks.
pub(crate) fn hunt_of_day(date: Date, progress: &mut dyn FnMut(f32)) -> Game {
    let mut game = hunt_of_seed(difficulty_on(date), date.day_number(), progress);
    game.origin = Origin::DailyHunt(date);
    game
}

pub(crate) fn hunt_of_seed(difficulty: Difficulty, seed: u64, progress: &mut dyn FnMut(f32)) -> Game {
    let mut map = generator::dig_hunt(difficulty, seed, progress);
    map.plan.title = Some(generator::title(seed));
    Game::of_origin(map, Origin::HuntSeed(difficulty, seed)).into_hunt().expect("a generated hunt is small")
}

/// The trick that a generated hunt was built around, and the room where it is played. It is a spoiler.
pub(crate) fn trick_in(Hunt { game, lairs }: Hunt) -> Option<(Trick, RoomId)> {
    let seed = match game.origin {
        Origin::DailyHunt(date) => date.day_number(),
        Origin::HuntSeed(_, seed) => seed,
        Origin::Custom | Origin::Campaign(_) | Origin::Daily(_) | Origin::Seed(_) | Origin::Tutorial(_) => {
            return None;
        }
    };
    let solution = lairs.solution()?;
    let best = BestRuns::of(&lairs.chart, solution, game.map.dragon)?;
    let played = |trick: Trick| Some((trick, game.map.plan.id(trick.find(&lairs.chart, solution, &best)?)));
    [generator::trick_of(seed)].into_iter().chain(Trick::ALL).find_map(played)
}
