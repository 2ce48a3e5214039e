//! A map's text, changed a line at a time. Every other byte stays as it was.

use crate::dungeon::map::{END_OF_ROOMS, Floorplan, Place, RoomId, RoomIndex, write_places, write_room};
use crate::dungeon::reader::{Landmarks, Outline, RoomLine, could_be_title_line};
use crate::graph::Graph;
use crate::lines::split_line;

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(PartialEq)]
enum Part {
    Title,
    Room(RoomLine),
    Places,
    End,
    Pair,
    Other,
}

struct TextLine<'a> {
    part: Part,
    text: String,
    /// It is empty on a last line that has none.
    ending: &'a str,
}

pub(crate) struct MapText<'a> {
    mark: &'a str,
    /// The lines as far as the start pair and the places, or else all of them.
    lines: Vec<TextLine<'a>>,
    /// What follows the start pair, which can be millions of moves.
    rest: &'a str,
    /// How a new line ends: as the first one does.
    ending: &'a str,
}

impl<'a> MapText<'a> {
    /// `outline` must be what the reader made of `text`.
    pub fn new(text: &'a str, outline: &Outline) -> Self {
        let (mark, mut rest) =
            text.split_at(if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 });
        let mut lines: Vec<TextLine> = Vec::new();
        // The reader goes on past a miswritten pair, so the places may lie below it.
        let last_line = match outline.pair_line {
            Some(pair) => pair.max(outline.landmarks.places.unwrap_or(0)) as usize,
            None => usize::MAX,
        };
        while !rest.is_empty() && lines.len() < last_line {
            let (text, ending, after) = split_line(rest);
            rest = after;
            lines.push(TextLine {
                part: part_of(lines.len() as u32 + 1, text, outline),
                text: text.to_owned(),
                ending,
            });
        }
        let ending = lines.first().map(|first| first.ending).filter(|ending| !ending.is_empty());
        Self { mark, lines, rest, ending: ending.unwrap_or("\n") }
    }

    pub fn into_string(mut self) -> String {
        self.keep_comments_from_the_title();
        let mut whole = self.mark.to_owned();
        for line in &self.lines {
            whole.extend([line.text.as_str(), line.ending]);
        }
        whole + self.rest
    }

    /// Gives the room a line, if it has none.
    pub fn add_room(&mut self, id: RoomId) {
        self.main_line(id);
    }

    /// Deletes the room's lines, and every exit to it.
    pub fn delete_room(&mut self, id: RoomId) {
        self.lines.retain(|line| !matches!(&line.part, Part::Room(room) if room.id == id));
        self.change_rooms(&|room| room.exits.retain(|&exit| exit != id));
    }

    /// The exit must be a new one.
    pub fn add_exit(&mut self, from: RoomId, to: RoomId) {
        let line = self.main_line(from);
        line.change_room(&|room| room.exits.push(to));
    }

    /// Adds many new exits in one pass over the lines. `plan` must be the text's.
    pub fn add_exits(&mut self, plan: &Floorplan, exits: &[(RoomIndex, RoomIndex)]) {
        let new = Graph::from_edges(plan.exits.len(), exits.iter().copied());
        let mut is_done = vec![false; new.len()];
        for line in &mut self.lines {
            if let Part::Room(RoomLine { id, is_lone: false, .. }) = line.part
                && let Some(from) = plan.ids.room(id)
                && !std::mem::replace(&mut is_done[from as usize], true)
            {
                line.change_room(&|room| room.exits.extend(plan.ids_of(new.neighbours(from))));
            }
        }
        for &(from, to) in exits.iter().filter(|&&(from, _)| !is_done[from as usize]) {
            self.add_exit(plan.id(from), plan.id(to));
        }
    }

    /// `plan` must be the text's.
    pub fn make_two_way(&mut self, plan: &Floorplan) {
        let entrances = plan.exits.reversed();
        self.add_exits(plan, &entrances.one_way_edges(&plan.exits));
    }

    pub fn delete_exit(&mut self, from: RoomId, to: RoomId) {
        self.change_rooms(&|room| room.exits.retain(|&exit| (room.id, exit) != (from, to)));
    }

    pub fn set_item(&mut self, id: RoomId, item: Option<&str>) {
        self.change_rooms(&|room| drop(room.item.take_if(|_| room.id == id)));
        if let Some(item) = item {
            self.main_line(id).change_room(&|room| room.item = Some(item.to_owned()));
        }
    }

    pub fn set_pair(&mut self, pair: Option<(RoomId, RoomId)>) {
        if let Some((start, dragon)) = pair {
            self.add_room(start);
            self.add_room(dragon);
            if self.find(&Part::Pair).is_none() {
                self.add_end();
            }
        }
        let at = self.find(&Part::End).map_or(self.lines.len(), |end| end + 1);
        self.set(Part::Pair, pair.map(|(start, dragon)| format!("{start},{dragon}")), at);
        // Places below the pair would not be read.
        if let Some((pair, places)) = self.find(&Part::Pair).zip(self.find(&Part::Places))
            && pair < places
        {
            let line = self.lines.remove(places);
            self.insert(pair, line.part, line.text);
        }
    }

    pub fn set_title(&mut self, title: Option<&str>) {
        self.set(Part::Title, title.map(|title| format!("# {title}")), 0);
    }

    /// New places go below the rooms, where no release takes a comment for the title.
    pub fn set_places(&mut self, ids: &[RoomId], places: &[Option<Place>]) {
        let mut line = String::new();
        // Writing to a `String` cannot fail.
        let _ = write_places(ids, places, &mut line);
        self.set(Part::Places, (!places.is_empty()).then_some(line), self.after_rooms());
    }

    /// Writes the line that ends the rooms, if there is none.
    pub fn add_end(&mut self) {
        if self.find(&Part::End).is_none() {
            let after_places = self.find(&Part::Places).map_or(0, |places| places + 1);
            self.insert(self.after_rooms().max(after_places), Part::End, END_OF_ROOMS.to_owned());
        }
    }

    /// The first comment above the rooms is the title, and is sent with the map. So where there is to be no title,
    /// each comment that an edit has left up there moves down, below the first room.
    fn keep_comments_from_the_title(&mut self) {
        if self.find(&Part::Title).is_some() {
            return;
        }
        let is_comment = |line: &TextLine| line.part == Part::Other && could_be_title_line(&line.text);
        let ends_the_top = |line: &TextLine| matches!(line.part, Part::Room(_) | Part::End);
        if !self.lines.iter().any(ends_the_top)
            && (self.lines.iter().any(is_comment) || !self.rest.is_empty())
        {
            self.add_end();
        }
        let Some(top) = self.lines.iter().position(ends_the_top) else { return };
        let comments: Vec<TextLine> = self.lines.extract_if(..top, |line| is_comment(line)).collect();
        let (below, ending) = (top - comments.len() + 1, self.ending);
        if !comments.is_empty() && self.lines[below - 1].ending.is_empty() {
            self.lines[below - 1].ending = ending;
        }
        self.lines.splice(below..below, comments);
    }

    /// The room's first line, made if it has none. A line that may be a page number is the last choice.
    fn main_line(&mut self, id: RoomId) -> &mut TextLine<'a> {
        let first = |is_lone| {
            let is_own = |room: &RoomLine| room.id == id && room.is_lone == is_lone;
            self.lines.iter().position(|line| matches!(&line.part, Part::Room(room) if is_own(room)))
        };
        let at = first(false).or_else(|| first(true)).unwrap_or_else(|| {
            let (room, at) = (RoomLine::empty(id), self.after_rooms());
            self.insert(at, Part::Room(room.clone()), text_of(&room));
            at
        });
        &mut self.lines[at]
    }

    fn change_rooms(&mut self, change: &dyn Fn(&mut RoomLine)) {
        self.lines.iter_mut().for_each(|line| line.change_room(change));
    }

    /// Where another room goes.
    fn after_rooms(&self) -> usize {
        let last = self.lines.iter().rposition(|line| matches!(line.part, Part::Room(_)));
        let below = || self.lines.iter().position(|line| !matches!(line.part, Part::Title | Part::Other));
        last.map(|last| last + 1).or_else(below).unwrap_or(self.lines.len())
    }

    fn find(&self, part: &Part) -> Option<usize> {
        self.lines.iter().position(|line| line.part == *part)
    }

    /// Rewrites or deletes the line of a part. If there is none yet, it goes in `at` that index.
    fn set(&mut self, part: Part, text: Option<String>, at: usize) {
        match (self.find(&part), text) {
            (Some(found), Some(text)) => self.lines[found].text = text,
            (Some(found), None) => drop(self.lines.remove(found)),
            (None, Some(text)) => self.insert(at, part, text),
            (None, None) => {}
        }
    }

    fn insert(&mut self, at: usize, part: Part, text: String) {
        let ending = self.ending;
        if let Some(before) = self.lines[..at].last_mut().filter(|before| before.ending.is_empty()) {
            before.ending = ending;
        }
        self.lines.insert(at, TextLine { part, text, ending });
    }
}

impl TextLine<'_> {
    fn change_room(&mut self, change: &dyn Fn(&mut RoomLine)) {
        let Part::Room(room) = &mut self.part else { return };
        let before = room.clone();
        change(room);
        if *room != before {
            room.is_lone = false;
            let indent = self.text.len() - self.text.trim_start().len();
            self.text.truncate(indent);
            self.text += &text_of(room);
        }
    }
}

fn part_of(number: u32, line: &str, outline: &Outline) -> Part {
    let Landmarks { title, last_room, places, end } = outline.landmarks;
    match Some(number) {
        this if this == title => Part::Title,
        this if this == places => Part::Places,
        this if this == end => Part::End,
        _ if outline.pair_line == Some(number) => Part::Pair,
        _ if number <= last_room => RoomLine::of(line).map_or(Part::Other, Part::Room),
        _ => Part::Other,
    }
}

fn text_of(room: &RoomLine) -> String {
    let mut text = String::new();
    // Writing to a `String` cannot fail.
    let _ = write_room(room.id, &mut room.exits.iter().copied(), room.item.as_deref(), &mut text);
    text
}
