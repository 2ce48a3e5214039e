//! Positions for a graph's nodes, in units of about one edge.
//!
//! Each connected piece is drawn on its own, so that distances on the page match distances in the
//! graph as well as they can ([`stress`]): a [`small`] piece with care, a [`large`] one with speed.
//! It is then given room ([`spacing`]) and packed beside the others ([`packing`]).
//!
//! Nodes never overlap. An edge can still pass close to another node in a large piece, in one with too
//! many edges to draw flat, or around a hub.
//!
//! Seeds are fixed, and floats meet only operations that IEEE 754 defines exactly (no `sin`, no
//! `powf`), so a graph gets the same positions, bit for bit, on every target.

mod clearance;
mod geometry;
mod insertion;
mod large;
mod model;
mod packing;
mod pieces;
mod pivots;
mod small;
mod spacing;
mod stress;
#[cfg(test)]
mod tests;
mod untangle;

use crate::graph::Node;
use crate::random::Random;
pub(crate) use geometry::{Point, are_adjacent};
pub(crate) use insertion::{fill_in, free_spot};

/// The least distance between two nodes.
const NODE_GAP: f32 = 0.6;

/// The least distance between a node and an edge that passes it, in a small, sparse piece.
const EDGE_GAP: f32 = 0.3;

/// The most nodes for which it is affordable to look at every pair.
const SMALL_PIECE: usize = 200;

const SEED: u64 = 1;

/// Positions for the nodes `0..len`, which depend only on which pairs `edges` joins: order,
/// direction, repeats and loops make no difference. `progress` is given the share done, from 0 to 1.
pub(crate) fn layout(len: usize, edges: &[(Node, Node)], progress: &mut dyn FnMut(f32)) -> Vec<Point> {
    let mut pieces = pieces::split(len, edges);
    let mut done = 0.0;
    for piece in &mut pieces {
        let size = piece.nodes.len();
        let mut report = |share: f32| progress((done + share * size as f32) / len as f32);
        let random = &mut Random::new(SEED);
        piece.points = match size {
            1 => vec![Point::default()],
            2..=SMALL_PIECE => small::draw(&piece.graph, random),
            _ => large::draw(&piece.graph, random, &mut report),
        };
        spacing::separate(&mut piece.points, random);
        if size > 1 {
            report(1.0);
        }
        done += size as f32;
    }
    let points = packing::pack(len, &mut pieces);
    progress(1.0);
    points
}

/// Whether [`layout`] draws this graph with no crossing.
pub(crate) fn is_drawn_flat(len: usize, edges: &[(Node, Node)]) -> bool {
    let ends: Vec<[Node; 2]> = edges.iter().map(|&edge| edge.into()).collect();
    untangle::crossings(&layout(len, edges, &mut |_| {}), &ends) == 0.0
}

/// Turns, mirrors and shifts `points` as one body, to bring them closest to where they stood before.
pub(crate) fn align(points: &mut [Point], previous: &[Option<Point>]) {
    let (mut now, mut before) = (Vec::new(), Vec::new());
    for (&point, &old) in points.iter().zip(previous) {
        if let Some(old) = old {
            now.push(point);
            before.push(old);
        }
    }
    let (from, to) = (geometry::centre(&now), geometry::centre(&before));

    // Each node votes for the turn that suits it. The more the votes agree, the longer their sum.
    let (mut plain, mut mirrored) = (Point::default(), Point::default());
    for (&point, &old) in now.iter().zip(&before) {
        plain += (old - to).turned((point - from).mirrored());
        mirrored += (old - to).turned(point - from);
    }
    // Nodes in a line fit both ways, and rounding should not be what flips the drawing.
    let mirror = mirrored.length() > plain.length() * 1.001;
    let turn = if mirror { mirrored } else { plain }.direction();

    for point in points {
        let offset = *point - from;
        *point = to + if mirror { offset.mirrored() } else { offset }.turned(turn);
    }
}
