//! `dungeon import`: Graphviz DOT and edge lists, as maps.

use dragon_island::dungeon::{Difficulty, ImportOptions, Map, Reader, generate, import_graph, write_dot};
use proptest::prelude::*;

use crate::fixtures::DUNGEON;
use crate::terminal::{DUNGEON_PROGRAM, run};

/// The map's text with `;` for each line end, or else the error.
fn imported(graph: impl AsRef<[u8]>) -> String {
    match Reader::new(graph.as_ref()).import(ImportOptions::default()) {
        Ok(import) => import.text.strip_suffix("0 (0)\n").unwrap().replace('\n', ";"),
        Err(error) => error.to_string(),
    }
}

/// A map's exits like `Hall>1`, under the names that the graph had.
fn exits_of(map: &str) -> String {
    let name = |id: &str| {
        let was = map
            .lines()
            .find_map(|line| line.strip_prefix(&format!("# Room {id} was \""))?.strip_suffix("\"."));
        was.unwrap_or(id).to_owned()
    };
    let rooms = map
        .lines()
        .filter(|line| !line.starts_with(['#', '0']))
        .filter_map(|line| line.strip_suffix(')')?.split_once(" ("));
    let mut exits: Vec<String> = rooms
        .flat_map(|(id, exits)| {
            exits.split_terminator(',').map(move |exit| format!("{}>{}", name(id), name(exit)))
        })
        .collect();
    exits.sort();
    exits.join(" ")
}

#[test]
fn every_case_gives_its_hallways_and_says_how_it_was_read() {
    let cases: serde_json::Map<_, _> =
        serde_json::from_str(&crate::fixture("cases/import/expected.json")).unwrap();
    assert_eq!(std::fs::read_dir("tests/fixtures/cases/import").unwrap().count(), cases.len() + 1);
    for (file, expected) in cases {
        let (status, map, notes) = run(DUNGEON_PROGRAM, &format!("import cases/import/{file}"), "");
        assert_eq!((status, exits_of(&map).as_str()), (0, expected["exits"].as_str().unwrap()), "{file}");
        assert_eq!(
            map.lines().filter(|line| !line.starts_with(['#', '0'])).count(),
            expected["rooms"],
            "{file}"
        );
        assert!(notes.contains(expected["note"].as_str().unwrap()), "{file}: {notes}");
    }
}

