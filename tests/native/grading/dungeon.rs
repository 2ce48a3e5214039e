//! The dungeon's cases, on a program that is ready to run.

use super::{DUNGEON, DUNGEON_PROGRAM, grade_dungeon, grader, read, scratch, text_of};
use crate::terminal::{RIDER_PROGRAM, run};

#[test]
fn right_programs_pass_however_they_are_worded() {
    grade_dungeon("", &[DUNGEON_PROGRAM]).assert_right();
    for voice in ["plain", "terse", "typos", "story", "prompt"] {
        (1..4).for_each(|seed| grade_dungeon(&format!("--seed {seed}"), &[&DUNGEON, voice]).assert_right());
    }
}

#[test]
fn a_program_may_read_all_its_input_before_it_plays() {
    grade_dungeon("", &["sh", "-c", "input=$(cat); echo \"$input\" | \"$0\" plain", &DUNGEON]).assert_right();
}

#[test]
fn output_that_cannot_be_read_never_passes_and_is_left_to_a_person() {
    let cases = run(DUNGEON_PROGRAM, "grade --list", "").1.lines().count();
    for command in [&[&DUNGEON, "riddles"][..], &["true"], &["cat"]] {
        let graded = grade_dungeon("", command);
        assert_eq!(
            (graded.status, graded.names("could not tell").split(' ').count()),
            (1, cases),
            "{command:?}"
        );
        assert_eq!((&graded.json["needs_review"], &graded.json["unsure"]), (&true.into(), &100.0.into()));
    }
    let text = text_of(grader(DUNGEON_PROGRAM, "").args(["--", &DUNGEON, "riddles"]));
    assert!(text.ends_with("A person should look, and may give up to 100 more.\n"), "{text}");
}

#[test]
fn each_fault_fails_the_cases_aimed_at_it() {
    for (fault, failed) in [
        ("int-ids", "large-ids"),
        ("unsigned-ids", "negative-ids"),
        ("by-position", "any-order negative-ids large-ids"),
        ("2000-rooms", "many-rooms"),
        ("ten-exits", "many-exits"),
        ("teleports", "no-hallway one-way"),
        ("two-way", "one-way"),
        ("no-loops", "loops"),
        ("inverted", "warmth-steps warmth-shortest warmth-far warmth-one-way"),
        ("depth-first", "warmth-shortest"),
        ("from-dragon", "warmth-one-way"),
        ("one-word", "item-spaces item-long"),
        ("short-item", "item-long"),
        ("null-item", "pick-up empty-hands"),
        ("any-item", "swap die-wrong-item swordfish"),
        ("prefix", "swordfish"),
        ("floor-sword", "die-sword-on-floor"),
        ("safe-start", "die-at-start"),
        ("unchecked-start", "missing-start"),
        ("unchecked-dragon", "missing-dragon"),
        ("floods", "end-of-input"),
        ("hides-exit", "exits"),
        ("extra-exit", "exits"),
    ] {
        for voice in ["plain", "terse", "story"] {
            let graded = grade_dungeon("--skip random", &[&DUNGEON, voice, fault]);
            // Where the room lines show that a swap went well, the swap's case is not failed for the ending.
            let failed =
                if (fault, voice) == ("any-item", "plain") { "die-wrong-item swordfish" } else { failed };
            assert_eq!((graded.status, graded.names("failed").as_str()), (1, failed), "{fault}, {voice}");
        }
    }
    assert_eq!(
        grade_dungeon("--case random-1", &[&DUNGEON, "typos", "inverted"]).names("failed"),
        "random-1"
    );
}

#[test]
fn a_fault_that_many_cases_meet_is_charged_to_one() {
    for (fault, case) in [
        ("no-drop", "drop"),
        ("no-swap", "swap"),
        ("item-stays", "pick-up"),
        ("null-item", "empty-hands"),
        ("plays-on", "win"),
        ("plays-on-unseen", "win"),
        ("ten-rooms", "many-rooms"),
        ("inverted", "warmth-steps"),
        ("teleports", "no-hallway"),
    ] {
        for voice in ["plain", "terse", "typos"] {
            assert_eq!(grade_dungeon("", &[&DUNGEON, voice, fault]).charged(), [case], "{fault}, {voice}");
        }
    }
    assert_eq!(grade_dungeon("", &[&DUNGEON, "plain", "no-pick-up"]).charged(), ["pick-up"]);
    assert_eq!(
        grade_dungeon("--case swap-back", &[&DUNGEON, "typos", "swap-loses"]).charged(),
        ["swap-back"]
    );
}

