//! Where a hunt stands: what the last move told, and what the clue means.

use super::clue::number;
use super::hunt_hint::stuck;
use super::phrase::{Phrase, lair, lairs, one_of, phrase};
use super::result;
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::map::{RoomId, RoomIndex};
use crate::dungeon::terms::{Clue, Warmth};
use crate::text::name_rooms;

/// What the terminal program adds after a hunt's room line: the lairs left and the moves against par. At
/// the end, it is the result.
pub fn hunt_status(hunt: Hunt) -> Vec<String> {
    if hunt.game.outcome().is_some() {
        return [result::picture(hunt.game), vec![result::line(hunt.game)]].concat();
    }
    let lairs: Vec<String> = hunt.lairs().iter().map(RoomId::to_string).collect();
    let par = hunt.par().map_or("not checked".to_owned(), |par| par.to_string());
    let standing = format!("Lairs: {}. Moves: {}, par {par}.", lairs.join(","), hunt.game.moves());
    [standing].into_iter().chain(impasse(hunt).map(|why| why.to_string())).collect()
}

pub(crate) fn impasse(hunt: Hunt) -> Option<Phrase> {
    Some(stuck(hunt.impasse()?, hunt.lairs.left().len()))
}

/// Which lairs the last move ruled out, if any. The game must be on.
pub(crate) fn news(hunt @ Hunt { game, .. }: Hunt) -> Option<Phrase> {
    let now = game.history.position();
    let mut gone: Vec<RoomIndex> = hunt.lairs.left_after(game.moves().checked_sub(1)?);
    gone.retain(|&lair| !hunt.lairs.is_lair(lair));
    let (chart, clue) = (&hunt.lairs.solutions.chart, Clue::of(&game.map, now.room));
    let took_warmth = chart.any_gives(now.room, &gone, clue);
    let cause = match now.warmth.filter(|_| took_warmth) {
        None => "That",
        Some(Warmth::Warmer) => "You got warmer, so that",
        Some(Warmth::Colder) => "You got colder, so that",
        Some(Warmth::Neither) => "You got no warmer or colder, so that",
    };
    (!gone.is_empty()).then(|| phrase![cause, " rules out ", lairs(&game.map.plan.sorted_ids(&gone))])
}

/// Such as " rules out B", or where that settles it, " leaves only C".
pub(super) fn rules_out(gone: &[RoomId], left: &[RoomId]) -> Phrase {
    if let [last] = *left {
        phrase![" leaves only ", lair(last)]
    } else {
        phrase![" rules out ", lairs(gone)]
    }
}

/// What the clue in the player's room comes to. The game must be on.
pub(crate) fn meaning(hunt @ Hunt { game, .. }: Hunt) -> Phrase {
    let clue = Clue::of(&game.map, game.history.position().room);
    clue_among(clue, hunt.shows_lairs().then(|| hunt.lairs()).as_deref())
}

/// `left` is `None` while the lairs are hidden.
pub(super) fn clue_among(clue: Clue, left: Option<&[RoomId]>) -> Phrase {
    let Some(distance) = clue.distance() else {
        return phrase!["No way leads from here to ", left.map_or(phrase!["the dragon"], one_of)];
    };
    let rooms = if distance == 1 {
        "room"
    } else if clue == Clue::Cool {
        "or more rooms"
    } else {
        "rooms"
    };
    let away = format!("{} {rooms} away", number(distance as usize));
    match left {
        None => phrase!["The dragon is ", away],
        Some(&[last]) => phrase!["The dragon is in ", lair(last), ", ", away],
        Some(left) => phrase![away, ": ", one_of(left)],
    }
}

pub(crate) fn pencil_verdict(wrongly_cleared: &[RoomId], wrongly_suspected: &[RoomId]) -> String {
    let mistakes = [
        (wrongly_cleared, "cleared", "where the dragon could still be"),
        (wrongly_suspected, "suspected", "which the clues had ruled out"),
    ];
    let made = mistakes.into_iter().filter(|(rooms, ..)| !rooms.is_empty());
    let said: Vec<_> =
        made.map(|(ids, did, why)| format!("The pencil {did} {}, {why}.", name_rooms(ids, "and"))).collect();
    if said.is_empty() { "Every pencil mark fitted the clues.".to_owned() } else { said.join(" ") }
}
