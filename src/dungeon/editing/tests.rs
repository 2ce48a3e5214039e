use std::collections::{BTreeMap, BTreeSet};

use super::{Edit, EditError, apply};
use crate::dungeon::map::{Place, RoomId};
use crate::dungeon::reader::{Outline, Reader};
use crate::layout::Point;
use crate::random::Random;

fn id(number: RoomId) -> String {
    number.to_string()
}

fn edited(text: &str, edits: &[Edit]) -> String {
    edits.iter().fold(text.to_owned(), |text, edit| apply(&text, edit, &Vec::new()).unwrap().text)
}

fn outline(text: &str) -> Outline {
    Reader::of_text(text).read_outline_to_edit().unwrap()
}

const ROW: &str = "1 (2)\n2 (1,3) sword\n3 (2)\n# @places 1:0,0 2:100,0 3:200,0\n0 (0)\n1,3\n";

#[test]
fn moving_the_start_keeps_a_dragon_whose_minus_was_typeset() {
    let rooms = "1 (2)\n2 (-3,4)\n-3 (2)\n4 (5)\n5 (4)\n0 (0)\n";
    assert_eq!(edited(&format!("{rooms}1,\u{2212}3\n"), &[Edit::Start(id(2))]), format!("{rooms}2,-3\n"));
}

#[test]
fn a_blank_text_is_drawn_into_a_map() {
    let edits = [
        Edit::Add(0.0, 0.0),
        Edit::Add(1.0, 0.0),
        Edit::Add(2.0, 0.0),
        Edit::Join(id(1), id(2)),
        Edit::Join(id(3), id(2)),
        Edit::Sword(id(2)),
        Edit::Start(id(1)),
    ];
    assert_eq!(edited("", &edits), ROW);
    assert_eq!(edited("# Mine\n", &edits), format!("# Mine\n{ROW}"));
    assert_eq!(edited(&edited(ROW, &[1, 2, 3].map(|room| Edit::Delete(id(room)))), &edits), ROW);
}

#[test]
fn each_edit_changes_only_its_own_lines() {
    let turn = || Edit::Turn(id(3), id(2));
    for (edits, changes) in [
        (vec![turn()], vec![("3 (2)", "3 ()")]),
        (vec![turn(), turn()], vec![("2 (1,3)", "2 (1)")]),
        (vec![turn(), turn(), turn()], vec![("2 (1,3)", "2 (1)"), ("3 (2)", "3 ()")]),
        (vec![Edit::Join(id(1), id(2))], vec![]),
        (vec![Edit::Join(id(1), id(1))], vec![("1 (2)", "1 (2,1)")]),
        (vec![Edit::Join(id(1), id(1)), Edit::Turn(id(1), id(1))], vec![]),
        (vec![Edit::Move(id(1), -0.5, 0.25)], vec![("1:0,0", "1:-50,25")]),
        (vec![Edit::Move(id(1), 0.5, 0.0)], vec![("1:0,0", "1:40,0")]),
        (vec![Edit::Sword(id(1))], vec![(" sword", ""), ("1 (2)", "1 (2) sword")]),
        (vec![Edit::Sword(id(2))], vec![(" sword", "")]),
        (vec![Edit::Item(id(1), " old\nboot ".into())], vec![("1 (2)", "1 (2) old boot")]),
        (vec![Edit::Start(id(2))], vec![("\n1,3", "\n2,3")]),
        (vec![Edit::Dragon(id(1))], vec![("\n1,3", "\n3,1")]),
        (vec![Edit::Title("Mine".into())], vec![("1 (2)", "# Mine\n1 (2)")]),
        (vec![Edit::Title("Mine".into()), Edit::Title(String::new())], vec![]),
        (vec![Edit::Tidy], vec![("# @places 1:0,0 2:100,0 3:200,0\n", "")]),
        (
            vec![Edit::Delete(id(3))],
            vec![("2 (1,3)", "2 (1)"), ("3 (2)\n", ""), (" 3:200,0", ""), ("\n1,3", "\n1,2")],
        ),
    ] {
        let expected = changes.iter().fold(ROW.to_owned(), |text, (old, new)| text.replacen(old, new, 1));
        assert_eq!(edited(ROW, &edits), expected, "{edits:?}");
    }
}

