//! What to do next, worked out from what the player has seen and nothing else.
//!
//! Only visited rooms are ever asked for their exits, clue or item.

use crate::dungeon::map::{Map, Room, RoomId};
use crate::dungeon::play::state::State;
use crate::dungeon::terms::clue::Clue;
use crate::dungeon::terms::input::Input;
use crate::graph::Search;

/// Advice, with its reason.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub(crate) advice: Advice,
    pub(crate) route: Option<Route>,
}

/// Where the advice leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Route {
    pub first_step: RoomId,
    pub goal: RoomId,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Advice {
    TakeSword,
    FetchSword {
        room: RoomId,
    },
    /// `room` leads off `cool`, which is not hot.
    SafeBesideCool {
        room: RoomId,
        cool: RoomId,
    },
    /// The unvisited rooms that lead off both `hot` rooms are `shared`, and `room` is not among them.
    SafeByComparison {
        room: RoomId,
        hot: [RoomId; 2],
        shared: Vec<RoomId>,
    },
    /// Armed, with the dragon in one of `suspects`.
    Attack {
        suspects: Vec<RoomId>,
    },
    /// Armed; `warmest` is the warmest room in reach that has an unexplored exit, `room`.
    FollowWarmth {
        room: RoomId,
        warmest: RoomId,
    },
    Guess {
        suspects: Vec<RoomId>,
    },
    /// Unarmed, with nowhere left to go but the dragon's room.
    Cornered {
        dragon: RoomId,
    },
    NoPath,
}

impl Hint {
    /// The move that follows the advice. There is none where it takes a guess, or the game is lost.
    pub fn next_move(&self) -> Option<Input> {
        match self.advice {
            Advice::TakeSword => Some(Input::Swap),
            _ => self.route.map(|route| Input::Go(route.first_step)),
        }
    }

    pub(crate) fn new(map: &Map, state: &State) -> Self {
        let adviser = Adviser { map, state, routes: state.known_routes(map) };
        let (advice, goal) = if map.clue(state.room) == Clue::Still {
            (Advice::NoPath, None)
        } else if state.is_armed() {
            adviser.hunt()
        } else {
            adviser.look_for_sword()
        };
        let route = goal.and_then(|goal| {
            let first_step = *adviser.routes.path_to(goal).first()?;
            Some(Route { first_step: map.plan.id(first_step), goal: map.plan.id(goal) })
        });
        Self { advice, route }
    }

    /// The rooms that the advice draws on, then those that it says may hold the dragon.
    pub(crate) fn rooms_named(&self) -> (&[RoomId], &[RoomId]) {
        use std::slice::from_ref;
        match &self.advice {
            Advice::TakeSword | Advice::FetchSword { .. } | Advice::NoPath => (&[], &[]),
            Advice::SafeBesideCool { cool: room, .. } | Advice::FollowWarmth { warmest: room, .. } => {
                (from_ref(room), &[])
            }
            Advice::SafeByComparison { hot, shared, .. } => (hot, shared),
            Advice::Attack { suspects } | Advice::Guess { suspects } => (&[], suspects),
            Advice::Cornered { dragon } => (&[], from_ref(dragon)),
        }
    }
}

struct Adviser<'a> {
    map: &'a Map,
    state: &'a State,
    routes: Search,
}

impl Adviser<'_> {
    fn hunt(&self) -> (Advice, Option<Room>) {
        let suspects = self.suspects_in_reach();
        if let Some(&nearest) = suspects.first() {
            return (Advice::Attack { suspects: self.map.plan.ids_of(&suspects) }, Some(nearest));
        }
        let ways_on =
            self.visited_in_reach().filter_map(|room| Some((room, self.unexplored_exits(room).next()?)));
        match ways_on.min_by_key(|&(room, _)| self.map.clue(room)) {
            Some((warmest, room)) => {
                (Advice::FollowWarmth { room: self.id(room), warmest: self.id(warmest) }, Some(room))
            }
            None => (Advice::NoPath, None),
        }
    }

    fn look_for_sword(&self) -> (Advice, Option<Room>) {
        match self.visited_in_reach().find(|&room| self.state.sword_lies_in(self.map, room)) {
            Some(room) if room == self.state.room => return (Advice::TakeSword, None),
            Some(room) => return (Advice::FetchSword { room: self.id(room) }, Some(room)),
            None => {}
        }
        let unexplored = self.routes.order.iter().filter(|&&room| !self.state.knowledge.is_visited(room));
        let mut safe = unexplored.filter(|&&room| !self.state.knowledge.is_suspect(room));
        if let Some((advice, &room)) = safe.find_map(|room| Some((self.why_safe(*room)?, room))) {
            return (advice, Some(room));
        }
        match self.map.plan.ids_of(&self.suspects_in_reach()) {
            suspects if suspects.len() == 1 => (Advice::Cornered { dragon: suspects[0] }, None),
            suspects => (Advice::Guess { suspects }, None),
        }
    }

    fn why_safe(&self, room: Room) -> Option<Advice> {
        let knowledge = &self.state.knowledge;
        let lists_it = |from: &Room| self.map.exits(*from).contains(&room);
        let entrance = self.routes.parent(room);
        let mut nearest_first = [entrance].into_iter().chain(knowledge.visited().iter().copied());
        if let Some(cool) = nearest_first.find(|from| !self.map.is_hot(*from) && lists_it(from)) {
            return Some(Advice::SafeBesideCool { room: self.id(room), cool: self.id(cool) });
        }
        let other = *knowledge.hot_rooms().iter().find(|hot| !lists_it(hot))?;
        let beside_other = self.map.plan.exits.search(&[other], &|from, _| from == other);
        let shared = self.unexplored_exits(entrance).filter(|&exit| beside_other.reached(exit));
        Some(Advice::SafeByComparison {
            room: self.id(room),
            hot: [self.id(entrance), self.id(other)],
            shared: shared.map(|exit| self.id(exit)).collect(),
        })
    }

    fn visited_in_reach(&self) -> impl Iterator<Item = Room> {
        self.routes.order.iter().copied().filter(|&room| self.state.knowledge.is_visited(room))
    }

    fn suspects_in_reach(&self) -> Vec<Room> {
        self.routes.order.iter().copied().filter(|&room| self.state.knowledge.is_suspect(room)).collect()
    }

    fn unexplored_exits(&self, room: Room) -> impl Iterator<Item = Room> {
        self.map.exits(room).iter().copied().filter(|&exit| !self.state.knowledge.is_visited(exit))
    }

    fn id(&self, room: Room) -> RoomId {
        self.map.plan.id(room)
    }
}
