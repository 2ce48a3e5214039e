//! Everything that can be wrong with a map, each with how to mend it.

use std::fmt::{self, Display};

use super::foreign::Foreign;
use crate::dungeon::map::{MOST_ROOMS_PLACED, RoomId};
use crate::lines::ReadError;

const FORMAT: &str = "A map has a line for each room, like `1 (2,3) sword`, then `0 (0)`, then the player's and \
                      the dragon's rooms, like `1,3`.";

const IMPORT: &str = "Convert it in the map editor, or with `dungeon import`.";

fn advice(foreign: Foreign) -> &'static str {
    match foreign {
        Foreign::Dot | Foreign::EdgeList => IMPORT,
        Foreign::Binary => "Save a map as plain text, and a spreadsheet as CSV in UTF-8.",
        Foreign::Other(_) => FORMAT,
    }
}

/// Whether a problem stops the map from being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The map plays, but perhaps not as its author meant.
    Warning,
    /// The map does not play.
    Error,
}

impl Display for Severity {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if *self == Self::Error { "error" } else { "warning" })
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Problem {
    #[error(
        "This line is above the rooms and is not one, so it was skipped. Start it with `#` to make it a comment."
    )]
    TextAboveRooms,
    #[error(
        "The first comment is the map's title, which holds {0} characters, so this part was left out of it. Put a shorter title above this line."
    )]
    TitleTooLong(usize),
    #[error(
        "Read as room {0} with no exits, but it may be a page number. Delete the line, or write `{0} ()`."
    )]
    LoneId(RoomId),
    #[error(
        "This is a pasted run, so from here only lines that start with `>` are moves. Delete the game's own lines to silence this."
    )]
    PastedRun,
    #[error(
        "This line is not UTF-8, or was copied from a file that is not, so a letter was read as `\u{fffd}`. Save the file as UTF-8."
    )]
    LostLetter,
    #[error(
        "Room {id} is also on line {first_line}, so their exits were merged. Keep one line for each room."
    )]
    RoomRepeated { id: RoomId, first_line: u32 },
    #[error(
        "Room {0} has no line, so it is an empty room with no exits. Add a line for it, or correct this exit."
    )]
    ExitWithoutLine(RoomId),
    #[error("Rooms cannot be numbered 0, so this exit was ignored. Give that room another number.")]
    ZeroExit,
    #[error(
        "Rooms cannot be numbered 0: this line ends the rooms, and its exits were ignored. Give the room another number."
    )]
    ExitsOnRoomZero,
    #[error("`{0}` was read as two exits. If it is one room, write it without the thousands separator.")]
    Thousands(String),
    #[error(
        "`{0}` has no letter, but was kept as this room's item. Delete it, or move it inside the parentheses if it is an exit."
    )]
    ItemWithoutLetter(String),
    #[error("All of `{0}` was kept as this room's item. A comment needs a line of its own.")]
    HashInItem(String),
    #[error("`{0}` is not a sword, and the map has no real one. Write just `sword`.")]
    NearlySword(String),
    #[error(
        "This looks like the start and the dragon, but line {0} was taken for those. If that line is a room, put its exits in parentheses."
    )]
    SecondPair(u32),
    #[error(
        "This is not a room's place, like `3:90,-40`, so it was passed over. Mend it, or move any room in the editor."
    )]
    NotAPlace,
    #[error(
        "This place for room {0} clashes with an earlier one, so it was passed over. Delete it, or move any room in the editor."
    )]
    PlaceClashes(RoomId),
    #[error(
        "The rooms' places are already on line {0}, so these were passed over. Delete one of the two lines."
    )]
    PlacesRepeated(u32),
    #[error(
        "The rooms' places come after the line with the start and the dragon, so they were passed over. Move this line above it."
    )]
    PlacesAfterPair,
    #[error(
        "Only a map of up to {MOST_ROOMS_PLACED} rooms keeps its places, so these were passed over. Delete this line."
    )]
    TooManyToPlace,

    #[error(
        "Room {id} already holds `{item}`, on line {first_line}. A room has one item: delete one of them."
    )]
    TwoItems { id: RoomId, item: String, first_line: u32 },
    #[error("This looks like a second room on the same line. Start a new line here.")]
    JoinedLines,
    #[error(
        "This room comes after line {0}, which was taken for the start and the dragon. Move the room above it, or mend line {0} if that is a room too."
    )]
    RoomAfterPair(u32),
    #[error("This room comes after line {0}, where room 0 ends the rooms. Move it above that line.")]
    RoomAfterEnd(u32),
    #[error("This number is out of range. Use one from -9223372036854775808 to 9223372036854775807.")]
    IdOutOfRange,
    #[error("This `(` is never closed. Add `)` after the last exit.")]
    Unclosed,
    #[error("`{0}` is not a room number. Exits are whole numbers, and an item goes after the `)`.")]
    WordAmongExits(String),
    #[error("A room number is missing before this. Add one, or delete the extra separator.")]
    MissingExit,
    #[error("This item has {length} characters. Shorten it to {limit} or fewer.")]
    ItemTooLong { length: usize, limit: usize },
    #[error(
        "This line is not a room. Write it like `1 (2,3) sword`, or start it with `#` to make it a comment."
    )]
    NotARoom,
    #[error(
        "The start and the dragon belong here. Write the player's room and the dragon's, like `1,3`, alone on the line."
    )]
    NotAPair,
    #[error("There are no rooms. {FORMAT}")]
    NoRooms,
    /// Unlike a text with [`Self::NoRooms`], this has nothing that could be a mistake.
    #[error("There are no rooms. {FORMAT}")]
    Blank,
    #[error(
        "The start and the dragon are missing. After the rooms, add a line with the player's room and the dragon's, like `1,3`."
    )]
    NoPair,
    #[error("The {who} starts in room {id}, which has no line of its own. Add one, or choose another room.")]
    StartWithoutLine { who: &'static str, id: RoomId },
    #[error("The text is larger than the limit of {mebibytes} MiB. Use a smaller map.")]
    TooLarge { mebibytes: u64 },
    #[error("This looks like {}, not a dungeon map. {}", .0.name(), advice(*.0))]
    Foreign(Foreign),
    #[error("{0}")]
    Import(String),
    #[error("The text could not be read: {0}. Check the file and try again.")]
    Unreadable(String),
}

