//! A query never answers from a stale file or a stale callee.

use std::fs::{self, File};
use std::thread::sleep;
use std::time::Duration;

use crate::project::Project;

const ENGINES: [&[&str]; 2] = [&["--no-relax"], &["--no-relax", "--engine", "smt"]];

fn shift_by(amount: u32) -> String {
    format!("public static int shift(int x) {{ return x + {amount}; }}")
}

/// Whether both engines, which must agree, find `name` for `1 -> output`.
#[track_caller]
fn finds(project: &Project, name: &str, output: u32) -> bool {
    let [evaluated, solved] = ENGINES.map(|engine| {
        project
            .search_for(&[&format!("1 -> {output}")], engine)
            .exact_names()
            .contains(&name)
    });
    assert_eq!(evaluated, solved);
    evaluated
}

#[test]
fn an_edited_file_is_read_again() {
    let project = Project::with(&shift_by(10));
    assert!(finds(&project, "shift", 11));
    project.write_class("Code", &shift_by(200));
    assert!(finds(&project, "shift", 201));
    assert!(!finds(&project, "shift", 11));
}

#[test]
fn an_edit_that_keeps_the_size_and_the_time_is_noticed() {
    let project = Project::with(&shift_by(10));
    let path = project.path("src/Code.java");
    let modified = fs::metadata(&path).unwrap().modified().unwrap();
    // A file younger than this is never trusted by its metadata.
    let settle = || sleep(Duration::from_millis(2100));
    settle();
    assert!(finds(&project, "shift", 11));
    project.write_class("Code", &shift_by(20));
    File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_modified(modified)
        .unwrap();
    settle();
    assert!(finds(&project, "shift", 21));
}

#[test]
fn a_deleted_file_is_forgotten() {
    let project = Project::with(&shift_by(10));
    assert!(finds(&project, "shift", 11));
    project.write_class("Other", "");
    fs::remove_file(project.path("src/Code.java")).unwrap();
    assert!(!finds(&project, "shift", 11));
}

#[test]
fn a_change_reaches_the_callers_of_its_callers() {
    let project = Project::with("public static int outer(int x) { return Middle.relay(x) * 2; }");
    project.write_class(
        "Middle",
        "static int relay(int x) { return Inner.shift(x); }",
    );
    project.write_class("Inner", &shift_by(10));
    assert!(finds(&project, "outer", 22));
    project.write_class("Inner", &shift_by(20));
    assert!(finds(&project, "outer", 42));
    assert!(!finds(&project, "outer", 22));
}

#[test]
fn a_callee_that_appears_or_vanishes_is_noticed() {
    let project = Project::with("public static int outer(int x) { return Inner.shift(x) * 2; }");
    assert!(!finds(&project, "outer", 22));
    project.write_class("Inner", &shift_by(10));
    assert!(finds(&project, "outer", 22));
    fs::remove_file(project.path("src/Inner.java")).unwrap();
    assert!(!finds(&project, "outer", 22));
}

#[test]
fn call_and_explain_see_a_changed_constant_in_another_file() {
    let project = Project::with("public static int rate(int x) { return x + Rates.BASE; }");
    for base in [1234, 5678] {
        project.write_class("Rates", &format!("static final int BASE = {base};"));
        let paths = project
            .run(&["explain", "src/Code.java::rate", "--as", "smt"])
            .succeeded()
            .stdout;
        assert!(paths.contains(&base.to_string()), "{paths}");
        assert_eq!(project.call("src/Code.java::rate", &["0"])["value"], base);
    }
}

#[test]
fn added_sources_are_refreshed_by_a_default_search() {
    let project = Project::with(&shift_by(7001));
    project.index(&["src"]);
    project.write_class("Code", &shift_by(9002));
    let report = project
        .run(&["-e", "1 -> 9003", "-e", "2 -> 9004", "--json"])
        .report();
    assert_eq!(report.result("shift")["exact"], true);
}

#[test]
fn one_calls_changes_to_static_fields_are_kept_from_the_next() {
    let project =
        Project::with("static int total; public static int add(int x) { return total += x; }");
    assert_eq!(
        project
            .search_for(&["1 -> 1", "2 -> 2", "3 -> 3"], &[])
            .exact_names(),
        ["add"]
    );
}
