//! What a player knew at one time, and which rooms that left under suspicion.

use super::exploration::Exploration;
use crate::dungeon::map::{Map, RoomIndex};
use crate::dungeon::terms::Clue;

/// An [`Exploration`], read as far as one of its visits.
#[derive(Clone, Copy)]
pub(crate) struct Knowledge<'a> {
    exploration: &'a Exploration,
    visits: u32,
    /// How many of those visits were to hot rooms.
    hot: usize,
}

impl<'a> Knowledge<'a> {
    pub fn latest(exploration: &'a Exploration) -> Self {
        Self { exploration, visits: exploration.visits(), hot: exploration.doors.hot.len() }
    }

    pub fn after(exploration: &'a Exploration, visits: u32) -> Self {
        let was_visited = |&room: &RoomIndex| exploration.entered_at[room as usize] <= visits;
        Self { exploration, visits, hot: exploration.doors.hot.partition_point(was_visited) }
    }

    /// The visited rooms, in the order first entered.
    pub fn visited(self) -> &'a [RoomIndex] {
        &self.exploration.visited[..self.visits as usize]
    }

    pub fn warmest_clue(self) -> Option<Clue> {
        Clue::ALL.into_iter().find(|&clue| self.knows(self.exploration.clue_met_at[clue as usize]))
    }

    /// Whether any visited room began with a sword.
    pub fn has_found_sword(self) -> bool {
        self.knows(self.exploration.sword_found_at)
    }

    pub fn hot_rooms(self) -> &'a [RoomIndex] {
        &self.exploration.doors.hot[..self.hot]
    }

    pub fn is_visited(self, room: RoomIndex) -> bool {
        self.knows(self.exploration.entered_at[room as usize])
    }

    /// Whether a visited room lists this one, and it has not been entered.
    pub fn is_seen_only(self, room: RoomIndex) -> bool {
        self.knows(self.exploration.doors.seen_at[room as usize]) && !self.is_visited(room)
    }

    pub fn is_suspect(self, room: RoomIndex) -> bool {
        let doors = &self.exploration.doors;
        self.hot > 0
            && doors.hot_doors[room as usize] as usize >= self.hot
            && !self.knows(doors.cleared_at[room as usize])
            && !self.is_visited(room)
    }

    pub fn suspects(self, map: &Map) -> Vec<RoomIndex> {
        // Every hot room lists every suspect, so the one with the fewest exits is the cheapest to ask.
        let narrowest = self.exploration.doors.narrowest_hot[..self.hot].last();
        let doors = narrowest.map(|&room| map.exits(room)).unwrap_or_default();
        doors.iter().copied().filter(|&room| self.is_suspect(room)).collect()
    }

    fn knows(self, learnt_at: u32) -> bool {
        (1..=self.visits).contains(&learnt_at)
    }
}
