//! `dungeon import`: Graphviz DOT and edge lists, as maps.

use dragon_island::dungeon::{Difficulty, ImportOptions, Map, Reader, generate};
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
        ("digraph { 1 -> {2 3} -> 4; 5, 6 -> 1 }", "1 (2,3);2 (4);3 (4);4 ();5 (1);6 (1);"),
        ("digraph { 1 -> 2 [dir=both]; { edge [dir=back] 2 -> 3 } 3 -> 4 }", "1 (2);2 (1);3 (2,4);4 ();"),
        (
            "# cpp\ndigraph { // a\tb\n label=\"My \\\"cave\\\"\"; node [width=.5][shape=box]\n\
             subgraph cluster_a { label=no; rank=same; 1:e:n -> 2 [label=<<b>x</b>>] } }",
            "# My \"cave\";1 (2);2 ();",
        ),
        (
            "digraph { 0 -> 1 -> Küche -> \"a\\nb\" -> 01 }",
            "2 (1);1 (3);3 (4);4 (5);5 ();# Room 2 was \"0\".;# Room 3 was \"Küche\".;# Room 4 was \"a␊b\".;# Room 5 was \"01\".;",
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
        map.write_dot(&mut dot).unwrap();
        assert_eq!(
            Reader::new(&dot[..]).import(ImportOptions::default()).unwrap().text.parse::<Map>(),
            Ok(map)
        );
    }
}

#[test]
fn an_error_names_its_line() {
    let deep = format!("digraph {{\n{}", "{".repeat(1_000_000));
    let all: String = (1..=9_000).map(|node| format!("{node} ")).collect();
    let huge = format!("digraph {{\n{{{all}}} -> {{{all}}}\n}}");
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
        (&huge, "Line 3, column 1: This makes more than 67108864 hallways."),
        ("1,2\n2,3\n3,4,5", "Line 3, column 1: This line has 3 columns. An edge has two"),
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
        ["--two-way", "needs a sword", "and a start pair"].iter().all(|said| notes.contains(said)),
        "{notes}"
    );
    let (_, map, notes) = run(DUNGEON_PROGRAM, "import --two-way", "1 2\n2 3\n");
    assert_eq!((map.as_str(), notes.contains("--two-way")), ("1 (2)\n2 (1,3)\n3 (2)\n0 (0)\n", false));

    let (_, dot, _) = run(DUNGEON_PROGRAM, "dot cases/hunt/easy.txt", "");
    let map = crate::fixture("cases/hunt/easy.txt").parse::<Map>().unwrap().to_string();
    assert_eq!(run(DUNGEON_PROGRAM, "import", dot), (0, map, String::new()));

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
        opening in prop::sample::select(vec!["", "digraph {", "1,2\n"]),
        pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..12),
        closing in prop::sample::select(vec!["", "}"]),
    ) {
        let graph = format!("{opening}{}{closing}", pieces.concat());
        if let Ok(import) = Reader::new(graph.as_bytes()).import(ImportOptions::default()) {
            let reading = Reader::new(import.text.as_bytes()).read_all();
            let problems: Vec<&str> = reading.diagnostics.listed().iter().map(|found| &found.message[..25]).collect();
            prop_assert_eq!(problems, ["The start pair is missing"]);
        }
    }
}
