//! A graph as its file gives it, before its nodes are numbered as rooms.

use super::names::Names;
use crate::graph::Node;

/// A graph may have an exit for each byte of its text, which no list of single edges can exceed, or else this many.
const EXITS_ALWAYS_ALLOWED: usize = 5_000_000;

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

pub(super) struct NamedGraph {
    pub title: Option<String>,
    pub names: Names,
    /// The exits are `sources[i] -> targets[i]`.
    pub sources: Vec<Node>,
    pub targets: Vec<Node>,
    /// Only a graph that `dungeon dot` wrote has any.
    pub traits: Vec<(Node, Trait)>,
    /// How the text was read, in sentences.
    pub notes: Vec<String>,
    is_two_way: bool,
    most_exits: usize,
}

impl NamedGraph {
    pub fn new(is_two_way: bool, bytes: usize) -> Self {
        Self {
            title: None,
            names: Names::new(bytes),
            sources: Vec::new(),
            targets: Vec::new(),
            traits: Vec::new(),
            notes: Vec::new(),
            is_two_way,
            most_exits: bytes.max(EXITS_ALWAYS_ALLOWED),
        }
    }

    /// Joins each of `sources` to each of `targets`. A short text can ask for billions of exits, so they are counted
    /// before any is made.
    pub fn join(&mut self, sources: &[Node], targets: &[Node], direction: Direction) -> Result<(), String> {
        let direction = if self.is_two_way { Direction::Both } else { direction };
        let ways = if direction == Direction::Both { 2 } else { 1 };
        let more = sources.len().saturating_mul(targets.len()).saturating_mul(ways);
        if more > self.most_exits - self.sources.len() {
            return Err(format!(
                "This makes more than {} exits in all. Use a smaller graph.",
                self.most_exits
            ));
        }
        if more == 0 {
            return Ok(());
        }
        for &from in sources {
            for &to in targets {
                if direction != Direction::Back {
                    self.add_exit(from, to);
                }
                if direction != Direction::Forward {
                    self.add_exit(to, from);
                }
            }
        }
        Ok(())
    }

    fn add_exit(&mut self, from: Node, to: Node) {
        self.sources.push(from);
        self.targets.push(to);
    }
}