#[test]
fn a_table_is_read_as_programs_write_it() {
    let (numbers, names) = ("11>12 12>13", "Hall, east>Pit Pit>Küche");
    for (program, graph, exits) in [
        ("pandas, with no column names", ",0,1\n0,11,12\n1,12,13\n", numbers),
        ("pandas, saved twice", ",Unnamed: 0,a,b\n0,0,11,12\n1,1,12,13\n", numbers),
        ("pandas, with no heading", "0,\"Hall, east\",Pit\n1,Pit,Küche\n", names),
        ("pandas, with a gap", ",source,target\n0,11,12.0\n1,12,13.0\n2,13,\n", numbers),
        ("pandas, with spaces", " source label target\n0 11 a 12\n1 12  13\n", numbers),
        (
            "write.csv",
            "\"\",\"from\",\"to\"\n\"1\",1e+05,2\n\"2\",2,100000\n\"3\",3,NA\n",
            "100000>2 2>100000",
        ),
        ("write.csv, of a room called NA", "\"\",\"A\",\"B\"\n\"1\",\"EU\",\"NA\"\n", "EU>NA"),
        ("write.csv2", "\"\";\"V1\";\"V2\";\"w\"\n\"1\";11;12;1,5\n\"2\";12;13;2\n", numbers),
        ("write.table", "\"from\" \"to\"\n\"1\" 11 12\n\"2\" 12 13\n", numbers),
        ("write.table, of names", "\"A\" \"B\"\n\"1\" \"a \\\"b\\\"\" \"c\"\n", "a \"b\">c"),
        (
            "Excel",
            "sep=;\r\nMy cave;;;\r\n;;;\r\n;Von;Nach;Notiz\r\n;Hall, east;Pit;\"a\nb;c\"\r\n;Pit;Küche;1,5\r\n",
            names,
        ),
        ("Excel, with a total", "#,From,To,Cost\n1,11,12,2\n2,12,13,3\nTotal,,,5\n", numbers),
        (
            "Gephi",
            "Source,Target,Type,Id,Label,timeset,Weight\n11,12,Directed,0,,,1\n12,13,Directed,1,,,1\n",
            numbers,
        ),
        ("NetworkX", "a b {'weight': 1, 'key': 2}\nc d {'weight': 3, 'key': 4}\n", "a>b c>d"),
        ("NetworkX, with commas", "11,12,{'a': 1, 'b': 2}\n12,13,{}\n", numbers),
        ("NetworkX, with no data", "a b\nb c\n", "a>b b>c"),
        ("NumPy", "1.100000000000000000e+01 1.200000000000000000e+01\n1.2e+01 1.3e+01\n", numbers),
        ("a chat", "```csv\nId,Room A,Room B\n1,11,12\n2,12,13\n```\n", numbers),
        ("Markdown", "| from | to |\n|---|:-:|\n| 11 | 12 |\n| 12 | 13 |\n", numbers),
        ("to_markdown", "|    | A | B |\n|---:|:--|:--|\n|  0 | a | b |\n|  1 | b | c |\n", "a>b b>c"),
        (
            "to_markdown, with known words",
            "|   | from | to |\n|--:|:--|:--|\n| 0 | a | b |\n| 1 | b | c |\n",
            "a>b b>c",
        ),
        ("spaces around the commas", "from , to\na , b\nc , d\n", "a>b c>d"),
        ("psql", " here | there\n------+------\n a    | b\n b    | c\n", "a>b b>c"),
        ("pandas, printed", "  source target\n0      a      b\n1      b      c\n", "a>b b>c"),
        ("R, printed", "  from to\n1    a  b\n2    b  c\n", "a>b b>c"),
        ("a grid", "from;to\n1,1;1,2\n1,2;2,2\n", "1,1>1,2 1,2>2,2"),
        ("a name with a comma", "from;to\nPit;Hall\nHall;Hall, east\n", "Hall>Hall, east Pit>Hall"),
        ("two files joined", "a,b\n11,12\na,b\n12,13\n", numbers),
        ("a label with another separator", "11,12,a;b\n12,13,c;d\n", numbers),
    ] {
        let import = import_graph(graph, ImportOptions::default())
            .unwrap_or_else(|error| panic!("{program}: {error}"));
        assert_eq!(exits_of(&import.text), exits, "{program}");
        let as_map = graph.parse::<Map>().unwrap_err().to_string();
        assert!(as_map.contains("looks like a list of edges"), "{program}: {as_map}");
    }
}

#[test]
fn the_notes_tell_of_every_line_and_column() {
    let graph = "My cave\nto;cost;from\n# a note\nHall;1;2.0\nNA;2;hall\n;3;\nHall;4;2\n";
    assert_eq!(
        import_graph(graph, ImportOptions::default()).unwrap().notes,
        [
            "Every hallway is one-way.",
            "Columns 3 (`from`) and 1 (`to`) were read as where each hallway starts and ends, with semicolons between the columns.",
            "Column 2 (`cost`) was not read.",
            "Line 1 was skipped as text above the edges.",
            "Line 2 was taken as the heading.",
            "Line 3 was skipped as a comment.",
            "Line 5 was read as one room and no hallway.",
            "Line 6 was skipped for naming no room.",
            "`NA` was read as an empty cell.",
            "Numbers were read by value, so `2.0` is 2.",
            "An exit that was given twice was kept once.",
            "`Hall` and `hall` are two rooms. If they are one, spell them alike.",
            "2 rooms got a new number. The comments below the rooms have the names.",
        ]
    );
}

#[test]
fn the_notes_tell_of_a_ruled_line_and_of_a_heading_that_could_be_a_hallway() {
    assert!(notes_of("from|to\n---|---\n1|2\n").contains("Line 2 was skipped as a ruled line."));
    let advice = "If line 1 is a hallway, put a heading of `from` and `to` above it.";
    assert!(notes_of("Hall,Pit\nDen,Loft\nLoft,Well\n").contains(advice));
    for sure in ["from,to\nDen,Loft\n", ",a,b\n0,Den,Loft\n1,Loft,Well\n"] {
        assert!(!notes_of(sure).contains(advice), "{sure}");
    }
}

