use super::appraisal::HuntReport;
use super::editor::MapReport;
use super::mend::MendView;
use crate::dungeon::{Difficulty, Fairness, HuntVerdict, Map, Reader};
use crate::random::Random;

#[test]
fn each_kind_of_mend_is_offered_where_it_is_the_smallest() {
    for (text, change, mended) in [
        (
            "1 (2);2 (1,3,4);3 (2) Sword;4 (2);1,4",
            "Move the sword to room 2",
            "1 (2);2 (1,3,4) Sword;3 (2);4 (2);1,4",
        ),
        ("1 (2);2 (1,3);3 (2);1,3", "Put a sword in room 2", "1 (2);2 (1,3) sword;3 (2);1,3"),
        (
            "1 (2,9);2 (1,3) sword;3 (2);1,3",
            "Add a hallway from room 9 to room 1",
            "1 (2,9);2 (1,3) sword;3 (2);9 (1);1,3",
        ),
        ("1 (2);2 (1) sword;1,1", "Move the start to room 2", "1 (2);2 (1) sword;2,1"),
        (
            "1 (2) axe;2 (3) axe;3 (4) sword;4 () axe;5 () axe;2,1;3",
            "Add a hallway from room 4 to room 1",
            "",
        ),
    ] {
        let mend = MendView::of(&text.replace(';', "\n")).unwrap();
        assert_eq!((mend.change.as_str(), mend.is_fair), (change, true));
        assert!(mended.is_empty() || mend.text.replace('\n', ";") == mended, "{}", mend.text);
    }
    for text in ["1 (2,7,8)\n2 (1,3) sword\n3 (2)\n1,3", "1 (2)\n2 (1)\n3 (4)\n4 (3)\n1,4"] {
        let steps = std::iter::successors(MendView::of(text), |step| MendView::of(&step.text));
        assert_eq!(steps.take(5).map(|step| step.is_fair).collect::<Vec<_>>(), [false, true], "{text}");
    }
    assert_eq!([MendView::of("1 (2) sword\n2 ()\n1,2"), MendView::of("1 (2\n1,2")], [None, None]);
}

#[test]
fn on_random_maps_a_mend_does_what_it_says_and_a_pair_is_fair_if_any_is() {
    let mut random = Random::new(2);
    let (mut mended, mut paired) = (0, 0);
    for _ in 0..300 {
        let rooms = random.within(3..9);
        let line = |id| {
            format!(
                "{id} ({},{}){}\n",
                1 + random.below(rooms),
                1 + random.below(rooms),
                if id == 2 { " sword" } else { "" }
            )
        };
        let lines: String = (1..=rooms).map(line).collect();
        let is_fair = |text: &str| Fairness::of(&text.parse().unwrap()).difficulty().is_some();
        if let Some(mend) = MendView::of(&format!("{lines}1,3")) {
            assert_eq!(is_fair(&mend.text), mend.is_fair, "{}", mend.text);
            mended += usize::from(mend.is_fair);
        }
        let pair = MapReport::of(Reader::of_text(&lines), false, &mut |_| {}).start_pair.unwrap();
        let has_fair_pair = (0..rooms * rooms)
            .any(|pair| is_fair(&format!("{lines}{},{}", 1 + pair / rooms, 1 + pair % rooms)));
        assert_eq!(is_fair(&format!("{lines}{},{}", pair.player, pair.dragon)), has_fair_pair, "{lines}");
        paired += usize::from(has_fair_pair);
    }
    assert!(mended > 100 && paired > 200, "{mended} and {paired}");
}

#[test]
fn a_ring_of_any_size_that_lacks_only_a_sword_is_offered_one() {
    for rooms in [300, 5_000, 450_000] {
        let line = |id| format!("{id} ({},{})\n", id % rooms + 1, (id + rooms - 2) % rooms + 1);
        let mend =
            MendView::of(&format!("{}1,{}", (1..=rooms).map(line).collect::<String>(), rooms / 2)).unwrap();
        assert!(mend.change.starts_with("Put a sword in room") && mend.is_fair, "{rooms}: {}", mend.change);
    }
}

#[test]
fn the_pair_suggested_for_a_map_with_no_sword_lacks_only_that() {
    let mut random = Random::new(4);
    for _ in 0..100 {
        let rooms = random.within(3..12);
        // Neither the first room nor the last is joined to any other.
        let line = |id| format!("{id} ({})\n", 2 + (id - 1 + random.below(rooms - 1)) % rooms);
        let lines = format!("1 ()\n{}99 ()\n", (2..2 + rooms).map(line).collect::<String>());
        let pair = MapReport::of(Reader::of_text(&lines), false, &mut |_| {}).start_pair.unwrap();
        let mend = MendView::of(&format!("{lines}{},{}", pair.player, pair.dragon)).unwrap();
        assert!(mend.change.starts_with("Put a sword in room") && mend.is_fair, "{}", mend.text);
    }
}

