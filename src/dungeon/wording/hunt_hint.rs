//! A hunt's hints, and why a player is stuck.

use super::clue::number;
use super::phrase::{Phrase, here, lair, lairs, lit, lit_swords, one_of, phrase};
use crate::dungeon::analysis::hunt::Impasse;
use crate::dungeon::hints::hint::{HuntAdvice, WayToSword};
use crate::dungeon::map::RoomId;

/// With more lairs than this, saying which a clue tells from which would be too long to read.
const MOST_LAIRS_TOLD_APART: usize = 6;

pub(crate) fn hint(advice: &HuntAdvice, has_par_slipped: bool) -> Phrase {
    let advised = match advice {
        HuntAdvice::OneSword { sword, way } => way_to_sword(*sword, way),
        HuntAdvice::EitherSword { swords } => {
            phrase!["The clues will decide between ", lit_swords(swords), "."]
        }
        HuntAdvice::Armed { lairs } => phrase!["With the sword, you can safely enter ", one_of(lairs), "."],
        HuntAdvice::TellsApart { room, groups } => {
            phrase!["The clue in ", lit(&[*room]), " would ", tell_apart(groups), "."]
        }
        HuntAdvice::SwordFirst { room } => {
            phrase!["You need no more clues before you take ", lit_swords(&[*room]), "."]
        }
        HuntAdvice::TryLair { room, is_last: true } => phrase!["Take the shortest way to ", lair(*room), "."],
        HuntAdvice::TryLair { room, is_last: false } => {
            phrase!["Try ", lair(*room), " first: even an empty lair gives a clue."]
        }
        HuntAdvice::Move { exit, moves_to_win } => {
            let order = exit.map_or(phrase!["Pick up the sword"], |exit| phrase!["Go to ", lit(&[exit])]);
            match moves_to_win {
                1 => phrase![order, " to win."],
                moves => phrase![order, format!(", and you can win within {moves} moves.")],
            }
        }
        HuntAdvice::NoSureWin { impasse, lairs_left } => stuck(*impasse, *lairs_left),
        HuntAdvice::NotChecked => {
            phrase!["There is too much to work out yet: rule out some lairs, and ask again."]
        }
    };
    if has_par_slipped && advice.step() == Some(1) { phrase!["Par has slipped. ", advised] } else { advised }
}

pub(crate) fn stuck(impasse: Impasse, lairs_left: usize) -> Phrase {
    let when = |id| if lairs_left == 1 { phrase![] } else { phrase![" if the dragon is in ", lair(id)] };
    match impasse {
        Impasse::StartsWithDragon => phrase!["You start in the dragon's room."],
        Impasse::NoSword => phrase!["You are stuck: there is no sword."],
        Impasse::SwordCutOff(id) => phrase!["You are stuck", when(id), ": no safe way leads to a sword."],
        Impasse::LairCutOff(id) => {
            phrase!["You are stuck", when(id), ": you cannot bring a sword to ", lair(id), "."]
        }
        Impasse::NoPlanForAll => phrase!["Any way from here could leave you stuck."],
    }
}

/// What a clue does that sorts the lairs into these groups, such as "tell A from B and C".
pub(super) fn tell_apart(groups: &[Vec<RoomId>]) -> Phrase {
    let mut all = groups.concat();
    all.sort_unstable();
    let is_short = all.len() <= MOST_LAIRS_TOLD_APART;
    match groups {
        [one, other] if is_short => {
            let [fewer, more] =
                if (one.len(), one) < (other.len(), other) { [one, other] } else { [other, one] };
            phrase!["tell ", lairs(fewer), " from ", lairs(more)]
        }
        _ if is_short && groups.len() == all.len() => phrase!["tell ", lairs(&all), " apart"],
        _ => match all.len() - groups.iter().map(Vec::len).max().unwrap_or(0) {
            1 => phrase!["rule out at least one lair"],
            fewest => phrase![format!("rule out at least {} lairs", number(fewest))],
        },
    }
}

fn way_to_sword(room: RoomId, way: &WayToSword) -> Phrase {
    let sword = lit_swords(&[room]);
    match way {
        WayToSword::Here => phrase!["The sword ", here(room), " is the one to take."],
        WayToSword::Open => phrase!["No lair blocks the short way to ", sword, "."],
        WayToSword::ClueFirst => phrase!["Turn aside for a clue before you fetch ", sword, "."],
        WayToSword::Through(ids) => {
            let blocks = if ids.len() == 1 { " blocks" } else { " block" };
            phrase![lairs(ids), blocks, " the short way to ", sword, "."]
        }
        WayToSword::RoundLairs => phrase!["Be ready to go round a lair on the way to ", sword, "."],
        WayToSword::RoundTheDragon => phrase!["Go round the dragon to reach ", sword, "."],
    }
}