#[test]
fn a_cell_that_lists_several_exits_is_refused_at_its_line() {
    for (graph, cell) in [
        ("Room\tLeads to\nPit\tHall\nHall\tPit, Den\nDen\tHall\n", "Pit, Den"),
        ("room,exits\n1,2\n2,\"3,4\"\n", "3,4"),
        ("from,to\n1,2\n2,1;3\n", "1;3"),
    ] {
        let error = imported(graph);
        assert!(
            error.starts_with(&format!("Line 3, column 1: `{cell}` looks like several rooms")),
            "{error}"
        );
    }
}

fn notes_of(graph: &str) -> String {
    import_graph(graph, ImportOptions::default())
        .unwrap_or_else(|error| panic!("{graph}: {error}"))
        .notes
        .join(" ")
}

fn assert_refused(graph: &str, line: usize, cause: &str) {
    let error = imported(graph);
    assert!(error.starts_with(&format!("Line {line}, ")) && error.contains(cause), "{graph}: {error}");
}

fn assert_exits(graph: &str, exits: &str) {
    let import =
        import_graph(graph, ImportOptions::default()).unwrap_or_else(|error| panic!("{graph}: {error}"));
    assert_eq!(exits_of(&import.text), exits, "{graph}");
}

#[test]
fn a_name_that_may_be_cut_at_its_spaces_is_refused() {
    for (graph, line, cell) in [
        ("Great Hall Crypt {}\nCrypt Old Well {}\n", 1, "Crypt"),
        ("Pit Den {}\nPit Room 1 {'weight': 2}\n", 2, "1"),
        ("Hall, east,Pit,{}\nPit,Hall, east,{}\n", 1, "Pit"),
        ("Great Hall Crypt 2.5\nGreat Well Pit 1\n", 1, "Crypt"),
        ("Great Hall Crypt\nCrypt Old Well\n", 2, "Well"),
        ("Room 1 Room 2\nRoom 2 Room 3\n", 1, "Room"),
    ] {
        assert_refused(graph, line, &format!("`{cell}` left over after two rooms"));
    }
    for mended in
        ["\"Great Hall\" Crypt {}\nCrypt \"Old Well\" {}\n", "Great Hall\tCrypt\t{}\nCrypt\tOld Well\t{}\n"]
    {
        assert_exits(mended, "Crypt>Old Well Great Hall>Crypt");
    }
}

#[test]
fn a_first_column_that_may_number_the_rows_is_refused_or_noted() {
    let rows = "0,1,2\n1,2,3\n2,3,1\n3,3,7\n";
    for graph in [
        rows,
        "0,1,2.0\n1,2,3.0\n2,3,\n",
        "0,Hall,Pit\n1,Den,Well\n",
        "0\t5\t6\n1\t5\t7\n",
        "0,Hall,Pit,0.5\n1,Hall,Den,2\n",
    ] {
        assert_refused(graph, 1, "Column 1 counts up from `0`");
    }
    assert_exits(&format!("row,from,to\n{rows}"), "1>2 2>3 3>1 3>7");
    assert_exits(&format!("from,to,weight\n{rows}"), "0>1 1>2 2>3 3>3");
    // R counts from 1, and pandas keeps the numbers of the rows that pass a filter.
    for graph in ["\"1\" 1 2\n\"2\" 2 3\n\"3\" 3 7\n", "0,1,2\n2,2,3\n3,3,7\n"] {
        assert!(notes_of(graph).contains("If column 1 only numbers the rows"), "{graph}");
    }
}

#[test]
fn a_line_with_several_exits_is_refused_or_noted() {
    for (graph, line, cell) in [
        ("#-\n# GMT Sun Jan  3 02:12:20 2027\n# \n1 2 3\n2 3 4\n3 4 1\n4 1 2\n", 4, "3"),
        ("#-\n# GMT Sun Jan  3 02:12:20 2027\n# \n0 1 7\n1 1 8\n", 4, "7"),
        ("1 2 3\n2 3 4\n3 4 1\n4 1 2\n", 1, "3"),
        ("1 2 3\n2 4\n3 4\n4", 1, "3"),
        ("Hall,Pit,Den\nPit,Den,Hall\nDen,Hall,\n", 1, "Den"),
        ("room,exit1,exit2\n1,2,3\n2,1,4\n3,1,\n4,2,\n", 1, "exit2"),
        ("from,to,to 2\n1,2,3\n", 1, "to 2"),
        ("room,north,east,south\nHall,Pit,,\nPit,,,Hall\n", 3, "Hall"),
    ] {
        assert_refused(graph, line, &format!("`{cell}` looks like another exit"));
    }
    assert!(notes_of("Hall,Pit,Den\nPit,Loft,Well\n").contains("If `Den` on line 1 is another exit"));
}

