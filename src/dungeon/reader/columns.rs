//! The columns of one line of an edge list.

use crate::scan;

/// What may part the columns. A line is split at the first of these that it holds.
const SEPARATORS: [&str; 8] = ["<->", "->", "--", "\t", ",", ";", " ", "-"];

/// Which columns a heading gives for an edge's two ends.
pub(crate) fn named_columns(line: &str) -> Option<[usize; 2]> {
    let (_, names) = columns(line);
    let column = |words: [&str; 4]| {
        names.iter().position(|name| words.iter().any(|word| name.eq_ignore_ascii_case(word)))
    };
    Some([column(["source", "from", "src", "node1"])?, column(["target", "to", "dst", "node2"])?])
}

/// The separator that a line uses, and the names between, without any quotation marks around them.
pub(crate) fn columns(line: &str) -> (&'static str, Vec<&str>) {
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
