//! Points, and the little plane geometry that a drawing needs.

use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use crate::random::Random;

/// A length too small to matter, which keeps divisions away from zero.
pub(super) const TINY: f32 = 1e-6;

/// A position, or the offset between two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// A point in the square that reaches 1 from the origin each way.
    pub(super) fn random(random: &mut Random) -> Self {
        let mut coordinate = || random.below(1 << 16) as f32 / 32768.0 - 1.0;
        Self { x: coordinate(), y: coordinate() }
    }

    pub(super) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(super) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same direction at length 1. Where there is no direction, the x axis stands in.
    pub(super) fn direction(self) -> Self {
        let length = self.length();
        if length > TINY { self * (1.0 / length) } else { Self { x: 1.0, y: 0.0 } }
    }

    pub(super) fn mirrored(self) -> Self {
        Self { x: self.x, y: -self.y }
    }

    /// Rotated by the angle between the x axis and `turn`, and scaled by its length.
    pub(super) fn turned(self, turn: Self) -> Self {
        Self { x: self.x * turn.x - self.y * turn.y, y: self.x * turn.y + self.y * turn.x }
    }

    /// Finds the point of a segment that is nearest to this one. Gives how far along the segment it lies,
    /// from 0 to 1, and this point's offset from it.
    pub(super) fn beside(self, start: Self, end: Self) -> (f32, Self) {
        let span = end - start;
        let along = ((self - start).dot(span) / (span.dot(span) + TINY)).clamp(0.0, 1.0);
        (along, self - start - span * along)
    }

    /// This point's offset from the nearest point of a segment.
    pub(super) fn offset_from(self, start: Self, end: Self) -> Self {
        let (_, offset) = self.beside(start, end);
        offset
    }
}

/// Whether two segments cross. Sharing an end does not count.
pub(super) fn cross(a: Point, b: Point, c: Point, d: Point) -> bool {
    (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0 && (d - c).cross(a - c) * (d - c).cross(b - c) < 0.0
}

/// The mean of `points`, or the origin if there are none.
pub(super) fn centre(points: &[Point]) -> Point {
    points.iter().fold(Point::default(), |sum, &point| sum + point) * (1.0 / points.len().max(1) as f32)
}

/// Rotates `points` about the origin and scales them, as [`Point::turned`] does.
pub(super) fn turn_all(points: &mut [Point], turn: Point) {
    for point in points {
        *point = point.turned(turn);
    }
}

pub(super) fn scale_all(points: &mut [Point], factor: f32) {
    turn_all(points, Point { x: factor, y: 0.0 });
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Point {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// Whether no third point lies in the circle that has these two at the ends of a diameter. The lines between such pairs
/// never cross, and they join all the points: they are the Gabriel graph.
pub(crate) fn are_adjacent(points: &[Point], one: usize, other: usize) -> bool {
    let is_outside = |point: Point| (points[one] - point).dot(points[other] - point) > TINY;
    points.iter().enumerate().all(|(nth, &point)| nth == one || nth == other || is_outside(point))
}
