//! One input for a dungeon program, and what the rules make of it.

use std::fmt::Write;

use crate::dungeon::{Event, Game, Input, Map, Outcome, Reader, RoomId, Warmth};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Room {
    pub id: RoomId,
    pub exits: Vec<RoomId>,
    pub item: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Scenario {
    pub rooms: Vec<Room>,
    pub start: RoomId,
    pub dragon: RoomId,
    pub moves: Vec<RoomId>,
    /// The lines between the rooms and the start pair.
    pub after_rooms: &'static str,
    /// What separates the two rooms of the start pair.
    pub comma: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Deed {
    Start,
    /// A move into another room. It has no warmth where the assignment does not say which is right.
    Walk(Option<Warmth>),
    /// A move along a hallway that leads back into the same room.
    Loop,
    Swap,
    Refused,
}

/// The facts after the start, or after a move.
#[derive(Clone, Debug)]
pub(super) struct Moment {
    pub deed: Deed,
    pub typed: RoomId,
    pub room: RoomId,
    pub ground: Option<String>,
    pub held: Option<String>,
    /// The distance to the dragon before the move.
    pub distance_before: Option<u32>,
    pub distance_after: Option<u32>,
    pub outcome: Option<Outcome>,
}

impl Scenario {
    /// Makes a scenario from a valid map, written with `;` in place of each line ending.
    pub fn of(text: &str, moves: &[RoomId]) -> Self {
        let map: Map = text.replace(';', "\n").parse().expect("a case's map is sound");
        let plan = &map.plan;
        let room = |room| Room {
            id: plan.id(room),
            exits: plan.ids_of(map.exits(room)),
            item: plan.item_in(room).map(|item| item.name().to_owned()),
        };
        let (rooms, start, dragon) =
            (plan.exits.nodes().map(room).collect(), plan.id(map.start), plan.id(map.dragon));
        Self { rooms, start, dragon, moves: moves.to_vec(), after_rooms: "0 (0)", comma: "," }
    }

    pub fn input(&self) -> String {
        let mut text = format!(
            "{}{}\n{}{}{}\n",
            self.room_lines(),
            self.after_rooms,
            self.start,
            self.comma,
            self.dragon
        );
        text.extend(self.moves.iter().map(|typed| format!("{typed}\n")));
        text
    }

    fn room_lines(&self) -> String {
        let mut text = String::new();
        for Room { id, exits, item } in &self.rooms {
            let exits: Vec<String> = exits.iter().map(RoomId::to_string).collect();
            let item = item.as_ref().map(|item| format!(" {item}")).unwrap_or_default();
            // Writing to a `String` cannot fail.
            let _ = writeln!(text, "{id} ({}){item}", exits.join(","));
        }
        text
    }

    /// A game that has not begun. `None` if the pair is not on the map.
    pub fn game(&self) -> Option<Game> {
        let text = format!("{}0\n{},{}", self.room_lines(), self.start, self.dragon);
        Reader::of_text(&text).read_map().map(Game::new)
    }

    /// The same map, with a walk from `start` to the dragon by a shortest way. `None` if there is no way.
    pub fn straight_from(&self, start: RoomId) -> Option<Self> {
        let mut straight = Self { start, moves: Vec::new(), ..self.clone() };
        let mut game = straight.game()?;
        while game.outcome().is_none() {
            let distance = |id: RoomId| game.map.distance(game.map.plan.ids.room(id)?);
            let (_, next) = game.exits().into_iter().filter_map(|id| Some((distance(id)?, id))).min()?;
            straight.moves.push(next);
            game.play(Input::Go(next)).ok()?;
        }
        Some(straight)
    }

    /// The facts at the start and after each move, until the game ends.
    pub fn moments(&self) -> Vec<Moment> {
        let Some(mut game) = self.game() else { return Vec::new() };
        let distance = |game: &Game| game.map.distance(game.now().room());
        let moment = |game: &Game, deed, typed, before| Moment {
            deed,
            typed,
            room: game.room(),
            ground: game.now().item_in(game.now().room()).map(|item| item.name().to_owned()),
            held: game.held().map(|item| item.name().to_owned()),
            distance_before: before,
            distance_after: distance(game),
            outcome: game.outcome(),
        };
        let mut moments = vec![moment(&game, Deed::Start, 0, None)];
        for &typed in &self.moves {
            let (from, before) = (game.room(), distance(&game));
            if game.play(Input::Go(typed)).is_err() {
                break;
            }
            let is_clear = before.is_some() && distance(&game).is_some();
            let deed = match game.read_log().latest_events().as_deref() {
                Some([Event::NoSuchExit(_), ..]) => Deed::Refused,
                _ if typed == 0 => Deed::Swap,
                _ if typed == from => Deed::Loop,
                Some(&[Event::Warmth(warmth), ..]) if is_clear && warmth != Warmth::Neither => {
                    Deed::Walk(Some(warmth))
                }
                _ => Deed::Walk(None),
            };
            moments.push(moment(&game, deed, typed, before));
        }
        moments
    }
}
