//! Fills stubs with what a search by their examples finds.

use std::ptr;

use anyhow::Result;

use super::offers::{Offering, origin};
use super::progress::Gain;
use super::shelf::File;
use super::stub::Stub;
use super::{Completion, Reference, lookup};
use crate::jobs::search::{Asking, Found, Query, search};

/// The matches of one search that are put to the tests.
const MOST_TRIED: usize = 12;
const MOST_REFERENCES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Only functions that take the inputs as they are, and only in the evaluator.
    Glance,
    /// Invented arguments, chains, changed literals and the real runtimes too.
    Full,
    /// Chains, which a search does not look for beside a match that the tests have then refused.
    Chains,
}

impl<'a> Completion<'a> {
    /// Whether anything in the stub's language fits its examples.
    pub(super) fn look_up(&mut self, stub: &Stub, effort: Effort) -> Result<bool> {
        if stub.examples.is_empty() || stub.examples[0].inputs.is_empty() {
            return Ok(false);
        }
        let installed = || {
            if effort == Effort::Full {
                (self.installed)()
            } else {
                Ok(None)
            }
        };
        let report = search(self.shelf.snapshot, installed, &self.query(stub, effort))?;
        self.cut_short |= report.stats.cut_short;
        let matches = report
            .results
            .iter()
            .filter(|found| self.is_credible(found));
        let is_own = |found: &&Found| found.root.language.name() == self.task.language.name();
        let (own, foreign): (Vec<_>, Vec<_>) = matches.partition(is_own);
        if effort != Effort::Chains {
            self.refer(stub, &foreign);
        }
        let has_match = !own.is_empty();
        for found in own.into_iter().take(MOST_TRIED) {
            if self.has_enough() || self.progress.is_settled(stub) {
                break;
            }
            self.try_match(stub, found)?;
        }
        Ok(has_match)
    }

    fn query(&self, stub: &Stub, effort: Effort) -> Query {
        let is_full = effort == Effort::Full;
        Query {
            readings: vec![stub.examples.clone()],
            about: self.host[stub.function].name.clone(),
            returns: None,
            unordered: stub.is_unordered,
            private: true,
            relax: (!is_full).then_some(false),
            steps: (effort == Effort::Chains).then_some(2),
            thorough: false,
            is_hasty: effort == Effort::Glance,
            is_sparing: true,
            barred: self.shelf.barred.clone(),
            stored_paths: false,
            asking: Asking::default(),
            runtimes: self.task.runtimes.clone().filter(|_| is_full),
            deadline: self.task.deadline,
        }
    }

    fn is_credible(&self, found: &Found) -> bool {
        let is_barred = |step: &crate::matching::Step| {
            let file = File {
                root: step.root,
                id: step.entry.file,
            };
            let lines = |stub: &Stub| self.host[stub.function].lines;
            let is_stub =
                |stub| (lines(stub).0..=lines(stub).1).contains(&step.entry.snippet.end_line);
            self.shelf.is_barred(file)
                || self.shelf.is_subject(file) && self.stubs.iter().any(is_stub)
        };
        found.fit.missed == 0
            && !found.is_far_fetched()
            && found.unused_inputs().is_empty()
            && !lookup::spells_the_output(found)
            && !found.recipe.steps.iter().any(is_barred)
    }

    fn refer(&mut self, stub: &Stub, foreign: &[&Found]) {
        let function = self.host.qualified_name(stub.function);
        self.references.retain(|one| one.function != function);
        let exact = foreign.iter().filter(|found| found.fit.is_exact());
        self.references
            .extend(exact.take(MOST_REFERENCES).map(|found| Reference {
                function: function.clone(),
                call: found.printed.call.clone(),
                origins: found.recipe.steps.iter().map(origin).collect(),
            }));
    }

    /// The first way to graft it that gains something is kept, and its neighbours are tried next.
    fn try_match(&mut self, stub: &Stub, found: &Found<'a>) -> Result<()> {
        let offering = Offering {
            shelf: self.shelf,
            host: self.host,
            stub,
            found,
        };
        for plan in offering.plans() {
            if offering.uses_the_project() {
                self.progress.admit(&plan)?;
            }
            if self.progress.offer(&plan)? >= Gain::Some {
                break;
            }
        }
        let file = File {
            root: found.root,
            id: found.entry.file,
        };
        let is_new = !self
            .promising
            .iter()
            .any(|one| ptr::eq(one.path(), file.path()));
        if is_new && file.can_be_copied() && !self.shelf.is_subject(file) {
            self.promising.push(file);
        }
        Ok(())
    }
}
