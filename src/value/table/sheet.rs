//! Finds a table of data in delimited text: its delimiter, its header and its rows.

use std::cmp::Reverse;

use super::data::Table;
use super::numerals::Mark;
use super::rows::{self, Row};
use super::titles::{filled, header_row, is_data, is_number};
use super::{remarks, typing};
use crate::value::example_file::LineError;

/// The rows that decide the delimiter.
const SAMPLE: usize = 200;
/// Is in no text, and so leaves each line whole.
const NO_DELIMITER: u8 = 1;

pub(super) fn read(text: &str, sources: &[Table]) -> Result<Table, LineError> {
    let (delimiter, mut rows) = split(text)?;
    drop_empty_columns(&mut rows);
    let start = header_row(&rows, sources);
    let Some(header) = rows.get(start).filter(|row| filled(row) > 0) else {
        let problem = "there are only empty cells; start with a row of column names".to_owned();
        return Err(LineError { line: 1, problem });
    };
    let is_data = is_data(header, rows.get(start + 1), sources)?;
    let mut names = header.cells.clone();
    let mut rows = rows.split_off(start + usize::from(!is_data));
    let blank_rows = drop_blank_rows(&mut rows, names.len());
    even_out(&mut rows, names.len())?;
    (names.iter_mut().filter(|_| is_data)).for_each(String::clear);
    let shown = sources.iter().find_map(|source| source.mark);
    let mut table = typing::table(&names, &rows, |cell| match delimiter {
        b',' => Some(Mark::Point),
        b';' => shown,
        _ => shown.or(cell.contains('.').then_some(Mark::Point)),
    })?;
    let remark = "its first row holds values, so it is read as having no header";
    table.remarks.extend(is_data.then(|| remark.to_owned()));
    table.blank_rows = blank_rows;
    if sources.is_empty() {
        table.remarks.extend(remarks::on(&table));
    }
    Ok(table)
}

fn split(text: &str) -> Result<(u8, Vec<Row>), LineError> {
    let (delimiter, declarations) = match text.trim_start_matches('"').as_bytes() {
        [b's', b'e', b'p', b'=', delimiter, b'\n' | b'"', ..] => (*delimiter, 1),
        _ => (delimiter_of(text), 0),
    };
    let mut rows = rows::with_blank_ones(text, delimiter)?.split_off(declarations);
    rows::drop_space_after_delimiters(&mut rows);
    Ok((delimiter, rows))
}

/// The one that gives the most rows the width of a row of names. Commas are common in cells, so
/// they lose a tie.
fn delimiter_of(text: &str) -> u8 {
    let sample: String = text.split_inclusive('\n').take(SAMPLE).collect();
    let fitness = |delimiter: u8| {
        let rows = rows::split_at(&sample, delimiter);
        let usual = rows::usual_width(&rows);
        let first = rows.first()?.cells.len();
        let regular = |width| rows.iter().filter(move |row| row.cells.len() == width);
        let is_titled = || {
            let has_names = (regular(usual).next()).is_some_and(|row| are_names(&row.cells));
            let below = || rows.iter().skip_while(|row| row.cells.len() != usual);
            delimiter != b'|'
                && has_names
                && below().count() > 1
                && below().all(|row| row.cells.len() > 1)
        };
        (first > 1 || is_titled()).then(|| regular(usual).count())
    };
    let fitting = (b"\t;,|".iter()).filter_map(|&one| Some((one, fitness(one)?)));
    let best = fitting.min_by_key(|(_, rows)| Reverse(*rows));
    best.map_or(NO_DELIMITER, |(delimiter, _)| delimiter)
}

fn are_names(cells: &[String]) -> bool {
    !cells.iter().all(|cell| is_number(cell)) && !cells.iter().any(|cell| cell.starts_with(' '))
}

fn drop_empty_columns(rows: &mut [Row]) {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut is_used = vec![false; width];
    for (place, cell) in rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
        is_used[place] |= !cell.trim().is_empty();
    }
    for row in rows {
        let was_delimited = row.cells.len() > 1;
        let mut places = is_used.iter();
        row.cells.retain(|_| places.next() == Some(&true));
        if was_delimited && filled(row) == 0 {
            row.cells.clear();
        }
    }
}

/// Gives their number. With one column, `""` and a blank line between values are nulls.
fn drop_blank_rows(rows: &mut Vec<Row>, width: usize) -> usize {
    let before = rows.len();
    while rows.pop_if(|row| row.cells.is_empty()).is_some() {}
    rows.retain(|row| width == 1 || filled(row) > 0);
    before - rows.len()
}

fn even_out(rows: &mut [Row], width: usize) -> Result<(), LineError> {
    for row in rows {
        let cells = row.cells.len();
        if row.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            return Err(row.error(format!(
                "there are {cells} cells, but the header has {width}; put \" around a cell that \
                 holds the delimiter"
            )));
        }
        if cells == 1 && width > 1 {
            return Err(row.error(format!(
                "there is one cell, but the header has {width}; remove the line if it is a note, \
                 or add the missing cells"
            )));
        }
        row.cells.resize(width, String::new());
    }
    Ok(())
}
