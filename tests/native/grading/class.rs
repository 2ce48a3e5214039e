//! From a course site's download to the sheet of marks.

use std::io::{Cursor, Write};
use std::path::Path;

use flate2::write::GzEncoder;
use zip::write::SimpleFileOptions;

use super::{DUNGEON_PROGRAM, Files, RIDER_PROGRAM, grader, read, scratch, solution, text_of};

/// With these two cases, the right program gets 100, and the one with no clue 80.
pub const FEW_CASES: &str = "--case walk,distance";

pub fn right() -> Vec<u8> {
    read(solution("cave")).into()
}

pub fn with_no_clue() -> Vec<u8> {
    [b"#define NO_CLUE\n".to_vec(), right()].concat()
}

pub fn zip_of(files: Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The names are written as they are, even those that `tar` would refuse.
pub fn tar_gz_of(files: Files) -> Vec<u8> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), flate2::Compression::fast()));
    for (name, content) in files {
        let mut header = tar::Header::new_gnu();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_size(content.len() as u64);
        header.set_cksum();
        tar.append(&header, *content).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

/// The sheet's rows, its heading first.
fn grade_class(program: &str, options: &str, folder: &Path) -> Vec<Vec<String>> {
    let output = grader(program, options).args(["--out", "out"]).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut sheet =
        csv::ReaderBuilder::new().has_headers(false).from_path(folder.join("out/marks.csv")).unwrap();
    sheet.deserialize().map(Result::unwrap).collect()
}

/// Each student's name, mark and note.
pub fn grade_zip_in(folder: &Path, files: Files) -> Vec<[String; 3]> {
    std::fs::write(folder.join("class.zip"), zip_of(files)).unwrap();
    let rows = grade_class(DUNGEON_PROGRAM, &format!("{FEW_CASES} --class class.zip"), folder);
    rows[1..].iter().map(|row| [0, 1, row.len() - 2].map(|nth| row[nth].clone())).collect()
}

pub fn grade_zip(files: Files) -> Vec<[String; 3]> {
    grade_zip_in(scratch().path(), files)
}

#[test]
fn a_canvas_download_is_graded() {
    let with_header = String::from_utf8(right()).unwrap().replace("<stdio.h>", "\"my_io.h\"");
    let rows = grade_zip(&[
        ("smithjane_1234_567_dungeon-1.c", &right()),
        ("leesam_LATE_22_568_my_2_dungeon.c", with_header.as_bytes()),
        ("leesam_LATE_22_569_my_io-2.h", b"#include <stdio.h>\n"),
        ("leesam_LATE_22_572_part-1.c", b"int first;\n"),
        ("leesam_LATE_22_573_part-2.c", b"int second;\n"),
        ("kimjo_31_570_work.tar.gz", &tar_gz_of(&[("dungeon/dungeon.c", &with_no_clue())])),
        ("kimjo_32_571_dungeon.c", b"int main("),
        ("wuli_40_text.html", b"<p>Sorry</p>"),
    ]);
    assert_eq!(
        rows,
        [
            ["kimjo_31", "80", "Nothing tells the distance to the dragon."],
            [
                "kimjo_32",
                "0",
                "CHECK BY HAND: None of it could be run, and it may still deserve marks. The program does not compile."
            ],
            ["leesam", "100", "Handed in late."],
            ["smithjane", "100", ""],
            ["wuli", "", "CHECK BY HAND: up to 100 more. There is no C file, only text.html."],
        ]
    );
}

#[test]
fn a_blackboard_download_is_graded_by_each_last_attempt() {
    let rows = grade_zip(&[
        ("Project_1_jsmith_attempt_2026-09-25-10-00-00.txt", b"Name: Jane Smith"),
        ("Project_1_jsmith_attempt_2026-09-25-10-00-00_dungeon.c", &with_no_clue()),
        ("Project_1_jsmith_attempt_2026-09-26-23-58-01.txt", b"Name: Jane Smith"),
        ("Project_1_jsmith_attempt_2026-09-26-23-58-01_dungeon.tar", &tar_gz_of(&[("dungeon.c", &right())])),
        ("Project_1_s_lee_attempt_2026-09-26-08-00-00.txt", b"Name: Sam Lee"),
    ]);
    assert_eq!(rows[0], ["jsmith", "100", "The last of 2 attempts was graded."]);
    assert_eq!((rows.len(), &rows[1][..2]), (2, &["s_lee", ""].map(String::from)[..]));
}

#[test]
fn a_moodle_download_is_graded_with_folders_or_without() {
    let rows = grade_zip(&[
        ("Week 3/Zoë O'Neil_101_assignsubmission_file_/dungeon.c", &right()),
        ("Week 3/Zoë O'Neil_101_assignsubmission_onlinetext_/onlinetext.html", b"Hello"),
        (
            "Week 3/Sam Lee_102_assignsubmission_file/work.zip",
            &zip_of(&[("work\\dungeon.c", &with_no_clue())]),
        ),
        ("Week 3/Participant_103_assignsubmission_file_dungeon.c", &right()),
        ("__MACOSX/Week 3/._Sam Lee_102_assignsubmission_file", b""),
    ]);
    let marks: Vec<_> = rows.iter().map(|[student, mark, _]| [student, mark]).collect();
    assert_eq!(marks, [["Participant", "100"], ["Sam Lee", "80"], ["Zoë O'Neil", "100"]]);
}

#[test]
fn a_folder_of_races_gets_a_sheet_and_a_report_for_everyone() {
    let folder = scratch();
    let at = |name: &str| folder.path().join(name);
    ["ann", "bob"].into_iter().try_for_each(|name| std::fs::create_dir(at(name))).unwrap();
    std::fs::write(at("ann/dragonrider.c"), format!("#define BARE_LIST\n{}", read(solution("shed"))))
        .unwrap();
    std::fs::copy(solution("shed"), at("cy.c")).unwrap();
    // The second time, the reports are inside the download, and are no student.
    for _ in 0..2 {
        let rows: Vec<String> =
            grade_class(RIDER_PROGRAM, "--class .", folder.path()).iter().map(|row| row.join(",")).collect();
        assert_eq!(
            rows,
            [
                "student,mark,turns,finding,caught,lists,winning,memory,note,id",
                "ann,96.7,20,25,25,6.7,10,10,A list of pieces has no numbers.,",
                "bob,,,,,,,,CHECK BY HAND: up to 100 more. There is no C file.,",
                "cy,100,20,25,25,10,10,10,,",
            ]
        );
    }
    let alone = text_of(grader(RIDER_PROGRAM, "ann").current_dir(&folder));
    assert_eq!(read(at("out/ann.txt")), alone.replace("Graded: ann", "Student: ann."));
    assert!(alone.contains("does not judge style, the header comment, or the use of a 2D array."), "{alone}");
    assert!(read(at("out/marks.csv")).starts_with("\u{feff}student,"));
    assert!(read(at("out/bob.txt")).contains("There is no C file."));
}

#[test]
fn an_archive_cannot_write_outside_its_folder_or_expand_without_limit() {
    let folder = scratch();
    let outside = folder.path().join("outside.h");
    let climbing = format!("{}{}", "../".repeat(10), outside.display());
    let zeros = vec![0; 65 << 20];
    let mut nested = zip_of(&[("dungeon.c", &right())]);
    for _ in 0..5 {
        nested = zip_of(&[("again.zip", &nested)]);
    }
    let rows = grade_zip_in(
        folder.path(),
        &[
            ("ann.zip", &zip_of(&[(&climbing, b""), (outside.to_str().unwrap(), b""), ("a.c", &right())])),
            ("bob.tar.gz", &tar_gz_of(&[("../../../../dungeon.c", &right())])),
            ("cy.tar.gz", &tar_gz_of(&[("zeros", &zeros)])),
            ("dee.c", &zeros[..5 << 20]),
            ("eve.zip", &nested),
            ("fay.tar.gz", &tar_gz_of(&[("dungeon.c", &right())])[..200]),
            ("../gus.c", &right()),
        ],
    );
    assert!(!outside.exists());
    let marks: Vec<&str> = rows.iter().map(|[_, mark, _]| mark.as_str()).collect();
    assert_eq!(marks, ["100", "100", "", "", "", "", "100"]);
    for (row, reason) in
        rows[2..].iter().zip(["more than 64 MiB", "more than 4 MiB", "no C file", "cannot be read"])
    {
        assert!(row[2].starts_with("CHECK BY HAND") && row[2].contains(reason), "{row:?}");
    }
}

#[test]
fn no_name_becomes_a_formula_a_control_code_or_anothers_report() {
    let folder = scratch();
    let names =
        ["=1+1", "@a;-b", "a\u{1b}[2J", "b,\"c\"", "x!", "X?"].map(|name| format!("{name}/notes.txt"));
    let rows = grade_zip_in(folder.path(), &names.each_ref().map(|name| (name.as_str(), &b""[..])));
    let students: Vec<&str> = rows.iter().map(|[student, ..]| student.as_str()).collect();
    assert_eq!(students, ["'=1+1", "'@a;'-b", "X?", "a␛[2J", "b,\"c\"", "x!"]);
    let reports = folder.path().join("out").read_dir().unwrap();
    let mut reports: Vec<_> =
        reports.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    reports.sort();
    assert_eq!(
        reports,
        ["X_.txt", "__1_1.txt", "__a_-b.txt", "a__2J.txt", "b__c_.txt", "marks.csv", "x_-2.txt"]
    );
}

#[test]
fn grading_again_keeps_the_earlier_sheet_and_reports_aside() {
    let folder = scratch();
    let at = |name: &str| folder.path().join(name);
    let grade = |student: &str| {
        std::fs::write(at("class.zip"), zip_of(&[(student, &right())])).unwrap();
        text_of(grader(DUNGEON_PROGRAM, "--case walk --class class.zip --out out").current_dir(&folder))
    };
    assert!(!grade("ann.c").contains("earlier"));
    std::fs::write(at("out/marks.csv"), "edited").unwrap();
    std::fs::write(at("out/to do.txt"), "the teacher's own").unwrap();
    assert!(grade("bob.c").starts_with("The earlier sheet and reports were moved to out/earlier-1\n"));
    grade("cy.c");
    let files = walkdir::WalkDir::new(at("out")).sort_by_file_name().into_iter().map(Result::unwrap);
    let files = files
        .filter(|it| it.path().is_file())
        .map(|it| it.path().strip_prefix(at("out")).unwrap().to_owned());
    let kept = "cy.txt,earlier-1/ann.txt,earlier-1/marks.csv,earlier-2/bob.txt,earlier-2/marks.csv,marks.csv,to do.txt";
    assert_eq!(files.collect::<Vec<_>>(), kept.split(',').map(Path::new).collect::<Vec<_>>());
    assert_eq!(read(at("out/earlier-1/marks.csv")), "edited");
}

#[test]
fn the_class_is_printed_with_how_it_was_told_apart() {
    let folder = scratch();
    let warns = [b"#define WARNING\n", read(solution("maze")).as_bytes()].concat();
    let files = [
        ("hw/lee_12_345_a.c", &warns[..]),
        ("hw/kim_13_346_a.c", b""),
        ("hw/Jo Ng/a.c", b""),
        ("hw/bo.c", b""),
    ];
    std::fs::write(folder.path().join("class.zip"), zip_of(&files)).unwrap();
    assert_eq!(
        text_of(grader(DUNGEON_PROGRAM, "--case walk --class class.zip --out out").current_dir(&folder)),
        "Told apart by Canvas's names in hw: kim; lee.\n\
        Told apart by the names of the files in hw: bo.\n\
        Told apart by the names of the folders in hw: Jo Ng.\n\
        Students: 4. To check by hand: 3. The marks are in out/marks.csv\n"
    );
    let sheet = read(folder.path().join("out/marks.csv"));
    assert!(
        sheet.ends_with("\"It compiles only with warnings allowed, and was graded so.\",12\n"),
        "{sheet}"
    );
    assert!(read(folder.path().join("out/lee.txt")).starts_with("Student: lee (12).\n"));
}
