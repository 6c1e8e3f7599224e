//! The user's tables and the expected one, with what is often asked about their columns.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::goal::{Goal, key};
use super::syntax::loosely;
use crate::value::{Cell, Column, Table};

/// A column of one of the user's tables.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub table: usize,
    pub column: usize,
}

pub struct Example<'a> {
    pub tables: &'a [Table],
    pub goal: Goal<'a>,
    /// The keys in each column of the expected table.
    pub wanted: Vec<BTreeSet<Cell>>,
    profiles: Vec<Vec<Profile>>,
}

#[derive(Default)]
struct Profile {
    loose_name: String,
    keys: OnceLock<BTreeSet<Cell>>,
    /// For each column of the expected table.
    covers: OnceLock<Vec<bool>>,
}

fn keys(column: &Column) -> BTreeSet<Cell> {
    (column.cells.iter().map(key).filter(|cell| !cell.is_null())).collect()
}

impl<'a> Example<'a> {
    pub fn new(tables: &'a [Table], goal: Goal<'a>) -> Self {
        let profile = |column: &Column| Profile {
            loose_name: loosely(&column.name),
            ..Profile::default()
        };
        let profiles = tables
            .iter()
            .map(|table| table.columns.iter().map(profile).collect());
        Self {
            tables,
            wanted: goal.table.columns.iter().map(keys).collect(),
            goal,
            profiles: profiles.collect(),
        }
    }

    pub fn column(&self, place: Place) -> &'a Column {
        &self.tables[place.table].columns[place.column]
    }

    pub fn loose_name(&self, place: Place) -> &str {
        &self.profiles[place.table][place.column].loose_name
    }

    pub fn places(&self, table: usize) -> impl Iterator<Item = Place> + use<> {
        (0..self.tables[table].columns.len()).map(move |column| Place { table, column })
    }

    pub fn table_named(&self, name: &str) -> Option<usize> {
        let names = || self.tables.iter().map(|table| &table.name);
        let exact = names().position(|one| one.eq_ignore_ascii_case(name));
        let loose = Some(loosely(name)).filter(|loose| !loose.is_empty());
        exact.or_else(|| names().position(|one| Some(loosely(one)) == loose))
    }

    pub fn column_named(&self, tables: &[usize], name: &str) -> Option<Place> {
        let places = || tables.iter().flat_map(|&table| self.places(table));
        let exact = places().find(|&place| self.column(place).name.eq_ignore_ascii_case(name));
        exact.or_else(|| {
            let loose = Some(loosely(name)).filter(|loose| !loose.is_empty())?;
            places().find(|&place| self.loose_name(place) == loose)
        })
    }

    fn keys(&self, place: Place) -> &BTreeSet<Cell> {
        (self.profiles[place.table][place.column].keys).get_or_init(|| keys(self.column(place)))
    }

    pub fn holds(&self, place: Place, cell: &Cell) -> bool {
        self.keys(place).contains(&key(cell))
    }

    pub fn overlap(&self, one: Place, other: Place) -> bool {
        !self.keys(one).is_disjoint(self.keys(other))
    }

    /// Whether it has every value of that column of the expected table.
    pub fn covers(&self, place: Place, output: usize) -> bool {
        let has = |cell| {
            self.keys(place).contains(cell)
                || matches!(cell, Cell::Real(_) if self.has_near(place, cell))
        };
        let covers = || {
            self.wanted
                .iter()
                .map(|wanted| wanted.iter().all(has))
                .collect()
        };
        (self.profiles[place.table][place.column].covers).get_or_init(covers)[output]
    }

    /// An expected text that its namesakes among the columns lack, which is often a slip.
    pub fn stray_text(&self) -> Option<(&'a str, &'a str)> {
        let tables = Vec::from_iter(0..self.tables.len());
        self.goal.table.columns.iter().find_map(|column| {
            self.column_named(&tables, &column.name)?;
            let places = || tables.iter().flat_map(|&table| self.places(table));
            let is_stray = |cell: &&Cell| {
                cell.text().is_some() && !places().any(|place| self.holds(place, cell))
            };
            Some((
                column.name.as_str(),
                column.cells.iter().find(is_stray)?.text()?,
            ))
        })
    }

    fn has_near(&self, place: Place, cell: &Cell) -> bool {
        let keys = self.keys(place);
        let neighbours = [keys.range(..cell).next_back(), keys.range(cell..).next()];
        (neighbours.into_iter().flatten()).any(|near| super::goal::are_close(near, cell))
    }
}
