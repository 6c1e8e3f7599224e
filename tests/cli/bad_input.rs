//! Bad input gets exit code 2, and a message that names the cause and a way out.

use crate::project::Project;

const NEXT: &str = "public static int next(int x) { return x + 1; }";

#[test]
fn malformed_examples() {
    let project = Project::empty();
    for (arguments, words) in [
        (
            &["[1, 2", "3"][..],
            &["never closed", "closing bracket"][..],
        ),
        (&["-e", r#""abc -> 3"#], &["never closed", "closing quote"]),
        (&["-e", "1 2"], &["no `->`", "-e '"]),
        (&["-e", "abc -> 3"], &["`abc`", "quotes"]),
        (
            &["-e", "1 -> 2", "-e", "1, 2 -> 3"],
            &["different numbers of inputs", "`1, 2 -> 3`"],
        ),
        (&["search"], &["no example", "satsy \"susie@mail.com\""]),
    ] {
        project.run(arguments).failed_saying(words);
    }
}

#[test]
fn unusable_example_files() {
    let project = Project::empty();
    project.write("empty.csv", "");
    project.write("broken.jsonl", "[[1], 2]\n{\"in\": [1]}\n");
    for (file, words) in [
        ("absent.jsonl", &["absent.jsonl"][..]),
        ("src", &["src"]),
        ("empty.csv", &["empty.csv", "no examples"]),
        (
            "broken.jsonl",
            &["broken.jsonl, line 2", "\"out\" is missing"],
        ),
    ] {
        project.run(&["--examples", file]).failed_saying(words);
    }
}

#[test]
fn missing_paths() {
    let project = Project::empty();
    for arguments in [
        &["1", "2", "--in", "nowhere"][..],
        &["1", "2", "--also", "nowhere"],
        &["index", "nowhere"],
        &["index", "--remove", "nowhere"],
        &["call", "nowhere.java::next", "1"],
        &["explain", "nowhere.java:3", "--as", "paths"],
    ] {
        project.run(arguments).failed_saying(&["nowhere"]);
    }
}

#[test]
fn a_database_that_cannot_be_opened() {
    let project = Project::with(NEXT);
    for database in ["src", "src/Code.java/index.db"] {
        project
            .run(&["1", "2", "--db", database])
            .failed_saying(&[database, "--db"]);
    }
}

#[test]
fn functions_that_do_not_exist_or_do_not_fit() {
    let project = Project::with(NEXT);
    for (arguments, words) in [
        (&["call", "next", "1"][..], &["FILE::NAME"][..]),
        (&["call", "src/Code.java::nxet", "1"], &["nxet", "next"]),
        (&["call", "src/Code.java:99", "1"], &["99"]),
        (&["call", "src/Code.java::next", "1", "2"], &["next(int)"]),
        (&["call", "src/Code.java::next", "\"one\""], &["next(int)"]),
        (
            &["call", "src/Code.java::next", "4294967296"],
            &["next(int)"],
        ),
        (&["call", "src/Code.java::next", "[1"], &["never closed"]),
    ] {
        project.run(arguments).failed_saying(words);
    }
}

#[test]
fn flags_with_impossible_values() {
    let project = Project::empty();
    for [flag, value] in [
        ["--limit", "many"],
        ["--jobs", "x"],
        ["--budget", "NaN"],
        ["--engine", "magic"],
        ["--language", "cobol"],
    ] {
        project
            .run(&["1", "2", flag, value])
            .failed_saying(&[flag, value]);
    }
}

#[test]
fn a_mistyped_flag_is_not_taken_for_an_input() {
    Project::empty()
        .run(&["1", "2", "--jsno"])
        .failed_saying(&["--jsno"]);
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_unicode() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let project = Project::empty();
    let mut command = project.command(&["a"]);
    let output = command.arg(OsStr::from_bytes(b"\xff")).output().unwrap();
    crate::project::Run::from(output).failed_saying(&["UTF-8"]);
}
