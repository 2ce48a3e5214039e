//! What happens in a game, before it is put into words.

use crate::dungeon::hints::hint::Hint;
use crate::dungeon::map::{Item, RoomId};
use crate::dungeon::terms::Input;
use crate::dungeon::terms::{Clue, Warmth};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The dragon is slain.
    Won,
    /// The player met the dragon without a sword.
    Dead,
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The game began.
    Welcome,
    /// A step took the player nearer to the dragon, or farther, or neither.
    Warmth(Warmth),
    /// The room gave its clue.
    Clue(Clue),
    /// The player looked around this room, and saw this on the ground.
    Room(RoomId, Option<Item>),
    /// The player put this down.
    Dropped(Item),
    /// The player took this.
    PickedUp(Item),
    /// The player had nothing, and found nothing to take.
    NothingToPickUp,
    /// No hallway leads from here to this room.
    NoSuchExit(RoomId),
    /// The text was not a move.
    NotANumber,
    /// The player asked for a hint.
    Hint(Hint),
    /// The player met the dragon, holding this.
    Dragon(Outcome, Option<Item>),
}

/// One input, and what came of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// `None` for the game's opening.
    pub input: Option<Input>,
    /// What happened, in order.
    pub events: Vec<Event>,
}

impl Entry {
    pub(crate) fn hint(&self) -> Option<&Hint> {
        if let [Event::Hint(hint)] = self.events.as_slice() { Some(hint) } else { None }
    }
}
