//! A decision table: for each path its condition, its result, and an example.
//!
//! z3 only proposes the examples. What is shown for one is what the evaluator gave for it.

mod branches;
mod brevity;
mod domain;
mod rows;
mod text;

use anyhow::Result;

pub use rows::{Example, Row};

use super::{only_snippet, receiver};
use crate::index::NO_SOURCE;
use crate::jobs::compare::Alone;
use crate::jobs::function::{FunctionName, Home, NOT_PLAIN};
use crate::languages::{Form, Program, Receiver, Snippet};
use domain::Domain;

/// Further ones are only tried for as long as no path is followed to its end.
const MOST_FORMS: usize = 3;
const MOST_TYPINGS: usize = 3;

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
    /// What the rows do not cover, in phrases.
    pub gaps: Vec<String>,
    /// How many of the parameters may be null. A row has only one null.
    nullable: usize,
}

pub fn table(name: &FunctionName, home: &Home) -> Result<Table> {
    let program = home.root.link();
    let snippet = only_snippet(name, home, &*program)?;
    let mut forms = Vec::from_iter(&snippet.forms);
    // As in `call`, which can then repeat the examples.
    forms.sort_by_key(|form| form.receiver != Receiver::Made(0));
    let tried = forms.into_iter().take(MOST_FORMS);
    let contents = best(tried.map(|form| of_form(home, &*program, &snippet, form)));
    home.root.check()?;
    Ok(Table { snippet, contents })
}

fn of_form(home: &Home, program: &dyn Program, snippet: &Snippet, form: &Form) -> Contents {
    if home.root.is_described() {
        return Contents::none(NO_SOURCE);
    }
    match Alone::new(home, program, (snippet, form)) {
        Ok(alone) => {
            let typings = alone.typings.iter().take(MOST_TYPINGS);
            best(
                typings
                    .filter_map(|typing| Domain::new(&alone, typing))
                    .map(|domain| fill(&domain)),
            )
        }
        Err(reason) => Contents::none(&reason),
    }
}

fn best(tables: impl Iterator<Item = Contents>) -> Contents {
    let mut first: Option<Contents> = None;
    for contents in tables {
        if contents.rows.iter().any(|row| row.is_followed) {
            return contents;
        }
        first = first
            .filter(|first| !first.rows.is_empty())
            .or(Some(contents));
    }
    first.unwrap_or_else(|| Contents::none(NOT_PLAIN))
}

fn fill(domain: &Domain) -> Contents {
    let mut gaps = domain.gaps();
    let mut found = branches::feasible(domain, &mut gaps);
    brevity::shorten(&mut found);
    let mut rows = Vec::from_iter(
        found
            .iter()
            .filter_map(|branch| Row::of(branch, domain, &mut gaps)),
    );
    rows.dedup_by(|one, other| {
        (&one.conditions, &one.result) == (&other.conditions, &other.result)
    });
    if found.is_empty() || rows.iter().any(|row| !row.is_followed) {
        let samples = Row::of_samples(domain, &rows);
        rows.extend(samples);
    }
    Contents {
        parameters: domain
            .parameters
            .iter()
            .map(|one| one.name.clone())
            .collect(),
        premises: receiver(domain.side.form)
            .into_iter()
            .chain(domain.premises())
            .collect(),
        rows,
        gaps: gaps.into_iter().collect(),
        nullable: domain.nullable(),
    }
}

impl Contents {
    fn none(reason: &str) -> Self {
        Self {
            gaps: vec![reason.to_owned()],
            ..Self::default()
        }
    }
}
