//! Downloads as the sites and teachers really make them: who is in each, and which of their files is graded.

use std::io::Write;

use super::class::{FEW_CASES, grade_zip, right, tar_gz_of, with_no_clue, zip_of};
use super::{DUNGEON_PROGRAM, Files, grader, read, scratch, write_files};

/// Each student as `name mark`, with a `!` if they are flagged.
fn marks(files: Files) -> String {
    let flag = |note: &str| if note.starts_with("CHECK BY HAND") { "!" } else { "" };
    let rows = grade_zip(files).into_iter().map(|[name, mark, note]| format!("{name} {mark}{}", flag(&note)));
    rows.collect::<Vec<_>>().join(", ")
}

/// The students in a download whose files all hold a `main`.
fn students(names: &[&str]) -> String {
    let files: Vec<(&str, &[u8])> = names.iter().map(|&name| (name, &b"int main("[..])).collect();
    grade_zip(&files).into_iter().map(|[name, ..]| name).collect::<Vec<_>>().join(", ")
}

fn including(header: &str) -> Vec<u8> {
    String::from_utf8(right()).unwrap().replace("<stdio.h>", &format!("\"{header}\"")).into()
}

const HEADER: &[u8] = b"#include <stdio.h>\n";

#[test]
fn a_class_in_one_folder_shares_its_header_but_not_a_students() {
    let (shared, borrowed) = (including("dungeon.h"), including("alice.h"));
    let files = [
        ("hw1/alice.c", &borrowed[..]),
        ("hw1/alice.h", HEADER),
        ("hw1/bob.c", &shared),
        ("hw1/cy/main.c", &shared),
        ("hw1/dee.c", &borrowed),
        ("hw1/dungeon.h", HEADER),
    ];
    assert_eq!(marks(&files), "alice 100, bob 100, cy 100, dee 0!");
}

#[test]
fn sections_hold_students_and_students_hold_versions() {
    for (names, found) in [
        (&["secA/alice/dungeon.c", "secA/bob/dungeon.c", "secB/carol/dungeon.c"][..], "alice, bob, carol"),
        (&["all/Mon/al.c", "all/Mon/bo.c", "all/Tue/cy.c", "all/Tue/di.c"], "al, bo, cy, di"),
        (
            &["sec1/al/a.c", "sec1/bo/a.c", "sec1/cy/a.c", "sec2/al/a.c", "sec2/di/a.c", "sec2/ed/a.c"],
            "bo, cy, di, ed, sec1/al, sec2/al",
        ),
        (
            &["Section 1/jane.c", "Section 1/tom.c", "Section 2/jane.c", "Section 2/bob.c"],
            "Section 1/jane, Section 2/jane, bob, tom",
        ),
        (&["secA/kim_1_20_a.c", "secA/lee_2_21_a.c", "secB/Jo_3_assignsubmission_file/a.c"], "Jo, kim, lee"),
        (&["alice/v1/dungeon.c", "alice/v2/dungeon.c", "bob/src/dungeon.c"], "alice, bob"),
        (&["alice/easy/a.c", "alice/hard/a.c", "bob/easy/a.c", "bob/hard/a.c"], "alice, bob"),
        (&["alice/cave/a.c", "alice/crypt/a.c", "bob/maze/a.c"], "alice, bob"),
        (&["alice/lab_1_2_main.c", "bob/lab_1_2_main.c"], "alice, bob"),
        (&["alice/alice.c", "alice/alice2.c"], "alice"),
    ] {
        assert_eq!(students(names), found);
    }
}

#[test]
fn a_zip_around_the_class_is_opened_but_not_one_students() {
    let class = zip_of(&[("kim_1_20_a.c", &right()), ("lee_2_21_a.c", &with_no_clue())]);
    assert_eq!(marks(&[("submissions.zip", &class)]), "kim 100, lee 80");
    assert_eq!(marks(&[("mail/all.zip", &zip_of(&[("submissions.zip", &class)]))]), "kim 100, lee 80");
    assert_eq!(
        marks(&[("jane.zip", &zip_of(&[("main.c", &including("list.h")), ("list.h", HEADER)]))]),
        "jane 100"
    );
}

