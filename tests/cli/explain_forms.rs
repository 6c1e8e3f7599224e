//! `satsy explain` as pseudocode, as a flowchart and as a table.

use serde_json::{Value as Json, json};

use crate::project::{Project, assert_fields, assert_mentions};

fn with_file(name: &str, text: &str) -> Project {
    let project = Project::empty();
    project.write(&format!("src/{name}"), text);
    project
}

fn explain(project: &Project, function: &str, flags: &[&str]) -> Json {
    let function = format!("src/{function}");
    let arguments = [&["explain", &function, "--json", "--as"], flags].concat();
    project.run(&arguments).succeeded().json()
}

fn text(project: &Project, function: &str, flags: &[&str]) -> String {
    explain(project, function, flags)["text"]
        .as_str()
        .unwrap()
        .to_owned()
}

/// Those of a Mermaid chart, as `from -label-> to` with the texts of the nodes.
fn edges(chart: &str) -> Vec<String> {
    let node = |name: &str| {
        let is_it = |line: &&str| line.trim().split(['(', '[', '{']).next() == Some(name);
        chart
            .lines()
            .find(is_it)
            .unwrap()
            .split('"')
            .nth(1)
            .unwrap()
    };
    let lines = chart.lines().filter(|line| {
        line.split_whitespace()
            .nth(1)
            .is_some_and(|word| word.starts_with("-->"))
    });
    let edge = |line: &str| {
        let [from, to] = [line.split_whitespace().next(), line.split(' ').next_back()]
            .map(|name| node(name.unwrap()));
        format!("{from} -{}-> {to}", line.split('"').nth(1).unwrap_or(""))
    };
    lines.map(edge).collect()
}

#[track_caller]
fn assert_edges(chart: &str, expected: &[&str]) {
    let edges = edges(chart);
    for edge in expected {
        assert!(
            edges.iter().any(|one| one == edge),
            "no `{edge}` in {edges:#?}"
        );
    }
}

/// Each row's condition and result.
fn rows(table: &Json) -> Vec<String> {
    let row = |row: &Json| {
        format!(
            "{}: {}",
            row["condition"].as_str().unwrap(),
            row["result"].as_str().unwrap()
        )
    };
    table["rows"].as_array().unwrap().iter().map(row).collect()
}

const SCAN: &str = r#"static int scan(int[] items, int mode) {
    int total = 0; // so far
    rows: for (int i = 0; i < items.length && !(total > 9); i++) {
        switch (mode) {
            case 1: case 2: total++;
            case 3: if (items[i] < 0) continue rows; break;
            default: break rows;
        }
        total += System.nanoTime();
    }
    return total > 5 ? 5 : total;
}"#;

#[test]
fn java_keeps_its_names_loops_and_what_is_not_modelled() {
    let expected = "\
function scan(items: int[], mode: int) → int
    total: int ← 0
    rows:
        for i: int ← 0; while i < items.length and not (total > 9); after each round i++
            choose by mode
                case 1, 2
                    total++
                    fall through to the next case
                case 3
                    if items[i] < 0
                        continue rows
                default
                    break rows
            total += System.nanoTime()
    if total > 5
        return 5
    else
        return total
";
    assert_eq!(
        text(&Project::with(SCAN), "Code.java::scan", &["pseudocode"]),
        expected
    );
}

#[test]
fn jumps_lead_where_the_language_says() {
    let chart = text(&Project::with(SCAN), "Code.java::scan", &["flowchart"]);
    assert_edges(
        &chart,
        &[
            "total++ --> items[i] < 0",
            "continue rows --> i++",
            "items[i] < 0 -no-> total += System.nanoTime()",
            "break rows --> total > 5",
            "i++ --> i < items.length and not (total > 9)",
        ],
    );
}

#[test]
fn constructors_and_local_functions_have_steps_too() {
    let project = Project::with("int size; Code(int start) { size = start; }");
    project.write(
        "src/Local.hs",
        "module Local where\nf :: Int\nf = twice 1\n  where twice n = n + n\n",
    );
    assert_eq!(
        text(&project, "Code.java::Code", &["pseudocode"]),
        "constructor Code(start: int)\n    size ← start\n"
    );
    assert_eq!(
        text(&project, "Local.hs::twice", &["pseudocode"]),
        "function twice(n)\n    return n + n\n"
    );
}

#[test]
fn overloads_on_one_line_are_told_apart() {
    let project = Project::with(
        "static <T extends Number> int size(int n) { return n; } static int size(String s) { return s.length(); }",
    );
    assert_mentions(
        &text(&project, "Code.java::size(String)", &["pseudocode"]),
        &["return s.length()"],
    );
    assert_mentions(
        &text(&project, "Code.java::size(int)", &["pseudocode"]),
        &["size<T extends Number>(n: int)", "return n"],
    );
}

