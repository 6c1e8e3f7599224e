//! `satsy compare`.

use std::process::Command;

use serde_json::{Value as Json, json};

use crate::project::{Project, Run, assert_fields, assert_mentions};

const JAVA: &str = r#"static int larger(int a, int b) { return a < b ? b : a; }
    static boolean isLeap(int y) { return y % 400 == 0 || y % 4 == 0 && y % 100 != 0; }
    static int sum(int a, int b) { return a + b; }
    static int size(String s) { return s.length(); }
    static int safeSize(String s) { return s == null ? 0 : s.length(); }
    static int[] pair(int x) { return new int[] {x, x}; }
    static int[] successors(int x) { return new int[] {x, x + 1}; }"#;

const PYTHON: &str = r#"
import random

def larger(a, b): return max(a, b)
def add(a, b): return a + b
def size(s): return len(s)
def same(n: int): return n
def absolute(n: int): return -n if n < 0 else n
def rare(n: int): return 0 if 3 * n + 7 == 144820 else n
def formula(n: int): return n * (n + 1) // 2 if n > 0 else 0
def by_value(n: int):
    if n < 0: raise ValueError("negative")
    return n
def by_key(n: int):
    if n < 0: raise KeyError(n)
    return n
def broken(n: int): raise ValueError
def speak(n: int): print(n)
def dice(n: int): return random.random()
def copy_sorted(items: list[int]): return sorted(items)

def is_leap(year): return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)

calls = 0
def counted(n: int):
    global calls
    calls += 1
    return n + calls - 1

def looped(n: int):
    total = 0
    while n > 0:
        total, n = total + n, n - 1
    return total

def spin(n: int):
    while n == 3: pass
    return n

def dive(n: int): return dive(n) if n == 3 else n
def recursive(n: int): return n + recursive(n - 1) if n > 0 else 0

def sort_own(items: list[int]):
    items.sort()
    return items
"#;

fn project() -> Project {
    let project = Project::with(JAVA);
    project.write("src/code_.py", PYTHON);
    project
}

/// A name is that of a Python function, unless it begins with `java `.
fn run(project: &Project, names: [&str; 2], flags: &[&str]) -> Run {
    let [left, right] = names.map(|name| match name.strip_prefix("java ") {
        Some(name) => format!("src/Code.java::{name}"),
        None => format!("src/code_.py::{name}"),
    });
    project.run(&[&["compare", &left, &right], flags].concat())
}

fn evaluated(project: &Project, names: [&str; 2], flags: &[&str]) -> Json {
    let run = run(project, names, &[&["--json", "--no-run"], flags].concat());
    let json = run.json();
    let code = match json["verdict"].as_str() {
        Some("differ") => 1,
        Some("unknown") => 3,
        _ => 0,
    };
    assert_eq!(run.code, Some(code), "{json}");
    json
}

#[test]
fn equivalence_is_proved_for_a_stated_domain() {
    let project = project();
    assert_fields(
        &evaluated(&project, ["java larger", "larger"], &[]),
        &json!({"verdict": "equivalent", "input": null, "domain": ["a: 32-bit integers; b: 32-bit integers"]}),
    );
    assert_eq!(
        evaluated(&project, ["java isLeap", "is_leap"], &[])["verdict"],
        "equivalent"
    );
    let unbounded = evaluated(&project, ["looped", "formula"], &[]);
    assert_eq!(unbounded["verdict"], "agree");
    assert!(
        unbounded["stats"]["agreed"].as_u64() > Some(50),
        "{unbounded}"
    );
    let bounded = evaluated(&project, ["looped", "formula"], &["--assume", "n <= 20"]);
    assert_eq!(bounded["verdict"], "equivalent");
}

#[test]
fn what_languages_disagree_on_is_a_difference() {
    let project = project();
    let input = |names, flags: &[&str]| evaluated(&project, names, flags)["input"].clone();
    let overflowing = input(["java sum", "add"], &[]);
    let sum: i64 = (0..2).map(|at| overflowing[at].as_i64().unwrap()).sum();
    assert!(i32::try_from(sum).is_err(), "{overflowing}");
    assert_eq!(input(["java size", "size"], &[]), json!(["😀"]));
    assert_eq!(input(["java size", "java safeSize"], &[]), json!([null]));
    let narrowed = evaluated(
        &project,
        ["java size", "java safeSize"],
        &["--assume", "s != null"],
    );
    assert_eq!(narrowed["verdict"], "equivalent");
}

