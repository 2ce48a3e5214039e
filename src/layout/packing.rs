//! Lays each piece flat and sets the pieces out in rows, tallest first.

use super::geometry::{self, Point};
use super::pieces::Piece;

/// The space between the boxes of two pieces.
const MARGIN: f32 = 1.2;

/// The width over the height that the rows aim for.
const ASPECT: f32 = 1.6;

/// The position of each of the whole graph's `len` nodes.
pub(super) fn pack(len: usize, pieces: &mut [Piece]) -> Vec<Point> {
    let (mut area, mut widest) = (0.0, 0.0f32);
    let mut boxed = Vec::new();
    for piece in pieces {
        lay_flat(&mut piece.points);
        let bounds = Bounds::of(&piece.points);
        area += bounds.size.x * bounds.size.y;
        widest = widest.max(bounds.size.x);
        boxed.push((boxed.len(), piece, bounds));
    }
    boxed.sort_unstable_by(|(nth, _, a), (other, _, b)| b.size.y.total_cmp(&a.size.y).then(nth.cmp(other)));

    let width = widest.max((area * ASPECT).sqrt());
    let mut points = vec![Point::default(); len];
    let (mut cursor, mut next_row) = (Point::default(), 0.0f32);
    for (_, piece, Bounds { corner, size }) in boxed {
        // A piece may overhang by half, or two equal pieces would stack rather than sit side by side.
        if cursor.x + size.x / 2.0 > width {
            cursor = Point { x: 0.0, y: next_row };
        }
        for (&node, &point) in piece.nodes.iter().zip(&piece.points) {
            points[node as usize] = point - corner + cursor;
        }
        cursor.x += size.x;
        next_row = next_row.max(cursor.y + size.y);
    }
    points
}

/// Turns a piece to its least height, which puts its long axis across and squares up a grid.
fn lay_flat(points: &mut [Point]) {
    // The first sweep covers half a circle, and each later one looks closely around the best so far.
    for slope in [0.1, 0.007, 0.0005] {
        let notch = Point { x: 1.0, y: slope }.direction();
        let (mut best, mut least_height) = (notch, f32::INFINITY);
        let mut turn = Point { x: 1.0, y: 0.0 };
        for _ in 0..16 {
            for turn in [turn, turn.mirrored()] {
                let height = Bounds::turned(points, turn).size.y;
                if height < least_height {
                    (best, least_height) = (turn, height);
                }
            }
            turn = turn.turned(notch);
        }
        geometry::turn_all(points, best);
    }
}

/// The box around a piece.
struct Bounds {
    /// The corner with the least x and y.
    corner: Point,
    /// The width and the height, with the margin added.
    size: Point,
}

impl Bounds {
    fn of(points: &[Point]) -> Self {
        Self::turned(points, Point { x: 1.0, y: 0.0 })
    }

    /// The box that `points` would have after [`Point::turned`].
    fn turned(points: &[Point], turn: Point) -> Self {
        let mut low = points[0].turned(turn);
        let mut high = low;
        for point in points {
            let Point { x, y } = point.turned(turn);
            // Plain comparisons are used because `f32::min` is a function call in wasm, and this loop is hot.
            low = Point { x: if x < low.x { x } else { low.x }, y: if y < low.y { y } else { low.y } };
            high = Point { x: if x > high.x { x } else { high.x }, y: if y > high.y { y } else { high.y } };
        }
        Self { corner: low, size: high - low + Point { x: MARGIN, y: MARGIN } }
    }
}
