//! Every warning and error: its place, its words, and what is made of the map.

use std::io::Read;

use dragon_island::dungeon::{Diagnostics, Reader, Severity};

fn described(diagnostics: &Diagnostics) -> Vec<String> {
    let listed = diagnostics.listed().iter();
    listed
        .map(|found| format!("{} {}:{} {}", found.severity, found.line, found.column, found.message))
        .collect()
}

#[track_caller]
fn assert_warns(text: impl AsRef<[u8]>, warning: &str, read_as: &str) {
    let reading = Reader::new(text.as_ref()).read_all();
    assert_eq!(described(&reading.diagnostics), [format!("warning {warning}")]);
    assert_eq!(reading.map.unwrap().to_string(), read_as);
}

#[track_caller]
fn assert_fails(text: impl AsRef<[u8]>, error: &str) {
    let reading = Reader::new(text.as_ref()).read_all();
    assert_eq!(described(&reading.diagnostics), [format!("error {error}")]);
    assert_eq!(reading.map, None);
}

const END: &str = "0 (0)\n1,1\n";
const FORMAT: &str = "A map has a line for each room, like `1 (2,3) sword`, then `0 (0)`, then the player's and the dragon's rooms, like `1,3`.";

#[test]
fn warnings() {
    let skipped = "1:1 This line is above the rooms and is not one, so it was skipped. Start it with `#` to make it a comment.";
    for (rooms, warning, read_as) in [
        ("2.6.1 Example 1\n1 (1)", skipped, "1 (1)"),
        ("> dungeon\n1 (1)", skipped, "1 (1)"),
        (
            "1 (1)\n 7",
            "2:2 Read as room 7 with no exits, but it may be a page number. Delete the line, or write `7 ()`.",
            "1 (1)\n7 ()",
        ),
        (
            "1\n1 (1)",
            "1:1 Read as room 1 with no exits, but it may be a page number. Delete the line, or write `1 ()`.",
            "1 (1)",
        ),
        (
            "1 (2) axe\n2 ()\n1 (1,2) axe",
            "3:1 Room 1 is also on line 1, so their exits were merged. Keep one line for each room.",
            "1 (2,1) axe\n2 ()",
        ),
        (
            "1 (1, 9)\n2 (9)",
            "1:7 Room 9 has no line, so it is an empty room with no exits. Add a line for it, or correct this exit.",
            "1 (1,9)\n2 (9)\n9 ()",
        ),
        (
            "1 (1,0)",
            "1:6 Rooms cannot be numbered 0, so this exit was ignored. Give that room another number.",
            "1 (1)",
        ),
        (
            "1 (1,002)\n2 ()",
            "1:4 `1,002` was read as two exits. If it is one room, write it without the thousands separator.",
            "1 (1,2)\n2 ()",
        ),
        (
            "1 (1) 42",
            "1:7 `42` has no letter, but was kept as this room's item. Delete it, or move it inside the parentheses if it is an exit.",
            "1 (1) 42",
        ),
        (
            "1 (1) axe # sharp",
            "1:7 All of `axe # sharp` was kept as this room's item. A comment needs a line of its own.",
            "1 (1) axe # sharp",
        ),
        (
            "1 (1) rusty Sword",
            "1:7 `rusty Sword` is not a sword, and the map has no real one. Write just `sword`.",
            "1 (1) rusty Sword",
        ),
    ] {
        assert_warns(format!("{rooms}\n{END}"), warning, &format!("{read_as}\n{END}"));
    }
    assert_warns(
        "1 (1)\n0 (1)\n1,1",
        "2:1 Rooms cannot be numbered 0: this line ends the rooms, and its exits were ignored. Give the room another number.",
        &format!("1 (1)\n{END}"),
    );
    assert_warns(
        b"1 (1) \xe9p\xe9e \x80\n# Caf\xe9\n0\n1,1\n\xe9",
        "1:7 This line is not UTF-8, or was copied from a file that is not, so a letter was read as `\u{fffd}`. Save the file as UTF-8.",
        &format!("1 (1) \u{fffd}p\u{fffd}e \u{fffd}\n{END}"),
    );
    assert_warns(
        "1 (1)\n0\n1,1\nWelcome to the dungeon.\n3\n> 1\nYou win!",
        "4:1 This is a pasted run, so from here only lines that start with `>` are moves. Delete the game's own lines to silence this.",
        &format!("1 (1)\n{END}"),
    );
}

