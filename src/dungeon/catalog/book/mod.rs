//! The book: hunts that were mined beforehand and are shipped as data. Every number here counts from 1.

#[cfg(feature = "cli")]
pub(crate) mod extension;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::dungeon::generator::numbering::renumbered;
use crate::dungeon::map::Map;
use crate::dungeon::terms::Difficulty;

static DAY_TEXTS: LazyLock<Vec<&str>> = LazyLock::new(|| maps_in(include_str!("days.txt")));
static SPARE_TEXTS: LazyLock<Vec<&str>> = LazyLock::new(|| maps_in(include_str!("spares.txt")));
static ISLAND_TEXTS: LazyLock<Vec<&str>> = LazyLock::new(|| maps_in(include_str!("island.txt")));

const SPARES_A_LEVEL: usize = 30;
pub(crate) const SPARES: usize = SPARES_A_LEVEL * Difficulty::ALL.len();
pub(crate) const ISLAND_HUNTS: usize = 36;

/// The hunt of a day. After the file's last, the days go round again with their rooms renumbered.
pub(crate) fn day(number: usize) -> Option<Map> {
    day_among(DAY_TEXTS.len(), |index| DAY_TEXTS.get(index).copied().map(read), number)
}

pub(crate) fn spare(number: usize) -> Option<Map> {
    SPARE_TEXTS.get(number.checked_sub(1)?).copied().map(read)
}

pub(crate) fn island(number: usize) -> Option<Map> {
    ISLAND_TEXTS.get(number.checked_sub(1)?).copied().map(read)
}

pub(crate) fn spares_of(level: Difficulty) -> RangeInclusive<usize> {
    let before = level as usize * SPARES_A_LEVEL;
    before + 1..=before + SPARES_A_LEVEL
}

/// The hunt of a day, when so many have been `written`.
fn day_among(written: usize, map_at: impl Fn(usize) -> Option<Map>, number: usize) -> Option<Map> {
    let index = number.checked_sub(1)?;
    let map = map_at(index.checked_rem(written)?)?;
    Some(match index / written {
        0 => map,
        round => renumbered(&map, round),
    })
}

/// A file of the book has a blank line between two maps.
fn maps_in(file: &str) -> Vec<&str> {
    file.split_terminator("\n\n").collect()
}

fn read(text: &str) -> Map {
    text.parse().expect("the book's maps are sound")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_map_is_written_as_the_miner_prints_it() {
        assert_eq!((SPARE_TEXTS.len(), ISLAND_TEXTS.len()), (SPARES, ISLAND_HUNTS));
        for text in DAY_TEXTS.iter().chain(&*SPARE_TEXTS).chain(&*ISLAND_TEXTS) {
            assert_eq!(read(text).to_string().trim_end(), text.trim_end());
        }
    }
}
