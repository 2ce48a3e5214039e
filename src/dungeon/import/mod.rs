//! Graphs that people already have, converted to a map's text.

mod arrows;
mod columns;
mod dot;
mod doubts;
mod finding_columns;
mod heading;
mod lists;
mod named_graph;
mod names;
mod notes;
mod rooms;
mod rows;
mod separator;
mod table;
mod tokens;

pub(crate) use rooms::POINTS_PER_HALLWAY;

use super::reader::{Diagnostics, Foreign, Problem, Reader};
use crate::lines::Line;
use crate::scan;
use named_graph::{Fault, NamedGraph};

/// How to read a graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportOptions {
    /// Makes every hallway two-way.
    pub two_way: bool,
}

/// A graph as a map's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    /// The text. It has a start pair only if `dungeon dot` wrote the graph.
    pub text: String,
    /// How the graph was read, in sentences: which way the hallways go, and then which columns were read and which
    /// lines were skipped.
    pub notes: Vec<String>,
    /// What the map still needs before it can be won, as a sentence.
    pub missing: Option<String>,
    /// Whether some hallway is one-way, so that [`ImportOptions::two_way`] would give another map.
    pub may_be_two_way: bool,
}

/// Converts Graphviz DOT, or a table or list of edges, to a map's text.
pub fn import_graph(text: &str, options: ImportOptions) -> Result<Import, Diagnostics> {
    Reader::of_text(text).import(options)
}

impl Reader<'_> {
    /// Does as [`import_graph`], for bytes. They must be UTF-8, or UTF-16 with a byte order mark: where letters
    /// are lost, two names could become one.
    pub fn import(self, options: ImportOptions) -> Result<Import, Diagnostics> {
        let lines = self.into_lines();
        let limit = lines.limit;
        let text = lines.into_text()?;
        if let Some((before, _)) = text.split_once(char::REPLACEMENT_CHARACTER) {
            let offset = before.rfind('\n').map_or(0, |end| end + 1);
            let message = "This line is not UTF-8, or was copied from a file that is not, so two names could have become \
                           one. Save the original as UTF-8.";
            return Err(diagnose(&text, Fault { offset, message: message.to_owned() }));
        }
        convert(&text, options, limit)
    }
}

/// The lines of `text` must end in LF. The result holds `limit` bytes at most.
fn convert(text: &str, options: ImportOptions, limit: u64) -> Result<Import, Diagnostics> {
    let refuse = |message: &str| Err(Diagnostics::of_whole_text(Problem::Import(message.to_owned())));
    let mut graph = NamedGraph::new(options.two_way, text.len());
    let rejection = if dot::begins(text) {
        Some(Problem::Foreign(Foreign::Dot))
    } else {
        Reader::of_text(text).into_rejection()
    };
    match rejection {
        Some(problem @ Problem::Foreign(Foreign::Binary | Foreign::Other(_))) => {
            return Err(Diagnostics::of_whole_text(problem));
        }
        Some(Problem::Foreign(Foreign::Dot)) => {
            dot::read(text, &mut graph).map_err(|fault| diagnose(text, fault))?
        }
        None if text.contains('(') => {
            return refuse("This is a dungeon map already, so there is nothing to convert.");
        }
        _ if text.is_ascii() => read_edges(text, &mut graph)?,
        _ => read_edges(&text.chars().map(scan::plain_space).collect::<String>(), &mut graph)?,
    }
    if graph.names.is_empty() {
        return refuse("This has no nodes. Give Graphviz DOT, or a list of edges like `1,2`, one to a line.");
    }
    let import = rooms::convert(graph);
    Diagnostics::check_size(import.text.len() as u64, limit).map(|()| import)
}

fn read_edges(text: &str, graph: &mut NamedGraph) -> Result<(), Diagnostics> {
    let read = if arrows::are_used(text) { arrows::read } else { table::read };
    read(text, graph).map_err(|fault| diagnose(text, fault))
}

fn diagnose(text: &str, Fault { offset, message }: Fault) -> Diagnostics {
    // A fault at the very end belongs to the last line that has something on it.
    let offset = offset.min(text.trim_end().len());
    let start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
    let number = text[..start].matches('\n').count() as u32 + 1;
    let line = Line { number, text: text[start..].lines().next().unwrap_or_default() };
    let rest = &line.text[offset - start..];
    let word = rest.find(char::is_whitespace).unwrap_or(rest.len());
    let mut diagnostics = Diagnostics::default();
    diagnostics.add(line, offset - start..offset - start + word, Problem::Import(message));
    diagnostics
}