#[test]
fn a_room_that_lost_its_parentheses_does_not_silently_become_the_start_pair() {
    assert_warns(
        "1 (1)\n1 1\n0\n1,1",
        "4:1 This looks like the start and the dragon, but line 2 was taken for those. If that line is a room, put its exits in parentheses.",
        &format!("1 (1)\n{END}"),
    );
}

#[test]
fn a_title_is_not_cut_in_silence() {
    let longest = "é".repeat(255);
    let whole = format!("# {longest}\n1 (1)\n{END}");
    assert_eq!(described(&Reader::new(whole.as_bytes()).read_all().diagnostics), [""; 0]);
    assert_warns(
        format!("# {longest} and more \n1 (1)\n{END}"),
        "1:258 The first comment is the map's title, which holds 255 characters, so this part was left out of it. Put a shorter title above this line.",
        &whole,
    );
}

#[test]
fn a_near_sword_beside_a_real_one_needs_no_warning() {
    let reading = Reader::new("1 (2) swords\n2 () sword\n1,2".as_bytes()).read_all();
    assert_eq!(described(&reading.diagnostics), [""; 0]);
}

#[test]
fn errors_among_the_rooms() {
    let out_of_range =
        "This number is out of range. Use one from -9223372036854775808 to 9223372036854775807.";
    let word = "is not a room number. Exits are whole numbers, and an item goes after the `)`.";
    let joined = "This looks like a second room on the same line. Start a new line here.";
    for (rooms, error) in [
        ("1 (1) axe 2 (1, 2) sword", format!("1:11 {joined}")),
        ("1 (1)2()", format!("1:6 {joined}")),
        ("1 (1)\n9223372036854775808 (1)", format!("2:1 {out_of_range}")),
        ("1 (-9223372036854775809)", format!("1:4 {out_of_range}")),
        ("1 (184467440737095516161)", format!("1:4 {out_of_range}")),
        ("1 (1 sword", "1:3 This `(` is never closed. Add `)` after the last exit.".to_owned()),
        ("1 (1,", "1:3 This `(` is never closed. Add `)` after the last exit.".to_owned()),
        ("1\u{a0}(1,two)", format!("1:6 `two` {word}")),
        ("1 (1-2)", format!("1:4 `1-2` {word}")),
        ("1 (1.5)", format!("1:4 `1.5` {word}")),
        ("1 (1,,1)", "1:6 A room number is missing before this. Add one, or delete the extra separator.".to_owned()),
        (&format!("1 (1) {}", "é".repeat(256)), "1:7 This item has 256 characters. Shorten it to 255 or fewer.".to_owned()),
        ("1 (1)\n2: 1", "2:1 This line is not a room. Write it like `1 (2,3) sword`, or start it with `#` to make it a comment.".to_owned()),
        ("1 (1)\n0 (0)\n2 (1)", "3:1 This room comes after line 2, where room 0 ends the rooms. Move it above that line.".to_owned()),
    ] {
        assert_fails(format!("{rooms}\n1,1"), &error);
    }
    let reading = Reader::new(format!("1 (1) axe\n1 (1) sword\n{END}").as_bytes()).read_all();
    assert_eq!(
        described(&reading.diagnostics)[1..],
        ["error 2:7 Room 1 already holds `axe`, on line 1. A room has one item: delete one of them."]
    );
}

#[test]
fn errors_of_the_start_pair() {
    let no_line = "which has no line of its own. Add one, or choose another room.";
    assert_fails(
        "1 (1)\n0 (0)\n",
        "3:1 The start and the dragon are missing. After the rooms, add a line with the player's room and the dragon's, like `1,3`.",
    );
    assert_fails(
        "1 (1)\n0 (0)\n1\n1\n0",
        "3:1 The start and the dragon belong here. Write the player's room and the dragon's, like `1,3`, alone on the line.",
    );
    assert_fails("1 (1)\n0 (0)\n5,1", &format!("3:1 The player starts in room 5, {no_line}"));
    assert_fails("1 (1)\n0 (0)\n1, 5", &format!("3:4 The dragon starts in room 5, {no_line}"));
    assert_fails(
        "1 (1)\n1 1\n2 (1)\n3 (1)\n0 (0)\n1,2",
        "3:1 This room comes after line 2, which was taken for the start and the dragon. Move the room above it, or mend line 2 if that is a room too.",
    );
    let only_an_exit = Reader::new("1 (2)\n0\n1,2".as_bytes()).read_all();
    assert_eq!(
        described(&only_an_exit.diagnostics)[1],
        format!("error 3:3 The dragon starts in room 2, {no_line}")
    );
}

