//! Graphs that people already have, converted to a map's text.

mod dot;
mod edge_list;
mod named_graph;
mod rooms;
mod tokens;

pub(crate) use rooms::POINTS_PER_HALLWAY;

use super::reader::{Diagnostics, Foreign, Problem, Reader};
use crate::lines::Line;
use named_graph::{Fault, NamedGraph};

/// How to read a graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportOptions {
    /// Makes every hallway two-way.
    pub two_way: bool,
}

/// A graph as a map's text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Import {
    /// The text. It has a start pair only if `dungeon dot` wrote the graph.
    pub text: String,
    /// What the map still needs before it can be won, as a sentence.
    pub missing: Option<String>,
    /// Whether the graph did not say which way its edges go, so that they were taken as one-way, and none has a way
    /// back.
    pub may_be_two_way: bool,
}

impl Reader<'_> {
    /// Converts Graphviz DOT or a two-column edge list to a map's text.
    pub fn import(self, options: ImportOptions) -> Result<Import, Diagnostics> {
        let lines = self.into_lines();
        let limit = lines.limit;
        let (text, _) = lines.into_text()?;
        convert(&text, Reader::of_text(&text).into_rejection(), options, limit)
    }
}

/// `rejection` is what the map reader made of `text`, whose lines must end in LF. The result holds `limit` bytes at most.
fn convert(
    text: &str,
    rejection: Option<Problem>,
    options: ImportOptions,
    limit: u64,
) -> Result<Import, Diagnostics> {
    let refuse = |message: &str| Err(Diagnostics::of_whole_text(Problem::Import(message.to_owned())));
    let mut graph = NamedGraph::new(options.two_way, limit);
    let read = match rejection {
        Some(problem @ Problem::Foreign(Foreign::Other(_))) => {
            return Err(Diagnostics::of_whole_text(problem));
        }
        Some(Problem::Foreign(Foreign::Dot)) => dot::read(text, &mut graph),
        _ if dot::begins(text) => dot::read(text, &mut graph),
        None if text.contains('(') => {
            return refuse("This is a dungeon map already, so there is nothing to convert.");
        }
        _ => edge_list::read(text, &mut graph),
    };
    read.map_err(|fault| diagnose(text, fault))?;
    if graph.names.is_empty() {
        return refuse("This has no nodes. Give Graphviz DOT, or a list of edges like `1,2`, one to a line.");
    }
    let import = rooms::convert(graph);
    Diagnostics::check_size(import.text.len() as u64, limit).map(|()| import)
}

fn diagnose(text: &str, Fault { offset, message }: Fault) -> Diagnostics {
    // A fault at the very end belongs to the last line that has something on it.
    let offset = offset.min(text.trim_end().len());
    let start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
    let number = text[..start].matches('\n').count() as u32 + 1;
    let line = Line { number, text: text[start..].lines().next().unwrap_or_default(), is_legacy: false };
    let rest = &line.text[offset - start..];
    let word = rest.find(char::is_whitespace).unwrap_or(rest.len());
    let mut diagnostics = Diagnostics::default();
    diagnostics.add(line, offset - start..offset - start + word, Problem::Import(message));
    diagnostics
}
