//! What people and scripts see: streams, colour, exit codes and repeatable results.

use std::io;

use crate::project::{Project, Run, assert_mentions};

const FUNCTIONS: &str = "/** The text before the first mark. */
    public static String before(String text, String mark) { return text.substring(0, text.indexOf(mark)); }
    public static String beforeLast(String text, String mark) { return text.substring(0, text.lastIndexOf(mark)); }";
const QUERY: &[&str] = &["susie@mail.com", "susie", "--in", "src"];

fn query_with(project: &Project, flags: &[&str]) -> Run {
    project.run(&[QUERY, flags].concat()).succeeded()
}

#[test]
fn a_result_starts_with_the_call_to_paste() {
    let stdout = query_with(&Project::with(FUNCTIONS), &[]).stdout;
    assert_mentions(
        stdout.lines().next().unwrap(),
        &[r#"Code.before("susie@mail.com", "@")"#],
    );
    assert_mentions(&stdout, &["The text before the first mark.", "Code.java:3"]);
}

#[test]
fn show_prints_the_source() {
    let project = Project::with(FUNCTIONS);
    assert!(
        !query_with(&project, &[])
            .stdout
            .contains("text.indexOf(mark)")
    );
    assert_mentions(
        &query_with(&project, &["--show"]).stdout,
        &["text.indexOf(mark)"],
    );
}

#[test]
fn colour_is_off_in_a_pipe_unless_asked_for() {
    let project = Project::with(FUNCTIONS);
    assert!(!query_with(&project, &[]).stdout.contains('\x1b'));
    assert!(
        query_with(&project, &["--color", "always"])
            .stdout
            .contains('\x1b')
    );
    assert!(
        !query_with(&project, &["--color", "always", "--json"])
            .stdout
            .contains('\x1b')
    );
}

#[test]
fn quiet_leaves_only_the_results() {
    let run = query_with(&Project::with(FUNCTIONS), &["--quiet"]);
    assert_mentions(&run.stdout, &["Code.before("]);
    assert_eq!(run.stderr, "");
}

#[test]
fn finding_nothing_exits_with_one_and_says_so() {
    let run = Project::with(FUNCTIONS).run(&["[1, 2]", "true", "--in", "src"]);
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""));
    assert_ne!(run.stderr, "");
}

#[test]
fn a_budget_that_runs_out_with_nothing_found_exits_with_three() {
    let project = Project::with(FUNCTIONS);
    project.index(&["src"]);
    let run = project.run(&[QUERY, &["--budget", "0.000001", "--json"]].concat());
    assert_eq!(run.code, Some(3), "{run:#?}");
    assert_eq!(run.json()["stats"]["cut_short"], true);
}

#[test]
fn results_do_not_depend_on_the_number_of_jobs() {
    let (serial, parallel) = (Project::empty(), Project::empty());
    // What is run has a clock, which a busy machine could make strike in one search only.
    for query in [
        &["susie@mail.com", "susie", "--no-run"][..],
        &["-e", "3 -> 7876", "-e", "8 -> 8931", "--no-run"],
    ] {
        let search = |project: &Project, jobs| {
            project
                .run(
                    &[
                        query,
                        &["--json", "--limit", "0", "--thorough", "--jobs", jobs],
                    ]
                    .concat(),
                )
                .report()
        };
        let (one, many) = (search(&serial, "1"), search(&parallel, "5"));
        assert!(one.stats["candidates"].as_u64() > Some(10));
        assert_eq!((one.results, one.stats), (many.results, many.stats));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let project = Project::with(FUNCTIONS);
    for arguments in [
        &[QUERY, &["--quiet"]].concat()[..],
        &[QUERY, &["--quiet", "--json"]].concat(),
        &["explain", "src/Code.java::before", "--as", "smt", "--quiet"],
        &["completions", "bash"],
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let run = Run::from(project.command(arguments).stdout(writer).output().unwrap());
        assert_eq!(run.stderr, "", "{arguments:?}");
        assert_ne!(run.code, Some(2), "{arguments:?}");
    }
}

#[test]
fn a_near_miss_names_the_example_that_it_fails_and_how_the_file_was_read() {
    let project = Project::with("public static int twice(int x) { return x + x; }");
    project.write("cases.csv", "2,4\n3,6\n5,11\n");
    let run = project.run(&["--examples", "cases.csv", "--in", "src"]);
    assert_eq!(run.code, Some(1));
    assert_mentions(
        &run.stdout,
        &["Near misses", "fails 5 -> 11", "2 of 3 examples"],
    );
    assert_mentions(&run.stderr, &["read as", "3 -> 6"]);
}

#[test]
fn verbose_says_why_a_function_is_undecided() {
    let project =
        Project::with("public static long late(long x) { return x + System.nanoTime(); }");
    let run = project.run(&["1", "2", "--in", "src", "--verbose", "--no-run"]);
    assert_mentions(
        &run.stderr,
        &["1 could not be decided", "nanoTime", "Code.late"],
    );
}

#[test]
fn a_function_that_takes_no_plain_values_is_not_said_to_be_no_match() {
    let project = Project::with("public static int size(Thread thread) { return 2; }");
    let run = project.run(&["1", "2", "--in", "src"]);
    assert_mentions(
        &run.stderr,
        &["No exact match was found", "1 could not be called"],
    );
}
