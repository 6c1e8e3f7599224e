//! Finds where a table's examples start, below any title and header.

use super::columns::literal;
use super::rows::{Row, usual_width};
use crate::value::Expected;
use crate::value::example_file::LineError;

/// What people call the output column, in lower case.
const OUTPUT_NAMES: &[&str] = &[
    "out",
    "output",
    "outputs",
    "expected",
    "expected output",
    "expected result",
    "result",
    "returns",
];

/// The rows that hold examples.
pub(super) fn body(rows: &[Row]) -> Result<&[Row], LineError> {
    let width = usual_width(rows);
    let is_title =
        |row: &&Row| row.cells.len() != width || row.cells[1..].concat().trim().is_empty();
    match &rows[rows.iter().take_while(is_title).count()..] {
        [first, below @ ..] if is_header(first, below) => {
            check_output_is_last(first)?;
            Ok(below)
        }
        // Without a header, `abc,` is an example with an empty output. Only a lone cell is a title.
        _ => Ok(&rows[rows.iter().position(|row| row.cells.len() > 1).unwrap_or(0)..]),
    }
}

fn is_header(first: &Row, below: &[Row]) -> bool {
    let is_value = |cell: &String| {
        cell.is_empty() || literal(cell).is_some() || Expected::parse_throws(cell).is_some()
    };
    if first.cells.iter().any(is_value) {
        return false;
    }
    if first.cells.last().is_some_and(|cell| names_output(cell)) {
        return true;
    }
    if below.is_empty() || output_comes_from_inputs(first) {
        return false;
    }
    let column_is = |column: usize, kind: &dyn Fn(&String) -> bool| {
        below
            .iter()
            .all(|row| row.cells.get(column).is_none_or(kind))
    };
    let some_column_is = |kind: &dyn Fn(&String) -> bool| {
        (0..first.cells.len()).any(|column| column_is(column, kind))
    };
    let unlike_the_rest = some_column_is(&|cell| !is_name(cell))
        || (below.len() > 1 && below.iter().all(output_comes_from_inputs));
    some_column_is(&is_value) || (first.cells.iter().all(|cell| is_name(cell)) && unlike_the_rest)
}

fn names_output(cell: &str) -> bool {
    OUTPUT_NAMES.contains(&cell.trim().to_lowercase().replace('_', " ").as_str())
}

fn is_name(cell: &str) -> bool {
    cell.trim().starts_with(char::is_alphabetic)
        && cell
            .chars()
            .all(|c| c.is_alphanumeric() || matches!(c, ' ' | '_' | '-'))
}

/// Examples over text mostly rearrange their inputs' characters, and column names seldom do.
fn output_comes_from_inputs(row: &Row) -> bool {
    row.cells.split_last().is_some_and(|(output, inputs)| {
        let available = inputs.concat().to_lowercase();
        output
            .to_lowercase()
            .chars()
            .all(|character| available.contains(character))
    })
}

fn check_output_is_last(header: &Row) -> Result<(), LineError> {
    match header.cells.iter().rposition(|cell| names_output(cell)) {
        Some(column) if column + 1 < header.cells.len() => Err(header.error(format!(
            "the column `{}` is not the last, and the last is read as the output; \
             move it there, or remove the columns after it",
            header.cells[column].trim()
        ))),
        _ => Ok(()),
    }
}
