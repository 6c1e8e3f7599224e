//! A decision table: for each path its condition, its result, and an example.
//!
//! z3 only proposes the examples. What is shown for one is what the evaluator gave for it.

mod branches;
mod brevity;
mod domain;
mod rows;
mod samples;
mod text;
mod typing;

use std::cmp::Reverse;

use anyhow::Result;

pub use rows::Row;
pub use samples::Example;

use super::{only_snippet, receiver};
use crate::index::NO_SOURCE;
use crate::jobs::compare::Alone;
use crate::jobs::function::{FunctionName, Home, NOT_PLAIN};
use crate::languages::{Form, Program, Snippet};
use domain::Domain;

/// Further ones are only tried for as long as the table tells little.
const MOST_FORMS: usize = 3;
const MOST_TYPINGS: usize = 2;
const NO_TYPING: &str = "parameters without types, for which no values were found that it takes";

pub struct Table {
    pub snippet: Snippet,
    pub contents: Contents,
}

#[derive(Default)]
pub struct Contents {
    /// Those for which an example has values.
    pub parameters: Vec<String>,
    /// What all the rows take for granted, in sentences.
    premises: Vec<String>,
    pub rows: Vec<Row>,
    /// What the rows do not cover, in phrases. Without rows, why there are none.
    pub gaps: Vec<String>,
    /// How many of the parameters may be null. A row has only one null.
    nullable: usize,
}

pub fn table(name: &FunctionName, home: &Home) -> Result<Table> {
    let program = home.root.link();
    let snippet = only_snippet(name, home, &*program)?;
    let forms = snippet.forms.iter().take(MOST_FORMS);
    let contents = best(forms.map(|form| of_form(home, &*program, &snippet, form)));
    home.root.check()?;
    Ok(Table { snippet, contents })
}

fn of_form(home: &Home, program: &dyn Program, snippet: &Snippet, form: &Form) -> Contents {
    if home.root.is_described() {
        return Contents::none(NO_SOURCE);
    }
    let alone = match Alone::new(home, program, (snippet, form)) {
        Ok(alone) => alone,
        Err(reason) => return Contents::none(&reason),
    };
    let mut domains = Vec::from_iter(
        alone
            .typings
            .iter()
            .filter_map(|typing| Domain::new(&alone, typing)),
    );
    domains.sort_by_key(|domain| Reverse(domain.samples.ways));
    best(domains.iter().take(MOST_TYPINGS).map(fill))
}

fn best(tables: impl Iterator<Item = Contents>) -> Contents {
    let mut best: Option<Contents> = None;
    for contents in tables {
        if contents.gaps.is_empty() || contents.worth().0 > 1 {
            return contents;
        }
        best = best
            .filter(|best| best.worth() >= contents.worth())
            .or(Some(contents));
    }
    best.unwrap_or_else(|| Contents::none(NOT_PLAIN))
}

fn fill(domain: &Domain) -> Contents {
    let mut gaps = domain.gaps();
    let mut found = branches::feasible(domain, &mut gaps);
    brevity::shorten(&mut found);
    let rows = Row::all(&found, domain, &mut gaps);
    if let Some(reason) = futility(&rows, domain) {
        return Contents::none(&reason);
    }
    Contents {
        parameters: domain
            .parameters
            .iter()
            .map(|one| one.name.clone())
            .collect(),
        premises: making(domain, &rows)
            .into_iter()
            .chain(domain.premises())
            .collect(),
        rows,
        gaps: gaps.into_iter().collect(),
        nullable: domain.nullable(),
    }
}

/// Where the receiver comes from, with a call that names the constructor or the factory.
fn making(domain: &Domain, rows: &[Row]) -> Option<String> {
    let (side, sentence) = (domain.side, receiver(domain.side.form)?);
    let Some(example) = rows.iter().find_map(|row| row.example.as_ref()) else {
        return Some(sentence);
    };
    let printed = side.callable.print(&side.arguments(&example.input));
    Some(format!(
        "{}, as in {}.",
        sentence.trim_end_matches('.'),
        printed.call
    ))
}

/// Why the rows would tell nothing of the function, if so.
fn futility(rows: &[Row], domain: &Domain) -> Option<String> {
    let replies = || {
        rows.iter()
            .flat_map(|row| &row.example)
            .map(|example| &example.reply)
    };
    let stop = replies()
        .chain(&domain.samples.failure)
        .find_map(|reply| reply.stop());
    let is_silent =
        rows.iter().all(|row| !row.is_followed) && replies().all(|reply| reply.stop().is_some());
    let is_mistyped = domain.has_guesses() && replies().all(|reply| reply.value().is_none());
    let reason = if is_silent {
        "calls that could not be followed"
    } else {
        NO_TYPING
    };
    (is_silent || is_mistyped).then(|| stop.map_or_else(|| reason.to_owned(), ToString::to_string))
}

impl Contents {
    fn none(reason: &str) -> Self {
        Self {
            gaps: vec![reason.to_owned()],
            ..Self::default()
        }
    }

    fn worth(&self) -> (usize, usize) {
        (
            self.rows.iter().filter(|row| row.is_followed).count(),
            self.rows.len(),
        )
    }
}
