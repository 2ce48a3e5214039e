//! Compiling what a student hands in.

use std::os::unix::fs::PermissionsExt;

use super::{DUNGEON_PROGRAM, Files, Graded, grade_source, read, scratch, solution, source_grader, text_of};

/// Grades one case of a folder that holds these files.
fn grade_files(files: Files, options: &str) -> Graded {
    super::grade_files(DUNGEON_PROGRAM, files, &format!("--case walk {options}"))
}

#[test]
fn warnings_and_leaks_are_notes() {
    let graded = grade_source("crypt", "WARNS", "--case walk,memory");
    graded.assert_right();
    let [warning, leak] = [0, 1].map(|nth| graded.json["notes"][nth].as_str().unwrap());
    assert!(
        warning.contains("only with warnings allowed") && warning.contains("unused variable"),
        "{warning}"
    );
    assert!(leak.starts_with("Memory from crypt.c:"), "{leak}");
    assert_eq!(grade_source("cave", "", "--case walk,memory").json["notes"], serde_json::json!([]));
}

#[test]
fn a_report_of_leaks_is_not_read_as_part_of_the_race() {
    let leaks = "static void inventory(void) { for (int n = 0; n < 9; n++) *(char *)malloc(1) = 0; }\nint main(void) { inventory();";
    let source = read(solution("shed")).replace("int main(void) {", leaks);
    let graded = super::grade_files(super::RIDER_PROGRAM, &[("a.c", source.as_bytes())], "a.c");
    graded.assert_right();
    assert!(graded.json["notes"][0].as_str().unwrap().contains("is never freed"));
}

#[test]
fn a_memory_fault_in_a_subfolder_has_its_line() {
    let source = format!("#define SHORT_MALLOC\n{}", read(solution("cave")));
    let graded = grade_files(&[("my work/src/a.c", source.as_bytes())], ". --case memory");
    assert_eq!(graded.faults("found"), ["The program has a memory fault at a.c:51."]);
}

#[test]
fn the_flags_are_the_assignments_unless_others_are_given() {
    let source = read(solution("cave")).replace("int cells;", "int cells; static int unused;");
    let notes = |options| grade_files(&[("a.c", source.as_bytes())], options).json["notes"].to_string();
    assert!(notes("a.c").contains("With `-Wall -pedantic-errors -Werror`"));
    assert_eq!(notes("a.c --cflags -O1"), "[]");
}

#[test]
fn a_program_that_does_not_compile_gets_the_compilers_message_0_and_a_flag() {
    let graded = grade_files(&[("a.c", b"int main(void) { return missing; }\n")], "a.c");
    assert_eq!((graded.status, graded.mark(), &graded.json["needs_review"]), (1, 0.0, &true.into()));
    let text = text_of(&mut source_grader("cave", "WHERE=missing", ""));
    assert!(text.contains("== Fault 1: The program does not compile.") && text.contains("cave.c:"), "{text}");
    assert!(text.contains("\nCHECK BY HAND: ") && text.ends_with("Mark: 0 of 100.\n"), "{text}");
}

#[test]
fn without_sanitizers_the_memory_case_is_flagged_as_skipped() {
    let folder = scratch();
    let compiler = folder.path().join("cc");
    // A shell writes the script. A file that this process had open to write could not be run at once.
    let script = r#"printf '#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1;; esac\nexec cc "$@"\n' >"$0""#;
    assert!(std::process::Command::new("sh").args(["-c", script]).arg(&compiler).status().unwrap().success());
    std::fs::set_permissions(&compiler, PermissionsExt::from_mode(0o755)).unwrap();
    for name in ["cave", "shed"] {
        let graded = Graded::of(source_grader(name, "SHORT_MALLOC", "--json").arg("--cc").arg(&compiler));
        assert_eq!((graded.mark(), graded.names("skipped").as_str()), (100.0, "memory"));
        graded.assert_flagged("memory check was skipped");
    }
}

#[test]
fn a_compiled_program_has_a_new_folder_for_each_run_and_does_not_sleep() {
    grade_source("crypt", "WRITES_A_FILE SLEEPS=100000", "--case walk,win").assert_right();
}

#[test]
fn a_compiled_race_gets_the_same_report_every_time() {
    let report = || text_of(&mut source_grader("shed", "SILENT_DISCARD", ""));
    let first = report();
    // Its dice are seeded from the time, in seconds.
    std::thread::sleep(std::time::Duration::from_secs(1));
    assert!(first.contains("Turn ") && first == report(), "{first}");
}

#[test]
fn sources_are_taken_as_people_save_them() {
    let cave = read(solution("cave"));
    let utf_16: Vec<u8> =
        format!("\u{feff}{cave}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let with_header = cave.replace("#include <stdio.h>", "#include \"my.h\"");
    let [cave, with_header] = [&cave, &with_header].map(String::as_bytes);
    let header = ("my.h", &b"#include <stdio.h>\n"[..]);
    for (files, arguments) in [
        (&[("-o.C", &utf_16[..])][..], "./-o.C"),
        (&[("a.c", with_header), header], "a.c"),
        (&[("src/a.c", with_header), ("include/my.h", header.1), ("src/._a.c", b"\0\x05")], "."),
        (&[("a.c", b"#include \"b.c\"\n"), ("b.c", cave)], "."),
    ] {
        let graded = grade_files(files, arguments);
        graded.assert_right();
        assert_eq!(graded.json["notes"], serde_json::json!([]));
    }
    let other = b"int main(void) { return 0; }\n";
    let graded = grade_files(
        &[("a.c", other), ("dungeon.c", cave), ("old/dungeon.c", other), ("old/list.c", b"?")],
        ".",
    );
    assert_eq!(graded.mark(), 100.0);
    assert_eq!(graded.flags(), "3 files have a main function. The one graded is dungeon.c.");
}

#[test]
fn c_under_another_name_is_graded_with_a_note() {
    let cave = read(solution("cave"));
    for name in ["dungeon.cpp", "dungeon.c.txt", "dungeon.txt"] {
        for argument in [".", name] {
            let graded = grade_files(&[(name, cave.as_bytes()), ("map.txt", b"1 (2)\n")], argument);
            graded.assert_right();
            assert_eq!(graded.json["notes"][0], format!("{name} is not named as C, and was compiled as C."));
        }
    }
}

#[test]
fn the_teachers_own_headers_can_be_read() {
    let course = scratch();
    std::fs::write(course.path().join("course.h"), "#include <stdio.h>\n").unwrap();
    let source = read(solution("cave")).replace("<stdio.h>", "\"course.h\"");
    grade_files(&[("a.c", source.as_bytes())], &format!("a.c --cflags=-I{}", course.path().display()))
        .assert_right();
}
