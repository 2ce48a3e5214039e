use super::mend::StepView;
use crate::dungeon::{HuntVerdict, Map};
use crate::random::Random;

/// Each verdict with its mend, and the text once no more is offered.
fn follow(text: &str) -> (Vec<String>, String) {
    const MOST_TAPS: usize = 8;
    let (mut said, mut now) = (Vec::new(), text.to_owned());
    loop {
        let step = StepView::of(&now).unwrap_or_else(|| panic!("a mend broke the text:\n{now}"));
        let Some((change, mended)) = step.change.zip(step.text) else {
            assert!(step.is_ready, "{}\n{text}", step.verdict);
            said.push(step.verdict);
            return (said, now);
        };
        said.push(format!("{} {change}", step.verdict));
        assert!(said.len() <= MOST_TAPS, "{said:#?}\n{text}");
        now = mended;
    }
}

fn assert_is_hunt(text: &str) -> Map {
    let map: Map = text.parse().unwrap();
    let hunt = HuntVerdict::of(&map).unwrap();
    assert!(hunt.par.is_ok() && hunt.lairs.len() >= 2, "{hunt}\n{text}");
    map
}

#[test]
fn each_lack_is_named_and_has_its_mend() {
    for (text, first) in [
        ("1 ()", "A hunt needs three rooms or more. Add a room"),
        ("1 ();2 ();3 ()", "Some rooms are not joined. Join the rooms"),
        ("1 (2,3);2 (1);3 (1)", "It needs a sword, a start and a dragon. Place them for me"),
        ("1 (2,3) sword;2 (1);3 (1)", "It needs a start and a dragon. Place them for me"),
        ("1 (2,3);2 (1);3 (1);1,3", "It needs a sword. Put a sword in room 1"),
        (
            "1 (2,3) sword;2 (1);3 (1);1,1",
            "Cannot be won: the dragon is at the start. Move the dragon to room",
        ),
        ("1 (2,3);2 (1) sword;3 (1);1,3", "Not a hunt yet: winning takes a guess. Move the sword to room 1"),
        (
            "1 (2);2 (1,3) sword;3 (2);1,3",
            "Too easy: the first clue finds the dragon. Move the start to room 2",
        ),
        (
            "1 (2) sword;2 (1);3 (1);1,3",
            "Cannot be won: no way on to the dragon. Add a hallway from room 1 to room 3",
        ),
        ("1 (2) axe;2 (1,3) axe;3 (2) axe;1,3", "It needs a sword. Add a room"),
    ] {
        let (said, mended) = follow(&text.replace(';', "\n"));
        assert!(said[0].starts_with(first), "{said:?}");
        assert_is_hunt(&mended);
    }
    assert_eq!(
        [StepView::of(""), StepView::of("1 (2\n1,2"), StepView::of("1 ()\n1,1\n2 (1)")],
        [None, None, None]
    );
}

