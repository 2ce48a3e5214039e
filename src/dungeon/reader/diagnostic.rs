//! Problems pinned to their place in the text, and the capped list of them.

use std::fmt::{self, Display};
use std::ops::Range;

use super::problem::{Problem, Severity};
use crate::lines::{Line, ReadError};
use crate::scan::Span;
use crate::text::{Plain, count};

const MOST_LISTED: usize = 100;
/// How many characters of a long line are quoted before a problem's start, and after it.
const EXCERPT_BEFORE: usize = 50;
const EXCERPT_AFTER: usize = 70;

/// One problem in a map's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Whether it stops play.
    pub severity: Severity,
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1, in Unicode scalar values.
    pub column: usize,
    /// How many characters are at fault.
    pub length: usize,
    /// What is wrong, and how to mend it.
    pub message: String,
    /// The line, or the part of a long one around the problem. Empty if the whole text is at fault.
    pub excerpt: String,
    /// The bytes of `excerpt` that are at fault.
    pub excerpt_span: Range<usize>,
    /// Where the problem starts in its line, in bytes.
    offset: usize,
}

impl Diagnostic {
    /// If `earlier` is on the same line, columns are counted on from it. Counting from the start for every
    /// problem would be slow on a very long line.
    fn new(line: Line, span: Span, problem: &Problem, earlier: Option<&Self>) -> Self {
        let earlier = earlier.filter(|earlier| earlier.line == line.number as usize);
        let (offset, column) = earlier.map_or((0, 1), |earlier| (earlier.offset, earlier.column));
        let (before, from_start) = line.text.split_at(span.start);
        let quoted_from = before.char_indices().rev().nth(EXCERPT_BEFORE).map_or(0, |(at, _)| at);
        let quoted_length =
            from_start.char_indices().nth(EXCERPT_AFTER).map_or(from_start.len(), |(at, _)| at);
        let (faulty, after) = from_start[..quoted_length].split_at(span.len().min(quoted_length));
        let ellipsis = |is_cut: bool| if is_cut { "…" } else { "" };

        let mut excerpt = format!("{}{}", ellipsis(quoted_from > 0), Plain(&before[quoted_from..]));
        let start = excerpt.len();
        excerpt += &Plain(faulty).to_string();
        let excerpt_span = start..excerpt.len();
        excerpt += &format!("{}{}", Plain(after), ellipsis(quoted_length < from_start.len()));
        Self {
            severity: problem.severity(),
            line: line.number as usize,
            column: column + before[offset..].chars().count(),
            offset: span.start,
            length: line.text[span].chars().count(),
            message: problem.to_string(),
            excerpt,
            excerpt_span,
        }
    }
}

impl Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Line {}, column {}: {}", self.line, self.column, self.message)
    }
}

/// A text's problems: up to 100 in the order of the text, and a count of the rest. Warnings never
/// crowd out an error. It displays as its errors, a line each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnostics {
    listed: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
    is_of_graph: bool,
}

impl Diagnostics {
    /// The problems that are listed.
    pub fn listed(&self) -> &[Diagnostic] {
        &self.listed
    }

    /// How many more there are.
    pub fn unlisted(&self) -> usize {
        self.errors + self.warnings - self.listed.len()
    }

    /// How many errors there are, listed or not.
    pub fn error_count(&self) -> usize {
        self.errors
    }

    /// Whether any problem stops play.
    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Whether the text was rejected as a graph, which could be imported.
    pub(crate) fn is_of_graph(&self) -> bool {
        self.is_of_graph
    }

    /// Refuses a text of `size` bytes if that is over `limit`, so that a caller need not read it first.
    pub fn check_size(size: u64, limit: u64) -> Result<(), Self> {
        if size > limit { Err(Self::of_whole_text(Problem::too_large(limit))) } else { Ok(()) }
    }

    pub(crate) fn of_whole_text(problem: Problem) -> Self {
        let is_of_graph = matches!(problem, Problem::Foreign(format) if format.is_graph());
        let mut diagnostics = Self { is_of_graph, ..Self::default() };
        diagnostics.add(Line { number: 1, text: "" }, 0..0, problem);
        diagnostics
    }

    /// Counts a problem, and lists it if there is room. Problems may come in any order. Only a problem that
    /// is listed is put into words, since a text can have millions.
    #[cold]
    pub(crate) fn add(&mut self, line: Line, span: Span, problem: Problem) {
        let severity = problem.severity();
        let errors_before = self.errors;
        match severity {
            Severity::Error => self.errors += 1,
            Severity::Warning => self.warnings += 1,
        }
        let is_before =
            |listed: &Diagnostic| (listed.line, listed.offset) <= (line.number as usize, span.start);
        if self.listed.len() == MOST_LISTED {
            // The list is full, so its last warning may be dropped, or its last error if it has no warning.
            // An error outranks a warning. Between two of a kind, the earlier in the text is kept.
            let droppable = if errors_before < MOST_LISTED { Severity::Warning } else { Severity::Error };
            let outranks = |listed: &Diagnostic| {
                if severity == droppable { !is_before(listed) } else { severity == Severity::Error }
            };
            match self.listed.iter().rposition(|listed| listed.severity == droppable) {
                Some(last) if outranks(&self.listed[last]) => self.listed.remove(last),
                _ => return,
            };
        }
        let place = self.listed.partition_point(is_before);
        let new = Diagnostic::new(line, span, &problem, self.listed[..place].last());
        self.listed.insert(place, new);
    }
}

impl Display for Diagnostics {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let errors = self.listed.iter().filter(|listed| listed.severity == Severity::Error);
        errors
            .enumerate()
            .try_for_each(|(nth, error)| write!(out, "{}{error}", if nth == 0 { "" } else { "\n" }))?;
        match self.errors.saturating_sub(MOST_LISTED) {
            0 => Ok(()),
            unlisted => write!(out, "\nAnd {}.", count(unlisted, "more error")),
        }
    }
}

impl From<ReadError> for Diagnostics {
    fn from(error: ReadError) -> Self {
        Self::of_whole_text(error.into())
    }
}

impl std::error::Error for Diagnostics {}
