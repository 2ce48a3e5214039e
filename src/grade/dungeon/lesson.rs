//! The games from which the grader learns a program's wording. They are never marked.

use std::io;

use super::scenario::Scenario;
use crate::dungeon::RoomId;
use crate::grade::run::{Limits, Program, Run};
use crate::grade::words::{Line, lines_of};

/// Two moves to be refused: one to a room that is not next door, and one to a room that does not exist.
pub(super) const WRONG_MOVES: [RoomId; 2] = [3, 99];
/// An item that the player only walks past.
pub(super) const PASSED_ITEM: &str = "lantern";

pub(super) struct Script {
    map: &'static str,
    moves: &'static [RoomId],
    taken_item: &'static str,
    landmarks: [i128; 4],
}

/// The second is played only if the first goes badly, so it is as plain as can be, and ends the other way.
pub(super) const SCRIPTS: [Script; 2] = [
    // These ids are chosen so that nothing else looks like the walk: no list of exits begins or ends with the next
    // room, and no distances or counts run in the same order.
    Script {
        map: "1 (4,9);2 (8);3 (5);4 (1,11,9,12) lantern;5 (3);6 (7);7 (6,8,11,10);8 (10,7,2,6);9 (1,4,12);10 (7);\
              11 (7) candle;12 (4,9);9,2",
        moves: &[4, 11, 0, 7, 8, 7, 8, 2],
        taken_item: "candle",
        landmarks: [9, 4, 11, 8],
    },
    Script {
        map: "1 (4,5) sword;2 (5,6) lantern;3 (4);4 (1,3);5 (2,1);6 (2);6,3",
        moves: &[2, 5, 2, 5, 1, 0, 4, 3],
        taken_item: "sword",
        landmarks: [6, 2, 1, 4],
    },
];

/// A lesson that has been played.
pub(super) struct Lesson {
    pub scenario: Scenario,
    pub run: Run,
    pub lines: Vec<Line>,
    pub taken_item: &'static str,
    /// The start, the room of the item that is passed, the room of the one that is taken, and a room after that.
    pub landmarks: [i128; 4],
    /// The rooms that the player goes through, the start and the dragon's included.
    walk: Vec<i128>,
}

impl Lesson {
    pub fn play(program: &Program, script: &Script) -> io::Result<Self> {
        let scenario = Scenario::of(script.map, script.moves);
        let run = program.run(&scenario.input(), Limits::full(program.timeout))?;
        let walk =
            [&[scenario.start], script.moves].concat().into_iter().filter(|&id| id != 0).map(i128::from);
        let (taken_item, landmarks) = (script.taken_item, script.landmarks);
        Ok(Self { scenario, lines: lines_of(&run.output), run, taken_item, landmarks, walk: walk.collect() })
    }

    /// What the program prints for the same game with [`WRONG_MOVES`] in it.
    pub fn play_with_wrong_moves(&self, program: &Program, limits: Limits) -> io::Result<Vec<Line>> {
        let mut scenario = self.scenario.clone();
        scenario.moves.splice(2..2, WRONG_MOVES);
        Ok(lines_of(&program.run(&scenario.input(), limits)?.output))
    }

    /// How many rooms of the walk `named` follows, or 0 if it strays. It may repeat a room, or leave out the start.
    pub fn reach(&self, named: &[i128]) -> usize {
        let mut rooms = named.to_vec();
        rooms.dedup();
        if self.walk.starts_with(&rooms) || self.walk[1..].starts_with(&rooms) { rooms.len() } else { 0 }
    }

    /// Whether `named` follows the walk as far as the dragon's door.
    pub fn is_whole(&self, named: &[i128]) -> bool {
        self.reach(named) + usize::from(named.first() != self.walk.first()) >= self.walk.len() - 1
    }
}
