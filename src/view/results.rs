//! Results across attempts and days, as the page shows them.

#[cfg(test)]
mod daily_tests;
#[cfg(test)]
mod device;
#[cfg(test)]
mod first_book_tests;
#[cfg(test)]
mod kept_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod undo_tests;

use crate::dungeon::game::history::EARLY_MOVES;
use crate::dungeon::game::tally::Tally;
use crate::dungeon::terms::{Date, Mode, Move};
use crate::dungeon::wording::result;
use crate::dungeon::{Game, Hunt, Input, Outcome};
use crate::results::attempts::{Attempts, GameResult, is_in_time};
use crate::results::medal::{Medal, Score};
use crate::results::standing::{Standing, WinView};
use crate::results::stint::Stint;
use crate::results::streak::{Day, Days, Kept};
use crate::results::wording;

/// Wins are charted as in par, one over, and so on, with all from this many over together.
const MOST_OVER_PAR: usize = 4;

views! {
    /// One game, with all the help had on its map.
    pub struct ResultView {
        /// Such as "unaided" or "1 death, 2 hints".
        pub help: String,
        /// Whether it is the player's own game, with no help had and no earlier win to stand in its place.
        pub is_unaided: bool,
        /// Whether it is practice, as the map was won before it. Under fog and off the daily: whether it was played before.
        pub is_repeat: bool,
        /// Whether it came by a link, and the player has not won it since.
        pub is_replay: bool,
        /// To send to friends, under the ending's `picture`. Such as "🥈 Won in 9 moves, in par (1 hint)".
        pub line: String,
        /// After the player's own win of a hunt: such as "in par" or "with a guess".
        pub how_won: Option<String>,
        /// "Practice." or "Played before.", for a repeat whose `howWon` does not say so.
        pub repeat_note: Option<String>,
        /// After the player's own win of a hunt: the hunt's medal, which an earlier win may have settled.
        pub medal: Option<MedalView>,
        /// The medal that this game earned, which may be lower than the hunt's. Practice earns none.
        pub(crate) own_medal: Option<Medal>,
        /// A hunt's time on screen, up to its win or else so far. Undefined if that does not cover all of the play.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub seconds: Option<usize>,
    }

    pub struct MedalView {
        pub(crate) kind: Medal,
        /// Such as "Silver", or "Bronze stands" after a win that did not change it.
        pub title: String,
        /// Such as "no help", "1 hint" or "par is 9".
        pub reason: String,
    }

    pub struct ScoreView {
        pub moves: usize,
        pub is_unaided: bool,
        /// Whether any of the winning moves was a guess.
        pub has_guess: bool,
        /// Only a hunt has a medal.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) medal: Option<Medal>,
    }

    /// The daily hunts so far.
    pub struct HabitView {
        /// Days in a row whose hunt was won on the day, or the day before.
        pub streak: usize,
        pub longest_streak: usize,
        /// Today's counts once it is won.
        pub played: usize,
        /// The share of the hunts won that have gold or silver.
        pub percent_in_par: usize,
        pub medals: MedalCounts,
        /// How many were won with no guess in par, 1 over, 2, 3, and 4 or more.
        pub over_par: Vec<usize>,
        /// In order of date.
        pub days: Vec<DayView>,
    }

    pub struct MedalCounts {
        pub gold: usize,
        pub silver: usize,
        pub bronze: usize,
    }

    pub struct DayView {
        pub date: String,
        pub is_won: bool,
        pub(crate) medal: Option<Medal>,
        /// Undefined for a win with a guess.
        pub over_par: Option<usize>,
        /// Whether it counts towards a streak.
        pub is_in_time: bool,
        /// Whether it was won the day before, and will count when its day comes.
        pub is_early: bool,
        /// Whether it was won too early to count, and a win today would count.
        pub is_due: bool,
    }
}

/// `was_map_shown` is for a map that has been seen whole, which the record learns only on a retry.
pub(super) fn standing_of(game: &Game, was_map_shown: bool) -> Standing {
    let hunt = Hunt::of(game);
    let shown_win = (game.outcome() == Some(Outcome::Won)).then(|| WinView {
        moves: game.moves(),
        par: hunt.and_then(Hunt::par).map(|par| par as usize),
        has_guess: hunt.is_some_and(Hunt::has_guessed),
    });
    let is_stepping = matches!(game.inputs().last(), Some(Input::Undo(_) | Input::Redo));
    let redoes_to_dragon = game.history.undone().next() == Some(Move::Enter(game.map.dragon));
    let made = game.history.positions().iter().skip(1).map(|position| position.last_move());
    let moves = hunt.map(|_| as_typed(game, made));
    let telling_moves = hunt.map(|_| as_typed(game, game.telling_moves()));
    Standing {
        is_hunt: hunt.is_some(),
        help: Tally { lifted_fog: game.tally.lifted_fog || was_map_shown, ..game.tally },
        win: shown_win.filter(|_| !is_stepping),
        headline: game.outcome().map(|_| result::headline(game)),
        shown_win,
        date: game.origin.names().date,
        telling_moves: telling_moves.filter(|telling| Some(telling) != moves.as_ref()),
        moves,
        is_stepping,
        shows_dragon: game.outcome().is_some() || game.is_revealed || redoes_to_dragon,
        is_unmarked: game.hides_lairs() && game.tally.deaths == 0 && !game.tally.lifted_fog,
        seconds: None,
        seen_on: None,
        saw_lairs: None,
    }
}

fn as_typed(game: &Game, moves: impl Iterator<Item = Move>) -> String {
    let typed = |made: Move| made.as_typed(&game.map.plan).to_string();
    moves.take(EARLY_MOVES).map(typed).collect::<Vec<_>>().join(" ")
}

