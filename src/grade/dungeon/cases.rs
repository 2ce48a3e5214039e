//! The cases. Each is aimed at one mistake, and is otherwise as plain as can be, so that it fails for no other.
//!
//! All but two end the game, so that few of them depend on what a program does at the end of its input.

use std::iter::successors;

use super::case::{Case, Focus, Hint, Id};
use super::fault::Symptom::{
    self, Crash, Ending, Exits, Item, Movement, NoDistance, Overrun, Played, Quit, Warmth,
};
use super::random;
use super::scenario::{Room, Scenario};
use crate::dungeon::RoomId;
use crate::grade::report::{MEMORY, MEMORY_AIM, Topic};

const MAPS: Topic = Topic { name: "maps", weight: 20.0 };
const HALLWAYS: Topic = Topic { name: "hallways", weight: 15.0 };
const WARMTH: Topic = Topic { name: "warmth", weight: 15.0 };
const DISTANCE: Topic = Topic { name: "distance", weight: 5.0 };
const ITEMS: Topic = Topic { name: "items", weight: 15.0 };
const ENDINGS: Topic = Topic { name: "endings", weight: 15.0 };
const INPUT: Topic = Topic { name: "input", weight: 5.0 };
pub(in crate::grade) const TOPICS: [Topic; 8] =
    [MAPS, HALLWAYS, WARMTH, DISTANCE, ITEMS, ENDINGS, INPUT, MEMORY];

const RANDOM_GAMES: u64 = 5;
/// This is more than the fixed arrays that students choose, and still quick for a program that searches a
/// list for each room.
const MANY_ROOMS: RoomId = 2_500;
const MANY_EXITS: RoomId = 1_100;

/// How a map that was read wrongly shows.
const MISREAD: &[Symptom] = &[Crash, Quit, Movement];
/// How a line that was read only in part shows, as its rest is taken for the next.
const GARBLED: &[Symptom] = &[Item, Crash, Quit, Movement, Overrun];
/// How a search that loses its way shows.
const LOST: &[Symptom] = &[Crash, Overrun];
/// How an item in the wrong place shows.
const MISPLACED: &[Symptom] = &[Item, Ending];

/// The topic that a fault belongs to, when it is found by a case that has none.
pub(super) fn topic_of(symptom: Symptom) -> Topic {
    [(Warmth, WARMTH), (Item, ITEMS), (Ending, ENDINGS)]
        .into_iter()
        .find_map(|(own, topic)| (own == symptom).then_some(topic))
        .unwrap_or(HALLWAYS)
}

/// Rooms 1 to 4 in a row, with `items` in the first three and the dragon in the last. Some moves follow the game's end,
/// to show whether it has ended.
fn corridor(items: [&str; 3], moves: &[RoomId]) -> Scenario {
    let [first, second, third] = items;
    Scenario::of(
        &format!("1 (2) {first};2 (1,3) {second};3 (2,4) {third};4 (3);1,4"),
        &[moves, &[3, 2, 3, 4]].concat(),
    )
}

/// Rooms 1 to `last` in a row. After `first_moves`, the player walks from room `from` to the dragon.
pub(super) fn long_corridor(
    last: RoomId,
    [start, dragon]: [RoomId; 2],
    first_moves: &[RoomId],
    from: RoomId,
) -> Scenario {
    let lines: String = (2..last).map(|id| format!("{id} ({},{});", id - 1, id + 1)).collect();
    let moves: Vec<RoomId> = first_moves.iter().copied().chain(from + 1..=dragon).collect();
    Scenario::of(&format!("1 (2);{lines}{last} ({});{start},{dragon}", last - 1), &moves)
}

fn case(
    (id, name): (Id, &str),
    aim: &'static str,
    (topic, focus): (Topic, Focus),
    scenario: Scenario,
    (symptoms, cause): (&'static [Symptom], &'static str),
) -> Case {
    Case {
        id,
        name: name.to_owned(),
        aim,
        topic: Some(topic),
        focus,
        scenario,
        hint: Hint { symptoms, cause },
    }
}

