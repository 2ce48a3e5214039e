//! A graph as its file gives it, before its nodes are numbered as rooms.

use std::collections::HashMap;

use crate::graph::Node;

/// No edge takes fewer bytes than this in an ordinary file.
const BYTES_PER_EDGE: u64 = 4;

/// What is wrong with a graph's text, and at which byte.
pub(super) struct Fault {
    pub offset: usize,
    pub message: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Forward,
    Back,
    Both,
}

/// What `dungeon dot` says of a room, as a node's attributes.
pub(super) enum Trait {
    Label(String),
    Shape(String),
    Position(String),
    Pinned,
}

#[derive(Default)]
pub(super) struct NamedGraph {
    pub title: Option<String>,
    /// In the order that they first appear.
    pub names: Vec<String>,
    pub edges: Vec<(Node, Node)>,
    /// Only a graph that `dungeon dot` wrote has any.
    pub traits: Vec<(Node, Trait)>,
    /// Whether some edge did not say which way it goes.
    pub has_plain_edge: bool,
    nodes: HashMap<String, Node, foldhash::fast::RandomState>,
    is_two_way: bool,
    most_edges: u64,
}

impl NamedGraph {
    pub fn new(is_two_way: bool, limit: u64) -> Self {
        Self { is_two_way, most_edges: limit / BYTES_PER_EDGE, ..Self::default() }
    }

    /// The node of this name, added if it is new.
    pub fn node(&mut self, name: &str) -> Node {
        if let Some(&node) = self.nodes.get(name) {
            return node;
        }
        let node = self.names.len() as Node;
        self.names.push(name.to_owned());
        self.nodes.insert(name.to_owned(), node);
        node
    }

    /// Joins each of `sources` to each of `targets`. A short text can ask for billions of edges, so that may be refused.
    pub fn join(&mut self, sources: &[Node], targets: &[Node], direction: Direction) -> Result<(), String> {
        let direction = if self.is_two_way { Direction::Both } else { direction };
        if self.edges.len() as u64 + sources.len() as u64 * targets.len() as u64 > self.most_edges {
            return Err(format!("This makes more than {} hallways. Use a smaller graph.", self.most_edges));
        }
        for &from in sources {
            for &to in targets {
                self.edges.extend((direction != Direction::Back).then_some((from, to)));
                self.edges.extend((direction != Direction::Forward).then_some((to, from)));
            }
        }
        Ok(())
    }
}
