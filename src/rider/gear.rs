//! The six pieces of equipment, and the rules for holding them.

use std::fmt::{self, Display};

/// The die's sides. Rolls 0 to 5 find a piece, and 6 is caught.
pub(super) const SIDES: usize = 7;

/// A piece of equipment. Its number is the roll that finds it, and it displays in capitals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// 0: goes under the saddle.
    Blanket,
    /// 1: needs the blanket.
    Saddle,
    /// 2: goes under the harness.
    Jacket,
    /// 3: needs the jacket.
    Harness,
    /// 4: needs nothing.
    Goggles,
    /// 5: needs nothing.
    Helmet,
}

impl Piece {
    /// All six pieces, in order of number.
    pub const ALL: [Self; 6] =
        [Self::Blanket, Self::Saddle, Self::Jacket, Self::Harness, Self::Goggles, Self::Helmet];

    pub(crate) fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number).copied()
    }

    /// The piece that must lie underneath this one.
    pub(super) fn needs(self) -> Option<Self> {
        match self {
            Self::Saddle => Some(Self::Blanket),
            Self::Harness => Some(Self::Jacket),
            Self::Blanket | Self::Jacket | Self::Goggles | Self::Helmet => None,
        }
    }
}

impl Display for Piece {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Blanket => "BLANKET",
            Self::Saddle => "SADDLE",
            Self::Jacket => "JACKET",
            Self::Harness => "HARNESS",
            Self::Goggles => "GOGGLES",
            Self::Helmet => "HELMET",
        })
    }
}

/// One rider's row of the equipment array.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gear(pub(super) [bool; 6]);

/// Collects any pieces, whether or not the rules would let one rider hold them together.
impl FromIterator<Piece> for Gear {
    fn from_iter<Pieces: IntoIterator<Item = Piece>>(pieces: Pieces) -> Self {
        let mut gear = Self::default();
        pieces.into_iter().for_each(|piece| gear.0[piece as usize] = true);
        gear
    }
}

impl Gear {
    /// Whether this piece is held.
    pub fn holds(self, piece: Piece) -> bool {
        self.0[piece as usize]
    }

    pub(crate) fn pieces(self) -> impl Iterator<Item = Piece> {
        Piece::ALL.into_iter().filter(move |&piece| self.holds(piece))
    }

    pub(crate) fn is_complete(self) -> bool {
        self.0 == [true; 6]
    }

    /// The piece that must be found before `piece` can be taken.
    pub(crate) fn lacks_for(self, piece: Piece) -> Option<Piece> {
        piece.needs().filter(|&under| !self.holds(under))
    }

    pub(crate) fn after_finding(mut self, piece: Piece) -> Self {
        self.0[piece as usize] |= self.lacks_for(piece).is_none();
        self
    }

    /// The pieces that may be given up: those that no other piece rests on.
    pub(crate) fn discards(self) -> impl Iterator<Item = Piece> {
        self.pieces().filter(move |&piece| !self.pieces().any(|on_top| on_top.needs() == Some(piece)))
    }

    pub(crate) fn without(mut self, piece: Piece) -> Self {
        self.0[piece as usize] = false;
        self
    }
}
