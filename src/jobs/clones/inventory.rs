//! The functions that there were when a baseline was written.
//!
//! Which near copies are grouped depends a little on the code around them, so even a deletion can
//! bring a group to light. Knowing what has not changed keeps that from failing a build, and tells
//! a new copy from its original.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::Member;
use super::bags::{Stock, sorted};
use super::document::Document;

/// Shorter functions are seldom in a group.
const LEAST_TOKENS: usize = 20;

/// For each file, short digests of its functions, with spaces between them.
#[derive(Default, Deserialize)]
pub struct Inventory(pub BTreeMap<String, String>);

/// For each file, the lines of the functions that are as they were.
pub struct Unchanged<'a>(FxHashMap<&'a Path, Vec<RangeInclusive<u32>>>);

impl Inventory {
    pub fn of(documents: &[Arc<Document>], folder: &Path) -> Self {
        let entry = |document: &Arc<Document>| {
            let digests = sorted(functions(document).map(|(_, digest)| digest));
            (!digests.is_empty()).then(|| (document.path_from(folder), digests.join(" ")))
        };
        Self(documents.iter().filter_map(entry).collect())
    }

    pub fn unchanged<'a>(&self, documents: &'a [Arc<Document>], folder: &Path) -> Unchanged<'a> {
        let entry = |document: &'a Arc<Document>| {
            let digests = self.0.get(&document.path_from(folder))?.split(' ');
            let mut known: Stock<_> = digests.map(str::to_owned).collect();
            let kept = functions(document).filter(|(_, digest)| known.take(digest));
            Some((
                document.file.path.as_path(),
                kept.map(|(lines, _)| lines).collect(),
            ))
        };
        Unchanged(documents.iter().filter_map(entry).collect())
    }
}

impl Unchanged<'_> {
    pub fn holds(&self, member: &Member) -> bool {
        let functions = self.0.get(member.document.file.path.as_path());
        functions.is_some_and(|functions| {
            let next = functions.partition_point(|lines| *lines.end() < member.end_line);
            // On a line that two functions share, the member may be in either.
            functions.get(next).is_some_and(|lines| {
                lines.contains(&member.start_line) && lines.start() < lines.end()
            })
        })
    }
}

fn functions(document: &Document) -> impl Iterator<Item = (RangeInclusive<u32>, String)> {
    let outermost = document.tree.functions.iter().filter(|one| !one.is_local);
    outermost.filter_map(|function| {
        let tokens = document.tree.nodes[function.node].tokens();
        let (first, last) = document.tree.lines(function.node);
        (tokens.len() >= LEAST_TOKENS).then(|| {
            (
                first..=last,
                format!("{:06x}", document.digest(tokens) >> 40),
            )
        })
    })
}
