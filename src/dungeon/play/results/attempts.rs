//! A map's result, across attempts. Help belongs to the map, so starting again, or elsewhere, hides none of it.

use std::cmp::{Ordering, Reverse};

use super::medal::{Help, Medal, Score};
use super::standing::Standing;
use super::stint::{Stint, Time};
use super::tally::Tally;
use crate::dungeon::terms::{Date, Mode};

/// Every stint on one map.
#[derive(Clone, Copy)]
pub(crate) struct Attempts<'a> {
    pub mode: Mode,
    pub stints: &'a [Stint],
}

/// What one game comes to, among all the attempts at its map.
pub(crate) struct GameResult {
    /// `None` unless the game stands won, and the win is the player's own.
    pub score: Option<Score>,
    pub help: Help,
    /// Whether the map was won before this game was.
    pub is_repeat: bool,
    /// Whether the game came by a link, and the player has not won it since.
    pub is_anothers: bool,
    /// Whether it is a first win, made with the map's lairs never shown.
    pub is_unmarked: bool,
    /// The time on screen up to its win, or else so far. `None` if some of the play was not timed.
    pub seconds: Option<usize>,
}

impl<'a> Attempts<'a> {
    /// Tells the mode from the stints themselves: only a hunt has a par, or keeps its moves.
    pub fn of_either_mode(stints: &'a [Stint]) -> Self {
        let is_hunt = |stint: &Stint| stint.moves.is_some() || stint.win.is_some_and(|win| win.par.is_some());
        Self { mode: if stints.iter().any(is_hunt) { Mode::Hunt } else { Mode::Explore }, stints }
    }

    pub fn is_daily(self) -> bool {
        self.stints.iter().any(|stint| stint.date.is_some())
    }