#[test]
fn tap_after_tap_makes_any_small_map_a_hunt_and_takes_nothing_away() {
    let mut random = Random::new(5);
    let mut most_taps = 0;
    for _ in 0..1_500 {
        let rooms = random.within(1..11);
        let [hallways, two_way, swords, others] =
            [[0, 15, 30, 90], [0, 50, 100, 100], [0, 0, 15, 60], [0, 0, 30, 100]]
                .map(|chances| random.pick(&chances).unwrap());
        let mut exits = vec![Vec::new(); rooms + 1];
        // The last room has no line of its own.
        for (from, to) in (0..rooms).flat_map(|from| (from..=rooms).map(move |to| (from, to))) {
            if random.percent(hallways) {
                let [from, to] = if to == rooms || random.percent(50) { [from, to] } else { [to, from] };
                exits[from].push(to + 1);
                if from != to && to < rooms && random.percent(two_way) {
                    exits[to].push(from + 1);
                }
            }
        }
        let mut text = "# Mine\n".to_owned();
        for (listed, id) in exits[..rooms].iter().zip(1..) {
            let item = [(swords, " sword"), (others, " axe")]
                .into_iter()
                .find(|&(chance, _)| random.percent(chance));
            let listed: Vec<String> = listed.iter().map(usize::to_string).collect();
            text += &format!("{id} ({}){}\n# a note\n", listed.join(","), item.map_or("", |(_, name)| name));
        }
        let [start, dragon] = [(); 2].map(|()| 1 + random.below(rooms));
        let ends = [
            String::new(),
            format!("{start},{dragon}"),
            format!("0\n{start}.{dragon}"),
            format!("{start},99"),
        ];
        text += &ends[random.below(ends.len())];

        let (said, mended) = follow(&text);
        most_taps = most_taps.max(said.len() - 1);
        let plan = assert_is_hunt(&mended).plan;
        for (listed, from) in exits.iter().zip(1..) {
            let room = |id| plan.ids.room(id).unwrap();
            assert!(listed.iter().all(|&to| plan.exits.has_edge(room(from), room(to as i64))), "{text}");
        }
        for kept in ["# Mine", "# a note", " axe"] {
            assert_eq!(mended.matches(kept).count(), text.matches(kept).count(), "{text}");
        }
        assert_eq!(plan.swords().count(), text.matches("sword").count().max(1), "{text}");
    }
    assert!(most_taps >= 4, "{most_taps}");
}

#[test]
fn rooms_that_were_only_dug_are_a_hunt_in_two_taps_and_stay_where_they_are() {
    let places = "# @places 1:0,0 2:100,0 3:200,0 4:0,100 5:100,100 6:200,100\n";
    let (said, mended) = follow(&format!("1 ()\n2 ()\n3 ()\n4 ()\n5 ()\n6 ()\n{places}"));
    assert!(said.len() == 3 && said[2].starts_with("Ready to send: par "), "{said:?}");
    assert!(mended.contains(places) && mended.starts_with("1 (2,4)"), "{mended}");
    // Seven hallways, and none across a square.
    assert_eq!(assert_is_hunt(&mended).plan.exits.edge_count(), 14);
}

#[test]
fn the_sword_is_at_the_start_only_if_nothing_else_makes_a_hunt() {
    let rim: String = (1..=7).map(|id| format!("{id} ({},{},8)\n", id % 7 + 1, (id + 5) % 7 + 1)).collect();
    for (hub, first) in
        [("", "It needs a sword, a start"), (" sword\n8,1", "Too easy: the sword is at the start.")]
    {
        let (said, mended) = follow(&format!("{rim}8 (1,2,3,4,5,6,7){hub}"));
        let map = assert_is_hunt(&mended);
        assert!(said[0].starts_with(first) && !map.plan.has_sword(map.start), "{said:?}\n{mended}");
        assert!(said[1].starts_with("Ready to send"), "{said:?}");
    }
    assert!(follow("1 (2,3) sword\n2 (1)\n3 (1)\n1,3").0[0].starts_with("Ready to send"));
}

#[test]
fn large_maps_of_plain_shapes_end_as_hunts_or_ready_to_explore() {
    for rooms in [40, 200, 500, 501] {
        let shapes: [&dyn Fn(usize) -> String; 3] =
            [&|id| (id % rooms + 1).to_string(), &|id| (id / 2).max(1).to_string(), &|_| "1".to_owned()];
        for exit in shapes {
            let (said, _) =
                follow(&(1..=rooms).map(|id| format!("{id} ({})\n", exit(id))).collect::<String>());
            assert_eq!(said.last().unwrap().contains("Too large"), rooms > 500, "{said:?}");
        }
    }
}

#[test]
fn a_hunt_is_left_alone_unless_luck_can_beat_its_par() {
    let exact = include_str!("../../tests/fixtures/cases/hunt/easy.txt");
    assert_eq!(follow(exact).0, ["Ready to send: par 10, easy."]);
    let (said, mended) = follow(&exact.replace(",8\n", ",7\n"));
    assert_eq!(
        (&*said[0], &*mended),
        ("Ready to send: par 10, or less by luck. Move the dragon to room 8", exact)
    );
}
