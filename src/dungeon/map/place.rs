//! Where a map's author has put its rooms.

use std::fmt::{self, Write};

use super::ids::RoomId;
use crate::layout::Point;

/// The first word of the comment that holds the places.
pub(crate) const PLACES_MARK: &str = "@places";
/// The most rooms of a map that is drawn by hand.
pub(crate) const MOST_ROOMS_PLACED: usize = 200;

const STEPS_PER_HALLWAY: f32 = 100.0;

/// A room's place, to the right and down, in hundredths of a typical hallway. Whole numbers keep the text short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub x: i32,
    pub y: i32,
}

impl Place {
    /// No place is farther from zero. That leaves space for the largest map, drawn as one straight line.
    pub const FARTHEST: i32 = 50_000;
    /// Two rooms that are nearer than this overlap.
    const LEAST_GAP: i64 = 50;

    pub fn new(x: i64, y: i64) -> Option<Self> {
        let within =
            |value| i32::try_from(value).ok().filter(|value| value.unsigned_abs() <= Self::FARTHEST as u32);
        Some(Self { x: within(x)?, y: within(y)? })
    }

    pub fn nearest(point: Point) -> Option<Self> {
        let steps = |length: f32| length.is_finite().then(|| (length * STEPS_PER_HALLWAY).round() as i64);
        Self::new(steps(point.x)?, steps(point.y)?)
    }

    pub fn point(self) -> Point {
        Point { x: self.x as f32 / STEPS_PER_HALLWAY, y: self.y as f32 / STEPS_PER_HALLWAY }
    }

    pub fn overlaps(self, other: Self) -> bool {
        i64::from(self.x - other.x).pow(2) + i64::from(self.y - other.y).pow(2) < Self::LEAST_GAP.pow(2)
    }
}

/// Writes the comment that holds the places, without a line ending.
pub(crate) fn write_places(ids: &[RoomId], places: &[Option<Place>], out: &mut dyn Write) -> fmt::Result {
    write!(out, "# {PLACES_MARK}")?;
    for (id, place) in ids.iter().zip(places) {
        if let Some(Place { x, y }) = place {
            write!(out, " {id}:{x},{y}")?;
        }
    }
    Ok(())
}
