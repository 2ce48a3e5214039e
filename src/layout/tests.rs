use super::*;
use crate::graph::Graph;

type Edges = Vec<(Node, Node)>;

fn grid(columns: Node, rows: Node) -> Edges {
    let across = (0..columns * rows).filter(|node| node % columns > 0).map(|node| (node - 1, node));
    across.chain((columns..columns * rows).map(|node| (node - columns, node))).collect()
}

fn binary_tree(len: Node) -> Edges {
    (1..len).map(|node| ((node - 1) / 2, node)).collect()
}

fn star(len: Node) -> Edges {
    (1..len).map(|node| (0, node)).collect()
}

fn clique(len: Node) -> Edges {
    (0..len).flat_map(|a| (0..a).map(move |b| (a, b))).collect()
}

/// A winding tree, with a few shortcuts.
fn cave(len: usize, seed: u64) -> Edges {
    let mut random = Random::new(seed);
    let mut edges: Vec<_> = (1..len).map(|node| (node, node - 1 - random.below(node.min(6)))).collect();
    edges.extend((0..len / 8).map(|_| (random.below(len), random.below(len))));
    edges.into_iter().map(|(a, b)| (a as Node, b as Node)).collect()
}

fn draw(len: usize, edges: &[(Node, Node)]) -> Vec<Point> {
    let points = layout(len, edges, &mut |_| {});
    assert_eq!(points.len(), len);
    assert!(points.iter().all(|point| point.x.is_finite() && point.y.is_finite()));
    points
}

fn assert_spaced(points: &[Point]) {
    for (node, &point) in points.iter().enumerate() {
        for &other in &points[..node] {
            assert!((point - other).length() >= NODE_GAP, "{point:?} crowds {other:?}");
        }
    }
}

fn assert_edges_clear(points: &[Point], edges: &[(Node, Node)]) {
    for &(a, b) in edges {
        for (node, point) in (0..).zip(points).filter(|&(node, _)| node != a && node != b) {
            let (_, offset) = point.beside(points[a as usize], points[b as usize]);
            assert!(offset.length() >= EDGE_GAP, "edge {a}-{b} grazes node {node}");
        }
    }
}

fn assert_close(points: &[Point], expected: &[Point]) {
    for (&point, &expected) in points.iter().zip(expected) {
        assert!((point - expected).length() < 1e-3, "{point:?} is not {expected:?}");
    }
}

/// The mean squared relative error of the drawn distances, at the best scale.
fn mean_stress(len: usize, edges: &[(Node, Node)]) -> f64 {
    let points = draw(len, edges);
    let graph = Graph::from_edges(len, edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]));
    let mut stretches = Vec::new();
    for node in graph.nodes() {
        for (&other, distance) in points[..node as usize].iter().zip(graph.distances_from(node)) {
            stretches.push(f64::from((other - points[node as usize]).length()) / f64::from(distance));
        }
    }
    let (sum, squares) = (stretches.iter().sum::<f64>(), stretches.iter().map(|s| s * s).sum::<f64>());
    1.0 - sum * sum / (squares * stretches.len() as f64)
}

fn corners(points: &[Point]) -> (Point, Point) {
    points.iter().fold((points[0], points[0]), |(low, high), &Point { x, y }| {
        (Point { x: low.x.min(x), y: low.y.min(y) }, Point { x: high.x.max(x), y: high.y.max(y) })
    })
}

#[test]
fn only_the_set_of_joined_pairs_matters() {
    for len in [40, 300] {
        let edges = cave(len, 1);
        let mut jumbled: Edges = edges.iter().map(|&(a, b)| (b, a)).collect();
        jumbled.extend(&edges[..10]);
        jumbled.push((3, 3));
        Random::new(2).shuffle(&mut jumbled);
        assert_eq!(draw(len, &edges), draw(len, &edges));
        assert_eq!(draw(len, &edges), draw(len, &jumbled));
    }
}

#[test]
fn nodes_never_overlap() {
    for len in [5, 30, 200, 201, 600] {
        for edges in [star(len), clique(len), binary_tree(len), cave(len as usize, 1), Vec::new()] {
            assert_spaced(&draw(len as usize, &edges));
        }
    }
}

#[test]
fn the_largest_graphs_are_spread_out_too() {
    for edges in [star(5000), grid(5000, 1), Vec::new()] {
        assert_spaced(&draw(5000, &edges));
    }
}

#[test]
fn edges_keep_clear_of_the_nodes_they_pass() {
    for len in (12..=200).step_by(17) {
        let edges = cave(len, len as u64);
        assert_edges_clear(&draw(len, &edges), &edges);
    }
}

