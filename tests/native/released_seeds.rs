//! A released seed of Explore, or a day that has begun, must always give the same map.
//!
//! Each digest here was computed with a released build. If one fails, a change has altered the maps that
//! players' links and dailies lead to: undo that change, and leave the digest alone.

use std::fmt::Display;

use dragon_island::dungeon::Difficulty::{Easy, Hard, Normal};
use dragon_island::dungeon::{BookPart, book_map, generate};

/// The Adler-32 of the maps' texts, one after another.
pub fn digest(maps: impl IntoIterator<Item = impl Display>) -> u32 {
    let text: String = maps.into_iter().map(|map| map.to_string()).collect();
    adler2::adler32_slice(text.as_bytes())
}

#[test]
fn fair_maps_of_every_size_are_as_released() {
    let maps = (12..=200).flat_map(|rooms| {
        [Easy, Normal, Hard].map(|difficulty| generate(rooms, difficulty, u64::MAX / rooms as u64).unwrap())
    });
    assert_eq!(digest(maps), 0xc4aa_5898);
}

/// These days had begun, or were about to, when the rest of the book was mined again.
#[test]
fn the_first_fourteen_days_are_as_released() {
    assert_eq!(digest((1..=14).map(|number| book_map(BookPart::Day, number).unwrap())), 0x1588_e1e3);
}