#[test]
fn a_program_that_does_next_to_nothing_right_is_excused_nothing() {
    let graded = grade_dungeon("", &[&DUNGEON, "plain", "dragon-first"]);
    assert_eq!(graded.charged(), ["walk"]);
    assert!(graded.faults("cause")[0].contains("the player's room first") && graded.mark() < 10.0);
}

#[test]
fn a_failure_shows_a_small_input_and_its_first_wrong_move() {
    let folder = scratch();
    let mut grader = grader(DUNGEON_PROGRAM, "--case one-way --write-input one-way.txt");
    let text = text_of(grader.args(["--", &DUNGEON, "plain", "two-way"]).current_dir(&folder));
    for part in [
        "Move 2, `1`, made in room 2.",
        "stays in room 2, which has no hallway to 1",
        "    You are in room 1.",
        "Likely cause: A hallway leads only",
    ] {
        assert!(text.contains(part), "{text}");
    }
    assert!(read(folder.path().join("one-way.txt")).ends_with("0 (0)\n1,4\n2\n1\n"));
}

#[test]
fn a_case_that_trips_over_a_known_fault_points_to_it() {
    let graded =
        grade_dungeon("--case warmth-steps,warmth-shortest,random-1", &[&DUNGEON, "plain", "inverted"]);
    let causes = graded.checks().iter().map(|check| check["evidence"]["cause"].as_str().unwrap());
    let are_put_off: Vec<bool> = causes.map(|cause| cause.starts_with("Mend `warmth-steps` first")).collect();
    assert_eq!(are_put_off, [false, true, true]);
    let graded = grade_dungeon("--case warmth", &[&DUNGEON, "plain", "depth-first"]);
    assert!(graded.faults("cause")[0].starts_with("A depth-first search"));
}

#[test]
fn weights_change_the_mark() {
    let mark = |weights: &str| grade_dungeon(weights, &[&DUNGEON, "plain", "inverted"]).mark();
    // With no memory case, the other topics weigh 90 in all, and warmth is 15 of that.
    assert_eq!([mark(""), mark("--weights warmth=75"), mark("--weights warmth=0")], [83.3, 50.0, 100.0]);
    assert_eq!(mark("--weights warmth=0.001"), 99.9);
}

#[test]
fn control_codes_are_never_passed_on() {
    let text = text_of(grader(DUNGEON_PROGRAM, "--verbose").args(["--", &DUNGEON, "plain", "escapes"]));
    assert!(
        text.contains("boom") && !text.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'),
        "{text}"
    );
}

#[test]
fn what_cannot_be_run_is_named_and_exits_with_2() {
    for (program, arguments, message) in [
        (DUNGEON_PROGRAM, "grade -- ./no-such-program", "cannot start ./no-such-program"),
        (DUNGEON_PROGRAM, "grade -- ../solutions/dungeon.c", "Compile it first"),
        (DUNGEON_PROGRAM, "grade --case wim -- true", "there is no case `wim`"),
        (DUNGEON_PROGRAM, "grade --case win --skip win -- true", "no case is left"),
        (DUNGEON_PROGRAM, "grade", "name the program"),
        (RIDER_PROGRAM, "grade -- ./no-such-program", "cannot start ./no-such-program"),
        (DUNGEON_PROGRAM, "grade --case memory -- true", "needs a source file"),
        (DUNGEON_PROGRAM, "grade no-such.c", "cannot read no-such.c"),
        (DUNGEON_PROGRAM, "grade ../../Cargo.toml", "write `-- ../../Cargo.toml`"),
        (DUNGEON_PROGRAM, "grade ../solutions/cave.c --cc no-such-cc", "cannot start no-such-cc"),
        (
            DUNGEON_PROGRAM,
            "grade ../solutions/cave.c --cflags -Wnonsense",
            "cannot build even an empty program",
        ),
        (DUNGEON_PROGRAM, "grade --weights map=3 -- true", "The usual ones are maps=20,"),
        (RIDER_PROGRAM, "grade --weights turns=-1 -- true", "`turns=-1` is not a topic and a weight"),
        (RIDER_PROGRAM, "grade --class ../../Cargo.toml --out unmade", "neither a folder nor a whole zip"),
    ] {
        let (status, _, errors) = run(program, arguments, "");
        assert!(status == 2 && errors.contains(message), "{arguments}: {errors}");
    }
}
