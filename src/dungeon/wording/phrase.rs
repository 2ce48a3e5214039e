//! A hunt's sentences are written once, and read in two ways. The board names a lair by its letter and points at any
//! other room. The log, the terminal and a screen reader give room numbers.

use std::fmt::{self, Display};

use crate::dungeon::game::hunt::Hunt;
use crate::dungeon::map::RoomId;
use crate::text::name_rooms;

const LETTERS: [char; 8] = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'];

/// Joins words and phrases: `phrase!["The clue in ", lit(&[4]), " rules out ", lairs(&[2, 7]), "."]`.
macro_rules! phrase {
    ($($part:expr),* $(,)?) => {
        $crate::dungeon::wording::phrase::Phrase::default()$(.then($part))*
    };
}
pub(crate) use phrase;

/// A sentence, or a part of one. It displays by room numbers. Each sentence gets its capital as it is read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Phrase(Vec<Part>);

#[derive(Clone, Debug)]
struct Part {
    numbered: String,
    on_board: OnBoard,
}

#[derive(Clone, Debug)]
enum OnBoard {
    Same,
    Lairs { ids: Vec<RoomId>, conjunction: &'static str },
    Points { words: &'static str, rooms: Vec<RoomId> },
}

/// Some of what the board says: plain words, or the letter of this lair.
pub(crate) type Piece = (String, Option<RoomId>);

/// The lairs at the start, each with its letter. They go by id, which says nothing of the dragon. `None` if the letters
/// would run out.
pub(crate) fn letters(Hunt { game, lairs }: Hunt) -> Option<Vec<(RoomId, char)>> {
    let at_start = &lairs.solutions.opening.lairs;
    (at_start.len() <= LETTERS.len())
        .then(|| game.map.plan.sorted_ids(at_start).into_iter().zip(LETTERS).collect())
}

/// "B", or "room 4". It may have been ruled out since the start.
pub(crate) fn lair(id: RoomId) -> Phrase {
    lairs(&[id])
}

/// "B and C", or "rooms 4 and 7". A long list is only counted.
pub(crate) fn lairs(ids: &[RoomId]) -> Phrase {
    if ids.len() > LETTERS.len() {
        return format!("{} lairs", ids.len()).into();
    }
    part(name_rooms(ids, "and"), OnBoard::Lairs { ids: ids.to_vec(), conjunction: "and" })
}

/// "B or C", or "room 4 or 7". A long list is only counted.
pub(crate) fn one_of(ids: &[RoomId]) -> Phrase {
    if ids.len() > LETTERS.len() {
        return phrase!["one of ", lairs(ids)];
    }
    let numbered = name_rooms(ids, "or").replacen("rooms", "room", 1);
    part(numbered, OnBoard::Lairs { ids: ids.to_vec(), conjunction: "or" })
}

/// "the lit room", or "room 4".
pub(crate) fn lit(rooms: &[RoomId]) -> Phrase {
    pointing(if rooms.len() == 1 { "the lit room" } else { "the lit rooms" }, name_rooms(rooms, "and"), rooms)
}

/// "the lit sword", or "the sword in room 4".
pub(crate) fn lit_swords(rooms: &[RoomId]) -> Phrase {
    let (words, noun) =
        if rooms.len() == 1 { ("the lit sword", "sword") } else { ("the lit swords", "swords") };
    pointing(words, format!("the {noun} in {}", name_rooms(rooms, "and")), rooms)
}

/// "here", or "in room 4".
pub(crate) fn here(room: RoomId) -> Phrase {
    pointing("here", format!("in room {room}"), &[room])
}

/// The board says `words` and lights `rooms`, where the numbered sentence says `numbered`.
pub(crate) fn pointing(words: &'static str, numbered: String, rooms: &[RoomId]) -> Phrase {
    part(numbered, OnBoard::Points { words, rooms: rooms.to_vec() })
}

fn part(numbered: String, on_board: OnBoard) -> Phrase {
    Phrase(vec![Part { numbered, on_board }])
}

impl Phrase {
    pub fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// The rooms that it points at.
    pub fn lit(&self) -> Vec<RoomId> {
        let pointed_at = self.0.iter().flat_map(|part| match &part.on_board {
            OnBoard::Points { rooms, .. } => &rooms[..],
            OnBoard::Same | OnBoard::Lairs { .. } => &[],
        });
        pointed_at.copied().collect()
    }

    /// What the board says, given the hunt's [`letters`].
    pub fn on_board(&self, letters: &[(RoomId, char)]) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for Part { numbered, on_board } in &self.0 {
            match on_board {
                OnBoard::Same => add_words(&mut pieces, numbered),
                OnBoard::Points { words, .. } => add_words(&mut pieces, words),
                OnBoard::Lairs { ids, conjunction } => {
                    for (nth, id) in ids.iter().enumerate() {
                        match nth {
                            0 => {}
                            _ if nth + 1 == ids.len() => add_words(&mut pieces, &format!(" {conjunction} ")),
                            _ => add_words(&mut pieces, ", "),
                        }
                        match letters.iter().find(|(lair, _)| lair == id) {
                            Some(&(lair, letter)) => pieces.push((letter.to_string(), Some(lair))),
                            None => add_words(&mut pieces, &format!("room {id}")),
                        }
                    }
                }
            }
        }
        pieces
    }
}

/// Adds to the last piece where it can, and gives a new sentence its capital.
fn add_words(pieces: &mut Vec<Piece>, words: &str) {
    let starts_sentence =
        pieces.last().is_none_or(|(text, _)| [". ", "? ", "! "].iter().any(|&end| text.ends_with(end)));
    let mut words = words.to_owned();
    if starts_sentence && let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    match pieces.last_mut() {
        Some((text, None)) => text.push_str(&words),
        _ if words.is_empty() => {}
        _ => pieces.push((words, None)),
    }
}

impl Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut pieces = Vec::new();
        self.0.iter().for_each(|part| add_words(&mut pieces, &part.numbered));
        pieces.iter().try_for_each(|(text, _)| out.write_str(text))
    }
}

impl From<String> for Phrase {
    fn from(words: String) -> Self {
        part(words, OnBoard::Same)
    }
}

impl From<&str> for Phrase {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}
