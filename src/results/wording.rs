//! A result in words: its medal, and the help that went into it.

use super::medal::{Medal, Score};
use super::ruling::Help;
use crate::dungeon::terms::Mode;
use crate::dungeon::wording::result;

pub(crate) fn emoji(medal: Medal) -> char {
    match medal {
        Medal::Gold => '🥇',
        Medal::Silver => '🥈',
        Medal::Bronze => '🥉',
    }
}

/// The end of "Dragon slain, …". It says "in par" only where the figures beside it would agree.
pub(crate) fn how_won(score: Score) -> Option<String> {
    if score.ruling.is_practice {
        return Some("in practice".to_owned());
    }
    let par = score.win.par?;
    let is_by_luck = score.has_guess && score.win.moves <= par;
    Some(if is_by_luck { "with a guess".to_owned() } else { result::moves_against_par(score.win.moves, par) })
}

/// The medal of `result`, the win that counts, as it is told after the win that is `shown`.
pub(crate) fn title_and_reason(result: Score, shown: Score) -> (String, String) {
    let name = match result.medal() {
        Medal::Gold => "Gold",
        Medal::Silver => "Silver",
        Medal::Bronze => "Bronze",
    };
    let reason = match (result.medal(), result.over_par()) {
        (Medal::Gold, _) => "in par, with no help".to_owned(),
        (Medal::Silver, _) => "in par, with help".to_owned(),
        (Medal::Bronze, Some(over)) => format!("{over} over par"),
        (Medal::Bronze, None) if result.has_guess => "with a guess".to_owned(),
        (Medal::Bronze, None) => "with no par to match".to_owned(),
    };
    if result == shown {
        (name.to_owned(), format!("won {reason}"))
    } else if result.ruling.is_repeat || !shown.ruling.is_repeat {
        (format!("{name} stands"), format!("also won {reason}"))
    } else {
        (format!("{name} stands"), format!("first won {reason}"))
    }
}

/// All that is held against a win, such as "1 death, played before".
pub(crate) fn all_help(had: Help, mode: Mode) -> String {
    let mut kinds = result::help(had.tally, mode);
    kinds.extend(had.was_played_before.then(|| "played before".to_owned()));
    kinds.extend(had.saw_anothers_moves.then(|| "saw another's moves".to_owned()));
    result::or_unaided(&kinds)
}
