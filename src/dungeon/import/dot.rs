//! The nodes and edges in DOT's statements.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::named_graph::{Direction, Fault, NamedGraph, Trait};
use super::tokens::Tokens;
use crate::graph::Node;

/// Subgraphs are read by recursion, which this keeps shallow.
const DEEPEST: usize = 50;
/// What `dungeon dot` calls its graph.
const OWN_NAME: &str = "dungeon";
/// The index of the graph itself among its subgraphs.
const ROOT: usize = 0;

/// Whether the text opens as a graph does. A list of edges may begin with a room called `graph`.
pub(super) fn begins(text: &str) -> bool {
    let mut tokens = Tokens::new(text);
    tokens.eat("strict");
    let has_keyword = tokens.eat("digraph") || tokens.eat("graph");
    tokens.name();
    has_keyword && tokens.is_at("{")
}

pub(super) fn read(text: &str, graph: &mut NamedGraph) -> Result<(), Fault> {
    let mut tokens = Tokens::new(text);
    tokens.eat("strict");
    if !tokens.eat("digraph") && !tokens.eat("graph") {
        return Err(tokens.expected("`graph` or `digraph`"));
    }
    let is_own = tokens.name().is_some_and(|name| name == OWN_NAME);
    let subgraphs = vec![Subgraph { parent: ROOT, nodes: Vec::new(), direction: None }];
    let mut parser =
        Parser { tokens, graph, is_own, subgraphs, named: HashMap::new(), members: HashSet::new() };
    parser.body(ROOT, 0)?;
    parser.tokens.eat(";");
    if !parser.tokens.is_at_end() {
        let message = "This comes after the graph's last `}`. Convert one graph at a time.";
        return Err(parser.tokens.fault(message.to_owned()));
    }
    let note = if graph.traits.is_empty() {
        "DOT's nodes were read as rooms, and its edges as hallways. Their labels and styles were not read."
    } else {
        "The graph is called `dungeon`, so its items, start, dragon and places were read as `dungeon dot` writes them."
    };
    graph.notes.push(note.to_owned());
    Ok(())
}

struct Subgraph {
    parent: usize,
    /// Those of its own subgraphs too.
    nodes: Vec<Node>,
    /// The `dir` of its edges, unless they have their own.
    direction: Option<Direction>,
}

/// One end of an edge.
enum End {
    Nodes(Vec<Node>),
    Subgraph(usize),
}

impl End {
    fn nodes<'a>(&'a self, subgraphs: &'a [Subgraph]) -> &'a [Node] {
        match self {
            Self::Nodes(nodes) => nodes,
            Self::Subgraph(index) => &subgraphs[*index].nodes,
        }
    }
}

type Attribute<'a> = (Cow<'a, str>, String);

struct Parser<'a, 'g> {
    tokens: Tokens<'a>,
    graph: &'g mut NamedGraph,
    is_own: bool,
    subgraphs: Vec<Subgraph>,
    /// A subgraph that is named again in the same parent is the same one, with the nodes that it had.
    named: HashMap<(usize, Cow<'a, str>), usize>,
    /// Each subgraph with each of its nodes.
    members: HashSet<(usize, Node)>,
}

impl<'a> Parser<'a, '_> {
    /// Reads from `{` to `}`.
    fn body(&mut self, within: usize, depth: usize) -> Result<(), Fault> {
        if depth > DEEPEST {
            let message = format!("Subgraphs are nested more than {DEEPEST} deep here. Flatten them.");
            return Err(self.tokens.fault(message));
        }
        self.expect("{")?;
        while !self.tokens.eat("}") {
            self.statement(within, depth)?;
        }
        Ok(())
    }

