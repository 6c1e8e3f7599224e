//! `satsy index`: what it reads, what it skips and what it reports.

use serde_json::{Value as Json, json};

use crate::project::{Project, assert_fields, assert_mentions};

/// No function of the starter corpus or the standard library gives `STAMP_EXAMPLE`.
const STAMP: &str =
    r#"public static String stamp(String text) { return "<" + text + "|" + text + ">"; }"#;
const STAMP_EXAMPLE: [&str; 2] = ["a", "<a|a>"];

fn is_found_by_default(project: &Project) -> bool {
    let report = project
        .run(&[&STAMP_EXAMPLE[..], &["--json"]].concat())
        .report();
    report.exact_names().contains(&"stamp")
}

fn reason_for_skipping<'a>(summary: &'a Json, file: &str) -> &'a str {
    let mut skipped = summary["skipped"].as_array().unwrap().iter();
    let entry = skipped.find(|entry| entry["path"].as_str().unwrap().ends_with(file));
    entry.unwrap_or_else(|| panic!("{file} is not skipped: {summary:#}"))["reason"]
        .as_str()
        .unwrap()
}

#[test]
fn the_summary_says_how_much_was_encoded_and_why_not_the_rest() {
    let project = Project::with(&format!(
        "{STAMP} public static long late(long x) {{ return x + System.nanoTime(); }}"
    ));
    let run = project.run(&["index", "src"]).succeeded();
    assert_mentions(&(run.stdout + &run.stderr), &["encoded", "nanoTime"]);
    assert_fields(
        &project.index(&["src"]),
        &json!({"files": 1, "functions": 2, "encoded": 1, "skipped": []}),
    );
}

#[test]
fn added_sources_are_searched_by_default_until_removed() {
    let project = Project::with(STAMP);
    assert!(!is_found_by_default(&project));
    project.index(&["src"]);
    assert!(is_found_by_default(&project));
    assert_mentions(
        &project.run(&["index", "--list"]).succeeded().stdout,
        &["src"],
    );
    project.run(&["index", "--remove", "src"]).succeeded();
    assert!(!is_found_by_default(&project));
    assert!(project.path("src/Code.java").exists());
}

#[test]
fn with_no_path_it_refreshes_all() {
    let project = Project::with(STAMP);
    assert_eq!(project.index(&["src"])["files"], 1);
    project.write_class("More", STAMP);
    assert_eq!(project.index(&[])["files"], 2);
}

#[test]
fn a_run_that_the_budget_ends_is_finished_by_the_next() {
    let project = Project::with(STAMP);
    let run = project.run(&["index", "src", "--budget", "0", "--json"]);
    assert_eq!(
        (run.code, &run.json()["cut_short"]),
        (Some(3), &json!(true))
    );
    assert_fields(
        &project.index(&[]),
        &json!({"functions": 1, "cut_short": false}),
    );
}

#[test]
fn gitignore_is_honoured_unless_a_file_is_named() {
    let project = Project::empty();
    project.write("src/.gitignore", "build/\n");
    project.write(
        "src/build/Made.java",
        format!("public class Made {{ {STAMP} }}"),
    );
    project.write_class("Kept", "");
    assert_eq!(project.index(&["src"])["files"], 1);
    assert!(project.search(&STAMP_EXAMPLE).results.is_empty());
    let named = project.run(
        &[
            &STAMP_EXAMPLE[..],
            &["--in", "src/build/Made.java", "--json"],
        ]
        .concat(),
    );
    assert_eq!(named.report().exact_names(), ["stamp"]);
}

#[test]
fn a_syntax_error_costs_only_its_own_function() {
    let project = Project::with(&format!(
        "public static int broken(int x) {{ return x + ; }}\n{STAMP}"
    ));
    assert_eq!(project.search(&STAMP_EXAMPLE).exact_names(), ["stamp"]);
    assert_eq!(
        project.call("src/Code.java::broken", &["1"])["outcome"],
        "unsupported"
    );
}

#[test]
fn files_that_cannot_be_read_as_code_are_skipped_with_a_reason() {
    let project = Project::with(STAMP);
    project.write("src/Huge.java", "// filler\n".repeat(300_000));
    project.write(
        "src/Binary.java",
        b"\xca\xfe\xba\xbe\0\0\0\x3d\0\x1d\x0a\0\x02",
    );
    let summary = project.index(&["src"]);
    assert_mentions(reason_for_skipping(&summary, "Huge.java"), &["2 M"]);
    assert_ne!(reason_for_skipping(&summary, "Binary.java"), "");
    assert_eq!(project.search(&STAMP_EXAMPLE).exact_names(), ["stamp"]);
}

#[test]
fn deep_nesting_overflows_no_stack() {
    let project = Project::with(STAMP);
    let (open, close, sum) = (
        "(".repeat(50_000),
        ")".repeat(50_000),
        " + x".repeat(50_000),
    );
    project.write_class(
        "Nested",
        &format!("public static int nested(int x) {{ return {open}x{close}; }}"),
    );
    project.write_class(
        "Chain",
        &format!("public static int chain(int x) {{ return x{sum}; }}"),
    );
    assert_eq!(project.search(&STAMP_EXAMPLE).exact_names(), ["stamp"]);
}

#[test]
fn sources_may_be_in_the_encodings_that_windows_saves() {
    let source = "public class Code {\r\n static String word() { return \"café\"; }\r\n}\r\n";
    let marked = format!("\u{feff}{source}");
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = source.chars().map(|letter| letter as u8).collect();
    let project = Project::empty();
    for (folder, bytes) in [
        ("marked", marked.into_bytes()),
        ("utf16", utf16),
        ("latin1", latin1),
    ] {
        project.write(&format!("{folder}/Code.java"), bytes);
        assert_eq!(
            project.call(&format!("{folder}/Code.java::word"), &[])["value"],
            "café",
            "{folder}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_loop_of_symbolic_links_ends() {
    let project = Project::with(STAMP);
    std::os::unix::fs::symlink(project.path("src"), project.path("src/again")).unwrap();
    assert_eq!(project.index(&["src"])["files"], 1);
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_opened_is_skipped_unless_it_is_named() {
    let project = Project::with(STAMP);
    std::os::unix::fs::symlink("nowhere", project.path("src/Lost.java")).unwrap();
    let summary = project.index(&["src"]);
    assert_mentions(
        reason_for_skipping(&summary, "Lost.java"),
        &["does not exist"],
    );
    assert_eq!(summary["files"], 1);
    project
        .run(&["index", "src/Lost.java"])
        .failed_saying(&["Lost.java"]);
}