#[test]
fn a_generated_hunt_without_its_pair_gets_one_that_makes_a_hunt() {
    for seed in 0..4 {
        let text = crate::dungeon::generate_hunt(Difficulty::Easy, seed).to_string();
        let (lines, _) = text.trim_end().rsplit_once('\n').unwrap();
        let pair = MapReport::of(Reader::of_text(lines), false, &mut |_| {}).start_pair.unwrap();
        let map: Map = format!("{lines}\n{},{}", pair.player, pair.dragon).parse().unwrap();
        assert!(crate::dungeon::HuntVerdict::of(&map).unwrap().par.is_ok(), "{map}");
    }
}

#[test]
fn a_room_on_two_lines_is_mended_and_line_ends_are_kept() {
    let text = include_str!("../../tests/fixtures/cases/faults/mend-split-room.txt");
    let mended = text.replace("3 () sword", "3 ()").replace("1 (2)", "1 (2) sword");
    for (mark, ending) in [("", "\n"), ("\u{feff}", "\r\n"), ("", "\r")] {
        let saved = |text: &str| format!("{mark}{}", text.replace('\n', ending));
        assert_eq!(MendView::of(&saved(text)).unwrap().text, saved(&mended));
    }
}

#[test]
fn splitting_rooms_over_lines_loses_no_mend() {
    let (mut random, mut mends) = (Random::new(3), 0);
    for _ in 0..200 {
        let exits: Vec<[usize; 2]> = (0..6).map(|_| [(); 2].map(|()| 1 + random.below(6))).collect();
        let text = |between: &dyn Fn(usize) -> String| {
            let line = |(&[a, b], id): (&[usize; 2], usize)| {
                format!("{id} ({a}{}{b}){}\n", between(id), if id == 2 { " sword" } else { "" })
            };
            exits.iter().zip(1..).map(line).collect::<String>() + "1,3"
        };
        let mended =
            |text: String| MendView::of(&text).map(|mend| mend.text.parse::<Map>().unwrap().fingerprint());
        let whole = mended(text(&|_| ",".to_owned()));
        assert_eq!(mended(text(&|id| format!(")\n{id} ("))), whole);
        mends += usize::from(whole.is_some());
    }
    assert!(mends > 100, "{mends}");
}

#[test]
fn a_report_tells_a_blank_text_a_graph_and_a_missing_pair_from_other_errors() {
    for (text, expected) in [
        ("", [true, false, false]),
        ("# Mine\n0 (0)\n", [true, false, false]),
        ("hello", [false, false, false]),
        ("digraph { a -> b }", [false, true, false]),
        ("hall,kitchen\nkitchen,lair", [false, true, false]),
        ("Source,Target,Weight\nhall,lair,1", [false, true, false]),
        ("1-2\n2-3", [false, true, false]),
        ("1 (2)\n2 ()\n", [false, false, true]),
        ("1 (2)\n2 ()\n0 (0)\n1.2", [false, false, false]),
    ] {
        let report = MapReport::of(Reader::of_text(text), false, &mut |_| {});
        assert_eq!([report.is_blank, report.is_graph, report.lacks_only_pair], expected, "{text}");
    }
    let report = MapReport::of(Reader::of_text("1 (2)\n2 (3)\n3 ()\n0 (0)\n3.2"), false, &mut |_| {});
    let pair = report.start_pair.unwrap();
    assert_eq!((&*pair.player, &*pair.dragon), ("3", "2"));
}

#[test]
fn a_hunt_is_described_in_plain_words() {
    let report = HuntReport::of(&include_str!("../../tests/fixtures/cases/hunt/easy.txt").parse().unwrap());
    assert_eq!(
        report.details[0],
        "Lairs, where the first clue allows the dragon to be: rooms 1, 5, 7 and 8."
    );
    assert_eq!(
        report.details[1],
        "The par run takes 10 moves against this dragon: 2, 1, 11, 3, 6, 10, pick up the sword, 7, 4, 8."
    );
    assert_eq!(report.details[2].starts_with("The obvious moves are the best."), report.depth == Some(0));
    assert_eq!(report.details.len(), 3 + report.ideas.unwrap().len());
    assert_eq!((report.par_path.len(), report.luck), (9, None));
}

#[test]
fn the_lairs_offered_against_luck_are_those_that_make_par_exact() {
    let mut offers = 0;
    for seed in 0..6 {
        let map = crate::dungeon::generate_hunt(Difficulty::Normal, seed);
        let with_dragon = |id| Map::new(map.plan.clone(), map.start, map.plan.ids.room(id).unwrap());
        let lairs = HuntVerdict::of(&map).unwrap().lairs;
        let verdicts = lairs.iter().map(|&id| (id, HuntVerdict::of(&with_dragon(id)).unwrap()));
        let (exact, lucky): (Vec<_>, Vec<_>) = verdicts.partition(|(_, hunt)| hunt.best == hunt.par.ok());
        let exact: Vec<_> =
            exact.iter().map(|(id, hunt)| (id.to_string(), hunt.difficulty.unwrap().to_string())).collect();
        for (id, _) in lucky {
            let report = HuntReport::of(&with_dragon(id));
            assert!(report.luck.is_some());
            assert_eq!(
                report.exact_lairs.into_iter().map(|lair| (lair.room, lair.difficulty)).collect::<Vec<_>>(),
                exact
            );
            offers += 1;
        }
    }
    assert!(offers > 3, "{offers}");
}
