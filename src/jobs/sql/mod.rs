//! Finds the SELECT statements that turn some tables into another.
//!
//! Each statement is mapped onto the tables and run in SQLite. Values for its placeholders and
//! literals are guessed, then solved for, and a result is always one that was run as it is printed.

mod candidate;
mod catalogue;
mod database;
mod example;
mod found;
mod goal;
mod guessing;
mod mapping;
mod patterns;
mod prospect;
mod search;
mod solving;
mod statement;
mod syntax;
mod tally;

use std::time::Instant;

use anyhow::Result;
use rayon::prelude::*;

pub use catalogue::Catalogue;
pub use found::Found;
pub use statement::Statement;
pub use syntax::literal;

use crate::index::QueryFile;
use crate::value::Table;
use database::Databases;
use example::Example;
use goal::Goal;
use mapping::LEAST_RENAMING;
use prospect::{Map, Prospect};
use search::Search;
use tally::Tally;

/// Mappings by type are shared out among the statements, within these bounds for each.
const MAPPINGS: usize = 60_000;
const FEWEST_MAPPINGS: usize = 24;
const MOST_MAPPINGS: usize = 5_000;

pub struct Query<'a> {
    pub tables: &'a [Table],
    pub expected: &'a Table,
    pub is_ordered: bool,
    pub deadline: Option<Instant>,
}

pub type Located<'a> = (&'a QueryFile, &'a Statement);

pub struct Report<'a> {
    /// The best first, each with its front.
    pub results: Vec<(Located<'a>, Found, u32)>,
    /// Those that give the rows if their numbers are rounded as in the expected table.
    pub rounded: Vec<Located<'a>>,
    pub undecided: Vec<(Located<'a>, String)>,
    /// If nothing was found, an expected column and a text of it that is in none of the tables.
    pub stray_text: Option<(String, String)>,
    pub statements: usize,
    /// The pairs of a statement and a mapping.
    pub candidates: usize,
    pub solver_calls: usize,
    pub cut_short: bool,
}

pub fn search<'a>(query: &Query, catalogue: &'a Catalogue) -> Result<Report<'a>> {
    let statements: Vec<_> = catalogue.statements().collect();
    let example = Example::new(query.tables, Goal::new(query.expected, query.is_ordered));
    let mut search = Search {
        databases: &Databases::new(query.tables, query.expected, query.deadline)?,
        deadline: query.deadline,
        tally: Tally::default(),
    };
    let mut prospects = Vec::new();
    for (at, (_, statement)) in statements.iter().enumerate() {
        match &statement.template {
            Ok(template) => prospects.extend(Prospect::new(at, template, &example)),
            Err(reason) => search.tally.doubt(at, reason),
        }
    }
    try_prospects(prospects, &mut search)?;
    search.tally.cut_short |= catalogue.cut_short;
    Ok(Report::new(search.tally, &statements, &example))
}

fn is_before(deadline: Option<Instant>) -> bool {
    deadline.is_none_or(|deadline| Instant::now() < deadline)
}

/// First those that map by name. The others follow unless a renaming could not be among the best.
fn try_prospects(prospects: Vec<Prospect>, search: &mut Search) -> Result<()> {
    let is_named = |one: &Prospect| one.by_name().is_some();
    let (named, others): (Vec<_>, Vec<_>) = prospects.into_iter().partition(is_named);
    try_mapped(&named, &|one| (Vec::from_iter(one.by_name()), true), search)?;
    if search.tally.has_unadapted() || !search.tally.admits(LEAST_RENAMING) {
        return Ok(());
    }
    let most = (MAPPINGS / others.len().max(1)).clamp(FEWEST_MAPPINGS, MOST_MAPPINGS);
    try_mapped(&others, &|one| one.by_type(most), search)
}

fn try_mapped(prospects: &[Prospect], map: Map, search: &mut Search) -> Result<()> {
    let mapped = prospects.par_iter().map(|one| one.candidates(map, search));
    let mut candidates = Vec::new();
    for (prospect, (own, doubt)) in prospects.iter().zip(mapped.collect::<Result<Vec<_>>>()?) {
        candidates.extend(own);
        doubt.inspect(|reason| search.tally.doubt(prospect.statement, reason));
    }
    search.tally.candidates += candidates.len();
    search.try_all(&mut candidates)
}

impl<'a> Report<'a> {
    fn new(mut tally: Tally, statements: &[Located<'a>], example: &Example) -> Self {
        let ranked = tally.take_ranked();
        let stray_text = ranked.is_empty().then(|| example.stray_text()).flatten();
        let result = |(found, front): (Found, u32)| (statements[found.statement], found, front);
        let located = |(at, reason): (usize, String)| (statements[at], reason);
        Self {
            results: ranked.into_iter().map(result).collect(),
            rounded: tally.rounded.iter().map(|&at| statements[at]).collect(),
            undecided: tally.undecided.into_iter().map(located).collect(),
            stray_text: stray_text.map(|(column, text)| (column.into(), text.into())),
            statements: statements.len(),
            candidates: tally.candidates,
            solver_calls: tally.solver_calls,
            cut_short: tally.cut_short,
        }
    }
}
