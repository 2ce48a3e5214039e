//! Which hunt a player is offered when they ask for another, and which is not offered yet.

use crate::dungeon::catalog::book;
use crate::dungeon::map::Map;
use crate::dungeon::terms::book::date_of_day;
use crate::dungeon::terms::{BookPart, Date, Difficulty, Origin};
use crate::random::Seed;

/// A day of the book is fixed only once it has begun somewhere, so the page offers none before that.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("No. {number} is the hunt for {date}, and that day has not begun anywhere yet.")]
pub(crate) struct DayToCome {
    number: usize,
    date: Date,
}

/// `now` is in milliseconds since 1970.
pub(crate) fn check_begun(origin: Origin, now: f64) -> Result<(), DayToCome> {
    if let Origin::Book { part: BookPart::Day, number } = origin
        && let Some(date) = date_of_day(number).filter(|date| !date.has_begun_anywhere(now))
    {
        return Err(DayToCome { number, date });
    }
    Ok(())
}

/// The first spare of a level whose map is not among the keys `played`, under this number or one that it had before.
/// Once there is none, the hunt of `seed`.
pub(crate) fn another(difficulty: Difficulty, played: &[String], seed: Seed) -> Origin {
    let is_played = |map: Map| {
        let fingerprint = format!("-{:016x}", map.fingerprint());
        played.iter().any(|key| key.ends_with(&fingerprint))
    };
    let number = book::spares_of(difficulty).find(|&number| !book::spare(number).is_some_and(is_played));
    number.map_or(Origin::SeededHunt { difficulty, seed }, |number| Origin::Book {
        part: BookPart::Spare,
        number,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::HuntVerdict;
    use crate::dungeon::catalog::key_of;

    fn day(number: usize) -> Origin {
        Origin::Book { part: BookPart::Day, number }
    }

    #[test]
    fn a_day_opens_as_it_begins_at_fourteen_hours_east() {
        // This is 2026-12-26T10:00:00Z.
        let midnight_in_kiritimati = 1_798_279_200_000.0;
        assert_eq!(check_begun(day(2), midnight_in_kiritimati), Ok(()));
        assert_eq!(
            check_begun(day(2), midnight_in_kiritimati - 1.0).unwrap_err().to_string(),
            "No. 2 is the hunt for 2026-12-27, and that day has not begun anywhere yet."
        );
        assert!(check_begun(day(3), midnight_in_kiritimati).is_err());

        let seeded = Origin::DailyHunt { date: "2030-01-01".parse().unwrap() };
        for always_open in [seeded, Origin::Book { part: BookPart::Spare, number: 90 }] {
            assert_eq!(check_begun(always_open, 0.0), Ok(()));
        }
    }

    #[test]
    fn another_goes_through_a_levels_spares_and_then_gives_seeded_hunts() {
        let (mut played, mut numbers) = (vec![], vec![]);
        for difficulty in Difficulty::ALL {
            while let spare @ Origin::Book { number, .. } = another(difficulty, &played, Seed(7)) {
                assert_eq!(
                    HuntVerdict::of(&book::spare(number).unwrap()).unwrap().difficulty,
                    Some(difficulty)
                );
                played.extend(key_of(spare));
                numbers.push(number);
            }
            assert_eq!(
                another(difficulty, &played, Seed(7)),
                Origin::SeededHunt { difficulty, seed: Seed(7) }
            );
        }
        assert_eq!(numbers, (1..=90).collect::<Vec<_>>());

        played.remove(40);
        let skipped = Origin::Book { part: BookPart::Spare, number: 41 };
        assert_eq!(another(Difficulty::Normal, &played, Seed(7)), skipped);
    }
}