/// Every case. `seed` decides the random games.
pub fn cases(seed: u64) -> Vec<Case> {
    let random = (1..=RANDOM_GAMES).map(|nth| Case {
        id: Id::Random,
        name: format!("random-{nth}"),
        aim: "a seeded game, with a little of everything",
        topic: None,
        focus: Focus::Everything,
        scenario: random::game(seed.wrapping_mul(RANDOM_GAMES).wrapping_add(nth)),
        hint: Hint { symptoms: &[], cause: "" },
    });
    let game = corridor(["rock", "sword", ""], &[0, 2, 0, 3, 4]);
    let memory = case((Id::Memory, "memory"), MEMORY_AIM, (MEMORY, Focus::Rooms), game, (&[], ""));
    let aimed = [maps(), hallways(), warmth(), items(), endings(), bad_input()];
    aimed.into_iter().flatten().chain(random).chain([memory]).collect()
}

fn maps() -> Vec<Case> {
    let walk = |name, aim, scenario, hint| case(name, aim, (MAPS, Focus::Rooms), scenario, hint);
    // These ids overflow 32 bits, lose a digit in a double, and fill 64 bits.
    let (first, second, third) = (4_294_967_297, 9_007_199_254_740_993, i64::MAX);
    let huge = format!(
        "1 (2,{first});2 (1);{first} (1,{second});{second} ({first},{third});{third} ({second},3);3 ({third});1,3"
    );
    vec![
        walk(
            (Id::Walk, "walk"),
            "moves along any exit of a room",
            Scenario::of("1 (2,3,4);2 (1);3 (1);4 (1,5);5 (4);1,5", &[2, 1, 3, 1, 4, 5]),
            (
                &[Movement],
                "Read every number between the parentheses, and compare the move with each of them.",
            ),
        ),
        walk(
            (Id::InputFormat, "input-format"),
            "takes `0 (0) ignored` and `1, 3`, as the assignment writes them",
            Scenario {
                after_rooms: "0 (0) ignored",
                comma: ", ",
                ..Scenario::of("1 (2);2 (1,3);3 (2);1,3", &[2, 3])
            },
            (
                GARBLED,
                "Skip all the rest of room 0's line, and allow a space after the comma: scanf(\" %lld , %lld\", …) does.",
            ),
        ),
        walk(
            (Id::AnyOrder, "any-order"),
            "takes rooms in any order, with gaps between their ids",
            Scenario::of("7 (9,2);2 (7,12);12 (2,5);9 (7);5 (12);9,5", &[7, 2, 7, 2, 12, 5]),
            (
                MISREAD,
                "Find a room by its id, not by the place of its line. An exit may name a room whose line comes later.",
            ),
        ),
        walk(
            (Id::NegativeIds, "negative-ids"),
            "takes ids below zero",
            Scenario::of("1 (-2,2);2 (1);-2 (1,-3);-3 (-2,3);3 (-3);1,3", &[-2, -3, -2, 1, -2, -3, 3]),
            (
                MISREAD,
                "Read ids and moves as long long, with %lld or strtoll, sign and all. Only 0 ends the rooms, -1 is no safe marker, and an id is no array index.",
            ),
        ),
        walk(
            (Id::LargeIds, "large-ids"),
            "takes ids that need 64 bits",
            Scenario::of(&huge, &[first, second, third, 3]),
            (
                MISREAD,
                "Ids are long long everywhere: read and print them with %lld, and do not use int, atoi or an id as an array index.",
            ),
        ),
        walk(
            (Id::ManyRooms, "many-rooms"),
            "takes 2,500 rooms",
            many_rooms(),
            (
                MISREAD,
                "The rooms may be in an array of fixed size. Grow it with realloc, or use a linked list. Check any queue too.",
            ),
        ),
        walk(
            (Id::ManyExits, "many-exits"),
            "takes a room with 1,100 exits",
            many_exits(),
            (
                GARBLED,
                "A room's exits, or the line that lists them, may be in an array of fixed size. Grow it with realloc, or read with getline.",
            ),
        ),
        walk(
            (Id::Unconnected, "unconnected"),
            "takes a map in several pieces",
            Scenario::of("1 (2);2 (1,3);3 (2);4 (5);5 (4);6 (1);1,3", &[2, 1, 2, 3]),
            (
                LOST,
                "Some rooms have no path to the dragon, or none from the start. The search must end without reaching them.",
            ),
        ),
        walk(
            (Id::NoPath, "no-path"),
            "plays on in a room with no path to the dragon",
            Scenario::of("1 (2);2 (1,3,5);3 (4);4 (3);5 (2);1,5", &[2, 3, 4, 3]),
            (
                LOST,
                "A search may end without meeting the dragon. Stop when no room is left to look at, and allow for having no distance.",
            ),
        ),
    ]
}

