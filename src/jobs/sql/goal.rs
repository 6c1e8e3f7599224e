//! The expected table, and when rows are its rows.

use super::syntax::loosely;
use crate::value::{Cell, Table};

/// Reals are equal within this share of their size.
pub const TOLERANCE: f64 = 1e-9;
/// Rows that sorting does not pair up are paired one by one, up to this many.
const MOST_PAIRED: usize = 200;

pub struct Goal<'a> {
    pub table: &'a Table,
    pub is_ordered: bool,
    /// The names of its columns, loosely spelled.
    pub header: Vec<String>,
    /// Its rows, by their sorted keys unless their order counts.
    order: Vec<usize>,
}

/// From the worst to the best.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Fit {
    No,
    /// Only if its numbers are rounded to the digits that the expected table shows.
    Rounded,
    /// If the blank rows of the expected table are only spacing.
    WithoutBlanks,
    Exact,
}

/// A file cannot tell the text `12` from the number, nor empty text from null.
pub fn key(cell: &Cell) -> Cell {
    match cell.text() {
        Some("") => Cell::Null,
        _ => cell.as_number_if_plain(),
    }
}

pub fn are_close(one: &Cell, other: &Cell) -> bool {
    match (one, other, one.number().zip(other.number())) {
        (Cell::Integer(one), Cell::Integer(other), _) => one == other,
        (.., Some((one, other))) => (one - other).abs() <= TOLERANCE * one.abs().min(other.abs()),
        _ => one == other,
    }
}

impl<'a> Goal<'a> {
    pub fn new(table: &'a Table, is_ordered: bool) -> Self {
        let mut order = Vec::from_iter(0..table.height());
        if !is_ordered {
            order.sort_by_cached_key(|&row| Vec::from_iter(table.row(row).map(key)));
        }
        Self {
            table,
            is_ordered,
            header: table.columns.iter().map(|one| loosely(&one.name)).collect(),
            order,
        }
    }

    pub fn most_rows(&self) -> usize {
        self.table.height() + self.table.blank_rows
    }

    /// JSON without rows has no columns, and stands for any number of them.
    pub fn admits_width(&self, width: usize) -> bool {
        self.header.is_empty() || self.header.len() == width
    }

    /// Which output goes in each column: by name where one is alike on both sides, else in order.
    pub fn arrange(&self, outputs: &[String]) -> Vec<usize> {
        let only = |names: &[String], name: &String| {
            let mut places = (0..names.len()).filter(|&at| names[at] == *name);
            places.next().filter(|_| places.next().is_none())
        };
        let by_name = |name| only(&self.header, name).and(only(outputs, name));
        let named: Vec<_> = self.header.iter().map(by_name).collect();
        let mut rest = (0..outputs.len()).filter(|at| !named.contains(&Some(*at)));
        (named.iter().filter_map(|one| one.or_else(|| rest.next()))).collect()
    }

    pub fn has_cell(&self, row: usize, column: usize, cell: &Cell) -> bool {
        let column = &self.table.columns[column];
        let wanted = &column.cells[row];
        let written = column.written.get(row).map(String::as_str);
        are_close(cell, wanted)
            || (cell.text().is_some() && cell.text() == written)
            || (cell.text().is_some() != wanted.text().is_some()
                && are_close(&key(cell), &key(wanted)))
    }

    fn has_rounded_cell(&self, row: usize, column: usize, cell: &Cell) -> bool {
        let wanted = self.table.columns[column].cells[row].number();
        let rounds = |(number, wanted): (f64, f64)| {
            let decimals = wanted
                .to_string()
                .split_once('.')
                .map(|(_, decimals)| decimals.len());
            decimals
                .is_some_and(|digits| (number - wanted).abs() * 10_f64.powi(digits as i32) <= 0.5)
        };
        self.has_cell(row, column, cell) || cell.number().zip(wanted).is_some_and(rounds)
    }

    pub fn fit(&self, mut rows: Vec<Vec<Cell>>) -> Fit {
        let Some(mut surplus) = rows.len().checked_sub(self.table.height()) else {
            return Fit::No;
        };
        let lacks_blanks = surplus < self.table.blank_rows;
        for at in (0..rows.len()).rev() {
            if surplus > 0 && rows[at].iter().all(Cell::is_null) {
                rows.remove(at);
                surplus -= 1;
            }
        }
        if !self.is_ordered {
            rows.sort_by_cached_key(|row| Vec::from_iter(row.iter().map(key)));
        }
        match surplus == 0 && self.pairs_up(&rows, Self::has_cell) {
            true if lacks_blanks => Fit::WithoutBlanks,
            true => Fit::Exact,
            false if surplus == 0 && self.pairs_up(&rows, Self::has_rounded_cell) => Fit::Rounded,
            false => Fit::No,
        }
    }

    fn pairs_up(&self, rows: &[Vec<Cell>], has: fn(&Self, usize, usize, &Cell) -> bool) -> bool {
        let is_row =
            |row: &[Cell], wanted| (0..).zip(row).all(|(at, cell)| has(self, wanted, at, cell));
        let pairs = rows.iter().zip(self.order.iter().copied());
        let unpaired = pairs.filter(|(row, wanted)| !is_row(row, *wanted));
        let (rows, mut left): (Vec<_>, Vec<_>) = unpaired.take(MOST_PAIRED + 1).unzip();
        let take_partner = |row: &Vec<Cell>| {
            let partner = left.iter().position(|&wanted| is_row(row, wanted));
            partner.map(|at| left.swap_remove(at)).is_some()
        };
        let most = if self.is_ordered { 0 } else { MOST_PAIRED };
        rows.len() <= most && rows.into_iter().all(take_partner)
    }
}
