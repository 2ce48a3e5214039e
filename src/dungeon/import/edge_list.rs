//! A list of edges, one to a line, as a spreadsheet or a graph library writes it.

use super::named_graph::{Direction, Fault, NamedGraph};
use crate::dungeon::reader::columns::{columns, named_columns};
use crate::scan;

/// A spreadsheet may have a title above its heading.
const ROWS_BEFORE_A_HEADING: usize = 5;

pub(super) fn read(text: &str, graph: &mut NamedGraph) -> Result<(), Fault> {
    let mut offset = 0;
    let mut rows = text.split_inclusive('\n').filter_map(|line| {
        let start = offset;
        offset += line.len();
        // NetworkX ends each line with the edge's attributes, in braces.
        let line = line.split_once(" {").map_or(line, |(edge, _)| edge);
        let line: String =
            scan::trim(line).trim_end_matches([',', ';']).chars().map(scan::plain_space).collect();
        let is_comment = line.starts_with(['#', '%']) || line.starts_with("//");
        (!line.is_empty() && !is_comment).then_some((start, line))
    });
    let opening: Vec<(usize, String)> = rows.by_ref().take(ROWS_BEFORE_A_HEADING).collect();
    let heading =
        opening.iter().enumerate().find_map(|(nth, (_, line))| Some((nth + 1, named_columns(line)?)));
    let skipped = heading.map_or(usize::from(has_other_heading(&opening)), |(skipped, _)| skipped);
    for (offset, line) in opening.into_iter().skip(skipped).chain(rows) {
        add_edge(&line, heading.map(|(_, ends)| ends), graph).map_err(|message| Fault { offset, message })?;
    }
    Ok(())
}

/// Whether words of any other kind stand above a row of numbers.
fn has_other_heading(rows: &[(usize, String)]) -> bool {
    let [(_, first), (_, second), ..] = rows else { return false };
    !first.contains(|c: char| c.is_ascii_digit())
        && columns(second).1.into_iter().all(|name| scan::whole_number(name).is_some())
}

/// Without a heading to name the `ends`, a third column could be a weight or another exit, and is refused.
fn add_edge(line: &str, ends: Option<[usize; 2]>, graph: &mut NamedGraph) -> Result<(), String> {
    let (separator, names) = columns(line);
    let found = ends.or((names.len() == 2).then_some([0, 1])).map(|ends| ends.map(|end| names.get(end)));
    let Some([Some(from), Some(to)]) = found else {
        let found = crate::text::count(names.len(), "column");
        return Err(format!("This line has {found}. An edge has two, like `1,2`."));
    };
    graph.has_plain_edge |= !separator.contains('-');
    let direction =
        if matches!(separator, "--" | "<->" | "-") { Direction::Both } else { Direction::Forward };
    let (from, to) = (graph.node(from), graph.node(to));
    graph.join(&[from], &[to], direction)
}
