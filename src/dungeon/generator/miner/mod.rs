//! Finds hunts that are worth the thought, for the book and for authors. It is not in the wasm.

mod course;
mod limits;
mod series;
mod shape;
#[cfg(test)]
mod tests;
mod titles;
mod variety;

use std::num::NonZero;
use std::sync::{Mutex, mpsc};

pub use limits::WishError;
pub use series::Series;

pub use super::search::wish::Wish;

use super::search::find;
use crate::dungeon::map::Map;
use crate::random::Random;

/// What the miner has to tell.
pub enum News {
    /// A climb has ended, with a hunt or without.
    Climbed,
    /// The series' next hunt.
    Found(Box<Map>),
}

/// Fills `series`, and tells `listen` the news as it comes. An error from `listen` ends the search. With one thread,
/// a seed always gives the same hunts.
pub fn mine<Error>(
    series: Series,
    threads: NonZero<usize>,
    seed: u64,
    listen: impl FnMut(News) -> Result<(), Error>,
) -> Result<(), Error> {
    let series = &Mutex::new(series);
    let (sender, news) = mpsc::channel();
    std::thread::scope(|scope| {
        let mut seeds = Random::new(seed);
        for sender in std::iter::repeat_n(sender, threads.get()) {
            let random = Random::new(seed.rotate_left(32) ^ seeds.below(u32::MAX as usize) as u64);
            scope.spawn(move || work(series, random, &sender));
        }
        // The receiver is dropped here, which is what stops the threads after an error.
        news.into_iter().try_for_each(listen)
    })
}

/// Climbs until the series is full, or no one listens.
fn work(series: &Mutex<Series>, mut random: Random, sender: &mpsc::Sender<News>) -> Option<()> {
    loop {
        let (wish, brief) = series.lock().ok()?.next_brief(&mut random)?;
        let found = find::try_to_find(&brief, &mut random);
        sender.send(News::Climbed).ok()?;
        if let Some(map) = found {
            let mut series = series.lock().ok()?;
            series.offer(&wish, map, &mut random);
            while let Some(map) = series.hand_on() {
                sender.send(News::Found(map.into())).ok()?;
            }
        }
    }
}
