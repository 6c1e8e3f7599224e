//! `--about`: words in names and comments, and code that cannot be checked.

use serde_json::json;

use crate::project::{Project, assert_fields, assert_mentions};

fn stamps() -> Project {
    Project::with(
        "/** Stamps a message with the time. */
         public static String stamp(String text) { return text + System.nanoTime(); }
         /** Writes a stamp to a socket. */
         public static void send(java.net.Socket socket) {}
         /** Reads a clock. */
         public static String other(String text) { return text + System.nanoTime(); }
         /** Has no stamp, and can be seen not to fit. */
         public static String same(String text) { return text; }",
    )
}

#[test]
fn words_count_anywhere_in_a_doc_comment() {
    let project = Project::empty();
    project.write(
        "src/shapes.py",
        "def twice(x):\n    \"\"\"Doubles.\"\"\"\n    return x + x\n\ndef power(x):\n    \"\"\"Multiplies.\n\n    This gives the areas of squares.\n    \"\"\"\n    return x * x\n",
    );
    let report = project.search(&["2", "4", "--about", "area"]);
    assert_eq!(report.exact_names(), ["power", "twice"]);
    assert_mentions(report.results[0]["why"].as_str().unwrap(), &["\"area\""]);
}

#[test]
fn relevant_code_that_cannot_be_checked_is_listed_as_such() {
    let report = stamps().search(&["a", "a7", "--about", "stamp", "--no-run"]);
    let names: Vec<_> = report.results.iter().map(|one| &one["name"]).collect();
    assert_eq!(names, ["stamp", "send"]);
    for result in &report.results {
        let unchecked =
            json!({"evidence": "unchecked", "exact": false, "matched": 0, "call": null});
        assert_fields(result, &unchecked);
    }
}

#[test]
fn unchecked_code_has_a_heading_of_its_own_and_needs_about() {
    let project = stamps();
    let search = ["a", "a7", "--in", "src", "--no-run"];
    let run = project.run(&[&search[..], &["--about", "stamp", "--limit", "1"]].concat());
    assert_eq!(run.code, Some(1));
    assert_mentions(&run.stdout, &["Unchecked", "Code.stamp", "because of"]);
    assert!(!run.stdout.contains("send"));
    assert_eq!(project.run(&search).stdout, "");
}
