//! Code that `--about` points to, but that could be neither evaluated nor run.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::about::{Mention, Relevance};
use super::{Candidate, Search};
use crate::index::{Entry, Root};
use crate::jobs::function::NOT_PLAIN;
use crate::matching::{Attempt, Cost, Halt};

/// What speaks for a function besides its words, if its types allow a match.
const FITTING_TYPES: Cost = 4;

pub struct Unchecked<'a> {
    pub root: &'a Root,
    pub entry: &'a Entry,
    pub relevance: Relevance,
    /// A noun phrase.
    pub reason: String,
}

impl<'s, 'a: 's> Search<'s, 'a> {
    pub(super) fn unchecked(&self) -> Vec<Unchecked<'a>> {
        if self.about.is_empty() {
            return Vec::new();
        }
        let stopped = self.candidates.iter().filter_map(|one| self.stopped(one));
        self.out_of_reach().into_iter().chain(stopped).collect()
    }

    fn stopped(&self, candidate: &Candidate<'s, 'a>) -> Option<Unchecked<'a>> {
        let obstacle = candidate.attempts.iter().find_map(Attempt::obstacle);
        let stop = candidate
            .halt
            .as_ref()
            .map(Halt::stop)
            .or(obstacle.cloned());
        let reason = stop.filter(|_| candidate.best.is_none())?.to_string();
        let root = &self.snapshot.roots[candidate.root];
        let mut found = self.if_relevant(root, candidate.entry(), reason)?;
        found.relevance.worth += FITTING_TYPES;
        Some(found)
    }

    /// Those of which no overload can be called with plain values.
    fn out_of_reach(&self) -> Vec<Unchecked<'a>> {
        let mut found = Vec::new();
        for root in &self.snapshot.roots {
            let name = |entry: &'a Entry| (entry.file, &entry.snippet.qualified_name);
            let relevant = root.entries.iter().filter(|entry| {
                self.about.worth(entry) > 0 && (entry.snippet.public || self.query.private)
            });
            let (callable, others): (Vec<_>, Vec<_>) =
                relevant.partition(|entry| !entry.snippet.forms.is_empty());
            let mut seen: FxHashSet<_> = callable.into_iter().map(name).collect();
            let others = others.into_iter().filter(|entry| seen.insert(name(entry)));
            found.extend(others.filter_map(|one| self.if_relevant(root, one, NOT_PLAIN.into())));
        }
        found
    }

    /// Words are all that speaks for it, so one in passing is not enough where several were given.
    fn if_relevant(
        &self,
        root: &'a Root,
        entry: &'a Entry,
        reason: String,
    ) -> Option<Unchecked<'a>> {
        let relevance = self.about.relevance(entry)?.clone();
        let is_prominent = relevance.words.iter().any(|(_, at)| *at < Mention::Source);
        let has_most = 2 * relevance.words.len() > self.about.keywords();
        (is_prominent || has_most).then_some(Unchecked {
            root,
            entry,
            relevance,
            reason,
        })
    }
}

/// The most relevant first, without those that are far behind it.
pub fn ranked(mut all: Vec<Unchecked>) -> Vec<Unchecked> {
    all.sort_by_key(|one| (Reverse(one.relevance.worth), one.root.origin));
    let best = all.first().map_or(0, |one| one.relevance.worth);
    all.retain(|one| 2 * one.relevance.worth >= best);
    all
}
