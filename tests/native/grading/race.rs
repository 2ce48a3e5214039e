//! The race's rules, on a program that is ready to run.

use super::{RACE, RIDER_PROGRAM, grade_race};

#[test]
fn right_programs_pass_however_they_are_worded() {
    grade_race("", &[RIDER_PROGRAM, "--seed", "1", "--names", "Astrid,Hiccup"]).assert_right();
    for voice in ["plain", "names", "typos", "chatty"] {
        grade_race("", &[&RACE, voice]).assert_right();
    }
}

#[test]
fn output_that_cannot_be_read_never_passes_and_is_left_to_a_person() {
    let graded = grade_race("", &[&RACE, "riddles"]);
    assert_eq!((graded.status, graded.names("not seen").split(' ').count()), (1, 17));
    assert_eq!(graded.json["unsure"], 100.0);
}

#[test]
fn each_fault_breaks_its_rule() {
    for (fault, broken) in [
        ("from-zero", "turn-order"),
        ("rolls-again", "turn-order"),
        ("gains-twice", "duplicates"),
        ("free-saddle", "saddle-needs-blanket"),
        ("wrong-jacket", "harness-needs-jacket"),
        ("asks-anyway", "nothing-to-lose"),
        ("hides-helmet", "discard-list"),
        ("offers-blanket", "blanket-stays"),
        ("offers-blanket-late", "blanket-stays"),
        ("offers-jacket", "jacket-stays"),
        ("counts-lines", "numbers"),
        ("keeps-discard", "discard"),
        ("five-wins", "win"),
        ("ends-late", "win"),
        ("wrong-winner", "win"),
        ("six-sides", "die"),
        ("crashes", "runs"),
        ("floods", "runs"),
    ] {
        let graded = grade_race("", &[&RACE, "plain", fault]);
        assert_eq!((graded.status, graded.names("broken").as_str()), (1, broken), "{fault}");
    }
    assert_eq!(grade_race("", &[&RACE, "names", "wrong-winner"]).names("broken"), "win");
    assert_eq!(grade_race("", &[&RACE, "plain", "shared-row"]).charged(), ["equipment"]);
}

#[test]
fn faults_of_one_rule_are_told_apart() {
    for (fault, found) in [
        ("from-zero", "The prompt names the wrong rider."),
        ("rolls-again", "The wrong rider takes a turn."),
        ("counts-lines", "Lists number their lines, not their pieces."),
    ] {
        assert_eq!(grade_race("", &[&RACE, "plain", fault]).faults("found"), [found]);
    }
}
