//! A hunt in the making: hallways between neighbouring cells, a start, a sword and the first clue.

use crate::dungeon::generator::lattice;
use crate::dungeon::map::RoomIndex;
use crate::dungeon::terms::Clue;
use crate::graph::Graph;
use crate::random::Random;

/// With a hot start every exit would be a lair, and farther clues leave too few rooms beyond the lairs.
const FIRST_CLUES: [Clue; 2] = [Clue::Metallic, Clue::Filthy];
const OPEN_AT_FIRST_PERCENT: usize = 70;

/// Two rooms that a hallway may join, and whether it leads from each to the other.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub ends: [RoomIndex; 2],
    pub leads: [bool; 2],
}

#[derive(Clone)]
pub(super) struct Draft {
    pub rooms: usize,
    pub links: Vec<Link>,
    pub start: RoomIndex,
    pub sword: RoomIndex,
    pub first_clue: Clue,
}

impl Draft {
    pub fn new(rooms: usize, random: &mut Random) -> Self {
        let cells = lattice::patch(rooms, random);
        let mut links = Vec::new();
        for (b, &cell) in (0..).zip(&cells) {
            for (a, _) in
                (0..b).zip(&cells).filter(|(_, earlier)| lattice::neighbours(cell).contains(earlier))
            {
                links.push(Link { ends: [a, b], leads: [random.percent(OPEN_AT_FIRST_PERCENT); 2] });
            }
        }
        let [start, sword] = [(); 2].map(|()| random.below(rooms) as RoomIndex);
        Self { rooms, links, start, sword, first_clue: FIRST_CLUES[random.below(FIRST_CLUES.len())] }
    }

    /// The same but for one small thing.
    pub fn varied(&self, random: &mut Random) -> Self {
        let mut draft = self.clone();
        match random.below(20) {
            0 => draft.start = random.below(self.rooms) as RoomIndex,
            1 | 2 => draft.sword = random.below(self.rooms) as RoomIndex,
            3 => draft.first_clue = FIRST_CLUES[random.below(FIRST_CLUES.len())],
            _ => {
                let leads = &mut draft.links[random.below(self.links.len())].leads;
                // One direction is flipped, or the other, or both.
                let flips = 1 + random.below(3);
                *leads = [leads[0] != (flips & 1 != 0), leads[1] != (flips & 2 != 0)];
            }
        }
        draft
    }

    pub fn exits(&self) -> Graph {
        let (mut sources, mut targets) =
            (Vec::with_capacity(2 * self.links.len()), Vec::with_capacity(2 * self.links.len()));
        for &Link { ends, leads } in &self.links {
            for side in 0..2 {
                if leads[side] {
                    sources.push(ends[side]);
                    targets.push(ends[1 - side]);
                }
            }
        }
        Graph::grouped(self.rooms, &sources, &targets)
    }

    pub fn hallways(&self) -> Hallways {
        let [mut meeting, mut ways_in, mut ways_out] = [(); 3].map(|()| vec![0; self.rooms]);
        let mut one_way = 0;
        for &Link { ends, leads } in &self.links {
            for side in 0..2 {
                meeting[ends[side] as usize] += u32::from(leads[0] || leads[1]);
                ways_in[ends[side] as usize] += u32::from(leads[1 - side]);
                ways_out[ends[side] as usize] += u32::from(leads[side]);
            }
            one_way += usize::from(leads[0] != leads[1]);
        }
        Hallways { meeting, ways_in, ways_out, one_way }
    }
}

pub(super) struct Hallways {
    /// For each room, how many hallways meet there, and how many of them lead in, and out.
    pub meeting: Vec<u32>,
    pub ways_in: Vec<u32>,
    pub ways_out: Vec<u32>,
    pub one_way: usize,
}
