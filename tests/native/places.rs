//! The comment that keeps the rooms where their author put them.

use dragon_island::dungeon::{Game, Map, Reader, write_dot};
use dragon_island::save::{Saved, open};

const ROOMS: &str = "1 (2)\n2 (1,3) sword\n3 (2)\n";
const PLACES: &str = "# @places 1:0,0 2:100,-50 3:200,0\n";
const END: &str = "0 (0)\n1,3\n";

/// Each room's `pos` in the map's DOT.
fn positions(text: &str) -> Vec<(f32, f32)> {
    let mut dot = Vec::new();
    write_dot(&text.parse().unwrap(), &mut dot).unwrap();
    let position = |line: &str| {
        let (x, y) = line.split_once("pos=\"")?.1.split_once('"')?.0.split_once(',')?;
        Some((x.parse().unwrap(), y.parse().unwrap()))
    };
    String::from_utf8(dot).unwrap().lines().filter_map(position).collect()
}

#[test]
fn places_are_drawn_and_are_never_the_title() {
    for text in [[PLACES, ROOMS, END], [ROOMS, PLACES, END]].map(|parts| parts.concat()) {
        let map: Map = text.parse().unwrap();
        assert_eq!((map.title(), map.to_string()), (None, [ROOMS, PLACES, END].concat()));
        assert_eq!(positions(&text), [(0.0, 0.0), (144.0, 72.0), (288.0, 0.0)]);
    }
    let titled =
        |above: &str| format!("{above}{ROOMS}{END}").parse::<Map>().unwrap().title().map(str::to_owned);
    assert_eq!(titled(&format!("{PLACES}# Mine\n")).as_deref(), Some("Mine"));
    assert_eq!(titled("# @places ???\n"), None);
    assert_eq!(titled("# places: far and near\n").as_deref(), Some("places: far and near"));
}

#[test]
fn rooms_that_are_typed_in_go_beside_their_neighbours_and_move_no_other() {
    let more: String = (4..=60).map(|room| format!("{room} ({})\n", room / 2)).collect();
    let all = positions(&[ROOMS, &more, PLACES, END].concat());
    assert_eq!(all[..3], positions(&[ROOMS, PLACES, END].concat()));
    let apart = |a: (f32, f32), b: (f32, f32)| (a.0 - b.0).hypot(a.1 - b.1) / 144.0;
    assert!(apart(all[3], all[1]) < 1.2);
    assert!((0..60).all(|nth| all[..nth].iter().all(|&other| apart(all[nth], other) > 0.59)));
}

#[test]
fn damaged_places_are_a_warning_and_the_rest_are_kept() {
    let many: String = (4..=201).map(|room| format!("{room} ()\n")).collect();
    for (rest, warning, kept) in [
        (format!("# @places 1:0,0 2:10 3:x,0\n{END}"), "4:17 This is not a room's place", " 1:0,0\n"),
        (format!("# @places 1:0,0 2:50001,0\n{END}"), "4:17 This is not a room's place", " 1:0,0\n"),
        (format!("# @places 1:0,0 2:5,5\n{END}"), "4:17 This place for room 2 clashes", " 1:0,0\n"),
        (format!("# @places 1:0,0 1:99,0\n{END}"), "4:17 This place for room 1 clashes", " 1:0,0\n"),
        (
            format!("# @places 1:0,0\n{PLACES}{END}"),
            "5:1 The rooms' places are already on line 4",
            " 1:0,0\n",
        ),
        (
            format!("{END}{PLACES}"),
            "6:1 The rooms' places come after the line with the start and the dragon",
            "",
        ),
        (format!("{PLACES}{many}{END}"), "4:1 Only a map of up to 200 rooms", ""),
    ] {
        let reading = Reader::new(format!("{ROOMS}{rest}").as_bytes()).read_all();
        let [found] = reading.diagnostics.listed() else { panic!("{rest}") };
        let found = format!("{}:{} {}", found.line, found.column, found.message);
        assert!(found.starts_with(warning), "{found}");
        let text = reading.map.unwrap().to_string();
        assert_eq!(text.split_once("@places").map_or("", |(_, rest)| rest.strip_suffix(END).unwrap()), kept);
    }
}

#[test]
fn places_travel_in_format_3() {
    let map: Map = [ROOMS, PLACES, END].concat().parse().unwrap();
    for game in [
        Game::new(map.clone()),
        Game::hunt("1 (2) sword\n2 (1)\n# @places 2:0,0\n1,2".parse::<Map>().unwrap()).unwrap(),
    ] {
        assert!(game.record().starts_with("Dragon Island save, format 3\n"));
        assert!(matches!(open(&game.record()), Ok(Saved::Dungeon(opened)) if *opened == game));
    }
}
