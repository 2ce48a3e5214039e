//! Programs that crash, stall, sleep or flood, and a grader that is interrupted.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use super::{
    DUNGEON, DUNGEON_PROGRAM, Graded, RACE, compile, grade_dungeon, grade_race, grade_source, grader, read,
    scratch,
};

#[test]
fn a_program_that_never_begins_is_told_what_it_did() {
    for (switch, options, found, cause) in [
        ("CRASHES_AT_ONCE", "", "crashed before it read any input", "Not known."),
        ("FLOODS_AT_ONCE", "", "printed without end before it read any input", "A loop that prints"),
        ("SPINS_AT_ONCE", "--timeout 0.2", "kept on computing before it read any input", "a loop never ends"),
        ("SLEEPS=3600", "--timeout 0.1", "is too slow before it read any input", "it sleeps"),
    ] {
        let graded = grade_dungeon(options, &[&compile("crypt", &format!("-D{switch}"))]);
        assert_eq!((graded.charged(), graded.mark()), (vec!["walk"], 0.0));
        assert!(
            graded.faults("found")[0].contains(found) && graded.faults("cause")[0].contains(cause),
            "{}",
            graded.json
        );
    }
}

#[test]
fn a_slow_program_is_told_that_it_is_slow_and_a_longer_timeout_passes_it() {
    // It computes for 0.5 s by its own processor time, which is the same on any machine.
    let slow = [&DUNGEON, "plain", "slow"];
    assert!(grade_dungeon("--timeout 0.3", &slow).faults("found")[0].contains("is too slow"));
    grade_dungeon("--case walk", &slow).assert_right();
}

#[test]
fn a_sanitizer_of_the_students_own_is_read() {
    let graded = grade_dungeon("", &[&compile("cave", "-g -no-pie -fsanitize=address -DSHORT_MALLOC")]);
    assert!(matches!(graded.faults("cause")[..], [cause] if cause.contains("cave.c:50")), "{}", graded.json);
}

#[test]
fn an_endless_loop_in_one_place_costs_only_its_own_marks() {
    let graded = grade_source("crypt", "SPINS_ON_DYING", "--timeout 0.5 --skip many,memory");
    let found = "The program kept on computing on dying with empty hands: it was stopped after 0.5 s of processor time.";
    assert_eq!((graded.faults("found"), graded.mark()), (vec![found], 91.7));
}

#[test]
fn sleep_is_not_processor_time() {
    grade_dungeon("--timeout 0.5 --case walk", &[&compile("crypt", "-DSLEEPS=1")]).assert_right();
}

#[test]
fn a_race_that_pauses_is_not_taken_to_be_waiting() {
    grade_race("", &[&RACE, "chatty", "pauses"]).assert_right();
}

#[test]
fn a_race_whose_prompts_never_arrive_is_told_to_flush() {
    let graded = grade_race("", &[&RACE, "plain", "holds-output"]);
    assert!(matches!(graded.faults("cause")[..], [cause] if cause.contains("fflush(stdout)")));
    assert_eq!(graded.json["needs_review"], true);
}

#[test]
fn the_graders_own_terminal_makes_no_difference() {
    let mut grader = grader(DUNGEON_PROGRAM, "--json --case walk");
    grader.env_remove("TERM").env("COLUMNS", "10").args(["--", &compile("crypt", "-DCLEARS_SCREEN")]);
    Graded::of(&mut grader).assert_right();
}

#[test]
fn a_hang_fails_its_case_and_nothing_is_left_running() {
    let graded = grade_dungeon("--timeout 1 --case end-of-input", &[&DUNGEON, "plain", "hangs"]);
    assert_eq!(
        graded.faults("found"),
        ["The program got stuck at the end of the input: it did nothing for 1 s."]
    );

    let folder = scratch();
    let ids = folder.path().join("daemons.txt");
    // Only an unconfined program can leave its process group, or write there.
    grade_dungeon("--case walk --unconfined", &[&DUNGEON, "plain", "daemon", ids.to_str().unwrap()])
        .assert_right();
    let ids = read(ids);
    let running = ids.lines().filter(|id| Path::new("/proc").join(id).exists());
    assert_eq!((ids.lines().count(), running.count()), (3, 0));
}

#[test]
fn an_interrupt_cleans_up_writes_no_mark_and_ends_by_the_signal() {
    for (options, signal) in [
        ("class/ann.c --gradescope out/results.json", Signal::INT),
        ("--class class --out out", Signal::TERM),
    ] {
        let folder = scratch();
        let [class, out, temporary] = ["class", "out", "temporary"].map(|name| folder.path().join(name));
        [&class, &out, &temporary].into_iter().try_for_each(std::fs::create_dir).unwrap();
        let source = "#include <stdio.h>\n#include <unistd.h>\n\
            int main(void) { FILE *note = fopen(\"id\", \"w\"); fprintf(note, \"%d\\n\", getpid()); fclose(note); return pause(); }\n";
        std::fs::write(class.join("ann.c"), source).unwrap();
        let mut grader = grader(DUNGEON_PROGRAM, options);
        let mut grader =
            grader.current_dir(&folder).env("TMPDIR", &temporary).stdout(Stdio::piped()).spawn().unwrap();
        let id = loop {
            let mut notes =
                temporary.read_dir().unwrap().flat_map(|it| std::fs::read_to_string(it?.path().join("id")));
            if let Some(id) = notes.find(|id| id.ends_with('\n')) {
                break id;
            }
            assert!(grader.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(10));
        };
        kill_process(Pid::from_child(&grader), signal).unwrap();
        let output = grader.wait_with_output().unwrap();
        assert_eq!((output.status.signal(), output.stdout.len()), (Some(signal.as_raw()), 0));
        assert_eq!([out, temporary].map(|folder| folder.read_dir().unwrap().count()), [0, 0]);
        assert!(!Path::new("/proc").join(id.trim()).exists());
    }
}