#[test]
fn weights_and_labels_are_not_taken_for_rooms() {
    for graph in [
        "1 2 5\n2 3 7\n3 1 2\n",
        "1 2 1\n2 3 1\n3 1 1\n",
        "1 2 door\n2 3 gate\n3 1 door\n",
        "V1,V2,V3\n1,2,5\n2,3,7\n3,1,2\n",
        "a,b,weight\n1,2,3\n2,3,1\n3,1,2\n",
        "from,to,steps\n1,2,3\n2,3,1\n3,1,2\n",
    ] {
        assert_exits(graph, "1>2 2>3 3>1");
    }
    assert_exits("0 1 0.5\n1 2 4\n", "0>1 1>2");
    for graph in ["a b 5\nb c 7\n", "from to kind\na b door\nb c gate\n", "u v label\na b door\nb c gate\n"] {
        assert_exits(graph, "a>b b>c");
    }
    for graph in ["0 1 5\n0 2 1\n1 2 3\n", "1 2 0.5\n2 3 4\n", "0 1 1.0\n1 2 3.0\n", "0 1 {}\n1 2 {}\n"] {
        assert!(!notes_of(graph).contains("If "), "{graph}");
    }
}

#[test]
fn a_hallway_that_may_be_the_heading_of_pandas_is_noted() {
    for graph in ["0,1\n1,2\n2,3\n", "0,1\nHall,Pit\n", "0,1,2\n5,6,0.5\n"] {
        assert!(notes_of(graph).contains("Line 1 was read as a hallway from `0` to `1`."), "{graph}");
    }
}

#[test]
fn a_workbook_is_refused_with_advice_to_save_it_as_csv() {
    assert!(imported(b"PK\x03\x04\x14\0\0\0[Content_Types].xml").ends_with("a spreadsheet as CSV in UTF-8."));
}

#[test]
fn bytes_that_could_make_two_names_one_are_refused_at_their_line() {
    assert!(
        imported(b"from,to\n1,2\nK\xfcche,K\xf6che\n")
            .starts_with("Line 3, column 1: This line is not UTF-8")
    );
    let lone_surrogate =
        [0xfeff, 0x31, 0x2c, 0x32, 0xa, 0x32, 0x2c, 0xd800, 0xa].map(u16::to_le_bytes).concat();
    assert!(imported(lone_surrogate).starts_with("Line 2, column 1: This line is not UTF-8"));
}

#[test]
fn dot_is_read_as_people_write_it() {
    let long_comment = format!("/*\n{} */\ngraph {{ 1 -- 2 }}", " * a licence\n".repeat(30));
    for (graph, map) in [
        ("digraph { 1 -> 2 -> 3; 3 -> 1; 1 -> 2 }", "1 (2);2 (3);3 (1);"),
        ("Strict Graph G {\r\n 1--2\r\n 7 }", "1 (2);2 (1);7 ();"),
        (&long_comment, "1 (2);2 (1);"),
        (
            "digraph{-1->-2[w=-3]-2->9223372036854775807}",
            "-1 (-2);-2 (9223372036854775807);9223372036854775807 ();",
        ),
        ("digraph { subgraph s {1 {2}} subgraph s {3} subgraph s {} -> 4 }", "1 (4);2 (4);3 (4);4 ();"),
        ("/* a */ digraph { \"1\" + /* b */ \"2\" -> 3 -- 4 }", "12 (3);3 (4);4 (3);"),
        ("digraph { label=<<b>#1</b> cave> 1 }", "# #1 cave;1 ();"),
        ("digraph { 1 -> {2 3} -> 4; 5, 6 -> 1 }", "1 (2,3);2 (4);3 (4);4 ();5 (1);6 (1);"),
        ("digraph { 1 -> 2 [dir=both]; { edge [dir=back] 2 -> 3 } 3 -> 4 }", "1 (2);2 (1);3 (2,4);4 ();"),
        (
            "# cpp\ndigraph { // a\tb\n label=\"My \\\"cave\\\"\"; node [width=.5][shape=box]\n\
             subgraph cluster_a { label=no; rank=same; 1:e:n -> 2 [label=<<b>x</b>>] } }",
            "# My \"cave\";1 (2);2 ();",
        ),
        (
            "digraph { 0 -> 1 -> Küche -> \"a\\nb\" -> 01 }",
            "2 (1);1 (3);3 (4);4 (5);5 ();# Room 2 was \"0\".;# Room 3 was \"Küche\".;# Room 4 was \"a\\nb\".;# Room 5 was \"01\".;",
        ),
    ] {
        assert_eq!(imported(graph), map, "{graph}");
    }
}

