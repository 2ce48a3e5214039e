//! Records and links.

use base64::Engine;
use dragon_island::dungeon::Difficulty::{Easy, Hard, Normal};
use dragon_island::dungeon::{BookPart, Game, Map, book_hunt, generate};
use dragon_island::save::{OpenError, Saved, link_to_record, open, record_to_link};
use proptest::prelude::*;

use crate::model::{inputs, models};
use crate::{fixture, race, seeded};

/// The record and the transcript of what `record` opens as.
fn reopened(record: &str) -> (String, String) {
    match open(record).unwrap() {
        Saved::Dungeon(game) => (game.record(), game.transcript()),
        Saved::Race(race) => (race.record(), race.transcript()),
    }
}

/// `record` after `edit`, with a checksum that matches again.
pub fn forged(record: &str, edit: impl Fn(&str) -> String) -> String {
    let body = edit(&record[..record.rfind("end ").unwrap()]);
    format!("{body}end {:08x}\n", adler2::adler32_slice(body.as_bytes()))
}

/// A record of an earlier format, as its game is written now.
pub fn in_latest_format(record: &str) -> String {
    forged(record, |body| {
        let (_, rest) = body.split_once('\n').unwrap();
        let rest = rest.replace("game dungeon\norigin", "game dungeon\nmode explore\norigin");
        format!("Dragon Island save, format 3\n{rest}")
    })
}

#[test]
fn format_1_records_and_links_open_whole() {
    for name in ["dungeon", "daily", "race"] {
        let record = fixture(&format!("format-1/{name}.save.txt"));
        let expected = (in_latest_format(&record), fixture(&format!("format-1/{name}.transcript.txt")));
        assert_eq!(reopened(&record), expected);
        assert_eq!(reopened(&format!("\u{feff}{}", record.replace('\n', "\r\n"))), expected, "after Notepad");
        assert_eq!(
            reopened(&link_to_record(&fixture(&format!("format-1/{name}.link.txt"))).unwrap()),
            expected
        );
    }
}

/// A record says where a hint was asked for. Its words are not stored, and a hunt's have changed since format 2.
#[test]
fn format_2_records_and_links_open_whole() {
    let less_hints = |(record, transcript): (String, String)| {
        let lines = transcript.lines().map(|line| if line.starts_with("Hint: ") { "Hint" } else { line });
        (record, lines.collect::<Vec<_>>().join("\n"))
    };
    let reopened = |record: &str| less_hints(reopened(record));
    for name in ["hunt", "daily-hunt", "seeded-hunt", "tutorial"] {
        let record = fixture(&format!("format-2/{name}.save.txt"));
        let expected =
            less_hints((in_latest_format(&record), fixture(&format!("format-2/{name}.transcript.txt"))));
        assert_eq!(reopened(&record), expected);
        assert_eq!(
            reopened(&link_to_record(&fixture(&format!("format-2/{name}.link.txt"))).unwrap()),
            expected
        );
    }
}

/// The book and the generator have other hunts under these names now.
#[test]
fn links_to_hunts_that_were_replaced_open_whole() {
    for name in "day-18 spare-31 spare-35 island-4 island-10 seed-1 seed-7 date-13 date-14".split(' ') {
        let frozen = |ending| fixture(&format!("storage-2-first-book/{name}.{ending}.txt"));
        assert_eq!(reopened(&link_to_record(&frozen("link")).unwrap()).1, frozen("transcript"), "{name}");
    }
}

/// They hold their maps, so they open whatever the book has under those numbers now.
#[test]
fn format_3_records_and_links_open_whole() {
    for name in ["day", "spare", "island", "pencil", "placed"] {
        let record = fixture(&format!("format-3/{name}.save.txt"));
        let expected = (record.clone(), fixture(&format!("format-3/{name}.transcript.txt")));
        assert_eq!(reopened(&record), expected);
        assert_eq!(
            reopened(&link_to_record(&fixture(&format!("format-3/{name}.link.txt"))).unwrap()),
            expected
        );
    }
}

#[test]
fn a_hunt_of_the_book_needs_format_3() {
    let game = book_hunt(BookPart::Day, 12).unwrap();
    let record = game.record();
    assert!(
        record.starts_with("Dragon Island save, format 3\ngame dungeon\nmode hunt\norigin book day 12\n")
    );
    assert!(matches!(open(&record), Ok(Saved::Dungeon(loaded)) if *loaded == game));
    assert_eq!(
        open(&forged(&record, |body| body.replace("format 3", "format 2"))).unwrap_err().to_string(),
        "This save is damaged: line 4, `origin book day 12`, is not understood."
    );
}

#[test]
fn a_record_keeps_its_origin_where_the_book_has_another_map_or_none() {
    for origin in ["day 13", "day 0", "day 4000000000", "spare 91"] {
        let record =
            forged(&book_hunt(BookPart::Day, 12).unwrap().record(), |body| body.replace("day 12", origin));
        let Ok(Saved::Dungeon(game)) = open(&record) else { panic!("{origin}") };
        assert_eq!([game.record(), game.restarted().record()], [record.clone(), record]);
    }
}

