//! Recognising text that is plainly not a map, so that it gets one message instead of a hundred.

use super::shape::Shape;
use crate::lines::Line;
use crate::scan;

/// How a saved game begins.
pub(crate) const SAVE_SIGNATURE: &str = "Dragon Island save";
const MERMAID: Foreign = Foreign::Other("a Mermaid graph");
const LINES_SAMPLED: usize = 20;

/// What a text is instead of a map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Foreign {
    Dot,
    EdgeList,
    Binary,
    Other(&'static str),
}

impl Foreign {
    pub fn name(self) -> &'static str {
        match self {
            Self::Dot => "Graphviz DOT",
            Self::EdgeList => "a list of edges",
            Self::Binary => "a binary file",
            Self::Other(name) => name,
        }
    }

    /// Whether it can be imported.
    pub fn is_graph(self) -> bool {
        matches!(self, Self::Dot | Self::EdgeList)
    }
}

/// Whether a line, with no blanks around it, is the first of a saved game.
pub(crate) fn begins_save(line: &str) -> bool {
    let mut letters = line.chars().map(scan::plain_space);
    SAVE_SIGNATURE.chars().chain(", format".chars()).all(|wanted| letters.next() == Some(wanted))
}

/// Names a foreign format that one line gives away. Such a file may hold room lines further down, as a saved
/// game does.
pub(super) fn by_signature(line: Line) -> Option<Foreign> {
    let signatures =
        [("%PDF-", "a PDF file"), ("{\\rtf", "an RTF document"), (SAVE_SIGNATURE, "a saved game")];
    let at_start =
        signatures.into_iter().find(|(signature, _)| line.number == 1 && line.text.starts_with(signature));
    at_start
        .map(|(_, name)| name)
        .or(begins_save(scan::trim(line.text)).then_some("a saved game"))
        .map(Foreign::Other)
}

/// The first lines of a text in which no room has been found.
#[derive(Default)]
pub(super) struct Sample(Vec<String>);

impl Sample {
    pub fn add(&mut self, line: &str) {
        let line = scan::trim(line);
        // DOT may open with a comment that is longer than the sample.
        if opens_graph(line) && !self.0.iter().any(|earlier| opens_graph(earlier)) {
            self.0.truncate(LINES_SAMPLED / 2);
        }
        if self.0.len() < LINES_SAMPLED {
            self.0.push(line.chars().take(200).collect());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Recognises a Mermaid graph. Its nodes, like `1(Hall)`, look like rooms, so this is asked even of a
    /// text that seems to have rooms.
    pub fn mermaid(&self) -> Option<Foreign> {
        let opens_chart = |(nth, line): (usize, &String)| {
            let mut words = line.split([' ', '\t', ';']).filter(|word| !word.is_empty());
            let (first, direction) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
            // DOT, too, may call a graph LR, and then opens a brace.
            let is_dot = words
                .next()
                .or(self.0.get(nth + 1).map(String::as_str))
                .is_some_and(|next| next.starts_with('{'));
            ["flowchart", "```mermaid"].contains(&first)
                || first == "graph" && ["TD", "TB", "BT", "LR", "RL"].contains(&direction) && !is_dot
        };
        self.0.iter().enumerate().any(opens_chart).then_some(MERMAID)
    }

    /// Names the foreign format that these lines seem to be in, if any.
    pub fn format(&self) -> Option<Foreign> {
        let lines = &self.0;
        let first = lines.first().map_or("", String::as_str);
        if lines.iter().any(|line| line.contains(|c: char| c.is_control() && !c.is_whitespace())) {
            Some(Foreign::Binary)
        } else if lines.iter().any(|line| line.contains("#/open?link=")) {
            Some(Foreign::Other("a link to a game"))
        } else if first.starts_with("http") && lines.len() == 1 {
            Some(Foreign::Other("a web address with no game in it"))
        } else if self.mermaid().is_some() {
            Some(MERMAID)
        } else if first.starts_with("<svg") || first.starts_with("<?xml") {
            Some(Foreign::Other("an SVG picture or other XML"))
        } else if first.starts_with(['{', '[']) {
            Some(Foreign::Other("JSON"))
        } else if lines.iter().any(|line| opens_graph(line)) && lines.iter().any(|line| line.contains('{')) {
            Some(Foreign::Dot)
        } else if lines.iter().any(|line| has_mermaid_arrow(line)) {
            Some(MERMAID)
        } else {
            self.lists_edges().then_some(Foreign::EdgeList)
        }
    }

    /// This is only a first look. The importer says what it makes of each line.
    fn lists_edges(&self) -> bool {
        let lines: Vec<&str> = self
            .0
            .iter()
            .map(String::as_str)
            .filter(|line| !line.starts_with('%') && !line.starts_with("//"))
            .collect();
        // Any short sentence has two words with a space between them, so there one edge must lead to another.
        let words = |line: &str| -> Vec<String> {
            line.split(scan::is_blank).filter(|word| !word.is_empty()).map(str::to_owned).collect()
        };
        let rows: Vec<Vec<String>> =
            lines.iter().map(|line| words(line)).filter(|row| (2..=3).contains(&row.len())).collect();
        // Pandas and R print a number before each row.
        let is_numbered = |row: &[String]| row.len() == 3 && scan::whole_number(&row[0]).is_some();
        let leads_to = |row: &[String], next: &[String]| {
            row[1] == next[0] || is_numbered(row) && is_numbered(next) && row[2] == next[1]
        };
        let leads_on = rows.iter().any(|row| rows.iter().any(|next| next != row && leads_to(row, next)));
        let edges =
            lines.iter().filter(|line| is_edge(line)).count().max(if leads_on { rows.len() } else { 0 });
        edges >= 2 && 2 * edges >= lines.len()
    }
}

fn opens_graph(line: &str) -> bool {
    let line = line.split_once("*/").map_or(line, |(_, after)| scan::trim(after));
    let keyword = line.split(|c| c == '{' || scan::is_blank(c)).next().unwrap_or_default();
    ["digraph", "graph", "strict"].iter().any(|dot| keyword.eq_ignore_ascii_case(dot))
}

/// A table's cell, a quoted name or a comment may hold one too.
fn has_mermaid_arrow(line: &str) -> bool {
    line.split_once("-->").is_some_and(|(before, _)| !before.contains([',', ';', '\t', '"', '!', '/']))
}

fn is_edge(line: &str) -> bool {
    const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
    const MOST_WORDS_IN_A_NAME: usize = 4;
    let mut words = line.split(scan::is_blank).filter(|word| !word.is_empty());
    let is_value = |word: &str| word.starts_with('"') || word.parse::<f64>().is_ok();
    let begins_with_values = words.next().is_some_and(is_value) && words.next().is_some_and(is_value);
    // The commas of `Hall (2,3)` are those of a miswritten room.
    let is_row = line.split_once(SEPARATORS).is_some_and(|(first, _)| {
        first.rfind('(').is_none_or(|open| open == 0 || first[open..].contains(')'))
            && line
                .split(SEPARATORS)
                .take(2)
                .all(|name| name.split_whitespace().count() <= MOST_WORDS_IN_A_NAME)
    });
    matches!(Shape::of(line), Shape::Pair(..) | Shape::Zero)
        || begins_with_values
        || is_row
        || ["->", "<-", "→", " -- ", " - ", " {}", " {'"].iter().any(|sign| line.contains(sign))
        || line.split('-').map(scan::whole_number).map(|end| end.is_some()).eq([true; 2])
}
