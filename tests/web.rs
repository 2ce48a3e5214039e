//! The JavaScript handles, in a real browser.

#![cfg(target_arch = "wasm32")]

mod fixtures;

use dragon_island::{DungeonGame, RiderGame, catalog, check_hunt, check_map};
use js_sys::{Error, JSON, Uint8Array};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const NONE: JsValue = JsValue::UNDEFINED;

fn js(value: Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap()
}

fn data(view: Result<impl Into<JsValue>, JsValue>) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(&view.unwrap().into()).unwrap())).unwrap()
}

fn message<T>(result: Result<T, JsValue>) -> String {
    result.err().expect("an error").dyn_into::<Error>().expect("a real Error").message().into()
}

fn dungeon(text: &str) -> DungeonGame {
    DungeonGame::new(&text.into(), NONE).unwrap()
}

#[wasm_bindgen_test]
fn every_dungeon_case_plays_whole_and_move_by_move() {
    for (name, input, output) in fixtures::DUNGEON {
        assert_eq!(dungeon(input).transcript(), *output, "{name}");
        let mut game = dungeon(input).restart();
        for line in output.lines().filter_map(|line| line.strip_prefix("> ")) {
            game.play(&line.into()).unwrap();
        }
        assert_eq!(game.transcript(), *output, "{name}");
    }
    for (name, bytes) in fixtures::UNTIDY {
        let game = DungeonGame::new(&Uint8Array::from(*bytes), NONE).unwrap();
        assert_eq!(game.transcript(), fixtures::EXAMPLE_OUTPUT, "{name}");
    }
}

#[wasm_bindgen_test]
fn every_rider_case_plays() {
    for ((name, input, output), (_, arguments)) in fixtures::RIDER.iter().zip(fixtures::RIDER_ARGUMENTS) {
        let mut answers = input.lines().map(|line| line.parse::<u8>().unwrap());
        let rolls = str::from_utf8(arguments).unwrap().trim_start_matches("--rolls");
        let mut race = RiderGame::new(&js(json!({ "seats": answers.next(), "rolls": rolls }))).unwrap();
        for answer in answers {
            let is_caught = data(race.view())["discards"] != json!([]);
            if is_caught { race.discard(&answer.into()) } else { race.roll() }.unwrap();
        }
        assert_eq!(race.transcript(), *output, "{name}");
    }
}

#[wasm_bindgen_test]
fn seeds_mean_what_they_do_natively() {
    for (name, expected) in fixtures::SEEDS {
        let [rooms, difficulty, seed] = name.split('-').collect::<Vec<_>>()[..] else { panic!("{name}") };
        let game =
            DungeonGame::generate(&rooms.parse::<u8>().unwrap().into(), &difficulty.into(), seed.into());
        let text = game.unwrap().map_text();
        assert_eq!(text.split_once('\n').unwrap().1.as_bytes(), *expected, "{name}, less its title");
    }
    let mut race =
        RiderGame::new(&js(json!({ "seats": vec![json!({ "isBot": true }); 6], "seed": "1" }))).unwrap();
    race.skip().unwrap();
    assert!(race.rolls().starts_with(fixtures::SEED_1_ROLLS));
}

#[wasm_bindgen_test]
fn starting_the_daily_dungeon_again_does_not_forget_a_lifted_fog() {
    let mut daily = DungeonGame::restore(&include_str!("fixtures/format-1/daily.save.txt").into()).unwrap();
    assert!(!daily.restart().record().contains("reveal"));
    daily.reveal(&true.into()).unwrap();
    assert!(daily.restart().restart().record().contains("inputs\nreveal on\nreveal off\nend"));
}

#[wasm_bindgen_test]
fn fresh_seeds_differ() {
    let seed = || data(RiderGame::new(&js(json!({ "seats": 1 }))).unwrap().view())["seed"].clone();
    assert_ne!(seed(), seed());
}

