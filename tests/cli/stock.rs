//! A parameter that takes a function gets one from the stock, and the printed call gives in the
//! real runtime what satsy said it gives.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::json;

use crate::project::Project;

const PYTHON: &str = r#"from functools import reduce

def arranged(items, key=None):
    return ["in order", *sorted(items, key=key)]

def count(test, items):
    return f"{sum(1 for item in items if test(item))} pass"

def folded(items, step):
    return f"total {reduce(step, items)}"

def column(rows, getter):
    if not callable(getter):
        return f"fixed {getter}"
    return f"column {[getter(row) for row in rows]}"

def is_single(items, key=None):
    return len(set(map(key, items) if key else items)) < 2
"#;

const JAVA: &str = r#"package shop;
import java.util.*;
import java.util.function.*;
public class Kit {
    public static <T> String best(T[] items, Comparator<? super T> order) {
        return "best " + Collections.max(Arrays.asList(items), order);
    }
    public static <T, R> String mapped(List<T> items, Function<? super T, R> change) {
        return "mapped " + items.stream().map(change).toList();
    }
    public static String count(int[] items, IntPredicate test) {
        return Arrays.stream(items).filter(test).count() + " pass";
    }
    public static String count(int[] items, LongPredicate test) { return "never"; }
    public static <T> String folded(List<T> items, BinaryOperator<T> step) {
        return "total " + items.stream().reduce(step).get();
    }
}"#;

const HASKELL: &str = r#"module Kit where
import Data.List (maximumBy)

best :: Show a => (a -> a -> Ordering) -> [a] -> String
best order items = "best " ++ filter (/= '"') (show (maximumBy order items))

mapped :: Show b => (a -> b) -> [a] -> String
mapped change items = "mapped " ++ show (map change items)

count :: (a -> Bool) -> [a] -> String
count test items = show (length (filter test items)) ++ " pass"
"#;

/// Inputs, the output, and the function that it takes.
type Case = (&'static str, &'static str, &'static str);

/// The imports and the calls that are printed, once the runtime has confirmed each.
fn printed(project: &Project, cases: &[Case]) -> (String, Vec<String>) {
    let (mut imports, mut calls) = (BTreeSet::new(), Vec::new());
    for (inputs, output, function) in cases {
        let example = format!("{inputs} -> {}", json!(output));
        let report = project.search_for(&[&example], &["--verify", "--steps", "1", "--no-relax"]);
        let first = report.results.first().expect(&example);
        let invented = Vec::from_iter(first["invented"].as_object().unwrap().values());
        assert_eq!(invented, [function], "{first}");
        assert_eq!(first["verified"], true, "{first}");
        let needed = first["imports"].as_array().unwrap().iter();
        imports.extend(needed.map(|line| line.as_str().unwrap().to_owned()));
        calls.push(first["call"].as_str().unwrap().to_owned());
    }
    (Vec::from_iter(imports).join("\n"), calls)
}

fn output_of(project: &Project, command: &[&str]) -> String {
    let mut process = Command::new(command[0]);
    process.args(&command[1..]).current_dir(project.path("src"));
    let output = process.output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{complaint}");
    String::from_utf8(output.stdout).unwrap()
}

fn outputs(cases: &[Case]) -> String {
    cases.iter().flat_map(|case| [case.1, "\n"]).collect()
}

#[test]
fn python_calls_can_be_pasted() {
    let cases = [
        (r#""a1b22""#, "3 pass", "str.isdigit"),
        ("[2, 3, 4]", "total 24", "operator.mul"),
        (
            "[[1, 7], [3, 5]]",
            "column [7, 5]",
            "operator.itemgetter(1)",
        ),
        ("[2, 3, 4, 6, 8]", "4 pass", "lambda x: x % 2 == 0"),
    ];
    let project = Project::empty();
    project.write("src/kit.py", PYTHON);
    let (imports, calls) = printed(&project, &cases);
    let prints = String::from_iter(calls.iter().map(|call| format!("\nprint({call})")));
    let shown = output_of(&project, &["python3", "-c", &(imports + &prints)]);
    assert_eq!(shown, outputs(&cases));
}

#[test]
fn java_calls_can_be_pasted() {
    let by_length = "Comparator.comparing(String::length)";
    let cases = [
        (r#"["z", "mmm", "ab"]"#, "best mmm", by_length),
        (r#"["z", "mmm"]"#, "mapped [1, 3]", "String::length"),
        ("[2, 3, 4, 6, 8]", "4 pass", "x -> x % 2 == 0"),
        ("[2, 3, 4]", "total 24", "(x, y) -> x * y"),
    ];
    let project = Project::empty();
    project.write("src/shop/Kit.java", JAVA);
    let (imports, calls) = printed(&project, &cases);
    let prints = String::from_iter(
        calls
            .iter()
            .map(|call| format!("System.out.println({call});")),
    );
    let main = format!("class Main {{ public static void main(String[] none) {{ {prints} }} }}");
    project.write("src/Main.java", imports + &main);
    output_of(&project, &["javac", "Main.java"]);
    assert_eq!(output_of(&project, &["java", "Main"]), outputs(&cases));
}

#[test]
fn haskell_calls_can_be_pasted() {
    let cases = [
        (r#"["z", "mmm", "ab"]"#, "best mmm", "comparing length"),
        ("[3, 5]", "mapped [9,25]", "(^ 2)"),
        (r#""a1b22""#, "3 pass", "isDigit"),
    ];
    let project = Project::empty();
    project.write("src/Kit.hs", HASKELL);
    let (imports, calls) = printed(&project, &cases);
    let main = format!("\nmain = mapM_ putStrLn [{}]\n", calls.join(", "));
    project.write("src/Main.hs", imports + &main);
    assert_eq!(output_of(&project, &["runghc", "Main.hs"]), outputs(&cases));
}

#[test]
fn a_parameter_that_is_called_takes_no_plain_value() {
    let project = Project::empty();
    project.write("src/kit.py", PYTHON);
    let names = |example| {
        let report = project.search_for(&[example], &["--no-run", "--thorough", "--steps", "1"]);
        report.exact_names().join(" ")
    };
    assert_eq!(names("97 -> true"), "");
    assert_eq!(
        names(r#"["bb", "z"], "len" -> ["in order", "z", "bb"]"#),
        ""
    );
    assert_eq!(
        names(r#"["bb", "z"] -> ["in order", "z", "bb"]"#),
        "arranged"
    );
    assert_eq!(names(r#"[], 4 -> "fixed 4""#), "column");
}
