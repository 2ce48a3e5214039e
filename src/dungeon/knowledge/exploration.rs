//! The rooms that a player has entered, and what their doors have shown.
//!
//! Visits are numbered from 1, and each fact is kept with the number of the visit that taught it, or 0 while it is
//! not known. So what was known at any earlier time can be read without undoing anything.

use crate::dungeon::map::{Map, RoomIndex};
use crate::dungeon::terms::Clue;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exploration {
    /// The rooms, in the order first entered.
    pub(super) visited: Vec<RoomIndex>,
    /// The visit to each room.
    pub(super) entered_at: Vec<u32>,
    /// The first visit to give each clue.
    pub(super) clue_met_at: [u32; Clue::ALL.len()],
    /// The first visit to a room that began with a sword.
    pub(super) sword_found_at: u32,
    pub(super) doors: Doors,
    /// While a replay puts off counting doors: how many it has had to count all the same.
    deferred: Option<usize>,
}

/// What the exits of the visited rooms tell. Counting a room costs its exits, which may be a million.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Doors {
    counted: Vec<RoomIndex>,
    /// How many of `counted` have not been forgotten since.
    still_visited: usize,
    /// For each room, the first visit to a room that lists it.
    pub seen_at: Vec<u32>,
    /// For each room, the first visit to a room that lists it and is not hot.
    pub cleared_at: Vec<u32>,
    /// For each room, how many of the hot rooms list it, counting from the first until one does not.
    pub hot_doors: Vec<u32>,
    /// The hot rooms, in the order first entered.
    pub hot: Vec<RoomIndex>,
    /// After each of `hot`, the one so far with the fewest exits.
    pub narrowest_hot: Vec<RoomIndex>,
}

impl Exploration {
    /// What is known on arriving in the start room.
    pub fn at_start(map: &Map) -> Self {
        let rooms = map.rooms().len();
        let mut exploration = Self {
            visited: Vec::new(),
            entered_at: vec![0; rooms],
            clue_met_at: Default::default(),
            sword_found_at: 0,
            doors: Doors::none_counted(rooms),
            deferred: None,
        };
        exploration.visit(map, map.start);
        exploration
    }

    pub fn visits(&self) -> u32 {
        self.visited.len() as u32
    }

    /// A second visit teaches nothing. Nor does the dragon's room, as the game ends there.
    pub fn visit(&mut self, map: &Map, room: RoomIndex) {
        if self.entered_at[room as usize] != 0 || room == map.dragon {
            return;
        }
        self.visited.push(room);
        let visit = self.visits();
        self.entered_at[room as usize] = visit;
        learn(&mut self.clue_met_at[Clue::of(map, room) as usize], visit);
        if map.plan.has_sword(room) {
            learn(&mut self.sword_found_at, visit);
        }
        self.count_doors_unless_deferred(map);
    }

    /// Forgets all but the first `visits`.
    pub fn forget_after(&mut self, map: &Map, visits: u32) {
        for room in self.visited.drain(visits as usize..) {
            self.entered_at[room as usize] = 0;
        }
        for learnt_at in self.clue_met_at.iter_mut().chain([&mut self.sword_found_at]) {
            forget_if_after(learnt_at, visits);
        }
        self.doors.still_visited = self.doors.still_visited.min(visits as usize);
        self.count_doors_unless_deferred(map);
    }

    /// Stops counting doors, for a [`Replay`](crate::dungeon::game::replay::Replay) alone. A short record that
    /// enters a hub and takes it back over and over would otherwise cost the hub's exits each time.
    pub fn defer_doors(&mut self) {
        self.deferred = Some(0);
    }

    pub fn resume_doors(&mut self, map: &Map) {
        self.deferred = None;
        self.doors.catch_up(map, &self.visited);
    }

    /// Whether a visited room lists this one. While doors are deferred, finding out may take a count. Once such
    /// counts have passed `most_doors_counted` in all, the answer is yes without one.
    pub fn may_have_seen(&mut self, map: &Map, room: RoomIndex, most_doors_counted: usize) -> bool {
        if let Some(counted) = &mut self.deferred
            && !self.doors.are_counted(&self.visited)
        {
            if *counted > most_doors_counted {
                return true;
            }
            *counted += self.doors.catch_up(map, &self.visited);
        }
        self.doors.seen_at[room as usize] != 0
    }

    fn count_doors_unless_deferred(&mut self, map: &Map) {
        if self.deferred.is_none() {
            self.doors.catch_up(map, &self.visited);
        }
    }
}

impl Doors {
    fn none_counted(rooms: usize) -> Self {
        Self {
            counted: Vec::new(),
            still_visited: 0,
            seen_at: vec![0; rooms],
            cleared_at: vec![0; rooms],
            hot_doors: vec![0; rooms],
            hot: Vec::new(),
            narrowest_hot: Vec::new(),
        }
    }

    fn are_counted(&self, visited: &[RoomIndex]) -> bool {
        self.still_visited == self.counted.len() && self.still_visited == visited.len()
    }

    /// Returns how many doors it had to look at.
    fn catch_up(&mut self, map: &Map, visited: &[RoomIndex]) -> usize {
        let changed = self.counted[self.still_visited..].iter().chain(&visited[self.still_visited..]);
        let doors = changed.map(|&room| map.exits(room).len()).sum();
        while self.counted.len() > self.still_visited {
            self.uncount_last(map);
        }
        for &room in &visited[self.still_visited..] {
            self.count(map, room);
        }
        self.still_visited = visited.len();
        doors
    }

    fn count(&mut self, map: &Map, room: RoomIndex) {
        self.counted.push(room);
        let (visit, earlier_hot) = (self.counted.len() as u32, self.hot.len() as u32);
        let is_hot = map.is_hot(room);
        for &exit in map.exits(room) {
            let exit = exit as usize;
            learn(&mut self.seen_at[exit], visit);
            if !is_hot {
                learn(&mut self.cleared_at[exit], visit);
            } else if self.hot_doors[exit] == earlier_hot {
                self.hot_doors[exit] += 1;
            }
        }
        if is_hot {
            let is_narrower = |&other: &RoomIndex| map.exits(other).len() <= map.exits(room).len();
            self.narrowest_hot.push(self.narrowest_hot.last().copied().filter(is_narrower).unwrap_or(room));
            self.hot.push(room);
        }
    }

    fn uncount_last(&mut self, map: &Map) {
        let Some(room) = self.counted.pop() else { return };
        if map.is_hot(room) {
            self.hot.pop();
            self.narrowest_hot.pop();
        }
        let (visits, hot) = (self.counted.len() as u32, self.hot.len() as u32);
        for &exit in map.exits(room) {
            let exit = exit as usize;
            forget_if_after(&mut self.seen_at[exit], visits);
            forget_if_after(&mut self.cleared_at[exit], visits);
            self.hot_doors[exit] = self.hot_doors[exit].min(hot);
        }
    }
}

/// A fact keeps the number of the first visit that taught it.
fn learn(learnt_at: &mut u32, visit: u32) {
    if *learnt_at == 0 {
        *learnt_at = visit;
    }
}

fn forget_if_after(learnt_at: &mut u32, visits: u32) {
    if *learnt_at > visits {
        *learnt_at = 0;
    }
}
