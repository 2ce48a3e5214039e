//! A finished game in a few words, to show and to send to friends. They name no lair, no room and no clue.

use std::cmp::Ordering;

use crate::dungeon::game::Game;
use crate::dungeon::game::event::Outcome;
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::game::tally::Tally;
use crate::dungeon::terms::Mode;
use crate::text::{count, snippet};

/// A longer run of one picture is given as a number, so that a row fits across a phone.
const LONGEST_RUN: usize = 7;
const MOST_ROWS: usize = 7;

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

/// Such as "in par" or "2 over par". `None` unless it is a hunt that has a par, and was won with no guess.
pub(crate) fn against_par(game: &Game) -> Option<String> {
    let hunt = Hunt::of(game).filter(|hunt| game.outcome() == Some(Outcome::Won) && !hunt.has_guessed())?;
    Some(moves_against_par(game.moves(), hunt.par()? as usize))
}

pub(crate) fn moves_against_par(moves: usize, par: usize) -> String {
    match moves.cmp(&par) {
        Ordering::Less => format!("{} under par", par - moves),
        Ordering::Equal => "in par".to_owned(),
        Ordering::Greater => format!("{} over par", moves - par),
    }
}

/// The headline, with the help had in this game.
pub(crate) fn line(game: &Game) -> String {
    with_remarks(&headline(game), &help(game.tally, game.mode()))
}

pub(crate) fn with_remarks(headline: &str, remarks: &[String]) -> String {
    if remarks.is_empty() { headline.to_owned() } else { format!("{headline} ({})", remarks.join(", ")) }
}

pub(crate) fn headline(game: &Game) -> String {
    let end = if game.outcome() == Some(Outcome::Won) { "Won in" } else { "Burned after" };
    let par = against_par(game).map(|against| format!(", {against}")).unwrap_or_default();
    format!("{end} {}{par}", count(game.moves(), "move"))
}

/// The lines that a shared result starts with: which game it was, and in a hunt, how the lairs fell.
pub(crate) fn picture(game: &Game) -> Vec<String> {
    let place = game.origin.names().shared.map(|name| format!(" {name}")).unwrap_or_default();
    let title = game.map.title().map(|title| format!(": {}", snippet(title))).unwrap_or_default();
    let mut lines = vec![format!("Dragon Island{place}{title}")];
    lines.extend(Hunt::of(game).map(lairs_falling).unwrap_or_default());
    lines
}

/// A row for each number of lairs that the player had left, with the moves made until it fell. The lairs left always
/// come first in a row, so their places say nothing of which they are.
fn lairs_falling(hunt @ Hunt { game, lairs }: Hunt) -> Vec<String> {
    let mut ends: Vec<usize> = lairs.cleared().iter().map(|&(by_move, _)| by_move).collect();
    ends.push(game.moves());
    ends.dedup();
    let at_first = lairs.left_after(0).len();
    let row = |nth: usize| {
        let (start, end) = (nth.checked_sub(1).map_or(0, |before| ends[before]), ends[nth]);
        let left = lairs.left_after(start).len();
        let gone = if at_first > LONGEST_RUN { 0 } else { at_first - left };
        let last = match game.outcome().filter(|_| end == game.moves()) {
            Some(Outcome::Won) => Some("⚔️"),
            Some(Outcome::Dead) => Some("🔥"),
            None => hunt.lucky_guesses().any(|by_move| by_move == end).then_some("🎲"),
        };
        let steps = (end - start).saturating_sub(usize::from(last.is_some()));
        format!("{}{} {}{}", run("🐉", left), run("⬜", gone), run("👣", steps), last.unwrap_or_default())
    };
    if ends.len() <= MOST_ROWS {
        return (0..ends.len()).map(row).collect();
    }
    (0..MOST_ROWS - 2).map(row).chain(["…".to_owned(), row(ends.len() - 1)]).collect()
}

fn run(picture: &str, times: usize) -> String {
    if times > LONGEST_RUN { format!("{picture}×{times}") } else { picture.repeat(times) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::{Input, Map};

    const EASY: &str = include_str!("../../../tests/fixtures/cases/hunt/easy.txt");

    fn shared(map: &str, moves: &str) -> Vec<String> {
        let mut game = Game::hunt(map.parse::<Map>().unwrap()).unwrap();
        moves.split(' ').filter_map(Input::typed).for_each(|input| game.play(input).unwrap());
        [picture(&game), vec![line(&game)]].concat()
    }

    #[test]
    fn a_guess_is_shown_and_is_never_set_against_par() {
        assert_eq!(
            shared(EASY, "4 7 10 0 7 4 8")[1..],
            ["🐉🐉🐉🐉 👣🎲", "🐉🐉⬜⬜ 👣👣👣👣⚔️", "Won in 7 moves (1 guess)"]
        );
        assert_eq!(shared(EASY, "4 8")[1..], ["🐉🐉🐉🐉 👣🔥", "Burned after 2 moves (1 guess, 1 death)"]);
    }

    #[test]
    fn the_picture_is_the_same_whichever_lair_fell() {
        let fork = |dragon| format!("1 (2,3) sword\n2 (1,4)\n3 (1,5)\n4 (2)\n5 (3)\n1,{dragon}");
        assert_eq!(shared(&fork(4), "0 2 4"), shared(&fork(5), "0 3 5"));
    }

    #[test]
    fn a_title_is_plain_and_short() {
        let title = format!("# <b>\u{202e}{}\n{EASY}", "a".repeat(99));
        assert_eq!(shared(&title, "4 8")[0], format!("Dragon Island: <b>\u{fffd}{}…", "a".repeat(36)));
    }

    #[test]
    fn a_large_hunt_is_cut_down_to_fit() {
        let lairs: Vec<String> = (2..=21).map(|lair| lair.to_string()).collect();
        let rooms: String = lairs.iter().map(|lair| format!("{lair} (1)\n")).collect();
        let star = format!("1 ({}) sword\n{rooms}1,21", lairs.join(","));
        let lines = shared(&star, &format!("0 0 0 0 0 0 0 0 0 {}", lairs.join(" 1 ")));
        assert_eq!(lines[1..3], ["🐉×20 👣×10", "🐉×19 👣👣"]);
        assert_eq!(lines[6..lines.len() - 1], ["…", "🐉 👣⚔️"]);
    }
}
