//! Fair maps from a seed. A cave is dug to suit the difficulty, then furnished, then proved fair by
//! the same test that judges any map; one that fails is thrown away.

mod cave;

use cave::Cave;

use super::{names, numbering};

use crate::dungeon::analysis::fairness::{self, Rounds};
use crate::dungeon::analysis::survey::Survey;
use crate::dungeon::map::{Item, Map, RoomIndex};
use crate::dungeon::terms::Difficulty;
use crate::random::Random;

/// The share of rooms that hold something other than the sword.
const JUNK_PERCENT: usize = 18;

pub(crate) const SIZES: std::ops::RangeInclusive<usize> = 12..=200;

/// The size asked for is out of range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A generated dungeon has {} to {} rooms, not {}.", SIZES.start(), SIZES.end(), .0)]
pub struct GenerateError(usize);

/// A fair map of exactly this many rooms (12 to 200) and this difficulty. The same arguments give the
/// same map on every machine.
pub fn generate(rooms: usize, difficulty: Difficulty, seed: u64) -> Result<Map, GenerateError> {
    if !SIZES.contains(&rooms) {
        return Err(GenerateError(rooms));
    }
    // Without the salt, one seed's maps at two sizes would share their core.
    let salt = (rooms as u64 * 3 + difficulty as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut random = Random::new(seed ^ salt);
    // Tossed once, not for each cave: one side fails more often, and the other would become a tell.
    let wing_finds_dragon = random.percent(50);
    loop {
        let cave = Cave::dig(rooms, difficulty, wing_finds_dragon, &mut random);
        if let Some(map) = cave.and_then(|cave| furnish(&cave, difficulty, &mut random)) {
            return Ok(map);
        }
    }
}

fn furnish(cave: &Cave, difficulty: Difficulty, random: &mut Random) -> Option<Map> {
    let mut map = choose_start(cave, random)?;
    let rounds = Rounds::of(&map, usize::MAX);
    let sword = hide_sword(&map, &rounds, difficulty, random)?;

    let mut junk = names::JUNK;
    random.shuffle(&mut junk);
    let mut junk = junk.into_iter().cycle();
    for room in map.plan.exits.nodes() {
        if room == sword {
            map.plan.items.push((room, Item::new("sword")));
        } else if room != map.dragon && random.percent(JUNK_PERCENT) {
            map.plan.items.push((room, Item::new(junk.next()?)));
        }
    }
    let all_in_reach =
        map.plan.exits.nodes().all(|room| room == map.dragon || rounds.round_of(room).is_some());
    let is_fair =
        rounds.difficulty(&map) == Some(difficulty) && fairness::can_always_return(&Survey::of(&map));
    (is_fair && map.plan.items.len() > 1 && (all_in_reach || difficulty == Difficulty::Easy)).then_some(map)
}

fn choose_start(cave: &Cave, random: &mut Random) -> Option<Map> {
    let (plan, room_of) = numbering::at_random(cave.len(), cave.exits(), random);
    let dragon = room_of[cave.dragon];
    let mut map = Map::new(plan, dragon, dragon);
    let starts: Vec<RoomIndex> =
        cave.home().map(|cell| room_of[cell]).filter(|&room| map.distance(room) >= Some(3)).collect();
    map.start = random.pick(&starts)?;
    Some(map)
}

/// Any room of the right round may hold the sword, but for those that would make the search too short.
fn hide_sword(map: &Map, rounds: &Rounds, difficulty: Difficulty, random: &mut Random) -> Option<RoomIndex> {
    let from_start = map.plan.exits.distances_from(map.start);
    let suits =
        |&room: &RoomIndex| rounds.difficulty_of(room) == Some(difficulty) && from_start[room as usize] >= 3;
    random.pick(&map.plan.exits.nodes().filter(suits).collect::<Vec<_>>())
}
