//! A table with an edge on each row, as a spreadsheet or a graph library writes it.

use smol_str::SmolStr;

use super::columns::Columns;
use super::finding_columns::columns_of;
use super::heading;
use super::lists::Lists;
use super::named_graph::{Direction, Fault, NamedGraph};
use super::notes::{OtherLines, Tally};
use super::rows::{NO_VALUE, Row, Rows, Separator, is_ruled};
use super::separator;
use crate::scan;
use crate::text::{count, snippet};

/// Above this, a floating-point number may have lost its last digits.
const LARGEST_EXACT: f64 = (1u64 << 53) as f64;
/// How many names are looked up together.
const BATCH: usize = 256;

pub(super) fn read(text: &str, graph: &mut NamedGraph) -> Result<(), Fault> {
    let separator = separator::of(text);
    let mut rows = Rows::new(text, separator);
    // Even a text with no rows to sample may have a fault.
    let Some(columns) = columns_of(text, separator)? else {
        while rows.next()?.is_some() {}
        return Ok(());
    };
    let mut table = Table::new(text, separator, columns, graph);
    while let Some(row) = rows.next()? {
        table.take(&row).map_err(|message| row.fault(message))?;
    }
    table.finish()
}

struct Table<'g> {
    separator: Separator,
    columns: Columns,
    /// The column in which Gephi says whether an edge is directed.
    type_column: Option<usize>,
    /// Those of [`NO_VALUE`] that the text never puts in quotation marks, as it would a name.
    no_value: Vec<&'static str>,
    graph: &'g mut NamedGraph,
    /// The names that have been read but not yet looked up.
    waiting: Vec<SmolStr>,
    /// Each hallway among those: the place of its first name, which its second follows, and its direction.
    hallways: Vec<(usize, Direction)>,
    other_lines: OtherLines,
    lists: Lists,
    has_types: bool,
    /// The first name that was read as something other than it is spelt, in a sentence.
    respelt: Option<String>,
    emptied: Option<String>,
}

impl<'g> Table<'g> {
    fn new(text: &str, separator: Separator, columns: Columns, graph: &'g mut NamedGraph) -> Self {
        let is_type =
            |&column: &usize| ["type", "direction"].contains(&heading::word(columns.title(column)).as_str());
        Self {
            separator,
            type_column: (0..columns.width).find(is_type),
            columns,
            no_value: NO_VALUE.into_iter().filter(|word| !text.contains(&format!("\"{word}\""))).collect(),
            graph,
            waiting: Vec::new(),
            hallways: Vec::new(),
            other_lines: OtherLines::default(),
            lists: Lists::default(),
            has_types: false,
            respelt: None,
            emptied: None,
        }
    }

    fn take(&mut self, row: &Row<&str>) -> Result<(), String> {
        if row.is_comment && is_ruled(row.text) {
            self.other_lines.ruled.add(row.line);
        } else if row.is_comment {
            self.other_lines.comments.add(row.line);
        } else if row.line < self.columns.first_line {
            self.other_lines.titles.add(row.line);
        } else if self.columns.heading.as_ref().is_some_and(|heading| heading.cells == row.cells) {
            self.other_lines.headings.add(row.line);
        } else if is_total(row, self.columns.ends) {
            self.other_lines.roomless.add(row.line);
        } else {
            self.check_width(row)?;
            let [source, target] = self.columns.ends;
            match (self.room(row, source)?, self.room(row, target)?) {
                (Some(from), Some(_)) => {
                    self.lists.add(row.offset, row.cell(source), row.cell(target));
                    let stated = self.type_column.and_then(|column| direction_called(row.cell(column)));
                    self.has_types |= stated.is_some();
                    self.hallways.push((from, stated.unwrap_or(Direction::Forward)));
                }
                (None, None) => self.other_lines.roomless.add(row.line),
                _ => self.other_lines.lone_rooms.add(row.line),
            }
        }
        if self.waiting.len() >= BATCH { self.add_waiting() } else { Ok(()) }
    }

    fn add_waiting(&mut self) -> Result<(), String> {
        self.graph.names.prefetch(&self.waiting);
        let nodes: Vec<_> = self.waiting.drain(..).map(|name| self.graph.names.node(&name)).collect();
        for (from, direction) in self.hallways.drain(..) {
            self.graph.join(&[nodes[from]], &[nodes[from + 1]], direction)?;
        }
        Ok(())
    }

    /// A row of another length has its cells in other columns, or lists several exits.
    fn check_width(&self, row: &Row<&str>) -> Result<(), String> {
        let Columns { width, ends, ref heading, .. } = self.columns;
        let needed = if heading.is_some() { ends[0].max(ends[1]) + 1 } else { width };
        let is_lone_room = ends[0] == 0
            && row.width() == 1
            && !row.text.trim_end_matches([',', ';']).contains([' ', '\t', ',', ';', '|']);
        if row.width() <= width && (row.cells.len() >= needed || is_lone_room) {
            return Ok(());
        }
        let (found, separator) = (count(row.cells.len(), "column"), self.separator.name());
        Err(format!(
            "Split at {separator}, this line has {found}, but the table has {width}. Write one edge to a line, all \
             in the same way, and put a name that has {separator} in quotation marks."
        ))
    }

