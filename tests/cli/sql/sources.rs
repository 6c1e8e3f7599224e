//! Statements as projects write them.

use serde_json::json;

use super::{adapted, each, project, search};

const OSLO: &str = "name\nAda\nCy\n";

#[test]
fn a_script_gives_its_queries_whatever_is_around_them() {
    let project = project(
        "/* SELECT name FROM people; */ CREATE TABLE people (name TEXT DEFAULT ';');
INSERT INTO log
SELECT name FROM people WHERE city = 'Oslo';
SELECT name FROM people WHERE city = 'never closed;
-- It's the next one.
select name from people where city = 'Oslo' -- ; no end
SELECT name FROM people WHERE age > 30
GO
CREATE VIEW old AS
  WITH o AS (SELECT * FROM people WHERE age > 30) SELECT name FROM o;
SELECT name FROM people WHERE id = 1
UNION
SELECT name FROM people WHERE id = 3",
    );
    let report = search(&project, OSLO, "people.csv");
    assert_eq!(
        each(&report["results"], "start_line"),
        json!([7, 6, 10, 11])
    );
    assert_eq!(each(&report["undecided"], "start_line"), json!([4]));
}

#[test]
fn quoting_is_respelled() {
    let quoted = r#"SELECT "name" FROM "people" WHERE city = 'Oslo'"#;
    for statement in [
        "SELECT `name` FROM `shop`.`people` WHERE city = \"Oslo\" FOR UPDATE",
        "SELECT [name] FROM [dbo].[people] WHERE city = N'Oslo'",
        quoted,
    ] {
        assert_eq!(adapted(statement, OSLO), quoted);
    }
    let compared = r#"SELECT count(*) FROM people WHERE name < "city""#;
    assert_eq!(adapted(compared, "n\n3\n"), compared);
}

#[test]
fn each_kind_of_placeholder_is_filled() {
    let marks = [
        "?", "?1", ":city", "%s", "%(city)s", "$1", "@city", "#{city}",
    ];
    let script = marks.map(|mark| format!("SELECT name FROM people WHERE city={mark};\n"));
    let report = search(&project(&script.concat()), OSLO, "people.csv");
    let filled = marks.map(|_| "SELECT name FROM people WHERE city='Oslo'");
    assert_eq!(each(&report["results"], "sql"), json!(filled));
    assert_eq!(report["results"][4]["invented"], json!({"city": "Oslo"}));
}

#[test]
fn placeholders_of_one_name_have_one_value() {
    let statement = "SELECT name FROM people WHERE id >= :n AND id <= :n";
    assert_eq!(
        adapted(statement, "name\nBen\n"),
        statement.replace(":n", "2")
    );
    assert_eq!(adapted(statement, "name\nBen\nCy\n"), json!(null));
}

#[test]
fn java_strings_are_put_together() {
    let project = project("");
    project.write_class(
        "Store",
        r#"static final String TABLE = "people";
String plain = "SELECT name " + // a comment
    "FROM " + TABLE + " WHERE city = ?";
String block = """
    SELECT name
      FROM people \
    WHERE city = 'Oslo'
    """;
@Query(value = "select name from people where city = :city", nativeQuery = true) void a() {}
@Select({"SELECT name", "FROM people WHERE city = #{city}"}) void b() {}
String c(Town town) { return "SELECT name FROM people WHERE city = '" + town.name() + "'"; }
void d(StringBuilder sql) { sql.append("SELECT name ").append("FROM people ");
    sql.append("WHERE city = ?"); }
String prose = "Select a name from the people";"#,
    );
    let report = search(&project, OSLO, "people.csv");
    assert_eq!(sorted_lines(&report), [3, 6, 10, 11, 12, 13]);
    assert_eq!(report["stats"]["statements"], 6);
}

#[test]
fn python_strings_are_put_together() {
    let project = project("");
    project.write(
        "src/store.py",
        r#"def find(db, city, part, table):
    """Select the names from people."""
    db.execute("SELECT name "  # a comment
               'FROM people WHERE city = %s', (city,))
    db.execute("""
        select name from people
        where city = 'Oslo'""")
    db.execute(f"SELECT name FROM people WHERE city = '{city}'")
    db.execute(f"SELECT name FROM people WHERE city LIKE '%{part}%' AND age > {db.age!r}")
    db.execute("SELECT name FROM people WHERE city = '%s'" % city)
    db.execute("SELECT name FROM people WHERE city = '{}'".format(city))
    sql = "SELECT name FROM people"
    sql += " WHERE city = ?"
    db.execute(f"SELECT name FROM people ORDER BY {part}")
    print("Found " + str(db.execute("SELECT name FROM people WHERE age > 30")))
"#,
    );
    let report = search(&project, OSLO, "people.csv");
    assert_eq!(sorted_lines(&report), [3, 6, 8, 9, 10, 11, 12, 15]);
    assert_eq!(each(&report["undecided"], "start_line"), json!([14]));
}

fn sorted_lines(report: &serde_json::Value) -> Vec<u32> {
    let mut lines: Vec<_> = serde_json::from_value(each(&report["results"], "start_line")).unwrap();
    lines.sort_unstable();
    lines
}

#[test]
fn indexed_statements_are_searched_and_kept_fresh() {
    let project = project("SELECT count(*) FROM people");
    project.write("more.py", "QUERY = 'SELECT max(id) FROM people'\n");
    project.write("expected.csv", "n\n4\n");
    let indexed = project.index(&["src/q.sql"]);
    assert_eq!(
        (&indexed["files"], &indexed["statements"]),
        (&json!(1), &json!(1))
    );
    let found = |flags: &[&str]| {
        let command = [
            "sql",
            "--table",
            "people.csv",
            "--expect",
            "expected.csv",
            "--json",
        ];
        each(
            &project.run(&[&command, flags].concat()).json()["results"],
            "language",
        )
    };
    assert_eq!(found(&[]), json!(["sql"]));
    assert_eq!(found(&["--also", "more.py"]), json!(["python", "sql"]));
    assert_eq!(
        found(&["--also", "more.py", "--language", "python"]),
        json!(["python"])
    );
    project.write("src/q.sql", "SELECT min(name) FROM people");
    assert_eq!(found(&[]), json!([]));
}

#[test]
fn a_placeholder_may_be_null_or_part_of_a_pattern() {
    assert_eq!(
        adapted(
            "SELECT name FROM people WHERE (:c IS NULL OR city = :c) AND (:a IS NULL OR age = :a)",
            OSLO
        ),
        "SELECT name FROM people WHERE ('Oslo' IS NULL OR city = 'Oslo') AND (NULL IS NULL OR age = NULL)"
    );
    let pattern = "SELECT name FROM people WHERE city LIKE '%' || ? || '%'";
    assert_eq!(adapted(pattern, OSLO), pattern.replace('?', "'Oslo'"));
}

#[test]
fn other_commands_say_what_to_do_with_a_script() {
    let project = project("SELECT 1");
    (project.run(&["similar", "src/q.sql"])).failed_saying(&["q.sql is SQL", "satsy sql"]);
}
