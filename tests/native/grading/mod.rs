//! The graders, on the solutions in tests/solutions: worded in several ways, with one mistake at a time.

#![cfg(target_os = "linux")]

mod class;
mod downloads;
mod dungeon;
mod gradebook;
mod gradescope;
mod limits;
mod mistakes;
mod pairs;
mod race;
mod source;
mod walls;
mod windows;

use std::path::Path;
use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

use crate::terminal::{DUNGEON_PROGRAM, RIDER_PROGRAM};

type Files<'a> = &'a [(&'a str, &'a [u8])];

/// This raises every one of the graders' time limits beyond what a slow machine needs. Only a test of a program that
/// will never answer sets a shorter timeout.
const PATIENT: [&str; 2] = ["--timeout", "600"];

/// The solutions that take a voice and a fault as arguments.
static DUNGEON: LazyLock<String> = LazyLock::new(|| compile("dungeon", "-O1 -Wall -Werror"));
static RACE: LazyLock<String> = LazyLock::new(|| compile("race", "-O1 -Wall -Werror"));

fn solution(name: &str) -> String {
    format!("{}/tests/solutions/{name}.c", env!("CARGO_MANIFEST_DIR"))
}

fn compile(name: &str, flags: &str) -> String {
    let program = format!("{}/{name}{}", env!("CARGO_TARGET_TMPDIR"), flags.replace(' ', ""));
    let status = Command::new("cc").args(flags.split(' ')).args([&solution(name), "-o", &program]).status();
    assert!(status.unwrap().success());
    program
}

fn scratch() -> TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

fn write_files(folder: &Path, files: Files) {
    for (name, content) in files {
        let path = folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }
}

/// Grades a folder that holds these files.
fn grade_files(program: &str, files: Files, options: &str) -> Graded {
    let folder = scratch();
    write_files(folder.path(), files);
    Graded::of(grader(program, &format!("--json {options}")).current_dir(&folder))
}

fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(path).unwrap()
}

/// `grade` with these options, and with the patient timeout unless they have their own.
fn grader(program: &str, options: &str) -> Command {
    let mut command = Command::new(program);
    command.arg("grade").args(options.split_whitespace());
    if !options.contains("--timeout") {
        command.args(PATIENT);
    }
    command
}

fn text_of(command: &mut Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

/// A report, as JSON.
struct Graded {
    status: i32,
    json: Value,
}

fn grade_dungeon(options: &str, command: &[&str]) -> Graded {
    Graded::of(grader(DUNGEON_PROGRAM, options).args(["--json", "--"]).args(command))
}

fn grade_race(options: &str, command: &[&str]) -> Graded {
    Graded::of(grader(RIDER_PROGRAM, options).args(["--json", "--"]).args(command))
}

/// `grade` on a solution's source, with the assignment's flags and these `-D` switches.
fn source_grader(name: &str, switches: &str, options: &str) -> Command {
    let program =
        if ["barn", "riders", "shed", "stable"].contains(&name) { RIDER_PROGRAM } else { DUNGEON_PROGRAM };
    let switches: String = switches.split_whitespace().map(|switch| format!(" -D{switch}")).collect();
    let mut command = grader(program, options);
    command.args([solution(name), format!("--cflags=-Wall -pedantic-errors -Werror{switches}")]);
    command
}

fn grade_source(name: &str, switches: &str, options: &str) -> Graded {
    Graded::of(source_grader(name, switches, options).arg("--json"))
}

impl Graded {
    fn of(command: &mut Command) -> Self {
        let Output { status, stdout, stderr } = command.output().unwrap();
        let json = serde_json::from_slice(&stdout)
            .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&stderr)));
        Self { status: status.code().unwrap(), json }
    }

    fn mark(&self) -> f64 {
        self.json["mark"].as_f64().unwrap()
    }

    fn checks(&self) -> &[Value] {
        self.json.get("cases").or(self.json.get("rules")).unwrap().as_array().unwrap()
    }

    /// The names of the checks that have this status, with spaces between.
    fn names(&self, status: &str) -> String {
        let having = self.checks().iter().filter(|check| check["status"] == status);
        having.map(|check| check["name"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    }

    fn status_of(&self, name: &str) -> &str {
        self.checks().iter().find(|check| check["name"] == name).unwrap()["status"].as_str().unwrap()
    }

    /// One field of each distinct fault's evidence.
    fn faults(&self, field: &str) -> Vec<&str> {
        let faults = self.json["faults"].as_array().unwrap();
        faults.iter().map(|fault| fault["evidence"][field].as_str().unwrap()).collect()
    }

    /// The check that each distinct fault is charged to.
    fn charged(&self) -> Vec<&str> {
        self.json["faults"]
            .as_array()
            .unwrap()
            .iter()
            .map(|fault| fault["checks"][0].as_str().unwrap())
            .collect()
    }

    /// Every reason for a person to look, with spaces between.
    fn flags(&self) -> String {
        let flags: Vec<&str> =
            self.json["flags"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
        assert_eq!(self.json["needs_review"], !flags.is_empty() || self.json["unsure"] != 0.0);
        flags.join(" ")
    }

    #[track_caller]
    fn assert_right(&self) {
        assert_eq!((self.status, self.mark(), self.flags().as_str()), (0, 100.0, ""), "{:#}", self.json);
    }

    #[track_caller]
    fn assert_flagged(&self, reason: &str) {
        assert!(self.flags().contains(reason), "no `{reason}` in {:#}", self.json);
    }
}
