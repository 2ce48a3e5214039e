//! The pieces that rest on others.

use super::rules::Rule;
use crate::rider::{Gear, Piece};

/// Two pieces of which one rests on the other.
pub(super) struct Stack {
    pub under: Piece,
    pub top: Piece,
    /// The rule that `top` is gained only with `under`.
    pub gaining: Rule,
    /// The rule that `under` cannot be lost while `top` is held.
    pub keeping: Rule,
}

pub(super) const STACKS: [Stack; 2] = [
    Stack {
        under: Piece::Blanket,
        top: Piece::Saddle,
        gaining: Rule::SaddleNeedsBlanket,
        keeping: Rule::BlanketStays,
    },
    Stack {
        under: Piece::Jacket,
        top: Piece::Harness,
        gaining: Rule::HarnessNeedsJacket,
        keeping: Rule::JacketStays,
    },
];

/// These pieces, and those that they rest on or bear.
pub(super) fn with_stacks(pieces: impl Iterator<Item = Piece>) -> Gear {
    let stack_of = |piece| STACKS.iter().map(|it| [it.under, it.top]).find(|it| it.contains(&piece));
    pieces.flat_map(|piece| stack_of(piece).unwrap_or([piece; 2])).collect()
}

/// The pieces that could be why two lists differ.
pub(super) fn difference(a: Gear, b: Gear) -> Gear {
    with_stacks(Piece::ALL.into_iter().filter(|&piece| a.holds(piece) != b.holds(piece)))
}
