//! What z3 adds: arguments that no guess reaches, changed literals, and `--engine smt`.

use std::collections::BTreeSet;

use serde_json::json;

use crate::project::{Project, assert_fields};

const HEAD: &str = "public static String head(String text) { return text.substring(0, 5); }";

#[test]
fn z3_solves_for_two_constants() {
    let project = Project::with(
        "public static int scale(int x, int factor, int offset) { return x * factor + offset; }",
    );
    let report = project.search_for(&["3 -> 7876", "8 -> 8931"], &[]);
    assert_fields(
        report.result("scale"),
        &json!({
            "exact": true,
            "invented": {"factor": 211, "offset": 7243},
            "evidence": "solved",
        }),
    );
    assert!(report.stats["solver_calls"].as_u64() > Some(0));
}

#[test]
fn z3_solves_through_a_loop_that_the_input_bounds() {
    let project = Project::with(
        "public static int total(int[] prices, int fee) {
             int total = 0;
             for (int price : prices) { total += price + fee; }
             return total;
         }",
    );
    let report = project.search_for(&["[1, 2, 3] -> 2343", "[10] -> 789"], &[]);
    assert_fields(
        report.result("total"),
        &json!({"exact": true, "invented": {"fee": 779}}),
    );
}

#[test]
fn relax_changes_literals() {
    let report = Project::with(HEAD).search(&["susie@mail.com", "mail.com", "--relax"]);
    assert_fields(
        report.result("head"),
        &json!({
            "exact": false,
            "matched": 1,
            "edits": [{"line": 2, "from": "0", "to": "6"}, {"line": 2, "from": "5", "to": "14"}],
        }),
    );
}

#[test]
fn literals_change_unasked_only_when_nothing_fits() {
    let project = Project::with(HEAD);
    let example = [r#""susie@mail.com" -> "mail.com""#];
    assert_ne!(
        project.search_for(&example, &[]).result("head")["edits"],
        json!([])
    );
    assert!(
        project
            .search_for(&example, &["--no-relax"])
            .results
            .is_empty()
    );

    project.write_class(
        "Mail",
        "public static String host(String text) { return text.substring(text.indexOf('@') + 1); }",
    );
    assert_eq!(project.search_for(&example, &[]).results.len(), 1);
    let asked = project.search_for(&example, &["--relax"]);
    assert_eq!(asked.results[0]["name"], "host");
    assert_ne!(asked.result("head")["edits"], json!([]));
}

#[test]
fn the_smt_engine_finds_the_same_exact_matches() {
    let project = Project::with(
        "public static int magnitude(int x) { return x < 0 ? -x : x; }
         public static int negate(int x) { return -x; }
         public static int plus(int x, int y) { return x + y; }
         public static int half(int x) { return x / 2; }
         public static String user(String text) { return text.substring(0, text.indexOf('@')); }
         public static String head(String text, int count) { return text.substring(0, count); }",
    );
    for examples in [
        &["-7 -> 7"][..],
        &["-7 -> -3", "9 -> 4"],
        &["2147483647, 1 -> -2147483648"],
        &[r#""susie@mail.com" -> "susie""#],
        &[r#""al@me.us" -> "al""#, r#""none" -> throws"#],
    ] {
        let default = project.search_for(examples, &["--thorough", "--no-relax"]);
        let smt = project.search_for(examples, &["--thorough", "--no-relax", "--engine", "smt"]);
        assert!(!default.exact_names().is_empty(), "{examples:?}");
        assert_eq!(
            BTreeSet::from_iter(smt.exact_names()),
            BTreeSet::from_iter(default.exact_names()),
            "{examples:?}"
        );
        assert!(smt.stats["solver_calls"].as_u64() > Some(0), "{examples:?}");
    }
}

#[test]
fn incomplete_paths_never_mean_no_match() {
    let project = Project::with(
        "public static int triangle(int n) {
             int sum = 0;
             for (int i = 1; i <= n; i++) { sum += i; }
             return sum;
         }",
    );
    let report = project.search(&["1000", "500500", "--engine", "smt"]);
    assert_fields(
        report.result("triangle"),
        &json!({"exact": true, "paths_complete": false}),
    );
}

#[test]
fn z3_solves_among_many_other_candidates() {
    let project = Project::with(
        "public static int scale(int x, int factor, int offset) { return x * factor + offset; }",
    );
    let arguments = [
        "-e",
        "3 -> 7876",
        "-e",
        "8 -> 8931",
        "--also",
        "src",
        "--json",
    ];
    assert_eq!(
        project.run(&arguments).report().result("scale")["evidence"],
        "solved"
    );
}

#[test]
fn an_edit_is_spelled_as_in_the_source() {
    let project = Project::with(
        "public static String user(String text) { return text.substring(0, text.indexOf('@')); }
         public static long seconds(long minutes) { return minutes * 0x10L; }",
    );
    for (examples, name, edit) in [
        (
            ["'bob#x' -> 'bob'", "'al#yz' -> 'al'"],
            "user",
            json!({"line": 2, "from": "'@'", "to": "'#'"}),
        ),
        (
            ["2 -> 120", "3 -> 180"],
            "seconds",
            json!({"line": 3, "from": "0x10L", "to": "60L"}),
        ),
    ] {
        assert_eq!(
            project.search_for(&examples, &[]).result(name)["edits"],
            json!([edit])
        );
    }
}

#[test]
fn the_smt_engine_calls_what_stored_paths_do_not_describe() {
    let project = Project::with(
        "public static int size(String text) { return text == null ? -1 : text.length(); }",
    );
    let report = project.search_for(&["'abc' -> 3", "null -> -1"], &["--engine", "smt"]);
    assert_eq!(report.exact_names(), ["size"]);
}
