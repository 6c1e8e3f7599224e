//! Repairs that come from the index, what is left of a donor, and the next test to write.

use std::fs;

use serde_json::{Value as Json, json};

use crate::project::{Project, assert_fields};

const RANK: &str = "\
def rank(score, table):
    for position, entry in enumerate(table):
        if score <= entry:
            return position
    return len(table)
";
const RANK_TESTS: [&str; 5] = [
    "place(4, [1, 5, 9]) == 1",
    "place(5, [1, 5, 9]) == 1",
    "place(20, [1, 5, 9, 12]) == 4",
    "place(-3, [2, 8]) == 0",
    "place(7, []) == 0",
];

fn python(code: &str, assertions: &[&str], donors: &[&str]) -> Project {
    let project = Project::empty();
    let tests = assertions.iter().enumerate();
    let tests = tests.map(|(number, one)| format!("def test_{number}():\n    assert {one}\n"));
    project.write("work.py", code);
    project.write(
        "test_work.py",
        format!("from work import *\n{}", String::from_iter(tests)),
    );
    for (number, donor) in donors.iter().enumerate() {
        project.write(&format!("src/donor{number}.py"), donor);
    }
    project
}

/// The report, and the file as the best repair leaves it.
fn repaired(project: &Project, subject: &str, flags: &[&str]) -> (Json, String) {
    let arguments = [&["repair", subject, "--json", "--write"], flags].concat();
    let json = project.run(&arguments).succeeded().json();
    (json, fs::read_to_string(project.path(subject)).unwrap())
}

fn repaired_python(project: &Project) -> (Json, String) {
    repaired(
        project,
        "work.py",
        &["--tests", "test_work.py", "--in", "src"],
    )
}

#[test]
fn only_what_is_needed_is_taken_and_in_the_users_own_words() {
    let code = "\
def place(x, xs):
\t# The first that is not smaller.
\tfor i, item in enumerate( xs ):

\t\tif (x<item):  # Ties?
\t\t\treturn i
";
    let (json, text) = repaired_python(&python(code, &RANK_TESTS, &[RANK]));
    assert_eq!(
        text,
        code.replace("x<item", "x<=item") + "\treturn len(xs)\n"
    );
    assert!(
        json["results"][0]["origin"]
            .to_string()
            .contains("src/donor0.py")
    );
}

#[test]
fn a_donor_is_found_by_its_behaviour_whatever_its_name_and_its_order() {
    let donor = "\
from operator import lt

def below(limit):
    return lambda value: lt(value, limit)

def count_smaller(values, limit):
    return len(list(filter(below(limit), values)))
";
    let project = python("def place(x, xs):\n    return\n", &RANK_TESTS, &[donor]);
    let (_, text) = repaired_python(&project);
    assert!(text.starts_with("from operator import lt\n"), "{text}");
    assert!(text.contains("\ndef below(limit):\n"), "{text}");
    assert!(
        text.contains("    return len(list(filter(below(x), xs)))\n"),
        "{text}"
    );
}

#[test]
fn statements_inside_another_function_are_found_by_their_behaviour() {
    let donor = "\
def announce(score, table):
    print('checking')
    ahead = [entry for entry in table if entry < score]
    count = len(ahead)
    print(count, 'are ahead')
";
    let (json, text) = repaired_python(&python(
        "def place(x, xs):\n    return\n",
        &RANK_TESTS,
        &[donor],
    ));
    assert!(
        text.contains("[entry for entry in xs if entry < x]") && !text.contains("print"),
        "{text}"
    );
    assert!(
        json["results"][0]["origin"]
            .to_string()
            .contains("\"start_line\":3")
    );
}

#[test]
fn functions_that_are_broken_or_missing_are_mended_in_turn() {
    let code = "\
def is_vowel(c):
    return c == 'y'

def vowels(word):
    return 0
";
    let donor = "\
def is_vowel(letter):
    return letter in 'aeiou'

def vowels(text):
    return sum(1 for letter in text if is_vowel(letter))

def consonants(text):
    return len(text) - vowels(text)
";
    let tests = [
        "is_vowel('e')",
        "not is_vowel('y')",
        "vowels('house') == 3",
        "vowels('sky') == 0",
        "consonants('tree') == 2",
        "consonants('sky') == 3",
    ];
    let (_, text) = repaired_python(&python(code, &tests, &[donor]));
    assert_eq!(text.matches("def ").count(), 3, "{text}");
    for line in [
        "c in 'aeiou'",
        "in word if is_vowel(letter)",
        "len(text) - vowels(text)",
    ] {
        assert!(text.contains(line), "{text}");
    }
}

#[test]
fn a_file_that_does_not_parse_is_mended() {
    let code = "\
def place(x, xs):
    for i, item in enumerate(xs)
        if x <= item:
            return i
    return -1
";
    let (_, text) = repaired_python(&python(code, &RANK_TESTS, &[RANK]));
    assert_eq!(
        text,
        code.replace("(xs)\n", "(xs):\n").replace("-1", "len(xs)")
    );
}

#[test]
fn a_donor_that_looks_up_the_answers_is_not_offered() {
    let cheat = "\
def place(x, xs):
    if x == 4 or x == 5:
        return 1
    if x == 20:
        return 4
    return 0
";
    let project = python("def place(x, xs):\n    return 0\n", &RANK_TESTS, &[cheat]);
    let run = project.run(&[
        "repair",
        "work.py",
        "--tests",
        "test_work.py",
        "--in",
        "src",
        "--json",
    ]);
    assert_eq!((run.code, &run.json()["results"]), (Some(1), &json!([])));
}

