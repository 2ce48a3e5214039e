//! The inputs that a game turns down.

use crate::dungeon::map::RoomId;

/// The most inputs that a game in a browser takes. A record may bring more.
pub(crate) const MOST_INPUTS: usize = 3_000_000;

/// Why an input had no effect at all. A wrong room number is not one of these: the game answers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The dragon has been met.
    #[error("The game is over.")]
    GameOver,
    /// Fewer moves have been made than were to be taken back.
    #[error("There is no move to take back.")]
    NothingToUndo,
    /// No move has been taken back since the last one was made.
    #[error("There is no move to make again.")]
    NothingToRedo,
    /// The room is visited, unseen or not on the map.
    #[error("Only a room that you have seen but not entered can be marked.")]
    CannotMark,
    /// No way there is known.
    #[error("No way through rooms that you have visited leads to room {0}.")]
    NoKnownWay(RoomId),
    /// In a hunt, a walk would have to pass through a lair, or no hallways lead there.
    #[error("No way that keeps clear of the lairs leads to room {0}.")]
    NoClearWay(RoomId),
    /// A walk does not guess. [`Input::Go`](crate::dungeon::Input::Go) does, if asked.
    #[error("Room {0} is a lair, and you have no sword. Entering it is a guess.")]
    WouldGuess(RoomId),
    /// The assist belongs to the fog.
    #[error("A hunt marks its lairs for you.")]
    NotInAHunt,
    /// A walk would have to pass through a room that the player has marked as a suspect.
    #[error("No way that keeps clear of your suspects leads to room {0}.")]
    NoWayPastSuspects(RoomId),
    /// A [`Playthrough`](crate::dungeon::Playthrough) takes only what can be typed.
    #[error("This game takes only moves and hints.")]
    NotTyped,
    /// Only a game in a browser has this limit.
    #[error(
        "A game here takes 3,000,000 inputs at most. This one is kept as it stands, and can be started again."
    )]
    TooManyInputs,
}