#[wasm_bindgen_test]
fn ids_cross_as_strings_and_the_fog_hides_the_rest() {
    let view = data(dungeon("9007199254740993 (-9223372036854775808)\n-9223372036854775808 (3) sword\n3 ()\n9007199254740993,3").view());
    assert_eq!(view["status"]["room"], "9007199254740993");
    assert_eq!(view["rooms"].as_array().unwrap().len(), 2);
    assert_eq!(
        view["rooms"][1],
        json!({ "id": "-9223372036854775808", "visited": false, "hasDragon": false })
    );
}

#[wasm_bindgen_test]
fn a_broken_map_throws_its_problems_and_check_map_reports_them() {
    let error = DungeonGame::new(&"1 (1\n1,1".into(), NONE).err().unwrap();
    let problems = data(js_sys::Reflect::get(&error, &"problems".into()));
    assert_eq!(problems["listed"][0]["column"], 3);
    assert_eq!(problems, data(check_map(&"1 (1\n1,1".into(), NONE))["problems"]);
    assert_eq!(
        message::<()>(Err(error)),
        "Line 1, column 3: This `(` is never closed. Add `)` after the last exit."
    );
    let too_large = Uint8Array::new_with_length((64 << 20) + 1);
    assert!(message(DungeonGame::new(&too_large, NONE)).contains("limit of 64 MiB"));
}

#[wasm_bindgen_test]
fn the_catalog_lists_maps_that_play() {
    let catalog = data(catalog());
    assert_eq!(catalog["campaign"].as_array().unwrap().len(), 8);
    let last = data(DungeonGame::campaign(&8.into()).unwrap().info());
    assert_eq!(last["title"], catalog["campaign"][7]["title"]);
}

#[wasm_bindgen_test]
fn an_origin_may_carry_keys_of_the_callers_own() {
    let origin = js(json!({ "kind": "campaign", "number": 8, "note": "mine" }));
    js_sys::Reflect::set(&origin, &"itself".into(), &origin).unwrap();
    assert_eq!(
        DungeonGame::open(&origin, NONE).unwrap().map_text(),
        DungeonGame::campaign(&8.into()).unwrap().map_text()
    );
    assert_eq!(
        message(DungeonGame::open(&js(json!({ "kind": "dailyHunt", "date": { "year": 2027 } })), NONE)),
        "The origin could not be read: invalid type: map, expected a string."
    );
}

#[wasm_bindgen_test]
fn nothing_a_caller_passes_can_panic_or_change_a_game() {
    let mut game = dungeon("1 (2)\n2 (1)\n1,2");
    let mut race = RiderGame::new(&js(json!({ "seats": 2 }))).unwrap();
    let before = (game.record(), race.record());
    let odd_values = [
        json!(null),
        json!(-1),
        json!(1.5),
        json!(1e300),
        json!([]),
        json!({}),
        json!([[]]),
        json!({ "seats": [7] }),
    ];
    for odd in odd_values.map(js).into_iter().chain([
        f64::NAN.into(),
        JsValue::from(u64::MAX),
        JsValue::symbol(None),
    ]) {
        let messages = [
            message(DungeonGame::new(&odd, odd.clone())),
            message(DungeonGame::generate(&odd, &"easy".into(), NONE)),
            message(DungeonGame::generate(&12.into(), &odd, odd.clone())),
            message(DungeonGame::campaign(&odd)),
            message(DungeonGame::open(&odd, NONE)),
            message(DungeonGame::restore(&odd)),
            message(DungeonGame::hunt(&odd, odd.clone())),
            message(DungeonGame::generate_hunt(&odd, odd.clone(), odd.clone())),
            message(DungeonGame::daily_hunt(&odd, odd.clone())),
            message(DungeonGame::tutorial(&odd)),
            message(check_hunt(&odd)),
            message(game.route_to(&odd)),
            message(game.clues_if(&odd)),
            message(game.play(&odd)),
            message(game.walk_to(&odd)),
            message(game.undo(odd.clone())),
            message(game.mark(&odd, &"safe".into())),
            message(game.mark(&"2".into(), &odd)),
            message(game.reveal(&odd)),
            message(game.assist(&odd)),
            message(game.exits_matching(&odd)),
            message(game.link(&odd)),
            message(check_map(&odd, odd.clone())),
            message(RiderGame::new(&odd)),
            message(RiderGame::restore(&odd)),
            message(race.discard(&odd)),
        ];
        assert!(messages.iter().all(|message| message.ends_with('.')), "{messages:?}");
    }
    assert_eq!((game.record(), race.record()), before);
    assert!(message(DungeonGame::daily_hunt(&"2026-02-29".into(), NONE)).contains("a real one"));
    assert_eq!(message(RiderGame::new(&js(json!({ "seats": 7 })))), "Enter a number of riders from 1 to 6.");
    assert_eq!(message(RiderGame::restore(&before.0.into())), "This is a saved dungeon, not a race.");
}

