//! The figures of `evaluate mutants`, on a case that is small enough to work out by hand.
//!
//! Each of two files has one function of ten lines. With mSRI, whose mutants keep their lines, each
//! file gets the mutant of the other's function, after an empty line: at lines 12 to 21.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::{Value as Json, json};

use crate::project::{Project, Run, assert_fields, assert_mentions};

const TALLY: &str = "def tally(words, least):
    counts = {}
    for word in words:
        key = word.strip().lower()
        counts[key] = counts.get(key, 0) + 1
    common = []
    for key, count in counts.items():
        if count >= least:
            common.append((key, count))
    return sorted(common)
";

const ROOT: &str = "def root(square):
    if square < 0 or square != square:
        raise ValueError('no root of %r' % square)
    low, high = 0, square + 1
    while high - low > 1:
        middle = (low + high) // 2
        assert low < middle < high
        low = middle if middle * middle <= square else low
        high = high if low == middle else middle
    return low, square - low * low
";

const TALLIES: &str = "a.py,1,10,b.py,12,21";
const ROOTS: &str = "b.py,1,10,a.py,12,21";

fn project() -> Project {
    let project = Project::empty();
    project.write("src/a.py", TALLY);
    project.write("src/b.py", ROOT);
    project
}

fn run(project: &Project, flags: &[&str]) -> Run {
    let usual = [
        "evaluate",
        "mutants",
        "src",
        "--no-run",
        "--operator",
        "mSRI",
    ];
    project.run(&[&usual, flags].concat())
}

fn printing(rows: &[&str]) -> String {
    format!("printf '%s\\n' {} # {{dir}}", rows.join(" "))
}

/// The grades of a detector that reports these pairs.
fn grades(rows: &[&str]) -> Json {
    let run = run(&project(), &["--json", "--tool", &printing(rows)]);
    run.succeeded().json()
}

#[track_caller]
fn assert_grades(json: &Json, recall: f64, precision: Option<f64>) {
    let figures = ["recall", "precision"].map(|name| json[name].as_f64());
    assert_eq!(figures, [Some(recall), precision], "{json:#}");
}

#[test]
fn a_detector_that_reports_the_known_pairs_is_perfect() {
    let json = grades(&[TALLIES, ROOTS, "b.py,12,21,a.py,1,10"]);
    for part in [&json, &json["types"]["2"], &json["operators"]["mSRI"]] {
        assert_grades(part, 1.0, Some(1.0));
        assert_fields(part, &json!({"mutants": 2, "found": 2, "valid": 2}));
    }
}

#[test]
fn a_detector_that_reports_nothing_has_no_recall_and_no_precision() {
    let json = run(&project(), &["--json", "--tool", "true"]).json();
    assert_grades(&json, 0.0, None);
    assert_eq!(json["missed"].as_array().unwrap().len(), 2);
}

/// Each mutant is paired with its original, with the other function, and with the other mutant.
/// The last would not exist if each had a copy of its own.
#[test]
fn a_detector_that_pairs_every_function_is_right_half_of_the_time() {
    let wrong = ["a.py,1,10,a.py,12,21", "b.py,1,10,b.py,12,21"];
    let uncounted = ["a.py,1,10,b.py,1,10", "a.py,12,21,b.py,12,21"];
    let json = grades(&[[TALLIES, ROOTS], wrong, uncounted].concat());
    assert_grades(&json, 1.0, Some(0.5));
    assert_fields(&json, &json!({"valid": 2, "rejected": 2, "unjudged": 0}));
}

#[test]
fn whole_files_subsume_every_pair_and_are_no_clones() {
    assert_grades(&grades(&["a.py,1,21,b.py,1,999"]), 1.0, Some(0.0));
    assert_grades(&grades(&["a.py,1,21,a.py,1,21"]), 0.0, Some(0.0));
}

