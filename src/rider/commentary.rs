//! What the page says aloud as a race goes on. It uses nicknames, where the narration keeps the game's own words.

use super::gear::Piece;
use super::race::{Entry, Event, Race};

const YOU: &str = "You";
const BOTS: [&str; 6] = ["Tam", "Wren", "Pip", "Juno", "Bram", "Odo"];

pub(crate) struct Commentary<'a> {
    race: &'a Race,
    pub nicknames: Vec<String>,
}

impl<'a> Commentary<'a> {
    /// A lone person is "You". A seat keeps its own name when it was given one, or when its nickname is taken.
    pub fn on(race: &'a Race) -> Self {
        let seats = &race.setup.seats;
        let has_one_person = seats.iter().filter(|seat| !seat.is_bot).count() == 1;
        let nickname = |(rider, name): (usize, &String)| {
            let offered = if seats[rider].is_bot { Some(BOTS[rider]) } else { has_one_person.then_some(YOU) };
            let is_free = |offered: &&str| seats.iter().all(|seat| seat.name != *offered);
            offered.filter(|_| seats[rider].name.is_empty()).filter(is_free).unwrap_or(name).to_owned()
        };
        Self { race, nicknames: race.names.iter().enumerate().map(nickname).collect() }
    }

    /// What an entry meant, in a few words.
    pub fn headline(&self, entry: &Entry) -> String {
        let name = &self.nicknames[entry.rider];
        let is_you = name == YOU;
        match entry.events[0] {
            _ if entry.events.contains(&Event::Won) => {
                format!("{} the first dragon rider!", self.with_verb(entry.rider, "are", "is"))
            }
            Event::Gained(piece) => format!("{} for {}!", title(piece), if is_you { "you" } else { name }),
            Event::AlreadyHeld(piece) => format!("{} again", title(piece)),
            Event::Blocked(_) if is_you => "Not yet".to_owned(),
            Event::Blocked(_) => format!("Not yet, {name}"),
            Event::Discarded(piece) => {
                format!("{} the {}", self.with_verb(entry.rider, "lose", "loses"), word(piece))
            }
            Event::Caught if is_you => "Caught!".to_owned(),
            Event::Caught => format!("{name} is caught!"),
            // These only ever follow another event.
            Event::NothingToLose | Event::TurnEnded(_) | Event::Won => String::new(),
        }
    }

    /// Why a roll did nothing, or what a catch costs.
    pub fn detail(&self, entry: &Entry) -> Option<String> {
        let has = || self.with_verb(entry.rider, "have", "has");
        match entry.events[..] {
            [Event::AlreadyHeld(piece), ..] => Some(format!("{} the {} already.", has(), word(piece))),
            [Event::Blocked(piece), ..] => {
                piece.needs().map(|under| format!("The {} needs a {}.", word(piece), word(under)))
            }
            [Event::Caught, Event::NothingToLose, ..] => Some(format!("{} nothing to lose.", has())),
            [Event::Caught] => Some("One piece must go.".to_owned()),
            _ => None,
        }
    }

    /// Who could win with their next roll.
    pub fn match_point(&self) -> Option<String> {
        let close = |rider| self.race.winning_piece(rider).map(|piece| (rider, piece));
        match (0..self.nicknames.len()).filter_map(close).collect::<Vec<_>>()[..] {
            [] => None,
            [(rider, piece)] => {
                Some(format!("{} only the {}.", self.with_verb(rider, "need", "needs"), word(piece)))
            }
            [(first, _), (second, _)] => {
                let mut pair = [&self.nicknames[first], &self.nicknames[second]];
                pair.sort_by_key(|name| *name != YOU);
                Some(format!("{} and {} need one piece each.", pair[0], pair[1]))
            }
            ref many => Some(format!("{} riders need one piece each.", many.len())),
        }
    }

    pub fn whose_turn(&self) -> String {
        match self.nicknames[self.race.rider()].as_str() {
            YOU => "Your turn".to_owned(),
            name => format!("{name}'s turn"),
        }
    }

