//! Which hunt a player is offered: for a day, and when they ask for another.

use super::attempts::Attempts;
use crate::dungeon::catalog::{book, key_of};
use crate::dungeon::terms::book::{date_of_day, day_of_date};
use crate::dungeon::terms::{BookPart, Date, Difficulty, Origin};
use crate::random::Seed;

/// A day of the book is fixed only once it has begun somewhere, so the page offers none before that.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("No. {number} is the hunt for {date}, and that day has not begun anywhere yet.")]
pub(crate) struct DayToCome {
    number: usize,
    date: Date,
}

/// `now` is in milliseconds since 1970. Only the book's days are held back, as a seed's map never changes.
pub(crate) fn check_begun(origin: Origin, now: f64) -> Result<(), DayToCome> {
    if let Origin::Book { part: BookPart::Day, number } = origin
        && let Some(date) = date_of_day(number).filter(|date| !date.has_begun_anywhere(now))
    {
        return Err(DayToCome { number, date });
    }
    Ok(())
}

/// The seeded hunt of a date, and from No. 1 on, the book's.
pub(crate) fn hunts_of(date: Date) -> (Origin, Option<Origin>) {
    (Origin::DailyHunt { date }, day_of_date(date).map(|number| Origin::Book { part: BookPart::Day, number }))
}

/// The hunt that a date opens: the book's, unless one of the stored `games` has begun the seeded one. If that
/// was won too early to keep the day, the book's is still to be played.
pub(crate) fn daily(date: Date, at_seeded: Attempts, games: &[String]) -> Origin {
    let (seeded, from_book) = hunts_of(date);
    let is_begun = games.iter().any(|game| at_seeded.last_played_in(game).is_some());
    from_book.filter(|_| !is_begun || at_seeded.is_won_too_early()).unwrap_or(seeded)
}

/// The first spare of a level whose key is not among those `played`. Once there is none, the hunt of `seed`.
pub(crate) fn another(difficulty: Difficulty, played: &[String], seed: Seed) -> Origin {
    book::spares_of(difficulty)
        .map(|number| Origin::Book { part: BookPart::Spare, number })
        .find(|&spare| key_of(spare).is_some_and(|key| !played.contains(&key)))
        .unwrap_or(Origin::SeededHunt { difficulty, seed })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::catalog::level_of;
    use crate::dungeon::terms::Mode;
    use crate::results::stint::{Stint, Win};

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
    fn a_date_opens_the_books_hunt_unless_a_stored_game_has_begun_the_seeded_one() {
        let opened = |date: &str, stints: &[Stint]| {
            daily(date.parse().unwrap(), Attempts { mode: Mode::Hunt, stints }, &["stored".to_owned()])
        };
        let seeded = |date: &str| Origin::DailyHunt { date: date.parse().unwrap() };
        let stint = |game: &str| Stint { game: game.to_owned(), ..Stint::default() };

        assert_eq!(opened("2026-12-25", &[]), seeded("2026-12-25"));
        assert_eq!(opened("2026-12-26", &[]), day(1));
        assert_eq!(opened("2026-12-27", &[stint("stored")]), seeded("2026-12-27"));
        assert_eq!(opened("2026-12-27", &[stint("deleted")]), day(2));
        assert_eq!(opened("2026-12-27", &[Stint { is_replay: Some(true), ..stint("stored") }]), day(2));

        let won_on = |day: &str| Stint {
            date: "2026-12-27".parse().ok(),
            win: Some(Win { moves: 9, par: Some(9), has_guess: None, day: day.parse().ok() }),
            ..stint("stored")
        };
        assert_eq!(opened("2026-12-27", &[won_on("2026-12-26")]), seeded("2026-12-27"));
        assert_eq!(opened("2026-12-27", &[won_on("2026-12-25")]), day(2));
    }

    #[test]
    fn another_goes_through_a_levels_spares_and_then_gives_seeded_hunts() {
        let (mut played, mut numbers) = (vec![], vec![]);
        for difficulty in Difficulty::ALL {
            while let spare @ Origin::Book { number, .. } = another(difficulty, &played, Seed(7)) {
                assert_eq!(level_of(spare), Some(difficulty));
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