    /// Adds the cell's room, if it has one, to those waiting, and gives its place among them.
    fn room(&mut self, row: &Row<&str>, column: usize) -> Result<Option<usize>, String> {
        let cell = row.cell(column);
        if cell.is_empty() {
            return Ok(None);
        }
        if self.no_value.contains(&cell) {
            self.emptied.get_or_insert_with(|| format!("`{cell}` was read as an empty cell."));
            return Ok(None);
        }
        if is_cut_wrongly(cell, row.text) {
            return Err(format!(
                "Split at {}, this line names a room `{}`. Write one edge to a line, and put such a name in quotation \
                 marks, with no space before them.",
                self.separator.name(),
                snippet(cell)
            ));
        }
        let name = plainly_spelt(cell);
        if name != cell {
            self.respelt.get_or_insert_with(|| {
                format!("Numbers were read by value, so `{}` is {name}.", snippet(cell))
            });
        }
        self.waiting.push(name);
        Ok(Some(self.waiting.len() - 1))
    }

    fn finish(mut self) -> Result<(), Fault> {
        self.add_waiting().map_err(|message| Fault { offset: 0, message })?;
        let Self { columns, graph, separator, .. } = self;
        if graph.sources.is_empty() && !graph.names.is_empty() {
            let message = "No line here names two rooms. Write one edge to a line, like `1,2`.".to_owned();
            return Err(Fault { offset: 0, message });
        }
        self.lists.check(&graph.names)?;
        let type_column = self.type_column.filter(|_| self.has_types);
        let tally = |listed: &mut dyn Iterator<Item = usize>| {
            let mut tally = Tally::default();
            listed.for_each(|column| tally.add_titled(column + 1, columns.title(column)));
            tally
        };
        let is_unread = |column: &usize| !columns.ends.contains(column) && Some(*column) != type_column;
        let as_ends = format!(
            "read as where each hallway starts and ends, with {} between the columns",
            separator.name()
        );
        let about_columns = [
            tally(&mut columns.ends.into_iter()).sentence("Column", &as_ends),
            tally(&mut type_column.into_iter()).sentence("Column", "read as whether it is two-way"),
            tally(&mut (0..columns.width).filter(is_unread)).sentence("Column", "not read"),
            columns.heading.is_none().then(|| "No line was taken as a heading.".to_owned()),
        ];
        graph.notes.extend(about_columns.into_iter().flatten());
        graph.notes.extend(self.other_lines.sentences().chain(self.emptied).chain(self.respelt));
        graph.notes.extend(columns.heading.is_some_and(|heading| heading.could_be_edge).then(|| {
            format!("If line {} is a hallway, put a heading of `from` and `to` above it.", columns.first_line)
        }));
        graph.notes.extend(columns.doubts);
        Ok(())
    }
}

/// Whether a row is the sum that a spreadsheet puts below the weights.
fn is_total(row: &Row<&str>, ends: [usize; 2]) -> bool {
    row.cell(ends[0].max(ends[1])).is_empty()
        && ["total", "grandtotal", "sum"].contains(&heading::word(row.cell(0)).as_str())
}

fn direction_called(cell: &str) -> Option<Direction> {
    match heading::word(cell).as_str() {
        "directed" | "oneway" => Some(Direction::Forward),
        "undirected" | "mutual" | "twoway" | "both" => Some(Direction::Both),
        _ => None,
    }
}

/// Whether a cell is part of a name, as `(0` is of `(0, 1)`, or holds a whole edge.
fn is_cut_wrongly(cell: &str, row: &str) -> bool {
    let is_left_open = [('(', ')'), ('[', ']'), ('"', '"'), ('“', '”')]
        .into_iter()
        .any(|(open, close)| cell.strip_prefix(open).is_some_and(|rest| !rest.contains(close)));
    let has_arrow = cell.contains('-') && (cell.contains("->") || cell.contains(" -- ") || cell == "--");
    (is_left_open || has_arrow) && !row.contains(&format!("\"{cell}\""))
}

/// A whole number has one spelling here, though its two columns may differ. Pandas writes `2.0` in a column that has a
/// gap, and R writes 100000 as `1e+05`.
fn plainly_spelt(cell: &str) -> SmolStr {
    if !cell.starts_with('0') && cell.bytes().all(|byte| byte.is_ascii_digit()) {
        return cell.into();
    }
    let as_float = || {
        let is_float = cell.ends_with(".0")
            || cell.ends_with(",0")
            || cell.ends_with(".00")
            || cell.contains("e+")
            || cell.contains("E+");
        let value: f64 = is_float.then(|| cell.replace(',', "."))?.parse().ok()?;
        (value.fract() == 0.0 && value.abs() <= LARGEST_EXACT).then_some(value as i64)
    };
    scan::whole_number(cell).or_else(as_float).map_or_else(|| cell.into(), |number| number.to_string().into())
}
