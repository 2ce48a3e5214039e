//! A program that is right on Windows is right, and so is one that is right on Linux.

use super::{DUNGEON_PROGRAM, RIDER_PROGRAM, grade_files, grade_source, read, solution};

/// A solution with each of these texts changed for another.
fn changed(name: &str, changes: &[(&str, &str)]) -> Vec<u8> {
    let change = |source: String, (old, new): &(&str, &str)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    };
    changes.iter().fold(read(solution(name)), change).into()
}

#[test]
fn habits_are_no_mistake() {
    for switches in [
        "CONIO",
        "WINDOWS_H",
        "GETCH",
        "SCANF_S ASK_NAMES",
        "FFLUSH_GETCHAR",
        "FFLUSH_CHAR",
        "GETS_NAMES",
        "RANDMAX",
        "CLS COLOR PAUSE VOID_MAIN CURLY ASK_NAMES",
        "CP1252 FIXED_NAMES",
    ] {
        grade_source("riders", switches, "").assert_right();
    }
    grade_source("maze", "SINGULAR", "").assert_right();
}

#[test]
fn a_race_may_take_its_keys_with_getch() {
    let turn = "if (scanf(\"%d\", &x) != 1) return 0;\n        int d";
    let pauses_unasked = ("if (count(h) == 6)", "getch(); if (count(h) == 6)");
    let source = changed("shed", &[(turn, "if (getch() != '0') return 0; int d"), pauses_unasked]);
    grade_files(RIDER_PROGRAM, &[("a.c", &source)], "a.c").assert_right();
}

#[test]
fn a_dungeon_may_use_windowss_library_and_the_names_that_it_leaves_free() {
    let source = changed(
        "maze",
        &[
            ("#define N 4000", "#include <Windows.h>\n#define N 4000\nint random(int most) { return most; }"),
            ("long long a, b;", "__int64 a, b; SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), 2);"),
            ("%lld", "%I64d"),
            (
                "sscanf(s + 1, \" %255[^\\n]\", item[n])",
                "sscanf_s(s + 1, \"%c%255[^\\n]\", held, 1, item[n], 256); *held = 0",
            ),
            ("strcpy(line, held);", "strcpy_s(line, sizeof line, held); getch();"),
            ("if (!a) {", "fflush(stdin); if (!a) {"),
            ("strcmp(held, \"sword\")", "_stricmp(strupr(held), \"sword\")"),
        ],
    );
    grade_files(DUNGEON_PROGRAM, &[("a.c", &source)], "a.c").assert_right();
}

#[test]
fn a_program_may_rely_on_fflush_doing_nothing_as_on_linux() {
    let source = changed("shed", &[("int d = rand", "fflush(stdin); getchar(); int d = rand")]);
    grade_files(RIDER_PROGRAM, &[("a.c", &source)], "a.c").assert_right();
}

#[test]
fn includes_ignore_letter_case_and_take_either_slash() {
    for (include, header, arguments) in [
        ("<Stdio.h>", "unused.h", "src/a.c"),
        ("\"STDIO.H\"", "unused.h", "src/a.c"),
        ("\"defs.h\" /* a comment\n that goes on */", "src/Defs.h", "src/a.c"),
        ("\"inc\\defs.h\"", "src/Inc/defs.h", "src/a.c"),
        ("\"..\\\\inc\\\\defs.h\"", "inc/Defs.h", "."),
        ("\"C:\\Users\\me\\defs.h\"", "defs.h", "."),
        ("<defs.h>", "src/defs.h", "."),
    ] {
        let files =
            [("src/a.c", &changed("cave", &[("<stdio.h>", include)])[..]), (header, b"#include <stdio.h>\n")];
        let graded = grade_files(DUNGEON_PROGRAM, &files, &format!("--case walk {arguments}"));
        graded.assert_right();
        assert_eq!(graded.json["notes"], serde_json::json!([]), "{include}");
    }
}
