//! `satsy sql`.

mod solving;
mod sources;
mod tables;

use serde_json::{Value as Json, json};

use crate::project::{Project, Run, assert_fields, assert_mentions};

const PEOPLE: &str = "id,name,city,age\n1,Ada,Oslo,36\n2,Ben,Rome,19\n3,Cy,Oslo,52\n4,Di,,27\n";
const ORDERS: &str = "id,person,amount\n1,1,10.5\n2,1,20\n3,3,7\n4,2,90\n";

/// Has the tables `people` and `orders`, and this in `src/q.sql`.
fn project(script: &str) -> Project {
    let project = Project::empty();
    project.write("people.csv", PEOPLE);
    project.write("orders.csv", ORDERS);
    project.write("src/q.sql", script);
    project
}

/// `arguments` are separated by spaces, and begin with the tables.
fn run(project: &Project, expected: &str, arguments: &str) -> Run {
    project.write("expected.csv", expected);
    let line = format!("sql --expect expected.csv --in src --table {arguments}");
    project.run(&Vec::from_iter(line.split(' ')))
}

#[track_caller]
fn search(project: &Project, expected: &str, arguments: &str) -> Json {
    let run = run(project, expected, &format!("{arguments} --json"));
    let is_empty = run.json()["results"] == json!([]);
    assert_eq!(run.code, Some(i32::from(is_empty)), "{run:#?}");
    run.json()
}

fn each(list: &Json, field: &str) -> Json {
    list.as_array()
        .unwrap()
        .iter()
        .map(|one| one[field].clone())
        .collect()
}

/// The statement as it is adapted to `people`, or null.
#[track_caller]
fn adapted(statement: &str, expected: &str) -> Json {
    search(&project(statement), expected, "people.csv")["results"][0]["sql"].clone()
}

#[test]
fn a_join_is_found_however_the_tables_are_given() {
    let sql = "SELECT p.name, sum(o.amount) AS total\nFROM people p JOIN orders o ON o.person = p.id GROUP BY p.name";
    let project = project(&format!("SELECT name, age FROM people;\n\n{sql};"));
    for tables in ["people.csv orders.csv", "orders.csv --table people.csv"] {
        let report = search(&project, "name,total\nCy,7\nAda,30.5\nBen,90\n", tables);
        assert_eq!(each(&report["results"], "sql"), json!([sql]));
        let place = json!({"path": "src/q.sql", "start_line": 3, "end_line": 4, "edits": []});
        assert_fields(&report["results"][0], &place);
    }
}

#[test]
fn order_counts_only_when_asked_and_duplicates_always() {
    let project = project(
        "SELECT city FROM people WHERE city IS NOT NULL ORDER BY city;
         SELECT city FROM people WHERE city IS NOT NULL ORDER BY city DESC;
         SELECT DISTINCT city FROM people WHERE city IS NOT NULL;",
    );
    let lines = |expected, arguments| {
        each(
            &search(&project, expected, arguments)["results"],
            "start_line",
        )
    };
    assert_eq!(
        lines("city\nRome\nOslo\nOslo\n", "people.csv"),
        json!([1, 2])
    );
    assert_eq!(
        lines("city\nRome\nOslo\nOslo\n", "people.csv --ordered"),
        json!([2])
    );
    assert_eq!(lines("city\nRome\nOslo\n", "people.csv"), json!([3]));
}

#[test]
fn columns_are_put_in_the_order_of_the_header() {
    assert_eq!(
        adapted("SELECT name, max(age) FROM people", "oldest,name\n52,Cy\n"),
        "SELECT max(age), name FROM people"
    );
    assert_eq!(
        adapted(
            "SELECT * FROM people WHERE age < 20",
            "name,id,age,city\nBen,2,19,Rome\n"
        ),
        "SELECT name, id, age, city FROM (SELECT * FROM people WHERE age < 20)"
    );
}

#[test]
fn names_that_differ_are_mapped_by_type() {
    let project = project("SELECT staff.title FROM hr.staff WHERE salary > 30 AND dept = 'Oslo'");
    let report = search(&project, "who\nAda\nCy\n", "people.csv");
    let sql = "SELECT people.name FROM people WHERE age > 30 AND city = 'Oslo'";
    assert_fields(&report["results"][0], &json!({"sql": sql, "edits": []}));
    assert_eq!(
        report["results"][0]["renamed"][0],
        json!({"from": "staff", "to": "people"})
    );
}

