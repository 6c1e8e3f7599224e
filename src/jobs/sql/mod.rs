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
mod search;
mod solving;
mod statement;
mod syntax;

use std::time::Instant;

use anyhow::Result;
use rayon::prelude::*;

pub use catalogue::Catalogue;
pub use found::Found;
pub use statement::Statement;
pub use syntax::literal;

use crate::index::QueryFile;
use crate::rank;
use crate::value::Table;
use candidate::{Candidate, arrangement};
use database::Databases;
use example::Example;
use goal::Goal;
use mapping::{LEAST_RENAMING, Mapper, Mapping};
use search::{OUT_OF_EFFORT, OUT_OF_TIME, SOLVER_OUT_OF_TIME, Search, Tally};
use statement::Template;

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

/// A statement whose outputs may be the expected columns.
struct Prospect<'a> {
    statement: usize,
    template: &'a Template,
    arrangement: Vec<usize>,
}

pub fn search<'a>(query: &Query, catalogue: &'a Catalogue) -> Result<Report<'a>> {
    let statements: Vec<_> = catalogue.statements().collect();
    let example = Example::new(query.tables, Goal::new(query.expected, query.is_ordered));
    let mut search = Search {
        databases: &Databases::new(query.tables, query.expected, query.deadline)?,
        deadline: query.deadline,
        tally: Tally::default(),
    };
    let prospects = statements
        .iter()
        .enumerate()
        .filter_map(|(at, (_, statement))| Prospect::new(at, statement, &example));
    let (named, others): (Vec<_>, Vec<_>) =
        prospects.partition(|one| one.mapper(&example).by_name().is_some());
    let by_name = |mapper: Mapper| (Vec::from_iter(mapper.by_name()), true);
    let mut candidates = try_mapped(&named, &by_name, &example, &mut search)?;
    if !search.tally.has_unadapted() && search.tally.admits(LEAST_RENAMING) {
        let most = (MAPPINGS / others.len().max(1)).clamp(FEWEST_MAPPINGS, MOST_MAPPINGS);
        candidates += try_mapped(
            &others,
            &|mapper| mapper.by_type(most),
            &example,
            &mut search,
        )?;
    }
    let mut report = Report::new(search.tally, &statements);
    let stray_text = report.results.is_empty().then(|| example.stray_text());
    report.stray_text = (stray_text.flatten()).map(|(column, text)| (column.into(), text.into()));
    report.candidates = candidates;
    report.cut_short |= catalogue.cut_short;
    Ok(report)
}

fn is_before(deadline: Option<Instant>) -> bool {
    deadline.is_none_or(|deadline| Instant::now() < deadline)
}

/// `map` gives the mappings of a statement, and whether they are all. Gives the number tried.
fn try_mapped(
    prospects: &[Prospect],
    map: &(dyn Fn(Mapper) -> (Vec<Mapping>, bool) + Sync),
    example: &Example,
    search: &mut Search,
) -> Result<usize> {
    let mapped = prospects
        .par_iter()
        .map(|prospect| prospect.candidates(map, example, search));
    let mut candidates = Vec::new();
    for (prospect, (own, doubt)) in prospects.iter().zip(mapped.collect::<Result<Vec<_>>>()?) {
        candidates.extend(own);
        search
            .tally
            .undecided
            .extend(doubt.map(|reason| (prospect.statement, reason)));
    }
    search.try_all(&mut candidates)?;
    Ok(candidates.len())
}

impl<'a> Prospect<'a> {
    fn new(at: usize, statement: &'a Statement, example: &Example) -> Option<Self> {
        let template = statement.template.as_ref().ok()?;
        let is_made_up =
            template.tables.is_empty() && template.holes.iter().any(|hole| hole.original.is_none());
        Some(Self {
            statement: at,
            template,
            arrangement: arrangement(template, example).filter(|_| !is_made_up)?,
        })
    }

    fn mapper<'b>(&'b self, example: &'b Example<'b>) -> Mapper<'b> {
        Mapper {
            template: self.template,
            example,
            arrangement: &self.arrangement,
        }
    }

    /// With the reason why there may be more, if there is one.
    fn candidates(
        &self,
        map: &dyn Fn(Mapper) -> (Vec<Mapping>, bool),
        example: &'a Example<'a>,
        search: &Search,
    ) -> Result<(Vec<Candidate<'a>>, Option<String>)> {
        if !is_before(search.deadline) {
            return Ok((Vec::new(), Some(OUT_OF_TIME.to_owned())));
        }
        let (mappings, is_complete) = map(self.mapper(example));
        let could_matter = mappings
            .last()
            .is_none_or(|last| search.tally.admits(last.cost));
        let mut doubt = (!is_complete && could_matter).then(|| OUT_OF_EFFORT.to_owned());
        let mut candidates = Vec::new();
        for mapping in mappings
            .into_iter()
            .filter(|one| search.tally.admits(one.cost))
        {
            let (own, is_renamed) = ((self.statement, self.template), mapping.cost > 0);
            match search.databases.with(|database| {
                Candidate::new(own, example, mapping, &self.arrangement, database)
            })? {
                Ok(candidate) => candidates.extend(candidate),
                Err(failure) => doubt = failure.reason(is_renamed).or(doubt),
            }
        }
        Ok((candidates, doubt))
    }
}

impl<'a> Report<'a> {
    fn new(mut tally: Tally, statements: &[Located<'a>]) -> Self {
        let refused = statements
            .iter()
            .enumerate()
            .filter_map(|(at, (_, statement))| {
                Some((at, statement.template.as_ref().err()?.clone()))
            });
        tally.undecided.extend(refused);
        let cut_short = tally
            .undecided
            .values()
            .any(|reason| [OUT_OF_TIME, SOLVER_OUT_OF_TIME].contains(&reason.as_str()));
        tally
            .undecided
            .retain(|at, _| !tally.found.contains_key(at));
        let points: Vec<_> = tally.found.values().map(|found| found.objectives).collect();
        let located = |(found, front): (Found, u32)| (statements[found.statement], found, front);
        let mut results: Vec<_> = (tally
            .found
            .into_values()
            .zip(rank::fronts(&points))
            .map(located))
        .collect();
        results.sort_by_key(|(_, found, _)| (rank::key(&found.objectives), found.sql.len()));
        Self {
            results,
            rounded: tally.rounded.iter().map(|&at| statements[at]).collect(),
            undecided: (tally
                .undecided
                .into_iter()
                .map(|(at, reason)| (statements[at], reason)))
            .collect(),
            stray_text: None,
            statements: statements.len(),
            candidates: 0,
            solver_calls: tally.solver_calls,
            cut_short,
        }
    }
}
