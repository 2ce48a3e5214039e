//! Judging where a program has the player, and where its game stopped.

use super::comparison::Comparison;
use super::ending;
use super::fault::{Kind, Situation};
use super::scenario::Deed;
use crate::grade::run::Run;
use crate::grade::words::lines_of;

/// Finds a move from a room to itself that the program refused. The player is in the same room either way, so
/// only the program's words for a refusal can tell.
pub(super) fn refused_loop(game: &Comparison) -> Option<(usize, Kind)> {
    game.stays.iter().enumerate().find_map(|(nth, stay)| {
        let looped = stay.moments.clone().find(|&moment| game.moments[moment].deed == Deed::Loop)?;
        let during = &game.lines[stay.sightings.first()?.line..game.window(nth).end];
        during.iter().any(|line| game.phrasing.is_refusal(line)).then_some((looped, Kind::Refused))
    })
}

/// The first move after which the program has the player in the wrong room, if it played on after that.
pub(super) fn wrong_room(game: &Comparison, run: &Run) -> Option<(usize, Kind)> {
    let next = game.moments_followed();
    if let Some(wrong_move) = last_wrong_move(game)
        && let Some(unexpected) = game.unexpected
    {
        return Some((wrong_move, Kind::WrongRoom(unexpected.room)));
    }
    if next == game.moments.len() {
        // Playing on after the dragon is the ending's fault, and after the input's end the stop's.
        let unexpected = game.unexpected.filter(|_| !game.has_reached_dragon() && run.mishap.is_none());
        return unexpected.map(|at| (next - 1, Kind::WrongRoom(at.room)));
    }
    if last_wrong_move(game).is_some() {
        return None;
    }
    let spare = game.stays.last().and_then(|stay| game.spare_sighting(stay));
    let answer =
        game.lines_around(next).start..spare.or(game.unexpected).map_or(game.lines.len(), |at| at.line);
    if next > 0 && answer.into_iter().any(|nth| game.phrasing.is_refusal(&game.lines[nth])) {
        return Some((next, Kind::Refused));
    }
    match game.unexpected {
        Some(unexpected) if spare.is_none() => Some((next, Kind::WrongRoom(unexpected.room))),
        Some(_) => Some((next, Kind::Ignored)),
        // A program that reads one move ahead reaches the end of its input before it plays the last.
        None if has_played_out_input(game, run)
            && (run.mishap.is_none() || next + 1 < game.moments.len()) =>
        {
            Some((next, Kind::Ignored))
        }
        None => (spare.is_some() && run.mishap.is_none()).then_some((next, Kind::Ignored)),
    }
}

/// The crash, the overrun or the early end that stopped the game, and when it came.
pub(super) fn stop(game: &Comparison, run: &Run) -> Option<(usize, Situation, Kind)> {
    let (unanswered, last) = (game.first_unanswered(), game.moments.len());
    let outcome = ending::read(game.ending_lines());
    let Some(mishap) = run.mishap else {
        // The assignment does not say what follows a wrong move, so a program may stop there.
        if game.moments_followed() == last || last_wrong_move(game).is_some() {
            return None;
        }
        let last_words = game.lines.last().filter(|_| outcome.is_some()).map(|line| line.words().join(" "));
        let kind = last_words.map_or(Kind::Quit, Kind::EarlyEnding);
        return Some((unanswered, Situation::of(&game.moments[unanswered]), kind));
    };
    let has_ended = game.has_reached_dragon() && game.last_stay_seen().is_some() && outcome.is_some();
    let is_at_end_of_input = has_played_out_input(game, run)
        && (!game.has_reached_dragon() || game.unexpected.is_some() || mishap.is_overrun());
    let (moment, situation) = match game.moments.get(unanswered) {
        _ if is_at_end_of_input => (last, Situation::EndOfInput),
        _ if has_ended => (last, Situation::AfterEnd),
        Some(moment) => (unanswered, Situation::of(moment)),
        None => (last - 1, Situation::of(&game.moments[last - 1])),
    };
    Some((moment, situation, Kind::Mishap(mishap)))
}

/// A move to be refused, in the last room in which the program has the player.
fn last_wrong_move(game: &Comparison) -> Option<usize> {
    game.last_stay_seen()?.moments.clone().find(|&nth| game.moments[nth].deed == Deed::Refused)
}

/// Whether the program went through every move and waited for another. One that reads all of its input before it
/// begins to play waits too, but has named no room by then.
fn has_played_out_input(game: &Comparison, run: &Run) -> bool {
    let printed = run.printed_before_input_ended.and_then(|length| run.output.get(..length));
    printed.is_some_and(|text| !game.phrasing.sightings(&lines_of(text)).is_empty())
}
