//! What a case is, and how the cases bear on each other.

use super::fault::{Fault, Held, Situation, Symptom};
use super::scenario::Scenario;
use crate::grade::report::Topic;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Id {
    Walk,
    InputFormat,
    AnyOrder,
    NegativeIds,
    LargeIds,
    ManyRooms,
    ManyExits,
    Unconnected,
    NoPath,
    NoHallway,
    NoSuchRoom,
    OneWay,
    Loops,
    Exits,
    WarmthSteps,
    WarmthShortest,
    WarmthFar,
    WarmthOneWay,
    Distance,
    ItemSpaces,
    ItemLong,
    ItemComma,
    PickUp,
    Drop,
    DropStays,
    Swap,
    SwapBack,
    EmptyHands,
    Win,
    WinAfterSwap,
    DieEmptyHanded,
    DieWrongItem,
    DieSwordLeft,
    DieSwordOnFloor,
    DieAtStart,
    Swordfish,
    MissingStart,
    MissingDragon,
    EndOfInput,
    Random,
    Memory,
}

/// Each case, with the cases that need what it tests. All of them need `Walk`, and the random games need all.
const NEEDED_BY: [(Id, &[Id]); 12] = {
    use Id::*;
    [
        (NegativeIds, &[LargeIds]),
        (ManyRooms, &[ManyExits, WarmthFar]),
        (NoHallway, &[NoSuchRoom, OneWay]),
        (WarmthSteps, &[WarmthShortest, WarmthFar, WarmthOneWay]),
        (ItemSpaces, &[ItemLong]),
        (PickUp, &[DropStays, Swap, SwapBack, EmptyHands, Win, WinAfterSwap]),
        (Drop, &[PickUp, DropStays]),
        (Swap, &[SwapBack, WinAfterSwap]),
        (Win, &[WinAfterSwap, DropStays, SwapBack, EmptyHands]),
        (
            DieEmptyHanded,
            &[PickUp, Drop, Swap, DieWrongItem, DieSwordLeft, DieSwordOnFloor, DieAtStart, Swordfish],
        ),
        (DieWrongItem, &[Swap, Swordfish]),
        (MissingStart, &[MissingDragon]),
    ]
};

/// Each of these cases, with one whose game takes a program through all that its own does.
const COVERED_BY: [(Id, Id); 10] = {
    use Id::*;
    [
        (Walk, ManyExits),
        (NoHallway, OneWay),
        (WarmthSteps, WarmthShortest),
        (Distance, WarmthFar),
        (ItemSpaces, ItemLong),
        (Drop, PickUp),
        (Swap, SwapBack),
        (Win, DropStays),
        (DieEmptyHanded, DieSwordLeft),
        (DieWrongItem, Swordfish),
    ]
};

/// What a case is aimed at. Every kind but `NoGame` also judges which room the player is in.
#[derive(Clone, PartialEq)]
pub(super) enum Focus {
    Rooms,
    Exits,
    Warmth,
    /// For its first `stays`, the game must not read just like `far`, in which only the dragon's room differs.
    Distance {
        far: Scenario,
        stays: usize,
    },
    Items,
    Ending,
    /// What is held shows only in the ending.
    ItemsAndEnding,
    Everything,
    EndOfInput,
    NoGame,
}

/// The mistake that a case is made to catch. It is offered only for a fault that such a mistake could cause.
pub(super) struct Hint {
    pub symptoms: &'static [Symptom],
    pub cause: &'static str,
}

/// One input, and what it is meant to catch.
pub struct Case {
    pub(super) id: Id,
    /// What `--case` and `--skip` call it.
    pub name: String,
    /// What a right program does.
    pub aim: &'static str,
    pub(super) topic: Option<Topic>,
    pub(super) focus: Focus,
    pub(super) scenario: Scenario,
    pub(super) hint: Hint,
}

impl Case {
    /// All that the program is given.
    pub fn input(&self) -> String {
        self.scenario.input()
    }

    /// Whether the case can be run only on a program that the grader compiles.
    pub fn needs_source(&self) -> bool {
        self.id == Id::Memory
    }

    /// Whether the rest of its topic means little if it fails.
    pub(super) fn is_basic(&self) -> bool {
        [Id::Walk, Id::NoHallway, Id::WarmthSteps, Id::PickUp, Id::Win, Id::DieEmptyHanded].contains(&self.id)
    }

    /// Whether a mistake that fails `plainer` is likely to fail this too.
    pub(super) fn needs(&self, plainer: &Self) -> bool {
        let is_listed = NEEDED_BY.iter().any(|(id, others)| *id == plainer.id && others.contains(&self.id));
        self.name != plainer.name && (is_listed || plainer.id == Id::Walk || self.id == Id::Random)
    }

    /// Whether the sanitizers would see nothing in this game that they do not see in `other`.
    pub(super) fn is_covered_by(&self, other: &Self) -> bool {
        COVERED_BY.contains(&(self.id, other.id))
    }

    /// Whether this case was made for the situation in which `fault` came.
    pub(super) fn is_made_for(&self, fault: &Fault) -> bool {
        let made_for: &[Id] = match fault.situation {
            Situation::Start | Situation::Step => &[],
            Situation::NoPath => &[Id::NoPath],
            Situation::Loop => &[Id::Loops],
            Situation::WrongMove => &[Id::NoHallway, Id::NoSuchRoom],
            Situation::Zero { drops: false, takes: false } => &[Id::EmptyHands],
            Situation::Zero { drops: false, takes: true } => &[Id::PickUp],
            Situation::Zero { drops: true, takes: false } => &[Id::Drop],
            Situation::Zero { drops: true, takes: true } => &[Id::Swap],
            Situation::Dragon(Held::Nothing) => &[Id::DieEmptyHanded],
            Situation::Dragon(Held::Sword) => &[Id::Win],
            Situation::Dragon(Held::OtherItem) => &[Id::DieWrongItem],
            Situation::AfterEnd => &[Id::Win, Id::DieEmptyHanded],
            Situation::EndOfInput => &[Id::EndOfInput],
            Situation::MissingRoom => &[Id::MissingStart, Id::MissingDragon],
        };
        made_for.contains(&self.id)
    }

    /// The case's own account of `fault`, if the evidence fits it.
    pub(super) fn hint_for(&self, fault: &Fault) -> Option<&'static str> {
        // A crash on meeting the dragon has nothing to do with the size of the map.
        let is_elsewhere = fault.kind.is_stop() && fault.situation.is_special() && !self.is_made_for(fault);
        let fits =
            self.hint.symptoms.contains(&fault.kind.symptom()) && !is_elsewhere && !fault.is_beside_aim;
        fits.then_some(self.hint.cause)
    }
}
