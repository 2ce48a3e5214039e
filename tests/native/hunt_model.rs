//! A hunt's figures, against the published cases and against brute force.

use std::collections::{BTreeSet, HashMap};

use dragon_island::dungeon::{Game, Hunt, HuntError, HuntVerdict, Input, Map};
use proptest::prelude::*;

use crate::model::{Model, models};
use crate::seeded;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub room: usize,
    pub is_armed: bool,
    pub lairs: BTreeSet<usize>,
}

/// The figures of the best runs against the real dragon.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Best {
    moves: usize,
    twists: usize,
    tail: usize,
    pub is_long_shot: bool,
}

/// Tries every move to every depth, with nothing cleverer than a memo.
pub struct BruteForce<'a> {
    model: &'a Model,
    pub distances: Vec<Vec<usize>>,
    memo: HashMap<(Position, usize), bool>,
}

pub const FAR: usize = 1_000;
const DEEPEST: usize = 40;

impl<'a> BruteForce<'a> {
    pub fn new(model: &'a Model) -> Self {
        let rooms = || 0..model.exits.len();
        let distances =
            rooms().map(|from| rooms().map(|to| model.between(from, to).unwrap_or(FAR)).collect()).collect();
        Self { model, distances, memo: HashMap::new() }
    }

    pub fn clue(&self, room: usize, dragon: usize) -> usize {
        let distance = self.distances[room][dragon];
        if distance == FAR { FAR } else { distance.min(6) }
    }

    pub fn opening(&self) -> Position {
        let Model { start, dragon, .. } = *self.model;
        let fits = |&room: &usize| self.clue(start, room) == self.clue(start, dragon);
        Position { room: start, is_armed: false, lairs: (0..self.model.exits.len()).filter(fits).collect() }
    }

    /// The moves that are not guesses. Each is an exit, or `None` for picking up the sword.
    pub fn moves(&self, Position { room, is_armed, lairs }: &Position) -> Vec<Option<usize>> {
        let exits = self.model.exits[*room].iter().filter(|exit| *is_armed || !lairs.contains(exit));
        exits.copied().map(Some).chain((!is_armed && self.model.has_sword(*room)).then_some(None)).collect()
    }

    /// The position after a move, or `None` when the move meets the dragon.
    pub fn after(
        &self,
        Position { room, is_armed, lairs }: &Position,
        made: Option<usize>,
        dragon: usize,
    ) -> Option<Position> {
        let Some(exit) = made else {
            return Some(Position { room: *room, is_armed: true, lairs: lairs.clone() });
        };
        let told = |lair: usize| {
            (self.clue(exit, lair), self.distances[exit][lair].cmp(&self.distances[*room][lair]))
        };
        (exit != dragon).then(|| {
            let lairs = lairs.iter().copied().filter(|&lair| told(lair) == told(dragon)).collect();
            Position { room: exit, is_armed: *is_armed, lairs }
        })
    }

    fn is_sure(&mut self, position: &Position, moves: usize) -> bool {
        if moves == 0 {
            return false;
        }
        if let Some(&known) = self.memo.get(&(position.clone(), moves)) {
            return known;
        }
        let is_sure = self.moves(position).into_iter().any(|made| self.is_sure_by(position, made, moves));
        self.memo.insert((position.clone(), moves), is_sure);
        is_sure
    }

    fn is_sure_by(&mut self, position: &Position, made: Option<usize>, moves: usize) -> bool {
        position
            .lairs
            .iter()
            .all(|&lair| self.after(position, made, lair).is_none_or(|next| self.is_sure(&next, moves - 1)))
    }

    pub fn soonest(&mut self, position: &Position) -> Option<usize> {
        (1..DEEPEST).find(|&moves| self.is_sure(position, moves))
    }

    pub fn soonest_by(&mut self, position: &Position, made: Option<usize>) -> Option<usize> {
        (1..DEEPEST).find(|&moves| self.is_sure_by(position, made, moves))
    }

