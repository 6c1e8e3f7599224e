//! Finds the header of a table of data, below any titles.

use super::data::{Column, Table};
use super::numerals::{self, Mark};
use super::rows::Row;
use super::typing::declared;
use crate::value::example_file::LineError;

const MOST_TITLE_ROWS: usize = 8;

pub(super) fn filled(row: &Row) -> usize {
    (row.cells.iter().filter(|cell| !cell.trim().is_empty())).count()
}

pub(super) fn is_number(cell: &str) -> bool {
    (numerals::read(cell, Mark::Point).or_else(|| numerals::read(cell, Mark::Comma))).is_some()
}

fn has_number(row: &Row) -> bool {
    row.cells.iter().any(|cell| is_number(cell))
}

/// As a sentence with commas has.
fn has_space_after_delimiter(row: &Row) -> bool {
    row.cells.iter().skip(1).any(|cell| cell.starts_with(' '))
}

pub(super) fn header_row(rows: &[Row], sources: &[Table]) -> usize {
    let places = (0..rows.len()).filter(|&row| filled(&rows[row]) > 0);
    let top: Vec<_> = places.take(MOST_TITLE_ROWS + 2).collect();
    let width = top.iter().map(|&row| filled(&rows[row])).max().unwrap_or(0);
    if width <= 1 {
        return lone_header(rows, top.into_iter(), sources);
    }
    let titles = (0..top.len()).take_while(|&at| is_title(rows, &top[at..], width));
    top[titles.count()]
}

/// Whether the first of these rows stands above the header. The last never does.
fn is_title(rows: &[Row], places: &[usize], width: usize) -> bool {
    let [place, next_place, rest @ ..] = places else {
        return false;
    };
    let (row, next) = (&rows[*place], &rows[*next_place]);
    let cells = filled(row);
    // A data frame leaves its index without a name.
    let lacks_corner = cells + 1 == width && row.cells[0].is_empty() && row.cells.len() == width;
    let heads_numbers = !has_number(next) && rest.iter().any(|&row| has_number(&rows[row]));
    let is_sentence = has_space_after_delimiter(row) && !has_space_after_delimiter(next);
    let is_set_apart = *next_place > place + 1;
    match cells {
        _ if lacks_corner && !is_set_apart => false,
        1 => true,
        _ if cells == width => is_sentence || (is_set_apart && heads_numbers && cells == 2),
        _ => {
            is_sentence
                || heads_numbers
                || is_set_apart
                || (2 * cells <= width && !has_number(next))
        }
    }
}

/// With one column, a title shows only in that the next cell is a name and no value.
fn lone_header(rows: &[Row], mut top: impl Iterator<Item = usize>, sources: &[Table]) -> usize {
    let cell = |row: usize| rows[row].cells.concat();
    let (first, second) = (top.next().unwrap_or(0), top.next());
    let is_header = |&row: &usize| {
        let below = || (row + 1..rows.len()).filter(|&row| filled(&rows[row]) > 0);
        let heads_numbers = below().next().is_some() && below().all(|row| is_number(&cell(row)));
        let is_phrase = cell(first).trim().contains(' ') || row > first + 1;
        !is_number(&cell(row))
            && !is_value_in(sources, &cell(row))
            && !is_column_in(sources, &cell(first))
            && (is_column_in(sources, &cell(row)) || (heads_numbers && is_phrase))
    };
    second.filter(is_header).unwrap_or(first)
}

fn is_column_in(sources: &[Table], cell: &str) -> bool {
    let mut columns = sources.iter().flat_map(|source| &source.columns);
    columns.any(|column| column.name.eq_ignore_ascii_case(declared(cell).0))
}

fn columns_with<'a>(sources: &'a [Table], cell: &'a str) -> impl Iterator<Item = &'a Column> {
    let columns = sources.iter().flat_map(|source| &source.columns);
    columns.filter(move |column| holds(column, cell))
}

fn holds(column: &Column, cell: &str) -> bool {
    column.cells.iter().any(|one| one.text() == Some(cell))
}

fn is_value_in(sources: &[Table], cell: &str) -> bool {
    columns_with(sources, cell).next().is_some()
}

/// Whether the first row is no header, as it is like the one below. Only a table with sources can
/// do without.
pub(super) fn is_data(
    first: &Row,
    below: Option<&Row>,
    sources: &[Table],
) -> Result<bool, LineError> {
    let is_value = |(place, cell): (usize, &String)| {
        let below = below
            .and_then(|row| row.cells.get(place))
            .filter(|one| !one.is_empty());
        let is_alike = match is_number(cell) {
            true => below.is_none_or(|one| is_number(one)),
            false => {
                columns_with(sources, cell).any(|column| below.is_none_or(|one| holds(column, one)))
            }
        };
        is_alike && !is_column_in(sources, cell)
    };
    match first.cells.iter().enumerate().all(is_value) {
        true if sources.is_empty() => {
            Err(first.error("this row holds only numbers; add a row of column names above it"))
        }
        is_data => Ok(is_data),
    }
}
