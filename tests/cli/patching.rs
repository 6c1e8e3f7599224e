//! What `complete` and `repair` share: the diff, `--write`, examples as tests, and `--test-command`.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::project::{Project, Run, assert_fields, assert_mentions};

const BROKEN: &str = "# Größe\ndef is_adult(age):\n    return age > 18\n";
const TESTS: &str = "from ages import is_adult

def test_child():
    assert not is_adult(17)

def test_eighteen():
    assert is_adult(18)

def test_old():
    assert is_adult(70)
";
const EXAMPLES: [&str; 6] = ["-e", "17 -> false", "-e", "18 -> true", "-e", "70 -> true"];

fn project(source: impl AsRef<[u8]>) -> Project {
    let project = Project::empty();
    project.write("ages.py", source);
    project.write("test_ages.py", TESTS);
    project
}

/// With no donors, which would only take time.
fn repair(project: &Project, flags: &[&str]) -> Run {
    project.run(&[&["repair", "ages.py", "--in", "src"], flags].concat())
}

fn source(project: &Project) -> Vec<u8> {
    fs::read(project.path("ages.py")).unwrap()
}

fn mended(text: &str) -> String {
    text.replace("> 18", ">= 18")
}

fn pipe_to_git_apply(project: &Project, file: &str) {
    let arguments = [&["repair", file, "--in", "src"], &EXAMPLES[..]].concat();
    let diff = project.command(&arguments).output().unwrap().stdout;
    let mut git = Command::new("git");
    let git = git.arg("apply").current_dir(project.path(""));
    // The scratch folder is no part of a repository that may be around it.
    let git = git.env("GIT_DIR", project.path("none"));
    let mut git = git.stdin(Stdio::piped()).spawn().unwrap();
    git.stdin.take().unwrap().write_all(&diff).unwrap();
    assert!(git.wait().unwrap().success(), "{}", diff.escape_ascii());
}

#[test]
fn the_tests_are_found_and_the_file_is_left_alone() {
    let project = project(BROKEN);
    let report = repair(&project, &["--json"]).succeeded().json();
    let best = &report["results"][0];
    let evidence = json!({"functions": ["is_adult"], "passed": 3, "total": 3, "unread": 0});
    assert_fields(best, &evidence);
    assert_fields(
        &best["origin"],
        &json!({"path": "ages.py", "start_line": 2}),
    );
    assert_fields(&report["tests"], &json!({"total": 3, "passed": 2}));
    assert_eq!(source(&project), BROKEN.as_bytes());
}

#[test]
fn a_file_stays_as_it_was_saved() {
    let savings: [fn(&str) -> Vec<u8>; 7] = [
        |text| text.into(),
        |text| text.trim_end().into(),
        |text| text.replace("    ", "\t").replace('\n', "\r\n").into(),
        |text| text.replacen('\n', "\r\n", 1).into(),
        |text| format!("\u{feff}{text}").into(),
        |text| {
            (format!("# coding: latin-1\n{text}")
                .chars()
                .map(|one| one as u8))
            .collect()
        },
        |text| {
            (format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes))
            .collect()
        },
    ];
    for save in savings {
        let project = project(save(BROKEN));
        repair(&project, &["--write"]).succeeded();
        assert_eq!(source(&project), save(&mended(BROKEN)));
        project.write("ages.py", save(BROKEN));
        pipe_to_git_apply(&project, "ages.py");
        assert_eq!(source(&project), save(&mended(BROKEN)));
    }
}

#[cfg(unix)]
#[test]
fn git_finds_a_file_with_an_awkward_name() {
    for file in ["my code/ages.py", "say \"ä\"/ages.py"] {
        let project = Project::empty();
        project.write(file, BROKEN);
        pipe_to_git_apply(&project, file);
        assert_eq!(
            fs::read_to_string(project.path(file)).unwrap(),
            mended(BROKEN)
        );
    }
}

#[cfg(unix)]
#[test]
fn writing_keeps_the_mode_and_spares_a_read_only_file() {
    use std::os::unix::fs::PermissionsExt;
    let project = project(BROKEN);
    let file = project.path("ages.py");
    fs::set_permissions(&file, PermissionsExt::from_mode(0o444)).unwrap();
    repair(&project, &["--write"]).failed_saying(&["read-only"]);
    fs::set_permissions(&file, PermissionsExt::from_mode(0o750)).unwrap();
    repair(&project, &["--write"]).succeeded();
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o750);
}

#[test]
fn nothing_is_written_unless_every_test_passes() {
    let project = project(BROKEN);
    let clash = ["--write", "-e", "18 -> true", "-e", "18 -> false", "--json"];
    let run = repair(&project, &clash);
    assert_eq!((run.code, &run.json()["written"]), (Some(1), &json!(false)));
    assert_eq!(source(&project), BROKEN.as_bytes());
}

