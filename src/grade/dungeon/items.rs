//! Judging the items that a program names.

use super::comparison::{Comparison, Stay};
use super::fault::{Fact, Kind};
use super::phrases::SWAPPING;
use super::phrasing::Sighting;
use super::scenario::{Deed, Moment};
use crate::grade::words::Line;

/// Checks that each item is named in full, where it lies or when it is picked up.
pub(super) fn wrong_name(game: &Comparison) -> Option<(usize, Kind)> {
    if !game.phrasing.names_items && !game.phrasing.shows_ground {
        let first = game.moments.iter().position(|moment| moment.ground.is_some());
        return first.map(|moment| (moment, Kind::Unreadable(Fact::Item)));
    }
    stays_in_play(game).find_map(|(nth, stay)| {
        let should_name_it = game.phrasing.shows_ground || stay.moments.len() > 1;
        let item = game.moments[stay.moments.start].ground.as_ref().filter(|_| should_name_it)?;
        Some((stay.moments.start, unnamed(item, &game.lines[game.window(nth)])?))
    })
}

/// Checks what each room line says is on the ground, if the program's room lines say that.
pub(super) fn wrong_ground(game: &Comparison) -> Option<(usize, Kind)> {
    let stays = stays_in_play(game).filter(|_| game.phrasing.has_ground_on_room_line);
    let mut paired = stays.flat_map(|(_, Stay { moments, sightings })| {
        // If there is a room line for every move, each is checked against its move. Otherwise only the first is.
        let count = if sightings.len() == moments.len() { sightings.len() } else { 1 };
        moments.clone().zip(&sightings[..count])
    });
    paired.find_map(|(moment, at)| Some((moment, wrong_in_room_line(game, moment, at)?)))
}

fn stays_in_play<'a>(game: &'a Comparison) -> impl Iterator<Item = (usize, &'a Stay)> {
    let is_in_play =
        |stay: &Stay| !stay.sightings.is_empty() && game.moments[stay.moments.start].outcome.is_none();
    game.stays.iter().enumerate().filter(move |(_, stay)| is_in_play(stay))
}

fn wrong_in_room_line(game: &Comparison, moment: usize, at: &Sighting) -> Option<Kind> {
    let Moment { ground, deed, .. } = &game.moments[moment];
    let line = &game.lines[at.line];
    // The line may also describe the move, as in "You pick up the axe", which says nothing of the ground.
    let after_room = line.part(at.token..line.tokens.len());
    let describes_swap = *deed == Deed::Swap && after_room.says(SWAPPING);
    let mut items = game.scenario.rooms.iter().filter_map(|room| room.item.as_ref());
    if !describes_swap
        && let Some(wrong) = items.find(|&item| Some(item) != ground.as_ref() && after_room.names(item))
    {
        return Some(Kind::WrongItem(wrong.clone()));
    }
    let answer = game.lines_around(moment);
    unnamed(ground.as_ref()?, &game.lines[at.line.min(answer.start + 1)..answer.end.max(at.line + 1)])
}

/// What is wrong, if none of `lines` names the whole of `item`.
fn unnamed(item: &str, lines: &[Line]) -> Option<Kind> {
    let is_named = |name: &str| lines.iter().any(|line| line.names(name));
    if is_named(item) {
        return None;
    }
    let kept = item.rmatch_indices([' ', ',']).map(|(at, _)| at).find(|&at| is_named(&item[..at]));
    let name = item.to_owned();
    Some(if let Some(kept) = kept { Kind::CutItem { name, kept } } else { Kind::NoItem(name) })
}
