//! The figures of `evaluate search`, on cases that are small enough to work out on paper.

use serde_json::{Value as Json, json};

use crate::clones::{TALLY, WRAP, project};
use crate::project::{Project, assert_fields, assert_mentions};

const JAVA_TALLY: &str = "class Tally { static double tally(List<Order> orders, int limit) {
    double total = 0;
    for (Order order : orders) { if (order.price > limit) total += order.price * order.count; }
    return Math.round(total / orders.size());
} }";

fn graded(project: &Project, flags: &[&str]) -> Json {
    let command = ["evaluate", "search", "src", "--no-run", "--json"];
    project.run(&[&command, flags].concat()).succeeded().json()
}

fn edited() -> String {
    TALLY.replace("    seen = set()", "    seen = set()\n    print(limit, 2)")
}

fn two_languages() -> Project {
    project(&[
        ("tally/a.py", TALLY),
        ("tally/b.py", &edited()),
        ("tally/Tally.java", JAVA_TALLY),
        ("wrap/a.py", WRAP),
        ("wrap/b.py", WRAP),
    ])
}

#[test]
fn the_query_is_left_out_and_a_wrong_result_pushes_the_right_one_down() {
    // For a, c comes before b. For b, a and c tie. There is nothing for c to find.
    let files = [("p/a.py", TALLY), ("p/b.py", &edited()), ("q/c.py", TALLY)];
    let json = graded(&project(&files), &[]);
    let expected = json!({
        "queries": 2,
        "mrr": 0.75,
        "precision_at": {"1": 0.5, "5": 0.2, "10": 0.1},
        "success_at": {"1": 0.5, "5": 1.0, "10": 1.0},
        "across": null,
    });
    assert_fields(&json, &expected);
    assert_eq!(json["measures"]["tokens"]["mrr"], 0.5, "a tie is lost");
    assert_eq!(json["measures"]["tree"]["mrr"], 0.5);
    assert_eq!(json["measures"].get("behaviour"), None);
}

#[test]
fn a_search_that_finds_nothing_scores_nothing() {
    let json = graded(
        &project(&[("p/a.py", "alpha"), ("p/B.java", "enum B {}")]),
        &[],
    );
    let none = json!({"1": 0.0, "5": 0.0, "10": 0.0});
    let expected = json!({"queries": 2, "mrr": 0.0, "precision_at": none, "success_at": none});
    assert_fields(&json, &expected);
}

#[test]
fn each_direction_has_the_queries_with_an_equivalent_there() {
    let json = graded(&two_languages(), &[]);
    let outline = |one: &Json| json!([one["from"], one["to"], one["queries"]]);
    let directions = json["directions"].as_array().unwrap().iter().map(outline);
    let expected = json!([
        ["java", "python", 1],
        ["python", "java", 2],
        ["python", "python", 4]
    ]);
    assert_eq!(Json::from_iter(directions), expected);
    assert_fields(&json["within"], &json!({"queries": 4, "mrr": 1.0}));
    assert_fields(&json["across"], &json!({"queries": 3, "mrr": 1.0}));
    assert_eq!(json["across"]["precision_at"]["5"], 4. / 15.);
}

#[test]
fn flags_choose_the_queries_and_the_candidates() {
    let project = two_languages();
    let cases: [(&[&str], [usize; 2]); 4] = [
        (&[], [5, 5]),
        (&["--from", "java"], [1, 5]),
        (&["--language", "java"], [2, 1]),
        (&["--queries", "2"], [3, 5]),
    ];
    for (flags, counts) in cases {
        let json = graded(&project, flags);
        let actual = json!([json["queries"], json["stats"]["candidates"]]);
        assert_eq!(actual, json!(counts), "{flags:?}");
    }
}

#[test]
fn the_ranks_are_those_of_similar() {
    let files = [
        ("p/a.py", TALLY),
        ("p/b.py", WRAP),
        ("q/c.py", &edited()),
        ("q/D.java", JAVA_TALLY),
    ];
    let project = project(&files);
    let reciprocal = |(name, _): (&str, _)| {
        let query = format!("src/{name}");
        let run = project.run(&["similar", &query, "--in", "src", "--no-run", "--json"]);
        let is_right = |one: &Json| one["path"].as_str().unwrap().starts_with(&query[..6]);
        let place = (run.json()["results"].as_array().unwrap().iter()).position(is_right);
        place.map_or(0.0, |place| 1.0 / (place + 1) as f64)
    };
    let expected = files.map(reciprocal).iter().sum::<f64>() / 4.0;
    let actual = graded(&project, &[])["mrr"].as_f64().unwrap();
    assert!(0.0 < expected && expected < 1.0);
    assert!((actual - expected).abs() < 1e-9, "{actual} {expected}");
}

#[test]
fn names_of_files_and_folders_do_not_help() {
    let with_names =
        |[a, b, c]: [&str; 3]| graded(&project(&[(a, TALLY), (b, WRAP), (c, &edited())]), &[]);
    assert_eq!(
        with_names(["orders/orders1.py", "orders/orders2.py", "text/other.py"]),
        with_names(["1/wrap.py", "1/z.py", "2/wrap.py"])
    );
}

#[test]
fn functions_are_compared_by_their_behaviour_too() {
    let project = project(&[
        ("p/a.py", "def f(n: int):\n    return n * (n + 1) // 2\n"),
        ("p/b.py", "def g(m: int):\n    return (m * m + m) // 2\n"),
        ("q/c.py", "def f(n: int):\n    return n * (n + 9) // 4\n"),
    ]);
    let json = graded(&project, &["--functions"]);
    assert_eq!(json["measures"]["behaviour"]["mrr"], 1.0);
    assert_eq!(json["measures"]["tree"]["mrr"], 0.75, "a looks like c");
}

#[test]
fn code_outside_the_problems_is_never_right() {
    let project = project(&[("p/a.py", TALLY), ("p/b.py", &edited())]);
    for (name, text) in [("more/a.py", TALLY), ("more/b.py", &edited())] {
        project.write(name, text);
    }
    let json = graded(&project, &["--also", "more"]);
    assert_eq!(json["queries"], 2);
    assert_eq!(json["success_at"]["1"], 0.0);
}

#[test]
fn a_folder_without_problems_is_an_error() {
    let project = project(&[("a.py", TALLY), ("b.py", TALLY)]);
    let run = |folder| project.run(&["evaluate", "search", folder, "--no-run"]);
    run("src").failed_saying(&["a folder for each problem"]);
    run("src/a.py").failed_saying(&["is no folder"]);
}

#[test]
fn figures_that_the_budget_cut_short_say_so() {
    let run = two_languages().run(&["evaluate", "search", "src", "--budget", "0", "--json"]);
    assert_eq!(run.code, Some(3));
    assert_eq!(run.json()["stats"]["cut_short"], true);
    assert_mentions(&run.stderr, &["--queries"]);
}