#[test]
fn a_test_that_cannot_be_read_is_counted_and_keeps_the_file_as_it_is() {
    let project = project(BROKEN);
    let unread = "\ndef test_stored(database):\n    assert is_adult(database.age)\n";
    project.write("test_ages.py", format!("{TESTS}{unread}"));
    let run = repair(&project, &["--write", "--json"]);
    assert_fields(&run.json()["results"][0], &json!({"total": 3, "unread": 1}));
    assert_mentions(&run.stderr, &["test_stored", "--test-command"]);
    assert_eq!((run.code, source(&project)), (Some(3), BROKEN.into()));
}

#[test]
fn examples_are_evaluated_when_nothing_may_run() {
    let project = project(BROKEN);
    let flags = [&EXAMPLES[..], &["--no-run", "--json"]].concat();
    let report = repair(&project, &flags).succeeded().json();
    assert_fields(
        &report["results"][0],
        &json!({"passed": 3, "evidence": "evaluated"}),
    );
    repair(&project, &["--no-run"]).failed_saying(&["--no-run", "-e"]);
}

#[cfg(unix)]
#[test]
fn the_command_has_the_last_word_and_works_on_a_copy() {
    let project = project(BROKEN);
    let command = "touch trace; grep -q 'age > 17' ages.py";
    repair(&project, &["--test-command", command, "--write"]).succeeded();
    assert_eq!(source(&project), BROKEN.replace("18", "17").as_bytes());
    assert!(!project.path("trace").exists());
}

#[cfg(unix)]
#[test]
fn a_command_that_passes_nothing_is_quoted() {
    let project = project(BROKEN);
    let run = repair(
        &project,
        &["--test-command", "echo no luck; false", "--write"],
    );
    assert_mentions(&run.stderr, &["rejected", "no luck"]);
    assert_eq!((run.code, source(&project)), (Some(1), BROKEN.into()));
    repair(&project, &["--test-command", "no-such-program"]).failed_saying(&["could not be run"]);
}

#[cfg(unix)]
#[test]
fn the_command_does_not_outlive_satsy() {
    let project = project(BROKEN);
    let outside = Project::empty();
    let pipe = outside.path("pipe");
    outside.shell("mkfifo pipe").succeeded();
    let command = format!("sleep 900 > '{}'", pipe.display());
    let mut satsy = project
        .command(&["repair", "ages.py", "--test-command", &command])
        .spawn()
        .unwrap();
    // Opening waits for the command to start, and reading for it to end.
    let reader = outside.shell(&format!("exec < pipe; sleep 1; kill {}; cat", satsy.id()));
    satsy.wait().unwrap();
    reader.succeeded();
}

#[cfg(unix)]
#[test]
fn the_command_is_the_only_test_where_there_is_no_other() {
    let project = Project::empty();
    project.write("ages.py", BROKEN);
    let command = format!("grep -q '>= 18' '{}'", project.path("ages.py").display());
    repair(&project, &["--test-command", &command, "--write"]).succeeded();
    assert_eq!(source(&project), mended(BROKEN).as_bytes());
}

#[test]
fn slips_are_explained() {
    let project = Project::empty();
    repair(&project, &[]).failed_saying(&["cannot read ages.py"]);
    project.write(
        "ages.py",
        format!("{BROKEN}\ndef other(x):\n    return x\n"),
    );
    repair(&project, &[]).failed_saying(&["no tests", "--tests", "-e"]);
    repair(&project, &["--tests", "gone.py"]).failed_saying(&["gone.py"]);
    repair(&project, &EXAMPLES).failed_saying(&["ages.py::is_adult", "ages.py::other"]);
    let absent = project.run(&["repair", "ages.py::is_old"]);
    absent.failed_saying(&["no function called `is_old`", "is_adult"]);
}

#[test]
fn there_is_nothing_to_repair_when_no_test_fails() {
    let run = repair(&project(mended(BROKEN)), &[]);
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""));
    assert_mentions(&run.stderr, &["No test fails"]);
}

#[test]
fn an_overload_is_named_by_its_types() {
    let project = Project::with(
        "static int next(String s) { return s.length(); }\nstatic int next(int n) { return n - 1; }",
    );
    let function = [
        "repair",
        "src/Code.java::next(int)",
        "--in",
        "src",
        "--no-run",
    ];
    let run = project.run(&[&function[..], &["-e", "1 -> 2", "-e", "7 -> 8"]].concat());
    assert_mentions(
        &run.succeeded().stdout,
        &["+static int next(int n) { return n + 1; }"],
    );
}
