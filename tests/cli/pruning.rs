//! What a search rules out or puts off must never cost a match.
//!
//! The exhaustive side knows nothing of a search: it gives each function each order of the inputs
//! with `satsy call`.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use serde_json::{Value as Json, json};

use crate::project::Project;

/// Several mislead a probe: they refuse its samples, give another kind of value for them, or reach
/// what is not modelled.
const PYTHON: &str = "
import time

def py_add(a, b): return a + b
def py_repeat(a, b): return a * b
def py_pick(items, at): return items[at] if at < len(items) else None
def py_most(*values): return max(values)
def py_pad(text, width=9): return text.rjust(width, '.')

def py_long_only(items, n):
    if not isinstance(items, list) or len(items) < 3:
        raise ValueError
    return items[0] + n

def py_late(items, n):
    return time.time() if len(items) < 3 else len(items) + n

def py_sort_with(items, n):
    items.append(n)
    items.sort()
";

const JAVA: &str = "
public static long jAdd(long a, int b) { return a + b; }
public static double jMost(double a, double b) { return Math.max(a, b); }
public static String jRepeat(int n, String s) { return s.repeat(n); }
public static char jPick(CharSequence s, int at) { return s.charAt(at); }
public static Object jJoin(Object a, Object b) { return \"\" + a + b; }
public static Optional<Integer> jItem(List<Integer> items, int at) { return items.stream().skip(at).findFirst(); }
public static void jFill(int[] items, int n) { Arrays.fill(items, n); }
";

const HASKELL: &str = "module Tools where

hAdd :: Num a => a -> a -> a
hAdd a b = a + b

hRepeat :: Int -> [a] -> [a]
hRepeat n = concat . replicate n

hPick :: [a] -> Int -> Maybe a
hPick items at = lookup at (zip [0 ..] items)

hJoin :: String -> String -> String
hJoin a b = a ++ b
";

const FUNCTIONS: [(&str, &str); 3] = [
    (
        "src/tools.py",
        "py_add py_repeat py_pick py_most py_pad py_long_only py_late py_sort_with",
    ),
    (
        "src/Code.java",
        "jAdd jMost jRepeat jPick jJoin jItem jFill",
    ),
    ("src/Tools.hs", "hAdd hRepeat hPick hJoin"),
];

const EVALUATED_ONLY: [&str; 4] = ["--no-run", "--no-relax", "--limit", "0"];

fn seeded_inputs() -> Vec<[Json; 2]> {
    let mut random = StdRng::seed_from_u64(5);
    let mut draw = |kind| match kind {
        "number" => json!(random.random_range(1..4)),
        "text" => json!(String::from_iter(
            (0..4).map(|_| random.random_range('a'..='z'))
        )),
        _ => json!([(); 4].map(|()| random.random_range(10..99))),
    };
    let kinds = [
        ["number", "number"],
        ["number", "text"],
        ["text", "text"],
        ["list", "number"],
    ];
    kinds.map(|pair| pair.map(&mut draw)).into()
}

/// For each output that some function gives in some order, those functions.
fn exhaustive(project: &Project, inputs: &[Json; 2]) -> BTreeMap<String, BTreeSet<&'static str>> {
    let [first, second] = inputs.each_ref().map(Json::to_string);
    let functions = FUNCTIONS
        .iter()
        .flat_map(|(file, names)| names.split(' ').map(move |name| (file, name)));
    let calls = functions
        .flat_map(|function| [(function, [&first, &second]), (function, [&second, &first])]);
    let call = |((file, name), [one, other]): ((&&str, &'static str), [&String; 2])| {
        let run = project.run(&[
            "call",
            &format!("{file}::{name}"),
            "--no-run",
            "--json",
            one,
            other,
        ]);
        let end = (run.code == Some(0)).then(|| run.json())?;
        (end["outcome"] == "returned").then(|| (end["value"].to_string(), name))
    };
    let ends: Vec<_> = Vec::from_iter(calls)
        .into_par_iter()
        .filter_map(call)
        .collect();
    let mut outputs = BTreeMap::<_, BTreeSet<_>>::new();
    for (output, name) in ends {
        outputs.entry(output).or_default().insert(name);
    }
    outputs
}

#[test]
fn a_search_finds_all_that_calling_everything_does() {
    let project = Project::with(JAVA);
    project.write("src/tools.py", PYTHON);
    project.write("src/Tools.hs", HASKELL);
    project.index(&["src"]);
    let mut matched = BTreeSet::new();
    for inputs in seeded_inputs() {
        let outputs = exhaustive(&project, &inputs);
        outputs.par_iter().for_each(|(output, names)| {
            let example = format!("{}, {} -> {output}", inputs[0], inputs[1]);
            let flags = [&EVALUATED_ONLY[..], &["--thorough", "--steps", "1"]].concat();
            let report = project.search_for(&[&example], &flags);
            let found = BTreeSet::from_iter(report.exact_names());
            assert!(
                found.is_superset(names),
                "{example}: {names:?}, but {found:?}"
            );
        });
        matched.extend(outputs.into_values().flatten());
    }
    let all = FUNCTIONS.iter().flat_map(|(_, names)| names.split(' '));
    assert_eq!(matched, all.collect());
}

/// More functions than a search pursues unasked, and behind them one that promises least.
fn haystack() -> Project {
    let project = Project::empty();
    let straw =
        |number| format!("def straw{number}(text):\n    'Adds.'\n    return text + '{number}'\n");
    project.write("src/hay.py", String::from_iter((0..1_500).map(straw)));
    let needle = "def needle(text):\n    return text[::-1] if len(text) == 7 else None\n";
    project.write("src/tools.py", needle);
    project.write("small/tools.py", needle.replace("needle", "pin"));
    project
}

#[test]
fn what_a_large_scope_has_no_room_for_is_counted_and_can_be_asked_for() {
    let project = haystack();
    let search = |flags: &[&str]| {
        let flags = [&EVALUATED_ONLY, flags, &["--steps", "1"]].concat();
        project.search_for(&["'example' -> 'elpmaxe'"], &flags)
    };
    let hurried = search(&[]);
    assert_eq!(hurried.stats["candidates"], 1_501);
    let evaluated = hurried.stats["reached"]["evaluator"].as_u64().unwrap();
    assert_eq!(hurried.stats["skipped"], 1_501 - evaluated);
    assert!(evaluated < 1_501);

    assert_eq!(search(&["--thorough"]).exact_names(), ["needle"]);
    assert_eq!(search(&["--about", "needle"]).exact_names(), ["needle"]);
    assert_eq!(search(&["--in", "small"]).exact_names(), ["pin"]);
}
