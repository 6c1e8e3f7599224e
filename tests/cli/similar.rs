//! `satsy similar`.

use serde_json::{Value as Json, json};

use crate::project::{Project, assert_fields, assert_mentions};

const PYTHON: &str = "\
def digit_sum(number: int) -> int:
    total = 0
    while number > 0:
        total += number % 10
        number //= 10
    return total


def shout(text: str) -> str:
    return text.upper() + '!'


class Counter:
    def __init__(self, start):
        self.total = start
";

const JAVA: &str = "\
static int sumOfDigits(int n) { int sum = 0; while (n > 0) { sum += n % 10; n /= 10; } return sum; }
static int productOfDigits(int number) {
    int total = 1; while (number > 0) { total *= number % 10; number /= 10; } return total; }
static String loud(String s) { return s.toUpperCase() + \"!\"; }
static String loud(String s, int times) { return s.toUpperCase() + \"!\".repeat(times); }";

const HASKELL: &str = "\
module Digits where

crossfoot :: Int -> Int
crossfoot n
  | n <= 0 = 0
crossfoot n = n `mod` 10 + crossfoot (n `div` 10)
";

fn project() -> Project {
    let project = Project::with(JAVA);
    project.write("src/digits.py", PYTHON);
    project.write("src/Digits.hs", HASKELL);
    project
}

fn similar(project: &Project, arguments: &[&str], input: &str) -> Vec<Json> {
    let arguments = [&["similar", "--in", "src", "--json"], arguments].concat();
    let report = project.run_with_input(&arguments, input).succeeded().json();
    report["results"].as_array().unwrap().clone()
}

fn names(results: &[Json]) -> Vec<&str> {
    let names = results.iter().map(|one| one["name"].as_str().unwrap());
    names.collect()
}

fn scores(result: &Json) -> [f64; 3] {
    ["tokens", "tree", "behaviour"].map(|name| result["scores"][name].as_f64().unwrap_or(0.0))
}

#[test]
fn what_behaves_alike_comes_before_what_only_looks_alike() {
    let (project, query) = (project(), ["src/digits.py::digit_sum", "--no-run"]);
    let results = similar(&project, &query, "");
    let expected = ["sumOfDigits", "crossfoot", "productOfDigits"];
    assert_eq!(names(&results)[..3], expected);
    assert!(!names(&results).contains(&"digit_sum"));
    let place = json!({"qualified_name": "Digits.crossfoot", "language": "haskell",
        "path": "src/Digits.hs", "start_line": 3, "end_line": 6});
    assert_fields(&results[1], &place);
    assert_fields(&results[0]["scores"], &json!({"tree": 1.0}));
    let warm = similar(&project, &[&query[..], &["--jobs", "1"]].concat(), "");
    assert_eq!(results, warm);
    let text = project.run(&[&["similar", "--in", "src"], &query[..]].concat());
    let reasons = ["agreed on all", "structure 100% alike", "sharing", "digit"];
    assert_mentions(&text.stdout, &reasons);
}

#[test]
fn no_result_is_above_one_that_dominates_it() {
    let project = project();
    for order in ["combined", "fronts"] {
        let query = [
            "src/digits.py:3",
            "--no-run",
            "--limit",
            "0",
            "--rank",
            order,
        ];
        let results = similar(&project, &query, "");
        assert!(results.len() > 3);
        for (place, upper) in results.iter().enumerate() {
            for lower in &results[place + 1..] {
                let is_no_worse = (0..3).all(|one| scores(lower)[one] >= scores(upper)[one]);
                assert!(!is_no_worse || scores(lower) == scores(upper));
                assert!(order != "fronts" || upper["front"].as_u64() <= lower["front"].as_u64());
            }
        }
    }
}

#[test]
fn a_file_finds_files_and_notices_a_change() {
    let (project, query) = (project(), ["src/digits.py", "--no-run"]);
    let results = similar(&project, &query, "");
    assert_eq!(names(&results), ["Code.java", "Digits.hs"]);
    assert_fields(&results[0]["scores"], &json!({"behaviour": null}));
    let only = similar(
        &project,
        &[&query[..], &["--language", "haskell"]].concat(),
        "",
    );
    assert_eq!(names(&only), ["Digits.hs"]);
    project.write("src/copy.py", "pass\n");
    similar(&project, &query, "");
    let saved_elsewhere = format!("\u{feff}{}", PYTHON.trim_end().replace('\n', "\r\n"));
    project.write("src/copy.py", saved_elsewhere);
    let copy =
        json!({"name": "copy.py", "scores": {"tokens": 1.0, "tree": 1.0, "behaviour": null}});
    assert_fields(&similar(&project, &query, "")[0], &copy);
}

#[test]
fn a_program_finds_one_that_prints_the_same() {
    let project = Project::empty();
    project.write("query.py", "n = int(input())\nprint(n * (n + 1) // 2)\n");
    project.write("src/like.py", "n = int(input())\nprint(n * (n - 7) // 2)\n");
    project.write("src/same.py", "print(sum(range(int(input()) + 1)))\n");
    assert_eq!(names(&similar(&project, &["query.py"], ""))[0], "same.py");
    let unrun = similar(&project, &["query.py", "--no-run"], "");
    assert_eq!(names(&unrun)[0], "like.py");
}

#[test]
fn the_language_of_a_snippet_is_detected() {
    let project = project();
    for (snippet, language) in [
        ("    def f(s):\n        return s.upper() + '!'", "python"),
        ("x = s.upper() + '!'\nprint(x)", "python"),
        (
            "String f(String s) { return s.toUpperCase() + \"!\"; }",
            "java",
        ),
        ("return s.toUpperCase() + \"!\";", "java"),
        ("f s = map toUpper s ++ \"!\"", "haskell"),
    ] {
        let query = ["similar", "-", "--in", "src", "--no-run", "--limit", "2"];
        let run = project.run_with_input(&query, snippet).succeeded();
        assert_mentions(&run.stderr, &[language]);
        assert_mentions(&run.stdout, &["digits.shout", "Code.loud"]);
    }
}

#[test]
fn constructors_overloads_and_damaged_files_can_be_asked_about() {
    let project = project();
    let broken = "def lost(:\n    x = (1,\n\ndef reset(self, start):\n    self.total = start\n";
    project.write("src/broken.py", broken);
    let first = |query| similar(&project, &[query, "--no-run"], "").remove(0);
    assert_eq!(first("src/digits.py::Counter.__init__")["name"], "reset");
    assert_eq!(first("src/broken.py::reset")["name"], "__init__");
    assert_eq!(first("src/Code.java::loud(String)")["name"], "shout");
}

#[test]
fn a_bad_query_is_explained() {
    let project = project();
    project.write("empty.py", "# nothing\n");
    project.write("notes.txt", "words\n");
    for (query, words) in [
        (
            "src/Code.java::loud",
            &["ambiguous", "loud(String,int)"][..],
        ),
        ("src/digits.py::digit", &["no function", "digit_sum"]),
        ("absent.py", &["absent.py"]),
        ("src", &["folder", "--in"]),
        ("empty.py", &["no code"]),
        ("notes.txt", &["notes.txt"]),
        ("-", &["standard input is empty"]),
    ] {
        project.run(&["similar", query]).failed_saying(words);
    }
    let alone = project.run(&["similar", "src/digits.py", "--in", "src/digits.py"]);
    assert_eq!((alone.code, alone.stdout.as_str()), (Some(1), ""));
    let late = project.run(&["similar", "src/digits.py", "--in", "src", "--budget", "0"]);
    assert_eq!(late.code, Some(3));
}
