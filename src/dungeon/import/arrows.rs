//! A list of edges that are drawn, like `1 -> 2` or `Hall -- Lair`.

use super::named_graph::{Direction, Fault, NamedGraph};
use super::notes::OtherLines;
use super::rows::{ROWS_SAMPLED, is_comment, unquoted};
use crate::scan;
use crate::text::snippet;

/// Of two that start at the same place, the earlier is meant. A word processor makes a dash of `--`.
const ARROWS: [(&str, Direction); 11] = [
    ("<->", Direction::Both),
    ("↔", Direction::Both),
    ("-->", Direction::Forward),
    ("->", Direction::Forward),
    ("→", Direction::Forward),
    ("<-", Direction::Back),
    ("←", Direction::Back),
    ("--", Direction::Both),
    ("—", Direction::Both),
    (" – ", Direction::Both),
    (" - ", Direction::Both),
];
/// Outside quotation marks, these show that a line is a table's row, or holds more than its edges.
const NOT_IN_A_NAME: [char; 7] = [',', ';', '\t', '|', '[', '{', ':'];

/// Whether most lines are edges of this kind.
pub(super) fn are_used(text: &str) -> bool {
    let lines = text.lines().map(content).filter(|line| !line.is_empty() && !is_comment(line));
    let chains: Vec<Chain> = lines.take(ROWS_SAMPLED).map(Chain::of).collect();
    let edges = chains.iter().filter(|chain| !chain.arrows.is_empty() && chain.bad_name().is_none()).count();
    edges > 0 && 2 * edges >= chains.len()
}

pub(super) fn read(text: &str, graph: &mut NamedGraph) -> Result<(), Fault> {
    let (mut other_lines, mut offset) = (OtherLines::default(), 0);
    for (whole, number) in text.split_inclusive('\n').zip(1..) {
        take(content(whole), number, graph, &mut other_lines).map_err(|message| Fault { offset, message })?;
        offset += whole.len();
    }
    graph
        .notes
        .push("Each line was read as rooms with an arrow between them, or a dash for both ways.".to_owned());
    graph.notes.extend(other_lines.sentences());
    Ok(())
}

fn take(
    line: &str,
    number: usize,
    graph: &mut NamedGraph,
    other_lines: &mut OtherLines,
) -> Result<(), String> {
    let chain = Chain::of(line);
    if line.is_empty() {
        return Ok(());
    } else if is_comment(line) {
        other_lines.comments.add(number);
        return Ok(());
    } else if chain.arrows.is_empty()
        && graph.names.is_empty()
        && line.split(NOT_IN_A_NAME).all(|part| scan::whole_number(part).is_none())
    {
        other_lines.titles.add(number);
        return Ok(());
    }
    let is_other_edge = chain.arrows.is_empty() && line.contains(' ') && unquoted(line) == line;
    if let Some(name) = chain.bad_name().or(is_other_edge.then_some(line)) {
        let fault = if name.is_empty() {
            "An arrow here lacks a room".to_owned()
        } else {
            format!("`{}` is not one room", snippet(name))
        };
        return Err(format!(
            "{fault}. Write each line like `1 -> 2`, and put an unusual name in quotation marks."
        ));
    }
    let rooms: Vec<_> = chain.names.iter().map(|name| graph.names.node(unquoted(name))).collect();
    if chain.arrows.is_empty() {
        other_lines.lone_rooms.add(number);
    }
    rooms.windows(2).zip(chain.arrows).try_for_each(|(ends, way)| graph.join(&ends[..1], &ends[1..], way))
}

fn content(line: &str) -> &str {
    scan::trim(scan::trim(line).trim_end_matches([',', ';']))
}

/// A line's names, and the arrows between them.
struct Chain<'a> {
    names: Vec<&'a str>,
    arrows: Vec<Direction>,
}

impl<'a> Chain<'a> {
    fn of(line: &'a str) -> Self {
        let mut chain = Self { names: Vec::new(), arrows: Vec::new() };
        let (mut start, mut is_quoted) = (0, false);
        for (at, letter) in line.char_indices() {
            is_quoted ^= letter == '"';
            if at >= start
                && !is_quoted
                && !letter.is_alphanumeric()
                && let Some((arrow, direction)) =
                    ARROWS.into_iter().find(|(arrow, _)| line[at..].starts_with(arrow))
            {
                chain.names.push(scan::trim(&line[start..at]));
                chain.arrows.push(direction);
                start = at + arrow.len();
            }
        }
        // A hyphen is more often in a name, or a minus. It is an edge only where it alone parts two words.
        let is_word = |name: &str| !name.is_empty() && name.chars().all(char::is_alphanumeric);
        match line.split_once(['-', '–']) {
            Some((from, to)) if is_word(from) && is_word(to) => {
                Self { names: vec![from, to], arrows: vec![Direction::Both] }
            }
            _ => {
                chain.names.push(scan::trim(&line[start..]));
                chain
            }
        }
    }

    fn bad_name(&self) -> Option<&'a str> {
        // Several numbers are several rooms, or a room and a weight.
        let is_numbers = |name: &str| {
            name.contains(' ') && name.split_whitespace().all(|word| word.parse::<f64>().is_ok())
        };
        let is_bad = |name: &&str| {
            name.is_empty()
                || unquoted(name) == *name
                    && (name.contains(NOT_IN_A_NAME) || name.contains('"') || is_numbers(name))
        };
        self.names.iter().copied().find(is_bad)
    }
}
