//! A hunt in the making: hallways between neighbouring cells of a lattice, a start and the swords.

use super::bits::{Hallways, MOST_ROOMS, Set, holds, members, only, rings, set_of};
use crate::dungeon::generator::{lattice, numbering};
use crate::dungeon::map::{Item, Map};
use crate::random::Random;

const OPEN_AT_FIRST_PERCENT: usize = 70;

#[derive(Clone, Copy)]
pub(crate) struct Draft {
    pub rooms: Set,
    pub exits: Hallways,
    pub entrances: Hallways,
    pub start: usize,
    pub swords: Set,
    pub dragon: usize,
}

/// The pairs of rooms that touch on the lattice. Only they are ever joined, so the cave can be drawn flat.
pub(crate) struct Walls(Vec<(usize, usize)>);

impl Draft {
    pub fn new(rooms: usize, swords: usize, random: &mut Random) -> (Self, Walls) {
        let cells = lattice::patch(rooms, random);
        let pairs = (0..rooms).flat_map(|b| (0..b).map(move |a| (a, b)));
        let walls =
            Walls(pairs.filter(|&(a, b)| lattice::neighbours(cells[a]).contains(&cells[b])).collect());
        let mut places: Vec<usize> = (0..rooms).collect();
        random.shuffle(&mut places);
        let mut draft = Self {
            rooms: set_of(0..rooms),
            exits: [0; MOST_ROOMS],
            entrances: [0; MOST_ROOMS],
            start: places[0],
            swords: set_of(places[1..=swords].iter().copied()),
            dragon: places[rooms - 1],
        };
        for &(a, b) in &walls.0 {
            if random.percent(OPEN_AT_FIRST_PERCENT) {
                draft.toggle(a, b);
                draft.toggle(b, a);
            }
        }
        (draft, walls)
    }

    /// Makes one small random change, which is most often to a hallway.
    pub fn vary(&mut self, walls: &Walls, random: &mut Random) {
        let empty = self.rooms & !self.swords & !only(self.start);
        match random.below(16) {
            0 => self.start = any_of(empty, random),
            1 | 2 => self.swords ^= only(any_of(self.swords, random)) | only(any_of(empty, random)),
            3 => self.dragon = any_of(self.rooms, random),
            _ => {
                let (a, b) = walls.0[random.below(walls.0.len())];
                if !holds(self.rooms, a) || !holds(self.rooms, b) {
                    return;
                }
                match random.below(3) {
                    0 => self.toggle(a, b),
                    1 => self.toggle(b, a),
                    _ => {
                        self.toggle(a, b);
                        self.toggle(b, a);
                    }
                }
            }
        }
    }

    /// Moves the dragon to a room that is `clue` hallways from the start, if it is not in one and there is one.
    pub fn keep_dragon_at(&mut self, clue: u32, random: &mut Random) {
        let lairs = self.lairs(clue);
        if lairs != 0 && !holds(lairs, self.dragon) {
            self.dragon = any_of(lairs, random);
        }
    }

    /// Every draft that has one room fewer, or one one-way hallway fewer.
    pub fn simpler(self) -> impl Iterator<Item = Self> {
        let without_room = move |room| {
            let keep = |hallways: Hallways| {
                std::array::from_fn(|from| if from == room { 0 } else { hallways[from] & !only(room) })
            };
            Self {
                rooms: self.rooms & !only(room),
                exits: keep(self.exits),
                entrances: keep(self.entrances),
                ..self
            }
        };
        let toggled = move |(from, to)| {
            let mut draft = self;
            draft.toggle(from, to);
            draft
        };
        let one_way = members(self.rooms).flat_map(move |from| {
            members(self.exits[from] & !self.entrances[from]).map(move |to| (from, to))
        });
        let opened_or_closed = one_way.flat_map(|(from, to)| [(to, from), (from, to)]).map(toggled);
        members(self.rooms & !self.swords & !only(self.start)).map(without_room).chain(opened_or_closed)
    }

    /// How many hallways meet in a room.
    pub fn hallways_at(&self, room: usize) -> u32 {
        (self.exits[room] | self.entrances[room]).count_ones()
    }

    pub fn one_way_hallways(&self) -> u32 {
        members(self.rooms).map(|room| (self.exits[room] & !self.entrances[room]).count_ones()).sum()
    }

    pub fn is_connected(&self) -> bool {
        let reach = |hallways| rings(hallways, only(self.start), self.rooms).fold(0, |all, ring| all | ring);
        reach(&self.exits) == self.rooms && reach(&self.entrances) == self.rooms
    }

    /// The rooms that are `clue` hallways from the start.
    pub fn lairs(&self, clue: u32) -> Set {
        rings(&self.exits, only(self.start), self.rooms).nth(clue as usize).unwrap_or(0)
    }

    /// The draft as a map, with its rooms numbered at random.
    pub fn to_map(self, random: &mut Random) -> Map {
        let place = |room: usize| (self.rooms & (only(room) - 1)).count_ones() as usize;
        let exits: Vec<_> = members(self.rooms)
            .flat_map(|from| members(self.exits[from]).map(move |to| (place(from), place(to))))
            .collect();
        let (mut plan, room_of) = numbering::at_random(self.rooms.count_ones() as usize, &exits, random);
        plan.items = members(self.swords).map(|room| (room_of[place(room)], Item::new("sword"))).collect();
        plan.items.sort_unstable_by_key(|(room, _)| *room);
        Map::new(plan, room_of[place(self.start)], room_of[place(self.dragon)])
    }

    fn toggle(&mut self, from: usize, to: usize) {
        self.exits[from] ^= only(to);
        self.entrances[to] ^= only(from);
    }
}

fn any_of(set: Set, random: &mut Random) -> usize {
    members(set).nth(random.below(set.count_ones() as usize)).expect("a draft has a sword and an empty room")
}
