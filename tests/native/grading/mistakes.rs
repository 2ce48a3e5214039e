//! The kinds of mistake that students make, each in a program that is otherwise right.
//!
//! `cave.c` and `shed.c` have the kinds found in real programs. `crypt.c` and `stable.c` make them in other words.

use super::{Graded, grade_source, source_grader, text_of};

/// Checks that the mistakes are told as these distinct faults, worst first, and cost only their own marks.
#[track_caller]
fn told_as(name: &str, switches: &str, faults: &[&str]) -> Graded {
    let graded = grade_source(name, switches, "");
    assert_told_as(&graded, faults);
    graded
}

#[track_caller]
fn assert_told_as(graded: &Graded, faults: &[&str]) {
    let found = graded.faults("found");
    assert_eq!(found.len(), faults.len(), "{found:?}");
    found.iter().zip(faults).for_each(|(found, part)| assert!(found.contains(part), "{found}"));
    assert!((75.0..100.0).contains(&graded.mark()), "{}", graded.mark());
    assert_eq!((graded.status, &graded.json["needs_review"]), (1, &false.into()));
}

#[test]
fn the_programs_are_right_as_they_stand() {
    for name in ["cave", "crypt", "maze", "riders", "shed", "stable"] {
        let graded = grade_source(name, "", "");
        graded.assert_right();
        assert!(["passed", "kept"].contains(&graded.status_of("memory")));
    }
}

#[test]
fn a_crash_on_dying_with_empty_hands_costs_only_endings() {
    let graded = told_as("cave", "NULL_HAND", &["crashed on dying with empty hands"]);
    assert!(graded.faults("cause")[0].contains("cave.c:88"));
    let topics = graded.json["topics"].as_array().unwrap();
    let short: Vec<_> = topics.iter().filter(|it| it["mark"] != it["out_of"]).map(|it| &it["name"]).collect();
    assert_eq!(short, ["endings"]);
    assert!(graded.mark() > 90.0 && graded.status_of("walk") == "passed");
}

#[test]
fn a_report_of_one_fault_fits_on_a_screen_and_verbose_has_the_rest() {
    let text = text_of(&mut source_grader("cave", "NULL_HAND", ""));
    assert!(
        text.contains("cave.c\n\n== Fault 1: The program crashed") && text.lines().count() <= 24,
        "{text}"
    );
    assert!(
        text.contains("does not judge style, the header comment, or the use of dynamic memory.\n"),
        "{text}"
    );
    assert!(text.ends_with("Mark: 92.5 of 100.\n") && !text.contains("swordfish"), "{text}");
    let text = text_of(&mut source_grader("cave", "NULL_HAND", "--verbose"));
    assert!(text.contains("passed  swordfish") && text.contains("endings     7.5 of 15"), "{text}");
}

#[test]
fn an_early_end_of_the_first_game_blinds_nothing() {
    let graded = told_as("cave", "LOSES_EXITS", &["ends the game early"]);
    assert_eq!([graded.status_of("warmth-steps"), graded.status_of("pick-up")], ["passed"; 2]);
}

#[test]
fn two_faults_are_told_apart() {
    let graded = told_as(
        "cave",
        "WARMTH_BY_ID UNSIGNED_MOVE",
        &["Warmth comes from the room numbers", "ignores a move"],
    );
    assert_eq!(graded.charged(), ["warmth-steps", "negative-ids"]);
}

#[test]
fn a_program_that_is_slow_on_a_large_map_is_told_so() {
    let graded = grade_source("cave", "CUBIC", "--timeout 1");
    assert_told_as(&graded, &["too slow on 2500 rooms"]);
    assert!(!graded.faults("cause")[0].contains("fixed size"));
}

#[test]
fn a_crash_with_no_path_to_the_dragon_is_found() {
    told_as("cave", "NO_PATH_CRASH", &["crashed in a room with no path to the dragon"]);
}

#[test]
fn an_item_cut_at_its_comma_is_found() {
    told_as("cave", "COMMA_CUTS_ITEM", &["cut at its comma"]);
}

