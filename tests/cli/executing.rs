//! Searches that have to run what the evaluator cannot decide.

use serde_json::json;

use crate::project::{Project, Run, assert_fields, assert_mentions};

/// No model of threads exists, so a function that asks for its own can only be run.
const OPAQUE: &str = "Thread.currentThread();";

fn with_opaque(members: &str) -> Project {
    Project::with(&members.replace("OPAQUE", OPAQUE))
}

#[test]
fn what_cannot_be_evaluated_is_run_with_guessed_arguments() {
    let project = with_opaque(
        "public static String head(String text, String mark) {
             OPAQUE return text.substring(0, text.indexOf(mark));
         }",
    );
    let examples = [r#""susie@mail.com" -> "susie""#, r#""al@me.us" -> "al""#];
    assert_fields(
        project.search_for(&examples, &[]).result("head"),
        &json!({"exact": true, "evidence": "executed", "invented": {"mark": "@"}}),
    );
    let unrun = project.search_for(&examples, &["--no-run"]);
    assert_eq!(
        (unrun.results.len(), &unrun.stats["undecided"]),
        (0, &json!(1))
    );
}

#[test]
fn nothing_is_run_once_the_evaluator_has_a_good_answer() {
    let project = with_opaque(
        "public static int twice(int x) { return 2 * x; }
         public static int doubled(int x) { OPAQUE return x + x; }",
    );
    let examples = ["4 -> 8", "7 -> 14"];
    assert_eq!(project.search_for(&examples, &[]).exact_names(), ["twice"]);
    let thorough = project.search_for(&examples, &["--thorough"]);
    assert_eq!(thorough.exact_names(), ["twice", "doubled"]);
}

#[test]
fn neither_chance_nor_state_makes_a_match() {
    let project = with_opaque(
        "static int calls;
         public static boolean lucky(int x) { return new Random().nextBoolean(); }
         public static boolean early(int x) { OPAQUE return ++calls < 6; }
         public static boolean even(int x) { OPAQUE return x % 2 == 0; }",
    );
    let report = project.search_for(&["4 -> true"], &["--no-relax"]);
    assert_eq!(report.exact_names(), ["even"]);
}

#[test]
fn a_function_that_overruns_is_undecided_and_spoils_no_other() {
    let project = with_opaque(
        "public static int spin(int x, int y) { OPAQUE while (x > 0) {} return y; }
         public static int plus(int x, int y) { OPAQUE return x + y; }",
    );
    let run = project.run(&[
        "-e", "4 -> 7", "-e", "5 -> 8", "--in", "src", "--json", "-v",
    ]);
    assert_eq!(run.report().exact_names(), ["plus"]);
    assert_mentions(&run.stderr, &["time of a call", "Code.spin"]);
}

#[test]
fn verifying_confirms_a_result_or_says_why_it_cannot() {
    let project = Project::with("public static int next(int x) { return x + 1; }");
    let exact = project.search_for(&["4 -> 5"], &["--verify"]);
    assert_fields(
        exact.result("next"),
        &json!({"verified": true, "evidence": "executed"}),
    );
    let edited = project.search_for(&["4 -> 7", "5 -> 8"], &["--verify"]);
    assert_fields(
        edited.result("next"),
        &json!({"verified": false, "unverified_reason": "a changed literal"}),
    );
}

#[test]
fn a_missing_runtime_is_one_line_of_advice() {
    let project = with_opaque("public static int doubled(int x) { OPAQUE return x + x; }");
    let mut command = project.command(&["-e", "4 -> 8", "--in", "src", "--json"]);
    let output = command.env("PATH", "").env_remove("JAVA_HOME").output();
    let run = Run::from(output.unwrap());
    assert_fields(&run.report().stats, &json!({"undecided": 1, "not_run": 1}));
    assert_eq!(run.stderr.lines().count(), 1, "{run:#?}");
    assert_mentions(&run.stderr, &["skipped running 1 function", "JDK"]);
}

#[test]
fn a_deprecated_answer_does_not_keep_the_installed_libraries_from_being_tried() {
    let report = Project::empty().run(&["a%20b", "a b", "--json"]).report();
    assert_fields(
        report.result("unquote"),
        &json!({"imports": ["from urllib.parse import unquote"], "evidence": "executed"}),
    );
}

#[test]
fn a_large_root_is_not_compiled_unasked() {
    let project = Project::with(
        "public static String simple(String text) { return new java.io.File(text).getName(); }",
    );
    for number in 0..1000 {
        project.write(
            &format!("src/C{number}.java"),
            format!("class C{number} {{}}"),
        );
    }
    let run = project.run(&["a/b", "b", "--in", "src", "--json"]);
    assert_eq!(run.report().stats["not_run"], 1);
    assert!(run.stderr.contains("compile 1001 files"), "{}", run.stderr);
}
