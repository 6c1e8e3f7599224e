//! Reads a table of data from JSON: objects as rows, arrays below a header, or arrays as columns.

use indexmap::IndexSet;
use serde_json::{Deserializer, Map, Value as Json};

use super::data::{Cell, Column, Table};
use crate::value::example_file::LineError;

const FORM: &str = r#"this is no table; write it as [{"id": 1, "name": "Ada"}, …]"#;

pub(super) fn read(text: &str) -> Result<Table, LineError> {
    let values: Result<Vec<Json>, _> = Deserializer::from_str(text).into_iter().collect();
    let values = values.map_err(|error| LineError {
        line: error.line(),
        problem: format!("this is not JSON: {error}"),
    })?;
    let columns = match values.as_slice() {
        [Json::Array(rows)] => from_rows(rows),
        [Json::Object(fields)] => from_fields(fields).or_else(|| from_rows(&values)),
        lines => from_rows(lines),
    };
    let problem = FORM.to_owned();
    Ok(Table {
        columns: columns.ok_or(LineError { line: 1, problem })?,
        ..Table::default()
    })
}

fn from_rows(rows: &[Json]) -> Option<Vec<Column>> {
    if let Some((Json::Array(names), rows)) = rows.split_first() {
        return from_arrays(names, rows);
    }
    let rows: Vec<_> = rows.iter().map(Json::as_object).collect::<Option<_>>()?;
    let names: IndexSet<_> = rows.iter().flat_map(|row| row.keys()).collect();
    let named = |name| column(name, rows.iter().map(|row| row.get(name)));
    Some(names.into_iter().map(String::as_str).map(named).collect())
}

fn from_arrays(names: &[Json], rows: &[Json]) -> Option<Vec<Column>> {
    let fits = |row: &Json| row.as_array().is_some_and(|row| row.len() == names.len());
    let named = |(place, name): (usize, &Json)| {
        Some(column(
            name.as_str()?,
            rows.iter().map(|row| row.get(place)),
        ))
    };
    (rows.iter().all(fits)).then(|| names.iter().enumerate().map(named).collect())?
}

/// An object that wraps the rows, or that has an array for each column.
fn from_fields(fields: &Map<String, Json>) -> Option<Vec<Column>> {
    let array = |name| fields.get(name)?.as_array();
    if let Some((names, rows)) = array("columns").zip(array("rows").or(array("data"))) {
        return from_arrays(names, rows);
    }
    let arrays: Vec<_> = fields.values().filter_map(Json::as_array).collect();
    match arrays.as_slice() {
        [rows] if rows.first().is_some_and(Json::is_object) => from_rows(rows),
        [first, ..] if arrays.len() == fields.len() => {
            let columns = fields.keys().zip(&arrays);
            let columns = columns.map(|(name, cells)| column(name, cells.iter().map(Some)));
            (arrays.iter().all(|one| one.len() == first.len())).then(|| columns.collect())
        }
        _ => None,
    }
}

fn column<'a>(name: &str, values: impl Iterator<Item = Option<&'a Json>>) -> Column {
    let cells = values.map(|value| value.map_or(Cell::Null, cell));
    Column::new(name.to_owned(), cells.collect(), Vec::new())
}

/// An array or an object stays JSON, which SQL has functions for.
fn cell(value: &Json) -> Cell {
    match (value, value.as_i64(), value.as_f64()) {
        (Json::Null, ..) => Cell::Null,
        (Json::Bool(truth), ..) => Cell::Integer((*truth).into()),
        (Json::String(text), ..) => Cell::Text(text.clone()),
        (_, Some(integer), _) => Cell::Integer(integer),
        (_, _, Some(real)) => Cell::Real(real),
        _ => Cell::Text(value.to_string()),
    }
}