#[wasm_bindgen_test]
fn rooms_are_placed_the_same_on_every_target() {
    for (map, checksum) in fixtures::layouts() {
        assert_eq!(fixtures::dot_checksum(&map), checksum);
    }
}

#[wasm_bindgen_test]
fn a_date_needs_no_padding_and_takes_no_sign() {
    let date = |text: &str| {
        DungeonGame::daily_hunt(&text.into(), NONE).map(|game| data(game.info())["from"]["date"].clone())
    };
    assert_eq!(date("2027-1-5").unwrap(), "2027-01-05");
    for wrong in ["+26-1-5", "+2026-1-5", "26-1-5", "2026-+1-5", "2026-1-5-", "2026-13-1", ""] {
        assert!(message(date(wrong)).starts_with(&format!("\"{wrong}\" is not a date.")));
    }
}

#[wasm_bindgen_test]
fn the_browsers_decoders_read_what_the_librarys_do() {
    let text = "1 (1) épée €🐉\n0 (0)\n1,1\n";
    let utf16 = |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect();
    let broken = ["\u{feff}1 (1) épée €".as_bytes(), b"\xe9p\xf0\x9f\x80\n1,1"].concat();
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), broken] {
        let map = dragon_island::dungeon::Reader::new(&bytes[..]).read_map().unwrap().to_string();
        assert!(map.starts_with("1 (1) épée €"));
        assert_eq!(DungeonGame::new(&Uint8Array::from(&bytes[..]), NONE).unwrap().map_text(), map);
    }
}

#[wasm_bindgen_test]
fn the_players_mark_wins_over_the_assists() {
    let mut game = dungeon("1 (2,3,4)\n2 ()\n3 ()\n4 ()\n1,2");
    game.assist(&true.into()).unwrap();
    game.mark(&"3".into(), &"safe".into()).unwrap();
    assert_eq!(data(game.marks()), json!({ "isAssisted": true, "suspect": ["2", "4"], "safe": ["3"] }));
}

#[wasm_bindgen_test]
fn hunt_seeds_and_dates_mean_what_they_do_natively() {
    for (name, expected) in fixtures::HUNT_SEEDS {
        let (difficulty, seed) = name.split_once('-').unwrap();
        let text = DungeonGame::generate_hunt(&difficulty.into(), seed.into(), NONE).unwrap().map_text();
        assert_eq!(text.split_once('\n').unwrap().1.as_bytes(), *expected, "{name}, less its title");
    }
    let daily = DungeonGame::daily_hunt(&"2027-01-06".into(), NONE).unwrap();
    assert_eq!(daily.record(), book_hunt("day", 12).unwrap().record());
    assert!(
        message(DungeonGame::daily_hunt(&"2026-12-25".into(), NONE))
            .starts_with("There is no hunt for 2026-12-25.")
    );
}

#[wasm_bindgen_test]
fn a_hunts_view_shows_the_chart_and_hides_the_dragon() {
    let view = |dragon: u8| {
        let map = include_str!("fixtures/cases/hunt/easy.txt").replace("9,8\n", &format!("9,{dragon}\n"));
        let mut game = DungeonGame::hunt(&map.into(), NONE).unwrap();
        ["2", "?", "?"].into_iter().for_each(|line| _ = game.play(&line.into()).unwrap());
        (data(game.view()), data(game.info()))
    };
    let (seen, info) = view(8);
    assert_eq!((seen["rooms"].as_array().unwrap().len(), &info["hunt"]["par"]), (12, &json!(10)));
    assert_eq!(seen["status"]["hunt"]["lairs"], json!(["5", "7", "8"]));
    assert_eq!(view(5), (seen, info));
}

