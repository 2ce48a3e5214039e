//! What each edit does to a map, and what it says.

use super::edit::{Edit, EditError, Edited, Shown};
use super::text::MapText;
use crate::dungeon::drawing::Drawing;
use crate::dungeon::map::{Floorplan, Item, MOST_ROOMS_PLACED, Place, RoomId, RoomIndex};
use crate::dungeon::reader::{Outline, Reader, Severity, can_be_title, holds_places};
use crate::layout::{self, Point};
use crate::scan;
use crate::text::snippet;

/// An edit that would change the layout first writes down where the rooms are `shown`, so that they stay there.
pub(crate) fn apply(text: &str, edit: &Edit, shown: &Shown) -> Result<Edited, EditError> {
    let outline = Reader::of_text(text).read_outline_to_edit().filter(|outline| outline.is_sound);
    let outline = outline.ok_or(EditError::Unsound)?;
    let mut editor = Editor { text: MapText::new(text, &outline), outline: &outline, shown, room: None };
    let said = editor.make(edit)?;
    let edited = Edited { room: editor.room, text: editor.text.into_string(), said };
    check(&edited.text).map(|()| edited)
}

/// An item's name can be one that the reader refuses.
fn check(text: &str) -> Result<(), EditError> {
    let mut reader = Reader::of_text(text);
    if reader.read_outline_to_edit().is_some_and(|outline| outline.is_sound) {
        return Ok(());
    }
    let problems = reader.take_diagnostics();
    let error = problems.listed().iter().find(|problem| problem.severity == Severity::Error);
    Err(error.map_or(EditError::Unsound, |error| EditError::WouldBreak(error.message.clone())))
}

/// The two rooms of the start pair, as its line orders them.
const START: usize = 0;
const DRAGON: usize = 1;

struct Editor<'a> {
    text: MapText<'a>,
    outline: &'a Outline,
    shown: &'a Shown,
    room: Option<RoomId>,
}

impl<'a> Editor<'a> {
    fn make(&mut self, edit: &Edit) -> Result<String, EditError> {
        Ok(match edit {
            &Edit::Add(x, y) => self.add(Point { x, y })?,
            &Edit::Move(ref room, x, y) => {
                let id = self.id(self.room(room)?);
                self.place(Some((id, Some(Point { x, y }))))?;
                format!("Moved room {id}.")
            }
            Edit::Delete(room) => self.delete(self.room(room)?)?,
            Edit::Join(a, b) => self.set_hallway(self.room(a)?, self.room(b)?, [true; 2])?,
            Edit::Turn(a, b) => self.turn(self.room(a)?, self.room(b)?)?,
            Edit::Sword(room) => self.sword(self.room(room)?),
            Edit::Item(room, name) => self.item(self.room(room)?, &one_line(name)),
            Edit::Start(room) => self.put(START, self.room(room)?),
            Edit::Dragon(room) => self.put(DRAGON, self.room(room)?),
            Edit::Pair(start, dragon) => self.set_pair([self.room(start)?, self.room(dragon)?]),
            Edit::Title(title) => self.title(&one_line(title))?,
            Edit::Tidy => {
                self.text.set_places(&[], &[]);
                "Laid the rooms out afresh.".to_owned()
            }
            Edit::TwoWay => {
                self.text.make_two_way(self.plan());
                "Every hallway is two-way.".to_owned()
            }
        })
    }

