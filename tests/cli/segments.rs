//! `--segments` finds runs of statements and local bindings, with their inputs and their output.

use serde_json::{Value as Json, json};

use crate::project::{Project, assert_fields, assert_mentions};

const PYTHON: &str = r#"import sys

class Cart:
    def __init__(self, database):
        self.prices = database.load()

    def _scaled(self, amount):
        return amount * self.rate

    def _render(self, out):
        total = 0
        for price in self.prices:
            if price < 0:
                continue
            total += price * price
        out.write(total)
        gross = self._scaled(total) + 1000
        out.write(gross)

def main():
    import math
    for row in sys.stdin:
        number = int(row)
        digits = []
        while number:
            digits.append(number % 3)
            number //= 3
        digits.reverse()
        print(digits)
        width = math.isqrt(len(row)) * 1001
        print(width)

def stream(rows):
    for row in rows:
        shout = row.upper()
        if not shout:
            break
        shout += "!"
        yield shout

def _limited():
    return limit * 3

def configure(out):
    global limit
    limit += 500
    bound = _limited() + limit
    out.write(bound)
"#;

const JAVA: &str = r#"import java.io.*;
import java.util.*;
public class Report<T extends Comparable<T>> {
    private int[] scores;
    private List<T> items;
    private int calls;
    Report(File file) {}
    private static int square(int x) { return x * x; }
    private void count() { calls += 100; }
    private String render(PrintStream out, int bonus, long size) {
        int best = 0;
        for (int score : this.scores) {
            if (score % 2 == 0) continue;
            best = Math.max(best, square(score) + bonus);
        }
        out.println(best);
        Collections.sort(items);
        Collections.rotate(items, 1);
        out.println(items);
        calls *= 7;
        count();
        calls *= 11;
        if (size < 1024) return size + " B";
        return size / 1024 + " KB";
    }
}
"#;

const HASKELL: &str = r#"module Stats (report) where

report :: [Int] -> IO ()
report xs = do
  line <- getLine
  let (front, back) = splitAt (length line `div` 3) line
  print (spread, front, back, go 0 xs)
  where
    squares = [x * x | x <- xs, x > limit]
    spread = maximum squares - minimum squares
    limit = 1
    go :: Int -> [Int] -> Int
    go total [] = total
    go total (x : xs)
      | even x = go (total * 10 + x) xs
      | otherwise = go total xs
"#;

const FLAGS: &[&str] = &["--segments", "--steps", "1", "--no-relax"];

fn project(file: &str, source: &str) -> Project {
    let project = Project::empty();
    project.write(&format!("src/{file}"), source);
    project
}

/// Checks the first result, which the real runtime must confirm.
fn assert_first(project: &Project, example: &str, lines: [u32; 2], segment: &Json) {
    let report = project.search_for(&[example], &[FLAGS, &["--verify"]].concat());
    let expected = json!({
        "start_line": lines[0], "end_line": lines[1], "segment": segment,
        "exact": true, "verified": true,
    });
    assert_fields(report.results.first().expect(example), &expected);
}

fn flow(inputs: Json, output: impl Into<Json>) -> Json {
    Json::from_iter([("inputs", inputs), ("output", output.into())])
}

fn finds(project: &Project, example: &str) -> bool {
    let report = project.search_for(&[example], &[FLAGS, &["--no-run"]].concat());
    let is_plain = |result: &Json| result["exact"] == true && result["invented"] == json!({});
    let mut segments = report
        .results
        .iter()
        .filter(|one| one["segment"].is_object());
    segments.any(is_plain)
}

#[test]
fn python_runs_are_found_with_fields_and_at_any_depth() {
    let project = project("shop.py", &PYTHON.replace('\n', "\r\n"));
    let prices = flow(json!({"self.prices": [1, -2, 3]}), "total");
    assert_first(&project, "[1, -2, 3] -> 10", [11, 15], &prices);
    let behind_a_method = flow(json!({"total": 5, "self.rate": 7}), "gross");
    assert_first(&project, "5, 7 -> 1035", [17, 17], &behind_a_method);
    let nested = flow(json!({"number": 11}), "digits");
    assert_first(&project, "11 -> [1, 0, 2]", [24, 28], &nested);
    let imported = flow(json!({"row": "abcd"}), "width");
    assert_first(&project, r#""abcd" -> 2002"#, [30, 30], &imported);
    let global = flow(json!({"limit": 1}), "bound");
    assert_first(&project, "1 -> 2004", [46, 47], &global);
}

#[test]
fn java_runs_give_a_variable_a_changed_object_or_what_they_return() {
    let project = project("Report.java", JAVA);
    let best = flow(json!({"this.scores": [1, 4, 3], "bonus": 5}), "best");
    assert_first(&project, "[1, 4, 3], 5 -> 14", [11, 15], &best);
    let changed = flow(json!({"this.items": [2, 3, 1]}), "this.items");
    assert_first(&project, "[2, 3, 1] -> [3, 1, 2]", [17, 18], &changed);
    let returned = flow(json!({"size": 5}), Json::Null);
    assert_first(&project, r#"5 -> "5 B""#, [23, 23], &returned);
}

#[test]
fn haskell_bindings_take_their_free_variables_and_then_their_own() {
    let project = project("Stats.hs", HASKELL);
    let through_a_neighbour = flow(json!({"xs": [1, 2, 5]}), "spread");
    assert_first(&project, "[1, 2, 5] -> 21", [9, 11], &through_a_neighbour);
    let shadowing = flow(json!({"total": 7, "x2": [2, 3, 4]}), "go");
    assert_first(&project, "7, [2, 3, 4] -> 724", [13, 16], &shadowing);
    assert!(finds(&project, r#""abcdef" -> "cdef""#));
}

#[test]
fn a_run_that_would_mean_something_else_by_itself_is_left_out() {
    let python = project("shop.py", PYTHON);
    assert!(finds(&python, r#""a" -> "A""#));
    assert!(!finds(&python, r#""a" -> "A!""#), "it may break");
    let java = project("Report.java", JAVA);
    assert!(finds(&java, "3 -> 21"));
    assert!(!finds(&java, "3 -> 231"), "the call changes the field");
}

#[test]
fn only_the_smallest_run_is_listed_and_below_a_whole_function() {
    let source = "def _show(text, out):\n    text = text.strip()\n    text = text[::-1] * 2\n    \
        text = text.lower()\n    out.write(text)\n\ndef mirrored(text):\n    return text[::-1] * 2\n";
    let project = project("text.py", source);
    let report = project.search_for(&[r#""abc" -> "cbacba""#], FLAGS);
    assert_eq!(report.exact_names(), ["mirrored", "_show"]);
    let expected = json!({"start_line": 3, "end_line": 3, "call": "text = text[::-1] * 2"});
    assert_fields(report.result("_show"), &expected);
}

#[test]
fn segments_are_searched_only_on_request_and_follow_changes() {
    let project = project("shop.py", PYTHON);
    let example = "11 -> [1, 0, 2]";
    let shown = project.run(&["-e", example, "--in", "src", "--segments", "--no-run"]);
    let headline = "lines 24-28 of shop.main: number = 11 -> digits";
    assert_mentions(&shown.stdout, &[headline, "│ digits.reverse()"]);
    let plain = project.search_for(&[example], &["--private", "--no-run", "--steps", "1"]);
    assert!(plain.exact_names().is_empty());
    project.write("src/shop.py", PYTHON.replace("% 3", "% 3 + 4"));
    assert!(!finds(&project, example) && finds(&project, "11 -> [5, 4, 6]"));
}
