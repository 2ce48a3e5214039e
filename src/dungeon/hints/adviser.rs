//! What to do next under fog, worked out from what the player has seen and nothing else.
//!
//! Only visited rooms are ever asked for their exits, clue or item.

use super::hint::{Advice, Hint, Route};
use crate::dungeon::knowledge::Knowledge;
use crate::dungeon::map::{Map, RoomId, RoomIndex};
use crate::dungeon::terms::Clue;
use crate::graph::Search;

/// Where a player under fog stands, and what they know.
#[derive(Clone, Copy)]
pub(crate) struct Explorer<'a> {
    pub room: RoomIndex,
    pub is_armed: bool,
    pub knowledge: Knowledge<'a>,
    pub sword_lies_in: &'a dyn Fn(RoomIndex) -> bool,
}

/// `routes` is only space to work in. The search goes no farther than the advice needs.
pub(crate) fn advise(map: &Map, now: Explorer, routes: &mut Search) -> Hint {
    routes.restart(&map.plan.exits, now.room);
    let mut adviser = Adviser { map, now, knowledge: now.knowledge, routes };
    let (advice, goal) = if Clue::of(map, now.room) == Clue::Still {
        (Advice::NoPath, None)
    } else if now.is_armed {
        adviser.look_for_dragon()
    } else {
        adviser.look_for_sword()
    };
    let route = goal.and_then(|goal| {
        let first_step = *routes.path_to(goal).first()?;
        Some(Route { first_step: map.plan.id(first_step), goal: map.plan.id(goal) })
    });
    Hint { advice: advice.into(), route }
}

/// An exit of a visited room, with that room's clue, to one that has not been entered.
#[derive(Clone, Copy)]
struct UnexploredDoor {
    from: RoomIndex,
    clue: Clue,
    to: RoomIndex,
}

struct Adviser<'a> {
    map: &'a Map,
    now: Explorer<'a>,
    knowledge: Knowledge<'a>,
    routes: &'a mut Search,
}

impl Adviser<'_> {
    /// The nearest room that is `wanted`, by way of visited rooms.
    fn nearest(&mut self, wanted: impl FnMut(RoomIndex) -> bool) -> Option<RoomIndex> {
        self.routes.find(&self.map.plan.exits, |room| self.knowledge.is_visited(room), wanted)
    }

    fn look_for_dragon(&mut self) -> (Advice, Option<RoomIndex>) {
        let (map, knowledge) = (self.map, self.knowledge);
        if !knowledge.hot_rooms().is_empty()
            && let Some(nearest) = self.nearest(|room| knowledge.is_suspect(room))
        {
            return (Advice::Attack { suspects: self.suspects() }, Some(nearest));
        }
        let mut best: Option<UnexploredDoor> = None;
        let warmest_seen = knowledge.warmest_clue();
        // The search ends as soon as it has a door in a room that no other could be warmer than.
        self.nearest(|from| {
            let clue = knowledge.is_visited(from).then(|| Clue::of(map, from));
            if let Some(clue) = clue.filter(|&clue| best.is_none_or(|best| clue < best.clue))
                && let Some(to) = unexplored_exits(map, knowledge, from).next()
            {
                best = Some(UnexploredDoor { from, clue, to });
            }
            best.map(|best| best.clue) == warmest_seen
        });
        match best {
            Some(UnexploredDoor { from, to, .. }) => {
                let advice = Advice::FollowWarmth { room: self.id(to), warmest: self.id(from) };
                (advice, self.nearest(|room| room == to))
            }
            None => (Advice::NoPath, None),
        }
    }

    fn look_for_sword(&mut self) -> (Advice, Option<RoomIndex>) {
        let (now, knowledge) = (self.now, self.knowledge);
        if knowledge.has_found_sword() {
            match self.nearest(|room| knowledge.is_visited(room) && (now.sword_lies_in)(room)) {
                Some(room) if room == now.room => return (Advice::TakeSword, None),
                Some(room) => return (Advice::FetchSword { room: self.id(room) }, Some(room)),
                None => {}
            }
        }
        if let Some(room) = self.nearest(|room| !knowledge.is_visited(room) && !knowledge.is_suspect(room))
            && let Some(advice) = self.why_safe(room)
        {
            return (advice, Some(room));
        }
        match self.suspects() {
            suspects if suspects.len() == 1 => (Advice::Cornered { dragon: suspects[0] }, None),
            suspects => (Advice::Guess { suspects }, None),
        }
    }

    fn why_safe(&mut self, room: RoomIndex) -> Option<Advice> {
        let (map, knowledge) = (self.map, self.knowledge);
        let lists_it = |from: &RoomIndex| map.plan.exits.has_edge(*from, room);
        let entrance = self.routes.parent(room);
        let mut nearest_first = [entrance].into_iter().chain(knowledge.visited().iter().copied());
        if let Some(cool) = nearest_first.find(|from| !map.is_hot(*from) && lists_it(from)) {
            return Some(Advice::SafeBesideCool { room: self.id(room), cool: self.id(cool) });
        }
        let other = *knowledge.hot_rooms().iter().find(|hot| !lists_it(hot))?;
        let shared =
            unexplored_exits(map, knowledge, entrance).filter(|&exit| map.plan.exits.has_edge(other, exit));
        Some(Advice::SafeByComparison {
            room: self.id(room),
            hot: [self.id(entrance), self.id(other)],
            suspects: self.suspects(),
            shared: shared.map(|exit| self.id(exit)).collect(),
        })
    }

    /// The suspects in reach come first, nearest first. After them come any that lie only beyond another suspect.
    fn suspects(&mut self) -> Vec<RoomId> {
        let knowledge = self.knowledge;
        let all = knowledge.suspects(self.map);
        let mut in_order = Vec::new();
        self.nearest(|room| {
            in_order.extend(knowledge.is_suspect(room).then_some(room));
            in_order.len() == all.len()
        });
        in_order.extend(all.into_iter().filter(|&room| !self.routes.reached(room)));
        self.map.plan.ids_of(&in_order)
    }

    fn id(&self, room: RoomIndex) -> RoomId {
        self.map.plan.id(room)
    }
}

fn unexplored_exits(map: &Map, knowledge: Knowledge, room: RoomIndex) -> impl Iterator<Item = RoomIndex> {
    map.exits(room).iter().copied().filter(move |&exit| !knowledge.is_visited(exit))
}
