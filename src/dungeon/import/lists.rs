//! Cells that list a room's exits, like `2, 3`, and would otherwise become one room of that name.

use super::named_graph::Fault;
use super::names::Names;
use crate::scan;
use crate::text::snippet;

const MARKS: [char; 2] = [',', ';'];
/// A table that lists its exits shows it within this many cells.
const MOST_KEPT: usize = 1000;

#[derive(Default)]
pub(super) struct Lists {
    /// The targets that have a mark in them, each with the offset of its row.
    targets: Vec<(usize, String)>,
    /// If a source has a mark too, as the grid square `2,3` does, the marks are part of the names.
    are_names: bool,
}

impl Lists {
    pub fn add(&mut self, offset: usize, source: &str, target: &str) {
        self.are_names |= source.contains(MARKS);
        // `2,0` is how a whole number is written with a decimal comma.
        if target.contains(MARKS) && !target.ends_with(",0") && self.targets.len() < MOST_KEPT {
            self.targets.push((offset, target.to_owned()));
        }
    }

    pub fn check(&self, names: &Names) -> Result<(), Fault> {
        let lists_rooms = |cell: &str| cell.split(MARKS).all(|name| names.could_be_room(scan::trim(name)));
        match self.targets.iter().find(|(_, cell)| !self.are_names && lists_rooms(cell)) {
            None => Ok(()),
            Some((offset, cell)) => Err(Fault {
                offset: *offset,
                message: format!(
                    "`{}` looks like several rooms in one cell. Give each hallway a line of its own. If it is one \
                     room, take the comma or semicolon out of its name.",
                    snippet(cell)
                ),
            }),
        }
    }
}
