//! Finds groups of functions and of blocks that are copies of each other, or that behave alike.
//!
//! Nothing is compared with everything else. Equal hashes make families, rare shared tokens propose
//! pairs of those, and only such pairs are measured.

mod alignment;
mod anchors;
mod bags;
mod baseline;
mod behavioural;
mod boilerplate;
mod clusters;
mod copies;
mod correspondence;
mod document;
mod embedded;
mod family;
mod fragment;
mod group;
mod inventory;
mod likeness;
mod neighbours;
mod options;
mod rearrangement;
mod repeats;
mod rewrites;
mod selection;
mod silence;
mod statement;
mod subsequence;

use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use rayon::prelude::*;

pub use baseline::Baseline;
pub use group::{Evidence, Group, Member, Role, Type};
pub use options::{Exclusions, Options, Threshold};

use crate::index::{Index, Listed, Listing, Scope, Skipped, Watcher, resolve_what_exists};
use document::Document;
use embedded::Embedded;
use selection::Selection;

/// Segments are many and dear, so only among this many functions are they compared unasked.
const FEW_FUNCTIONS: usize = 300;

#[derive(Default)]
pub struct Report {
    /// The most worthwhile first.
    pub groups: Vec<Group>,
    pub skipped: Vec<Skipped>,
    pub stats: Stats,
    documents: Vec<Arc<Document>>,
}

#[derive(Default)]
pub struct Stats {
    /// Those that were looked at.
    pub files: usize,
    pub functions: usize,
    /// The files that were left out as generated.
    pub generated: usize,
    /// How many functions gave results to compare, if any were to be called.
    pub compared_by_behaviour: Option<usize>,
    /// One line of advice for each runtime that was needed and does not work.
    pub complaints: Vec<String>,
    /// There were too many functions to compare their segments by behaviour as well.
    pub segments_left_out: bool,
    pub cut_short: bool,
}

impl Report {
    pub fn new_groups(&self) -> usize {
        self.groups.iter().filter(|group| group.is_new()).count()
    }
}

pub fn find(
    index: Index,
    scope: &Scope,
    options: &Options,
    watcher: &dyn Watcher,
) -> Result<Report> {
    let mut report = Report::default();
    let listing = index.list(scope)?;
    let listed = listing.files.len();
    let documents = read(listing, options, watcher, &mut report);
    let embedded = match &options.embedding {
        Some(embedding) => Some(Embedded::new(
            embedding,
            &documents,
            &index.measures()?,
            watcher,
        )),
        None => None,
    };
    let mut selection = Selection::default();
    selection.extend(copies::functions(&documents, embedded.as_ref(), options));
    report.stats.cut_short |= is_late(watcher);
    if !report.stats.cut_short {
        selection.extend(copies::blocks(&documents, options));
    }
    if scope.runtimes.is_some() && options.wants(Type::Rewritten) && !report.stats.cut_short {
        let mut scope = narrowed(scope, &documents, listed);
        scope.segments |= report.stats.functions <= FEW_FUNCTIONS;
        report.stats.segments_left_out = !scope.segments;
        let stats = &mut report.stats;
        let rewrites = rewrites::drafts(
            &documents, &selection, index, &scope, options, watcher, stats,
        );
        selection.extend(rewrites?);
    }
    report.groups = selection.ranked(embedded.as_ref());
    report.documents = documents;
    Ok(report)
}

/// In the order of their paths. What is left out is noted in the report.
fn read(
    listing: Listing,
    options: &Options,
    watcher: &dyn Watcher,
    report: &mut Report,
) -> Vec<Arc<Document>> {
    let Listing {
        mut files,
        mut skipped,
    } = listing;
    files.retain(|file| !options.exclusions.has(&file.path));
    let wanted = files.len();
    files.retain(|file| options.boilerplate || !boilerplate::has_generated_name(&file.path));
    report.stats.generated = wanted - files.len();
    files.sort_by(|one, other| one.path.cmp(&other.path));
    skipped.retain(|file| !options.exclusions.has(&resolve_what_exists(&file.path)));
    watcher.begin("Reading", files.len());
    let read = |file: &Listed| {
        let document =
            (!is_late(watcher)).then(|| Document::read(file.clone(), options.boilerplate));
        watcher.advance();
        document
    };
    let outcomes: Vec<_> = files.par_iter().with_max_len(1).map(read).collect();
    let mut documents = Vec::new();
    for (file, outcome) in files.into_iter().zip(outcomes) {
        match outcome {
            None => report.stats.cut_short = true,
            Some(Err(reason)) => skipped.push(Skipped {
                path: file.shown.into(),
                reason,
            }),
            Some(Ok(one)) if !options.boilerplate && boilerplate::is_generated(&one.tree) => {
                report.stats.generated += 1
            }
            Some(Ok(one)) => documents.push(Arc::new(one)),
        }
    }
    report.skipped = skipped;
    report.stats.files = documents.len();
    report.stats.functions = documents.iter().map(|one| one.tree.functions.len()).sum();
    documents
}

/// Keeps the files that were left out from being indexed.
fn narrowed(scope: &Scope, documents: &[Arc<Document>], listed: usize) -> Scope {
    let mut scope = scope.clone();
    if documents.len() < listed {
        scope.paths = documents.iter().map(|one| one.file.path.clone()).collect();
    }
    scope
}

fn is_late(watcher: &dyn Watcher) -> bool {
    watcher
        .deadline()
        .is_some_and(|deadline| Instant::now() >= deadline)
}
