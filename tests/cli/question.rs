//! The question that tells the results of a search apart, and `--interactive`.

use serde_json::{Value as Json, json};

use crate::project::{Project, assert_mentions};

const EXAMPLE: &str = r#""susie@mail.com" -> "susie""#;

fn project() -> Project {
    let project = Project::with(
        "public static String first(String s) { return s.substring(0, s.indexOf('@')); }",
    );
    project.write(
        "src/mail.py",
        "def last(s):\n    return s[:s.rindex('@')]\n",
    );
    project
}

fn search(project: &Project, flags: &[&str], answers: &str) -> Json {
    let arguments = [&["--in", "src", "--json", "--no-run"], flags].concat();
    project.run_with_input(&arguments, answers).json()
}

fn exact_names(report: &Json) -> Vec<&Json> {
    let results = report["results"].as_array().unwrap().iter();
    let exact = results.filter(|result| result["exact"] == true);
    exact.map(|result| &result["name"]).collect()
}

/// Adding the example of an answer leaves just the results that were said to give it.
fn assert_answers_hold(project: &Project, example: &str, report: &Json) {
    let names = exact_names(report);
    for answer in report["question"]["answers"].as_array().unwrap() {
        let added = answer["example"].as_str().unwrap();
        let narrowed = search(project, &["-e", example, "-e", added], "");
        let numbers = answer["results"].as_array().unwrap().iter();
        let promised = numbers.map(|number| names[number.as_u64().unwrap() as usize - 1]);
        assert_eq!(exact_names(&narrowed), Vec::from_iter(promised), "{added}");
        assert_eq!(narrowed["question"], Json::Null);
    }
}

#[test]
fn the_question_is_a_small_variation_on_which_all_return() {
    let project = project();
    let report = search(&project, &["-e", EXAMPLE], "");
    assert_eq!(report["question"]["input"], json!(["a@b@c"]));
    assert_answers_hold(&project, EXAMPLE, &report);
    let text = project.run(&["--in", "src", "-e", EXAMPLE]).stdout;
    assert_mentions(
        &text,
        &[
            r#"what should "a@b@c" give?"#,
            r#"add -e '"a@b@c" -> "a@b"'"#,
        ],
    );
}

#[test]
fn an_exception_is_an_answer() {
    let project = Project::with(
        "public static int lax(int n) { return n * n; }
         public static int strict(int n) { if (n < 0) throw new IllegalArgumentException(); return n * n; }",
    );
    let report = search(&project, &["-e", "7 -> 49"], "");
    assert_mentions(
        &report["question"].to_string(),
        &["-> throws IllegalArgumentException"],
    );
    assert_answers_hold(&project, "7 -> 49", &report);
}

#[test]
fn a_quote_survives_the_shell() {
    let project = Project::with(
        r#"public static String first(String s) { return s.substring(0, s.indexOf("'")); }
           public static String last(String s) { return s.substring(0, s.lastIndexOf("'")); }"#,
    );
    let text = project.run(&["--in", "src", "they're", "they"]).stdout;
    assert_mentions(&text, &[r#"add -e '"a'\''b'\''c" -> "a"'"#]);
}

#[test]
fn z3_is_asked_only_where_that_is_worth_it() {
    let project = Project::with(
        "public static int twice(int n) { return 2 * n; }
         public static int nearly(int n) { return n - 7 == 48264 ? 0 : n + n; }",
    );
    let question =
        |flags: &[&str]| search(&project, &[&["21", "42"], flags].concat(), "")["question"].clone();
    assert_eq!(question(&[]), Json::Null);
    assert_eq!(question(&["--thorough"])["input"], json!([48271]));
}

#[test]
fn a_conversation_goes_on_until_one_group_is_left() {
    let project = project();
    let after = |answers| search(&project, &["-e", EXAMPLE, "--interactive"], answers);
    assert_eq!(exact_names(&after("9\nwhat\n\"a@b\"\n")), ["last"]);
    assert_eq!(exact_names(&after("2\n")).len(), 1);
    assert_eq!(exact_names(&after("")).len(), 2);
    assert_ne!(after("s\n")["question"]["input"], json!(["a@b@c"]));
}
