//! What to do next under fog, worked out from what the player has seen and nothing else.
//!
//! Only visited rooms are ever asked for their exits, clue or item.

use super::hint::{Advice, Hint, Route};
use super::state::State;
use crate::dungeon::map::{Map, RoomId, RoomIndex};
use crate::dungeon::terms::Clue;
use crate::graph::Search;

pub(crate) fn advise(map: &Map, state: &State) -> Hint {
    let adviser = Adviser { map, state, routes: state.known_routes(map) };
    let (advice, goal) = if Clue::of(map, state.room) == Clue::Still {
        (Advice::NoPath, None)
    } else if state.is_armed() {
        adviser.look_for_dragon()
    } else {
        adviser.look_for_sword()
    };
    let route = goal.and_then(|goal| {
        let first_step = *adviser.routes.path_to(goal).first()?;
        Some(Route { first_step: map.plan.id(first_step), goal: map.plan.id(goal) })
    });
    Hint { advice, route }
}

struct Adviser<'a> {
    map: &'a Map,
    state: &'a State,
    routes: Search,
}

impl Adviser<'_> {
    fn look_for_dragon(&self) -> (Advice, Option<RoomIndex>) {
        if let Some(&nearest) = self.routes.order.iter().find(|&&room| self.state.knowledge.is_suspect(room))
        {
            return (Advice::Attack { suspects: self.suspects() }, Some(nearest));
        }
        let ways_on =
            self.visited_in_reach().filter_map(|room| Some((room, self.unexplored_exits(room).next()?)));
        match ways_on.min_by_key(|&(room, _)| Clue::of(self.map, room)) {
            Some((warmest, room)) => {
                (Advice::FollowWarmth { room: self.id(room), warmest: self.id(warmest) }, Some(room))
            }
            None => (Advice::NoPath, None),
        }
    }

    fn look_for_sword(&self) -> (Advice, Option<RoomIndex>) {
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
        match self.suspects() {
            suspects if suspects.len() == 1 => (Advice::Cornered { dragon: suspects[0] }, None),
            suspects => (Advice::Guess { suspects }, None),
        }
    }

    fn why_safe(&self, room: RoomIndex) -> Option<Advice> {
        let knowledge = &self.state.knowledge;
        let lists_it = |from: &RoomIndex| self.map.exits(*from).contains(&room);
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
            suspects: self.suspects(),
            shared: shared.map(|exit| self.id(exit)).collect(),
        })
    }

    fn visited_in_reach(&self) -> impl Iterator<Item = RoomIndex> {
        self.routes.order.iter().copied().filter(|&room| self.state.knowledge.is_visited(room))
    }

    /// Those in reach come first, nearest first. One that lies only beyond another is a suspect all the same.
    fn suspects(&self) -> Vec<RoomId> {
        let in_reach =
            self.routes.order.iter().copied().filter(|&room| self.state.knowledge.is_suspect(room));
        let beyond =
            self.state.knowledge.suspects(self.map).into_iter().filter(|&room| !self.routes.reached(room));
        in_reach.chain(beyond).map(|room| self.id(room)).collect()
    }

    fn unexplored_exits(&self, room: RoomIndex) -> impl Iterator<Item = RoomIndex> {
        self.map.exits(room).iter().copied().filter(|&exit| !self.state.knowledge.is_visited(exit))
    }

    fn id(&self, room: RoomIndex) -> RoomId {
        self.map.plan.id(room)
    }
}
