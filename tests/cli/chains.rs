//! Answers that take several calls: when they are offered, and that they can be pasted.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::{Value as Json, json};

use crate::project::{Project, Report, assert_fields, assert_mentions};

const PYTHON: &str = r#"
def words(text):
    return (word for word in text.split())

def tally(items):
    return len(items)

def shout(text):
    return text.upper() + "!"

def between(text, mark):
    return text.split(mark)

def largest(numbers):
    return max(numbers)

def smallest(numbers):
    return min(numbers)

def gap(high, low):
    return high - low
"#;

const JAVA: &str = r#"
public static String[] fields(String text) { return text.split(","); }
public static String dashed(List<String> items) { items.add("end"); return String.join("-", items); }
public static char middle(String text) { return text.charAt(text.length() / 2); }
public static String starred(String text) { return "*" + text + "*"; }
public static Optional<Long> weight(String text) { return Optional.of(1000L * text.length()); }
public static String hexed(int number) { return Integer.toHexString(number); }
"#;

const HASKELL: &str = "module Kit where
import qualified Data.Text as Text

loud :: String -> Maybe Text.Text
loud text = Just (Text.toUpper (Text.pack text))

framed :: String -> String
framed text = \"<\" ++ text ++ \"x>\"

measures :: String -> (Bool, Int, Char)
measures text = (null text, 111 * length text, 'x')

squared :: Integer -> Integer
squared number = number * number
";

