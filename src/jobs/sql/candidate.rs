//! A statement under one mapping, and the SQL that it is for given values.

use super::database::{Database, Failure};
use super::example::{Example, Place};
use super::goal::Fit;
use super::mapping::Mapping;
use super::prospect::Prospect;
use super::statement::{Hole, Part, Role, Source, Template};
use super::syntax::{self, loosely};
use crate::value::Cell;

/// For a header in which no name is the statement's.
const OTHER_HEADER: usize = 3;
const UNUSED_TABLE: u32 = 2;

/// For each hole, what is put in. `None` leaves a literal as it is.
pub type Values = Vec<Option<Cell>>;

/// Which holes may be given values.
#[derive(Clone, Copy, PartialEq)]
pub enum Freedom {
    Placeholders,
    /// And the placeholders.
    Literals,
}

pub struct Candidate<'a> {
    /// The place of its statement in the catalogue.
    pub statement: usize,
    pub template: &'a Template,
    pub example: &'a Example<'a>,
    pub mapping: Mapping,
    /// The output that goes in each expected column.
    pub arrangement: Vec<usize>,
    /// How little its outputs' names and its tables are those of the example.
    pub strangeness: u32,
    /// The outputs' names in SQLite, if they can be arranged only by a query around it.
    header: Vec<String>,
}

impl<'a> Candidate<'a> {
    /// `None` if it has another number of columns than the expected table.
    pub fn new(
        prospect: &Prospect<'a>,
        mapping: Mapping,
        database: &Database,
    ) -> Result<Option<Self>, Failure> {
        let &Prospect {
            statement,
            template,
            example,
            ref arrangement,
        } = prospect;
        let mut candidate = Self {
            statement,
            template,
            example,
            mapping,
            arrangement: arrangement.to_vec(),
            strangeness: 0,
            header: Vec::new(),
        };
        if template.outputs.is_none() || (template.items.is_empty() && !arrangement.is_sorted()) {
            candidate.header = database.header(&candidate.spelled(&|_| Some("NULL".into())))?;
            let names: Vec<_> = candidate.header.iter().map(|name| loosely(name)).collect();
            candidate.arrangement = example.goal.arrange(&names);
            if !example.goal.admits_width(names.len()) {
                return Ok(None);
            }
        }
        candidate.strangeness = candidate.header_cost() + candidate.unused_tables() * UNUSED_TABLE;
        Ok(Some(candidate))
    }

    pub fn cost(&self) -> u32 {
        self.mapping.cost + self.strangeness
    }

    fn header_cost(&self) -> u32 {
        let header = &self.example.goal.header;
        let is_named = |output: usize, name: &String| match &self.template.outputs {
            None => loosely(&self.header[output]) == *name,
            Some(outputs) => {
                loosely(&outputs[output].name) == *name
                    || matches!(outputs[output].source, Source::Column(column)
                    if self.mapping.cost > 0 && self.example.loose_name(self.mapping.columns[column]) == name)
            }
        };
        let others = (self.arrangement.iter().zip(header))
            .filter(|&(&output, name)| !is_named(output, name));
        (OTHER_HEADER * others.count()).div_ceil(header.len().max(1)) as u32
    }

    fn unused_tables(&self) -> u32 {
        let unused =
            (0..self.example.tables.len()).filter(|table| !self.mapping.tables.contains(table));
        unused.count() as u32
    }

    pub fn subject(&self, hole: &Hole) -> Option<Place> {
        hole.subject.map(|column| self.mapping.columns[column])
    }

    /// The column that a text in double quotes is, as SQLite would have it.
    fn column_for(&self, hole: &Hole) -> Option<Place> {
        let name = hole
            .original
            .as_ref()?
            .text()
            .filter(|_| hole.may_be_name)?;
        let place = self.example.column_named(&self.mapping.tables, name)?;
        (self.example.column(place).name.eq_ignore_ascii_case(name)).then_some(place)
    }

    pub fn open_holes(&self, freedom: Freedom) -> Vec<usize> {
        let is_open = |hole: &Hole| {
            let is_editable = || hole.role != Role::Other && self.column_for(hole).is_none();
            hole.original.is_none() || (freedom == Freedom::Literals && is_editable())
        };
        let holes = &self.template.holes;
        (0..holes.len())
            .filter(|&hole| is_open(&holes[hole]))
            .collect()
    }

