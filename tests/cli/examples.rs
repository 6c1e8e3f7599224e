//! The ways to give examples.

use crate::project::Project;

const FUNCTIONS: &str = r#"
    public static int negate(int x) { return -x; }
    public static int length(String text) { return text.length(); }
    public static String label(String name, int number) { return name + "-" + number; }"#;

#[test]
fn a_negative_number_is_no_flag() {
    let project = Project::with(FUNCTIONS);
    assert_eq!(project.search(&["-7", "7"]).exact_names(), ["negate"]);
    assert_eq!(
        project.search_for(&["-7 -> 7"], &[]).exact_names(),
        ["negate"]
    );
}

#[test]
fn a_positional_number_may_be_text_but_one_in_an_example_may_not() {
    let project = Project::with(FUNCTIONS);
    assert_eq!(project.search(&["2048", "4"]).exact_names(), ["length"]);
    assert!(
        project
            .search_for(&["2048 -> 4"], &[])
            .exact_names()
            .is_empty()
    );
}

#[test]
fn the_long_form_takes_an_input_that_is_a_commands_name() {
    let report = Project::with(FUNCTIONS).search(&["search", "index", "5"]);
    assert_eq!(report.exact_names(), ["length"]);
}

#[test]
fn flags_may_come_before_the_example() {
    let run = Project::with(FUNCTIONS).run(&["--json", "--in", "src", "word", "4"]);
    assert_eq!(run.report().exact_names(), ["length"]);
}

#[test]
fn values_may_be_spelled_as_in_java_python_or_haskell() {
    let report = Project::with(FUNCTIONS).search_for(&["'a', 5L -> Just \"a-5\""], &[]);
    assert_eq!(report.exact_names(), ["label"]);
}

#[test]
fn a_java_array_is_a_list() {
    let project =
        Project::with("public static int[] last(int[][] rows) { return rows[rows.length - 1]; }");
    let report = project.search(&["new int[][]{{1, 2}, {3, 3}}", "new int[] {3, 3}"]);
    assert_eq!(report.exact_names(), ["last"]);
}

#[test]
fn every_file_format_gives_the_same_examples() {
    let project = Project::with(FUNCTIONS);
    for (name, content) in [
        (
            "cases.jsonl",
            "{\"in\": [\"a\", 1], \"out\": \"a-1\"}\n[[\"b\", 2], \"b-2\"]\n",
        ),
        (
            "cases.json",
            r#"[{"in": ["a", 1], "out": "a-1"}, {"in": ["b", 2], "out": "b-2"}]"#,
        ),
        ("cases.csv", "a,1,a-1\nb,2,b-2\n"),
        ("cases.tsv", "a\t1\ta-1\nb\t2\tb-2\n"),
        (
            "spreadsheet.csv",
            "\u{feff}name;number;output\r\na;1;a-1\r\nb;2;b-2\r\n",
        ),
    ] {
        project.write(name, content);
        let from_file = project.search(&["--examples", name]);
        let from_pipe = project
            .run_with_input(&["--examples", "-", "--in", "src", "--json"], content)
            .report();
        for report in [from_file, from_pipe] {
            assert_eq!(report.exact_names(), ["label"], "{name}");
            assert_eq!(report.result("label")["matched"], 2, "{name}");
        }
    }
}

#[test]
fn text_stays_text_on_its_way_through_sql_and_smt() {
    let project = Project::with(
        "public static String join(String left, String right) { return left + right; }",
    );
    let text = r#"'; DROP TABLE files; -- \") (assert false) \\u{41} é"#;
    let example = format!(r#""{text}", "!" -> "{text}!""#);
    for flags in [&["--about", "\"' OR 1=1 --"], &["--engine", "smt"]] {
        assert_eq!(
            project.search_for(&[&example], flags).exact_names(),
            ["join"],
            "{flags:?}"
        );
    }
}

#[test]
fn a_list_read_as_text_does_not_hide_a_match_for_the_list() {
    let project = Project::with(
        "public static int length(String text) { return text.length(); }
         public static int total(int[] items, int start) { return start + Arrays.stream(items).sum(); }",
    );
    assert_eq!(project.search(&["[1,1]", "5"]).exact_names()[0], "total");
}

#[test]
fn slips_on_the_command_line_are_pointed_out() {
    let project = Project::with(FUNCTIONS);
    project
        .run(&["abc"])
        .failed_saying(&["half of an example", "then the output"]);
    project.run(&[r#""a" -> "A""#]).failed_saying(&["-e"]);
    let contradiction = project.run(&["-e", "1 -> 2", "-e", "1 -> 3", "--in", "src"]);
    assert!(
        contradiction.stderr.contains("contradict"),
        "{contradiction:?}"
    );
    project
        .run(&["similiar", "src"])
        .failed_saying(&["no command", "satsy similar"]);
    assert!(project.run(&[]).succeeded().stdout.contains("Examples:"));
    project.run(&["docter"]).failed_saying(&["satsy doctor"]);
    let run = project.run(&["indx", "4", "--in", "src"]).succeeded();
    assert!(
        run.stderr.contains("did you mean `satsy index`?"),
        "{run:?}"
    );
}
