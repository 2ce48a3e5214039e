//! `dungeon` and `dragonrider`, run as processes with their input and output on pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::fixture;
use crate::fixtures::{self, DUNGEON, EXAMPLE_OUTPUT, RIDER, RIDER_ARGUMENTS, UNTIDY};

pub const DUNGEON_PROGRAM: &str = env!("CARGO_BIN_EXE_dungeon");
pub const RIDER_PROGRAM: &str = env!("CARGO_BIN_EXE_dragonrider");

fn start(program: &str, arguments: &str) -> Child {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir("tests/fixtures");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Runs a program in tests/fixtures, and gives its exit status, standard output and standard error.
pub fn run(program: &str, arguments: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = start(program, arguments);
    // A program may rightly end without reading its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn dungeon(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    run(DUNGEON_PROGRAM, arguments, input)
}

#[test]
fn every_case_prints_its_transcript() {
    for (name, input, output) in DUNGEON {
        assert_eq!(dungeon("", input), (0, output.to_string(), String::new()), "{name}");
        assert_eq!(dungeon(&format!("cases/dungeon/{name}.in"), "").1, *output, "{name}");
    }
    for (name, input) in UNTIDY {
        let (status, output, _) = dungeon("", input);
        assert_eq!((status, output.as_str()), (0, EXAMPLE_OUTPUT), "{name}");
    }
    for ((name, input, output), (_, arguments)) in RIDER.iter().zip(RIDER_ARGUMENTS) {
        let arguments = str::from_utf8(arguments).unwrap();
        assert_eq!(run(RIDER_PROGRAM, arguments, input), (0, output.to_string(), String::new()), "{name}");
    }
}

#[test]
fn no_fixture_is_left_out_of_the_lists() {
    let files = |folder| std::fs::read_dir(format!("tests/fixtures/{folder}")).unwrap().count();
    let listed =
        [2 * DUNGEON.len(), 3 * RIDER.len(), UNTIDY.len(), fixtures::SEEDS.len(), fixtures::HUNT_SEEDS.len()];
    assert_eq!(["cases/dungeon", "cases/rider", "cases/untidy", "seeds", "hunt-seeds"].map(files), listed);
}

#[test]
fn every_hunt_case_has_its_published_figures() {
    let expected: Value = serde_json::from_str(&fixture("cases/hunt/expected.json")).unwrap();
    let hunt_of = |arguments: &str, input: &str| {
        serde_json::from_str::<Value>(&dungeon(arguments, input).1).unwrap()["hunt"].take()
    };
    assert_eq!(expected.as_object().unwrap().len(), 10);
    for (name, figures) in expected.as_object().unwrap() {
        let mut hunt = hunt_of(&format!("check --json cases/hunt/{name}.txt"), "");
        for key in ["depth", "ideas"] {
            let figure = hunt.as_object_mut().unwrap().remove(key).unwrap();
            assert_eq!(figure.is_null(), figures["best"].is_null(), "{name}");
        }
        assert_eq!(hunt, *figures, "{name}");
    }
    let expected: Value = serde_json::from_str(&fixture("cases/depth/expected.json")).unwrap();
    assert_eq!(expected.as_object().unwrap().len(), 7);
    for (name, figures) in expected.as_object().unwrap() {
        let hunt = hunt_of(&format!("check --json cases/depth/{name}.txt"), "");
        for key in ["par", "depth", "ideas", "twists", "difficulty"] {
            assert_eq!(hunt[key], figures[key], "{name}");
        }
    }
    assert!(
        dungeon("check --hunt cases/depth/open-cave.txt", "")
            .1
            .contains("\nThe hunt's depth is 1. Ideas: lookout, patience, walk-away.\n")
    );
    let too_large: String = (1..=501).map(|id| format!("{id} ()\n")).collect();
    assert_eq!(
        [hunt_of("check --json", "1 (2"), hunt_of("check --json", &(too_large + "1,2"))],
        [Value::Null, Value::Null]
    );
    assert!(
        dungeon("check --hunt cases/hunt/easy.txt", "")
            .1
            .ends_with("As a hunt it has 4 lairs and par 10, and is easy.\n")
    );
}

#[test]
fn a_hunt_is_generated_and_played() {
    assert_eq!(dungeon("generate --hunt --difficulty hard --seed 7", "").1, fixture("hunt-seeds/hard-7.txt"));
    let (status, output, _) = dungeon("cases/hunt/easy.txt --hunt", "2\n?\n1\n11\n3\n6\n10\n0\n7\n4\n8\n");
    assert_eq!(status, 0);
    assert!(output.contains("Nearby are rooms 2,4.\nLairs: 1,5,7,8. Moves: 0, par 10.\n> 2\n"), "{output}");
    assert!(
        output.contains("\nLairs: 5,7,8. Moves: 1, par 10.\n> ?\nHint: Be ready to go round"),
        "{output}"
    );
    assert!(output.contains("You win!\nDragon Island\n🐉🐉🐉🐉 👣\n"), "{output}");
    assert!(output.contains("⚔️\nWon in 10 moves, in par (1 hint)\n"), "{output}");
    assert!(output.contains("(1 hint)\nIf it had been in room 1: 2,"), "{output}");
    let (status, output, error) = dungeon("cases/hunt/forced-guess.txt --hunt", "");
    assert_eq!((status, output.as_str()), (2, ""));
    assert!(error.contains("no sure win"), "{error}");
}

#[test]
fn moves_follow_a_file_from_standard_input() {
    let (status, output, _) = dungeon("cases/fair/easy.txt", "3\n\n# take it\n0\n?\n1\n2\n4\n5\n");
    assert_eq!(status, 0);
    assert!(output.contains("> ?\nHint: With the sword") && output.ends_with("You win!\n"), "{output}");
}

#[test]
fn a_problem_is_shown_under_its_line_with_a_caret() {
    let expected = "\
error: <stdin>:1:6: `two` is not a room number. Exits are whole numbers, and an item goes after the `)`.
  |
1 | 1 (1,two)
  |      ^^^

";
    assert_eq!(dungeon("", "1 (1,two)\n0 (0)\n1,1\n"), (2, String::new(), expected.to_owned()));
}

#[test]
fn a_late_room_line_is_reported_when_it_is_met() {
    let (status, output, errors) = dungeon("", "1 (1,2)\n2 ()\n1,2\n1\n3 (1)\n2\n");
    assert_eq!(status, 2);
    assert!(output.contains("> 1\n") && !output.contains("> 2"));
    assert!(errors.contains("comes after line 3") && errors.contains("<stdin>:5:1"));
}

#[test]
fn an_open_pipe_gets_each_answer_at_once_and_a_broken_map_does_not_hang() {
    let mut child = start(DUNGEON_PROGRAM, "");
    let (mut input, mut lines) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    input.write_all(b"1 (2)\n2 ()\n1,2\n").unwrap();
    assert_eq!(lines.nth(2).unwrap().unwrap(), "You are in room 1. Nearby is room 2.");
    input.write_all(b"2\n").unwrap();
    assert_eq!(lines.last().unwrap().unwrap(), "You are dead.");
    assert!(child.wait().unwrap().success());

    let mut child = start(DUNGEON_PROGRAM, "");
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"1 (x)\n1,1\n").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_closed_pipe_ends_a_program_quietly() {
    for (program, input) in [(DUNGEON_PROGRAM, "1 (1)\n2 ()\n1,2\n1\n"), (RIDER_PROGRAM, "1\n0\n")] {
        let mut child = start(program, "");
        drop(child.stdout.take());
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn the_trace_is_a_line_a_move() {
    let input = "1 (1,2) rock\n2 (1,3,4) sword\n3 ()\n4 ()\n1,3\n1\n0\n9\n?\n2\n0\n1\n0\n0\n2\n3";
    let expected = [
        "1 2 neither - moved",
        "1 2 - rock picked-up",
        "1 2 - rock refused",
        "2 1 warmer rock moved",
        "2 1 - sword swapped",
        "1 2 colder sword moved",
        "1 2 - - dropped",
        "1 2 - sword picked-up",
        "2 1 warmer sword moved",
        "3 0 - sword won",
    ];
    assert_eq!(dungeon("--trace", input).1, expected.join("\n").replace(' ', "\t") + "\n");
}

#[test]
fn an_item_is_one_field_of_the_trace_and_never_a_formula() {
    for (item, field) in [
        ("machine gun, rusty", "machine gun, rusty"),
        ("6\" nail", "\"6\"\" nail\""),
        ("=SUM(A1)", "'=SUM(A1)"),
        ("+1 axe", "'+1 axe"),
        ("-", "'-"),
        ("@home", "'@home"),
        ("=\"a\"", "\"'=\"\"a\"\"\""),
    ] {
        let trace = dungeon("--trace", format!("1 (2) {item}\n2 ()\n1,2\n0\n")).1;
        assert_eq!(trace, format!("1\t1\t-\t{field}\tpicked-up\n"));
    }
}

#[test]
fn controls_of_direction_are_shown_and_not_obeyed() {
    for control in ['\u{202e}', '\u{2066}', '\u{200f}', '\u{61c}'] {
        let map = format!("# a{control}b\n1 (2) a{control}b #\n2 ()\n1,2\n0\na{control}b\n");
        let race = run(RIDER_PROGRAM, &format!("--names a{control}b"), "1\n");
        for (_, out, errors) in
            ["", "--trace", "dot", "check --json"].map(|flags| dungeon(flags, &map)).into_iter().chain([race])
        {
            assert!(
                out.contains("a\u{fffd}b") && !(out.clone() + &errors).contains(control),
                "{out}{errors}"
            );
        }
    }
}

#[test]
fn check_gives_a_verdict_and_a_status() {
    let verdict = "6 rooms and 9 hallways, 4 of them one-way.\nIt can be won in 4 moves: 4, 2, 0, 1.\n\
                   It is fair and easy: a careful player always wins.\n";
    assert_eq!(dungeon("check cases/dungeon/example-1.in", ""), (0, verdict.to_owned(), String::new()));

    let check = |input: &str, fields: &[&str]| {
        let (status, output, _) = dungeon("check --json", input);
        let report: Value = serde_json::from_str(&output).unwrap();
        (status, fields.iter().map(|&field| report.get(field).unwrap().clone()).collect::<Value>())
    };
    let fields = ["rooms", "hallways", "winnable", "shortest_win", "difficulty"];
    assert_eq!(
        check(&fixture("cases/dungeon/example-1.in"), &fields),
        (0, json!([6, 9, true, ["4", "2", "0", "1"], "easy"]))
    );
    assert_eq!(check("1 (2)\n2 (1)\n1,2", &fields), (1, json!([2, 1, false, null, null])));
    let problem = json!({"severity": "error", "line": 1, "column": 3, "message": "This `(` is never closed. Add `)` after the last exit."});
    assert_eq!(check("1 (1\n1,1", &["winnable", "diagnostics"]), (2, json!([false, [problem]])));
}

#[test]
fn dot_has_a_position_for_each_room_whatever_the_items_and_keeps_text_as_text() {
    let positions = |dot: &str| {
        let mut found: Vec<String> =
            dot.lines().filter_map(|line| Some(line.split_once(", label")?.0.to_owned())).collect();
        found.sort();
        found
    };
    let (_, dot, _) =
        dungeon("dot", "# a \"b\" \\\n1 (2,3) \"];x[y=\"\\N&lt;\n2 (3)\n3 (1,4) sword\n4 ()\n1,4");
    assert!(
        dot.contains(r#"label="a \"b\" \\";"#) && dot.contains(r#"label="1\n\"];x[y=\"\\N&amp;lt;""#),
        "{dot}"
    );
    let (_, other, _) = dungeon("dot", "4 () sword\n3 (4,1)\n2 (3)\n1 (3,2)\n2,1");
    assert_eq!(positions(&dot).len(), 4);
    assert_eq!(positions(&dot), positions(&other));
}

#[test]
fn generate_prints_a_golden_map() {
    assert_eq!(
        dungeon("generate --rooms 12 --difficulty hard --seed 0", "").1,
        fixture("seeds/12-hard-0.txt")
    );
    assert_ne!(dungeon("generate", "").1, dungeon("generate", "").1);
}

#[test]
fn bad_usage_says_why_and_exits_with_2() {
    for (program, arguments, cause) in [
        (DUNGEON_PROGRAM, "missing.txt", "cannot read missing.txt"),
        (DUNGEON_PROGRAM, "generate --rooms 11", "12 to 200 rooms, not 11"),
        (DUNGEON_PROGRAM, "generate --difficulty cruel", "easy, normal or hard"),
        (DUNGEON_PROGRAM, "--fast", "--fast"),
        (RIDER_PROGRAM, "--names a,b,c,d,e,f,g", "6 names at most"),
        (RIDER_PROGRAM, "--rolls 0,7", "Roll 2 of the list is \"7\""),
        (RIDER_PROGRAM, "--names abcdefghijklmnopqrstuvwxyz", "too long"),
    ] {
        let (status, output, errors) = run(program, arguments, "");
        assert!(status == 2 && output.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    }
    for program in [DUNGEON_PROGRAM, RIDER_PROGRAM] {
        assert!(run(program, "--help", "").1.contains("Usage:"));
        assert!(run(program, "--version", "").1.contains(env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn a_bad_answer_gets_one_line_and_the_question_again() {
    let (status, output, errors) =
        run(RIDER_PROGRAM, "--names Ann --rolls 0,4,6 --seed 1", "7\n2\nx\n0\n0\n0\n3\n0\n0\n");
    let count = "How many people will be trying to gain equipment from the equipment shed?";
    let turn = "Ann, it is your turn. Enter 0 to look for an item.";
    let discard = "Which piece would you like to lose?\n0. BLANKET";
    for exchange in [
        format!("{count}\n7\nEnter a number of riders from 1 to 6.\n{count}\n2\n"),
        format!("{turn}\nx\nOnly 0 looks for an item, so enter 0.\n{turn}\n0\nAnn, you found a BLANKET."),
        format!(
            "{discard}\n3\nEnter the number of a piece you can lose: 0.\n{discard}\n0\nYou have selected the BLANKET"
        ),
        "Rider 2, you found a GOGGLES.".to_owned(),
    ] {
        assert!(output.contains(&exchange), "{exchange}\n\nis not in\n\n{output}");
    }
    assert_eq!(
        (status, errors.as_str()),
        (0, "note: the scripted rolls have run out; the dice roll on by themselves\n")
    );
}