#[test]
fn a_memory_fault_is_told_once_with_its_line() {
    told_as("cave", "SHORT_MALLOC", &["memory fault at cave.c:50"]);
    told_as("crypt", "NO_ROOM_FOR_THE_END", &["memory fault at crypt.c:"]);
    told_as("stable", "READS_PAST_THE_ROW", &["memory fault at stable.c:"]);
    // This one crashes every game too, and is charged once all the same.
    assert_eq!(told_as("crypt", "FREES_TWICE", &["memory fault at crypt.c:"]).mark(), 90.0);
}

#[test]
fn a_harmless_memory_fault_is_not_blamed_for_a_crash() {
    let graded = told_as("cave", "SHORT_MALLOC NULL_HAND", &["cave.c:50", "empty hands"]);
    assert!(graded.faults("cause")[1].contains("cave.c:88"));
}

#[test]
fn no_game_should_start_from_a_missing_room() {
    let graded = told_as("cave", "NO_START_CHECK", &["a room that is not on the map"]);
    assert_eq!(graded.faults("expected"), ["No game should start, as room 9 is not on the map."]);
}

#[test]
fn an_ignored_move_is_not_hidden_by_a_flood_at_the_end_of_the_input() {
    for (name, switch) in [("cave", "UNSIGNED_MOVE"), ("crypt", "INT_MOVE")] {
        let faults = ["ignores a move", "printed without end at the end of the input"];
        let graded = told_as(name, &format!("NO_EOF_CHECK {switch}"), &faults);
        assert_eq!(graded.json["faults"][1]["checks"], serde_json::json!(["end-of-input"]));
    }
}

#[test]
fn a_dungeon_must_tell_the_distance() {
    for name in ["cave", "crypt"] {
        told_as(name, "NO_CLUE", &["Nothing tells the distance"]);
    }
}

#[test]
fn one_crash_in_two_situations_is_one_fault() {
    told_as("crypt", "NULL_LOOT", &["crashed on dropping an item"]);
}

#[test]
fn a_game_that_is_always_won_is_one_fault() {
    told_as("crypt", "ALWAYS_WINS", &["wins, but should die"]);
}

#[test]
fn each_mistake_in_a_race_breaks_one_rule() {
    for (switch, rule, found) in [
        ("PROMPT_NUMBER", "turn-order", "The prompt names the wrong rider."),
        ("FIRST=1", "numbers", "Lists are numbered from 1."),
        ("BARE_LIST", "numbers", "has no numbers"),
        ("SILENT_DISCARD", "discard-line", "The line for a discard is missing."),
        ("NO_LIST", "list", "The list of the rider's pieces is missing."),
    ] {
        for name in ["shed", "stable"] {
            let graded = told_as(name, switch, &[found]);
            // With no list, what a rider holds cannot be seen. That is not charged again.
            let unseen = if switch == "NO_LIST" { "equipment discard" } else { "" };
            assert_eq!(
                [graded.names("broken"), graded.names("not seen")],
                [rule, unseen],
                "{name}, {switch}"
            );
            assert!(graded.mark() > 90.0);
        }
    }
}

#[test]
fn a_crash_at_every_discard_costs_most_of_caught_and_is_flagged() {
    for (name, switch, cause) in [
        ("stable", "CRASHES_ON_A_DISCARD", "stable.c:"),
        ("riders", "NO_AMP", "Most likely the & is missing"),
    ] {
        let graded = grade_source(name, switch, "");
        assert!(matches!(graded.faults("found")[..], [found] if found.contains("crashed on a discard")));
        assert!(graded.faults("cause")[0].contains(cause), "{}", graded.json);
        assert_eq!((graded.mark(), &graded.json["topics"][2]["mark"]), (80.0, &5.0.into()));
        graded.assert_flagged("cut short");
    }
    told_as("stable", "NAMES_PIECE_6", &["memory fault at stable.c:"]);
}

#[test]
fn a_wrong_discard_is_one_fault_with_lists_or_without() {
    assert_eq!(told_as("riders", "WRONG_ROW", &["is chosen, the rider has"]).mark(), 85.0);
    let graded =
        told_as("riders", "WRONG_ROW NO_LIST", &["After a discard", "list of the rider's pieces is missing"]);
    assert_eq!((graded.charged(), graded.mark()), (vec!["discard", "list"], 81.7));
}

