//! A finished game in a few words, to show and to send to friends. They name no room and no clue.

use std::cmp::Ordering;

use crate::dungeon::game::Game;
use crate::dungeon::game::event::Outcome;
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::game::tally::Tally;
use crate::dungeon::review::grades::{Grade, GradedMove};
use crate::dungeon::terms::Mode;
use crate::text::count;

const MOST_MARKS: usize = 60;

/// Each kind of help had on the way, such as "2 hints".
pub(crate) fn help(tally: Tally, mode: Mode) -> Vec<String> {
    let counted =
        [(tally.guesses, "guess"), (tally.deaths, "death"), (tally.undos, "undo"), (tally.hints, "hint")];
    let had = counted.into_iter().filter(|&(times, _)| times > 0).map(|(times, what)| count(times, what));
    let switched_on = [
        (tally.assisted, "suspects marked"),
        (tally.lifted_fog, if mode.has_fog() { "fog lifted" } else { "dragon seen" }),
    ];
    had.chain(switched_on.into_iter().filter(|&(is_on, _)| is_on).map(|(_, what)| what.to_owned())).collect()
}

/// Such as "unaided" or "1 death, 2 hints".
pub(crate) fn or_unaided(kinds_of_help: &[String]) -> String {
    if kinds_of_help.is_empty() { "unaided".to_owned() } else { kinds_of_help.join(", ") }
}

/// Such as "in par" or "2 over par". `None` unless it is a hunt that was won and has a par.
pub(crate) fn against_par(game: &Game) -> Option<String> {
    let par = Hunt::of(game)?.par().filter(|_| game.outcome() == Some(Outcome::Won))?;
    Some(moves_against_par(game.moves(), par as usize))
}

pub(crate) fn moves_against_par(moves: usize, par: usize) -> String {
    match moves.cmp(&par) {
        Ordering::Less => format!("{} under par", par - moves),
        Ordering::Equal => "in par".to_owned(),
        Ordering::Greater => format!("{} over par", moves - par),
    }
}

pub(crate) fn line(game: &Game) -> String {
    format!("{} ({})", headline(game), or_unaided(&help(game.tally, game.mode())))
}

pub(crate) fn headline(game: &Game) -> String {
    let by_level = || Some(format!("{} hunt", Hunt::of(game)?.level()?));
    let place =
        game.origin.names().shared.or_else(by_level).map(|name| format!(" {name}")).unwrap_or_default();
    let end =
        if game.outcome() == Some(Outcome::Won) { "⚔️ slew the dragon in" } else { "🔥 burned after" };
    let par = against_par(game).map(|against| format!(", {against}")).unwrap_or_default();
    format!("Dragon Island{place}: {end} {}{par}", count(game.moves(), "move"))
}

/// One mark for each move, to share. The marks differ in shape as well as colour.
pub(crate) fn marks(review: &[GradedMove]) -> String {
    let mark = |graded: &GradedMove| match graded.grade {
        Some(Grade::Best) => '🟩',
        Some(Grade::Slower) => '🟡',
        Some(Grade::Lost) => '🔻',
        Some(Grade::Guess) => '🎲',
        None => '⬜',
    };
    review.iter().take(MOST_MARKS).map(mark).chain((review.len() > MOST_MARKS).then_some('…')).collect()
}
