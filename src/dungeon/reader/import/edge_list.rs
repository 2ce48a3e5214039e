//! A list of edges, one to a line, as a spreadsheet or a graph library writes it.

use super::named_graph::{Direction, Fault, NamedGraph};
use crate::dungeon::reader::foreign::heads_edge_list;
use crate::scan;

/// What may part the columns. A line is split at the first of these that it holds.
const SEPARATORS: [&str; 8] = ["<->", "->", "--", "\t", ",", ";", " ", "-"];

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
    let (first, second) = (rows.next(), rows.next());
    // Without a heading, a third column could be a weight or another exit.
    let may_have_more = first.as_ref().is_some_and(|(_, first)| heads_edge_list(first));
    let first =
        first.filter(|(_, first)| !is_heading(first, second.as_ref().map(|(_, second)| second.as_str())));
    for (offset, line) in first.into_iter().chain(second).chain(rows) {
        add_edge(&line, may_have_more, graph).map_err(|message| Fault { offset, message })?;
    }
    Ok(())
}

fn is_heading(first: &str, second: Option<&str>) -> bool {
    let has_digit = |line: &str| line.contains(|c: char| c.is_ascii_digit());
    let are_numbers = |line| columns(line).1.into_iter().all(|name| scan::whole_number(name).is_some());
    heads_edge_list(first) || !has_digit(first) && second.is_some_and(are_numbers)
}

fn add_edge(line: &str, may_have_more: bool, graph: &mut NamedGraph) -> Result<(), String> {
    let (separator, mut names) = columns(line);
    if may_have_more {
        names.truncate(2);
    }
    let [from, to] = names[..] else {
        let found = crate::text::count(names.len(), "column");
        return Err(format!("This line has {found}. An edge has two, like `1,2`."));
    };
    graph.has_plain_edge |= !separator.contains('-');
    let direction =
        if matches!(separator, "--" | "<->" | "-") { Direction::Both } else { Direction::Forward };
    let (from, to) = (graph.node(from), graph.node(to));
    graph.join(&[from], &[to], direction)
}

/// The separator that a line uses, and the names between, without any quotation marks around them.
fn columns(line: &str) -> (&'static str, Vec<&str>) {
    let line = line.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(line);
    let is_used = |separator: &&str| line.split('"').step_by(2).any(|unquoted| unquoted.contains(*separator));
    let separator = SEPARATORS.into_iter().find(is_used).unwrap_or(" ");
    let (mut names, mut start, mut searched, mut is_quoted) = (Vec::new(), 0, 0, false);
    for (at, _) in line.match_indices(separator) {
        is_quoted ^= line[searched..at].matches('"').count() % 2 == 1;
        searched = at;
        if !is_quoted {
            names.push(&line[start..at]);
            start = at + separator.len();
        }
    }
    names.push(&line[start..]);
    let names = names.into_iter().map(|name| scan::trim(name).trim_matches('"'));
    (separator, names.filter(|name| !name.is_empty()).collect())
}
