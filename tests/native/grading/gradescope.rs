//! Gradescope's results file, and the autograder in a mock of its folders.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::walls::{on_a_kernel_without, right_but_first};
use super::{DUNGEON, DUNGEON_PROGRAM, RIDER_PROGRAM, grader, read, scratch, solution};

fn results_in(folder: &Path) -> Value {
    serde_json::from_str(&read(folder.join("results.json"))).unwrap()
}

#[test]
fn gradescopes_score_is_the_mark() {
    let folder = scratch();
    let grade = |command: &[&str]| {
        let options = "--case walk,win,swordfish --weights maps=5 --gradescope results.json";
        let status = grader(DUNGEON_PROGRAM, options)
            .arg("--")
            .args(command)
            .current_dir(&folder)
            .output()
            .unwrap()
            .status;
        (status.code().unwrap(), results_in(folder.path()))
    };
    let (status, results) = grade(&[&DUNGEON, "plain", "prefix"]);
    let test = |nth: usize| {
        ["score", "max_score", "status"].map(|key| results["tests"][nth][key].to_string()).join(" ")
    };
    assert_eq!([test(0), test(1)], ["25.0 25.0 \"passed\"", "37.5 75.0 \"failed\""]);
    assert!(results["output"].as_str().unwrap().contains("strcmp"));
    assert_eq!((status, &results["score"], &results["mark"]), (1, &62.5.into(), &62.5.into()));

    let (status, results) = grade(&["./no-such-program"]);
    assert_eq!((status, &results["score"]), (2, &0.0.into()));
}

/// Does with an autograder what Gradescope does, for a student who hands in `source`.
fn autograde(program: &str, options: &[&str], source: &str) -> Value {
    autograde_in(scratch().path(), program, options, source, "true")
}

/// `meddling` is a command that is run just before the autograder.
fn autograde_in(root: &Path, program: &str, options: &[&str], source: &str, meddling: &str) -> Value {
    let at = |name: &str| root.join(name);
    let mut packer = Command::new(program);
    packer.args(["grade", "--autograder"]).arg(at("a.zip")).args(super::PATIENT).args(options);
    assert!(packer.status().unwrap().success());
    let mut zip = zip::ZipArchive::new(File::open(at("a.zip")).unwrap()).unwrap();
    zip.extract(at("packed")).unwrap();
    ["submission", "results"].into_iter().try_for_each(|name| std::fs::create_dir(at(name))).unwrap();
    std::fs::write(at("submission/work.c"), source).unwrap();
    // The files are copied because one that this process had open to write could not be run at once.
    let set_up = "cp -r packed source && bash source/setup.sh && cp source/run_autograder .";
    let steps = format!("{set_up} && {meddling} && ./run_autograder");
    let output = Command::new("sh").args(["-c", &steps]).current_dir(root).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    results_in(&at("results"))
}

#[test]
fn the_autograder_scores_by_the_mark_with_the_teachers_options() {
    let options = ["--weights", "distance=105", "--cflags", "-DNO_CLUE -DWHERE='\"In room\"'"];
    let results = autograde(DUNGEON_PROGRAM, &options, &read(solution("cave")));
    assert_eq!(results["score"], 47.5);
    assert!(results["output"].as_str().unwrap().contains("In room 4."));
    let tests = results["tests"].as_array().unwrap();
    assert_eq!(tests.iter().map(|test| test["max_score"].as_f64().unwrap()).sum::<f64>(), 100.0);

    let results = autograde(RIDER_PROGRAM, &[], "int main(void) {\n");
    assert_eq!(results["score"], 0.0);
    assert!(results["output"].as_str().unwrap().contains("work.c:1"));
}

#[test]
fn the_autograder_always_leaves_results() {
    let stopped =
        "printf '#!/bin/sh\\necho {; kill -9 $$' >source/grader && echo forged >results/results.json";
    for (meddling, reason) in
        [(stopped, "was stopped before"), ("rm -r submission", "cannot read submission")]
    {
        let results = autograde_in(scratch().path(), RIDER_PROGRAM, &[], "", meddling);
        assert_eq!((&results["score"], &results["extra_data"]["needs_review"]), (&0.0.into(), &true.into()));
        assert!(results["output"].as_str().unwrap().contains(reason), "{results}");
    }
}

#[test]
fn with_no_walls_the_autograder_goes_on_and_is_not_root() {
    // It also tries to put its own score among the results, by way of the grader's output.
    let source = right_but_first(
        r#"char path[99]; sprintf(path, "/proc/%d/fd/1", getppid());
        int results = open(path, O_WRONLY | O_APPEND);
        if (results >= 0 && write(results, "forged", 6) || !getuid() || !geteuid()) exit(0);"#,
    );
    let results = on_a_kernel_without(&[libc::SYS_landlock_create_ruleset, libc::SYS_seccomp], || {
        autograde(DUNGEON_PROGRAM, &["--case", "walk"], &source)
    });
    assert_eq!((&results["score"], &results["extra_data"]["needs_review"]), (&100.0.into(), &true.into()));
}
