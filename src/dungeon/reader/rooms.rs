//! Room lines as they arrive, and the floorplan they make once all are known.
//!
//! Ids are looked up only at the end, in tight loops. On a large map every look-up misses the cache,
//! and the processor can overlap those misses only when no parsing stands between them.

use super::diagnostic::Diagnostics;
use super::problem::Problem;
use super::room_line::{read_exits, read_item};
use super::shape::Shape;
use crate::dungeon::map::Ids;
use crate::dungeon::map::{Floorplan, Item, RoomId, RoomIndex};
use crate::graph::Graph;
use crate::lines::Line;
use crate::scan::{Scanner, Span};
use crate::text::snippet;

struct RoomLine {
    id: RoomId,
    number: u32,
    /// Where this line's part of [`Rooms::text`] and [`Rooms::exits`] ends.
    text_end: u32,
    exits_end: u32,
    is_lone_id: bool,
}

#[derive(Default)]
pub(super) struct Rooms {
    lines: Vec<RoomLine>,
    /// The lines' text end to end, to point at problems that show only at the end.
    text: String,
    exits: Vec<RoomId>,
    /// Each with the index of its line, and where in the line it starts.
    items: Vec<(usize, usize, Item)>,
}

impl Rooms {
    /// Adds a room. `after_open` stands just past the line's `(`, if it has one.
    #[inline]
    pub fn add(
        &mut self,
        line: Line,
        id: RoomId,
        after_open: Option<Scanner>,
        diagnostics: &mut Diagnostics,
    ) {
        let is_lone_id = after_open.is_none();
        if let Some(mut scanner) = after_open {
            let report = &mut |span, problem| diagnostics.add(line, span, problem);
            read_exits(&mut scanner, |exit, _| self.exits.push(exit), report);
            if !scanner.is_at_end()
                && let Some(item) = read_item(&scanner, report)
            {
                self.items.push((self.lines.len(), scanner.at, Item::new(item)));
            }
        }
        self.text.push_str(line.text);
        let (text_end, exits_end) = (self.text.len() as u32, self.exits.len() as u32);
        self.lines.push(RoomLine { id, number: line.number, text_end, exits_end, is_lone_id });
    }

    /// The floorplan, and the line of each room that has one. Those rooms come first.
    pub fn finish(self, title: Option<String>, diagnostics: &mut Diagnostics) -> (Floorplan, Vec<u32>) {
        let mut ids = Ids::sized_for(self.lines.iter().map(|line| line.id));
        let room_of_line: Vec<RoomIndex> = self.lines.iter().map(|line| ids.intern(line.id)).collect();
        let line_of_room = self.first_lines(&room_of_line, diagnostics);
        let targets = self.resolve_exits(&mut ids, diagnostics);
        let items = self.place_items(&room_of_line, diagnostics);

        let starts = [0].into_iter().chain(self.lines.iter().map(|line| line.exits_end)).collect();
        drop(self);
        let mut exits = Graph::from_parts(starts, targets);
        let rooms = ids.as_slice().len();
        if line_of_room.len() != room_of_line.len() || line_of_room.len() != rooms {
            exits =
                Graph::from_edges(rooms, exits.edges().map(|(line, to)| (room_of_line[line as usize], to)));
        }
        exits.remove_repeats();
        (Floorplan { title, ids, exits, items }, line_of_room)
    }

    fn line(&self, index: usize) -> Line<'_> {
        let start = index.checked_sub(1).map_or(0, |previous| self.lines[previous].text_end);
        let line = &self.lines[index];
        Line {
            number: line.number,
            text: &self.text[start as usize..line.text_end as usize],
            is_legacy: false,
        }
    }

    /// A lone id is likely a page number and has its own warning, so it yields to a real line.
    fn first_lines(&self, room_of_line: &[RoomIndex], diagnostics: &mut Diagnostics) -> Vec<u32> {
        let mut firsts: Vec<u32> = Vec::with_capacity(self.lines.len());
        for (index, (line, &room)) in self.lines.iter().zip(room_of_line).enumerate() {
            match firsts.get_mut(room as usize) {
                None => firsts.push(index as u32),
                Some(_) if line.is_lone_id => {}
                Some(first) if self.lines[*first as usize].is_lone_id => *first = index as u32,
                Some(first) => {
                    let problem =
                        Problem::RoomRepeated { id: line.id, first_line: self.lines[*first as usize].number };
                    let source = self.line(index);
                    let id = Scanner::new(source.text).number().map_or(0..0, |id| id.span);
                    diagnostics.add(source, id, problem);
                }
            }
        }
        firsts.into_iter().map(|index| self.lines[index as usize].number).collect()
    }

    fn resolve_exits(&self, ids: &mut Ids, diagnostics: &mut Diagnostics) -> Vec<RoomIndex> {
        const NO_LINE: RoomIndex = RoomIndex::MAX;
        let mut targets: Vec<RoomIndex> =
            self.exits.iter().map(|&id| ids.room(id).unwrap_or(NO_LINE)).collect();
        for (exit, target) in targets.iter_mut().enumerate().filter(|(_, target)| **target == NO_LINE) {
            let id = self.exits[exit];
            if ids.room(id).is_none() {
                let index = self.lines.partition_point(|line| line.exits_end as usize <= exit);
                let line = self.line(index);
                let span = if diagnostics.is_full() { 0..0 } else { exit_span(line.text, id) };
                diagnostics.add(line, span, Problem::ExitWithoutLine(id));
            }
            *target = ids.intern(id);
        }
        targets
    }

    fn place_items(
        &self,
        room_of_line: &[RoomIndex],
        diagnostics: &mut Diagnostics,
    ) -> Vec<(RoomIndex, Item)> {
        let mut report = |&(index, start, ref item): &(usize, usize, Item), problem| {
            diagnostics.add(self.line(index), start..start + item.name().len(), problem);
        };
        let mut by_room: Vec<(RoomIndex, u32)> =
            self.items.iter().map(|&(index, ..)| room_of_line[index]).zip(0..).collect();
        by_room.sort_unstable();

        let mut placed = Vec::with_capacity(by_room.len());
        for same_room in by_room.chunk_by(|(a, _), (b, _)| a == b) {
            let mut listings = same_room.iter().map(|&(_, nth)| &self.items[nth as usize]);
            let Some((index, _, item)) = listings.next() else { continue };
            placed.push((room_of_line[*index], item.clone()));
            let RoomLine { id, number: first_line, .. } = self.lines[*index];
            for other in listings.filter(|(.., other)| other != item) {
                report(other, Problem::TwoItems { id, item: snippet(item.name()), first_line });
            }
        }
        if !self.items.iter().any(|(.., item)| item.is_sword()) {
            for listing in self.items.iter().filter(|(.., item)| resembles_sword(item)) {
                report(listing, Problem::NearlySword(snippet(listing.2.name())));
            }
        }
        placed
    }
}

fn exit_span(text: &str, id: RoomId) -> Span {
    let mut first = None;
    if let Shape::Room(_, mut scanner) = Shape::of(text) {
        read_exits(
            &mut scanner,
            |exit, span| first = first.take().or((exit == id).then_some(span)),
            &mut |_, _| {},
        );
    }
    first.unwrap_or(0..0)
}

fn resembles_sword(item: &Item) -> bool {
    let letters: Vec<u8> =
        item.name().bytes().filter(|byte| byte.is_ascii_graphic() || *byte == b' ').collect();
    letters.windows(5).any(|window| window.eq_ignore_ascii_case(b"sword"))
}
