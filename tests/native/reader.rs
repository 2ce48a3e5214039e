//! Untidy text reads as its clean twin does.

use std::io::Read;

use dragon_island::dungeon::{Game, Input, Map, Outcome, Reader, Reading};
use proptest::prelude::*;

use crate::fixtures::{DUNGEON, UNTIDY};
use crate::model::models;
use crate::seeded;

const CLEAN: &str = "1 (2,-3) lamp\n2 (1) sword\n-3 ()\n0 (0)\n1,-3\n2\n0\n";

fn read(bytes: impl AsRef<[u8]>) -> Reading {
    Reader::new(bytes.as_ref()).read_all()
}

#[track_caller]
fn assert_reads_as(bytes: impl AsRef<[u8]>, clean: &str) {
    let (reading, clean) = (read(&bytes), read(clean));
    let text = String::from_utf8_lossy(bytes.as_ref());
    assert!(clean.map.is_some());
    assert_eq!((reading.map, reading.moves), (clean.map, clean.moves), "{text}");
    assert_eq!(reading.diagnostics.listed(), [], "{text}");
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

#[test]
fn every_case_reads_the_same_in_other_encodings_line_ends_and_spacing() {
    for (_, clean, _) in DUNGEON {
        // Spacing inside an item is the item's own, so only what comes before it is changed.
        let respaced = |change: &dyn Fn(&str) -> String| -> String {
            let line = |line: &str| {
                let (head, item) = line.split_at(line.find(')').map_or(line.len(), |close| close + 1));
                format!("{}{item}\n", change(head))
            };
            clean.lines().map(line).collect()
        };
        for text in [
            format!("\u{feff}{clean}"),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.trim_end().to_owned(),
            clean.replace('\n', " \t\n\n\u{a0} "),
            respaced(&|head| head.replace(' ', "")),
            respaced(&|head| head.replace(',', " ,\t").replace('(', "\u{a0}( ").replace(')', " )")),
            respaced(&|head| head.replace(',', ";")),
            respaced(&|head| head.replace(',', " ")),
            respaced(&|head| head.replace('-', "\u{2212}")),
            respaced(&|head| head.replace('-', "\u{2013}")),
            respaced(&|head| head.replace('2', "\u{200b}2\u{2060}")),
        ] {
            assert_reads_as(&text, clean);
            assert_reads_as(utf16(&text, u16::to_le_bytes), clean);
            assert_reads_as(utf16(&text, u16::to_be_bytes), clean);
        }
    }
}

#[test]
fn untidy_forms_read_as_clean_with_no_warning() {
    for (tidy, untidy) in [
        ("2 (1)", "+2 (001)"),
        ("(2,-3)", "(002,-003)"),
        ("(2,-3)", "(2,-3,)"),
        ("(2,-3)", "(2,-3,2,2,-3)"),
        ("(2,-3)", "(2,2,2,2,2,2,-3,2,2,2,-3)"),
        ("-3 ()", "-3 (0)"),
        ("sword", "\u{200b}sword\u{200b} "),
        ("0 (0)", "0"),
        ("0 (0)", "0 and the rest (is ignored"),
        ("0 (0)", "0 (0) ignored 3 (4)"),
        ("0 (0)\n", ""),
        ("1,-3", "(1, -3)"),
        ("1,-3", "1,-3,"),
        ("1,-3", "# the pair\n1,-3\n# the moves"),
        ("\n2\n0\n", "\n> 2\n>\n>0\n"),
        ("2 (1)", "  # a comment\n2 (1)"),
    ] {
        assert!(CLEAN.contains(tidy));
        assert_reads_as(CLEAN.replacen(tidy, untidy, 1), CLEAN);
    }
}

#[test]
fn the_first_comment_above_the_rooms_is_the_title() {
    let title = |text: String| read(text).map.unwrap().title().map(str::to_owned);
    assert_eq!(title(format!("####\n#  The Pit \n# by me\n{CLEAN}")).as_deref(), Some("The Pit"));
    assert_eq!(title(CLEAN.replace("2 (1)", "# too late\n2 (1)")), None);
}

#[test]
fn only_the_word_sword_in_any_case_slays() {
    use Outcome::{Dead, Won};
    for (item, outcome) in [("Sword", Won), ("SWORD", Won), ("rusty sword", Dead), ("swords", Dead)] {
        let mut game = Game::new(read(format!("1 (2) {item}\n2 ()\n0\n1,2")).map.unwrap());
        [Input::Swap, Input::Go(2)].into_iter().for_each(|input| game.play(input).unwrap());
        assert_eq!(game.outcome(), Some(outcome), "{item}");
    }
}

#[test]
fn an_item_may_have_255_characters_of_any_width() {
    let text = format!("1 (1) a{}\n0 (0)\n1,1\n", "🐉".repeat(254));
    assert_eq!(read(&text).map.unwrap().to_string(), text);
}

/// Hands over one byte at a time, as a slow pipe might.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn where_the_chunks_break_changes_nothing() {
    let astral = utf16("1 (1) a🐉\r\n0\r\n1,1\r\n", u16::to_le_bytes);
    for bytes in UNTIDY.iter().map(|(_, bytes)| *bytes).chain([&astral[..]]) {
        let (whole, trickled) = (read(bytes), Reader::new(Trickle(bytes)).read_all());
        assert!(whole.map.is_some());
        assert_eq!(
            (whole.map, whole.moves, whole.diagnostics),
            (trickled.map, trickled.moves, trickled.diagnostics)
        );
    }
}

struct Forbidden;
impl Read for Forbidden {
    fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
        panic!("the reader waited for more than it needed");
    }
}

#[test]
fn the_map_is_ready_without_reading_past_the_start_pair() {
    for text in ["1 (1)\n0\n1,1\n", "1 (1)\r0\r1,1\r"] {
        assert!(Reader::new(text.as_bytes().chain(Forbidden)).read_map().is_some());
    }
}

#[test]
fn a_move_shorter_than_a_byte_order_mark_is_not_kept_waiting() {
    assert_eq!(Reader::new(b"4\n".chain(Forbidden)).next_move(), Some(Input::Go(4)));
}

fn map_like_bytes() -> impl Strategy<Value = Vec<u8>> {
    let pieces: [&[u8]; 18] = [
        b"1",
        b"2",
        b"0",
        b" (",
        b")",
        b",",
        b";",
        b" ",
        b"\n",
        b"\r",
        b"-",
        b"#",
        b">",
        b"sword",
        b"\xe9",
        b"\xc2\xa0",
        b"\xe2\x80\x8b",
        b"\n1,1\n",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn printing_and_rereading_gives_the_same_map(model in models()) {
        let map = model.map();
        prop_assert_eq!(map.to_string().parse::<Map>(), Ok(map));
    }

    #[test]
    fn any_bytes_give_a_map_or_an_error(start in prop_oneof![Just(""), Just("1 (1) ")], bytes in prop_oneof![any::<Vec<u8>>(), map_like_bytes()]) {
        let Reading { map, diagnostics, .. } = read([start.as_bytes(), &bytes].concat());
        prop_assert_eq!(map.is_none(), diagnostics.has_errors());
        if let Some(map) = map {
            prop_assert_eq!(map.to_string().parse::<Map>(), Ok(map));
        }
    }
}
