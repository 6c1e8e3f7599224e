//! Brings sources up to date, and counts how much of them could be encoded.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;

use super::function::NOT_PLAIN;
use super::sql::Catalogue;
use crate::index::{Counts, Depth, Index, Origin, Scope, Skipped, Watcher};

/// Of the user's sources alone.
pub struct Summary {
    pub files: usize,
    pub functions: usize,
    /// The SELECT statements.
    pub statements: usize,
    /// The functions whose own body has something that could not be lowered.
    pub unencoded: Reasons,
    /// The functions that have no form with complete paths.
    pub incomplete: Reasons,
    pub skipped: Vec<Skipped>,
    /// The budget ran out, and nothing was counted.
    pub cut_short: bool,
}

pub struct Reasons(BTreeMap<String, usize>);

impl Reasons {
    pub fn total(&self) -> usize {
        self.0.values().sum()
    }

    /// Each with its count, the commonest first.
    pub fn ranked(&self) -> Vec<(&str, usize)> {
        let mut ranked: Vec<_> = self
            .0
            .iter()
            .map(|(reason, count)| (reason.as_str(), *count))
            .collect();
        ranked.sort_by_key(|(_, count)| Reverse(*count));
        ranked
    }
}

impl Summary {
    pub fn encoded(&self) -> usize {
        self.functions - self.unencoded.total()
    }

    pub fn complete(&self) -> usize {
        self.functions - self.incomplete.total()
    }
}

pub fn refresh(index: Index, scope: &Scope, watcher: &dyn Watcher) -> Result<Summary> {
    // A query that writes nothing meets only the damage in what it reads.
    index.verify()?;
    let mut catalogue = Catalogue::of(&index, scope, watcher)?;
    let mut snapshot = index.snapshot(scope, Depth::Counts, watcher)?;
    (catalogue.skipped).retain(|one| !snapshot.skipped.iter().any(|known| known.path == one.path));
    snapshot.skipped.append(&mut catalogue.skipped);
    let scripts = catalogue
        .files
        .iter()
        .filter(|(file, _)| file.language.is_none());
    let (mut files, mut counts) = (scripts.count(), Counts::default());
    for root in snapshot
        .roots
        .iter()
        .filter(|root| root.origin == Origin::User)
    {
        files += root.files().len();
        counts.add(&root.counts);
    }
    if counts.without_forms > 0 {
        (counts.incomplete).insert(NOT_PLAIN.to_owned(), counts.without_forms);
    }
    Ok(Summary {
        files,
        functions: counts.functions,
        statements: catalogue.statements().count(),
        unencoded: Reasons(counts.unencoded),
        incomplete: Reasons(counts.incomplete),
        skipped: snapshot.skipped,
        cut_short: snapshot.cut_short || catalogue.cut_short,
    })
}