#[test]
fn z3_reaches_a_branch_that_no_constant_does() {
    let report = evaluated(&project(), ["same", "rare"], &[]);
    assert_fields(&report, &json!({"verdict": "differ", "input": [48271]}));
    assert_fields(
        &report["right"],
        &json!({"name": "rare", "outcome": "returned", "value": 0}),
    );
}

#[test]
fn a_difference_is_shrunk_replayed_and_written_as_a_test() {
    let project = project();
    let python = run(&project, ["same", "absolute"], &[]).stdout;
    assert_mentions(
        &python,
        &["differ: on -1", "executed", "assert absolute(-1) == -1"],
    );
    let java = run(&project, ["java pair", "java successors"], &["--no-run"]).stdout;
    assert_mentions(
        &java,
        &["assertArrayEquals(new int[] {0, 0}, Code.successors(0));"],
    );
}

#[test]
fn two_throws_are_alike_unless_asked_otherwise() {
    let project = project();
    let verdict = |flags| evaluated(&project, ["by_value", "by_key"], flags)["verdict"].clone();
    assert_eq!(verdict(&[]), "equivalent");
    assert_eq!(verdict(&["--strict-throws"]), "differ");
}

#[test]
fn a_call_that_never_ends_is_told_from_a_slow_one() {
    let project = project();
    let endless = evaluated(&project, ["spin", "same"], &[]);
    assert_eq!(endless["input"], json!([3]));
    assert_mentions(
        endless["left"]["reason"].as_str().unwrap(),
        &["did not finish"],
    );
    let overflow = run(&project, ["dive", "same"], &["--json"]).json();
    assert_fields(
        &overflow["left"],
        &json!({"outcome": "threw", "exception": "RecursionError"}),
    );
    assert_eq!(
        evaluated(&project, ["recursive", "formula"], &[])["verdict"],
        "agree"
    );
}

#[test]
fn nothing_is_claimed_without_evidence() {
    let project = project();
    for (names, flags) in [
        (["broken", "broken"], &[][..]),
        (["speak", "speak"], &[]),
        (["dice", "dice"], &[]),
        (
            ["same", "absolute"],
            &["--assume", "n > 0", "--assume", "n < 1"],
        ),
    ] {
        assert_eq!(
            evaluated(&project, names, flags)["verdict"],
            "unknown",
            "{names:?}"
        );
    }
    assert_eq!(run(&project, ["dice", "dice"], &[]).code, Some(3));
}

#[test]
fn other_effects_prevent_a_proof() {
    let project = project();
    let global = evaluated(&project, ["same", "counted"], &[]);
    assert_mentions(
        global["reason"].as_str().unwrap(),
        &["a change to a global"],
    );
    let report = evaluated(&project, ["copy_sorted", "sort_own"], &[]);
    assert_eq!(report["verdict"], "agree");
    assert_mentions(
        &report["notes"].to_string(),
        &["change their arguments differently"],
    );
}

#[test]
fn mistakes_are_named() {
    let project = project();
    run(&project, ["same", "rare"], &["--assume", "m > 0"]).failed_saying(&["`m`", "they are n"]);
    run(&project, ["same", "add"], &[]).failed_saying(&["no input in common"]);
}

#[test]
fn a_side_comes_from_git_with_the_code_that_it_called_then() {
    let project = Project::empty();
    project.write("shop/__init__.py", "");
    project.write("shop/rates.py", "RATE = 2\n");
    project.write(
        "shop/price.py",
        "from .rates import RATE\ndef price(n: int): return n * RATE\n",
    );
    for arguments in [
        "init",
        "add shop",
        "-c user.name=A -c user.email=a@example.com commit -m first",
    ] {
        let mut git = Command::new("git");
        git.current_dir(project.path("")).args(arguments.split(' '));
        assert!(git.output().unwrap().status.success(), "git {arguments}");
    }
    let against = |old| project.run(&["compare", "--no-run", "--", old, "shop/price.py::price"]);
    assert_mentions(
        &against("HEAD:shop/price.py::price").stdout,
        &["equivalent"],
    );
    project.write("shop/rates.py", "RATE = 30\n");
    assert_mentions(
        &against("HEAD:shop/price.py::price").stdout,
        &["differ: on 1"],
    );
    against("--all:shop/price.py::price").failed_saying(&["no revision `--all`"]);
    against("HEAD:shop/cost.py::price").failed_saying(&["no such file"]);
}