#[test]
fn a_region_may_lack_one_line_of_ten_but_not_two() {
    let json = grades(&["a.py,2,10,b.py,13,21", "b.py,2,9,a.py,13,20"]);
    assert_grades(&json, 0.5, Some(1.0));
    let mutant = json!({"path": "src/a.py", "start_line": 12, "end_line": 21});
    assert_fields(
        &json["missed"][0],
        &json!({"name": "root", "mutant": mutant}),
    );
}

#[test]
fn a_scrap_is_no_clone() {
    assert_grades(&grades(&[TALLIES, "a.py,2,2,b.py,13,13"]), 0.5, Some(0.5));
}

#[test]
fn a_pair_across_languages_is_not_judged() {
    let project = project();
    project.write_class("Code", "int one() { return 1; }");
    let tool = printing(&[TALLIES, "Code.java,2,2,b.py,12,21"]);
    let json = run(&project, &["--json", "--tool", &tool]).json();
    assert_grades(&json, 0.5, Some(1.0));
    assert_eq!(json["unjudged"], 1);
}

#[test]
fn several_tools_share_one_table() {
    let (project, half) = (project(), printing(&[ROOTS]));
    let run = run(&project, &["--tool", "satsy", "--tool", &half, "--verbose"]).succeeded();
    let last = Vec::from_iter(run.stdout.lines().last().unwrap().split_whitespace());
    assert_eq!(
        last,
        ["overall", "2", "100.0%", "100.0%", "50.0%", "100.0%"]
    );
    assert_mentions(
        &run.stderr,
        &[
            "missed mSRI  1/src/b.py:12-21  1/src/a.py:1-10",
            "too few fragments",
        ],
    );
}

#[test]
fn the_folder_reaches_a_command_as_one_word_however_it_is_quoted() {
    let project = project();
    project.write("it's $HOME/.keep", "");
    project.write(
        "find.sh",
        "test -f \"$1/src/a.py\" && echo \"$1/src/a.py,1,10,src/b.py,12,21\"",
    );
    for tool in [
        "sh find.sh",
        "sh find.sh {dir}",
        "sh find.sh '{dir}/.'",
        "sh find.sh \"{dir}\" | cat",
    ] {
        let mut command =
            project.command(&["evaluate", "mutants", "src", "--operator", "mSRI", "--json"]);
        command
            .args(["--tool", tool])
            .env("TMPDIR", project.path("it's $HOME"));
        assert_grades(&Run::from(command.output().unwrap()).json(), 0.5, Some(1.0));
    }
}

#[test]
fn a_tool_that_does_not_work_is_an_error() {
    let project = project();
    let fails = |tool: &str, words: &[&str]| run(&project, &["--tool", tool]).failed_saying(words);
    fails("no-such-detector", &["no-such-detector", "not found"]);
    fails("echo broken >&2; false", &["failed", "broken"]);
    fails("echo hello", &["line 1", "path,start,end"]);
    fails("yes", &["more than 64 MB"]);
    fails(
        &printing(&["c.py,1,2,a.py,1,2"]),
        &["c.py", "does not exist"],
    );
    fails(
        "echo $PWD/src/a.py,1,2,a.py,1,2 # {dir}",
        &["outside the scratch copy"],
    );
    let hanging = run(
        &project,
        &["--tool", "sleep 600 # {dir}", "--timeout", "0.1"],
    );
    hanging.failed_saying(&["did not end", "--timeout"]);
}

