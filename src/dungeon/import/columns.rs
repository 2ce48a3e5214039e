//! How a table is laid out.

pub(super) struct Columns {
    /// The line of the heading, or else of the first edge. What lies above it is a title.
    pub first_line: usize,
    pub heading: Option<Heading>,
    /// An edge's source and its target.
    pub ends: [usize; 2],
    /// How many cells a row has.
    pub width: usize,
    /// How else the table could be read, in sentences.
    pub doubts: Vec<String>,
}

pub(super) struct Heading {
    pub cells: Vec<String>,
    /// How many columns come before its first cell. R gives its column of row names no cell.
    pub shift: usize,
    /// Whether it could as well be an edge between two rooms that no other row names.
    pub could_be_edge: bool,
}

impl Columns {
    /// What the heading calls a column, if anything.
    pub fn title(&self, column: usize) -> &str {
        let title =
            self.heading.as_ref().and_then(|heading| heading.cells.get(column.checked_sub(heading.shift)?));
        title.map_or("", String::as_str)
    }
}