    fn plan(&self) -> &'a Floorplan {
        &self.outline.plan
    }

    fn id(&self, room: RoomIndex) -> RoomId {
        self.plan().id(room)
    }

    fn room(&self, id: &str) -> Result<RoomIndex, EditError> {
        let room = scan::whole_number(id).and_then(|id| self.plan().ids.room(id));
        room.ok_or_else(|| EditError::NoSuchRoom(snippet(id)))
    }

    fn add(&mut self, spot: Point) -> Result<String, EditError> {
        let id = self.plan().ids.lowest_free();
        self.text.add_room(id);
        self.text.add_end();
        self.place(Some((id, Some(spot))))?;
        Ok(format!("Added room {id}."))
    }

    /// Writes every room's place. `change` is a room with the spot that it is to go to, or with none if it is deleted.
    fn place(&mut self, change: Option<(RoomId, Option<Point>)>) -> Result<(), EditError> {
        if self.plan().exits.len() > MOST_ROOMS_PLACED {
            return Err(EditError::TooLarge);
        }
        let mut plan = self.plan().clone();
        if !plan.is_placed() && !self.shown.is_empty() {
            let shown = |id| self.shown.iter().find(|&&(other, _)| other == id);
            plan.places = plan.ids.as_slice().iter().map(|&id| Place::nearest(shown(id)?.1)).collect();
        }
        let drawing = Drawing::of(&plan, 0, &mut |_| {});
        let others = plan.exits.nodes().filter(|&room| change.is_none_or(|(id, _)| id != plan.id(room)));
        let (mut ids, mut points): (Vec<RoomId>, Vec<Point>) =
            others.filter_map(|room| Some((plan.id(room), drawing.point(room)?))).unzip();
        if let Some((id, Some(spot))) = change {
            Place::nearest(spot).ok_or(EditError::TooFar)?;
            let at = plan.ids.room(id).map_or(ids.len(), |room| room as usize);
            points.insert(at, layout::free_spot(spot, &points));
            ids.insert(at, id);
            self.room = Some(id);
        }
        if ids.len() > MOST_ROOMS_PLACED {
            return Err(EditError::TooLarge);
        }
        self.text.set_places(&ids, &points.into_iter().map(Place::nearest).collect::<Vec<_>>());
        Ok(())
    }

    fn delete(&mut self, room: RoomIndex) -> Result<String, EditError> {
        let id = self.id(room);
        // A room with no line of its own would vanish with its last hallway.
        for &exit in self.plan().exits.neighbours(room) {
            self.text.add_room(self.id(exit));
        }
        self.text.delete_room(id);
        self.place(Some((id, None)))?;
        let said = format!("Deleted room {id}.");
        let pair = self.outline.meant_pair;
        let Some(lost) = pair.iter().position(|&own| own == Some(room)) else { return Ok(said) };
        // Whoever was in the room moves, unless too few rooms are left for a game.
        let kept = pair[1 - lost].filter(|&kept| kept != room);
        Ok(match kept.and_then(|kept| Some((kept, self.farthest_from(kept, room)?))) {
            Some((kept, moved)) => format!("{said} {}", self.set_pair(pair_with(lost, moved, kept))),
            None => {
                self.text.set_pair(None);
                said
            }
        })
    }

    fn turn(&mut self, a: RoomIndex, b: RoomIndex) -> Result<String, EditError> {
        let (low, high) = if self.id(a) < self.id(b) { (a, b) } else { (b, a) };
        let exits = &self.plan().exits;
        let ways = match [exits.has_edge(low, high), exits.has_edge(high, low)] {
            [true, true] if low != high => [true, false],
            [true, false] => [false, true],
            [_, true] => [false, false],
            [false, false] => [true, true],
        };
        self.set_hallway(low, high, ways)
    }

    /// `ways` says whether the hallway is to lead from `a` to `b`, and from `b` to `a`.
    fn set_hallway(&mut self, a: RoomIndex, b: RoomIndex, ways: [bool; 2]) -> Result<String, EditError> {
        let ends = [(a, b), (b, a)].into_iter().take(if a == b { 1 } else { 2 });
        for ((from, to), is_wanted) in ends.zip(ways) {
            match (self.plan().exits.has_edge(from, to), is_wanted) {
                (false, true) => self.text.add_exit(self.id(from), self.id(to)),
                (true, false) => {
                    self.text.delete_exit(self.id(from), self.id(to));
                    self.text.add_room(self.id(to));
                }
                _ => {}
            }
        }
        self.place(None)?;
        let (a, b) = (self.id(a), self.id(b));
        Ok(match ways {
            [true, true] => format!("Rooms {a} and {b} are joined both ways."),
            [true, false] => format!("One way, from room {a} to room {b}."),
            [false, true] => format!("One way, from room {b} to room {a}."),
            [false, false] => format!("Rooms {a} and {b} are no longer joined."),
        })
    }

    fn sword(&mut self, room: RoomIndex) -> String {
        let plan = self.plan();
        if plan.has_sword(room) {
            return self.item(room, "");
        }
        let mut name = "sword";
        if let [only] = plan.swords().take(2).collect::<Vec<_>>()[..] {
            name = plan.item_in(only).map_or(name, Item::name);
            self.text.set_item(self.id(only), None);
        }
        self.item(room, name)
    }

    fn item(&mut self, room: RoomIndex, name: &str) -> String {
        let id = self.id(room);
        self.text.set_item(id, Some(name).filter(|name| !name.is_empty()));
        match self.plan().item_in(room).filter(|old| old.name() != name) {
            _ if name.is_empty() => format!("Room {id} is empty."),
            Some(old) => {
                format!("Room {id} holds the {}, in place of the {}.", snippet(name), snippet(old.name()))
            }
            None => format!("Room {id} holds the {}.", snippet(name)),
        }
    }

    /// Puts the start or the dragon in a room. The line needs both, so the other may have to be given a room too.
    fn put(&mut self, who: usize, room: RoomIndex) -> String {
        let pair = self.outline.meant_pair;
        let apart = [pair[1 - who], pair[who]].into_iter().flatten().find(|&other| other != room);
        let other = apart.or_else(|| self.farthest_from(room, room)).unwrap_or(room);
        self.set_pair(pair_with(who, room, other))
    }

    fn set_pair(&mut self, pair: [RoomIndex; 2]) -> String {
        let [start, dragon] = pair.map(|room| self.id(room));
        self.text.set_pair(Some((start, dragon)));
        format!("The start is room {start}, and the dragon is in room {dragon}.")
    }

    /// The room that is most hallways from `room`, or else any other. It is never `excluded`, and has a sword only if
    /// it must.
    fn farthest_from(&self, room: RoomIndex, excluded: RoomIndex) -> Option<RoomIndex> {
        let exits = &self.plan().exits;
        let reached = exits.search(&[room], |_, to| to != excluded).order;
        let others = reached.into_iter().rev().chain(exits.nodes());
        others
            .filter(|&other| other != room && other != excluded)
            .min_by_key(|&other| self.plan().has_sword(other))
    }

    fn title(&mut self, title: &str) -> Result<String, EditError> {
        if holds_places(title) {
            return Err(EditError::TitleIsPlaces);
        }
        self.text.set_title(Some(title).filter(|title| can_be_title(title)));
        Ok("Changed the title.".to_owned())
    }
}

fn pair_with(who: usize, own: RoomIndex, other: RoomIndex) -> [RoomIndex; 2] {
    if who == DRAGON { [other, own] } else { [own, other] }
}

fn one_line(text: &str) -> String {
    scan::trim(text).replace(['\n', '\r'], " ")
}
