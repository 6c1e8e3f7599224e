//! What works with no set-up: the starter corpus, the standard library and the small commands.

use crate::project::{Project, Run, assert_mentions};

#[test]
fn the_first_query_needs_no_set_up() {
    let project = Project::empty();
    let mut command = project.command(&["susie@mail.com", "susie"]);
    let run = Run::from(command.env_remove("SATSY_DB").output().unwrap());
    assert_mentions(
        &run.succeeded().stdout,
        &[r#"Addresses.emailAlias("susie@mail.com")"#],
    );
}

#[test]
fn the_standard_library_is_searched_under_its_real_names() {
    let project = Project::empty();
    for (example, qualified_name, call) in [
        ("-7 -> 7", "java.lang.Math.abs", "Math.abs(-7)"),
        (
            "255 -> 'ff'",
            "java.lang.Integer.toHexString",
            "Integer.toHexString(255)",
        ),
        (
            "'word' -> 'WORD'",
            "java.lang.String.toUpperCase",
            r#""word".toUpperCase()"#,
        ),
        (
            "'a@b' -> ['a', 'b']",
            "java.lang.String.split",
            r#""a@b".split("@")"#,
        ),
        (
            "[3, 1, 2] -> [1, 2, 3]",
            "java.util.Arrays.sort",
            "Arrays.sort(",
        ),
    ] {
        let report = project.run(&["-e", example, "--json"]).report();
        let best = &report.results[..report.results.len().min(3)];
        let result = best
            .iter()
            .find(|result| result["qualified_name"] == qualified_name);
        let result = result.unwrap_or_else(|| panic!("{example}: {best:#?}"));
        assert_mentions(result["call"].as_str().unwrap(), &[call]);
    }
}

#[test]
fn in_replaces_the_default_scope_and_also_adds_to_it() {
    let project = Project::with("public static int flip(int x) { return -x; }");
    assert_eq!(project.search(&["-7", "7"]).exact_names(), ["flip"]);
    let also = project
        .run(&["-7", "7", "--also", "src", "--json"])
        .report();
    assert!(also.exact_names().contains(&"flip") && also.exact_names().contains(&"abs"));
    let default = project.run(&["-7", "7", "--json", "--limit", "0"]).report();
    assert!(default.exact_names().contains(&"abs") && !default.exact_names().contains(&"flip"));
}

#[test]
fn doctor_reports_the_solver() {
    let project = Project::empty();
    assert_mentions(&project.run(&["doctor"]).succeeded().stdout, &["z3"]);
    assert_mentions(
        &project.run(&["doctor", "--json"]).json().to_string(),
        &["z3"],
    );
}

#[test]
fn completions_know_the_commands_and_flags() {
    let project = Project::empty();
    for shell in ["bash", "zsh", "fish"] {
        assert_mentions(
            &project.run(&["completions", shell]).succeeded().stdout,
            &["explain", "relax"],
        );
    }
}

#[test]
fn help_and_version_touch_no_index() {
    let project = Project::empty();
    let help = project.run(&["--help"]).succeeded().stdout;
    assert_mentions(
        &help,
        &[
            "search",
            "index",
            "call",
            "explain",
            "doctor",
            "completions",
        ],
    );
    assert_mentions(
        &project.run(&["--version"]).succeeded().stdout,
        &[env!("CARGO_PKG_VERSION")],
    );
    assert!(!project.database().exists());
}
