//! Splits a table into rows of cells: finds the delimiter, and drops blank rows and columns.

use std::cmp::Reverse;

use super::columns::{is_regional_number, literal};
use crate::value::example_file::LineError;

/// Follows the text as a row of its own. If a cell swallows it, a quote was left open.
const END_MARK: &str = "\0";

pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn error(&self, problem: impl Into<String>) -> LineError {
        LineError {
            line: self.line,
            problem: problem.into(),
        }
    }

    fn is_blank(&self) -> bool {
        match self.cells.as_slice() {
            [only] => only.trim().is_empty() || only == END_MARK,
            cells => cells.iter().all(String::is_empty),
        }
    }
}

pub fn split(text: &str, usual: u8) -> Result<Vec<Row>, LineError> {
    let marked = format!("{text}\n{END_MARK}");
    let mut rows = match text.as_bytes() {
        // Excel's way to declare the delimiter.
        [b's', b'e', b'p', b'=', delimiter, b'\n', ..] => {
            split_at(&marked, *delimiter).split_off(1)
        }
        _ => [usual, b'\t', b',', b';', b'|']
            .map(|delimiter| split_at(&marked, delimiter))
            .into_iter()
            .min_by_key(|rows| Reverse(fitness(rows)))
            .unwrap_or_default(),
    };
    check_quotes(&rows)?;
    drop_space_after_delimiters(&mut rows);
    drop_empty_margins(&mut rows);
    Ok(rows)
}

/// All the rows. An empty line is one with no cells.
pub(super) fn with_blank_ones(text: &str, delimiter: u8) -> Result<Vec<Row>, LineError> {
    let line_end = if text.ends_with('\n') { "" } else { "\n" };
    let (mut rows, mut next_line) = (Vec::new(), 1);
    for row in records(&format!("{text}{line_end}{END_MARK}"), delimiter) {
        let cells = Vec::new;
        rows.extend((next_line..row.line).map(|line| Row {
            line,
            cells: cells(),
        }));
        let breaks = row.cells.iter().flat_map(|cell| cell.matches('\n'));
        next_line = row.line + 1 + breaks.count();
        rows.push(row);
    }
    rows.pop_if(|row| row.cells == [END_MARK]);
    check_quotes(&rows).map(|()| rows)
}

fn check_quotes(rows: &[Row]) -> Result<(), LineError> {
    match rows.last() {
        Some(row) if row.cells.concat().ends_with(END_MARK) => {
            Err(row.error("a quote is never closed; close it, or write \"\" inside quotes"))
        }
        _ => Ok(()),
    }
}

pub(super) fn split_at(text: &str, delimiter: u8) -> Vec<Row> {
    let mut rows = records(text, delimiter);
    rows.retain(|row| !row.is_blank());
    rows
}

fn records(text: &str, delimiter: u8) -> Vec<Row> {
    let mut format = csv::ReaderBuilder::new();
    format
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    let row = |record: csv::ByteRecord| Row {
        line: record
            .position()
            .map_or(1, |position| first_line(text, position)),
        cells: record
            .iter()
            .map(|cell| String::from_utf8_lossy(cell).into_owned())
            .collect(),
    };
    // Reading rows of any length from memory cannot fail.
    let records = format
        .from_reader(text.as_bytes())
        .into_byte_records()
        .flatten();
    records.map(row).collect()
}

/// A record's position lies before the empty lines that precede it.
fn first_line(text: &str, position: &csv::Position) -> usize {
    let from_record = &text.as_bytes()[position.byte() as usize..];
    position.line() as usize
        + from_record
            .iter()
            .take_while(|&&byte| byte == b'\n')
            .count()
}

/// The right delimiter gives the most rows one width. Among equals, it leaves values whole.
fn fitness(rows: &[Row]) -> (usize, bool) {
    let is_value = |cell: &String| literal(cell).is_some() || is_regional_number(cell);
    let width = usual_width(rows);
    let regular: Vec<&Row> = rows.iter().filter(|row| row.cells.len() == width).collect();
    (
        regular.len(),
        regular.iter().all(|row| row.cells.iter().all(is_value)),
    )
}

/// The commonest number of cells, among rows that could be examples.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = rows
        .iter()
        .map(|row| row.cells.len())
        .filter(|&width| width > 1)
        .collect();
    widths.sort_unstable();
    widths
        .chunk_by(usize::eq)
        .max_by_key(|run| run.len())
        .map_or(2, |run| run[0])
}

/// In `a, b, c` the space belongs to the delimiter, provided that every row has it. A cell in
/// quotes cannot have it, as the quotes must touch the delimiter.
pub(super) fn drop_space_after_delimiters(rows: &mut [Row]) {
    let is_spaced = |cell: &String| cell.starts_with(' ');
    let needs_quotes = |cell: &String| cell.contains([',', '"', '\n']);
    let mut cells = rows.iter().flat_map(|row| row.cells.iter().skip(1));
    let first_is_spaced = rows
        .first()
        .is_some_and(|row| row.cells.iter().skip(1).all(is_spaced));
    if first_is_spaced && cells.all(|cell| is_spaced(cell) || needs_quotes(cell)) {
        for cell in rows.iter_mut().flat_map(|row| row.cells.iter_mut().skip(1)) {
            if is_spaced(cell) {
                cell.remove(0);
            }
        }
    }
}

/// Spreadsheets save empty columns on either side. Two columns always stay.
fn drop_empty_margins(rows: &mut [Row]) {
    let used = |row: &Row| {
        let is_used = |cell: &String| !cell.is_empty();
        Some((
            row.cells.iter().position(is_used)?,
            row.cells.iter().rposition(is_used)? + 1,
        ))
    };
    let spans = rows
        .iter()
        .filter(|row| row.cells.len() > 1)
        .filter_map(used);
    let Some((start, end)) = spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else {
        return;
    };
    let end = end.max(2);
    for row in rows.iter_mut().filter(|row| row.cells.len() > 1) {
        row.cells.truncate(end);
        row.cells.drain(..start.min(end - 2));
    }
}