#[test]
fn comments_line_ends_and_a_byte_order_mark_are_kept() {
    let before = "\u{feff}# Mine|  +1 ( 2; ) |# A note||\t2 (1) SWORD|0|(1 2)|> 2|# The end";
    let after = "\u{feff}# Mine|  +1 ( 2; ) |# A note||\t2 (1,3) SWORD|3 (2)|# @places 1:0,0 2:100,0 3:0,100|0|(1 2)|> 2|# The end";
    let shown = vec![(1, Point::default()), (2, Point { x: 1.0, y: 0.0 })];
    for ending in ["\n", "\r\n", "\r"] {
        let added = apply(&before.replace('|', ending), &Edit::Add(0.0, 1.0), &shown).unwrap();
        assert_eq!((added.said.as_str(), added.room), ("Added room 3.", Some(3)));
        assert_eq!(edited(&added.text, &[Edit::Join(id(2), id(3))]), after.replace('|', ending));
    }
    assert_eq!(edited("1 (2)\r\n2 (1)", &[Edit::Pair(id(1), id(2))]), "1 (2)\r\n2 (1)\r\n0 (0)\r\n1,2\r\n");
}

#[test]
fn a_miswritten_pair_is_replaced_and_a_move_is_not() {
    let rooms = "1 (2)\n2 (3)\n3 ()\n0 (0)\n";
    for (rest, expected) in
        [("1.3", "1,3"), ("1-3\n2\n", "1,3\n2\n"), ("1,9\n", "1,3\n"), ("2\n", "1,3\n2\n")]
    {
        assert_eq!(
            edited(&format!("{rooms}{rest}"), &[Edit::Pair(id(1), id(3))]),
            format!("{rooms}{expected}")
        );
    }
}

#[test]
fn no_edit_makes_a_comment_the_title() {
    let titled = include_str!("../../../tests/fixtures/cases/faults/edit-clear-title.txt");
    let untitled = include_str!("../../../tests/fixtures/cases/faults/edit-comment-title.txt");
    let (retitle, delete) = (|title: &str| Edit::Title(title.to_owned()), |room| Edit::Delete(id(room)));
    assert_eq!(edited(titled, &[retitle("")]), untitled);
    for (text, edits) in [
        (titled, vec![retitle("#")]),
        (untitled, vec![delete(1)]),
        (untitled, vec![delete(1), delete(2), delete(3), Edit::Add(0.0, 0.0)]),
        ("# Cave\n# answer: dragon is in 3", vec![retitle("")]),
        ("# Cave\n# answer: dragon is in 3\n1 ()", vec![retitle("")]),
        ("1 ()\n1,1\n# answer: dragon is in 3", vec![delete(1)]),
    ] {
        let after = edited(text, &edits);
        assert_eq!(outline(&after).plan.title, None, "{after}");
        assert!(after.lines().any(|line| line == "# answer: dragon is in 3"), "{after}");
    }
}

#[test]
fn a_title_is_kept_as_typed() {
    for title in ["#1 fan", "## Cave ##", "# 1"] {
        let map: crate::dungeon::Map = edited(ROW, &[Edit::Title(title.to_owned())]).parse().unwrap();
        assert_eq!(map.title(), Some(title));
        assert_eq!(map.to_string().parse(), Ok(map));
    }
}

#[test]
fn writing_the_start_pair_keeps_the_places() {
    let drawn = include_str!("../../../tests/fixtures/cases/faults/edit-places-lost.txt");
    let with_line_after_end = |line| drawn.replace("0 (0)\n", &format!("0 (0)\n{line}\n"));
    for text in
        [drawn.to_owned(), drawn.trim_end().to_owned(), with_line_after_end("1.2"), with_line_after_end("2")]
    {
        let after = outline(&edited(&text, &[Edit::Start(id(1))]));
        assert_eq!(
            (after.pair, after.plan.places),
            (Some((0, 1)), vec![Place::new(0, 0), Place::new(0, 400)]),
            "{text}"
        );
    }
}