#[test]
fn a_variable_that_is_never_set_is_a_memory_fault() {
    let graded = told_as("riders", "UNINIT", &["a variable that it never sets"]);
    assert!(graded.faults("cause")[0].contains("the array is never set to 0"));
    assert_eq!((graded.charged(), graded.mark()), (vec!["memory"], 90.0));
    assert_eq!(told_as("crypt", "UNSET_FLAG", &["a variable that it never sets"]).mark(), 90.0);
}

#[test]
fn seeding_never_or_again_and_again_is_a_note() {
    for (switch, note) in
        [("NO_SRAND", "It never calls srand"), ("SRAND_LOOP", "It calls srand more than once")]
    {
        let graded = grade_source("riders", switch, "");
        graded.assert_right();
        assert!(graded.json["notes"][0].as_str().unwrap().starts_with(note), "{}", graded.json);
    }
    assert_eq!(grade_source("riders", "", "").json["notes"], serde_json::json!([]));
}

#[test]
fn lost_hallways_are_one_fault_with_the_warmth_that_they_spoil() {
    let graded = told_as("maze", "LOST_EXITS", &["ignores a move along a hallway"]);
    assert!(graded.faults("cause")[0].starts_with("Some hallways are lost"), "{}", graded.json);
    assert_eq!(graded.mark(), 97.8);
}

#[test]
fn a_program_that_plays_most_games_keeps_its_marks_for_memory() {
    let graded = told_as("maze", "LOST_EXITS QUIT", &["early"]);
    assert_eq!([graded.status_of("walk"), graded.status_of("memory")], ["failed", "passed"]);
}

#[test]
fn a_single_exit_is_not_taken_for_the_players_room() {
    let [plural, singular] =
        ["", "SINGULAR"].map(|it| told_as("maze", &format!("LOST_EXITS QUIT {it}"), &["early"]));
    assert_eq!(plural.mark(), singular.mark());
}

#[test]
fn a_dragon_that_moves_is_told_as_that_and_flagged() {
    let graded = grade_source("maze", "CHASE", "");
    assert_eq!(graded.faults("found"), ["The dragon moves."]);
    graded.assert_flagged("One fault costs");
}

#[test]
fn warmth_from_the_room_numbers_costs_most_of_warmth() {
    assert_eq!(told_as("maze", "BY_ID", &["Warmth comes from the room numbers."]).mark(), 88.0);
}

#[test]
fn a_piece_that_is_only_spoken_of_is_not_taken_to_be_held() {
    grade_source("barn", "", "").assert_right();
}

#[test]
fn a_list_that_is_misread_is_flagged() {
    grade_source("barn", "WISH", "").assert_flagged("One fault costs 25 marks");
}

#[test]
fn beside_a_flag_all_that_was_lost_is_in_doubt() {
    let graded = grade_source("barn", "SIDES=6", "");
    assert_eq!((graded.mark(), &graded.json["unsure"]), (68.3, &31.7.into()));
}

#[test]
fn a_die_with_too_many_sides_is_found() {
    for sides in ["SIDES=8", "SIDES=10"] {
        assert_eq!(told_as("barn", sides, &["the die showed 6 (caught)"]).mark(), 93.3);
    }
}

#[test]
fn a_find_must_name_its_own_piece_and_rider() {
    for (switch, found, mark) in [
        ("GAINED=0", "but the BLANKET is named", 95.0),
        ("REFUSED=5", "The HARNESS is found, but the HELMET is named.", 95.0),
        ("FINDER=r", "find is said to be rider", 93.3),
    ] {
        assert_eq!(told_as("barn", switch, &[found]).mark(), mark);
    }
}

#[test]
fn a_clue_that_speaks_of_warmth_is_not_taken_for_a_steps() {
    for habit in ["", "ONE_LINE", "CLOSER"] {
        grade_source("vault", habit, "").assert_right();
    }
    for mistake in ["INVERTED", "NO_ELSE"] {
        assert_eq!(told_as("vault", mistake, &["when it is not"]).charged(), ["warmth-steps"]);
    }
}

#[test]
fn a_distance_must_follow_the_player() {
    assert_eq!(told_as("vault", "STALE", &["always that of the first room"]).mark(), 95.0);
}