const FIND: &str = r#"def find(rows, *keys):
    """A docstring."""
    *first, last = keys
    try:
        for row in rows:
            if (row in first  # a comment
                    or row == last):
                break
        else:
            return None
    except KeyError as error:
        raise ValueError(row) from error
    finally:
        rows.clear()
    return row
"#;

#[test]
fn python_reads_the_same_however_it_was_saved() {
    let expected = "\
function find(rows, *keys)
    *first, last ← keys
    try
        for each row in rows
            if row in first or row == last
                break
        if the loop ended without a break
            return None
    catch KeyError as error
        raise ValueError(row) from error
    finally
        rows.clear()
    return row
";
    let project = with_file("plain.py", FIND);
    project.write(
        "src/saved.py",
        format!(
            "\u{feff}{}",
            FIND.trim_end().replace("    ", "\t").replace('\n', "\r\n")
        ),
    );
    for function in ["plain.py::find", "saved.py::find"] {
        assert_eq!(text(&project, function, &["pseudocode"]), expected);
    }
}

#[test]
fn every_way_out_of_a_try_passes_its_finally() {
    let chart = text(&with_file("rows.py", FIND), "rows.py::find", &["flowchart"]);
    assert_edges(
        &chart,
        &[
            "for each row in rows -done-> return None",
            "return None --> rows.clear()",
            "break --> rows.clear()",
            "catch KeyError as error -no-> rows.clear()",
            "rows.clear() --> return row",
            "rows.clear() --> end",
            "rows.clear() --> the exception goes on to the caller",
        ],
    );
}

#[test]
fn haskell_guards_pass_on_to_the_next_equation() {
    let source = "module Picks where
pick :: [Int] -> Maybe Int -> Int
pick (x:_) (Just least) | x > limit = x
  where limit = 2 * least
pick [] fallback = error \"empty\"
size :: [a] -> Int
size [] = 0
size (_:rest) = 1 + size rest
";
    let project = with_file("Picks.hs", source);
    let partial = "\
function pick(1st argument, fallback)
    if 1st argument matches (x:_) and fallback matches (Just least)
        let limit = 2 * least
        if x > limit
            return x
    if 1st argument matches []
        fail with error \"empty\"
    else
        fail, as nothing matches
";
    assert_mentions(
        &text(&project, "Picks.hs::pick", &["pseudocode"]),
        &[partial],
    );
    let total = "    else\n        let (_:rest) = argument\n        return 1 + size rest\n";
    assert_mentions(&text(&project, "Picks.hs::size", &["pseudocode"]), &[total]);
}

#[test]
fn source_stays_text_in_both_notations() {
    let project = with_file(
        "odd.py",
        "def odd():\n    return '\"]; <b>&lt; #1; `a` %%{x}%% \\N \x1b[2J direction LR'\n",
    );
    assert_mentions(
        &text(&project, "odd.py::odd", &["flowchart"]),
        &[
            "n1([\"return '#quot;]; #60;b#62;#38;lt; #35;1; #96;a#96; #37;#37;{x}#37;#37; #92;N #92;u{1b}[2J direction#32;LR'\"])",
        ],
    );
    assert_mentions(
        &text(&project, "odd.py::odd", &["flowchart", "--dot"]),
        &[
            "digraph {",
            r#"label="return '\"]; <b>&amp;lt; #1; `a` %%{x}%% \\N \\u{1b}[2J direction LR'"]"#,
        ],
    );
}

#[test]
fn a_complete_table_has_null_and_examples_that_call_repeats() {
    let project = Project::with(
        r#"static String label(String name, int age) {
            if (name == null) return "nobody";
            if (age < 0) throw new IllegalArgumentException();
            return age >= 18 ? name : "minor";
        }"#,
    );
    let table = explain(&project, "Code.java::label", &["table"]);
    let expected = [
        "age < 0: throws IllegalArgumentException",
        "age >= 18: returns name",
        "age >= 0 and age < 18: returns \"minor\"",
        "name == null: returns \"nobody\"",
    ];
    assert_eq!(rows(&table), expected);
    assert_eq!(table["complete"], true);
    for example in table["rows"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| &row["example"])
    {
        let input = Vec::from_iter(
            example["input"]
                .as_array()
                .unwrap()
                .iter()
                .map(Json::to_string),
        );
        let called = project.call("src/Code.java::label", &[&input[0], &input[1]]);
        let fields = ["outcome", "value", "exception"]
            .map(|field| (field.to_owned(), example[field].clone()));
        assert_fields(&called, &Json::from_iter(fields));
    }
}

