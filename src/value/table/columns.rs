//! Gives cells their types. A column holds literals if all its cells do, and otherwise text.

use std::sync::LazyLock;

use fancy_regex::Regex;

use super::rows::Row;
use crate::value::example::abridge;
use crate::value::example_file::LineError;
use crate::value::words::is_broken_literal;
use crate::value::{Type, Value};

/// The values in one column of `rows`, which all have that column.
pub(super) fn read<'a>(
    rows: impl Iterator<Item = &'a Row> + Clone,
    column: usize,
) -> Result<Vec<Value>, LineError> {
    let cells = rows.clone().map(|row| row.cells[column].as_str());
    if let Some(literals) = cells.clone().map(literal).collect() {
        return Ok(without_needless_points(literals));
    }
    let is_doubtful = |cell: &str| literal(cell).is_none();
    let is_text = |cell: &str| is_doubtful(cell) && !cell.is_empty() && !is_regional_number(cell);
    let all_text = cells.clone().any(is_text) || cells.clone().all(str::is_empty);
    match rows.into_iter().find(|row| is_doubtful(&row.cells[column])) {
        Some(row) if !all_text => Err(ambiguity(row, column)),
        _ => Ok(cells.map(Value::from).collect()),
    }
}

/// Spreadsheets and data frames save whole numbers as `3.0` or `3E+00`. As integers they can still
/// be passed where a float is wanted, which does not hold the other way round.
fn without_needless_points(column: Vec<Value>) -> Vec<Value> {
    let whole = |value: &Value| match value {
        Value::Float(number) => {
            let whole = *number as i64;
            let is_same = (whole as f64).to_bits() == number.to_bits();
            (is_same && Type::Float(64).admits(&whole.into())).then(|| whole.into())
        }
        other => Some(other.clone()),
    };
    let wholes: Option<_> = column.iter().map(whole).collect();
    wholes.unwrap_or(column)
}

fn ambiguity(row: &Row, column: usize) -> LineError {
    row.error(match row.cells[column].trim() {
        "" => format!(
            "cell {} is empty, which may mean null or empty text; write null or ''",
            column + 1
        ),
        cell => format!(
            "`{cell}` may be a number or text; write a number as in 1234.5, or text as '{cell}'"
        ),
    })
}

pub(super) fn literal(cell: &str) -> Option<Value> {
    match cell.trim() {
        // As spreadsheets save them.
        "TRUE" => Some(true.into()),
        "FALSE" => Some(false.into()),
        cell if cell.starts_with('(') && is_regional_number(cell) => None,
        cell => Value::parse_unquoted(cell).ok(),
    }
}

/// Whether `cell` is a number as it is typeset, such as `1,5`, `1 000`, `−3` or `(3)`, or what a
/// spreadsheet shows in the place of one.
pub(super) fn is_regional_number(cell: &str) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        let grouped = r"[-−]?(\d+,\d+|\d{1,3}([,'’\s]\d{3})+([.,]\d+)?|\d{1,3}(\.\d{3})+,\d+)";
        let negative = r"−[\d.]+|\([\d.]+\)|[\d.]+-";
        let other = r"[０-９．－]+|#[A-Z/0]+[!?]|#?(?i:n/a)";
        Regex::new(&format!("^({grouped}|{negative}|{other})$")).expect("the pattern is valid")
    });
    PATTERN.is_match(cell.trim()).unwrap_or(false)
}

/// Catches a list that the delimiter cut to pieces, as in `[3,1],[1,3]`.
pub(super) fn check_brackets(rows: &[Row]) -> Result<(), LineError> {
    for row in rows {
        for cell in row.cells.iter().map(|cell| cell.trim()) {
            if let Err(cause) = Value::parse_unquoted(cell)
                && is_broken_literal(cell, &cause)
            {
                return Err(row.error(format!(
                    "cannot read the cell `{}`: {cause}. Put \" around a cell that holds commas, \
                     or ' around one that is text",
                    abridge(cell)
                )));
            }
        }
    }
    Ok(())
}