impl Problem {
    pub fn too_large(limit: u64) -> Self {
        Self::TooLarge { mebibytes: limit >> 20 }
    }

    pub fn severity(&self) -> Severity {
        match self {
            Self::TextAboveRooms
            | Self::TitleTooLong(_)
            | Self::LoneId(_)
            | Self::PastedRun
            | Self::LostLetter
            | Self::RoomRepeated { .. }
            | Self::ExitWithoutLine(_)
            | Self::ZeroExit
            | Self::ExitsOnRoomZero
            | Self::Thousands(_)
            | Self::ItemWithoutLetter(_)
            | Self::HashInItem(_)
            | Self::NearlySword(_)
            | Self::SecondPair(_)
            | Self::NotAPlace
            | Self::PlaceClashes(_)
            | Self::PlacesRepeated(_)
            | Self::PlacesAfterPair
            | Self::TooManyToPlace => Severity::Warning,
            Self::TwoItems { .. }
            | Self::JoinedLines
            | Self::RoomAfterPair(_)
            | Self::RoomAfterEnd(_)
            | Self::IdOutOfRange
            | Self::Unclosed
            | Self::WordAmongExits(_)
            | Self::MissingExit
            | Self::ItemTooLong { .. }
            | Self::NotARoom
            | Self::NotAPair
            | Self::NoRooms
            | Self::Blank
            | Self::Import(_)
            | Self::NoPair
            | Self::StartWithoutLine { .. }
            | Self::TooLarge { .. }
            | Self::Foreign(_)
            | Self::Unreadable(_) => Severity::Error,
        }
    }
}

impl From<ReadError> for Problem {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Binary => Self::Foreign(Foreign::Binary),
            ReadError::TooLarge(limit) => Self::too_large(limit),
            ReadError::Io(error) => Self::Unreadable(error.to_string()),
        }
    }
}