#[test]
fn an_edge_list_is_read_as_people_save_it() {
    let utf_16: Vec<u8> = "\u{feff}1\t2\r\n2\t3\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(imported(utf_16), "1 (2);2 (3);3 ();");
    for graph in [
        "1 2\n2 3",
        "\u{feff}Source,Target\r\n1,2\r\n2,3\r\n",
        "a;b\n1;2\n2;3",
        "# a comment\n% another\n\n  1 \u{a0} 2\n2   3\n",
        "\"1\",\"2\"\n\"2\", \"3\"",
        "1 2 {}\n2 3 {'weight': 4}",
        "(1, 2),\n(2, 3)",
        "1 -> 2;\n2->3;",
        "source,target,weight\n1,2,0.5\n2,3,7",
        "sep=,\nMy cave\n weight , to , from \n9,2,1\n9,3,2",
        "from to\n1 2\n2 3",
    ] {
        assert_eq!(imported(graph), "1 (2);2 (3);3 ();", "{graph}");
    }
    assert_eq!(imported("1-2\n2-3"), "1 (2);2 (1,3);3 (2);");
    assert_eq!(imported("1 -- 2\n2 -> 3"), "1 (2);2 (1,3);3 ();");
    assert_eq!(
        imported("\"Hall, east\",5\n5,0"),
        "1 (5);5 (2);2 ();# Room 1 was \"Hall, east\".;# Room 2 was \"0\".;"
    );
}

#[test]
fn what_dot_wrote_comes_back_as_the_same_map() {
    let odd = "# A \"b\" &amp; \\n\\l\n-5 (-5,9) <x> & \\ \"y\"\tz\n9 (7) sword\n# @places -5:-49999,1 9:37,-3\n9,9";
    let cases = DUNGEON.iter().map(|(_, input, _)| Reader::new(input.as_bytes()).read_all().map.unwrap());
    for map in cases.chain([odd.parse().unwrap(), generate(200, Difficulty::Hard, 1).unwrap()]) {
        let mut dot = Vec::new();
        write_dot(&map, &mut dot).unwrap();
        assert_eq!(
            Reader::new(&dot[..]).import(ImportOptions::default()).unwrap().text.parse::<Map>(),
            Ok(map)
        );
    }
}