    /// Tries every run of each length in turn, until one wins.
    pub fn best(&self) -> Option<Best> {
        let opening = self.opening();
        let twisting = &opening.lairs | &BTreeSet::from([opening.room]);
        let mut runs = BTreeSet::from([(opening, twisting, Best::default())]);
        let mut passed = BTreeSet::new();
        for _ in 1..DEEPEST {
            let (mut longer, mut won) = (BTreeSet::new(), Vec::new());
            passed.extend(runs.iter().map(|(position, ..)| position.clone()));
            for (position, twisting, so_far) in &runs {
                for made in self.moves(position) {
                    let entered = made.filter(|_| !position.is_armed);
                    let left = |&lair: &usize| self.after(position, made, lair).map(|next| next.lairs.len());
                    let is_lucky = left(&self.model.dragon) < position.lairs.iter().filter_map(left).max();
                    let run = Best {
                        moves: so_far.moves + 1,
                        twists: so_far.twists
                            + usize::from(entered.is_some_and(|room| twisting.contains(&room))),
                        tail: so_far.tail + usize::from(position.lairs.len() == 1),
                        is_long_shot: so_far.is_long_shot || entered.is_some() && is_lucky,
                    };
                    match self.after(position, made, self.model.dragon) {
                        Some(next) if passed.contains(&next) => {}
                        Some(next) => {
                            _ = longer.insert((next, twisting.iter().copied().chain(entered).collect(), run))
                        }
                        None => won.push(run),
                    }
                }
            }
            if !won.is_empty() {
                return won.into_iter().reduce(|all, run| Best {
                    moves: run.moves,
                    twists: all.twists.min(run.twists),
                    tail: all.tail.max(run.tail),
                    is_long_shot: all.is_long_shot && run.is_long_shot,
                });
            }
            runs = longer;
        }
        None
    }
}

pub fn ids(rooms: &BTreeSet<usize>) -> Vec<i64> {
    rooms.iter().map(|&room| room as i64 + 1).collect()
}

pub fn assert_agrees(model: &Model) -> HuntVerdict {
    let verdict = HuntVerdict::of(&model.map()).unwrap();
    let mut brute = BruteForce::new(model);
    let (opening, best) = (brute.opening(), brute.best());
    let wide = |figure: Option<u32>| figure.map(|figure| figure as usize);
    assert_eq!(verdict.lairs, ids(&opening.lairs), "{}", model.text());
    assert_eq!(wide(verdict.par.ok()), brute.soonest(&opening), "{}", model.text());
    assert_eq!(
        [verdict.best, verdict.twists, verdict.tail].map(wide),
        [best.map(|best| best.moves), best.map(|best| best.twists), best.map(|best| best.tail)],
        "{}",
        model.text()
    );
    verdict
}

/// Long, thin maps. They give clues of six or more, where only warmth tells lairs apart.
pub fn corridors() -> impl Strategy<Value = Model> {
    (9..15usize).prop_flat_map(|rooms| {
        let shortcuts = prop::collection::vec((0..rooms, 0..rooms), 0..3);
        (shortcuts, 0..rooms, 0..rooms, 0..rooms).prop_map(move |(shortcuts, sword, start, dragon)| {
            let beside = |room: usize| (0..rooms).filter(|other| other.abs_diff(room) == 1).collect();
            let mut exits: Vec<Vec<usize>> = (0..rooms).map(beside).collect();
            for (from, to) in shortcuts {
                if !exits[from].contains(&to) {
                    exits[from].push(to);
                }
            }
            let items = (0..rooms).map(|room| if room == sword { "sword" } else { "" }).collect();
            Model { exits, items, start, dragon }
        })
    })
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn the_solver_agrees_with_brute_force(model in prop_oneof![3 => models(), 1 => corridors()].prop_filter("over at once", |model| model.start != model.dragon)) {
        assert_agrees(&model);
    }
}

