//! The index survives crashes and company, and a file that satsy cannot use is left untouched.

use std::fs;
use std::process::Child;
use std::thread::sleep;
use std::time::Duration;

use rusqlite::Connection;

use crate::project::{Project, Run, assert_mentions};

const CLASSES: usize = 60;
const FUNCTIONS_PER_CLASS: usize = 10;

/// Large enough that indexing it can be interrupted. `add7` adds 7, and so on.
fn large_project() -> Project {
    let project = Project::empty();
    for class in 0..CLASSES {
        let numbers = class * FUNCTIONS_PER_CLASS..(class + 1) * FUNCTIONS_PER_CLASS;
        let functions =
            numbers.map(|n| format!("public static int add{n}(int x) {{ return x + {n}; }}\n"));
        project.write_class(&format!("Class{class}"), &functions.collect::<String>());
    }
    project
}

fn assert_whole(project: &Project) {
    let report = project.search(&["1000", "1321", "--no-relax"]);
    assert_eq!(report.exact_names(), ["add321"]);
    assert_eq!(report.stats["functions"], CLASSES * FUNCTIONS_PER_CLASS);
    let connection = Connection::open(project.database()).unwrap();
    let health: String = connection
        .query_row("PRAGMA integrity_check", [], |row| row.get(0))
        .unwrap();
    assert_eq!(health, "ok");
}

/// The pause doubles until a run finishes, so on any machine the kills land all through the work.
#[test]
fn indexing_survives_being_killed() {
    let project = large_project();
    let mut pause = Duration::from_millis(1);
    loop {
        let mut indexer = project.command(&["index", "src"]).spawn().unwrap();
        sleep(pause);
        indexer.kill().unwrap();
        let run = Run::from(indexer.wait_with_output().unwrap());
        if run.code.is_some() {
            run.succeeded();
            break;
        }
        pause *= 2;
    }
    assert_whole(&project);
}

#[test]
fn several_processes_may_share_a_new_index() {
    let project = large_project();
    let start = |arguments: &[&str]| project.command(arguments).spawn().unwrap();
    let finish = |child: Child| Run::from(child.wait_with_output().unwrap()).succeeded();
    let indexers = [start(&["index", "src"]), start(&["index", "src"])];
    let searcher = start(&["1000", "1599", "--in", "src", "--json"]);
    assert_eq!(finish(searcher).report().exact_names(), ["add599"]);
    for indexer in indexers {
        finish(indexer);
    }
    assert_whole(&project);
}

fn indexed_project() -> Project {
    let project = Project::with("public static int next(int x) { return x + 1; }");
    project.index(&["src"]);
    project
}

#[track_caller]
fn assert_refused_and_untouched(project: &Project, cause: &str) {
    let before = fs::read(project.database()).unwrap();
    for arguments in [&["index", "src"][..], &["1", "2", "--in", "src"]] {
        project
            .run(arguments)
            .failed_saying(&["index.db", cause, "--db"]);
        assert!(
            fs::read(project.database()).unwrap() == before,
            "{arguments:?} changed the file"
        );
    }
}

#[test]
fn a_file_that_is_no_database_is_refused() {
    let project = Project::with("");
    project.write("index.db", "Notes that somebody would miss.\n".repeat(100));
    assert_refused_and_untouched(&project, "not a satsy index");
}

#[test]
fn another_programs_database_is_refused() {
    let project = Project::with("");
    let connection = Connection::open(project.database()).unwrap();
    connection
        .execute_batch("CREATE TABLE files (name); INSERT INTO files VALUES ('kept')")
        .unwrap();
    drop(connection);
    assert_refused_and_untouched(&project, "not a satsy index");
}

#[test]
fn an_index_from_a_newer_satsy_is_refused() {
    let project = indexed_project();
    Connection::open(project.database())
        .unwrap()
        .pragma_update(None, "user_version", 9999)
        .unwrap();
    assert_refused_and_untouched(&project, "newer");
}

#[test]
fn a_truncated_index_is_refused_and_tells_what_was_added() {
    let project = indexed_project();
    let bytes = fs::read(project.database()).unwrap();
    project.write("index.db", &bytes[..bytes.len() / 2]);
    assert_refused_and_untouched(&project, "damaged");

    let added = project.path("src").canonicalize().unwrap();
    let doctor = project.run(&["doctor"]);
    assert_eq!(doctor.code, Some(1));
    assert_mentions(&doctor.stdout, &["damaged", added.to_str().unwrap()]);
}

#[test]
fn an_overwritten_index_is_refused() {
    let project = indexed_project();
    let mut bytes = fs::read(project.database()).unwrap();
    let middle = bytes.len() / 8;
    bytes[middle..].fill(0xAB);
    project.write("index.db", bytes);
    assert_refused_and_untouched(&project, "damaged");
}

#[test]
fn indexing_finds_damage_even_with_nothing_to_write() {
    let project = indexed_project();
    let first_page = "SELECT rootpage * page_size - page_size FROM sqlite_schema, pragma_page_size
        WHERE name = 'units'";
    let offset: u32 = Connection::open(project.database())
        .unwrap()
        .query_row(first_page, [], |row| row.get(0))
        .unwrap();
    let mut bytes = fs::read(project.database()).unwrap();
    bytes[offset as usize..][..64].fill(0xAB);
    project.write("index.db", bytes);
    assert_refused_and_untouched(&project, "damaged");
}

#[test]
fn the_db_flag_wins_over_the_environment() {
    let project = Project::with("");
    project.index(&["src", "--db", "other.db"]);
    assert!(project.path("other.db").exists());
    assert!(!project.database().exists());
}

#[test]
fn without_a_name_the_index_is_in_the_home_folder() {
    let project = Project::with("");
    let output = project
        .command(&["doctor", "--json"])
        .env("SATSY_DB", "")
        .output();
    let findings = Run::from(output.unwrap()).succeeded().json();
    let home = project.path("").display().to_string();
    assert_mentions(
        findings["index"]["detail"].as_str().unwrap(),
        &[&home, "satsy"],
    );
    assert!(!project.database().exists());
}