    fn statement(&mut self, within: usize, depth: usize) -> Result<(), Fault> {
        let offset = self.tokens.offset;
        if self.tokens.eat(";") {
            return Ok(());
        } else if self.tokens.eat("node") {
            return self.attributes().map(drop);
        } else if self.tokens.eat("edge") {
            let stated = direction_in(&self.attributes()?);
            self.subgraphs[within].direction = stated.or(self.subgraphs[within].direction);
            return Ok(());
        } else if self.tokens.eat("graph") {
            let listed = self.attributes()?;
            listed.into_iter().for_each(|attribute| self.describe(within, attribute));
            return Ok(());
        }
        let name = match self.tokens.name() {
            Some(key) if self.tokens.eat("=") => {
                return self.value().map(|value| self.describe(within, (key, value)));
            }
            name => name,
        };
        let (mut ends, mut arrows) = (vec![self.end(name, within, depth, "a node or `}`")?], Vec::new());
        while let Some(arrow) = self.arrow() {
            let name = self.tokens.name();
            ends.push(self.end(name, within, depth, "the edge's other node")?);
            arrows.push(arrow);
        }
        let listed = self.attributes()?;
        let stated = direction_in(&listed).or(self.subgraphs[within].direction);
        for (pair, arrow) in ends.windows(2).zip(arrows) {
            let (sources, targets) = (pair[0].nodes(&self.subgraphs), pair[1].nodes(&self.subgraphs));
            self.graph
                .join(sources, targets, stated.unwrap_or(arrow))
                .map_err(|message| Fault { offset, message })?;
        }
        if let [End::Nodes(nodes)] = &ends[..]
            && let (true, &[node]) = (self.is_own, &nodes[..])
        {
            self.graph.traits.extend(listed.into_iter().filter_map(trait_of).map(|found| (node, found)));
        }
        Ok(())
    }

    fn arrow(&mut self) -> Option<Direction> {
        if self.tokens.eat("->") {
            Some(Direction::Forward)
        } else {
            self.tokens.eat("--").then_some(Direction::Both)
        }
    }

    /// Reads one end of an edge: nodes, of which the `first` has been read, or else a subgraph.
    fn end(
        &mut self,
        first: Option<Cow<str>>,
        within: usize,
        depth: usize,
        what: &str,
    ) -> Result<End, Fault> {
        if let Some(first) = first {
            let mut nodes = vec![self.node(&first, within)?];
            while self.tokens.eat(",") {
                let name = self.name("a node")?;
                nodes.push(self.node(&name, within)?);
            }
            return Ok(End::Nodes(nodes));
        }
        let has_keyword = self.tokens.eat("subgraph");
        if !has_keyword && !self.tokens.is_at("{") {
            return Err(self.tokens.expected(what));
        }
        let new = self.subgraphs.len();
        let index = self.tokens.name().map_or(new, |name| *self.named.entry((within, name)).or_insert(new));
        if index == new {
            let direction = self.subgraphs[within].direction;
            self.subgraphs.push(Subgraph { parent: within, nodes: Vec::new(), direction });
        }
        self.body(index, depth + 1)?;
        Ok(End::Subgraph(index))
    }

    /// Notes a node, and passes over its port.
    fn node(&mut self, name: &str, mut within: usize) -> Result<Node, Fault> {
        let node = self.graph.names.node(name);
        while within != ROOT && self.members.insert((within, node)) {
            self.subgraphs[within].nodes.push(node);
            within = self.subgraphs[within].parent;
        }
        while self.tokens.eat(":") {
            self.name("a port")?;
        }
        Ok(node)
    }

    fn attributes(&mut self) -> Result<Vec<Attribute<'a>>, Fault> {
        let mut listed = Vec::new();
        while self.tokens.eat("[") {
            while !self.tokens.eat("]") {
                let key = self.name("an attribute or `]`")?;
                self.expect("=")?;
                listed.push((key, self.value()?));
                while self.tokens.eat(",") || self.tokens.eat(";") {}
            }
        }
        Ok(listed)
    }

    fn describe(&mut self, subgraph: usize, (key, value): Attribute) {
        if key == "label" && subgraph == ROOT {
            self.graph.title = Some(value);
        }
    }

    fn name(&mut self, what: &str) -> Result<Cow<'a, str>, Fault> {
        self.tokens.name().ok_or_else(|| self.tokens.expected(what))
    }

    fn value(&mut self) -> Result<String, Fault> {
        self.tokens.value().ok_or_else(|| self.tokens.expected("a value"))
    }

    fn expect(&mut self, symbol: &str) -> Result<(), Fault> {
        if self.tokens.eat(symbol) { Ok(()) } else { Err(self.tokens.expected(&format!("`{symbol}`"))) }
    }
}

fn direction_in(attributes: &[Attribute]) -> Option<Direction> {
    match attributes.iter().rfind(|(key, _)| key == "dir")?.1.as_str() {
        "forward" => Some(Direction::Forward),
        "back" => Some(Direction::Back),
        "both" | "none" => Some(Direction::Both),
        _ => None,
    }
}

fn trait_of((key, value): Attribute) -> Option<Trait> {
    match &*key {
        "label" => Some(Trait::Label(value)),
        "shape" => Some(Trait::Shape(value)),
        "pos" => Some(Trait::Position(value)),
        "pin" if value == "true" => Some(Trait::Pinned),
        _ => None,
    }
}