#[test]
fn a_patch_that_passes_by_luck_comes_second_and_gives_the_next_test() {
    let code = "\
def fee(days, rate):
    late = days - 3
    total = late * 100
    return total
";
    let donor = "\
def fee(days, rate):
    late = max(days - 3, 0)
    total = late * late * rate
    return total
";
    let tests = [
        "fee(3, 9) == 0",
        "fee(5, 2) == 8",
        "fee(6, 1) == 9",
        "fee(7, 5) == 80",
    ];
    let (json, text) = repaired_python(&python(code, &tests, &[donor]));
    assert_eq!(text, donor);
    assert_fields(&json["question"], &json!({"function": "fee"}));
    assert!(
        json["question"]["input"][0].as_i64().unwrap() < 3,
        "{json:#}"
    );
}

#[test]
fn a_librarys_function_finishes_a_result() {
    let code = "def initials(name):\n    return name[0] + name[-1]\n";
    let tests = [
        "initials('Ann') == 'aN'",
        "initials('bo') == 'BO'",
        "initials('eVE') == 'Ee'",
    ];
    let (_, text) = repaired(
        &python(code, &tests, &[]),
        "work.py",
        &["--tests", "test_work.py"],
    );
    assert_eq!(
        text,
        "def initials(name):\n    return (name[0] + name[-1]).swapcase()\n"
    );
}

const EXAMPLES: [&str; 8] = [
    "-e",
    "[3, 9, 4, 9] -> 4",
    "-e",
    "[8, 2, 5] -> 5",
    "-e",
    "[-5, -2, -7] -> -5",
    "-e",
    "[1, 6] -> 1",
];

#[test]
fn java_keeps_its_braces_and_its_names() {
    let code = "\
public class Work
{
  static int second(int[] scores)
  {
    int best = Integer.MIN_VALUE, next = Integer.MIN_VALUE;
    for (int s : scores)
    {
      // A new leader.
      if (s > best)
      {
        next = best;
        best = s;
      }
    }
    return next;
  }
}
";
    let project = Project::with(
        "public static int runnerUp(int[] xs) {
    int top = Integer.MIN_VALUE, other = Integer.MIN_VALUE;
    for (int x : xs) {
        if (x > top) {
            other = top;
            top = x;
        }
        if (x < top && x > other) other = x;
    }
    return other;
}",
    );
    project.write("Work.java", code);
    let (_, text) = repaired(
        &project,
        "Work.java",
        &[&EXAMPLES[..], &["--in", "src"]].concat(),
    );
    let added = "      }\n      if (s < best && s > next) next = s;\n";
    assert_eq!(text, code.replace("      }\n", added));
}

#[test]
fn haskell_gets_the_guard_that_it_lacks() {
    let code = "\
module Work where

second :: [Int] -> Int
second = snd . foldl step (minBound, minBound)

-- The best two so far.
step :: (Int, Int) -> Int -> (Int, Int)
step (best, next) s
  | s > best  = (s, best)
  | otherwise = (best, next)
";
    let donor = "\
module Podium where

admit :: (Int, Int) -> Int -> (Int, Int)
admit (a, b) x
    | x > a = (x, a)
    | x < a && x > b = (a, x)
    | otherwise = (a, b)
";
    let project = Project::empty();
    project.write("Work.hs", code);
    project.write("src/Podium.hs", donor);
    let tests = "\
import Test.Hspec
import Work
main = hspec $ do
  it \"skips a tie\" $ second [3, 9, 4, 9] `shouldBe` 4
  it \"follows the best\" $ second [8, 2, 5] `shouldBe` 5
  it \"precedes the best\" $ second [1, 6] `shouldBe` 1
";
    project.write("Spec.hs", tests);
    let (_, text) = repaired(&project, "Work.hs", &["--tests", "Spec.hs", "--in", "src"]);
    let added = "  | s < best && s > next = (best, s)\n  | otherwise";
    assert_eq!(text, code.replace("  | otherwise", added));
}

#[test]
fn no_code_is_left_where_it_can_never_run() {
    let code = "\
def place(x, xs):
    for i, item in enumerate(xs):
        if x <= item:
            return i
    xs = xs + [x]
    xs.reverse()
    return xs
";
    let (_, text) = repaired_python(&python(code, &RANK_TESTS, &[RANK]));
    assert_eq!(text.matches("return").count(), 2, "{text}");
}

#[test]
fn a_line_that_moves_into_a_block_keeps_its_comment() {
    let code = "\
def place(x, xs):
    smaller = 0
    for item in xs:
        smaller+=1  # One more.
    return smaller
";
    let donor = "\
def rank(score, table):
    count = 0
    for entry in table:
        if entry < score:
            count += 1
    return count
";
    let (_, text) = repaired_python(&python(code, &RANK_TESTS, &[donor]));
    let guarded = "if item < x:\n            smaller+=1";
    assert_eq!(text, code.replace("smaller+=1", guarded));
}

#[test]
fn a_function_whose_name_is_misspelt_is_renamed() {
    let (code, donor) = (RANK.replace("rank", "plcae"), RANK.replace("rank", "place"));
    let (_, text) = repaired_python(&python(&code, &RANK_TESTS, &[&donor]));
    assert_eq!(text, donor);
}
