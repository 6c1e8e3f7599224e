//! `satsy explain`.

use crate::project::{Project, assert_mentions};

const SIGN: &str = r#"static String sign(int amount) { return amount < 0 ? "debit" : "credit"; }"#;

fn explain(project: &Project, function: &str, form: &str) -> String {
    let run = project.run(&[
        "explain",
        &format!("src/Code.java::{function}"),
        "--as",
        form,
        "--json",
    ]);
    run.succeeded().json()["text"].as_str().unwrap().to_owned()
}

#[test]
fn paths_show_each_condition_and_result() {
    assert_mentions(
        &explain(&Project::with(SIGN), "sign", "paths"),
        &["amount < 0", "\"debit\"", "\"credit\""],
    );
}

#[test]
fn smt_declares_the_parameters_and_holds_the_paths() {
    let text = explain(&Project::with(SIGN), "sign", "smt");
    assert_mentions(&text, &["(declare-", "Int", "\"debit\"", "\"credit\""]);
}

#[test]
fn paths_say_when_they_are_incomplete() {
    let project = Project::with(&format!(
        "{SIGN} static int count(int n) {{ return n <= 0 ? 0 : 1 + count(n - 1); }}"
    ));
    assert_mentions(&explain(&project, "count", "paths"), &["incomplete"]);
    assert!(!explain(&project, "sign", "paths").contains("incomplete"));
}

#[test]
fn paths_that_no_call_takes_are_left_to_the_smt_form() {
    let project = Project::with(
        r#"static String alias(String mail) { return mail.contains("@") ? mail.substring(0, mail.indexOf("@")) : ""; }"#,
    );
    let paths = explain(&project, "alias", "paths");
    assert!(
        paths.contains("Path 2") && !paths.contains("throws"),
        "{paths}"
    );
    assert!(!paths.contains("length(mail)"), "{paths}");
    assert_mentions(&explain(&project, "alias", "smt"), &["throws"]);
}

#[test]
fn paths_say_what_the_receiver_is_made_from() {
    let project = Project::with(
        "int size; public Code(int start) { size = start; } boolean fits(int load) { return load < size; }",
    );
    assert_mentions(
        &explain(&project, "fits", "paths"),
        &["made from start", "load < start"],
    );
}