#[test]
fn an_edit_that_cannot_be_made_says_why() {
    let refusal = |text: &str, edit| apply(text, &edit, &Vec::new()).err().unwrap();
    assert_eq!(refusal("1 (2\n", Edit::Add(0.0, 0.0)), EditError::Unsound);
    assert_eq!(refusal("digraph { a -> b }", Edit::Add(0.0, 0.0)), EditError::Unsound);
    assert_eq!(refusal(ROW, Edit::Delete(id(9))), EditError::NoSuchRoom(id(9)));
    assert_eq!(refusal(ROW, Edit::Title("@places 1:0,0".into())), EditError::TitleIsPlaces);
    for far in [501.0, f32::NAN, f32::INFINITY] {
        assert_eq!(refusal(ROW, Edit::Add(far, 0.0)), EditError::TooFar);
    }
    let too_long = refusal(ROW, Edit::Item(id(1), "a".repeat(256)));
    assert_eq!(too_long.to_string(), "This item has 256 characters. Shorten it to 255 or fewer.");

    let rooms = |count| (1..=count).map(|room| format!("{room} ()\n")).collect::<String>();
    assert_eq!(refusal(&rooms(200), Edit::Add(0.0, 0.0)), EditError::TooLarge);
    assert_eq!(
        outline(&edited(&rooms(199), &[Edit::Add(0.0, 0.0)])).plan.places.iter().flatten().count(),
        200
    );
    assert!(edited(&rooms(201), &[Edit::Pair(id(1), id(2))]).ends_with("0 (0)\n1,2\n"));
}

/// A map's hallways and its rooms' places, whatever its text looks like.
fn model(text: &str) -> (BTreeSet<(RoomId, RoomId)>, BTreeMap<RoomId, Place>) {
    let plan = outline(text).plan;
    let places = plan.ids.as_slice().iter().zip(&plan.places).map(|(&id, place)| (id, place.unwrap()));
    (plan.exits.edges().map(|(from, to)| (plan.id(from), plan.id(to))).collect(), places.collect())
}

#[test]
fn on_an_untidy_text_any_gestures_do_what_they_say_and_move_no_other_room() {
    let untidy = "A heading\n1 (2,7)\n# kept\n2\n2 (1) rock\n1 (3)\n3 (0)\n-4 (1;2) sword\n1,3\n";
    for seed in 0..40 {
        let random = &mut Random::new(seed);
        let mut text = edited(untidy, &[Edit::Add(0.0, 0.0)]);
        for _ in 0..40 {
            let (mut hallways, mut places) = model(&text);
            let rooms: Vec<RoomId> = places.keys().copied().collect();
            let [a, b] = [(); 2].map(|()| rooms[random.below(rooms.len())]);
            let [x, y] = [(); 2].map(|()| random.below(300) as f32 / 100.0);
            let edit = match random.below(6) {
                0 => Edit::Move(id(a), x, y),
                1 if rooms.len() > 1 => {
                    hallways.retain(|&(from, to)| from != a && to != a);
                    places.remove(&a);
                    Edit::Delete(id(a))
                }
                2 | 3 => {
                    hallways.extend([(a, b), (b, a)]);
                    Edit::Join(id(a), id(b))
                }
                4 => [Edit::Sword, Edit::Start, Edit::Dragon][random.below(3)](id(a)),
                _ => Edit::Add(x, y),
            };
            let made = apply(&text, &edit, &Vec::new()).unwrap();
            let after = model(&made.text);
            places.extend(made.room.map(|room| (room, after.1[&room])));
            assert_eq!(after, (hallways, places), "{edit:?} on\n{text}");
            assert!(made.text.starts_with("A heading\n") && made.text.contains("\n# kept\n"));
            text = made.text;
        }
    }
}
