//! Finds the literals that no guess reaches, as a search with `--relax` does.
//!
//! The calls that the tests make are the examples, and a copy of the text is all that is searched.
//! What comes back is an edit like any other, which the tests still have to pass.

use std::fs;

use anyhow::{Context, Result};
use indexmap::IndexSet;

use super::Subject;
use super::edits::{Edit, Mistake, Splice};
use crate::index::{Depth, Index, Scope, Snapshot};
use crate::jobs::search::{Asking, Query, search};
use crate::languages::editing::{Source, Surprise, in_the_style_of};
use crate::matching;
use crate::runtime::suite::Examples;

const MOST_FUNCTIONS: usize = 3;
/// Few examples are fitted by many literals, so a small edit that passes too is the better guess.
const SOLVED: Surprise = 7;

pub fn solved(subject: &Subject, source: &Source) -> Result<Vec<Edit>> {
    let runs = subject.suite.baseline().runs().iter();
    let failed = runs.filter(|run| run.verdict.is_against());
    let callees =
        IndexSet::<_>::from_iter(failed.flat_map(|run| &run.calls).map(|call| &call.callee));
    let mut examples = Vec::from_iter(
        callees
            .into_iter()
            .map(|callee| subject.suite.examples(callee)),
    );
    examples.retain(|one| !one.examples.is_empty());
    if examples.is_empty() {
        return Ok(Vec::new());
    }
    let scratch = tempfile::tempdir()?;
    let copy = scratch
        .path()
        .join(subject.path.file_name().context("the file has no name")?);
    fs::write(&copy, &source.text)?;
    let scope = Scope {
        paths: vec![copy],
        ..Scope::default()
    };
    let snapshot =
        Index::open(&scratch.path().join("index.db"))?.snapshot(&scope, Depth::Entries, &())?;
    let mut edits = Vec::new();
    for one in examples.into_iter().take(MOST_FUNCTIONS) {
        edits.extend(relaxed(subject, source, &snapshot, one)?);
    }
    Ok(edits)
}

fn relaxed(
    subject: &Subject,
    source: &Source,
    snapshot: &Snapshot,
    found: Examples,
) -> Result<Vec<Edit>> {
    let mut examples = found.examples;
    let arity = examples[0].inputs.len();
    examples.retain(|example| example.inputs.len() == arity);
    let query = Query {
        readings: vec![examples],
        about: String::new(),
        returns: None,
        unordered: found.is_unordered,
        private: true,
        relax: Some(true),
        steps: Some(1),
        thorough: false,
        is_hasty: false,
        is_sparing: false,
        barred: Vec::new(),
        stored_paths: false,
        asking: Asking::default(),
        runtimes: None,
        deadline: subject.deadline,
    };
    let results = search(snapshot, || Ok(None), &query)?.results.into_iter();
    let allowed = results.filter(|one| {
        !one.fit.edits.is_empty() && subject.allows(source, one.fit.edits[0].site.line)
    });
    Ok(allowed
        .filter_map(|one| edit(&source.text, &one.fit.edits))
        .collect())
}

fn edit(text: &str, changes: &[matching::Edit]) -> Option<Edit> {
    let mut splices: Vec<_> = changes
        .iter()
        .map(|change| splice(text, change))
        .collect::<Option<_>>()?;
    splices.sort_by_key(|(bytes, _)| bytes.start);
    Some(Edit {
        surprise: SOLVED * splices.len() as Surprise,
        splices,
        mistake: Mistake::Solved,
        doubt: 0,
    })
}

fn splice(text: &str, matching::Edit { site, to, .. }: &matching::Edit) -> Option<Splice> {
    let earlier = text
        .split_inclusive('\n')
        .take((site.line as usize).checked_sub(1)?);
    let start = earlier.map(str::len).sum::<usize>() + site.column as usize;
    let bytes = start..start + site.length as usize;
    Some((bytes.clone(), in_the_style_of(text.get(bytes)?, to)))
}