#[test]
fn a_clique_in_a_cave_opens_up() {
    let edges = [cave(120, 1), clique(10)].concat();
    assert_edges_clear(&draw(120, &edges), &edges);
}

#[test]
fn small_grids_and_trees_have_no_crossings() {
    for (len, edges) in [(30, grid(6, 5)), (31, binary_tree(31))] {
        let pairs: Vec<_> = edges.iter().map(|&(a, b)| [a, b]).collect();
        assert_eq!(untangle::crossings(&draw(len, &edges), &pairs), 0.0);
    }
}

#[test]
fn stress_is_low() {
    assert!(mean_stress(100, &grid(10, 10)) < 0.017);
    assert!(mean_stress(1024, &grid(32, 32)) < 0.013);
    assert!(mean_stress(127, &binary_tree(127)) < 0.085);
    assert!(mean_stress(30, &grid(30, 1)) < 0.0001);
}

#[test]
fn a_grid_lies_flat_with_edges_of_about_one() {
    for (columns, rows) in [(4, 9), (15, 30)] {
        let edges = grid(columns, rows);
        let points = draw((columns * rows) as usize, &edges);
        let (low, high) = corners(&points);
        assert!(high.x - low.x > 1.5 * (high.y - low.y));
        for (a, b) in edges {
            let span = points[a as usize] - points[b as usize];
            assert!((0.7..1.5).contains(&span.length()), "{span:?}");
            assert!(span.x.abs().min(span.y.abs()) < 0.5, "{span:?}");
        }
    }
}

#[test]
fn pieces_are_packed_apart_in_a_landscape_box() {
    let (mut edges, mut ranges, mut len) = (Vec::new(), Vec::new(), 0);
    for size in [1, 20, 2, 7, 1, 35, 12, 3, 3, 18, 9, 1] {
        edges.extend(binary_tree(size).iter().map(|&(a, b)| (a + len, b + len)));
        ranges.push(len as usize..(len + size) as usize);
        len += size;
    }
    let points = draw(len as usize, &edges);
    let boxes: Vec<_> = ranges.into_iter().map(|range| corners(&points[range])).collect();
    let precedes = |high: Point, low: Point| high.x + 1.0 < low.x || high.y + 1.0 < low.y;
    for (index, &(low, high)) in boxes.iter().enumerate() {
        for &(other_low, other_high) in &boxes[..index] {
            assert!(precedes(high, other_low) || precedes(other_high, low));
        }
    }
    let (low, high) = corners(&points);
    assert!((1.0..2.5).contains(&((high.x - low.x) / (high.y - low.y))));
}

#[test]
fn the_smallest_graphs_are_drawn() {
    assert_eq!(draw(0, &[]), []);
    assert_eq!(draw(1, &[(0, 0)]), [Point::default()]);
    let pair = draw(2, &[(0, 1), (1, 0)]);
    assert!(((pair[0].x - pair[1].x).abs() - 1.0).abs() < 0.01);
    assert_edges_clear(&draw(3, &clique(3)), &clique(3));
}

#[test]
fn progress_climbs_to_one() {
    let mut reports = Vec::new();
    layout(420, &grid(20, 20), &mut |share| reports.push(share));
    assert!(reports.len() > 5 && reports.is_sorted() && reports[0] >= 0.0);
    assert_eq!(reports.last(), Some(&1.0));
}

#[test]
fn align_undoes_a_turn_a_mirroring_and_a_shift() {
    let original = draw(20, &cave(20, 1));
    let previous: Vec<_> = (0..20).map(|node| (node % 3 == 0).then_some(original[node])).collect();
    for flip in [|point| point, Point::mirrored] {
        let moved = |&point| flip(point).turned(Point { x: -0.6, y: 0.8 }) + Point { x: 5.0, y: -9.0 };
        let mut points: Vec<_> = original.iter().map(moved).collect();
        align(&mut points, &previous);
        assert_close(&points, &original);
    }
}

#[test]
fn align_does_no_more_than_it_has_grounds_for() {
    let original = draw(4, &star(4));
    let mut points = original.clone();
    align(&mut points, &[None; 4]);
    assert_close(&points, &original);

    let shift = Point { x: 3.0, y: 4.0 };
    align(&mut points, &[None, Some(original[1] + shift), None, None]);
    assert_close(&points, &original.iter().map(|&point| point + shift).collect::<Vec<_>>());

    align(&mut [], &[]);
}