#[test]
fn names_that_only_look_like_a_sites_are_taken_whole() {
    assert_eq!(students(&["hw_1_2_jane/dungeon.c", "hw_1_2_bo/dungeon.c"]), "hw_1_2_bo, hw_1_2_jane");
    assert_eq!(students(&["hw_1_2_jane.c", "hw_1_2_bo.c"]), "hw_1_2_bo, hw_1_2_jane");
}

#[test]
fn a_students_other_files_do_not_make_their_folder_a_class() {
    let rows = marks(&[
        ("alice/dungeon.c", &right()),
        ("alice/IMG_2026_09_26.jpg", b""),
        ("alice/Screenshot_20260926_235801_Chrome.png", b""),
        ("bob/dungeon.c", &right()),
        ("bob/my_run_log_2026-09-26-23-58-01.txt", b""),
    ]);
    assert_eq!(rows, "alice 100, bob 100");
}

#[test]
fn a_header_in_a_students_archive_comes_before_the_shared_one() {
    let own = zip_of(&[("src/main.c", &including("dungeon.h")), ("include/dungeon.h", HEADER)]);
    let files = [("zoe.zip", &own[..]), ("bob.c", &right()), ("dungeon.h", b"#error the course's\n")];
    assert_eq!(marks(&files), "bob 100, zoe 100");
}

#[test]
fn versions_that_a_student_numbered_are_not_taken_for_canvass_copies() {
    let files = [("kim_13_600_dungeon-2.c", &right()[..]), ("kim_13_601_dungeon-1.c", &with_no_clue())];
    let [_, _, note] = &grade_zip(&files)[0];
    assert!(note.starts_with("CHECK BY HAND") && note.contains("dungeon-2.c may be newer"), "{note}");
}

#[test]
fn canvas_groups_and_copies_are_understood() {
    let rows = marks(&[
        ("group_1_17_514_dungeon.c", &including("rooms.h")),
        ("group_1_17_515_rooms.h", HEADER),
        ("kimjo_13_600_dungeon.c", &including("rooms-2.h")),
        ("kimjo_13_601_rooms-2.h", HEADER),
        ("leeann_12_503_1_dungeon.c", &including("rooms.h")),
        ("leeann_12_502_rooms.h", b"#error older\n"),
        ("leeann_12_504_rooms-0f8fad5b-d9cb-469f-a165-70867728950e.h", HEADER),
        ("smithjane_1234_567_dungeon.c", &with_no_clue()),
        ("smithjane_1234_900_dungeon-1.c", &right()),
        ("wuli_14_998_work-1.zip", &zip_of(&[("a.c", &with_no_clue())])),
        ("wuli_14_1002_work-2.zip", &zip_of(&[("a.c", &right())])),
    ]);
    assert_eq!(rows, "group_1 100, kimjo 100, leeann 100, smithjane 100, wuli 100");
}

#[test]
fn blackboards_names_are_read_in_any_language() {
    let named = |user: &str, rest: &str| format!("P_{user}_poging_2026-09-26-23-58-01{rest}");
    assert_eq!(students(&[&named("jsmith", "_dungeon.c"), &named("jsmith", ".txt")]), "jsmith");
    assert_eq!(students(&[&named("s_100", "_a.c"), &named("s_200", "_a.c")]), "s_100, s_200");
    let receipt = b"Naam: Jane Smith (jane_smith)\r\nOpdracht: P\r\n";
    assert_eq!(marks(&[(&named("jane_smith", ".txt"), receipt)]), "jane_smith !");
}

#[test]
fn moodle_has_groups_and_people_with_one_name() {
    let rows = marks(&[
        (". Sukarno_12_assignsubmission_file/dungeon.c", &right()),
        ("Default group_assignsubmission_file_dungeon.c", &including("rooms.h")),
        ("Default group_assignsubmission_file_rooms.h", HEADER),
    ]);
    assert_eq!(rows, ". Sukarno 100, Default group 100");
}

