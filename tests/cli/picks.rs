//! Results of which one element is the output.

use serde_json::json;

use crate::project::{Project, assert_fields};

const PAIRS: [&str; 2] = [r#""key=value" -> "value""#, r#""a=b" -> "b""#];

#[test]
fn an_element_is_picked_in_each_language_and_the_runtime_agrees() {
    for (path, source, call) in [
        (
            "src/Cut.java",
            "public class Cut { public static String[] cut(String text, String mark) { return text.split(mark); } }",
            r#"Cut.cut("key=value", "=")[1]"#,
        ),
        (
            "src/cutting.py",
            "def cut(text, mark):\n    return text.partition(mark)[::2]\n",
            r#"cut("key=value", "=")[1]"#,
        ),
        (
            "src/Cut.hs",
            "module Cut where\ncut :: Char -> String -> (String, String)\ncut mark text = drop 1 <$> break (== mark) text\n",
            r#"snd (cut '=' "key=value")"#,
        ),
    ] {
        let project = Project::empty();
        project.write(path, source);
        let report = project.search_for(&PAIRS, &["--verify"]);
        let expected =
            json!({"call": call, "exact": true, "verified": true, "invented": {"mark": "="}});
        assert_fields(&report.results[0], &expected);
    }
}

#[test]
fn the_element_must_be_the_same_for_every_example() {
    let project = Project::empty();
    project.write("src/text.py", "def words(text):\n    return text.split()\n");
    let search = |examples: &[&str]| project.search_for(examples, &["--steps", "1", "--no-relax"]);
    let last = search(&[r#""a b" -> "b""#, r#""c d e" -> "e""#]);
    assert_eq!(last.results[0]["call"], r#"words("a b")[-1]"#);
    let mixed = search(&[r#""a b c" -> "a""#, r#""d e f" -> "e""#]);
    assert!(mixed.results.is_empty(), "{mixed:#?}");
}

#[test]
fn a_whole_result_beats_an_element_and_a_call_that_does_nothing_is_no_answer() {
    let project = Project::empty();
    project.write(
        "src/lists.py",
        "def ends(items):\n    return min(items), max(items)\n\ndef least(items):\n    return sorted(items)[0]\n\ndef copy(items):\n    return list(items)\n",
    );
    assert_eq!(
        project.search(&["[7, 3, 9]", "3"]).exact_names(),
        ["least", "ends"]
    );
}

#[test]
fn the_solver_invents_a_value_for_an_element() {
    let project = Project::with(
        "public static int[] both(int x, int y) { return new int[] {x, 3 * x + 2 * y}; }",
    );
    let report = project.search_for(&["1 -> 14489", "5 -> 14501"], &[]);
    let expected = json!({"call": "Code.both(1, 7243)[1]", "evidence": "solved"});
    assert_fields(&report.results[0], &expected);
}
