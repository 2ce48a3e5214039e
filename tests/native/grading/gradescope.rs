//! Gradescope's results file, and the autograder in a mock of its folders.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::{DUNGEON, DUNGEON_PROGRAM, RIDER_PROGRAM, grader, read, scratch, solution};

fn results_in(folder: &Path) -> Value {
    serde_json::from_str(&read(folder.join("results.json"))).unwrap()
}

#[test]
fn gradescope_gets_a_point_a_case_and_the_mark_beside() {
    let folder = scratch();
    let grade = |command: &[&str]| {
        let mut grader = grader(DUNGEON_PROGRAM, "--case win,swordfish --gradescope results.json");
        let status = grader.arg("--").args(command).current_dir(&folder).output().unwrap().status;
        (status.code().unwrap(), results_in(folder.path()))
    };
    let (status, results) = grade(&[&DUNGEON, "plain", "prefix"]);
    let test = |nth: usize| {
        ["score", "max_score", "status"].map(|key| results["tests"][nth][key].to_string()).join(" ")
    };
    assert_eq!([results["score"].to_string(), test(0), test(1)], ["1", "1 1 \"passed\"", "0 1 \"failed\""]);
    assert!(results["tests"][1]["output"].as_str().unwrap().contains("strcmp"));
    assert_eq!((status, &results["mark"]), (1, &50.0.into()));

    let (status, results) = grade(&["./no-such-program"]);
    assert_eq!((status, &results["score"]), (2, &0.into()));
}

/// Does with an autograder what Gradescope does, for a student who hands in `source`.
fn autograde(program: &str, options: &[&str], source: &str) -> Value {
    let root = scratch();
    let at = |name: &str| root.path().join(name);
    let mut packer = Command::new(program);
    packer.args(["grade", "--autograder"]).arg(at("a.zip")).args(super::PATIENT).args(options);
    assert!(packer.status().unwrap().success());
    let mut zip = zip::ZipArchive::new(File::open(at("a.zip")).unwrap()).unwrap();
    zip.extract(at("packed")).unwrap();
    ["submission", "results"].into_iter().try_for_each(|name| std::fs::create_dir(at(name))).unwrap();
    std::fs::write(at("submission/work.c"), source).unwrap();
    // The files are copied because one that this process had open to write could not be run at once.
    let steps =
        "cp -r packed source && bash source/setup.sh && cp source/run_autograder . && ./run_autograder";
    let output = Command::new("sh").args(["-c", steps]).current_dir(&root).output().unwrap();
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