/// Runs a peer that is this script, or is missing.
fn with_peer(name: &str, script: Option<&str>) -> Run {
    let project = project();
    fs::create_dir(project.path("bin")).unwrap();
    symlink("/bin/sh", project.path("bin/sh")).unwrap();
    if let Some(script) = script {
        let path = format!("bin/{name}");
        project.write(&path, format!("for folder; do :; done\n{script}\n"));
        fs::set_permissions(project.path(&path), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut command =
        project.command(&["evaluate", "mutants", "src", "--operator", "mSRI", "--json"]);
    command
        .args(["--tool", name])
        .env("PATH", project.path("bin"));
    command.output().unwrap().into()
}

#[test]
fn the_reports_of_the_peers_are_read() {
    let pmd = "echo tokens,occurrences; echo \"70,2,1,10,$folder/a.py,12,10,$folder/b.py\"";
    assert_grades(&with_peer("pmd", Some(pmd)).json(), 0.5, Some(1.0));
    let side = |name, start, end| json!({"name": name, "start": start, "end": end});
    let pair = json!({"firstFile": side("a.py", 12, 21), "secondFile": side("b.py", 1, 10)});
    let jscpd = format!(
        "echo '{}' > jscpd-report.json",
        json!({"duplicates": [pair]})
    );
    assert_grades(&with_peer("jscpd", Some(&jscpd)).json(), 0.5, Some(1.0));
    for name in ["pmd", "jscpd"] {
        with_peer(name, None).failed_saying(&["not on your PATH", "install"]);
        with_peer(name, Some("echo hello")).failed_saying(&["no report that can be read"]);
    }
}

#[test]
fn the_code_and_the_index_stay_as_they_are() {
    let project = project();
    run(&project, &["--keep", "src/copies"]).failed_saying(&["inside the code"]);
    run(
        &project,
        &["--keep", "copies", "--tool", "rm {dir}/src/a.py"],
    )
    .succeeded();
    run(&project, &["--keep", "copies"]).failed_saying(&["new or empty"]);
    assert_eq!(fs::read_to_string(project.path("src/a.py")).unwrap(), TALLY);
    assert_eq!(project.path("src").read_dir().unwrap().count(), 2);
    assert!(!project.database().exists());
}

#[test]
fn a_seed_gives_the_same_mutants_whatever_the_jobs_and_the_line_ends() {
    let copy = |flags: &[&str], text: &str| {
        let project = project();
        project.write("src/a.py", text);
        run(&project, &[flags, &["--keep", "copies"]].concat()).succeeded();
        fs::read_to_string(project.path("copies/1/src/b.py")).unwrap()
    };
    let first = copy(&["--jobs", "1"], TALLY);
    let saved_otherwise = format!("\u{feff}{}", TALLY.trim_end().replace('\n', "\r\n"));
    assert_eq!(first, copy(&["--jobs", "4"], &saved_otherwise));
    assert_ne!(first, copy(&["--seed", "2"], TALLY));
}

#[test]
fn mutants_of_functions_that_are_alike_never_share_a_copy() {
    let project = project();
    project.write(
        "src/c.py",
        TALLY.replace("tally", "count").replace("key", "name"),
    );
    let json = run(&project, &["--json"]).json();
    assert_fields(&json["stats"], &json!({"fragments": 3, "copies": 2}));
}

#[test]
fn a_hidden_folder_that_is_named_is_searched() {
    let project = project();
    fs::rename(project.path("src"), project.path(".src")).unwrap();
    let run = project.run(&[
        "evaluate",
        "mutants",
        ".src",
        "--no-run",
        "--operator",
        "mSRI",
        "--json",
    ]);
    assert_grades(&run.json(), 1.0, Some(1.0));
}

#[test]
fn a_tool_is_graded_on_known_pairs_too() {
    let project = project();
    project.write("known.csv", "a.py,1,10,b.py,1,10\n");
    project.write("found.csv", "a.py,1,10,b.py,1,10\na.py,1,3,b.py,8,10\n");
    let flags = [
        "--reference",
        "known.csv",
        "--tool",
        "cat found.csv",
        "--json",
    ];
    let run = project.run(&[&["evaluate", "clones", "src"], &flags[..]].concat());
    assert_grades(&run.json(), 1.0, Some(0.5));
}

#[test]
fn code_without_fragments_is_an_error() {
    let project = Project::with("int one() { return 1; }");
    run(&project, &[]).failed_saying(&["too few fragments", "6 lines", "50 tokens"]);
    run(&project, &["--operator", "mXY"]).failed_saying(&["mSRI", "mCR"]);
}

#[test]
fn a_budget_that_runs_out_counts_nothing() {
    let run = run(&project(), &["--json", "--budget", "0"]);
    assert_eq!(run.code, Some(3));
    assert_fields(&run.json(), &json!({"recall": null, "mutants": 0}));
}
