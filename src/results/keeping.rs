//! Which stints a game gives rise to, as it is opened and played.

use serde::Deserialize;

use super::attempts::Attempts;
use super::standing::Standing;
use super::stint::{Stint, Time};
use crate::dungeon::game::tally::Tally;
use crate::dungeon::terms::Date;

/// The player may have been on another device during a pause, and what follows must not count against a win there.
const LONGEST_PAUSE: Time = Time(60_000.0);

const MS_AN_HOUR: f64 = 3_600_000.0;

/// How a saved game came from outside. A file's moves are the player's own, and a link's are another's.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Arrival {
    File,
    Link,
}

/// One game, among the attempts at its map, at the present time.
#[derive(Clone, Copy)]
pub(crate) struct Keeper<'a> {
    pub attempts: Attempts<'a>,
    pub game: &'a str,
    pub clock: Time,
    pub today: Date,
    /// When `today` began.
    pub midnight: Time,
}

impl Keeper<'_> {
    /// The stint that records what a game brought with it. `None` if it brought nothing, or is known already.
    pub fn on_opening(self, standing: &Standing, arrival: Option<Arrival>) -> Option<Stint> {
        let has_moves = standing.moves.as_ref().is_some_and(|moves| !moves.is_empty());
        // Moves that were all taken back are play too, as Redo shows them.
        let has_taken_back = standing.is_stepping || standing.telling_moves.is_some();
        let was_played = has_moves || has_taken_back || standing.shows_dragon || !standing.help.is_empty();
        if !was_played || self.attempts.knows(self.game) {
            return None;
        }
        let opened = Stint { help_after: standing.help, ..self.begin(standing, Tally::default()) };
        // Saving another's game to a file, and opening that, does not make it the player's own.
        let was_watched = |stint: &Stint| stint.is_replay() && has_moves && stint.moves == standing.moves;
        let arrival =
            if self.attempts.stints.iter().any(was_watched) { Some(Arrival::Link) } else { arrival };
        Some(match arrival {
            Some(Arrival::Link) => Stint {
                is_replay: Some(true),
                help_after: Tally { lifted_fog: standing.shows_dragon, ..Tally::default() },
                ..opened
            },
            // A record has no dates. It was won by today at the latest, so today is the day that it keeps.
            Some(Arrival::File) => self.with_ruling(Stint {
                is_from_file: Some(true),
                win: standing.shown_win.map(|win| win.on(Some(self.day_of_win(standing)))),
                ..opened
            }),
            None => opened,
        })
    }

    /// The stint after one input: `current` carried on, or a new one. `None` if the input is no play.
    pub fn after_input(self, before: &Standing, after: &Standing, current: Option<&Stint>) -> Option<Stint> {
        let is_watching = self.attempts.knows(self.game) && self.attempts.last_played_in(self.game).is_none();
        let stays_won = before.shown_win.is_some() && after.shown_win.is_some();
        if stays_won || is_watching && after.is_stepping {
            return None;
        }
        let carried_on = current.filter(|stint| self.goes_on(stint)).cloned();
        let was_unmarked =
            carried_on.as_ref().map_or(before.is_unmarked, |stint| stint.is_unmarked == Some(true));
        let is_unmarked = was_unmarked && after.is_unmarked && after.saw_lairs != Some(true);
        Some(self.with_ruling(Stint {
            is_unmarked: is_unmarked.then_some(true),
            seconds: after.seconds,
            ended_at: self.now(),
            help_after: after.help,
            moves: after.moves.clone(),
            telling_moves: after.telling_moves.clone(),
            win: after.win.map(|win| win.on(Some(self.day_of_win(after)))),
            ..carried_on.unwrap_or_else(|| self.begin(after, before.help))
        }))
    }

    /// Settles a win as it is made, so that nothing which comes to light later can lower it.
    fn with_ruling(self, stint: Stint) -> Stint {
        if stint.win.is_none() {
            return stint;
        }
        let is_earlier_version =
            |other: &&Stint| other.game == stint.game && other.started_at == stint.started_at;
        let others = self.attempts.stints.iter().filter(|other| !is_earlier_version(other));
        let stints: Vec<Stint> = others.chain([&stint]).cloned().collect();
        let score = Attempts { mode: self.attempts.mode, stints: &stints }.score(&stint);
        Stint { ruling: score.map(|score| score.ruling), ..stint }
    }

    /// Today, but a daily that was begun on its day may be finished in the hour after midnight.
    fn day_of_win(self, standing: &Standing) -> Date {
        let was_played_yesterday = |stint: &Stint| {
            let yesterday = Time(self.midnight.0 - 24.0 * MS_AN_HOUR);
            !stint.is_replay() && stint.started_at < self.midnight && stint.ended_at >= yesterday
        };
        let was_begun_on = |date: &Date| {
            standing.seen_on.iter().flatten().any(|day| day == date)
                || self.attempts.stints.iter().any(was_played_yesterday)
        };
        let has_just_ended = |date: &Date| {
            date.plus_days(1) == Some(self.today) && self.clock.0 < self.midnight.0 + MS_AN_HOUR
        };
        standing.date.filter(has_just_ended).filter(was_begun_on).unwrap_or(self.today)
    }

    /// Play on the map in another tab ends a stint too, so that each keeps its place in the order of events.
    fn goes_on(self, stint: &Stint) -> bool {
        stint.win.is_none()
            && self.clock.0 - stint.ended_at.0 <= LONGEST_PAUSE.0
            && self.attempts.stints.iter().all(|other| other.ended_at <= stint.ended_at)
    }

    fn begin(self, standing: &Standing, help_before: Tally) -> Stint {
        Stint {
            game: self.game.to_owned(),
            date: standing.date,
            started_at: self.now(),
            ended_at: self.now(),
            help_before,
            moves: standing.moves.clone(),
            telling_moves: standing.telling_moves.clone(),
            ..Stint::default()
        }
    }

    /// Later than all that has happened on the map, even if the clock has been put back.
    fn now(self) -> Time {
        Time(self.attempts.stints.iter().fold(self.clock.0, |now, stint| now.max(stint.ended_at.0 + 1.0)))
    }
}
