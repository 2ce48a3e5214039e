//! What a player has seen, and which rooms that leaves under suspicion.

use super::clue::Clue;
use crate::dungeon::map::{Map, RoomIndex};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Knowledge {
    is_visited: Vec<bool>,
    visited: Vec<RoomIndex>,
    /// How many visited rooms gave each clue.
    clues: [u32; Clue::ALL.len()],
    /// The rooms whose doors have been counted. That costs a room's exits, so a replay puts it off.
    counted: Vec<RoomIndex>,
    /// How many of those are known to be the first of `visited`.
    agreed: usize,
    /// For each room, how many counted rooms list it: those that are not hot, then those that are.
    doors: Vec<[u32; 2]>,
    hot: Vec<RoomIndex>,
    /// After each of `hot`, the one so far with the fewest exits.
    narrowest_hot: Vec<RoomIndex>,
}

impl Knowledge {
    /// What is known on arriving in the start room.
    pub fn at_start(map: &Map) -> Self {
        let rooms = map.rooms().len();
        let mut knowledge = Self {
            is_visited: vec![false; rooms],
            visited: vec![],
            clues: Default::default(),
            counted: vec![],
            agreed: 0,
            doors: vec![[0; 2]; rooms],
            hot: vec![],
            narrowest_hot: vec![],
        };
        knowledge.visit(map, map.start);
        knowledge.count_doors(map);
        knowledge
    }

    /// Returns whether this taught anything. The dragon's room never does: the game ends there.
    pub fn visit(&mut self, map: &Map, room: RoomIndex) -> bool {
        if self.is_visited(room) || room == map.dragon {
            return false;
        }
        self.is_visited[room as usize] = true;
        self.visited.push(room);
        self.clues[Clue::of(map, room) as usize] += 1;
        true
    }

    pub fn forget_last_visit(&mut self, map: &Map) {
        let Some(room) = self.visited.pop() else { return };
        self.is_visited[room as usize] = false;
        self.clues[Clue::of(map, room) as usize] -= 1;
        self.agreed = self.agreed.min(self.visited.len());
    }

    /// Must follow any change, before anything is asked about rooms that are seen, hot or suspect. Returns how many
    /// doors that took.
    pub fn count_doors(&mut self, map: &Map) -> usize {
        let since = self.counted[self.agreed..].iter().zip(&self.visited[self.agreed..]);
        self.agreed += since.take_while(|(counted, visited)| counted == visited).count();
        let changed = self.counted[self.agreed..].iter().chain(&self.visited[self.agreed..]);
        let doors = changed.map(|&room| map.exits(room).len()).sum();
        for room in self.counted.drain(self.agreed..) {
            let was_hot = map.is_hot(room);
            map.exits(room).iter().for_each(|&exit| self.doors[exit as usize][usize::from(was_hot)] -= 1);
            self.hot.truncate(self.hot.len() - usize::from(was_hot));
        }
        self.narrowest_hot.truncate(self.hot.len());
        for &room in &self.visited[self.agreed..] {
            let is_hot = map.is_hot(room);
            map.exits(room).iter().for_each(|&exit| self.doors[exit as usize][usize::from(is_hot)] += 1);
            self.counted.push(room);
            if is_hot {
                let narrower =
                    self.narrowest_hot.last().filter(|&&last| map.exits(last).len() <= map.exits(room).len());
                self.narrowest_hot.push(*narrower.unwrap_or(&room));
                self.hot.push(room);
            }
        }
        self.agreed = self.visited.len();
        doors
    }

    pub fn is_counted(&self) -> bool {
        self.agreed == self.counted.len() && self.agreed == self.visited.len()
    }

    /// In the order first entered.
    pub fn visited(&self) -> &[RoomIndex] {
        &self.visited
    }

    pub fn warmest_clue(&self) -> Option<Clue> {
        Clue::ALL.into_iter().find(|&clue| self.clues[clue as usize] > 0)
    }

    pub fn hot_rooms(&self) -> &[RoomIndex] {
        &self.hot
    }

    pub fn is_visited(&self, room: RoomIndex) -> bool {
        self.is_visited[room as usize]
    }

    /// Visited, or listed by a visited room.
    pub fn is_seen(&self, room: RoomIndex) -> bool {
        self.is_visited(room) || self.doors(room) != [0, 0]
    }

    pub fn is_suspect(&self, room: RoomIndex) -> bool {
        self.doors(room) == [0, self.hot.len() as u32] && !self.hot.is_empty() && !self.is_visited(room)
    }

    pub fn suspects(&self, map: &Map) -> Vec<RoomIndex> {
        // Every hot room lists every suspect, so the one with the fewest exits is the cheapest to ask.
        let doors = self.narrowest_hot.last().map(|&room| map.exits(room));
        doors.unwrap_or_default().iter().copied().filter(|&room| self.is_suspect(room)).collect()
    }

    fn doors(&self, room: RoomIndex) -> [u32; 2] {
        debug_assert!(self.is_counted());
        self.doors[room as usize]
    }
}