const SHOUTED: [&str; 2] = [r#""al@me" -> "ME!""#, r#""susie@mail" -> "MAIL!""#];

fn python() -> Project {
    let project = Project::empty();
    project.write("src/kit.py", PYTHON);
    project
}

fn first(project: &Project, examples: &[&str], flags: &[&str]) -> Json {
    let report = project.search_for(examples, &[flags, &["--no-run"]].concat());
    best(&report).clone()
}

fn best(report: &Report) -> &Json {
    let first = report.results.first().filter(|one| one["exact"] == true);
    first.unwrap_or_else(|| panic!("nothing fits: {report:#?}"))
}

fn names(result: &Json) -> Vec<&str> {
    let steps = result["steps"].as_array().unwrap().iter();
    steps.map(|step| step["name"].as_str().unwrap()).collect()
}

/// Their imports, and their calls with each between `before` and `after`.
fn pasted(results: &[Json], before: &str, after: &str) -> (String, String) {
    let imports = results
        .iter()
        .flat_map(|one| one["imports"].as_array().unwrap());
    let imports: BTreeSet<_> = imports
        .map(|line| format!("{}\n", line.as_str().unwrap()))
        .collect();
    let line = |one: &Json| format!("{before}{}{after}\n", one["call"].as_str().unwrap());
    (
        imports.into_iter().collect(),
        results.iter().map(line).collect(),
    )
}

fn run(project: &Project, program: &str, arguments: &[&str]) -> Vec<String> {
    let mut command = Command::new(program);
    let output = command
        .args(arguments)
        .current_dir(project.path("src"))
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(str::to_owned)
        .collect()
}

#[test]
fn a_chain_is_one_expression_that_names_its_steps() {
    let report = python().search_for(&SHOUTED, &["--verify"]);
    let expected = json!({
        "name": "between",
        "call": r#"between(shout("al@me"), "@")[-1]"#,
        "imports": ["from kit import between", "from kit import shout"],
        "invented": {"mark": "@"},
        "matched": 2,
        "verified": true,
    });
    assert_fields(best(&report), &expected);
    assert_eq!(names(best(&report)), ["shout", "between"]);
}

#[test]
fn steps_limits_the_calls() {
    let project = python();
    assert!(
        project
            .search_for(&SHOUTED, &["--steps", "1", "--no-run"])
            .exact_names()
            .is_empty()
    );
    let ranges = [
        "[3, 1, 9] -> 8",
        "[20, 250, 7] -> 243",
        "[5, 6, 1900, 40] -> 1895",
    ];
    assert!(
        project
            .search_for(&ranges, &["--no-run"])
            .exact_names()
            .is_empty()
    );
    let found = first(&project, &ranges, &["--steps", "3"]);
    assert_eq!(
        found["call"],
        "gap(largest([3, 1, 9]), smallest([3, 1, 9]))"
    );
    project
        .run(&["1", "2", "--steps", "4"])
        .failed_saying(&["--steps", "1..=3"]);
}

#[test]
fn a_single_call_that_fits_comes_first_and_needs_no_chain() {
    let project = python();
    project.write(
        "src/both.py",
        "def loud_end(text):\n    return text.split('@')[-1].upper() + '!'\n",
    );
    assert_eq!(
        project.search_for(&SHOUTED, &["--no-run"]).exact_names(),
        ["loud_end"]
    );
    let asked = project.search_for(&SHOUTED, &["--no-run", "--steps", "2"]);
    assert_eq!(asked.exact_names()[..2], ["loud_end", "between"]);
}

#[test]
fn an_example_outside_the_sample_corrects_a_chain() {
    let mut examples = vec![
        r#""a@b" -> "B!""#,
        r#""cc@dd" -> "DD!""#,
        r#""eee@fff" -> "FFF!""#,
    ];
    examples.push(r#""g@hhhh@i" -> "HHHH!""#);
    assert_eq!(
        first(&python(), &examples, &[])["call"],
        r#"shout(between("a@b", "@")[1])"#
    );
}

#[test]
fn an_input_that_is_left_out_is_admitted() {
    let examples = [
        r#""al@me", null -> "ME!""#,
        r#""susie@mail", null -> "MAIL!""#,
    ];
    let found = first(&python(), &examples, &["--steps", "2"]);
    assert_eq!(found["unused_inputs"], json!([1]));
    assert_mentions(found["why"].as_str().unwrap(), &["does not use input 2"]);
}

#[test]
fn constants_that_spell_the_output_are_no_answer() {
    let report = python().search_for(&[r#""a@b" -> "ZEBRA!""#], &["--no-run", "--steps", "3"]);
    assert!(report.exact_names().is_empty(), "{report:#?}");
}

#[test]
fn the_users_functions_chain_with_operators_and_the_standard_library() {
    let project = python();
    let questions = [
        (
            [r#""pear,fig,plum" -> 3"#, r#""a,b b,c,d,e,f,g,h,i" -> 9"#],
            "3",
        ),
        (["[3, 1, 3, 50] -> 54", "[200, 200, 10] -> 210"], "54"),
        (
            [
                r#""Ann", "Lee" -> "Lee, A.""#,
                r#""Bo", "Chang" -> "Chang, B.""#,
            ],
            "Lee, A.",
        ),
        (
            [r##""#12 ab" -> "12 AB!""##, r#""xyz uvw" -> "YZ UVW!""#],
            "12 AB!",
        ),
    ];
    let flags = [
        "--also",
        "src",
        "--language",
        "python",
        "--no-run",
        "--json",
    ];
    let results = questions.map(|([one, other], _)| {
        let arguments = [&["-e", one, "-e", other, "--steps", "2"], &flags[..]].concat();
        best(&project.run(&arguments).report()).clone()
    });
    assert_eq!(results[1]["call"], "sum(set([3, 1, 3, 50]))");
    assert_eq!(results[3]["call"], r##"shout("#12 ab")[1:]"##);
    let (imports, calls) = pasted(&results, "print(", ")");
    project.write("src/main.py", imports + &calls);
    assert_eq!(
        run(&project, "python3", &["-B", "main.py"]),
        questions.map(|one| one.1)
    );
}

#[test]
fn an_iterator_is_listed_for_a_function_that_needs_a_list() {
    let found = first(
        &python(),
        &[
            r#""a b c d e" -> 5"#,
            r#""one two three" -> 3"#,
            r#""a\tb" -> 2"#,
        ],
        &[],
    );
    assert_eq!(found["call"], r#"tally(list(words("a b c d e")))"#);
}

#[test]
fn no_chain_relies_on_an_order_that_a_set_does_not_have() {
    let project = Project::empty();
    let source = "def unique(xs):\n    return set(xs)\n\ndef spelled(xs):\n    return '/'.join(map(str, xs))\n";
    project.write("src/kit.py", source);
    // CPython gives "8/0", since the two collide and 8 came first.
    let examples = [r#"[8, 0, 8] -> "0/8""#, r#"[9, 1, 9] -> "1/9""#];
    let report = project.search_for(&examples, &["--no-run", "--steps", "2"]);
    assert!(report.exact_names().is_empty(), "{report:#?}");
}

#[test]
fn java_gets_the_conversions_that_it_needs() {
    let project = Project::empty();
    project.write_class("Kit", JAVA);
    let questions = [
        (
            [r#""a,b" -> "a-b-end""#, r#""c,d,e" -> "c-d-e-end""#],
            "a-b-end",
        ),
        ([r#""abc" -> "*b*""#, r#""vwxyz" -> "*x*""#], "*b*"),
        ([r#""ab,cd" -> "*cd*""#, r#""e,f,gh" -> "*gh*""#], "*cd*"),
        ([r#""ab" -> "7d0""#, r#""abc" -> "bb8""#], "7d0"),
    ];
    let results = questions.map(|(examples, _)| first(&project, &examples, &[]));
    let (imports, calls) = pasted(&results, "System.out.println(", ");");
    let main =
        format!("{imports}class Main {{ public static void main(String[] none) {{\n{calls}}} }}");
    project.write("src/Main.java", main);
    run(&project, "javac", &["Main.java"]);
    assert_eq!(run(&project, "java", &["Main"]), questions.map(|one| one.1));
}

#[test]
fn haskell_gets_the_conversions_that_it_needs() {
    let project = Project::empty();
    project.write("src/Kit.hs", HASKELL);
    let questions = [
        ([r#""ab" -> "<ABx>""#, r#""xyz" -> "<XYZx>""#], r#""<ABx>""#),
        ([r#""ab" -> 49284"#, r#""xyz" -> 110889"#], "49284"),
    ];
    let results = questions.map(|(examples, _)| first(&project, &examples, &[]));
    let (imports, calls) = pasted(&results, "  print (", ")");
    project.write("src/Main.hs", format!("{imports}main = do\n{calls}"));
    assert_eq!(
        run(&project, "runghc", &["Main.hs"]),
        questions.map(|one| one.1)
    );
}
