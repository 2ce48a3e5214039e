//! Par and best for a draft, many times faster than the game's solver can find them.
//!
//! It only guides the search: the game's own analysis judges each hunt that is found, and a test holds the two to
//! the same figures.

use super::bits::{MOST_LAIRS, MOST_ROOMS, Set, first, holds, members, neighbours, only, rings, set_of};
use super::draft::Draft;

/// No lair may be farther than this from any room. Each clue is then exact, and warmth adds nothing to it.
const FARTHEST: usize = 6;
/// More moves than any hunt worth keeping takes.
const NEVER: u8 = 24;

/// A draft with the distances that its clues come from. A set of lairs holds their places in `lair_rooms`.
pub(crate) struct Cave<'a> {
    pub draft: &'a Draft,
    pub all_lairs: Set,
    /// The dragon's lair.
    pub dragon: usize,
    lair_rooms: [usize; MOST_LAIRS],
    /// For each room and each clue, the lairs that would give it there.
    giving: [[Set; FARTHEST + 1]; MOST_ROOMS],
    /// For each room and each lair, the clue that it would give there.
    clues: [[u8; MOST_LAIRS]; MOST_ROOMS],
}

impl<'a> Cave<'a> {
    /// Gives `None` if a lair is too far from some room. The draft must be connected.
    pub fn new(draft: &'a Draft, lair_rooms: Set) -> Option<Self> {
        let mut cave = Self {
            draft,
            all_lairs: set_of(0..lair_rooms.count_ones() as usize),
            dragon: members(lair_rooms).position(|room| room == draft.dragon)?,
            lair_rooms: [0; MOST_LAIRS],
            giving: [[0; FARTHEST + 1]; MOST_ROOMS],
            clues: [[0; MOST_LAIRS]; MOST_ROOMS],
        };
        for (lair, lair_room) in members(lair_rooms).enumerate() {
            cave.lair_rooms[lair] = lair_room;
            for (clue, ring) in rings(&draft.entrances, only(lair_room), draft.rooms).enumerate() {
                for room in members(ring) {
                    *cave.giving[room].get_mut(clue)? |= only(lair);
                    cave.clues[room][lair] = clue as u8;
                }
            }
        }
        Some(cave)
    }

    pub fn rooms_of(&self, lairs: Set) -> Set {
        set_of(members(lairs).map(|lair| self.lair_rooms[lair]))
    }

    /// Those of `lairs` that would give the same clue in `room` as `dragon` would.
    pub fn alike(&self, lairs: Set, room: usize, dragon: usize) -> Set {
        lairs & self.giving[room][self.clues[room][dragon] as usize]
    }

    /// The most of `lairs` that a clue in `room` could leave.
    pub fn most_alike(&self, lairs: Set, room: usize) -> u32 {
        self.giving[room].iter().map(|&giving| (giving & lairs).count_ones()).fold(0, u32::max)
    }

    pub fn clue_count(&self, lairs: Set, room: usize) -> usize {
        self.giving[room].iter().filter(|&&giving| giving & lairs != 0).count()
    }
}

/// For each room, how many more moves a win takes after stepping into it.
#[derive(Clone, Copy)]
pub(crate) struct MovesLeft {
    pub unarmed: [u8; MOST_ROOMS],
    pub armed: [u8; MOST_ROOMS],
}

/// The moves left for each set of lairs, against the worst of `dragons`.
pub(crate) struct Table {
    dragons: Set,
    is_filled: u128,
    by_lairs: [MovesLeft; 1 << MOST_LAIRS],
}

impl Table {
    pub fn new() -> Self {
        let unknown = MovesLeft { unarmed: [NEVER; MOST_ROOMS], armed: [NEVER; MOST_ROOMS] };
        Self { dragons: 0, is_filled: 0, by_lairs: [unknown; 1 << MOST_LAIRS] }
    }

    pub fn par(&mut self, cave: &Cave) -> Option<u32> {
        self.solve(cave, cave.all_lairs)
    }

    pub fn best(&mut self, cave: &Cave) -> Option<u32> {
        self.solve(cave, only(cave.dragon))
    }

    fn solve(&mut self, cave: &Cave, dragons: Set) -> Option<u32> {
        (self.dragons, self.is_filled) = (dragons, 0);
        self.fill(cave, cave.all_lairs);
        let moves = self.with(cave.all_lairs).unarmed[cave.draft.start];
        (moves < NEVER).then_some(moves.into())
    }

    pub fn with(&self, lairs: Set) -> &MovesLeft {
        &self.by_lairs[lairs as usize]
    }

    /// A room that tells these lairs apart leaves fewer of them, so its moves come from a smaller set. The other
    /// rooms are *quiet*, and their moves are those of the best walk to such a room.
    fn fill(&mut self, cave: &Cave, lairs: Set) {
        if self.is_filled >> lairs & 1 == 1 {
            return;
        }
        self.is_filled |= 1 << lairs;
        let (draft, lair_rooms) = (cave.draft, cave.rooms_of(lairs));
        let mut left = MovesLeft { unarmed: [NEVER; MOST_ROOMS], armed: [NEVER; MOST_ROOMS] };
        let mut quiet = 0;
        for room in members(draft.rooms) {
            if cave.alike(lairs, room, first(lairs)) == lairs {
                quiet |= only(room);
                continue;
            }
            let (mut unarmed, mut armed, mut untried) = (0, 0, lairs & self.dragons);
            while untried != 0 {
                let alike = cave.alike(lairs, room, first(untried));
                untried &= !alike;
                self.fill(cave, alike);
                unarmed = self.with(alike).unarmed[room].max(unarmed);
                armed = self.with(alike).armed[room].max(armed);
            }
            left.unarmed[room] = if holds(lair_rooms, room) { NEVER } else { unarmed };
            left.armed[room] = armed;
        }
        // The last lair is the dragon's.
        if lairs.is_power_of_two() {
            quiet &= !lair_rooms;
            left.armed[first(lair_rooms)] = 0;
        }
        spread(draft, quiet, &mut left.armed);
        for sword in members(draft.swords & quiet) {
            left.unarmed[sword] = NEVER.min(left.armed[sword] + 1);
        }
        spread(draft, quiet, &mut left.unarmed);
        self.by_lairs[lairs as usize] = left;
    }
}

/// Lowers each quiet room's moves to one more than those of its best exit.
fn spread(draft: &Draft, quiet: Set, moves: &mut [u8; MOST_ROOMS]) {
    let mut rooms_at = [0; NEVER as usize + 1];
    for room in members(draft.rooms) {
        rooms_at[moves[room] as usize] |= only(room);
    }
    let (mut unsettled, mut unspread, mut reached) = (quiet, draft.rooms & !rooms_at[NEVER as usize], 0);
    for count in 0..NEVER {
        let ring = rooms_at[count as usize] | reached;
        members(ring & unsettled).for_each(|room| moves[room] = count);
        unsettled &= !ring;
        unspread &= !ring;
        reached = neighbours(&draft.entrances, ring) & unsettled;
        if unsettled == 0 || unspread | reached == 0 {
            return;
        }
    }
}
