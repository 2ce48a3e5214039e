//! What can be done to a map in the editor.

use serde::Deserialize;

use crate::dungeon::map::RoomId;
use crate::layout::Point;

/// One gesture. Rooms are given by their ids, and spots in the units of `Positions`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Edit {
    /// Adds a room at this x and y, or as near as there is space.
    Add(f32, f32),
    /// Moves a room to this x and y, or as near as there is space.
    Move(String, f32, f32),
    Delete(String),
    /// Makes the hallway between two rooms go both ways.
    Join(String, String),
    /// Takes a hallway from both ways to one way, to the other, to none.
    Turn(String, String),
    /// Moves the map's one sword here, or else adds one. If one is here, takes it away.
    Sword(String),
    /// Puts an item in a room. A blank name empties it.
    Item(String, String),
    Start(String),
    Dragon(String),
    /// Places the start and the dragon together.
    Pair(String, String),
    /// A blank title deletes it.
    Title(String),
    /// Forgets the rooms' places, so that they are laid out afresh.
    Tidy,
    /// Makes every hallway two-way.
    TwoWay,
}

/// Where a map that has no places of its own is drawn at the moment.
pub(crate) type Shown = Vec<(RoomId, Point)>;

pub(crate) struct Edited {
    pub text: String,
    /// What was done, as a sentence.
    pub said: String,
    /// The room that was added or moved.
    pub room: Option<RoomId>,
}

/// Why an edit was not made.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum EditError {
    #[error("The text has an error. Mend it, or undo, and then draw.")]
    Unsound,
    #[error("This map has no room {0}.")]
    NoSuchRoom(String),
    #[error(
        "A map of up to {} rooms can be drawn. For a larger one, type.",
        crate::dungeon::map::MOST_ROOMS_PLACED
    )]
    TooLarge,
    #[error("That is too far from the middle of the map.")]
    TooFar,
    #[error("A title cannot begin with `{}`.", crate::dungeon::map::PLACES_MARK)]
    TitleIsPlaces,
    /// The reader's message about the line that would have been written.
    #[error("{0}")]
    WouldBreak(String),
}
