//! Why one move of a hunt is better than another, as data.

use crate::dungeon::map::RoomId;
use crate::dungeon::terms::{Clue, Sign};

/// A worse move: what draws a player to it, and what goes wrong.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Temptation {
    /// The rooms that it leads through, as far as the flaw. Empty for a swap.
    pub way: Vec<RoomId>,
    pub lure: Option<Lure>,
    pub flaw: Flaw,
    /// The move by which a win is sure after it, counted from the start of the game.
    pub wins_by: Option<usize>,
}

/// What a move heads for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lure {
    /// A sword that can be reached without entering a lair.
    OpenSword(RoomId),
    /// A sword, by the shortest way, lairs or not.
    ShortWay(RoomId),
    /// A room that tells lairs apart.
    Clue(RoomId),
    /// Armed: a nearest lair.
    Lair(RoomId),
}

impl Lure {
    pub fn room(self) -> RoomId {
        let (Self::OpenSword(room) | Self::ShortWay(room) | Self::Clue(room) | Self::Lair(room)) = self;
        room
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Flaw {
    /// It enters one of this many lairs, unarmed.
    Guess {
        lairs: usize,
        holds_sword: bool,
    },
    /// No way leads from it to this lair.
    CutsOff(RoomId),
    /// When it tells this, no win is sure.
    Trap {
        told: Told,
        dead_end: DeadEnd,
    },
    /// It gives this clue for all the lairs.
    TellsNothing {
        clue: Clue,
        lairs: usize,
        must_come_back: bool,
    },
    /// The way stops at this lair. `may_clear` if a clue on the way tells any lairs apart.
    Blocked {
        lair: RoomId,
        may_clear: bool,
        is_dragon: bool,
    },
    /// The way to the sword is this many rooms long, and the strategy gets there sooner.
    LongWayRound(usize),
    /// The sword is this many rooms from a lair, which is too far. `None` for the only lair left.
    FarSword {
        lair: Option<RoomId>,
        rooms: u32,
    },
    /// Once the sword is in hand, this many lairs may be left, and the win this many moves off.
    LongSearch {
        lairs: usize,
        moves: Option<u32>,
    },
    /// The worst thing that the way's last room can tell leaves these lairs, and the win this many moves off.
    BadNews {
        told: Told,
        lairs: Vec<RoomId>,
        moves: Option<u32>,
    },
    /// With one lair left, it is not on a quickest way to win.
    OffTheWay,
    LeavesSword,
    DropsSword,
    IdleSwap,
}

/// What a room tells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Told {
    /// The same for each of this many lairs.
    Always { clue: Clue, lairs: usize },
    /// One of several things. `needs_warmth` if another has the same clue.
    Perhaps { sign: Sign, needs_warmth: bool },
}

/// What keeps a player in a trap. There is never a safe way back, or the win would still be sure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DeadEnd {
    EveryExitIsALair,
    NoOpenSword,
    NoPlanForAll,
}

/// A best move, and what it leads to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Gain {
    /// The rooms that it leads through, as far as the aim. Empty if it picks up the sword.
    pub way: Vec<RoomId>,
    pub aim: Aim,
    /// The move by which a win is sure, counted from the start of the game.
    pub wins_by: usize,
}

/// What the strategy does in the last room of a way.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Aim {
    /// It tells lairs apart. Its real answer may open a safe way to a sword that had none.
    Clue {
        answers: Vec<(Sign, Vec<RoomId>)>,
        opens: Option<RoomId>,
        has_sword: bool,
    },
    /// It takes the sword, and the win is then this many moves off at most.
    Sword {
        moves: u32,
        is_dragon_known: bool,
    },
    /// Armed, it tries one of several lairs.
    Lair,
    Dragon,
}

/// A move that the review stops at.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stop {
    /// How many moves came before it.
    pub index: usize,
    /// The same for the last mistake that it covers, where the player went on along the tempting way.
    pub last_index: usize,
    pub kind: StopKind,
    pub temptation: Temptation,
    /// `None` for a guess where no sure win was known.
    pub gain: Option<Gain>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StopKind {
    /// A best move was made, where every move that habit allows is worse.
    Crux,
    Slower,
    Lost,
    LuckyGuess,
    FatalGuess,
}
