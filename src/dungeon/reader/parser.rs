//! The order of a map's parts: text above the rooms, the rooms, their end, and the start pair.

use super::diagnostic::Diagnostics;
use super::foreign::{self, Sample};
use super::problem::Problem;
use super::room_line::read_exits;
use super::rooms::Rooms;
use super::shape::{Shape, can_be_title, holds_places};
use super::{places, plan};
use crate::dungeon::map::{Floorplan, RoomId, RoomIndex};
use crate::dungeon::terms::Input;
use crate::lines::Line;
use crate::scan::{self, Number, Scanner};

const LONGEST_TITLE: usize = 255;

/// What a text holds, whether or not it can be played.
pub(crate) struct Outline {
    pub plan: Floorplan,
    /// The line of each room that has one.
    pub room_lines: Vec<u32>,
    /// The player's room and the dragon's, if both have a line.
    pub pair: Option<(RoomIndex, RoomIndex)>,
    /// The rooms that the pair's line seems to mean, though it may be miswritten.
    pub meant_pair: [Option<RoomIndex>; 2],
    /// The line that the pair is on, though it may be miswritten.
    pub pair_line: Option<u32>,
    pub landmarks: Landmarks,
    /// Whether the rooms themselves are free of errors.
    pub is_sound: bool,
}

/// The lines that the parts of a map are on.
#[derive(Clone, Copy, Default)]
pub(crate) struct Landmarks {
    pub title: Option<u32>,
    /// It is 0 if there is no room.
    pub last_room: u32,
    pub places: Option<u32>,
    /// The line that ends the rooms.
    pub end: Option<u32>,
}

struct Pair {
    line_number: u32,
    text: String,
    player: Number,
    dragon: Number,
}

#[derive(Default)]
pub(super) struct Parser {
    title: Option<String>,
    rooms: Rooms,
    /// The first lines, for recognising a foreign format. They are collected until a line with an id and `(`
    /// shows that the text is meant as a map.
    sample: Sample,
    is_map: bool,
    landmarks: Landmarks,
    /// The text of the line that holds the places.
    places: String,
    has_room_after_end: bool,
    has_bad_pair: bool,
    /// The number and the text of that line, unless it is a move that the pair belongs above.
    miswritten_pair: Option<(u32, String)>,
    pair: Option<Pair>,
}

impl Parser {
    pub fn pair_line(&self) -> Option<u32> {
        self.pair.as_ref().map(|pair| pair.line_number)
    }

    pub fn has_end_line(&self) -> bool {
        self.landmarks.end.is_some()
    }

    /// Takes the next line. An `Err` rejects the whole text.
    #[inline]
    pub fn take(&mut self, line: Line, diagnostics: &mut Diagnostics) -> Result<(), Problem> {
        let shape = Shape::of(line.text);
        if !self.is_map {
            self.check_for_foreign_format(line, &shape)?;
        }
        let whole = || Scanner::new(line.text).rest_span();
        let is_above_rooms = self.landmarks.last_room == 0 && self.landmarks.end.is_none();
        match shape {
            Shape::Room(Number { value: Some(0), span }, mut scanner) if self.landmarks.end.is_none() => {
                let mut has_exits = false;
                read_exits(&mut scanner, |_, exit| has_exits |= exit.is_ok());
                if has_exits {
                    diagnostics.add(line, span, Problem::ExitsOnRoomZero);
                }
                self.landmarks.end = Some(line.number);
            }
            Shape::Room(id, _) if id.value != Some(0) => self.room(line, id, false, diagnostics),
            Shape::Comment(comment) if holds_places(comment) => match self.landmarks.places {
                Some(first) => diagnostics.add(line, whole(), Problem::PlacesRepeated(first)),
                None => (self.landmarks.places, self.places) = (Some(line.number), line.text.to_owned()),
            },
            Shape::Comment(title) if is_above_rooms && self.title.is_none() && can_be_title(title) => {
                let cut = title.char_indices().nth(LONGEST_TITLE).map_or(title.len(), |(at, _)| at);
                let (kept, left_out) = title.split_at(cut);
                if !left_out.is_empty() {
                    let end = whole().end;
                    diagnostics.add(line, end - left_out.len()..end, Problem::TitleTooLong(LONGEST_TITLE));
                }
                self.title = Some(scan::trim(kept).to_owned());
                self.landmarks.title = Some(line.number);
            }
            Shape::Blank | Shape::Comment(_) => {}
            Shape::Pair(player, dragon) if !is_above_rooms => {
                self.pair =
                    Some(Pair { line_number: line.number, text: line.text.to_owned(), player, dragon });
            }
            // What follows a bad pair is most likely moves, and needs no error of its own.
            _ if self.landmarks.end.is_some() && self.has_bad_pair => {}
            _ if self.landmarks.end.is_some() => {
                self.has_bad_pair = true;
                if let Some(Input::Text(_)) = Input::typed(line.text) {
                    self.miswritten_pair = Some((line.number, line.text.to_owned()));
                }
                diagnostics.add(line, whole(), Problem::NotAPair);
            }
            Shape::LoneId(Number { value: Some(0), .. }) => self.landmarks.end = Some(line.number),
            Shape::LoneId(id) => self.room(line, id, true, diagnostics),
            _ if is_above_rooms => diagnostics.add(line, whole(), Problem::TextAboveRooms),
            Shape::Zero => self.landmarks.end = Some(line.number),
            Shape::Room(..) | Shape::Pair(..) | Shape::Other => {
                diagnostics.add(line, whole(), Problem::NotARoom)
            }
        }
        Ok(())
    }

