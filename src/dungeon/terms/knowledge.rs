//! What a player has seen, and which rooms that leaves under suspicion.

use crate::dungeon::map::{Map, RoomIndex};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Knowledge {
    is_visited: Vec<bool>,
    /// For each room, how many visited rooms list it: those that are not hot, then those that are.
    doors: Vec<[u32; 2]>,
    visited: Vec<RoomIndex>,
    hot: Vec<RoomIndex>,
}

impl Knowledge {
    /// What is known on arriving in the start room.
    pub fn at_start(map: &Map) -> Self {
        let rooms = map.rooms().len();
        let mut knowledge =
            Self { is_visited: vec![false; rooms], doors: vec![[0; 2]; rooms], visited: vec![], hot: vec![] };
        knowledge.visit(map, map.start);
        knowledge
    }

    /// Returns whether this taught anything. The dragon's room never does: the game ends there.
    pub fn visit(&mut self, map: &Map, room: RoomIndex) -> bool {
        if self.is_visited(room) || room == map.dragon {
            return false;
        }
        let is_hot = map.is_hot(room);
        self.is_visited[room as usize] = true;
        self.visited.push(room);
        if is_hot {
            self.hot.push(room);
        }
        for &exit in map.exits(room) {
            self.doors[exit as usize][usize::from(is_hot)] += 1;
        }
        true
    }

    pub fn forget_last_visit(&mut self, map: &Map) {
        let Some(room) = self.visited.pop() else { return };
        let was_hot = self.hot.pop_if(|last| *last == room).is_some();
        self.is_visited[room as usize] = false;
        for &exit in map.exits(room) {
            self.doors[exit as usize][usize::from(was_hot)] -= 1;
        }
    }

    /// In the order first entered.
    pub fn visited(&self) -> &[RoomIndex] {
        &self.visited
    }

    pub fn hot_rooms(&self) -> &[RoomIndex] {
        &self.hot
    }

    pub fn is_visited(&self, room: RoomIndex) -> bool {
        self.is_visited[room as usize]
    }

    /// Visited, or listed by a visited room.
    pub fn is_seen(&self, room: RoomIndex) -> bool {
        self.is_visited(room) || self.doors[room as usize] != [0, 0]
    }

    pub fn is_suspect(&self, room: RoomIndex) -> bool {
        !self.hot.is_empty()
            && !self.is_visited(room)
            && self.doors[room as usize] == [0, self.hot.len() as u32]
    }

    pub fn suspects(&self, map: &Map) -> Vec<RoomIndex> {
        // Every hot room lists every suspect, so the one with the fewest exits is the cheapest to ask.
        let doors = self.hot.iter().map(|&room| map.exits(room)).min_by_key(|exits| exits.len());
        doors.unwrap_or_default().iter().copied().filter(|&room| self.is_suspect(room)).collect()
    }
}
