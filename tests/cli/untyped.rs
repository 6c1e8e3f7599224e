//! Parameters that are optional or have no type, and searches across the three languages.

use serde_json::json;

use crate::project::{Project, assert_fields, assert_mentions};

const FUNCTIONS: &str = "
def join(items, separator=',', upper=False):
    text = separator.join(items)
    return text.upper() if upper else text

def scale(x, factor):
    return x * factor + 1

def sign(x):
    if x < 0:
        return -1
    return 1

def count(*items):
    return len(items)
";

fn python() -> Project {
    let project = Project::empty();
    project.write("src/tools.py", FUNCTIONS);
    project
}

#[test]
fn an_optional_parameter_takes_its_default_or_an_input_or_is_invented() {
    let project = python();
    for (example, invented) in [
        ("['a', 'b'] -> 'a,b'", json!({})),
        ("'+', ['a', 'b'] -> 'a+b'", json!({})),
        ("['a', 'b'] -> 'A,B'", json!({"upper": true})),
        (
            "['a', 'b'] -> 'A-B'",
            json!({"separator": "-", "upper": true}),
        ),
    ] {
        let report = project.search_for(&[example], &["--no-run"]);
        assert_fields(
            report.result("join"),
            &json!({"exact": true, "invented": invented}),
        );
    }
}

#[test]
fn a_call_leaves_optional_arguments_out_or_names_them() {
    let project = python();
    let value = |function, values| project.call(function, values)["value"].clone();
    assert_eq!(value("src/tools.py::join", &["['a', 'b']"]), "a,b");
    assert_eq!(
        value("src/tools.py::join", &["['a', 'b']", "upper=True"]),
        "A,B"
    );
    assert_eq!(value("src/tools.py::count", &["[1, 2, 3]"]), 1);
    let misnamed = project.run(&["call", "src/tools.py::join", "[]", "lower=True"]);
    misnamed.failed_saying(&["do not fit", "upper (", "optional"]);
}

#[test]
fn the_solver_invents_an_integer_for_an_untyped_parameter() {
    let examples = ["3 -> 23632", "5 -> 39386"];
    let report = python().search_for(&examples, &["--no-run"]);
    assert_eq!(report.result("scale")["evidence"], "solved");
    assert_mentions(&report.result("scale")["call"].to_string(), &["7877"]);
}

#[test]
fn a_kind_that_always_fails_still_matches_an_exception() {
    let report = python().search_for(&["'a' -> throws TypeError"], &["--no-run"]);
    assert!(report.exact_names().contains(&"sign"), "{report:#?}");
}

#[test]
fn paths_are_stored_for_the_kinds_that_work_and_are_never_called_complete() {
    let project = python();
    let explained = project.run(&["explain", "src/tools.py::sign"]).succeeded();
    assert_mentions(
        &explained.stdout,
        &["With x an integer", "x < 0", "incomplete"],
    );
    assert!(!explained.stdout.contains("x a text"), "{explained:#?}");
    let report = project.search_for(&["-4 -> -1", "6 -> 1"], &["--engine", "smt", "--no-run"]);
    assert_fields(
        report.result("sign"),
        &json!({"exact": true, "paths_complete": false}),
    );
    assert_ne!(report.stats["solver_calls"], 0);
}

#[test]
fn a_result_without_a_type_has_that_of_the_output() {
    let project = python();
    let names = |kind| {
        let report = project.search_for(&["['a', 'b'] -> 'a,b'"], &["--returns", kind, "--no-run"]);
        report.exact_names().join(" ")
    };
    assert_eq!((names("str"), names("int")), ("join".into(), String::new()));
}

#[test]
fn many_cheap_answers_in_one_language_do_not_hide_the_others() {
    let variants =
        (0..12).map(|n| format!("public static int f{n}(int x) {{ return 3 * x + {n} - {n}; }}"));
    let project = Project::with(&String::from_iter(variants));
    project.write("src/times.py", "def times(x, n):\n    return x * n\n");
    project.write(
        "src/Times.hs",
        "module Times where\ntimes :: Int -> Int -> Int\ntimes = (*)\n",
    );
    let examples = ["4 -> 12", "7 -> 21"];
    let languages = |flags| {
        let results = project.search_for(&examples, flags).results;
        results
            .iter()
            .map(|one| one["language"].to_string())
            .collect::<String>()
    };
    assert_mentions(&languages(&[]), &["java", "python", "haskell"]);
    assert_eq!(languages(&["--language", "haskell"]), r#""haskell""#);
}