#[test]
fn d2l_is_graded_by_the_later_attempt() {
    let rows = marks(&[
        ("101-555 - Jane Smith - Sep 24, 2026 926 PM/dungeon.c", &right()),
        ("101-555 - Jane Smith - Sep 24, 2026 1126 AM/dungeon.c", &with_no_clue()),
        ("102-555 - Bo Lee-Ng - Sep 30, 2026 1201 PM - dungeon.c", &with_no_clue()),
        ("102-555 - Bo Lee-Ng - Oct 1, 2026 1201 AM - dungeon.c", &right()),
        ("103-555 - Luc Roy - 1 août 2026 2126/a.c", &right()),
        ("103-555 - Luc Roy - 2 août 2026 2126/a.c", &right()),
        ("index.html", b"<html>"),
    ]);
    assert_eq!(rows, "Bo Lee-Ng 100, Jane Smith 100, Luc Roy 100!");
}

#[test]
fn a_name_in_utf_8_needs_no_flag_in_the_zip() {
    // Written in ASCII, the name has no flag. Its bytes are then changed in place.
    let mut zip = zip_of(&[("Jos??/a.txt", b"")]);
    while let Some(at) = memchr::memmem::find(&zip, b"Jos??") {
        zip[at..at + 5].copy_from_slice("José".as_bytes());
    }
    let folder = scratch();
    write_files(folder.path(), &[("class.zip", &zip)]);
    assert!(
        grader(DUNGEON_PROGRAM, "--class class.zip --out out")
            .current_dir(&folder)
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(read(folder.path().join("out/marks.csv")).contains("\nJosé,"));
}

#[test]
fn a_draft_is_not_the_one_graded_and_the_choice_is_flagged() {
    let files = [("alice/main.c", &right()[..]), ("alice/old/dungeon_draft.c", &with_no_clue())];
    assert_eq!(
        grade_zip(&files),
        [["alice", "100", "CHECK BY HAND: 2 files have a main function. The one graded is main.c."]]
    );
}

#[test]
fn data_and_litter_are_passed_over_and_what_may_hold_source_is_flagged() {
    let mut data = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    data.write_all(b"1 (2)\n").unwrap();
    let (source, objects) = (right(), Vec::from_iter((0..6_000).map(|nth| format!(".git/objects/{nth}"))));
    let with_git: Vec<(&str, &[u8])> =
        objects.iter().map(|it| (it.as_str(), &b""[..])).chain([("a.c", &source[..])]).collect();
    let deep = (0..3).fold(zip_of(&[("a.c", &source)]), |inner, _| zip_of(&[("again.zip", &inner)]));
    let rows = marks(&[
        ("ann/a.c", &source),
        ("ann/map.txt.gz", &data.finish().unwrap()),
        ("bob.tar.gz", &tar_gz_of(&with_git)),
        ("cy/a.c", &with_no_clue()),
        ("cy/newer.zip", &deep),
        ("dee/a.c", &with_no_clue()),
        ("dee/newer.rar", b"Rar!"),
    ]);
    assert_eq!(rows, "ann 100, bob 100, cy 80!, dee 80!");
}

#[test]
fn a_link_to_a_classmates_work_is_not_followed() {
    let folder = scratch();
    write_files(folder.path(), &[("class/ann/a.c", &right()), ("class/bob/notes.md", b"")]);
    std::os::unix::fs::symlink("../ann/a.c", folder.path().join("class/bob/a.c")).unwrap();
    let options = format!("{FEW_CASES} --class class --out out");
    assert!(grader(DUNGEON_PROGRAM, &options).current_dir(&folder).output().unwrap().status.success());
    let sheet = read(folder.path().join("out/marks.csv"));
    assert!(
        sheet.contains("\nann,100,") && sheet.contains("\nbob,,") && sheet.contains("a.c is a link"),
        "{sheet}"
    );
}