    fn with_verb(&self, rider: usize, after_you: &str, after_a_name: &str) -> String {
        let name = &self.nicknames[rider];
        format!("{name} {}", if name == YOU { after_you } else { after_a_name })
    }
}

fn word(piece: Piece) -> String {
    piece.to_string().to_ascii_lowercase()
}

fn title(piece: Piece) -> String {
    let mut name = piece.to_string();
    name[1..].make_ascii_lowercase();
    name
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rider::{Seat, Setup};

    /// Each seat is a name, after a `*` for a bot. Every discard but the last is made as a bot would.
    fn race(seats: &[&str], rolls: &[u8]) -> Race {
        let seat = |name: &&str| Seat {
            is_bot: name.starts_with('*'),
            ..Seat::named(name.trim_start_matches('*')).unwrap()
        };
        let mut race = Race::new(Setup::new(seats.iter().map(seat).collect(), 1, rolls.to_vec()).unwrap());
        while race.turns() < rolls.len() {
            race.play(race.best_input()).unwrap();
        }
        race
    }

    fn said(race: &Race) -> Vec<String> {
        let commentary = Commentary::on(race);
        let line = |entry| match commentary.detail(entry) {
            Some(detail) => format!("{} / {detail}", commentary.headline(entry)),
            None => commentary.headline(entry),
        };
        race.log.iter().map(line).collect()
    }

    #[test]
    fn every_kind_of_turn_is_put_into_words_for_you_and_for_a_name() {
        assert_eq!(
            said(&race(&["", "*"], &[6, 6, 1, 3, 4, 5, 4, 5, 6, 6, 0])),
            [
                "Caught! / You have nothing to lose.",
                "Wren is caught! / Wren has nothing to lose.",
                "Not yet / The saddle needs a blanket.",
                "Not yet, Wren / The harness needs a jacket.",
                "Goggles for you!",
                "Helmet for Wren!",
                "Goggles again / You have the goggles already.",
                "Helmet again / Wren has the helmet already.",
                "Caught! / One piece must go.",
                "You lose the goggles",
                "Wren is caught! / One piece must go.",
                "Wren loses the helmet",
                "Blanket for you!",
            ]
        );
        assert_eq!(said(&race(&[""], &[0, 1, 2, 3, 4, 5]))[5], "You are the first dragon rider!");
        assert_eq!(said(&race(&["Ann"], &[0, 1, 2, 3, 4, 5]))[5], "Ann is the first dragon rider!");
    }

    #[test]
    fn match_point_is_called_only_while_the_next_roll_could_win() {
        let call = |last: &[u8]| {
            let rolls = [&[0, 0, 0, 2, 2, 2, 3, 3, 3, 4, 4, 4], last].concat();
            Commentary::on(&race(&["*Pip", "", "*Odo"], &rolls)).match_point()
        };
        assert_eq!(call(&[]), None);
        assert_eq!(call(&[5]).unwrap(), "Pip needs only the saddle.");
        assert_eq!(call(&[0, 1]).unwrap(), "You need only the helmet.");
        assert_eq!(call(&[5, 1]).unwrap(), "You and Pip need one piece each.");
        assert_eq!(call(&[5, 1, 1]).unwrap(), "3 riders need one piece each.");
        assert_eq!(call(&[5, 0, 0, 6]), None, "Pip is caught, and is about to hold four");
        assert_eq!(call(&[5, 1, 1, 1]), None, "Pip has won");
    }

    #[test]
    fn a_nickname_goes_only_to_a_seat_with_no_name_and_only_if_it_is_free() {
        let nicknames = |seats: &[&str]| Commentary::on(&race(seats, &[])).nicknames;
        assert_eq!(nicknames(&["", "*", "*Hal"]), ["You", "Wren", "Hal"]);
        assert_eq!(nicknames(&["Wren", "*", "*", ""]), ["Wren", "Rider 2", "Pip", "Rider 4"]);
    }
}