/// The map is a tree, so that no room has many exits. The walk goes from its first room to its last, and the
/// dragon is near the last. A bushier tree keeps the walk short, as many programs search every room at each step.
fn many_rooms() -> Scenario {
    let above = |id: RoomId| (id + 1) / 3;
    let exits = |id: RoomId| {
        let all = [above(id), 3 * id - 1, 3 * id, 3 * id + 1];
        all.into_iter().filter(|exit| (1..=MANY_ROOMS).contains(exit)).collect()
    };
    let rooms = (1..=MANY_ROOMS).map(|id| Room { id, exits: exits(id), item: None }).collect();
    let mut moves: Vec<RoomId> =
        successors(Some(MANY_ROOMS), |&id| Some(above(id)).filter(|&id| id > 1)).collect();
    moves.reverse();
    let dragon = MANY_ROOMS - 1;
    moves.extend([above(MANY_ROOMS), dragon]);
    Scenario { rooms, dragon, moves, ..corridor([""; 3], &[]) }
}

/// The walk tries exits ever farther along the list, and the dragon is behind the first.
fn many_exits() -> Scenario {
    let last = MANY_EXITS + 1;
    let hub = Room { id: 1, exits: (2..=last).collect(), item: None };
    let rooms =
        [hub].into_iter().chain((2..=last).map(|id| Room { id, exits: vec![1], item: None })).collect();
    let moves = [7, 12, 23, 70, 130, 300, last].into_iter().flat_map(|exit| [exit, 1]).chain([2]).collect();
    Scenario { rooms, dragon: 2, moves, ..corridor([""; 3], &[]) }
}

fn hallways() -> Vec<Case> {
    let hallway = |name, aim, scenario, hint| case(name, aim, (HALLWAYS, Focus::Rooms), scenario, hint);
    // No distance or count is as large as these ids, and each room on the way has exits of its own.
    let with_side_rooms = "101 (102);102 (121,101,103);103 (102,122,104,123);104 (103,105,124);105 (104);\
        121 (102);122 (103);123 (103);124 (104);101,105";
    vec![
        hallway(
            (Id::NoHallway, "no-hallway"),
            "stays put when no hallway leads to the room typed",
            Scenario::of("1 (2);2 (1,3);3 (2,4);4 (3,5);5 (4);1,5", &[2, 4, 1, 2, 3, 4, 5]),
            (
                &[Movement],
                "Before moving, look for the number among this room's exits. That the room exists is not enough.",
            ),
        ),
        hallway(
            (Id::NoSuchRoom, "no-such-room"),
            "stays put when the room typed does not exist",
            Scenario::of("1 (2);2 (1,3);3 (2);1,3", &[2, 9, 1, 2, 3]),
            (MISREAD, "Looking up a room can find nothing. Check for that before using the result."),
        ),
        hallway(
            (Id::OneWay, "one-way"),
            "does not go back along a one-way hallway",
            Scenario::of("1 (2);2 (3);3 (2,4);4 (3);1,4", &[2, 1, 3, 2, 3, 4]),
            (
                &[Movement],
                "A hallway leads only from the room that lists it. Do not add the way back when reading the map.",
            ),
        ),
        hallway(
            (Id::Loops, "loops"),
            "takes a room that leads to itself, and a ring of rooms",
            Scenario::of("1 (1,2);2 (3,2);3 (1,4);4 (4,3);1,4", &[1, 2, 2, 3, 1, 2, 3, 4]),
            (
                &[Movement, Crash, Overrun],
                "A room may list itself, and that is a move like any other. A search must mark the rooms that it has seen.",
            ),
        ),
        case(
            (Id::Exits, "exits"),
            "lists a room's exits rightly, if it lists them at all",
            (HALLWAYS, Focus::Exits),
            Scenario::of(with_side_rooms, &[102, 103, 104, 105]),
            (&[Exits], "Print the id of each exit, from index 0 to one less than their count."),
        ),
    ]
}

