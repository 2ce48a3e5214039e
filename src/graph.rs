//! A directed graph in two flat arrays, and the searches that everything else is built on.
//!
//! The loops that touch every edge of a large map are written over plain slices. The wasm build is
//! optimised for size, and there a `Vec` index or an iterator adapter stays a call, which keeps the
//! processor from overlapping cache misses.

use std::sync::OnceLock;

use crate::derived::Derived;

/// A dense index, from 0 to the graph's length.
pub(crate) type Node = u32;

/// The distance to a node that no path reaches.
pub(crate) const UNREACHED: u32 = u32::MAX;

const BATCH: usize = 4096;

/// Turns [`UNREACHED`] into `None`.
#[inline(always)]
pub(crate) fn reached(distance: u32) -> Option<u32> {
    if distance == UNREACHED { None } else { Some(distance) }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Graph {
    /// Node `n`'s neighbours are `targets[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    targets: Vec<Node>,
    /// A copy of the graph with each node's neighbours sorted. [`Self::has_edge`] makes it the first time
    /// that it must search a long list.
    sorted: Derived<OnceLock<Box<Graph>>>,
}

impl Graph {
    pub fn from_parts(starts: Vec<u32>, targets: Vec<Node>) -> Self {
        debug_assert_eq!(starts.last().copied(), Some(targets.len() as u32));
        Self { starts, targets, sorted: Derived::default() }
    }

    /// Builds a graph of `len` nodes. Each node's neighbours keep the order in which `edges` gives them.
    pub fn from_edges(len: usize, edges: impl Iterator<Item = (Node, Node)>) -> Self {
        let (sources, targets): (Vec<Node>, Vec<Node>) = edges.unzip();
        Self::grouped(len, &sources, &targets)
    }

    /// Builds a graph from the edges `sources[i] -> targets[i]`, by a counting sort.
    pub fn grouped(len: usize, sources: &[Node], targets: &[Node]) -> Self {
        // Each node's count is stored two places after its index. One array can then serve as the counts,
        // then as the places to write at, and end up as the starts.
        let mut graph =
            Self { starts: vec![0; len + 2], targets: vec![0; targets.len()], sorted: Derived::default() };
        let (starts, grouped) = (&mut graph.starts[..], &mut graph.targets[..]);
        in_batches(sources.len(), &mut |batch| {
            for &from in &sources[batch] {
                starts[from as usize + 2] += 1;
            }
        });
        let mut total = 0;
        for start in starts.iter_mut() {
            total += *start;
            *start = total;
        }
        let places = &mut vec![0; sources.len().min(BATCH)][..];
        in_batches(sources.len(), &mut |batch| {
            // Finding the places and writing to them are separate loops. In one loop, each write would wait
            // on a cache miss for its place, and hold up the reads that follow it.
            for (nth, &from) in sources[batch.clone()].iter().enumerate() {
                places[nth] = starts[from as usize + 1];
                starts[from as usize + 1] += 1;
            }
            for (nth, &to) in targets[batch].iter().enumerate() {
                grouped[places[nth] as usize] = to;
            }
        });
        graph.starts.pop();
        graph
    }

    /// Adds edges. Each node's new neighbours come after the ones that it already has.
    pub fn with_edges(self, more: Vec<(Node, Node)>) -> Self {
        let mut counts = vec![0; self.len()];
        for &(from, _) in &more {
            counts[from as usize] += 1;
        }
        let mut starts = self.starts.clone();
        let mut targets = Vec::with_capacity(self.edge_count() + more.len());
        for node in self.nodes() {
            targets.extend_from_slice(self.neighbours(node));
            targets.resize(targets.len() + counts[node as usize] as usize, 0);
            starts[node as usize + 1] = targets.len() as u32;
        }
        // Each node's list ends in a gap, and its count says how much of that gap is left to fill.
        for (from, to) in more {
            let left = &mut counts[from as usize];
            targets[(starts[from as usize + 1] - *left) as usize] = to;
            *left -= 1;
        }
        Self::from_parts(starts, targets)
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn edge_count(&self) -> usize {
        self.targets.len()
    }

    pub fn nodes(&self) -> std::ops::Range<Node> {
        0..self.len() as Node
    }

    #[inline]
    pub fn neighbours(&self, node: Node) -> &[Node] {
        &self.targets[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    pub fn has_edge(&self, from: Node, to: Node) -> bool {
        const SHORT: usize = 64;
        match self.neighbours(from) {
            few if few.len() <= SHORT => few.contains(&to),
            _ => {
                let sorted = self.sorted.0.get_or_init(|| self.reversed().reversed().into());
                sorted.neighbours(from).binary_search(&to).is_ok()
            }
        }
    }

    pub fn edges(&self) -> impl Iterator<Item = (Node, Node)> {
        self.nodes().flat_map(|from| self.neighbours(from).iter().map(move |&to| (from, to)))
    }

    /// Keeps only the first of each node's edges to the same neighbour.
    pub fn remove_repeats(&mut self) {
        /// For a list up to this long, looking through it costs less than a cache miss in `listed_by`.
        const SHORT: usize = 8;
        // For each node, the last node with a long list that named it, counted from 1.
        let mut listed_by = vec![0; self.len()];
        let targets = &mut self.targets[..];
        let (mut next, mut kept) = (0, 0);
        for (node, end) in self.starts.iter_mut().enumerate().skip(1) {
            let (first_kept, is_short) = (kept, *end as usize - next <= SHORT);
            while next < *end as usize {
                let target = targets[next];
                let is_repeat = if is_short {
                    targets[first_kept..kept].contains(&target)
                } else {
                    std::mem::replace(&mut listed_by[target as usize], node as u32) == node as u32
                };
                targets[kept] = target;
                kept += usize::from(!is_repeat);
                next += 1;
            }
            *end = kept as u32;
        }
        self.targets.truncate(kept);
    }

    pub fn reversed(&self) -> Self {
        let mut sources = Vec::with_capacity(self.edge_count());
        for node in self.nodes() {
            sources.resize(self.starts[node as usize + 1] as usize, node);
        }
        Self::grouped(self.len(), &self.targets, &sources)
    }

    /// The edges that have no edge back. `reversed` must be [`Self::reversed`].
    pub fn one_way_edges(&self, reversed: &Self) -> Vec<(Node, Node)> {
        let mut last_seen_entering = vec![Node::MAX; self.len()];
        let mut one_way = Vec::new();
        for node in self.nodes() {
            for &from in reversed.neighbours(node) {
                last_seen_entering[from as usize] = node;
            }
            let no_way_back = |&&to: &&Node| last_seen_entering[to as usize] != node;
            one_way.extend(self.neighbours(node).iter().filter(no_way_back).map(|&to| (node, to)));
        }
        one_way
    }

    /// For each node, the lowest one that it is joined to, following edges either way.
    pub fn pieces(&self) -> Vec<Node> {
        let either_way = self.clone().with_edges(self.edges().map(|(from, to)| (to, from)).collect());
        let mut pieces = vec![UNREACHED; self.len()];
        for lowest in self.nodes() {
            if pieces[lowest as usize] == UNREACHED {
                for node in either_way.search(&[lowest], |_, _| true).order {
                    pieces[node as usize] = lowest;
                }
            }
        }
        pieces
    }

    /// The fewest edges from `source` to each node, or [`UNREACHED`].
    pub fn distances_from(&self, source: Node) -> Vec<u32> {
        let (mut found, mut queue) = (vec![UNREACHED; self.len()], vec![source; self.len()]);
        let (starts, targets) = (&self.starts[..], &self.targets[..]);
        let (distances, queue) = (&mut found[..], &mut queue[..]);
        distances[source as usize] = 0;
        let mut queued = 1;
        in_batches(self.len(), &mut |batch| {
            let (mut head, mut tail) = (batch.start, queued);
            while head < tail && head < batch.end {
                let node = queue[head] as usize;
                head += 1;
                let farther = distances[node] + 1;
                for &next in &targets[starts[node] as usize..starts[node + 1] as usize] {
                    if distances[next as usize] == UNREACHED {
                        distances[next as usize] = farther;
                        queue[tail] = next;
                        tail += 1;
                    }
                }
            }
            queued = tail;
        });
        found
    }

    /// The fewest edges from any of `sources` to each node without entering one of `closed`, or [`UNREACHED`].
    pub fn distances_around(&self, sources: &[Node], closed: &[Node]) -> Vec<u32> {
        let mut is_closed = vec![false; self.len()];
        closed.iter().for_each(|&node| is_closed[node as usize] = true);
        let search = self.search(sources, |_, to| !is_closed[to as usize]);
        let mut distances = vec![UNREACHED; self.len()];
        for &node in &search.order {
            let parent = search.parent(node);
            distances[node as usize] = if parent == node { 0 } else { distances[parent as usize] + 1 };
        }
        distances
    }

    /// A breadth-first search from `sources` along the edges that `may_cross(from, to)` allows.
    pub fn search(&self, sources: &[Node], may_cross: impl Fn(Node, Node) -> bool) -> Search {
        let mut parents = vec![UNREACHED; self.len()];
        let mut order = sources.to_vec();
        for &source in sources {
            parents[source as usize] = source;
        }
        let mut head = 0;
        while let Some(&node) = order.get(head) {
            head += 1;
            for &next in self.neighbours(node) {
                if parents[next as usize] == UNREACHED && may_cross(node, next) {
                    parents[next as usize] = node;
                    order.push(next);
                }
            }
        }
        Search { expanded: order.len(), order, parents }
    }
}

/// Calls `work` on one part of `0..len` after another. A browser swaps in a function's optimised code only
/// between calls, so one long loop would run unoptimised to its end.
#[inline(never)]
fn in_batches(len: usize, work: &mut dyn FnMut(std::ops::Range<usize>)) {
    (0..len).step_by(BATCH).for_each(|start| work(start..len.min(start + BATCH)));
}

/// What a breadth-first search reached, and how.
#[derive(Clone, Debug, Default)]
pub(crate) struct Search {
    /// The nodes reached, nearest first.
    pub order: Vec<Node>,
    parents: Vec<Node>,
    /// How many nodes of `order` have had their edges followed.
    expanded: usize,
}

impl Search {
    /// Starts a new search from `source`, which will go only as far as [`Self::find`] needs. Clearing the
    /// last search costs as much as that search reached, and not the size of the graph.
    pub fn restart(&mut self, graph: &Graph, source: Node) {
        self.order.drain(..).for_each(|node| self.parents[node as usize] = UNREACHED);
        self.parents.resize(graph.len(), UNREACHED);
        self.parents[source as usize] = source;
        self.order.push(source);
        self.expanded = 0;
    }

    /// The nearest node that is `wanted`. The search goes on only from nodes for which `may_leave` is true.
    pub fn find(
        &mut self,
        graph: &Graph,
        may_leave: impl Fn(Node) -> bool,
        mut wanted: impl FnMut(Node) -> bool,
    ) -> Option<Node> {
        let mut asked = 0;
        loop {
            while let Some(&node) = self.order.get(asked) {
                asked += 1;
                if wanted(node) {
                    return Some(node);
                }
            }
            if self.expanded == self.order.len() {
                return None;
            }
            let node = self.order[self.expanded];
            self.expanded += 1;
            if !may_leave(node) {
                continue;
            }
            for &next in graph.neighbours(node) {
                if self.parents[next as usize] == UNREACHED {
                    self.parents[next as usize] = node;
                    self.order.push(next);
                }
            }
        }
    }

    pub fn reached(&self, node: Node) -> bool {
        self.parents[node as usize] != UNREACHED
    }

    /// The node from which the reached `node` was first entered. A source is its own parent.
    pub fn parent(&self, node: Node) -> Node {
        self.parents[node as usize]
    }

    /// The nodes entered on the way to the reached `goal`; the source is not among them.
    pub fn path_to(&self, goal: Node) -> Vec<Node> {
        let mut path = Vec::new();
        let mut node = goal;
        while self.parent(node) != node {
            path.push(node);
            node = self.parent(node);
        }
        path.reverse();
        path
    }
}
