//! A result in words: its medal, and the help that went into it.

use super::medal::{Medal, Score};
use super::ruling::Help;
use crate::dungeon::terms::Mode;
use crate::dungeon::wording::result;

/// A medal's reason has one short line, so it names the help only if there are this few kinds.
const MOST_KINDS_NAMED: usize = 2;

pub(crate) fn emoji(medal: Medal) -> char {
    match medal {
        Medal::Gold => '🥇',
        Medal::Silver => '🥈',
        Medal::Bronze => '🥉',
    }
}

/// The end of "Dragon slain, …". A win with a guess is never set against par.
pub(crate) fn how_won(score: Score) -> Option<String> {
    if score.ruling.is_practice {
        Some("in practice".to_owned())
    } else if score.has_guess {
        Some("with a guess".to_owned())
    } else {
        Some(result::moves_against_par(score.win.moves, score.win.par?))
    }
}

/// The medal of `result`, the win that counts, as it is told after the win that is `shown`. The reason goes under
/// [`how_won`], and so does not repeat it.
pub(crate) fn title_and_reason(result: Score, shown: Score) -> (String, String) {
    let name = match result.medal() {
        Medal::Gold => "Gold",
        Medal::Silver => "Silver",
        Medal::Bronze => "Bronze",
    };
    if result == shown {
        return (name.to_owned(), reason(result));
    }
    let which = if result.ruling.is_repeat || !shown.ruling.is_repeat { "best" } else { "first" };
    (format!("{name} stands"), format!("your {which} win counts"))
}

fn reason(score: Score) -> String {
    let help = kinds_of_help(score.ruling.help, Mode::Hunt);
    match (score.medal(), score.win.par) {
        (Medal::Gold, _) if score.ruling.is_unmarked => "no help, lairs unmarked".to_owned(),
        (Medal::Gold, _) => "no help".to_owned(),
        (Medal::Silver, _) if score.ruling.is_repeat => "gold is for a first win".to_owned(),
        (Medal::Silver, _) if help.len() <= MOST_KINDS_NAMED => help.join(", "),
        (Medal::Silver, _) => "with help".to_owned(),
        (Medal::Bronze, None) => "no par to match".to_owned(),
        (Medal::Bronze, Some(_)) if score.has_guess => "a guess never makes par".to_owned(),
        (Medal::Bronze, Some(par)) => format!("par is {par}"),
    }
}

/// All that is held against a win, such as "1 death" and "played before".
pub(crate) fn kinds_of_help(had: Help, mode: Mode) -> Vec<String> {
    let mut kinds = result::help(had.tally, mode);
    kinds.extend(had.was_played_before.then(|| "played before".to_owned()));
    kinds.extend(had.saw_anothers_moves.then(|| "saw another's moves".to_owned()));
    kinds
}