#[test]
fn untyped_parameters_lists_and_loops_give_rows_and_say_what_is_left() {
    let source = "def above(items, limit):
    count = 0
    for item in items:
        if item > limit:
            count += 1
    return count

def factorial(n):
    return 1 if n <= 1 else n * factorial(n - 1)
";
    let project = with_file("loops.py", source);
    let above = explain(&project, "loops.py::above", &["table"]);
    assert!(
        rows(&above).contains(&"length(items) == 1 and limit < items[0]: returns 1".to_owned()),
        "{above:#}"
    );
    assert_eq!(above["complete"], false);
    assert_mentions(
        above["text"].as_str().unwrap(),
        &["incomplete", "other types", "lists of more than 3 items"],
    );
    let factorial = explain(&project, "loops.py::factorial", &["table"]);
    assert_eq!(
        rows(&factorial)[..3],
        [
            "n <= 1: returns 1",
            "n == 2: returns 2",
            "n == 3: returns 6"
        ]
    );
}

#[test]
fn a_path_that_is_not_modelled_is_a_row_and_a_gap() {
    let project =
        Project::with("static long stamp(int n) { return n > 0 ? System.nanoTime() : 0; }");
    let table = explain(&project, "Code.java::stamp", &["table"]);
    assert_mentions(
        &rows(&table).join("\n"),
        &[
            "n > 0: not modelled: the method System.nanoTime",
            "n <= 0: returns 0",
        ],
    );
    assert_eq!(
        (&table["complete"], &table["rows"][0]["example"]["outcome"]),
        (&json!(false), &json!("unsupported"))
    );
}

#[test]
fn a_row_leaves_out_implied_conditions_and_wrapping_that_cannot_happen() {
    let project = Project::with("static int before(int n) { return n == 0 || n < 0 ? 0 : n - 1; }");
    let table = explain(&project, "Code.java::before", &["table"]);
    assert_eq!(
        rows(&table),
        [
            "n == 0: returns 0",
            "n < 0: returns 0",
            "n > 0: returns n - 1"
        ]
    );
}

#[test]
fn a_table_of_a_method_does_not_claim_other_states_of_its_object() {
    let project = Project::with("int size; boolean isEmpty() { return size == 0; }");
    let table = explain(&project, "Code.java::isEmpty", &["table"]);
    assert_eq!(rows(&table), ["always: returns true"]);
    assert_mentions(
        table["text"].as_str().unwrap(),
        &["incomplete", "other states of the receiver"],
    );
}

#[test]
fn a_sample_is_not_split_further_and_keywords_are_not_claimed() {
    let source = "def corner(grid: list[list[int]]):\n    return 1 if grid and grid[0] and grid[0][0] > 3 else 0\n\ndef size(**options):\n    return len(options)\n";
    let project = with_file("grids.py", source);
    let corner = rows(&explain(&project, "grids.py::corner", &["table"]));
    assert!(
        corner.iter().all(|row| !row.contains("grid[0]")),
        "{corner:#?}"
    );
    assert_eq!(
        explain(&project, "grids.py::size", &["table"])["gaps"],
        json!(["other values of options"])
    );
}

#[test]
fn haskell_guards_are_rows() {
    let source = "module Grades where\ngrade :: Int -> String\ngrade n | n >= 90 = \"a|b\" | otherwise = \"c\"\n";
    let table = explain(
        &with_file("Grades.hs", source),
        "Grades.hs::grade",
        &["table"],
    );
    assert_eq!(
        rows(&table),
        ["n >= 90: returns \"a|b\"", "n < 90: returns \"c\""]
    );
    assert_mentions(
        table["text"].as_str().unwrap(),
        &[r#"| returns "a\|b" |"#, "is complete"],
    );
}

#[test]
fn what_cannot_be_shown_gets_an_error_with_a_remedy() {
    let project = Project::with("static int broken(int x) {\n return x +* ;\n}");
    let run =
        |flags: &[&str]| project.run(&[&["explain", "src/Code.java::broken"], flags].concat());
    run(&["--as", "pseudocode"]).failed_saying(&["cannot be parsed", "compiles"]);
    run(&["--as", "comment"]).failed_saying(&["--model NAME --endpoint URL"]);
    run(&["--dot"]).failed_saying(&["--as flowchart"]);
    run(&["--model", "any"]).failed_saying(&["--endpoint"]);
    run(&["--trials", "2"]).failed_saying(&["--model"]);
}
