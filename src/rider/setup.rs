//! Who races, and with what dice.

use super::gear::SIDES;
use crate::scan;
use crate::text::{plain, snippet};

/// How many riders a race can have.
pub const MOST_RIDERS: usize = 6;
const LONGEST_NAME: usize = 24;

/// One place at the table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    pub(crate) name: String,
    pub(crate) is_bot: bool,
    /// Which of the page's six colours, if one was chosen.
    pub(crate) colour: Option<usize>,
    /// Races won at this table before this one.
    pub(crate) wins: usize,
}

impl Seat {
    /// A seat for a person. An empty name stands for `Rider X`.
    pub fn named(name: &str) -> Result<Self, SetupError> {
        let name = scan::trim(name);
        if name.chars().count() > LONGEST_NAME {
            return Err(SetupError::NameTooLong(snippet(name)));
        }
        if name.contains(char::is_control) {
            return Err(SetupError::NameNotPlain(snippet(name)));
        }
        Ok(Self { name: name.to_owned(), ..Self::default() })
    }
}

/// Why a race cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// Too few riders, or too many.
    #[error("Enter a number of riders from 1 to {MOST_RIDERS}.")]
    RiderCount,
    /// A name is over 24 characters.
    #[error("The name \"{0}\" is too long. Use {LONGEST_NAME} characters or fewer.")]
    NameTooLong(String),
    /// A name holds a control character.
    #[error("The name \"{0}\" has a control character. Use plain text.")]
    NameNotPlain(String),
    /// A scripted roll, counted from 1, is not 0 to 6.
    #[error("Roll {0} of the list is \"{1}\". Each roll is a number from 0 to 6, as in 0,1,6.")]
    BadRoll(usize, String),
    /// A list of rolls is nothing but separators.
    #[error("The list of rolls has no roll in it. Write it like 0,1,6, or leave it empty.")]
    NoRolls,
}

/// Everything that is settled before the first roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(crate) seats: Vec<Seat>,
    pub(crate) seed: u64,
    pub(crate) script: Vec<u8>,
}

impl Setup {
    /// One to six `seats`. The dice give the rolls of `script` first, then those of `seed`.
    pub fn new(seats: Vec<Seat>, seed: u64, script: Vec<u8>) -> Result<Self, SetupError> {
        if !(1..=MOST_RIDERS).contains(&seats.len()) {
            return Err(SetupError::RiderCount);
        }
        if let Some(bad) = script.iter().position(|&roll| usize::from(roll) >= SIDES) {
            return Err(SetupError::BadRoll(bad + 1, script[bad].to_string()));
        }
        Ok(Self { seats, seed, script })
    }

    /// The number of riders that a typed answer gives.
    pub fn parse_count(answer: &str) -> Result<usize, SetupError> {
        typed_number(answer).filter(|count| (1..=MOST_RIDERS).contains(count)).ok_or(SetupError::RiderCount)
    }

    pub(crate) fn colour_of(&self, rider: usize) -> usize {
        self.seats[rider].colour.unwrap_or(rider)
    }

    /// What each rider is called. Names that are alike gain their seat's number.
    pub(super) fn names(&self) -> Vec<String> {
        let name_of = |(seat, number): (&Seat, usize)| match seat.name.as_str() {
            "" => format!("Rider {number}"),
            name => plain(name),
        };
        let mut names: Vec<String> = self.seats.iter().zip(1..).map(name_of).collect();
        loop {
            let is_shared = |name: &String| names.iter().filter(|other| look_alike(name, other)).count() > 1;
            let shared: Vec<usize> = (0..names.len()).filter(|&rider| is_shared(&names[rider])).collect();
            if shared.is_empty() {
                return names;
            }
            shared.into_iter().for_each(|rider| names[rider] += &format!(" ({})", rider + 1));
        }
    }
}

/// Whether two names would look the same on a page, which shows a run of spaces as one.
fn look_alike(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}

pub(super) fn typed_number(answer: &str) -> Option<usize> {
    scan::whole_number(answer)?.try_into().ok()
}

/// The rolls of a list like `0,1,6`. Spaces, semicolons and line ends also separate them.
pub fn parse_rolls(list: &str) -> Result<Vec<u8>, SetupError> {
    if list.trim().is_empty() {
        return Ok(Vec::new());
    }
    let list = list.trim().trim_end_matches([',', ';']);
    let words = list
        .split([',', ';'])
        .flat_map(|part| part.split_whitespace().chain(part.trim().is_empty().then_some("")));
    let roll = |(word, nth): (&str, usize)| {
        let roll = typed_number(word).filter(|&roll| roll < SIDES);
        roll.map(|roll| roll as u8).ok_or_else(|| SetupError::BadRoll(nth, snippet(word)))
    };
    if list.is_empty() { Err(SetupError::NoRolls) } else { words.zip(1..).map(roll).collect() }
}

/// The list that [`parse_rolls`] reads back.
pub(crate) fn write_rolls(rolls: impl Iterator<Item = u8>) -> String {
    rolls.map(|roll| roll.to_string()).collect::<Vec<_>>().join(",")
}
