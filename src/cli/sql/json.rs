//! Statements, for scripts.

use serde_json::{Map, Value as Json, json};

use crate::jobs::sql::{Found, Located, Report};
use crate::value::Cell;

pub fn report(report: &Report) -> Json {
    let results =
        (report.results.iter()).map(|(place, found, front)| result(*place, found, *front));
    let undecided = report.undecided.iter().map(|((file, statement), reason)| {
        json!({"path": file.shown.to_string_lossy(), "start_line": statement.start_line, "reason": reason})
    });
    json!({
        "results": results.collect::<Json>(),
        "undecided": undecided.collect::<Json>(),
        "stats": {
            "statements": report.statements,
            "candidates": report.candidates,
            "solver_calls": report.solver_calls,
            "undecided": report.undecided.len(),
            "cut_short": report.cut_short,
        },
    })
}

fn result((file, statement): Located, found: &Found, front: u32) -> Json {
    let edits = (found.edits.iter())
        .map(|edit| json!({"line": edit.line, "from": edit.from, "to": edit.to}));
    let invented = found
        .invented
        .iter()
        .map(|(name, cell)| (name.clone(), value(cell)));
    let renamed = found
        .renamings
        .iter()
        .map(|(old, new)| json!({"from": old, "to": new}));
    json!({
        "language": file.language.map_or("sql", |language| language.name()),
        "path": file.shown.to_string_lossy(),
        "start_line": statement.start_line,
        "end_line": statement.end_line,
        "sql": found.sql,
        "invented": invented.collect::<Map<_, _>>(),
        "edits": edits.collect::<Json>(),
        "renamed": renamed.collect::<Json>(),
        "front": front,
    })
}

fn value(cell: &Cell) -> Json {
    match cell {
        Cell::Null => Json::Null,
        Cell::Integer(number) => json!(number),
        Cell::Real(number) => json!(number),
        Cell::Text(text) => json!(text),
    }
}