#[test]
fn an_edit_to_the_statement_that_was_meant_beats_a_renaming() {
    let project = project(
        "SELECT title FROM books WHERE pages > 40;\nSELECT name FROM people\nWHERE age > 90;",
    );
    let report = search(&project, "name\nCy\n", "people.csv");
    let edits = json!([{"line": 3, "from": "90", "to": "40"}]);
    assert_fields(
        &report["results"][0],
        &json!({"start_line": 2, "edits": edits}),
    );
}

#[test]
fn what_cannot_be_trusted_is_undecided_with_its_reason() {
    let cases = [
        ("SELECT name FROM people WHERE random() <> 0", "random"),
        (
            "SELECT name FROM people WHERE date('now') > city",
            "present time",
        ),
        (
            "SELECT name FROM people WHERE current_date > city",
            "always give the same",
        ),
        ("SELECT initcap(name) FROM people", "no such function"),
        (
            "SELECT name FROM people WHERE CAST(city AS DATE) > 3",
            "no type DATE",
        ),
        ("SELECT name + '' FROM people", "does not join"),
        ("SELECT name FROM people WHERE ROWNUM < 9", "ROWNUM"),
        ("SELECT name FROM FROM (", "cannot be parsed"),
        ("SELECT load_extension('x') FROM people", "load_extension"),
        ("SELECT zeroblob(1000000000) || name FROM people", "memory"),
        (
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT max(i) FROM n",
            "steps",
        ),
    ];
    let script = String::from_iter(cases.map(|(sql, _)| format!("{sql};\n")));
    let report = search(&project(&script), "name\nAda\nBen\nCy\nDi\n", "people.csv");
    assert_eq!(report["results"], json!([]));
    assert_eq!(report["stats"]["undecided"], cases.len(), "{report:#}");
    for (at, (_, reason)) in cases.into_iter().enumerate() {
        assert_mentions(
            report["undecided"][at]["reason"].as_str().unwrap(),
            &[reason],
        );
    }
}

#[test]
fn nothing_but_a_query_is_run() {
    let project = project(
        "ATTACH 'made.db' AS made; VACUUM INTO 'made.db'; DELETE FROM people;
         WITH gone AS (SELECT 1) DELETE FROM people;
         SELECT count(*) FROM pragma_database_list();
         SELECT count(*) FROM people;",
    );
    let report = search(&project, "n\n4\n", "people.csv");
    assert_eq!(each(&report["results"], "start_line"), json!([4]));
    assert_eq!(each(&report["undecided"], "start_line"), json!([3]));
    assert!(!project.path("made.db").exists());
}

#[test]
fn a_rounded_number_is_a_hint_and_no_result() {
    let run = run(
        &project("SELECT avg(age) / 3 FROM people"),
        "x\n11.17\n",
        "people.csv",
    );
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""));
    assert_mentions(&run.stderr, &["src/q.sql:1", "rounded"]);
}

#[test]
fn rows_that_rest_on_the_order_of_a_table_say_so() {
    let project = project("SELECT name FROM people LIMIT 1; SELECT min(name) AS name FROM people");
    let text = run(&project, "name\nAda\n", "people.csv")
        .succeeded()
        .stdout;
    assert!(text.starts_with("1  SELECT min(name)"), "{text}");
    assert_eq!(text.matches("depends on the order").count(), 1);
}

#[test]
fn a_spent_budget_is_no_answer() {
    let run = run(
        &project("SELECT 1 FROM people"),
        "n\n4\n",
        "people.csv --budget 0 --json",
    );
    assert_eq!(
        (run.code, &run.json()["stats"]["cut_short"]),
        (Some(3), &json!(true))
    );
}

#[test]
fn threads_change_nothing() {
    let statement = |at| format!("SELECT a{at} FROM t WHERE b > {at} AND c < {};\n", 2 * at);
    let project = project(&String::from_iter((1..40).map(statement)));
    let reports = ["1", "4"].map(|jobs| {
        search(
            &project,
            "x\nDi\n",
            &format!("people.csv --limit 0 --jobs {jobs}"),
        )
    });
    assert!(reports[0]["results"][1].is_object());
    assert_eq!(reports[0], reports[1]);
}

#[test]
fn effort_is_bounded_however_many_literals_and_bytes_there_are() {
    let literals = " OR age > 901".repeat(900);
    let project = project(&format!(
        "SELECT name FROM people WHERE age > 900 {literals};
         WITH RECURSIVE r(x) AS (SELECT printf('%.*c', 2000, 'a') UNION ALL
             SELECT x FROM r UNION ALL SELECT x FROM r) SELECT max(x) FROM r"
    ));
    let report = search(&project, "name\nBen\n", "people.csv");
    assert_eq!(each(&report["undecided"], "start_line"), json!([1, 2]));
}