#[test]
fn text_that_is_something_else_gets_one_message() {
    let texts: [(&[u8], &str); 19] = [
        (b"<svg viewBox=\"0 0 1 1\"></svg>", "an SVG picture or other XML"),
        (b"graph LR {\n  1 -- 2\n}\n", "Graphviz DOT"),
        (b"graph TD\n{\n  1 -- 2\n}\n", "Graphviz DOT"),
        (b"graph TD\n  A --> B{Is it hot?}\n", "a Mermaid graph"),
        (b"graph LR; A --- B", "a Mermaid graph"),
        (b"%%{init: {}}%%\nflowchart LR\n  1(Hall) --> 2(Lair)\n  2 --> 1\n", "a Mermaid graph"),
        (b"```mermaid\nstateDiagram-v2\n  Hall --> Lair\n```\n", "a Mermaid graph"),
        (b"1 --> 2\n2 --> 3\n", "a Mermaid graph"),
        (b"Try https://example.org/#/open?link=eNp", "a link to a game"),
        (b"https://example.org/", "a web address with no game in it"),
        (b"digraph G {\n  1 -> 2;\n  2 -> 1;\n}\n", "Graphviz DOT"),
        (b"{\n  \"1\": [\n    2,\n    3\n  ]\n}\n", "JSON"),
        (b"[[1,2],[2,1]]", "JSON"),
        (b"1 2\n2 3\n3 1\n", "a list of edges"),
        (b"from,to\n0,1\n1,2\n2,0\n", "a list of edges"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a binary file"),
        (b"%PDF-1.7\n1 (2)\n", "a PDF file"),
        (b"{\\rtf1\\ansi\n1 (2)\\\n", "an RTF document"),
        (b"Dragon Island save, format 1\ngame dungeon\n1 (1)\n", "a saved game"),
    ];
    for (text, format) in texts {
        let advice = match format {
            "Graphviz DOT" | "a list of edges" => "Convert it in the map editor, or with `dungeon import`.",
            "a binary file" => "Save a map as plain text, and a spreadsheet as CSV in UTF-8.",
            _ => FORMAT,
        };
        assert_fails(text, &format!("1:1 This looks like {format}, not a dungeon map. {advice}"));
    }
    for text in ["", "hello\nworld", "0 (0)\n1,2"] {
        assert_fails(text, &format!("1:1 There are no rooms. {FORMAT}"));
    }
}

#[test]
fn endless_text_is_refused_at_the_limit() {
    let too_large = ["error 1:1 The text is larger than the limit of 256 MiB. Use a smaller map."];
    assert_eq!(described(&Reader::new(std::io::repeat(b'#')).read_all().diagnostics), too_large);
    assert_eq!(described(&Diagnostics::check_size(Reader::LIMIT + 1, Reader::LIMIT).unwrap_err()), too_large);
    assert_eq!(Diagnostics::check_size(Reader::LIMIT, Reader::LIMIT), Ok(()));
}

#[test]
fn a_failed_read_is_an_error_and_not_the_end_of_the_text() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::Error::other("disk on fire"))
        }
    }
    let reading = Reader::new("1 (1)\n1,1\n".as_bytes().chain(Failing)).read_all();
    assert_eq!(
        described(&reading.diagnostics),
        ["error 1:1 The text could not be read: disk on fire. Check the file and try again."]
    );
}

#[test]
fn all_problems_come_at_once_and_past_100_are_counted_without_hiding_an_error() {
    let warnings: String = (1..=150).map(|id| format!("{id} (1) {id}\n")).collect();
    let diagnostics =
        Reader::new(format!("{warnings}151 (x)\n152 (1\n{END}").as_bytes()).read_all().diagnostics;
    let errors = diagnostics.listed().iter().filter(|found| found.severity == Severity::Error);
    assert_eq!(errors.map(|error| error.line).collect::<Vec<_>>(), [151, 152]);
    assert_eq!((diagnostics.listed().len(), diagnostics.unlisted()), (100, 52));
    assert!(diagnostics.listed().is_sorted_by_key(|found| found.line));
}

#[test]
fn a_long_line_is_quoted_only_around_its_problem() {
    let text = format!("1 ({0}oops,{0})\n{END}", "1,".repeat(5_000));
    let diagnostics = Reader::new(text.as_bytes()).read_all().diagnostics;
    let problem = &diagnostics.listed()[0];
    assert_eq!(
        (problem.column, problem.length, &problem.excerpt[problem.excerpt_span.clone()]),
        (10_004, 4, "oops")
    );
    assert!(problem.excerpt.len() < 140);
}