#[test]
fn a_record_opens_however_it_has_travelled_and_is_never_read_as_a_map() {
    for name in ["format-1/dungeon", "format-1/race", "format-2/hunt"] {
        let record = fixture(&format!("{name}.save.txt"));
        let latest = in_latest_format(&record);
        let travelled = [
            format!("\n \n{record}"),
            record.replace('\n', " \t\n"),
            record.replace('\n', "\r"),
            record.replace(' ', "\u{a0}"),
            format!("{}Sent from my phone", record.replace(' ', "\u{202f}")),
            format!("    {}", record.replace('\n', "\r\n\r\n    ")),
            format!("Beat this:\n```\n{record}```\nAstrid"),
        ];
        for text in travelled {
            assert_eq!(reopened(&text).0, latest, "{text:?}");
            assert!(
                text.parse::<Map>().unwrap_err().to_string().contains("looks like a saved game"),
                "{text:?}"
            );
        }
        assert_eq!(reopened(&format!("> {}", record.replace('\n', "\n> "))).0, latest, "quoted in a mail");
    }
}

#[test]
fn format_2_has_a_line_for_the_mode_and_format_1_has_none() {
    let fogged = fixture("format-1/dungeon.save.txt");
    let as_format_2 = forged(&fogged, |body| {
        body.replace("format 1\ngame dungeon", "format 2\ngame dungeon\nmode explore")
    });
    assert_ne!(as_format_2, fogged);
    assert_eq!(reopened(&as_format_2), reopened(&fogged));
    let hunt = forged(&fixture("format-2/hunt.save.txt"), |body| body.replace("format 2", "format 1"));
    assert_eq!(
        open(&hunt).unwrap_err().to_string(),
        "This save is damaged: line 3, `mode hunt`, is not understood."
    );
}

#[test]
fn any_cut_or_changed_byte_is_refused() {
    for name in ["dungeon", "race"] {
        let record = fixture(&format!("format-1/{name}.save.txt"));
        let link = record_to_link(&record).unwrap();
        for (at, character) in record.trim_end().char_indices() {
            let changed = format!("{}~{}", &record[..at], &record[at + character.len_utf8()..]);
            assert!(open(&record[..at]).is_err() && open(&changed).is_err(), "{name}, byte {at}");
        }
        for length in 0..link.len() {
            assert_eq!(link_to_record(&link[..length]), Err(OpenError::DamagedLink));
        }
    }
}

#[test]
fn a_forged_record_still_has_to_obey_the_rules() {
    let error = |record: &str, from: &str, to: &str| {
        assert!(record.contains(from));
        open(&forged(record, |body| body.replacen(from, to, 1))).unwrap_err().to_string()
    };
    let dungeon = Game::new("1 (2)\n2 ()\n1,2".parse::<Map>().unwrap()).record();
    let race = race::race(1, 0, &[3]).record();
    for (record, from, to, expected) in [
        (&dungeon, "inputs\n", "inputs\n2\n0\n", "line 11, `0`, breaks the rules. The game is over."),
        (&dungeon, "inputs\n", "inputs\nfly 2\n", "line 10, `fly 2`, is not understood."),
        (&dungeon, "inputs\n", "", "it ends early."),
        (
            &race,
            "inputs\n",
            "inputs\nroll 4\n",
            "line 7, `roll 4`, breaks the rules. The dice gave another roll.",
        ),
        (
            &race,
            "inputs\n",
            "inputs\ndiscard 0\n",
            "line 7, `discard 0`, breaks the rules. Only 0 looks for an item, so enter 0.",
        ),
    ] {
        assert_eq!(error(record, from, to), format!("This save is damaged: {expected}"));
    }
    assert_eq!(
        error(&race, "format 3", "format 4"),
        "This was saved by a newer Dragon Island, in format 4. Open it there."
    );
    assert_eq!(open("1 (2)").unwrap_err(), OpenError::NotASave);
}

#[test]
fn a_thirty_room_map_fits_a_short_link() {
    for seed in 0..300 {
        let game = Game::new(generate(30, [Easy, Normal, Hard][seed as usize % 3], seed).unwrap());
        // That leaves 130 of 600 characters for the site's address and the map's title.
        assert!(record_to_link(&game.record()).unwrap().len() <= 470);
    }
}

#[test]
fn links_have_limits_both_ways() {
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b'1'; 2 << 20], 9);
    let bomb = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bomb);
    assert_eq!(link_to_record(&bomb), Err(OpenError::OversizedLink));
    let long: String = (0..9_000u64).map(|n| format!("{}\n", n * n * n % 9_973)).collect();
    assert!(record_to_link(&long).unwrap_err().to_string().contains("8000 characters at most"));
    assert!(record_to_link(&"1".repeat(2 << 20)).is_err(), "no link is made that could not be opened");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn saving_and_loading_a_dungeon_at_any_point_changes_nothing(model in models(), inputs in inputs(), is_hunt: bool) {
        let mut game = Game::hunt(model.map()).ok().filter(|_| is_hunt).unwrap_or_else(|| Game::new(model.map()));
        for input in inputs {
            let _ = game.play(input);
            let Ok(Saved::Dungeon(loaded)) = open(&game.record()) else { panic!("{}", game.record()) };
            prop_assert_eq!(&*loaded, &game);
        }
        prop_assert_eq!(link_to_record(&record_to_link(&game.record()).unwrap()), Ok(game.record()));
    }

    #[test]
    fn saving_and_loading_a_race_at_any_point_changes_nothing(riders in 1..=6usize, seed: u64, numbers in prop::collection::vec(0..12usize, 0..120)) {
        let mut straight = race::race(riders, seed, &[0, 1, 6]);
        let mut reloaded = straight.clone();
        for input in numbers.into_iter().map(race::input) {
            let Ok(Saved::Race(loaded)) = open(&reloaded.record()) else { panic!("{}", reloaded.record()) };
            reloaded = *loaded;
            prop_assert_eq!(reloaded.play(input), straight.play(input));
        }
        prop_assert_eq!(reloaded.transcript(), straight.transcript());
    }
}
