//! The floorplan that the room lines make, once all of them are known.
//!
//! Ids are looked up a batch at a time, in tight loops. On a large map every look-up misses the cache, and the
//! processor can overlap those misses only when no parsing stands between them.
//!
//! The functions that handle one line are never inlined into the loop over the lines, because a browser swaps
//! in optimised code only between calls.

use super::diagnostic::Diagnostics;
use super::items::Items;
use super::problem::Problem;
use super::room_line::{read_exits, read_item};
use super::rooms::Rooms;
use crate::dungeon::map::{Floorplan, Ids, RoomId, RoomIndex};
use crate::graph::Graph;
use crate::lines::Line;
use crate::scan::{Number, Scanner, Span};

const BATCH: usize = 1024;
const NO_LINE: RoomIndex = RoomIndex::MAX;

/// Gives the floorplan, and the line number of each room that has a line. Those rooms come first in the
/// floorplan, in the order of their lines.
pub(super) fn of(
    rooms: Rooms,
    title: Option<String>,
    diagnostics: &mut Diagnostics,
) -> (Floorplan, Vec<u32>) {
    let mut builder = Builder::new(index_of(&rooms), diagnostics);
    for line in rooms.lines() {
        builder.add(line);
    }
    builder.look_up_exits();
    let Builder { ids, mut starts, targets, repeats, lines, items, diagnostics, .. } = builder;
    let items = items.placed(&rooms, diagnostics);
    drop(rooms);

    starts.resize(ids.as_slice().len() + 1, targets.len() as u32);
    let mut exits = Graph::from_parts(starts, targets);
    if !repeats.is_empty() {
        exits = exits.with_edges(repeats);
    }
    exits.remove_repeats();
    (Floorplan { title, ids, exits, items, places: Vec::new() }, lines)
}

fn index_of(rooms: &Rooms) -> Ids {
    let mut ids = rooms.index();
    let mut batch = Vec::with_capacity(BATCH);
    for line in rooms.lines() {
        note_id(line, &mut batch, &mut ids);
    }
    intern_all(&mut batch, &mut ids);
    ids
}

#[inline(never)]
fn note_id(line: Line, batch: &mut Vec<RoomId>, ids: &mut Ids) {
    if let Some(Number { value: Some(id), .. }) = Scanner::new(line.text).number() {
        batch.push(id);
    }
    if batch.len() == BATCH {
        intern_all(batch, ids);
    }
}

fn intern_all(batch: &mut Vec<RoomId>, ids: &mut Ids) {
    for &id in &batch[..] {
        ids.intern(id);
    }
    batch.clear();
}

/// An exit that has been read, and not yet looked up.
struct Exit<'a> {
    id: RoomId,
    line: Line<'a>,
    span: Span,
    /// The room that the exit leaves, if an earlier line has already described that room.
    repeat_of: Option<RoomIndex>,
}

struct Builder<'a, 'd> {
    ids: Ids,
    /// The exits on each room's first line, as a [`Graph`] holds them.
    starts: Vec<u32>,
    targets: Vec<RoomIndex>,
    exits_read: u32,
    /// The exits on any further lines for the same room, each as its room and its target.
    repeats: Vec<(RoomIndex, RoomIndex)>,
    /// The batch of exits still to be looked up, and a buffer for the rooms that they lead to.
    waiting: Vec<Exit<'a>>,
    found: Vec<RoomIndex>,
    lines: Vec<u32>,
    /// Whether each room's line is only an id.
    is_lone: Vec<bool>,
    items: Items,
    diagnostics: &'d mut Diagnostics,
}

impl<'a, 'd> Builder<'a, 'd> {
    fn new(ids: Ids, diagnostics: &'d mut Diagnostics) -> Self {
        let rooms = ids.as_slice().len();
        Self {
            ids,
            starts: Vec::with_capacity(rooms + 1),
            targets: Vec::new(),
            exits_read: 0,
            repeats: Vec::new(),
            waiting: Vec::with_capacity(BATCH),
            found: Vec::with_capacity(BATCH),
            lines: Vec::with_capacity(rooms),
            is_lone: Vec::with_capacity(rooms),
            items: Items::default(),
            diagnostics,
        }
    }

    #[inline(never)]
    fn add(&mut self, line: Line<'a>) {
        let mut scanner = Scanner::new(line.text);
        let Some(Number { value: Some(id), span }) = scanner.number() else { return };
        let is_lone = !scanner.eat(b'(');
        let is_first = self.ids.as_slice().get(self.lines.len()) == Some(&id);
        let room = if is_first { self.lines.len() as RoomIndex } else { self.ids.intern(id) };
        if is_first {
            self.starts.push(self.exits_read);
            self.lines.push(line.number);
            self.is_lone.push(is_lone);
        } else if !is_lone {
            self.note_repeat(room, line, span);
        }
        if is_lone {
            return;
        }

        let repeat_of = (!is_first).then_some(room);
        read_exits(&mut scanner, |span, found| match found {
            Ok(id) => self.add_exit(Exit { id, line, span, repeat_of }),
            Err(problem) => self.diagnostics.add(line, span, problem),
        });
        if !scanner.is_at_end()
            && let Some(name) = read_item(&scanner, |span, problem| self.diagnostics.add(line, span, problem))
            && let Err(problem) = self.items.add(room, id, name, line.number)
        {
            self.diagnostics.add(line, scanner.rest_span(), problem);
        }
    }

    /// Handles a second line for a room. If the first was a lone id, it was most likely a page number and
    /// already has a warning, so this line takes its place without another.
    #[cold]
    fn note_repeat(&mut self, room: RoomIndex, line: Line, span: Span) {
        let first_line = &mut self.lines[room as usize];
        if std::mem::take(&mut self.is_lone[room as usize]) {
            *first_line = line.number;
        } else {
            let id = self.ids.as_slice()[room as usize];
            self.diagnostics.add(line, span, Problem::RoomRepeated { id, first_line: *first_line });
        }
    }

    #[inline(always)]
    fn add_exit(&mut self, exit: Exit<'a>) {
        self.exits_read += u32::from(exit.repeat_of.is_none());
        self.waiting.push(exit);
        if self.waiting.len() == BATCH {
            self.look_up_exits();
        }
    }

    #[inline(never)]
    fn look_up_exits(&mut self) {
        let (waiting, ids) = (&self.waiting[..], &mut self.ids);
        self.found.resize(waiting.len(), NO_LINE);
        let found = &mut self.found[..];
        for (nth, exit) in waiting.iter().enumerate() {
            found[nth] = ids.room(exit.id).unwrap_or(NO_LINE);
        }
        for (nth, exit) in waiting.iter().enumerate() {
            let mut target = found[nth];
            if target == NO_LINE {
                if ids.room(exit.id).is_none() {
                    self.diagnostics.add(exit.line, exit.span.clone(), Problem::ExitWithoutLine(exit.id));
                }
                target = ids.intern(exit.id);
            }
            match exit.repeat_of {
                None => self.targets.push(target),
                Some(room) if self.repeats.last() == Some(&(room, target)) => {}
                Some(room) => self.repeats.push((room, target)),
            }
        }
        self.waiting.clear();
    }
}
