//! A hunt's own sentences: where it stands, its hints and its review.

use super::clue::{answers, one_of};
use super::result;
use crate::dungeon::analysis::hunt::Impasse;
use crate::dungeon::game::event::Outcome;
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::hints::hint::{HuntAdvice, WayToSword};
use crate::dungeon::map::RoomId;
use crate::dungeon::review::grades::{Grade, GradedMove, early_grades};
use crate::text::{count, name_rooms};

/// What the terminal program adds after a hunt's room line: the lairs left and the moves against par. At
/// the end, it is the result and where par slipped.
pub fn hunt_status(hunt: Hunt) -> Vec<String> {
    if hunt.game.outcome().is_some() {
        let review = early_grades(hunt);
        return [result::line(hunt.game), result::marks(&review)]
            .into_iter()
            .chain(slip(hunt, &review))
            .collect();
    }
    let lairs: Vec<String> = hunt.lairs().iter().map(RoomId::to_string).collect();
    let par = hunt.par().map_or("not checked".to_owned(), |par| par.to_string());
    let standing = format!("Lairs: {}. Moves: {}, par {par}.", lairs.join(","), hunt.game.moves());
    [standing].into_iter().chain(hunt.impasse().map(no_sure_win)).collect()
}

/// The index of the first move after which par was no longer sure. `None` if the game was won in par or under all the
/// same.
pub(crate) fn slip_index(hunt: Hunt, review: &[GradedMove]) -> Option<usize> {
    let is_made = hunt.game.outcome() == Some(Outcome::Won)
        && hunt.par().is_some_and(|par| hunt.game.moves() <= par as usize);
    review.iter().position(|graded| graded.lets_par_slip && !is_made)
}

fn slip(hunt: Hunt, review: &[GradedMove]) -> Option<String> {
    let index = slip_index(hunt, review)?;
    Some(format!("Move {}: {}", index + 1, graded_move(&review[index], true)))
}

pub(crate) fn no_sure_win(impasse: Impasse) -> String {
    format!("No sure win is left: {impasse}.")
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

pub(super) fn hint(advice: &HuntAdvice) -> String {
    match advice {
        HuntAdvice::OneSword { sword, is_nearest, way } => {
            let opening = if *is_nearest { "" } else { "Pass over the nearest sword. " };
            format!("{opening}{}", way_to_sword(*sword, way))
        }
        HuntAdvice::EitherSword { swords, in_lairs } => {
            let guarded = match &in_lairs[..] {
                [] => String::new(),
                [only] => format!(" Room {only} is a lair, so its sword is safe only once it is cleared."),
                _ => " A sword in a lair is safe only once that lair is cleared.".to_owned(),
            };
            format!("The clues will decide which sword to take: the one in {}.{guarded}", one_of(swords))
        }
        HuntAdvice::Armed { lairs } => {
            format!("With the sword, no lair is in your way. The dragon is in {}.", one_of(lairs))
        }
        HuntAdvice::TellsApart { room, answers: all } => {
            format!("Room {room} would tell lairs apart: {}.", answers(all))
        }
        HuntAdvice::SwordFirst { room } => {
            format!("You need learn no more before you take the sword in room {room}.")
        }
        HuntAdvice::TryLair { room, is_last: true } => format!("Take the shortest way to room {room}."),
        HuntAdvice::TryLair { room, is_last: false } => {
            format!("Try the lair in room {room} first. If it is empty, it still gives a clue.")
        }
        HuntAdvice::Move { exit, moves_to_win } => {
            let order = exit.map_or("Pick up the sword".to_owned(), |exit| format!("Go to room {exit}"));
            format!("{order}. That wins in {} at most.", count(*moves_to_win as usize, "more move"))
        }
        HuntAdvice::NoSureWin(impasse) => no_sure_win(*impasse),
        HuntAdvice::NotChecked => {
            "There are too many possibilities to plan from here. Clear some lairs, and ask again.".to_owned()
        }
    }
}

fn way_to_sword(sword: RoomId, way: &WayToSword) -> String {
    let short_way = format!("the short way to the sword in room {sword}");
    match way {
        WayToSword::Here => format!("You need look no farther than the sword in room {sword}, at your feet."),
        WayToSword::Open => format!("No lair blocks {short_way}."),
        WayToSword::ClueFirst => format!("No lair blocks {short_way}, but turn aside for a clue first."),
        WayToSword::Through(lairs) => {
            let (lair, blocks) = if lairs.len() == 1 { ("lair", "blocks") } else { ("lairs", "block") };
            format!("The {lair} in {} {blocks} {short_way}.", name_rooms(lairs, "and"))
        }
        WayToSword::RoundLairs => format!("A lair stands on {short_way}. Be ready to go round it."),
        WayToSword::RoundTheDragon => format!("The dragon stands on {short_way}, so go round it."),
    }
}

/// `is_slip` for the move that [`slip_index`] gives.
pub(crate) fn graded_move(graded: &GradedMove, is_slip: bool) -> String {
    let name = |made| if made == 0 { "picking up the sword".to_owned() } else { format!("room {made}") };
    let subject = if graded.made == 0 {
        "Picking up or dropping here".to_owned()
    } else {
        format!("Room {}", graded.made)
    };
    let verdict = match graded.grade {
        Some(Grade::Best) if graded.made == 0 => {
            return "Picking up the sword kept the soonest sure win.".to_owned();
        }
        Some(Grade::Best) => "kept the soonest sure win",
        Some(Grade::Slower) if is_slip => "let par slip",
        Some(Grade::Slower) => "was slower",
        Some(Grade::Lost) => "gave up the sure win",
        Some(Grade::Guess) => "was a guess",
        None => "is not graded, as no sure win was known",
    };
    let better = graded.better.map(|better| format!(" The best move was {}.", name(better)));
    format!("{subject} {verdict}.{}", better.unwrap_or_default())
}