/// The sword lies behind the lairs 202 and 203. Only the twentieth of a row of diamonds tells them apart, and the way
/// on from there is the way back. So there are 2^40 best runs, which all come back through each joint of the row.
#[test]
fn twists_are_counted_where_the_best_runs_are_too_many_to_list() {
    let mut text =
        "1 (201)\n201 (202,203)\n202 (204)\n203 (204)\n204 (202,203) sword\n121 (202)\n".to_owned();
    for joint in (1..121).step_by(3) {
        let (left, right, next) = (joint + 1, joint + 2, joint + 3);
        text += &format!("{joint} ({left},{right})\n{left} ({joint},{next})\n{right} ({joint},{next})\n");
        text += &format!("{next} ({left},{right})\n");
    }
    let verdict = HuntVerdict::of(&(text + "1,202").parse().unwrap()).unwrap();
    // Twenty joints are entered again, and rooms 4 and 203 began as lairs.
    assert_eq!((verdict.best, verdict.twists), (Some(85), Some(22)));
}

#[test]
fn a_map_that_cannot_be_hunted_says_why() {
    let chain = |rooms: usize| {
        (1..=rooms).map(|id| format!("{id} ({}) sword\n", id % rooms + 1)).collect::<String>() + "1,3"
    };
    let error = |text: &str| Game::hunt(text.parse::<Map>().unwrap()).unwrap_err().to_string();
    assert!(Game::hunt(chain(500).parse::<Map>().unwrap()).is_ok());
    assert_eq!(error(&chain(501)), "A hunt has 500 rooms at most, and this map has 501. Explore it instead.");
    for (text, cause) in [
        ("1 (2) sword\n2 ()\n1,1", "the player starts in the dragon's room"),
        ("1 (2)\n2 ()\n1,2", "there is no sword"),
        ("1 (2,3) sword\n2 ()\n3 ()\n1,2", "every plan fails against one lair or another"),
    ] {
        assert_eq!(error(text), format!("This map has no sure win as a hunt: {cause}."));
    }
    // The author is told the lair. A player, who may go on to explore the map, is not.
    for (text, to_author, to_player) in [
        (
            "1 (2)\n2 (1,3)\n3 (2,4)\n4 (3) sword\n0 (0)\n1,3",
            "if the dragon is in room 3, no sword can be reached without a guess",
            "reaching a sword may take a guess",
        ),
        (
            "1 (2,3)\n2 () sword\n3 (4)\n4 ()\n1,4",
            "if the dragon is in room 4, the sword cannot be brought there",
            "there may be no way to bring the sword to the dragon",
        ),
    ] {
        let verdict = HuntVerdict::of(&text.parse().unwrap()).unwrap().to_string();
        let expected =
            [to_author, to_player].map(|cause| format!("This map has no sure win as a hunt: {cause}."));
        assert_eq!([verdict, error(text)], expected);
    }
}

#[test]
fn past_the_budget_a_hunt_still_plays() {
    let exits = |id: usize| [id % 400 + 1, id * 7 % 400 + 1, id * 31 % 400 + 1];
    let line = |id| format!("{id} ({},{},{}) sword\n", exits(id)[0], exits(id)[1], exits(id)[2]);
    let map: Map = ((1..=400).map(line).collect::<String>() + "1,300").parse().unwrap();
    assert_eq!(HuntVerdict::of(&map), Err(HuntError::NotChecked));
    let mut game = Game::hunt(map).unwrap();
    let before = Hunt::of(&game).unwrap().lairs();
    [Input::Hint, Input::Go(8)].into_iter().for_each(|input| game.play(input).unwrap());
    let hunt = Hunt::of(&game).unwrap();
    assert!(game.transcript().contains("Hint: There is too much to work out yet"));
    assert!(hunt.lairs().contains(&300) && hunt.lairs().len() < before.len());
    assert_eq!((hunt.par(), hunt.impasse()), (None, None));
}
