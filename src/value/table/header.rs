//! Finds where a table's examples start, below any title, header and units.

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

pub(super) const TOTAL_NAMES: &[&str] = &["total", "totals", "sum", "grand total"];
const LONGEST_UNIT: usize = 8;
/// Rows above the names of the columns, such as one that groups them.
const MOST_UPPER_ROWS: usize = 3;

/// The rows that hold examples.
pub(super) fn body(rows: &[Row]) -> Result<&[Row], LineError> {
    let width = usual_width(rows);
    let is_title = |row: &&Row| row.cells.len() != width || is_lone_cell(row);
    let titles = rows.iter().take_while(is_title).count();
    let is_upper = |row: &&Row| {
        row.cells
            .iter()
            .all(|cell| cell.is_empty() || is_name(cell))
            && row.cells.contains(&String::new())
    };
    let upper = rows[titles..]
        .iter()
        .take(MOST_UPPER_ROWS)
        .take_while(is_upper)
        .count();
    let body = match &rows[titles + upper..] {
        [first, below @ ..] if is_header(first, below) || is_header_above_units(first, below) => {
            check_output_is_last(first)?;
            without_units(below)?
        }
        _ => without_titles(rows),
    };
    check_for_total(body)?;
    Ok(body)
}

fn is_header_above_units(first: &Row, below: &[Row]) -> bool {
    let is_numeric = |rows: &[Row]| (0..first.cells.len()).all(|at| numbers(rows, at).is_some());
    matches!(below, [units, rest @ ..]
        if is_numeric(rest) && !units.cells.iter().any(|cell| literal(cell).is_some()) && is_header(first, rest))
}

fn is_lone_cell(row: &Row) -> bool {
    row.cells[1..].concat().trim().is_empty()
}

/// Without a header, `abc,` is an example with an empty output, unless a gap sets it apart.
fn without_titles(rows: &[Row]) -> &[Row] {
    let rows = &rows[rows.iter().position(|row| row.cells.len() > 1).unwrap_or(0)..];
    let lone = rows.iter().take_while(|row| is_lone_cell(row)).count();
    match rows.split_at(lone) {
        ([.., title], below @ [first, ..]) if first.line > title.line + 1 => below,
        _ => rows,
    }
}

/// Drops a row such as `[cm],[in]` between the header and columns of numbers.
fn without_units(rows: &[Row]) -> Result<&[Row], LineError> {
    let [first, below @ ..] = rows else {
        return Ok(rows);
    };
    let numeric = (0..first.cells.len()).map(|column| numbers(below, column).is_some());
    let numeric: Vec<_> = numeric.collect();
    if !numeric.contains(&true)
        || first
            .cells
            .iter()
            .any(|cell| !cell.is_empty() && is_value(cell))
    {
        return Ok(rows);
    }
    let is_marked = |cell: &String| !cell.trim().starts_with(char::is_alphanumeric);
    let mut above_numbers = first
        .cells
        .iter()
        .zip(&numeric)
        .filter(|(_, numeric)| **numeric);
    if first.cells.iter().all(is_marked) {
        Ok(below)
    } else if above_numbers.all(|(cell, _)| cell.chars().count() <= LONGEST_UNIT)
        && numeric.last() == Some(&true)
    {
        Err(first.error(
            "this row may hold units or an example; remove it, or put ' around the text in its columns",
        ))
    } else {
        Ok(rows)
    }
}

/// Catches the row of sums that a spreadsheet has at its foot.
fn check_for_total(rows: &[Row]) -> Result<(), LineError> {
    let is_label = |cell: &String| TOTAL_NAMES.contains(&cell.trim().to_lowercase().as_str());
    let Some((last, above)) = rows
        .split_last()
        .filter(|(last, _)| is_label(&last.cells[0]))
    else {
        return Ok(());
    };
    let is_sum = |column: usize| {
        let sum: f64 = numbers(above, column)?.iter().sum();
        let own: f64 = last.cells[column].trim().parse().ok()?;
        Some(above.len() > 1 && (sum - own).abs() <= 1e-3 * own.abs())
    };
    if (1..last.cells.len()).any(|column| is_sum(column) == Some(true)) {
        return Err(last.error("this row seems to hold totals, and no example; remove it"));
    }
    Ok(())
}

/// The cells of a column, if there are some and all are numbers.
fn numbers(rows: &[Row], column: usize) -> Option<Vec<f64>> {
    let number = |row: &Row| row.cells.get(column)?.trim().parse().ok();
    rows.iter()
        .map(number)
        .collect::<Option<_>>()
        .filter(|_| !rows.is_empty())
}

fn is_value(cell: &str) -> bool {
    cell.is_empty() || literal(cell).is_some() || Expected::parse_throws(cell).is_some()
}

fn is_header(first: &Row, below: &[Row]) -> bool {
    if first.cells.iter().any(|cell| is_value(cell)) {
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
    some_column_is(&|cell| is_value(cell))
        || (first.cells.iter().all(|cell| is_name(cell)) && unlike_the_rest)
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
