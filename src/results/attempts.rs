//! A map's result, across attempts. Help belongs to the map, so starting again hides none of it.

use std::cmp::{Ordering, Reverse};

use super::medal::{Medal, Score};
use super::ruling::{Help, Ruling};
use super::standing::Standing;
use super::stint::{Stint, Time};
use crate::dungeon::game::tally::Tally;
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
    /// The time on screen up to its win, or else so far. `None` if that does not cover all of the play.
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

    /// The win that counts: the first, or the best of those that were first on their own devices. Off the daily, a
    /// later win of a hunt can raise bronze to silver. More stints never lower its medal.
    pub fn result(self) -> Option<Score> {
        self.highest(self.wins()).filter(|score| !score.ruling.is_practice)
    }

    /// The medal that one game has earned, whatever the others on its map have.
    pub fn medal_of(self, game: &str) -> Option<Medal> {
        let own = self.wins().filter(|stint| stint.game == game).filter_map(|stint| self.original_of(stint));
        own.filter(|score| self.mode == Mode::Hunt && !score.ruling.is_practice).map(Score::medal).max()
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
            (Reverse(score.medal()), score.has_guess, !score.ruling.help.tally.is_empty(), score.win.moves)
        };
        self.scores(self.wins()).min_by_key(rank)
    }

    /// The result of `game`, which stands as `standing` says.
    pub fn result_of(self, game: &str, standing: &Standing) -> GameResult {
        // A fork of a replay has no stints of its own, and can reach the win only by Redo.
        let is_stepped_to = standing.win.is_none() && standing.shown_win.is_some();
        let came_by_link = |stint: &Stint| stint.is_replay() && (stint.game == game || is_stepped_to);
        let is_anothers =
            !self.wins().any(|stint| stint.game == game) && self.stints.iter().any(came_by_link);

        let is_won = standing.shown_win.is_some();
        let stint = self.as_it_stands(game, standing);
        if let Some(score) = self.recorded_as(&stint).filter(|_| !is_anothers) {
            let Ruling { help, is_repeat, is_unmarked, seconds, .. } = score.ruling;
            return GameResult { score: Some(score), help, is_repeat, is_anothers, is_unmarked, seconds };
        }
        let score = self.score(&stint).filter(|_| !is_anothers);
        GameResult {
            score,
            help: if is_anothers {
                Help { tally: standing.help, ..Help::default() }
            } else {
                self.help_by(&stint)
            },
            is_repeat: score
                .map_or(!is_anothers && self.first_win().is_some(), |score| score.ruling.is_repeat),
            is_anothers,
            is_unmarked: false,
            seconds: self.seconds_by(Time(f64::INFINITY)).filter(|_| !is_won),
        }
    }

    /// Which of the stored `games` to carry on with: the one that won, or else the one played last, or else the first.
    /// A replay that has only been watched is no attempt. A daily that was won too early has to be won again.
    pub fn to_resume(self, games: &[String], today: Date) -> Option<String> {
        let is_due = self.is_won_too_early()
            && self.stints.iter().filter_map(|stint| stint.date).any(|date| is_in_time(date, today));
        let is_spent = |game: &&String| is_due && self.wins().any(|win| win.game == **game);
        let games: Vec<String> = games.iter().filter(|game| !is_spent(game)).cloned().collect();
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
        can_still_count && standing.shows_dragon && !self.stints.iter().any(saw_dragon)
    }

    /// Whether this is a daily that has been won, but only before that could keep its day.
    pub fn is_won_too_early(self) -> bool {
        let Some(date) = self.stints.iter().find_map(|stint| stint.date) else { return false };
        let last_won_on = self.wins().filter_map(|stint| stint.win?.day).max();
        last_won_on.is_some_and(|day| day < date && !is_in_time(date, day))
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

    /// Those of `wins`, earliest first.
    fn scores(self, wins: impl Iterator<Item = &'a Stint>) -> impl Iterator<Item = Score> {
        earliest_first(wins.collect()).into_iter().filter_map(move |stint| self.score(stint))
    }

    /// The earliest of the `wins` that rank highest.
    fn highest(self, wins: impl Iterator<Item = &'a Stint>) -> Option<Score> {
        self.scores(wins).min_by_key(|score| Reverse(score.rank()))
    }

    /// The same moves are the same win, if they were taken back and made again, or if they came in a file.
    fn original_of(self, win: &Stint) -> Option<Score> {
        let related = self.wins().filter(|other| other.game == win.game || win.is_from_file());
        self.highest(related.filter(|other| win.has_same_win(other)))
    }

    /// The recorded win that a game stands at. It goes by the moves, as two copies of one game can each be won, and a
    /// merge then gives one of them a new id.
    fn recorded_as(self, game: &Stint) -> Option<Score> {
        let alike = || self.wins().filter(|win| game.has_same_win(win));
        match alike().filter(|win| win.game == game.game).max_by(|a, b| by_end(a, b)) {
            Some(own) => self.original_of(own),
            None => self.highest(alike()),
        }
    }

    /// A stint for a game as it stands. It adds no help, and ends when the game was last played.
    fn as_it_stands(self, game: &str, standing: &Standing) -> Stint {
        let ended_at = self.last_played_in(game).map_or(Time(f64::INFINITY), |stint| stint.ended_at);
        Stint {
            game: game.to_owned(),
            ended_at,
            help_after: standing.help,
            moves: standing.moves.clone(),
            telling_moves: standing.telling_moves.clone(),
            win: standing.shown_win.map(|win| win.on(None)),
            ..Stint::default()
        }
    }

    /// `None` unless `stint` ended in a win of the player's own.
    pub fn score(self, stint: &Stint) -> Option<Score> {
        let win = stint.own_win()?;
        let ruling = stint.ruling.unwrap_or_else(|| self.rule_on(stint));
        Some(Score { win, has_guess: stint.won_with_guess(), ruling })
    }

    /// Only what had begun by the end of `win` is held against it.
    fn rule_on(self, win: &Stint) -> Ruling {
        let earlier = self.begun_by(win.ended_at);
        let last_win = self.wins().filter(|other| by_end(other, win).is_lt()).max_by(|a, b| by_end(a, b));
        // A win sets the clock back, so the time would leave out the moves that this game had made by then.
        let was_clock_reset = last_win.is_some_and(|last| {
            earlier.iter().any(|stint| stint.game == win.game && stint.started_at <= last.ended_at)
        });
        Ruling {
            help: self.help_by(win),
            is_repeat: last_win.is_some(),
            is_practice: last_win.is_some() && earlier.iter().any(|stint| stint.date.is_some()),
            is_unmarked: last_win.is_none() && earlier.iter().all(|stint| stint.is_unmarked == Some(true)),
            seconds: self.seconds_by(win.ended_at).filter(|_| !was_clock_reset),
        }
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
                // A way that was taken back and left is counted as an undo instead.
                let was_undone = is_same_game && earlier.help_after.undos < stint.help_after.undos;
                !earlier.is_replay() && !was_undone && stint.departs_from(earlier)
            }
        }
    }
}

/// Whether a win on `won_on` keeps the day `date`. The day before counts, as a friend to the east shares a hunt early.
pub(crate) fn is_in_time(date: Date, won_on: Date) -> bool {
    won_on == date || won_on.plus_days(1) == Some(date)
}

fn earliest_first(mut stints: Vec<&Stint>) -> Vec<&Stint> {
    stints.sort_unstable_by(|a, b| by_end(a, b).then(a.started_at.0.total_cmp(&b.started_at.0)));
    stints
}

/// Two devices may give the same time. The game's id settles that, so that the order of merging does not.
fn by_end(a: &Stint, b: &Stint) -> Ordering {
    a.ended_at.0.total_cmp(&b.ended_at.0).then_with(|| a.game.cmp(&b.game))
}