impl ResultView {
    pub(crate) fn of(standing: &Standing, game: &str, stints: &[Stint]) -> Self {
        let attempts = Attempts { mode: standing.mode(), stints };
        let GameResult { score, mut help, is_repeat, is_anothers, is_unmarked, seconds } =
            attempts.result_of(game, standing);
        let has_one_result = attempts.mode == Mode::Hunt || attempts.is_daily();
        let is_practice = is_repeat && has_one_result;
        // Under fog a map can be played again and again, and only says so. Practice says enough by itself.
        let was_played_before = !has_one_result && help.was_played_before;
        help.was_played_before &= has_one_result && !is_practice;
        help.tally.lifted_fog |= is_practice;

        let kinds = wording::kinds_of_help(help, attempts.mode);
        let help = if kinds.is_empty() { "unaided".to_owned() } else { kinds.join(", ") };
        let is_unaided = kinds.is_empty() && !is_anothers;
        let remarks = if is_anothers {
            vec!["another's game".to_owned()]
        } else if is_practice {
            vec!["practice".to_owned()]
        } else {
            let others = [(was_played_before, "played before"), (is_unmarked, "lairs unmarked")];
            let others = others.into_iter().filter(|&(is_so, _)| is_so).map(|(_, what)| what.to_owned());
            kinds.into_iter().chain(others).collect()
        };
        let score = score.filter(|_| attempts.mode == Mode::Hunt);
        let earned = score.filter(|score| !score.ruling.is_practice).map(Score::medal);
        let emoji = earned.map(|medal| format!("{} ", wording::emoji(medal))).unwrap_or_default();
        let repeat_note = if was_played_before {
            Some("Played before.")
        } else {
            (is_practice && !score.is_some_and(|score| score.ruling.is_practice)).then_some("Practice.")
        };
        let own_medal = |score: Score| {
            if score.ruling.is_practice { attempts.medal_of(game) } else { Some(score.medal()) }
        };
        Self {
            line: emoji + &result::with_remarks(standing.headline.as_deref().unwrap_or_default(), &remarks),
            help: help + if is_unmarked { ", unmarked" } else { "" },
            is_unaided,
            is_repeat: is_practice || was_played_before,
            is_replay: is_anothers,
            seconds: seconds.filter(|_| attempts.mode == Mode::Hunt),
            how_won: score.and_then(wording::how_won),
            repeat_note: repeat_note.map(str::to_owned),
            own_medal: score.and_then(own_medal),
            medal: score.map(|score| MedalView::of(attempts.result().unwrap_or(score), score)),
        }
    }
}

impl MedalView {
    /// `result` is the win that counts, and `shown` the one on the screen.
    fn of(result: Score, shown: Score) -> Self {
        let (title, reason) = wording::title_and_reason(result, shown);
        Self { kind: result.medal(), title, reason }
    }
}

impl ScoreView {
    pub(crate) fn best_of(stints: &[Stint]) -> Option<Self> {
        let attempts = Attempts::of_either_mode(stints);
        let best @ Score { win, has_guess, ruling } = attempts.best()?;
        let is_unaided = match attempts.mode {
            Mode::Explore => ruling.help.tally.is_empty(),
            Mode::Hunt => best.is_unaided(),
        };
        Some(Self { moves: win.moves, is_unaided, has_guess, medal: attempts.medal() })
    }

    /// The result of a date, given the stints of each of its hunts.
    pub(crate) fn best_of_day(hunts: &[Vec<Stint>]) -> Option<Self> {
        let merit = |stints: &&Vec<Stint>| Attempts { mode: Mode::Hunt, stints }.result().map(Score::merit);
        Self::best_of(hunts.iter().max_by_key(merit)?)
    }
}

impl HabitView {
    /// `hunts` has the stints of each daily hunt that was played.
    pub(crate) fn of(hunts: &[Vec<Stint>], today: Date) -> Self {
        let all = Days::of(hunts, today);
        let results = || all.by_date.values().filter_map(|day| day.result);
        let mut over_par = vec![0; MOST_OVER_PAR + 1];
        for over in results().filter_map(Score::over_par) {
            over_par[over.min(MOST_OVER_PAR)] += 1;
        }
        let medals = MedalCounts::of(results().map(Score::medal));
        let played = all.by_date.iter().filter(|&(&date, day)| date < today || day.result.is_some()).count();
        let won = results().count();
        Self {
            streak: all.streak(),
            longest_streak: all.longest_streak(),
            played,
            percent_in_par: (100 * (medals.gold + medals.silver) + won / 2) / won.max(1),
            medals,
            over_par,
            days: all.by_date.iter().map(|(&date, &day)| DayView::of(date, day, today)).collect(),
        }
    }
}

impl MedalCounts {
    pub(super) fn of(medals: impl Iterator<Item = Medal> + Clone) -> Self {
        let count = |kind| medals.clone().filter(|&medal| medal == kind).count();
        Self { gold: count(Medal::Gold), silver: count(Medal::Silver), bronze: count(Medal::Bronze) }
    }
}

impl DayView {
    fn of(date: Date, Day { result, kept }: Day, today: Date) -> Self {
        Self {
            date: date.to_string(),
            is_won: result.is_some(),
            medal: result.map(Score::medal),
            over_par: result.and_then(Score::over_par),
            is_in_time: kept == Kept::Yes,
            is_early: kept == Kept::NotYet,
            is_due: result.is_some() && kept == Kept::No && is_in_time(date, today),
        }
    }
}