#[wasm_bindgen_test]
fn a_hunt_speaks_in_letters_and_is_replayed_once_it_is_over() {
    let mut game = DungeonGame::hunt(&include_str!("fixtures/cases/hunt/easy.txt").into(), NONE).unwrap();
    let hunt = data(game.play(&"2".into()))["status"]["hunt"].take();
    assert_eq!(hunt["letters"][1], json!({ "lair": "5", "letter": "B" }));
    assert_eq!(hunt["news"]["pieces"], json!([{ "text": "That rules out " }, { "text": "A", "lair": "1" }]));
    assert!(game.rooms_telling(&"1".into(), &"5".into()).unwrap().contains(&"2".to_owned()));
    assert_eq!(message(game.rooms_telling(&"1".into(), &"13".into())), "This map has no room 13.");
    assert_eq!(message(game.replay(NONE)), "Only a hunt that is over has a replay.");

    ["1", "4", "8"].into_iter().for_each(|line| _ = game.play(&line.into()).unwrap());
    let (own, other) = (data(game.replay(NONE)), data(game.replay("5".into())));
    assert_eq!((&own["lairs"], &own["slip"]), (&json!(["1", "5", "7", "8"]), &json!(2)));
    assert_eq!([&own["dragon"], &other["dragon"], &own["steps"][2]["better"][0]], ["8", "5", "11"]);
    assert_eq!(message(game.replay("2".into())), "Room 2 was not one of this hunt's lairs.");
}

#[wasm_bindgen_test]
fn a_death_shows_the_whole_map_only_when_asked() {
    let mut game = dungeon("1 (2)\n2 (3)\n3 () sword\n1,2\n2");
    let rooms = |view: Value| view["rooms"].as_array().unwrap().len();
    assert_eq!((rooms(data(game.view())), rooms(data(game.show_map()))), (2, 3));
}

fn book_hunt(part: &str, number: u32) -> Result<DungeonGame, JsValue> {
    DungeonGame::open(&js(json!({ "kind": "book", "part": part, "number": number })), NONE)
}

#[wasm_bindgen_test]
fn any_hunt_of_the_book_opens_with_its_names() {
    let from = |part, number| data(book_hunt(part, number).unwrap().info())["from"].clone();
    let day = from("day", 12);
    assert_eq!([&day["label"], &day["date"], &day["route"]], ["No. 12", "2027-01-06", "hunt?number=12"]);
    assert_eq!(from("day", 2_912_084)["date"], "9999-12-31");
    assert_eq!(from("island", 35)["next"], from("island", 36)["origin"]);
    assert!(from("island", 36)["next"].is_null() && from("spare", 1)["next"].is_null());

    // A day that comes round again is a hunt of its own.
    let maps = [1, 365].map(|number| book_hunt("day", number).unwrap().map_key());
    assert_ne!(maps[0], maps[1]);
    for (part, number) in [("day", 1), ("spare", 90), ("island", 7)] {
        let map_key = book_hunt(part, number).unwrap().map_key();
        assert_eq!(from(part, number)["key"], map_key.replace("hunt", &format!("{part}-{number}")));
    }

    assert_eq!(message(book_hunt("day", 2_912_085)), "The book's days are numbered from 1 to 2912084.");
    assert_eq!(message(book_hunt("spare", 0)), "The book's spares are numbered from 1 to 90.");
    assert_eq!(message(book_hunt("week", 1)), "A part of the book must be day, spare or island.");
}

#[wasm_bindgen_test]
fn a_day_of_the_book_is_not_dug() {
    let reports = |origin: Value| {
        let count = js_sys::Array::new();
        let push = js_sys::Reflect::get(&count, &"push".into()).unwrap().unchecked_into::<js_sys::Function>();
        DungeonGame::open(&js(origin), push.bind0(&count).into()).unwrap();
        count.length()
    };
    assert!(reports(json!({ "kind": "seededHunt", "difficulty": "easy", "seed": "1" })) > 0);
    assert_eq!(reports(json!({ "kind": "book", "part": "day", "number": 3 })), 0);
}
