//! Looking back on a hunt: a death, where par slipped, and each step of a run.

use super::clue::numeral;
use super::hunt::rules_out;
use super::hunt_hint::tell_apart;
use super::phrase::{Phrase, here, lair, lairs, phrase, pointing};
use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::map::{RoomId, RoomIndex};
use crate::dungeon::review::run::{Moment, Run};
use crate::dungeon::review::slip::{Aim, BetterWay, Blunder, Slip};
use crate::dungeon::terms::{Clue, Move, Warmth};
use crate::text::{count, name_rooms};

/// More lines than this would push the result off a terminal's screen.
const MOST_LAIRS_LISTED: usize = 12;

/// What the terminal program adds after a hunt's result, a line each: where par slipped, and the soonest sure win
/// against each other lair, of the first 12. It is empty while the game is on.
pub fn hunt_review(hunt: Hunt) -> Vec<String> {
    if hunt.game.outcome().is_none() {
        return Vec::new();
    }
    let map = &hunt.game.map;
    let mut others = hunt.lairs.left_after(0);
    others.retain(|&lair| lair != map.dragon && hunt.par().is_some());
    others.sort_unstable_by_key(|&lair| map.plan.id(lair));
    let win = |Run { dragon, moments, .. }| {
        let typed = |made: Move| made.as_typed(&map.plan).to_string();
        let moves: Vec<String> = moments.iter().filter_map(|moment| moment.made).map(typed).collect();
        let (lair, length) = (map.plan.id(dragon), count(moves.len(), "move"));
        format!("If it had been in room {lair}: {} wins in {length}.", moves.join(","))
    };
    let unlisted = others.len().saturating_sub(MOST_LAIRS_LISTED);
    let slipped = Slip::of(hunt).map(|found| format!("Move {}. {}", found.moves_before + 1, slip(&found)));
    (slipped.into_iter())
        .chain(others.iter().take(MOST_LAIRS_LISTED).filter_map(|&lair| Run::against(hunt, lair)).map(win))
        .chain((unlisted > 0).then(|| format!("That leaves out {}.", count(unlisted, "more lair"))))
        .collect()
}

/// The game must have ended in a death.
pub(crate) fn death(Hunt { game, lairs }: Hunt) -> Phrase {
    let Some(moves_before) = game.moves().checked_sub(1) else {
        return phrase!["You started in the dragon's room."];
    };
    let fatal = lair(game.room());
    if game.now().sword_lies_in(game.map.dragon) {
        phrase!["The dragon was in ", fatal, ", and struck before you could pick up the sword."]
    } else if lairs.left_after(moves_before).len() == 1 {
        phrase![fatal, " was the only lair left, and you went in with no sword."]
    } else {
        phrase![fatal, " had not been ruled out, and you went in with no sword."]
    }
}

/// Opens a run that is not the player's own.
pub(crate) fn other_run(dragon: RoomId) -> Phrase {
    phrase!["The quickest way that is sure to win, with the dragon in ", lair(dragon), "."]
}

/// Said where the player stood before the move.
pub(crate) fn slip(Slip { room, blunder, better, .. }: &Slip) -> Phrase {
    let slipped = phrase!["Par slipped ", here(*room)];
    let (blame, better_by) = match *blunder {
        Blunder::Guess(id) => (phrase!["You went into ", lair(id), " with no sword"], "safe"),
        Blunder::Trap => (phrase!["Your next move was a trap"], "safe"),
        Blunder::Slower => (slipped, "quicker"),
        Blunder::DropsSword => return phrase![slipped, ": you put the sword down."],
        Blunder::IdleSwap => return phrase![slipped, ": picking up or dropping wasted a move."],
    };
    let Some(BetterWay { rooms, aim }) = better else { return phrase![blame, "."] };
    let way = this_way(rooms, format!("by {}", name_rooms(rooms, "and")));
    let instead = match aim {
        Aim::Sword if rooms.is_empty() => return phrase![blame, ": you left the sword behind."],
        Aim::Sword => phrase![way, " to the sword"],
        Aim::Clue(groups) => phrase![way, ", to ", tell_apart(groups)],
        Aim::Lair(id) if rooms.len() == 1 => phrase!["to ", lair(*id), " first"],
        Aim::Dragon(id) if rooms.len() == 1 => phrase!["straight to ", lair(*id)],
        Aim::Lair(id) => phrase![way, ", to try ", lair(*id), " first"],
        Aim::Dragon(id) => phrase![way, ", straight to ", lair(*id)],
    };
    phrase![blame, format!(": it was {better_by} to go "), instead, "."]
}

/// The page draws the way, so only its end is lit.
fn this_way(rooms: &[RoomId], numbered: String) -> Phrase {
    pointing("this way", numbered, &rooms[rooms.len().saturating_sub(1)..])
}