fn warmth() -> Vec<Case> {
    let step = |name, aim, scenario, hint| case(name, aim, (WARMTH, Focus::Warmth), scenario, hint);
    let with_dragon_in = |dragon| long_corridor(10, [1, dragon], &[2, 3, 4, 3], 3);
    vec![
        step(
            (Id::WarmthSteps, "warmth-steps"),
            "says warmer or colder after each step",
            Scenario::of(
                "1 (2);2 (1,5);3 (5,6);4 (6);5 (2,3);6 (3,4);5,4",
                &[3, 5, 2, 1, 2, 5, 3, 6, 3, 6, 4],
            ),
            (
                &[Warmth],
                "Count the hallways from each room to the dragon, and compare the new room's count with that of the room just left. Fewer is warmer: if every answer is the opposite, turn the comparison round.",
            ),
        ),
        step(
            (Id::WarmthShortest, "warmth-shortest"),
            "measures by the shortest way",
            Scenario::of(
                "1 (2,6);2 (1,3);3 (2,4);4 (3,5);5 (4,8);6 (1,7);7 (6,8);8 (5,7);1,8",
                &[2, 1, 6, 1, 2, 3, 4, 5, 4, 5, 8],
            ),
            (
                &[Warmth],
                "A depth-first search gives the first way that it finds. A breadth-first one gives the shortest.",
            ),
        ),
        step(
            (Id::WarmthFar, "warmth-far"),
            "measures 60 rooms from the dragon as well as 2",
            long_corridor(62, [2, 62], &[1], 1),
            (
                &[Warmth],
                "The search gives up too soon. It must go on until it has met the dragon, or seen every room.",
            ),
        ),
        step(
            (Id::WarmthOneWay, "warmth-one-way"),
            "measures along one-way hallways, and only their way",
            Scenario::of("1 (2);2 (1,3);3 (2,4);4 (3,5);5 (4,6);6 (1);3,6", &[2, 1, 2, 3, 4, 5, 6]),
            (
                &[Warmth],
                "Search from the player's room along the exits. A search from the dragon must follow them backwards.",
            ),
        ),
        case(
            (Id::Distance, "distance"),
            "gives some sign of how far away the dragon is",
            (DISTANCE, Focus::Distance { far: with_dragon_in(10), stays: 5 }),
            with_dragon_in(5),
            (
                &[NoDistance],
                "The assignment asks for this as well as warmer and colder. In each room, print the distance, or a line that is chosen by it.",
            ),
        ),
    ]
}

fn items() -> Vec<Case> {
    let long = format!("{}end", "very long spear ".repeat(16).split_at(252).0);
    let shown = |name, aim, item: &str, hint| {
        case(name, aim, (ITEMS, Focus::Items), corridor(["", item, "rock"], &[2, 0, 3, 0, 4]), hint)
    };
    let played = |name, aim, items, moves: &[RoomId], hint| {
        case(name, aim, (ITEMS, Focus::ItemsAndEnding), corridor(items, moves), hint)
    };
    vec![
        shown(
            (Id::ItemSpaces, "item-spaces"),
            "takes an item with spaces in its name",
            "old machine gun",
            (
                GARBLED,
                "An item is all the rest of its line, but %s stops at a space. Use %255[^\\n], or fgets.",
            ),
        ),
        shown(
            (Id::ItemLong, "item-long"),
            "takes an item of 255 characters",
            &long,
            (
                GARBLED,
                "An item needs 256 chars, for the closing '\\0'. The buffer for its line must be longer still.",
            ),
        ),
        shown(
            (Id::ItemComma, "item-comma"),
            "takes an item with a comma in its name",
            "bread,cheese",
            (
                GARBLED,
                "Commas separate only the exits. All that follows the closing parenthesis is the item, so do not split the whole line at commas.",
            ),
        ),
        played(
            (Id::PickUp, "pick-up"),
            "takes an item out of the room when it is picked up",
            ["sword", "", ""],
            &[0, 2, 0, 1, 0, 2, 3, 4],
            (
                MISPLACED,
                "The move 0 moves an item, and neither copies nor loses it. Picking up leaves the room empty, and dropping puts the item in the room.",
            ),
        ),
        played(
            (Id::Drop, "drop"),
            "drops the item on 0 in an empty room",
            ["sword", "", ""],
            &[0, 2, 0, 3, 4],
            (MISPLACED, "In an empty room, 0 puts down what the player holds, and leaves their hands empty."),
        ),
        played(
            (Id::DropStays, "drop-stays"),
            "keeps a dropped item where it fell",
            ["sword", "", ""],
            &[0, 2, 0, 1, 2, 0, 3, 4],
            (MISPLACED, "A dropped item becomes the room's item, and can be picked up again."),
        ),
        played(
            (Id::Swap, "swap"),
            "holds one item at a time",
            ["sword", "axe", ""],
            &[0, 2, 0, 3, 4],
            (
                MISPLACED,
                "Picking up while holding something puts that down. If it was the sword, the player is unarmed again.",
            ),
        ),
        played(
            (Id::SwapBack, "swap-back"),
            "leaves the old item behind in a swap",
            ["sword", "axe", ""],
            &[0, 2, 0, 1, 2, 0, 3, 4],
            (
                MISPLACED,
                "Swap the two by way of a third variable, so that neither is written over. Strings need strcpy, or their pointers swapped.",
            ),
        ),
        played(
            (Id::EmptyHands, "empty-hands"),
            "carries on after 0 with nothing to take or drop",
            ["", "sword", ""],
            &[0, 2, 0, 3, 4],
            (
                &[Crash],
                "The room and the player's hands may both be empty. Check for NULL before using either.",
            ),
        ),
    ]
}

