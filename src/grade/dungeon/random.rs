//! Seeded games, for the mistakes that no case foresees.

use super::scenario::Scenario;
use crate::dungeon::{Input, RoomId};
use crate::random::Random;

const ROOMS: usize = 12;
const MOVES: usize = 30;
const ITEMS: [&str; 5] = ["sword", "lantern", "axe", "goblet", "candle"];

/// Every room can reach every other, every move is legal, and the last enters the dragon's room.
pub(super) fn game(seed: u64) -> Scenario {
    let random = &mut Random::new(seed);
    let mut ring: Vec<usize> = (1..=ROOMS).collect();
    random.shuffle(&mut ring);
    let mut lines = vec![String::new(); ROOMS];
    for (nth, &id) in ring.iter().enumerate() {
        let exits = [ring[(nth + 1) % ROOMS], ring[(nth + ROOMS - 1 - random.below(3)) % ROOMS]];
        let item = ITEMS.get(nth.wrapping_sub(1)).unwrap_or(&"");
        lines[id - 1] = format!("{id} ({},{}) {item};", exits[0], exits[1]);
    }
    let mut scenario = Scenario::of(&format!("{}{},{}", lines.concat(), ring[0], ring[ROOMS * 2 / 3]), &[]);
    let mut game = scenario.game().expect("the pair is on the map");
    while game.outcome().is_none() {
        let distance = |&id: &RoomId| game.map.plan.ids.room(id).and_then(|room| game.map.distance(room));
        let exits = game.exits().into_iter();
        let typed = if scenario.moves.len() < MOVES {
            random.pick(&exits.filter(|&exit| exit != scenario.dragon).chain([0]).collect::<Vec<_>>())
        } else {
            exits.min_by_key(distance)
        };
        let typed = typed.expect("every room has an exit");
        scenario.moves.push(typed);
        game.play(Input::Go(typed)).expect("the game is on");
    }
    scenario
}