    /// The old and the new name of each table and column that has another.
    pub fn renamings(&self) -> Vec<(&'a str, &'a str)> {
        let Self {
            template,
            example,
            mapping,
            ..
        } = self;
        let tables = (template.tables.iter().zip(&mapping.tables))
            .map(|(old, &new)| (old, &example.tables[new].name));
        let columns = (template.columns.iter().zip(&mapping.columns))
            .map(|(old, &new)| (&old.name, &example.column(new).name));
        let mut renamings = Vec::new();
        for (old, new) in tables.chain(columns) {
            if !old.eq_ignore_ascii_case(new) && !renamings.contains(&(old.as_str(), new.as_str()))
            {
                renamings.push((old.as_str(), new.as_str()));
            }
        }
        renamings
    }

    /// Ready to run, with its columns in the expected order.
    pub fn sql(&self, values: &Values) -> String {
        let spell = |part: &Part| match part {
            Part::Hole(hole, around) => values[*hole].as_ref().map(|value| filled(value, around)),
            _ => None,
        };
        if self.arrangement.is_sorted() {
            return self.spelled(&spell);
        }
        if self.header.is_empty() {
            return self.join(self.arranged_parts(), &spell);
        }
        let names = self
            .arrangement
            .iter()
            .map(|&output| syntax::name(&self.header[output]));
        format!(
            "SELECT {} FROM ({})",
            Vec::from_iter(names).join(", "),
            self.spelled(&spell)
        )
    }

    /// In its own order of columns, with what `spell` gives for each hole.
    pub fn spelled(&self, spell: &dyn Fn(&Part) -> Option<String>) -> String {
        self.join(self.template.parts.iter().collect(), spell)
    }

    fn arranged_parts(&self) -> Vec<&Part> {
        let Template { parts, items, .. } = self.template;
        let (mut arranged, mut end) = (Vec::new(), 0);
        for (place, &output) in items.iter().zip(&self.arrangement) {
            arranged.extend(
                parts[end..place.start]
                    .iter()
                    .chain(&parts[items[output].clone()]),
            );
            end = place.end;
        }
        arranged.extend(&parts[end..]);
        arranged
    }

    fn join(&self, parts: Vec<&Part>, spell: &dyn Fn(&Part) -> Option<String>) -> String {
        let renamed = |written: &String, old: &str, new: &str| match old.eq_ignore_ascii_case(new) {
            true => written.clone(),
            false => syntax::name(new),
        };
        let Self {
            template,
            example,
            mapping,
            ..
        } = self;
        let mut sql = String::new();
        for part in parts {
            let text = match part {
                Part::Text(text) => text.clone(),
                Part::Table(at, written) => renamed(
                    written,
                    &template.tables[*at],
                    &example.tables[mapping.tables[*at]].name,
                ),
                Part::Column(at, written) => renamed(
                    written,
                    &template.columns[*at].name,
                    &example.column(mapping.columns[*at]).name,
                ),
                Part::Hole(at, _) => {
                    spell(part).unwrap_or_else(|| self.as_written(&template.holes[*at]))
                }
            };
            append(&mut sql, &text);
        }
        sql
    }

    fn as_written(&self, hole: &Hole) -> String {
        match self.column_for(hole) {
            Some(place) => syntax::quoted_name(&self.example.column(place).name),
            None => hole.written.clone(),
        }
    }

    /// Runs it exactly as it is printed.
    pub fn fit(&self, values: &Values, database: &Database) -> Result<Fit, Failure> {
        let goal = &self.example.goal;
        match database.run(&self.sql(values), goal.most_rows(), self.most_steps()) {
            Ok(rows) => Ok(goal.fit(rows)),
            Err(Failure::TooManyRows) => Ok(Fit::No),
            Err(failure) => Err(failure),
        }
    }

    /// For one run. Among renamings, a join that has lost its key is common, and is not waited for.
    pub fn most_steps(&self) -> u64 {
        let rows: usize = self.example.tables.iter().map(|table| table.height()).sum();
        let steps = 1_000_000 + 200 * rows as u64;
        if self.mapping.cost == 0 {
            10 * steps
        } else {
            steps
        }
    }
}

/// Keeps two words from becoming one, and two minuses from becoming a comment.
fn append(sql: &mut String, text: &str) {
    let both = |is_it: fn(char) -> bool| sql.ends_with(is_it) && text.starts_with(is_it);
    if both(|one| one.is_alphanumeric() || "_'\"".contains(one)) || both(|one| one == '-') {
        sql.push(' ');
    }
    *sql += text;
}

fn filled(value: &Cell, around: &Option<(String, String)>) -> String {
    let Some((before, after)) = around else {
        return syntax::literal(value);
    };
    let inside = value
        .text()
        .map_or_else(|| syntax::literal(value), str::to_owned);
    syntax::literal(&Cell::Text(format!("{before}{inside}{after}")))
}