/// Puts the moments of one run into words.
pub(crate) struct Teller<'a> {
    pub hunt: Hunt<'a>,
    pub run: &'a Run,
    /// How many of the first moves had a purpose, so that it can be said where they were heading.
    pub sound_moves: usize,
}

impl Teller<'_> {
    /// `opened` is the way that this moment's clue opens, if it is to be shown.
    pub fn moment(&self, index: usize, opened: &[RoomId]) -> Phrase {
        let Run { dragon, moments, moves_left_out } = self.run;
        let Moment { made, after, ruled_out } = &moments[index];
        if *moves_left_out > 0 && index + 1 == moments.len() {
            return phrase![format!("The replay stops {} before the end.", count(*moves_left_out, "move"))];
        }
        match made {
            _ if after.room == *dragon && !after.is_armed => death(self.hunt),
            _ if after.room == *dragon => {
                phrase!["The dragon in ", lair(self.id(*dragon)), format!(" is slain in {index} moves.")]
            }
            None if after.lairs.len() == 1 => {
                phrase!["Your run. The first clue leaves only ", lair(self.id(*dragon)), "."]
            }
            None => phrase!["Your run. The first clue leaves ", lairs(&self.ids(&after.lairs)), "."],
            Some(Move::Swap) => match [moments[index - 1].after.is_armed, after.is_armed] {
                [false, true] => phrase!["With the sword, any lair is safe to enter."],
                [true, false] => phrase!["You put the sword down."],
                _ => phrase!["Picking up or dropping costs a move."],
            },
            Some(_) if ruled_out.is_empty() => self.no_news(index),
            Some(_) if opened.is_empty() => phrase![self.news(index), "."],
            Some(_) => {
                let way = this_way(opened, format!("the way by {}", name_rooms(opened, "and")));
                phrase![self.news(index), ", and opens ", way, "."]
            }
        }
    }

    fn news(&self, index: usize) -> Phrase {
        let Moment { after, ruled_out, .. } = &self.run.moments[index];
        let (room, left) = (self.id(after.room), self.ids(&after.lairs));
        let mut others = self.ids(ruled_out);
        others.retain(|&other| other != room);
        match (others.len() < ruled_out.len(), &others[..], &left[..]) {
            (false, ..) => phrase![self.clue(index), rules_out(&others, &left)],
            (true, [], [_]) => phrase![lair(room), " is empty, which", rules_out(&others, &left)],
            (true, [], _) => phrase![lair(room), " is empty"],
            (true, ..) => phrase![lair(room), " is empty, and its clue", rules_out(&others, &left)],
        }
    }

    fn no_news(&self, index: usize) -> Phrase {
        let Run { dragon, moments, .. } = self.run;
        let now = &moments[index].after;
        if !now.is_armed && now.swords.contains(&now.room) {
            return phrase!["A sword lies ", here(self.id(now.room)), "."];
        }
        let is_news = |later: &&Moment| {
            later.after.is_armed && !now.is_armed
                || !later.ruled_out.is_empty()
                || later.after.room == *dragon
        };
        match moments.iter().take(self.sound_moves + 1).skip(index + 1).find(is_news) {
            Some(goal) if goal.made == Some(Move::Swap) => phrase!["On the way to the sword."],
            Some(goal) if now.lairs.contains(&goal.after.room) => {
                phrase!["On the way to ", lair(self.id(goal.after.room)), "."]
            }
            Some(_) => phrase!["On the way to the next clue."],
            None if now.lairs.len() > 1 => phrase![self.clue(index), " rules out nothing."],
            None if now.is_armed => {
                phrase!["Only ", lair(self.id(*dragon)), " is left, and you have the sword."]
            }
            None => phrase!["Only ", lair(self.id(*dragon)), " is left, but you have no sword."],
        }
    }

    /// Such as "the 3 here", as "A 3" would look like a lair. It speaks of warmth only where that ruled out a lair that the clue did not.
    fn clue(&self, index: usize) -> Phrase {
        let (chart, Run { dragon, moments, .. }) = (&self.hunt.lairs.solutions.chart, self.run);
        let Moment { after, ruled_out, .. } = &moments[index];
        let told = match chart.sign(moments[index - 1].after.room, after.room, *dragon) {
            Some(sign) if chart.any_gives(after.room, ruled_out, sign.clue) => match sign.warmth {
                Warmth::Warmer => "getting warmer".to_owned(),
                Warmth::Colder => "getting colder".to_owned(),
                Warmth::Neither => "getting no warmer or colder".to_owned(),
            },
            Some(sign) if sign.clue != Clue::Still => format!("the {}", numeral(sign.clue)),
            Some(_) | None => "the clue".to_owned(),
        };
        phrase![told, " ", here(self.id(after.room))]
    }

    fn id(&self, room: RoomIndex) -> RoomId {
        self.hunt.game.map.plan.id(room)
    }

    fn ids(&self, rooms: &[RoomIndex]) -> Vec<RoomId> {
        self.hunt.game.map.plan.sorted_ids(rooms)
    }
}