    /// The stints that ended in a win of the player's own.
    pub fn wins(self) -> impl Iterator<Item = &'a Stint> {
        self.stints.iter().filter(|stint| stint.own_win().is_some())
    }

    /// The win that counts: the earliest. Off the daily, a later win of a hunt can raise bronze to silver.
    pub fn result(self) -> Option<Score> {
        let first = self.score(self.first_win()?)?;
        if self.is_daily() || first.medal() != Medal::Bronze {
            return Some(first);
        }
        let silver = self.scores().into_iter().find(|later| later.medal() == Medal::Silver);
        Some(silver.unwrap_or(first))
    }

    /// `None` under fog, where there is no par to match.
    pub fn medal(self) -> Option<Medal> {
        self.result().filter(|_| self.mode == Mode::Hunt).map(Score::medal)
    }

    /// The win to list as the best. On a daily map that is the result. Elsewhere the better medal ranks first, then a
    /// win with no guess, then an unaided one, and then the fewer moves.
    pub fn best(self) -> Option<Score> {
        if self.is_daily() {
            return self.result();
        }
        let rank = |score: &Score| {
            (Reverse(score.medal()), score.has_guess, !score.help.tally.is_empty(), score.win.moves)
        };
        self.scores().into_iter().min_by_key(rank)
    }

    /// The result of `game`, which stands as `standing` says.
    pub fn result_of(self, game: &str, standing: &Standing) -> GameResult {
        let own_win = self.latest_win_in(game);
        // A fork of a replay has no stints of its own, and can reach the win only by Redo.
        let is_stepped_to = standing.win.is_none() && standing.shown_win.is_some();
        let came_by_link = |stint: &Stint| stint.is_replay() && (stint.game == game || is_stepped_to);
        let is_anothers = own_win.is_none() && self.stints.iter().any(came_by_link);

        let stint = match own_win {
            Some(stint) if standing.any_win().is_some() => stint.clone(),
            Some(_) | None => self.as_it_stands(game, standing),
        };
        let score = self.score(&stint).filter(|_| !is_anothers);
        GameResult {
            score,
            help: if is_anothers {
                Help { tally: standing.help, ..Help::default() }
            } else {
                self.help_by(&stint)
            },
            is_repeat: score.map_or(!is_anothers && self.first_win().is_some(), |score| score.is_repeat),
            is_anothers,
            is_unmarked: score.is_some_and(|score| !score.is_repeat)
                && own_win.is_some()
                && self.begun_by(stint.ended_at).iter().all(|other| other.is_unmarked == Some(true)),
            seconds: match standing.any_win() {
                Some(_) => own_win.and_then(|stint| self.seconds_by(stint.ended_at)),
                None => self.seconds_by(Time(f64::INFINITY)),
            },
        }
    }

    /// Which of the stored `games` to carry on with: the one that won, or else the one played last, or else the first.
    /// A replay that has only been watched is no attempt.
    pub fn to_resume(self, games: &[String]) -> Option<String> {
        let is_stored = |stint: &&Stint| games.contains(&stint.game);
        let won = self.wins().filter(is_stored).min_by(|a, b| by_end(a, b));
        let played = self.stints.iter().filter(|stint| !stint.is_replay());
        let attempt = won.or_else(|| played.filter(is_stored).max_by(|a, b| by_end(a, b)));
        let untouched = || games.iter().find(|game| !self.knows(game));
        attempt.map(|stint| &stint.game).or_else(untouched).cloned()
    }

    /// Whether seeing another's game would give away a day's hunt that can still be won in time.
    pub fn is_spoilt_by(self, standing: &Standing, today: Date) -> bool {
        let can_still_count = self.mode == Mode::Hunt && standing.date.is_some_and(|date| date >= today);
        let saw_dragon =
            |stint: &Stint| stint.win.is_some() || stint.help_after.lifted_fog || stint.help_after.deaths > 0;
        can_still_count && standing.shows_dragon() && !self.stints.iter().any(saw_dragon)
    }

    pub fn knows(self, game: &str) -> bool {
        self.stints.iter().any(|stint| stint.game == game)
    }

    /// The last stint of `game` in which the player did more than watch.
    pub fn last_played_in(self, game: &str) -> Option<&'a Stint> {
        let played = self.stints.iter().filter(|stint| stint.game == game && !stint.is_replay());
        played.max_by(|a, b| by_end(a, b))
    }

    pub fn first_win(self) -> Option<&'a Stint> {
        self.wins().min_by(|a, b| by_end(a, b))
    }

    /// Every win, earliest first.
    fn scores(self) -> Vec<Score> {
        earliest_first(self.wins().collect()).into_iter().filter_map(|stint| self.score(stint)).collect()
    }

    /// A win that came in a file is only a copy, if the same win is known from where it was played.
    fn latest_win_in(self, game: &str) -> Option<&'a Stint> {
        let latest = self.wins().filter(|stint| stint.game == game).max_by(|a, b| by_end(a, b))?;
        if !latest.is_from_file() {
            return Some(latest);
        }
        let length = |stint: &Stint| stint.win.map(|win| win.moves);
        let copies =
            self.wins().filter(|other| length(other) == length(latest) && !latest.departs_from(other));
        copies.min_by(|a, b| by_end(a, b))
    }

    /// A stint for a game that does not stand at a recorded win. It adds no help, and ends when the game was last played.
    fn as_it_stands(self, game: &str, standing: &Standing) -> Stint {
        let ended_at = self.last_played_in(game).map_or(Time(f64::INFINITY), |stint| stint.ended_at);
        Stint {
            game: game.to_owned(),
            ended_at,
            help_after: standing.help,
            moves: standing.moves.clone(),
            win: standing.any_win().map(|win| win.on(None)),
            ..Stint::default()
        }
    }

    fn score(self, stint: &Stint) -> Option<Score> {
        Some(Score {
            win: stint.own_win()?,
            has_guess: stint.won_with_guess(),
            help: self.help_by(stint),
            is_repeat: self.wins().any(|other| by_end(other, stint).is_lt()),
        })
    }

    /// The stints that had begun by a time, in the order that they ended.
    fn begun_by(self, time: Time) -> Vec<&'a Stint> {
        earliest_first(self.stints.iter().filter(|stint| stint.started_at <= time).collect())
    }

    /// Each stint holds a running total, which a win sets back to nothing.
    fn seconds_by(self, time: Time) -> Option<usize> {
        let is_earlier_win = |stint: &Stint| stint.own_win().is_some() && stint.ended_at < time;
        let mut since_last_win =
            self.begun_by(time).into_iter().rev().take_while(|stint| !is_earlier_win(stint));
        since_last_win.try_fold(0, |most, stint| Some(stint.seconds?.max(most)))
    }

    /// All the help had on the map by the end of `stint`. What came later does not change it.
    fn help_by(self, stint: &Stint) -> Help {
        let earlier = self.begun_by(stint.ended_at);
        // The help in a file was had in play, which the stints before it may hold already.
        let add = |total: Tally, other: &&Stint| {
            if other.is_from_file() {
                total.at_least(other.help_after)
            } else {
                total.plus(other.help_after.since(other.help_before))
            }
        };
        Help {
            tally: earlier.iter().fold(Tally::default(), add).at_least(stint.help_after),
            was_played_before: earlier.iter().any(|other| self.is_other_attempt(other, stint)),
            saw_anothers_moves: earlier.iter().any(|other| other.is_replay() && other.moves.is_some()),
        }
    }

    /// Whether `earlier` was a separate try at the map, and not the way that `stint`'s own game began.
    fn is_other_attempt(self, earlier: &Stint, stint: &Stint) -> bool {
        let is_same_game = earlier.game == stint.game;
        match self.mode {
            // Stints under fog keep no moves to compare.
            Mode::Explore => !is_same_game,
            Mode::Hunt => {
                // Moves that were taken back are counted as an undo instead.
                let was_undone = is_same_game && earlier.help_after.undos < stint.help_after.undos;
                !earlier.is_replay() && !was_undone && stint.departs_from(earlier)
            }
        }
    }
}

fn earliest_first(mut stints: Vec<&Stint>) -> Vec<&Stint> {
    stints.sort_unstable_by(|a, b| by_end(a, b).then(a.started_at.0.total_cmp(&b.started_at.0)));
    stints
}

/// Two devices may give the same time. The game's id settles that, so that the order of merging does not.
fn by_end(a: &Stint, b: &Stint) -> Ordering {
    a.ended_at.0.total_cmp(&b.ended_at.0).then_with(|| a.game.cmp(&b.game))
}
