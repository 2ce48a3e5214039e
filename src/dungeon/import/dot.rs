//! The nodes and edges in DOT's statements.
//!
//! The parser of layout-rs is not used, as it cannot say where an error is, and does not know `a -> { b c }`.

use std::ops::Range;

use super::named_graph::{Direction, Fault, NamedGraph, Trait};
use super::tokens::{Token, Tokens};
use crate::graph::Node;

/// Subgraphs are read by recursion, which this keeps shallow.
const DEEPEST: usize = 50;
/// What `dungeon dot` calls its graph.
const OWN_NAME: &str = "dungeon";

pub(super) fn begins(text: &str) -> bool {
    let first_line = text.lines().next().unwrap_or_default();
    matches!(Tokens::new(first_line).current, Token::DigraphKW | Token::StrictKW)
        || first_line.starts_with("/*")
}

pub(super) fn read(text: &str, graph: &mut NamedGraph) -> Result<(), Fault> {
    let mut tokens = Tokens::new(text);
    tokens.eat(&Token::StrictKW);
    let direction = if tokens.eat(&Token::DigraphKW) {
        Direction::Forward
    } else if tokens.eat(&Token::GraphKW) {
        Direction::Both
    } else {
        return Err(tokens.expected("`graph` or `digraph`"));
    };
    let is_own = tokens.name().is_some_and(|name| name == OWN_NAME);
    let mut parser = Parser { tokens, graph, is_own, mentioned: Vec::new() };
    parser.body(Scope { depth: 0, direction })?;
    parser.tokens.eat(&Token::Semicolon);
    if parser.tokens.eat(&Token::EOF) {
        Ok(())
    } else {
        Err(parser
            .tokens
            .fault("This comes after the graph's last `}`. Convert one graph at a time.".to_owned()))
    }
}

#[derive(Clone, Copy)]
struct Scope {
    depth: usize,
    /// Which way an edge goes, unless it has a `dir` of its own.
    direction: Direction,
}

struct Parser<'a, 'g> {
    tokens: Tokens<'a>,
    graph: &'g mut NamedGraph,
    is_own: bool,
    /// Each node, as often as the current outermost statement has named it. A subgraph's nodes are a range of this.
    mentioned: Vec<Node>,
}

impl Parser<'_, '_> {
    /// Reads from `{` to `}`.
    fn body(&mut self, mut scope: Scope) -> Result<(), Fault> {
        if scope.depth > DEEPEST {
            return Err(self
                .tokens
                .fault(format!("Subgraphs are nested more than {DEEPEST} deep here. Flatten them.")));
        }
        self.expect(&Token::OpenBrace, "`{`")?;
        while !self.tokens.eat(&Token::CloseBrace) {
            if scope.depth == 0 {
                self.mentioned.clear();
            }
            self.statement(&mut scope)?;
        }
        Ok(())
    }

    fn statement(&mut self, scope: &mut Scope) -> Result<(), Fault> {
        if self.tokens.eat(&Token::Semicolon) {
            return Ok(());
        } else if self.tokens.eat(&Token::NodeKW) {
            return self.attributes().map(drop);
        } else if self.tokens.eat(&Token::EdgeKW) {
            return self.attributes().map(|listed| scope.direction = direction_of(&listed, scope.direction));
        } else if self.tokens.eat(&Token::GraphKW) {
            let listed = self.attributes()?;
            listed.into_iter().for_each(|attribute| self.describe_graph(attribute, *scope));
            return Ok(());
        }
        let name = match self.tokens.name() {
            Some(key) if self.tokens.eat(&Token::Equal) => {
                return self.name("a value").map(|value| self.describe_graph((key, value), *scope));
            }
            name => name,
        };
        let mut ends = vec![self.end(name, *scope, "a node or `}`")?];
        while self.tokens.eat(&Token::ArrowRight) || self.tokens.eat(&Token::ArrowLine) {
            let name = self.tokens.name();
            ends.push(self.end(name, *scope, "the edge's other node")?);
        }
        let listed = self.attributes()?;
        let direction = direction_of(&listed, scope.direction);
        for pair in ends.windows(2) {
            let (sources, targets) = (&self.mentioned[pair[0].clone()], &self.mentioned[pair[1].clone()]);
            self.graph.join(sources, targets, direction).map_err(|message| self.tokens.fault(message))?;
        }
        if let [nodes] = &ends[..]
            && let (true, &[node]) = (self.is_own, &self.mentioned[nodes.clone()])
        {
            self.graph.traits.extend(listed.into_iter().filter_map(trait_of).map(|found| (node, found)));
        }
        Ok(())
    }

    /// Reads one end of an edge: nodes, of which the first `name` has been read, or else a subgraph.
    fn end(&mut self, name: Option<String>, scope: Scope, what: &str) -> Result<Range<usize>, Fault> {
        let start = self.mentioned.len();
        if let Some(name) = name {
            self.node(&name)?;
            while self.tokens.eat(&Token::Comma) {
                let name = self.name("a node")?;
                self.node(&name)?;
            }
        } else if matches!(self.tokens.current, Token::SubgraphKW | Token::OpenBrace) {
            if self.tokens.eat(&Token::SubgraphKW) {
                self.tokens.name();
            }
            self.body(Scope { depth: scope.depth + 1, ..scope })?;
        } else {
            return Err(self.tokens.expected(what));
        }
        Ok(start..self.mentioned.len())
    }

    /// Notes a node, and passes over its port.
    fn node(&mut self, name: &str) -> Result<(), Fault> {
        self.mentioned.push(self.graph.node(name));
        while self.tokens.eat(&Token::Colon) {
            self.name("a port")?;
        }
        Ok(())
    }

    fn attributes(&mut self) -> Result<Vec<(String, String)>, Fault> {
        let mut listed = Vec::new();
        while self.tokens.eat(&Token::OpenBracket) {
            while !self.tokens.eat(&Token::CloseBracket) {
                let key = self.name("an attribute or `]`")?;
                self.expect(&Token::Equal, "`=`")?;
                listed.push((key, self.name("a value")?));
                while self.tokens.eat(&Token::Comma) || self.tokens.eat(&Token::Semicolon) {}
            }
        }
        Ok(listed)
    }

    fn describe_graph(&mut self, (key, value): (String, String), scope: Scope) {
        if key == "label" && scope.depth == 0 {
            self.graph.title = Some(value);
        }
    }

    fn name(&mut self, what: &str) -> Result<String, Fault> {
        self.tokens.name().ok_or_else(|| self.tokens.expected(what))
    }

    fn expect(&mut self, wanted: &Token, what: &str) -> Result<(), Fault> {
        if self.tokens.eat(wanted) { Ok(()) } else { Err(self.tokens.expected(what)) }
    }
}

fn direction_of(attributes: &[(String, String)], otherwise: Direction) -> Direction {
    match attributes.iter().rfind(|(key, _)| key == "dir").map(|(_, value)| value.as_str()) {
        Some("forward") => Direction::Forward,
        Some("back") => Direction::Back,
        Some("both" | "none") => Direction::Both,
        _ => otherwise,
    }
}

fn trait_of((key, value): (String, String)) -> Option<Trait> {
    match key.as_str() {
        "label" => Some(Trait::Label(value)),
        "shape" => Some(Trait::Shape(value)),
        "pos" => Some(Trait::Position(value)),
        "pin" if value == "true" => Some(Trait::Pinned),
        _ => None,
    }
}
