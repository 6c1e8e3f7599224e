//! Values that no guess reaches: each case needs several literals changed at once, or a number
//! that is in no table.

use rusqlite::Connection;
use serde_json::{Value as Json, json};

use super::{project, search};
use crate::project::Project;

const REGIONS: [&str; 4] = ["north", "south", "east", "west"];
const NAMES: [&str; 6] = ["Anderson", "Baker", "Carlson", "Dunn", "Eriksen", "Fisher"];

/// Writes the tables for satsy, and gives them in a database of the test's own.
fn shop(project: &Project) -> Connection {
    let database = Connection::open_in_memory().unwrap();
    let sale = |at: usize| {
        (
            at,
            at * 7 % 6,
            REGIONS[at * 5 % 4],
            1 + at * 3 % 5,
            100 + at * 37 % 211,
            1 + at % 28,
        )
    };
    let sales = (1..=36)
        .map(sale)
        .map(|(id, client, region, units, price, day)| {
            format!("{id},{client},'{region}',{units},{price},'2024-03-{day:02}'")
        });
    let clients = NAMES
        .iter()
        .zip(0..)
        .map(|(name, id)| format!("{id},'{name}'"));
    for (table, header, rows) in [
        (
            "sales",
            "id,client,region,units,price,day",
            Vec::from_iter(sales),
        ),
        ("clients", "id,name", Vec::from_iter(clients)),
    ] {
        project.write(
            &format!("{table}.csv"),
            format!("{header}\n{}", rows.join("\n").replace('\'', "")),
        );
        let values = rows.join("), (");
        let script =
            format!("CREATE TABLE {table} ({header}); INSERT INTO {table} VALUES ({values})");
        database.execute_batch(&script).unwrap();
    }
    database
}

/// As CSV, with its rows sorted.
fn result(database: &Connection, sql: &str) -> String {
    let header = Vec::from_iter(database.prepare(sql).unwrap().column_names()).join(",");
    let cells = Vec::from_iter(header.split(',').map(|name| format!("\"{name}\"")));
    let joined = format!(
        "SELECT concat_ws(',', {}) FROM ({sql}) ORDER BY 1",
        cells.join(", ")
    );
    let mut statement = database.prepare(&joined).unwrap();
    let rows = statement
        .query_map([], |row| row.get::<_, String>(0))
        .unwrap();
    let rows = Vec::from_iter(rows.map(Result::unwrap));
    assert!(!rows.is_empty(), "{sql}");
    format!("{header}\n{}\n", rows.join("\n"))
}

/// In `statement`, `«stored|meant»` is a value that differs.
#[track_caller]
fn solves(statement: &str) -> Json {
    let version = |side: usize| -> String {
        let pieces = statement.split(['«', '»']).enumerate();
        pieces
            .map(|(at, piece)| {
                if at % 2 == 0 {
                    piece
                } else {
                    piece.split('|').nth(side).unwrap()
                }
            })
            .collect()
    };
    let project = project(&version(0));
    let database = shop(&project);
    let expected = result(&database, &version(1));
    let report = search(&project, &expected, "sales.csv clients.csv");
    let sql = report["results"][0]["sql"].as_str();
    assert_eq!(
        sql.map(|sql| result(&database, sql)),
        Some(expected),
        "{statement}: {report:#}"
    );
    assert_ne!(report["stats"]["solver_calls"], 0, "{statement}");
    report["results"][0].clone()
}

#[test]
fn filters_are_solved() {
    solves("SELECT id FROM sales WHERE price BETWEEN «1|150» AND «2|220»");
    solves(
        "SELECT id FROM sales WHERE day >= «'2020-01-01'|'2024-03-05'» AND day < «'2021-01-01'|'2024-03-09'»",
    );
    solves(
        "SELECT id FROM sales WHERE region IN («'a'|'east'», «'b'|'west'») AND NOT units < «9|3»",
    );
    solves("SELECT id FROM clients WHERE name LIKE «'%x'|'%son'» OR name LIKE «'y%'|'Du%'»");
    solves("SELECT id FROM sales WHERE units * price - id > «5|1000»");
}

#[test]
fn aggregates_and_limits_are_solved() {
    solves("SELECT client, count(*) FROM sales GROUP BY client HAVING sum(price) > «9|1230»");
    solves(
        "SELECT region, sum(price) AS s FROM sales WHERE units > «7|2» GROUP BY 1 HAVING s > «1|1000»",
    );
    solves("SELECT avg(price), max(day) FROM sales WHERE region = «'x'|'east'» AND units < «1|4»");
    solves("SELECT id FROM sales WHERE units = «9|2» ORDER BY price DESC LIMIT «1|3» OFFSET 1");
    solves(
        "SELECT client, sum(price) FROM sales WHERE id > «90|7» GROUP BY client ORDER BY 2 DESC LIMIT «1|2»",
    );
}

#[test]
fn joins_and_subqueries_are_solved() {
    solves(
        "SELECT s.id FROM sales s JOIN clients c ON c.id = s.client AND c.name = «'x'|'Dunn'» WHERE price > «900|200»",
    );
    solves(
        "SELECT name FROM clients WHERE id IN (SELECT client FROM sales WHERE price > «900|290») AND id > «9|0»",
    );
    solves(
        "SELECT name FROM clients c WHERE EXISTS (SELECT * FROM sales WHERE client = c.id AND price BETWEEN «1|100» AND «2|115» AND units = «7|4»)",
    );
    solves(
        "SELECT id FROM sales WHERE price > (SELECT max(price) FROM sales WHERE units = «9|1» AND id < «0|12»)",
    );
    solves(
        "WITH t AS (SELECT client, sum(price) AS s FROM sales WHERE units > «9|2» GROUP BY client)
            SELECT name, s FROM t JOIN clients ON id = client WHERE s > «9000|700»",
    );
    solves(
        "SELECT id FROM sales WHERE units = «9|2» EXCEPT SELECT id FROM (SELECT * FROM sales WHERE price < «1|200»)",
    );
}

#[test]
fn placeholders_are_solved_and_literals_kept() {
    let found = solves(
        "SELECT id FROM sales WHERE units * price BETWEEN «?|400» AND «?|700» AND units > 1",
    );
    assert_eq!(found["edits"], json!([]));
}

#[test]
fn as_few_literals_as_possible_are_changed() {
    let found = solves(
        "SELECT id FROM sales WHERE id > 3 AND price BETWEEN «1|150» AND «2|220» AND units < 5",
    );
    assert_eq!(found["edits"].as_array().unwrap().len(), 2);
}

#[test]
fn what_no_values_give_is_no_match() {
    let project = project("SELECT name FROM people WHERE age BETWEEN 1 AND 2");
    let report = search(&project, "name\nBen\nCy\n", "people.csv");
    assert_eq!(
        (&report["results"], &report["undecided"]),
        (&json!([]), &json!([]))
    );
}
