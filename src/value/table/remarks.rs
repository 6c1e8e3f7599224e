//! What a spreadsheet's user takes for granted in a table, and a database does not.

use std::sync::LazyLock;

use fancy_regex::Regex;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::data::{Cell, Column, Table};
use super::header::TOTAL_NAMES;

pub(super) fn on(table: &Table) -> Vec<String> {
    let dates = table.columns.iter().filter_map(on_dates);
    let lookalikes = table.columns.iter().filter_map(on_lookalikes);
    dates.chain(lookalikes).chain(on_totals(table)).collect()
}

fn on_dates(column: &Column) -> Option<String> {
    static DATE: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"^\d\d?([./-]\d\d?[./-]|[ -]\p{L}{3}[ -])(\d\d|\d{4})($| )";
        Regex::new(pattern).expect("the pattern is valid")
    });
    let first = column.cells.iter().find_map(Cell::text)?;
    DATE.is_match(first).ok()?.then(|| {
        format!(
            "dates such as `{first}` in the column `{}` compare as text; to have them in order, \
             export them as in 2024-12-31",
            column.name
        )
    })
}

/// They are left as they are, since the statement may be one that trims them.
fn on_lookalikes(column: &Column) -> Option<String> {
    let mut first_by_look = FxHashMap::<String, &str>::default();
    let (first, other) = column
        .cells
        .iter()
        .filter_map(Cell::text)
        .find_map(|text| {
            let look = text.trim().nfc().collect();
            let first = *first_by_look.entry(look).or_insert(text);
            (first != text).then_some((first, text))
        })?;
    Some(format!(
        "{first:?} and {other:?} in the column `{}` look alike, but are different values",
        column.name
    ))
}

fn on_totals(table: &Table) -> Option<String> {
    let last = table.height().checked_sub(1)?;
    let label = table.row(last).find(|cell| !cell.is_null())?.text()?;
    let is_total = TOTAL_NAMES.contains(&label.trim().to_lowercase().as_str());
    is_total.then(|| {
        format!("the last row, `{label}`, is read as data; remove it if it sums the others")
    })
}