#[test]
fn an_error_names_its_line() {
    let deep = format!("digraph {{\n{}", "{".repeat(1_000_000));
    let nodes = |count| (1..=count).map(|node| format!("{node} ")).collect::<String>();
    let huge = format!("graph{{\n{{{0}}}--{{{0}}}}}", nodes(8_000));
    let piecemeal = format!(
        "digraph {{ subgraph s {{{}}}\n{}}}",
        nodes(1_000),
        "subgraph s {} -> subgraph s {}\n".repeat(1_000)
    );
    for (graph, error) in [
        ("digraph {\n a -> ;\n}", "Line 2, column 7: DOT needs the edge's other node here."),
        ("digraph {\n é [x]\n}", "Line 2, column 6: DOT needs `=` here."),
        (
            "digraph {\n a -> b\n\n",
            "Line 2, column 8: The graph ends here, but DOT still needs a node or `}`.",
        ),
        ("digraph {\n a [label=\"x]\n}", "Line 2, column 11: This `\"` is never closed."),
        ("graph {}\ngraph {}", "Line 2, column 1: This comes after the graph's last `}`."),
        (&deep, "Line 2, column 51: Subgraphs are nested more than 50 deep here."),
        (&huge, "Line 2, column 1: This makes more than 5000000 exits in all."),
        (&piecemeal, "Line 7, column 1: This makes more than 5000000 exits in all."),
        ("graph {\n a – b\n}", "Line 2, column 4: DOT has only plain punctuation"),
        ("graph {\n a /* b\n}", "Line 2, column 4: This `/*` is never closed."),
        (
            "1,2\n2,3\n3,4,5",
            "Line 3, column 1: Split at commas, this line has 3 columns, but the table has 2.",
        ),
        ("1,2\n2,3\n3;4", "Line 3, column 1: Split at commas, this line has 1 column, but the table has 2."),
        (
            "1 2 9\n2 4\n3 4\n4",
            "Line 2, column 1: Split at spaces, this line has 2 columns, but the table has 3.",
        ),
        ("from,to\nPit,Den\nHall, east,Pit", "Line 3, column 1: Split at commas, this line has 3 columns"),
        (
            "from,to,note\n1,2,\"a\nb\"\n2,3,\"c\n3,4,d",
            "Line 4, column 1: A `\"` on this line is never closed.",
        ),
        ("from to\n1 2 5\n2 3 7", "Line 1, column 1: This heading has one name too few"),
        (
            "(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}",
            "Line 1, column 1: Split at commas, this line names a room `(0`.",
        ),
        ("1 -> 2\n2 -> 3, 4", "Line 2, column 1: `3, 4` is not one room."),
        (",a,b\na,0,1\nb,1,0", "Line 1, column 1: This looks like an adjacency matrix."),
        ("0 1 0\n0 0 1\n1 0 0", "Line 1, column 1: This looks like an adjacency matrix."),
        ("Id,Label\n1,Hall\n2,Pit", "Line 1, column 1: This looks like a table of nodes."),
        ("from,to\n1,\n2,", "Line 1, column 1: No line here names two rooms."),
        ("digraph {}", "Line 1, column 1: This has no nodes."),
        ("", "Line 1, column 1: This has no nodes."),
        ("1 (2)\n2 ()\n1,2", "Line 1, column 1: This is a dungeon map already"),
        ("graph TD\n A --> B", "Line 1, column 1: This looks like a Mermaid graph"),
    ] {
        assert!(imported(graph).starts_with(error), "{error}\n{}", imported(graph));
    }
}

#[test]
fn the_command_prints_the_rooms_and_says_what_is_missing() {
    let (status, map, notes) = run(DUNGEON_PROGRAM, "import", "1 2\n2 3\n");
    assert_eq!((status, map.as_str()), (0, "1 (2)\n2 (3)\n3 ()\n0 (0)\n"));
    assert!(
        ["--two-way", "needs a sword", "a start and a dragon"].iter().all(|said| notes.contains(said)),
        "{notes}"
    );
    let (_, map, notes) = run(DUNGEON_PROGRAM, "import --two-way", "1 2\n2 3\n");
    assert_eq!((map.as_str(), notes.contains("--two-way")), ("1 (2)\n2 (1,3)\n3 (2)\n0 (0)\n", false));

    let (_, dot, _) = run(DUNGEON_PROGRAM, "dot cases/hunt/easy.txt", "");
    let map = crate::fixture("cases/hunt/easy.txt").parse::<Map>().unwrap().to_string();
    let (status, same, notes) = run(DUNGEON_PROGRAM, "import", dot);
    assert_eq!((status, same, notes.contains("still needs")), (0, map, false));

    let (status, map, error) = run(DUNGEON_PROGRAM, "import", "digraph {\n a -> ;\n}");
    assert!(status == 2 && map.is_empty() && error.contains("<stdin>:2:7"), "{error}");
}

const PIECES: [&str; 28] = [
    "digraph {",
    "graph",
    "subgraph",
    "{",
    "}",
    "[",
    "]",
    "=",
    ";",
    ",",
    ":",
    "->",
    "--",
    "-",
    "\"",
    "\\",
    "<",
    ">",
    "/*",
    "//",
    "#",
    "\n",
    " ",
    "é",
    "0",
    "1",
    "-2",
    "label",
];

proptest! {
    #![proptest_config(crate::seeded(20_000))]

    #[test]
    fn any_text_gives_rooms_that_read_or_else_an_error(
        opening in prop::sample::select(vec!["", "digraph {", "1,2\n", "from,to\n", "1 -> 2\n"]),
        pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..12),
        closing in prop::sample::select(vec!["", "}"]),
    ) {
        let graph = format!("{opening}{}{closing}", pieces.concat());
        if let Ok(import) = Reader::new(graph.as_bytes()).import(ImportOptions::default()) {
            let reading = Reader::new(import.text.as_bytes()).read_all();
            let problems: Vec<&str> = reading.diagnostics.listed().iter().map(|found| &found.message[..36]).collect();
            prop_assert_eq!(problems, ["The start and the dragon are missing"]);
        }
    }
}