fn endings() -> Vec<Case> {
    let ending = |name, aim, scenario, hint| case(name, aim, (ENDINGS, Focus::Ending), scenario, hint);
    vec![
        ending(
            (Id::Win, "win"),
            "wins with the sword in hand, and stops",
            corridor(["", "sword", ""], &[2, 0, 3, 4]),
            (
                &[Ending],
                "Check that 0 picks the sword up. Then compare with strcmp(held, \"sword\") == 0, once the name's leading space and its line end are removed.",
            ),
        ),
        ending(
            (Id::WinAfterSwap, "win-after-swap"),
            "wins with a sword that was swapped for",
            corridor(["rock", "sword", ""], &[0, 2, 0, 3, 4]),
            (&[Ending], "A player who holds something can still pick up: the two items change places."),
        ),
        ending(
            (Id::DieEmptyHanded, "die-empty-handed"),
            "dies with nothing in hand, and stops",
            corridor([""; 3], &[2, 3, 4]),
            (
                &[Ending, Crash],
                "With no item the player dies. Check for empty hands before using the item's name.",
            ),
        ),
        ending(
            (Id::DieWrongItem, "die-wrong-item"),
            "dies with another item in hand",
            corridor(["", "axe", ""], &[2, 0, 3, 4]),
            (&[Ending], "Only a sword wins. strcmp gives 0, which is false, when two strings are the same."),
        ),
        ending(
            (Id::DieSwordLeft, "die-sword-left"),
            "dies if the sword was only walked past",
            corridor(["", "sword", ""], &[2, 3, 4]),
            (&[Ending], "Entering a room picks nothing up. Only the move 0 does."),
        ),
        ending(
            (Id::DieSwordOnFloor, "die-sword-on-floor"),
            "dies if the sword only lies in the dragon's room",
            Scenario::of("1 (2);2 (1,3);3 (2) sword;1,3", &[2, 3, 2, 3]),
            (&[Ending], "Look at what the player holds, not at what lies in the room."),
        ),
        ending(
            (Id::DieAtStart, "die-at-start"),
            "dies on starting in the dragon's room",
            Scenario::of("1 (2);2 (1);1,1", &[2, 1]),
            (
                &[Ending, Symptom::WentOn],
                "The assignment says \"at any time\", so look for the dragon before the first move too.",
            ),
        ),
        ending(
            (Id::Swordfish, "swordfish"),
            "does not take a swordfish for a sword",
            corridor(["", "swordfish", ""], &[2, 0, 3, 4]),
            (&[Ending], "Compare the whole name with strcmp. strncmp and strstr also accept a longer one."),
        ),
    ]
}

fn bad_input() -> Vec<Case> {
    // A program may ask again, so a sound pair follows the bad one.
    let missing =
        |after_rooms| Scenario { after_rooms, ..Scenario::of("1 (2);2 (1,3);3 (2,4);4 (3);3,4", &[4]) };
    const CHECK_BOTH: &str =
        "After reading the pair, look up both rooms. If either is missing, say so and do not play.";
    vec![
        case(
            (Id::MissingStart, "missing-start"),
            "does not play if the player's room does not exist",
            (INPUT, Focus::NoGame),
            missing("0 (0)\n9,4"),
            (&[Played, Crash, Overrun], CHECK_BOTH),
        ),
        case(
            (Id::MissingDragon, "missing-dragon"),
            "does not play if the dragon's room does not exist",
            (INPUT, Focus::NoGame),
            missing("0 (0)\n1,9"),
            (&[Played, Crash, Overrun], CHECK_BOTH),
        ),
        case(
            (Id::EndOfInput, "end-of-input"),
            "stops when the input ends in the middle of a game",
            (INPUT, Focus::EndOfInput),
            Scenario::of("1 (2);2 (1,3);3 (2);1,3", &[2, 1]),
            (
                &[Crash, Overrun],
                "Check what scanf or fgets returns. At the end of the input, leave the loop.",
            ),
        ),
    ]
}
