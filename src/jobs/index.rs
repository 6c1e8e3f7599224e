//! Brings sources up to date, and counts how much of them could be encoded.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;

use super::function::NOT_PLAIN;
use crate::index::{Depth, Entry, Index, Origin, Root, Scope, Skipped, Watcher};

/// Of the user's sources alone.
#[derive(Default)]
pub struct Summary {
    pub files: usize,
    pub functions: usize,
    /// The functions whose own body has something that could not be lowered.
    pub unencoded: Reasons,
    /// The functions that have no form with complete paths.
    pub incomplete: Reasons,
    pub skipped: Vec<Skipped>,
    /// The budget ran out, and nothing was counted.
    pub cut_short: bool,
}

#[derive(Default)]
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

    fn add(&mut self, reason: Option<String>) {
        if let Some(reason) = reason {
            *self.0.entry(reason).or_default() += 1;
        }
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
    let snapshot = index.snapshot(scope, Depth::Paths, watcher)?;
    let mut summary = Summary {
        skipped: snapshot.skipped,
        cut_short: snapshot.cut_short,
        ..Summary::default()
    };
    for root in snapshot
        .roots
        .iter()
        .filter(|root| root.origin == Origin::User)
    {
        summary.files += root.files().len();
        summary.functions += root.entries.len();
        for entry in &root.entries {
            summary.unencoded.add(entry.snippet.unencoded.clone());
            summary.incomplete.add(gap(root, entry)?);
        }
    }
    Ok(summary)
}

/// That of the plainest form, unless some form has none.
fn gap(root: &Root, entry: &Entry) -> Result<Option<String>> {
    Ok(match entry.snippet.forms.first() {
        _ if entry.complete.contains(&true) => None,
        Some(form) => root.gap(entry, form.key)?,
        None => Some(NOT_PLAIN.to_owned()),
    })
}
