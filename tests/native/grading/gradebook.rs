//! Filling a column of each site's export.

use super::class::{FEW_CASES, right, with_no_clue, zip_of};
use super::{DUNGEON_PROGRAM, Files, grader, scratch, write_files};

/// The filled copy, and what the teacher is told. With an error there is no copy.
fn fill(class: Files, export: &[u8], column: &str) -> (Vec<u8>, String) {
    let folder = scratch();
    write_files(folder.path(), &[("class.zip", &zip_of(class)), ("book.csv", export)]);
    let mut grader =
        grader(DUNGEON_PROGRAM, &format!("{FEW_CASES} --class class.zip --out out --gradebook book.csv"));
    let output = grader.args(["--column", column]).current_dir(&folder).output().unwrap();
    assert_eq!(std::fs::read(folder.path().join("book.csv")).unwrap(), export);
    let copy = std::fs::read(folder.path().join("out/filled-book.csv")).unwrap_or_default();
    assert_eq!(output.status.code(), Some(if copy.is_empty() { 2 } else { 0 }));
    (copy, String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// An export before and after: each `{a|b}` is `a` in the one and `b` in the other.
fn before_and_after(text: &str) -> [String; 2] {
    let cell = regex_lite::Regex::new(r"\{(.*?)\|(.*?)\}").unwrap();
    ["$1", "$2"].map(|side| cell.replace_all(text, side).into_owned())
}

#[test]
fn canvas_is_matched_by_id_and_nothing_else_changes() {
    let [before, after] = before_and_after(
        "\u{feff}Student,ID,SIS User ID,Dungeon 2 (8),Dungeon (7),Total\r\n\
        \x20   Points Possible,,,10.00,50.00,(read only)\r\n\
        \"Kim, Jo\",32,007,,{|40},1\r\n\
        \"Kim, Jo\",31,008,\"9\",{12|50},\"a \"\"b\"\"\r\nc\"\r\n\
        \r\n\
        \"Lee, Sam\",22,009,,,\r\n\
        \"Ng, Al\",23,010,,33,\r\n\
        \"Wu, Li\",40,011,,,",
    );
    let class = [
        ("kimjo_31_500_a.c", &right()[..]),
        ("kimjo_32_501_a.c", &with_no_clue()),
        ("leesam_22_502_a.c", b"int main("),
        ("ngal_23_503_a.c", b"int main("),
        ("wuli_41_504_a.c", &right()),
    ];
    let (copy, told) = fill(&class, before.as_bytes(), "dungeon");
    assert_eq!(String::from_utf8(copy).unwrap(), after);
    let expected = "The gradebook to upload is out/filled-book.csv\n\
        `Dungeon (7)` has 2 marks out of 50, matched by `ID`.\n\
        \x20 Left as they were, to check by hand: leesam; ngal (33).\n\
        \x20 Had another mark before: kimjo_31 (12).\n\
        \x20 Handed in work, but match no row, or more than one: wuli.\n\
        \x20 Have a row, but match no work: Wu, Li 40 011.\n";
    assert!(told.starts_with(expected), "{told}");
}

#[test]
fn moodles_worksheet_is_matched_in_any_language() {
    let [before, after] = before_and_after(
        "ID,\"Vollständiger Name\",Bewertung,Bestwertung\n\
        \"Teilnehmer/in 102\",\"Sam Lee\",{|\"9,6\"},\"12,00\"\n\
        \"Teilnehmer/in 101\",\"Sam Lee\",{|12},\"12,00\"\n",
    );
    let class = [
        ("Sam Lee_101_assignsubmission_file/a.c", &right()[..]),
        ("Sam Lee_102_assignsubmission_file/a.c", &with_no_clue()),
    ];
    assert_eq!(String::from_utf8(fill(&class, before.as_bytes(), "Bewertung").0).unwrap(), after);
}

#[test]
fn blackboards_utf_16_is_matched_by_user_name() {
    let [before, after] = before_and_after(
        "\u{feff}\"Last Name\"\t\"First Name\"\t\"Username\"\t\"P [Total Pts: 100 Score] |4711\"\r\n\
        \"Lee\"\t\"Zoë\"\t\"zlee\"\t\"\"\r\n\
        \"Park\"\t\"Lee\"\t\"lee\"\t\"{|80}\"\r\n",
    )
    .map(|text| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    assert_eq!(fill(&[("P_lee_attempt_2026-09-26-23-58-01_a.c", &with_no_clue())], &before, "P").0, after);
}

#[test]
fn d2l_and_a_teachers_own_sheet_are_matched_by_name() {
    let [before, after] = before_and_after(
        "Username,Last Name,First Name,Maze Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator\n\
        #js,Smith,Jane,{|16},#\n#bl1,Lee,Bo,,#\n#bl2,Lee,Bo,,#\n",
    );
    let class = [
        ("101-555 - Jane Smith - Sep 24, 2026 926 PM/a.c", &with_no_clue()[..]),
        ("102-555 - Bo Lee - Sep 24, 2026 926 PM/a.c", &right()),
    ];
    let (copy, told) = fill(&class, before.as_bytes(), "Maze");
    assert_eq!(String::from_utf8(copy).unwrap(), after);
    assert!(told.contains("match no row, or more than one: Bo Lee."), "{told}");

    // This one is not UTF-8, and has a short row.
    let (copy, _) = fill(&[("ann.c", &right())], b"name;r\xe9sum\xe9;mark\nAnn\n", "mark");
    assert_eq!(copy, b"name;r\xe9sum\xe9;mark\nAnn;;100\n");
}

#[test]
fn moodles_gradebook_is_filled_for_those_who_share_no_name() {
    let [before, after] = before_and_after(
        "First name,Last name,Assignment: Maze (Real)\nJo,Kim,-\nJo,Kim,-\nAnn,Lee,{-|100}\n",
    );
    let class = [
        ("Jo Kim_501_assignsubmission_file/a.c", &right()[..]),
        ("Jo Kim_502_assignsubmission_file/a.c", &right()),
        ("Ann Lee_503_assignsubmission_file/a.c", &right()),
    ];
    let (copy, told) = fill(&class, before.as_bytes(), "Assignment");
    assert_eq!(String::from_utf8(copy).unwrap(), after);
    assert!(
        told.contains("more than one: Jo Kim_501; Jo Kim_502.") && !told.contains("another mark"),
        "{told}"
    );
}

#[test]
fn a_column_that_fits_only_by_chance_gives_nobody_a_mark() {
    let export = b"Name,Quiz,Lab\nAnn,9,\nBob,2,\nCy,8,\n";
    let (copy, told) = fill(&[("1.c", b""), ("2.c", &right()), ("3.c", b"")], export, "Lab");
    assert_eq!(copy, export);
    assert!(told.contains("match no row, or more than one: 1; 2; 3."), "{told}");
}

#[test]
fn a_column_that_cannot_be_found_is_told_before_any_grading() {
    for (export, message) in [
        (&b"Student,ID,Maze\n"[..], "it has no column `Lab`. Its columns are `Student`, `ID`, `Maze`"),
        (b"Student,Lab 1,Lab 2\n", "`Lab` could be any of `Lab 1`, `Lab 2`"),
        (b"PK\x03\x04", "Export it as CSV"),
        (b"", "not a row of headings"),
    ] {
        let (_, told) = fill(&[("ann.c", b"")], export, "Lab");
        assert!(told.contains(message), "{told}");
    }
}
