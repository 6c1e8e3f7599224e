//! Gives the columns of a sheet their types. A column holds numbers only if all its cells do.

use super::data::{Cell, Column, Table};
use super::numerals::{self, Mark};
use super::rows::Row;
use crate::value::example_file::LineError;

/// What exports put in the place of a missing number.
const MISSING: [&str; 8] = ["NULL", "null", "\\N", "NA", "N/A", "n/a", "#N/A", "NaN"];

/// What a header such as `zip:text` may end with.
const TEXT_TYPES: [&str; 5] = ["text", "str", "string", "date", "datetime"];
const OTHER_TYPES: [&str; 6] = ["int", "integer", "real", "float", "number", "bool"];

struct Draft<'a> {
    name: &'a str,
    place: usize,
    rows: &'a [Row],
    /// Its cells under each decimal mark with which they are all numbers.
    readings: Vec<(Mark, Vec<Cell>)>,
    is_text: bool,
}

/// `usual` is the mark to assume where no number shows which is meant.
pub(super) fn table(
    names: &[String],
    rows: &[Row],
    usual: impl Fn(&str) -> Option<Mark>,
) -> Result<Table, LineError> {
    let drafts = names.iter().enumerate();
    let drafts: Vec<_> = (drafts.map(|(place, name)| Draft::new(name, place, rows))).collect();
    let mut shown = drafts.iter().filter_map(Draft::only_mark);
    let mark = shown.next().filter(|first| shown.all(|one| one == *first));
    let mut table = Table {
        mark,
        ..Table::default()
    };
    for draft in drafts {
        table.remarks.extend(draft.remark());
        let column = draft.finish(|cell| mark.or_else(|| usual(cell)))?;
        table.columns.push(column);
    }
    Ok(table)
}

/// The name in a header's cell, and whether it says that the column is text.
pub(super) fn declared(header: &str) -> (&str, bool) {
    match header.trim().rsplit_once(':') {
        Some((name, kind)) if TEXT_TYPES.contains(&kind) => (name, true),
        Some((name, kind)) if OTHER_TYPES.contains(&kind) => (name, false),
        _ => (header.trim(), false),
    }
}

/// Exports write `="007"` to keep a spreadsheet from dropping the zeros.
fn without_formula(cell: &str) -> &str {
    let inside = cell
        .strip_prefix("=\"")
        .and_then(|rest| rest.strip_suffix('"'));
    inside.unwrap_or(cell)
}

impl<'a> Draft<'a> {
    fn new(header: &'a str, place: usize, rows: &'a [Row]) -> Self {
        let (name, is_text) = declared(header);
        let mut draft = Self {
            name,
            place,
            rows,
            readings: Vec::new(),
            is_text,
        };
        let marks = [Mark::Point, Mark::Comma].into_iter().filter(|_| !is_text);
        draft.readings = (marks.filter_map(|mark| Some((mark, draft.numbers(mark)?)))).collect();
        draft
    }

    fn written(&self) -> impl Iterator<Item = &'a str> {
        self.rows.iter().map(|row| row.cells[self.place].as_str())
    }

    fn numbers(&self, mark: Mark) -> Option<Vec<Cell>> {
        let number = |cell: &str| match cell.trim() {
            cell if cell.is_empty() || MISSING.contains(&cell) => Some(Cell::Null),
            cell => numerals::read(cell, mark),
        };
        let cells: Vec<_> = self.written().map(number).collect::<Option<_>>()?;
        (!cells.iter().all(Cell::is_null)).then_some(cells)
    }

    fn truths(&self) -> Option<Vec<Cell>> {
        let truth = |cell: &str| match cell {
            "" => Some(Cell::Null),
            "TRUE" | "True" | "true" => Some(Cell::Integer(1)),
            "FALSE" | "False" | "false" => Some(Cell::Integer(0)),
            _ => None,
        };
        (!self.is_text).then(|| self.written().map(truth).collect())?
    }

    fn texts(&self) -> Vec<Cell> {
        let text = |cell: &str| match cell {
            "" => Cell::Null,
            cell => Cell::Text(without_formula(cell).to_owned()),
        };
        self.written().map(text).collect()
    }

    fn only_mark(&self) -> Option<Mark> {
        (self.readings.len() == 1).then(|| self.readings[0].0)
    }

    fn remark(&self) -> Option<String> {
        let name = self.name;
        if !self.readings.is_empty() {
            let missing = self.written().find(|cell| MISSING.contains(&cell.trim()))?;
            return Some(format!(
                "`{missing}` in the column `{name}` is read as NULL"
            ));
        }
        let filled = || self.written().filter(|cell| !cell.is_empty());
        let mark = [Mark::Point, Mark::Comma].into_iter().find(|mark| {
            let numbers = filled().filter(|cell| numerals::read(cell, *mark).is_some());
            !self.is_text && 2 * numbers.count() > filled().count()
        })?;
        let odd = filled().find(|cell| numerals::read(cell, mark).is_none())?;
        (!odd.starts_with('0')).then(|| format!("the column `{name}` is text, because of `{odd}`"))
    }

    fn finish(mut self, usual: impl Fn(&str) -> Option<Mark>) -> Result<Column, LineError> {
        if let [(_, point), (_, comma)] = self.readings.as_slice()
            && let Some(row) = (0..point.len()).find(|&row| point[row] != comma[row])
        {
            let row = &self.rows[row];
            let mark = usual(&row.cells[self.place]).ok_or_else(|| self.ambiguity(row))?;
            self.readings.retain(|reading| reading.0 == mark);
        }
        let numbers = self.readings.pop().map(|(_, cells)| cells);
        let cells = (numbers.or_else(|| self.truths())).unwrap_or_else(|| self.texts());
        let written = self.written().map(str::to_owned).collect();
        Ok(Column::new(self.name.to_owned(), cells, written))
    }

    fn ambiguity(&self, row: &Row) -> LineError {
        let (cell, name) = (row.cells[self.place].trim(), self.name);
        row.error(format!(
            "`{cell}` in the column `{name}` is ambiguous, as it may have a decimal mark or a \
             thousands separator; write {cell}0 for the first, or {} for the second",
            cell.replace([',', '.'], "")
        ))
    }
}