    fn check_for_foreign_format(&mut self, line: Line, shape: &Shape) -> Result<(), Problem> {
        match shape {
            Shape::Room(..) => self.is_map = true,
            Shape::Blank | Shape::Comment(_) => {}
            Shape::LoneId(_) | Shape::Pair(..) | Shape::Zero | Shape::Other => self.sample.add(line.text),
        }
        foreign::by_signature(line).map_or(Ok(()), |format| Err(Problem::Foreign(format)))
    }

    #[inline]
    fn room(&mut self, line: Line, id: Number, is_lone: bool, diagnostics: &mut Diagnostics) {
        if let Some(end_line) = self.landmarks.end
            && !std::mem::replace(&mut self.has_room_after_end, true)
        {
            diagnostics.add(line, id.span.clone(), Problem::RoomAfterEnd(end_line));
        }
        self.landmarks.last_room = line.number;
        let Some(value) = id.value else { return diagnostics.add(line, id.span, Problem::IdOutOfRange) };
        if is_lone {
            diagnostics.add(line, id.span, Problem::LoneId(value));
        }
        self.rooms.add(line, value);
    }

    /// Ends the map, at its start pair or at the end of the text. An `Err` rejects the whole text.
    pub fn finish(self, may_be_blank: bool, diagnostics: &mut Diagnostics) -> Result<Outline, Problem> {
        let format = if self.is_map { self.sample.mermaid() } else { self.sample.format() };
        let landmarks = self.landmarks;
        if landmarks.last_room == 0 && !self.sample.is_empty() {
            return Err(format.map_or(Problem::NoRooms, Problem::Foreign));
        }
        if landmarks.last_room == 0 && !may_be_blank {
            return Err(Problem::Blank);
        }
        let (mut plan, room_lines) = plan::of(self.rooms, self.title, diagnostics);
        if let Some(number) = landmarks.places {
            let line = Line { number, text: &self.places };
            plan.places = places::read(line, &plan.ids, diagnostics);
        }
        let is_sound = diagnostics.error_count() == usize::from(self.has_bad_pair);
        let last_line = landmarks.last_room.max(landmarks.end.max(landmarks.places).unwrap_or(0));
        let written = self.pair.as_ref().map(|pair| (pair.line_number, pair.text.clone()));
        let (pair_line, meant_pair) = match written.or(self.miswritten_pair) {
            Some((number, text)) => (Some(number), rooms_named_in(&text, &plan, room_lines.len())),
            None => (None, [None; 2]),
        };
        if self.pair.is_none() && !self.has_bad_pair {
            diagnostics.add(Line { number: last_line + 1, text: "" }, 0..0, Problem::NoPair);
        }
        let pair = self.pair.and_then(|pair| pair.resolve(&plan, room_lines.len(), diagnostics));
        let meant_pair = pair.map_or(meant_pair, |(start, dragon)| [Some(start), Some(dragon)]);
        match format {
            Some(format) if diagnostics.has_errors() => Err(Problem::Foreign(format)),
            _ => Ok(Outline { plan, room_lines, pair, meant_pair, pair_line, landmarks, is_sound }),
        }
    }
}

/// The rooms that the first two numbers in a line name, whatever stands between them.
fn rooms_named_in(line: &str, plan: &Floorplan, rooms_with_lines: usize) -> [Option<RoomIndex>; 2] {
    let mut ids = line.split(|c: char| !c.is_ascii_digit() && c != '-').filter_map(scan::whole_number);
    [ids.next(), ids.next()].map(|id| room_with_line(id?, plan, rooms_with_lines))
}

fn room_with_line(id: RoomId, plan: &Floorplan, rooms_with_lines: usize) -> Option<RoomIndex> {
    plan.ids.room(id).filter(|&room| (room as usize) < rooms_with_lines)
}

impl Pair {
    fn resolve(
        &self,
        plan: &Floorplan,
        rooms_with_lines: usize,
        diagnostics: &mut Diagnostics,
    ) -> Option<(RoomIndex, RoomIndex)> {
        let line = Line { number: self.line_number, text: &self.text };
        let mut room_of = |number: &Number, who| {
            let room = number.value.and_then(|id| room_with_line(id, plan, rooms_with_lines));
            if room.is_none() {
                let problem =
                    number.value.map_or(Problem::IdOutOfRange, |id| Problem::StartWithoutLine { who, id });
                diagnostics.add(line, number.span.clone(), problem);
            }
            room
        };
        room_of(&self.player, "player").zip(room_of(&self.dragon, "dragon"))
    }
}
