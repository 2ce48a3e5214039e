//! Adding nodes to a drawing whose other nodes must stay where they are.

use super::geometry::{self, Point};
use super::{EDGE_GAP, NODE_GAP};
use crate::graph::Node;

/// A new node is compared with no more edges and neighbours than these, which bounds the cost on a dense graph.
const MOST_EDGES: usize = 400;
const MOST_NEIGHBOURS: usize = 4;

/// What each flaw of a spot costs, beside the squares of its edges' errors in length.
const COST_OF_TOUCHING: f32 = 10.0;
const COST_OF_CROSSING: f32 = 1.0;

/// `wanted` if it is clear of all of `taken`, or else a spot near it that is.
pub(crate) fn free_spot(wanted: Point, taken: &[Point]) -> Point {
    const STEP: f32 = 0.05;
    best_spot(wanted, STEP, 0, taken, &|spot| (spot - wanted).length())
}

/// Gives a position to each node that has none, close to its neighbours and clear of the rest.
pub(crate) fn fill_in(mut points: Vec<Option<Point>>, edges: &[(Node, Node)]) -> Vec<Point> {
    loop {
        let has_point = |node: Node| points[node as usize].is_some();
        let beside_a_point = edges.iter().find_map(|&(a, b)| match (has_point(a), has_point(b)) {
            (true, false) => Some(b as usize),
            (false, true) => Some(a as usize),
            _ => None,
        });
        let Some(node) = beside_a_point.or_else(|| points.iter().position(Option::is_none)) else {
            return points.into_iter().flatten().collect();
        };
        points[node] = Some(spot_for(node as Node, &points, edges));
    }
}

fn spot_for(node: Node, points: &[Option<Point>], edges: &[(Node, Node)]) -> Point {
    const STEP: f32 = 0.45;
    const RINGS: i32 = 4;
    let point = |node: Node| points[node as usize];
    let taken: Vec<Point> = points.iter().copied().flatten().collect();
    let segments: Vec<[Point; 2]> =
        edges.iter().filter_map(|&(a, b)| Some([point(a)?, point(b)?])).take(MOST_EDGES).collect();
    let own = edges.iter().filter(|&&(a, b)| a == node || b == node);
    let neighbours: Vec<Point> =
        own.filter_map(|&(a, b)| point(a).or(point(b))).take(MOST_NEIGHBOURS).collect();

    let centre = geometry::centre(if neighbours.is_empty() { &taken } else { &neighbours });
    let touches = |spot: Point, start, end| spot.offset_from(start, end).length() < EDGE_GAP;
    let cost = |spot: Point| {
        let mut touched = segments.iter().filter(|&&[a, b]| touches(spot, a, b)).count();
        let (mut crossed, mut error) = (0, (spot - centre).length() / 10.0);
        for &end in &neighbours {
            touched += taken.iter().filter(|&&other| other != end && touches(other, spot, end)).count();
            crossed += segments.iter().filter(|&&[a, b]| geometry::cross(spot, end, a, b)).count();
            let too_long = (spot - end).length() - 1.0;
            error += too_long * too_long;
        }
        touched as f32 * COST_OF_TOUCHING + crossed as f32 * COST_OF_CROSSING + error
    };
    best_spot(centre, STEP, RINGS, &taken, &cost)
}

/// The cheapest free spot on a grid around `centre`. It searches `rings` square rings, and more until one is free.
fn best_spot(centre: Point, step: f32, rings: i32, taken: &[Point], cost: &dyn Fn(Point) -> f32) -> Point {
    let mut best: Option<(f32, Point)> = None;
    let mut ring = 0;
    loop {
        for along in -ring..=ring {
            for (right, down) in [(ring, along), (along, ring), (-ring, along), (along, -ring)] {
                let spot = centre + Point { x: right as f32, y: down as f32 } * step;
                if taken.iter().all(|&other| (other - spot).length() >= NODE_GAP) {
                    let own = cost(spot);
                    best = best.filter(|&(least, _)| least <= own).or(Some((own, spot)));
                }
            }
        }
        match best {
            Some((_, spot)) if ring >= rings => return spot,
            _ => ring += 1,
        }
    }
}
