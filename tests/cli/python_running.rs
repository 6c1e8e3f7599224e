//! Python sources on the real CPython, whether or not their files import.

use std::process::Command;

use serde_json::{Value as Json, json};

use crate::project::{Project, assert_fields};
use crate::python::{HALF_EDITED, KIT, assert_unsupported, kit_calls, with};

fn run_with(project: &Project, flags: &[&str], function: &str, values: &[&str]) -> Json {
    let start = ["call", function, "--engine", "run", "--json"];
    project
        .run(&[&start, flags, &["--"], values].concat())
        .json()
}

fn run(project: &Project, name: &str, values: &[&str]) -> Json {
    run_with(project, &[], &format!("src/code_kit.py::{name}"), values)
}

#[test]
fn the_worker_gives_the_same_plain_values_as_the_evaluator() {
    let project = with(KIT);
    for (name, values, value) in kit_calls() {
        let expected = json!({"outcome": "returned", "value": value});
        assert_fields(&run(&project, name, values), &expected);
    }
    assert_eq!(
        run(&project, "refuse", &["'x'"])["exception"],
        "code_kit.Refused"
    );
    assert_eq!(run(&project, "forever", &["1"])["outcome"], "limit");
}

#[test]
fn dates_paths_and_exact_numbers_are_their_usual_text() {
    let project = with(
        "from datetime import date, timedelta\nimport decimal, fractions, pathlib\n\
         def week(day: date): return day + timedelta(7)\n\
         def others(): return decimal.Decimal('1.10'), fractions.Fraction(2, 4), pathlib.PurePath('a') / 'b'\n",
    );
    let report = project.search_for(&["'2024-02-25' -> '2024-03-03'"], &[]);
    assert_eq!(
        report.result("week")["call"],
        r#"week(date.fromisoformat("2024-02-25"))"#
    );
    assert_eq!(
        run(&project, "others", &[])["value"],
        json!(["1.10", "1/2", "a/b"])
    );
}

#[test]
fn a_function_is_cut_out_of_a_file_that_does_not_import() {
    let library = "TABLE = []\ndef fill():\n    TABLE.append(5)\nfill()\nTABLE.append(6)\n\
                   def get(n: absent.Index): return TABLE[n]\n";
    for obstacle in [
        "import absent",
        "n = int(input())",
        "raise SystemExit",
        "while True: pass",
    ] {
        let project = with(&format!("{obstacle}\n{library}"));
        assert_eq!(run(&project, "get", &["1"])["value"], 6, "{obstacle}");
    }
}

#[test]
fn what_is_missing_is_never_taken_for_a_value() {
    let project = with(
        "import absent\nfrom helpers import double\nLIMITS = [1]\nLIMITS.append(absent.LIMIT)\n\
         def fine(n): return double(n)\n\
         def guarded(n):\n    try: return absent.f(n)\n    except: return None\n\
         def last(): return LIMITS[-1]\n",
    );
    project.write(
        "src/helpers.py",
        "import absent\ndef double(n): return 2 * n\n",
    );
    assert_eq!(run(&project, "fine", &["2"])["value"], 4);
    assert_unsupported(&run(&project, "guarded", &["2"]), &["absent"]);
    assert_unsupported(&run(&project, "last", &[]), &["absent"]);
}

#[test]
fn a_half_edited_file_runs_function_by_function() {
    let project = with(HALF_EDITED);
    assert_eq!(run(&project, "after", &["1"])["value"], 3);
    assert_unsupported(
        &run(&project, "broken", &["1"]),
        &["syntax error at line 7"],
    );
    assert_unsupported(
        &run(&project, "caller", &["1"]),
        &["syntax error at line 1"],
    );
}

#[test]
fn a_file_runs_as_it_was_decoded_and_python_2_does_not_run() {
    let project = Project::empty();
    project.write(
        "src/code_kit.py",
        b"# coding: latin-1\ndef word(): return '\xe9'\n",
    );
    assert_eq!(run(&project, "word", &[])["value"], "é");
    project.write(
        "src/code_kit.py",
        "#!/usr/bin/python2\ndef half(n): return n / 2\n",
    );
    assert_unsupported(&run(&project, "half", &["3"]), &["Python 2"]);
}

#[test]
fn an_environment_supplies_packages_and_starts_nothing_outside_the_sandbox() {
    let project = with("import supplied\ndef get(): return supplied.VALUE\n");
    let mut python = Command::new("python3");
    let made = python
        .args(["-m", "venv", "--without-pip"])
        .arg(project.path("env"))
        .status();
    assert!(made.unwrap().success());
    let version = project
        .path("env/lib")
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap();
    let (packages, trace) = (version.path().join("site-packages"), project.path("trace"));
    std::fs::write(packages.join("supplied.py"), "VALUE = 7").unwrap();
    std::fs::write(
        packages.join("hook.pth"),
        format!("import os; open({trace:?}, 'w')"),
    )
    .unwrap();
    assert_eq!(
        run_with(&project, &["--python", "env"], "src/code_kit.py::get", &[])["value"],
        7
    );
    assert!(!trace.exists());
    assert_unsupported(&run(&project, "get", &[]), &["supplied"]);
}

#[test]
fn text_stands_for_the_dates_and_bytes_that_a_function_declares() {
    let project = Project::empty();
    project.write(
        "src/code_kit.py",
        "import base64, datetime
def due(day: datetime.date): return day + datetime.timedelta(30)
def packed(data: bytes) -> bytes: return base64.b64encode(data)
def doubled(data: bytes) -> bytes: return data * 2
",
    );
    assert_eq!(
        run(&project, "due", &["'2024-01-31'"])["value"],
        "2024-03-01"
    );
    for (output, name) in [("aGk=", "packed"), ("hihi", "doubled")] {
        let report = project.search(&["hi", output]);
        assert_eq!(
            report.result(name)["call"],
            format!(r#"{name}(b"hi").decode()"#)
        );
    }
}

#[test]
fn the_order_of_a_set_of_texts_makes_no_match() {
    let project = Project::empty();
    project.write(
        "src/code_kit.py",
        "def words(text): return list(set(text.split()))\n",
    );
    let text = r#""a b c d e f g h""#;
    let example = format!("{text} -> {}", run(&project, "words", &[text])["value"]);
    let search = |flags: &[&str]| {
        project.search_for(
            &[&example],
            &[flags, &["--python-runtime", "native"]].concat(),
        )
    };
    assert!(search(&[]).exact_names().is_empty());
    assert_eq!(search(&["--unordered"]).exact_names(), ["words"]);
}
