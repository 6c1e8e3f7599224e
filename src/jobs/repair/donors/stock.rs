//! Where donors come from. Matching by examples needs the files linked, so that waits until asked.

use std::cell::OnceCell;
use std::path::Path;

use anyhow::Result;

use super::adapting::Host;
use super::shelf::{Donor, Shelf, first_of};
use crate::index::{Depth, Index, Origin, Scope, Snapshot, Watcher};
use crate::jobs::search::{Asking, Found, Query, search};
use crate::languages::Receiver;
use crate::languages::grafting::Source;
use crate::matching::{Argument, Step};
use crate::runtime::suite::{Call, Expectation};
use crate::value::Example;

/// In a scope with more functions of the user's, segments are not looked at.
const MOST_SEGMENTED: usize = 300;

/// The code that a repair may draw on.
pub struct Library<'a> {
    pub index: &'a Path,
    pub scope: Scope,
    pub watcher: &'a dyn Watcher,
}

/// What a match by examples looks at.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Functions,
    /// Those of the user's own code, if that is not too much to cut up.
    Segments,
}

pub struct Stock<'a> {
    pub shelf: Shelf<'a>,
    library: &'a Library<'a>,
    /// For each [`Extent`].
    snapshots: [OnceCell<Snapshot>; 2],
}

impl<'a> Stock<'a> {
    pub fn new(library: &'a Library, shelf: Shelf<'a>) -> Self {
        Self {
            shelf,
            library,
            snapshots: Default::default(),
        }
    }

    /// The functions that give what these calls expect of the host, whatever they are called.
    pub fn matches(&self, host: &Host, calls: &[&Call], extent: Extent) -> Result<Vec<Donor>> {
        let is_own = |call: &&&Call| call.callee.name == host.function.name;
        let calls = Vec::from_iter(calls.iter().filter(is_own).copied());
        let examples = examples(&calls);
        if examples.is_empty() || !self.has(extent) {
            return Ok(Vec::new());
        }
        let query = Query {
            unordered: calls
                .iter()
                .any(|call| matches!(call.expectation, Some(Expectation::Unordered(_)))),
            // A hasty search stops before it comes to segments.
            is_hasty: extent == Extent::Functions,
            ..query(host, examples)
        };
        let report = search(self.snapshot(extent)?, || Ok(None), &query)?;
        let exact = report
            .results
            .iter()
            .filter(|found| found.fit.is_exact() && !found.is_far_fetched());
        Ok(first_of(exact.filter_map(|found| self.donor(host, found))))
    }

    pub fn has_libraries(&self) -> bool {
        self.library.scope.built_in
    }

    fn has(&self, extent: Extent) -> bool {
        let users = self
            .shelf
            .pieces()
            .iter()
            .filter(|one| one.file.origin == Origin::User);
        match extent {
            Extent::Functions => !self.shelf.pieces().is_empty(),
            Extent::Segments => (1..=MOST_SEGMENTED).contains(&users.count()),
        }
    }

    pub fn snapshot(&self, extent: Extent) -> Result<&Snapshot> {
        let (
            Library {
                index,
                scope,
                watcher,
            },
            kept,
        ) = (self.library, &self.snapshots[extent as usize]);
        if let Some(snapshot) = kept.get() {
            return Ok(snapshot);
        }
        let segments = extent == Extent::Segments;
        let scope = Scope {
            segments,
            built_in: scope.built_in && !segments,
            ..scope.clone()
        };
        let snapshot = Index::open(index)?.snapshot(&scope, Depth::Entries, *watcher)?;
        Ok(kept.get_or_init(|| snapshot))
    }

    fn donor(&self, host: &Host, found: &Found) -> Option<Donor> {
        let [step @ Step { pick: None, .. }] = &found.recipe.steps[..] else {
            return None;
        };
        let (path, snippet) = (step.root.identity(step.entry.file).0, &step.entry.snippet);
        let last = snippet
            .segment
            .as_ref()
            .map_or(snippet.end_line, |one| one.function_lines.1);
        let mut pieces = self.shelf.pieces().iter();
        let piece = pieces.find(|one| one.profile.lines.1 == last && one.file.path == path)?;
        let arguments = Some(arguments(host, step)?);
        let donor = match snippet.segment {
            Some(_) => Donor::of_segment(piece, snippet)?,
            None => Donor::read(piece)?,
        };
        Some(Donor { arguments, ..donor })
    }
}

/// Only the evaluator looks, and only for single functions as they are.
pub fn query(host: &Host, examples: Vec<Example>) -> Query {
    Query {
        readings: vec![examples],
        about: String::new(),
        returns: None,
        unordered: false,
        private: true,
        relax: Some(false),
        steps: Some(1),
        thorough: false,
        is_hasty: true,
        is_sparing: false,
        barred: Vec::new(),
        stored_paths: false,
        asking: Asking::default(),
        runtimes: None,
        deadline: host.subject.deadline,
    }
}

/// Those with as many inputs as the first. A receiver's state is none of a function's parameters.
fn examples(calls: &[&Call]) -> Vec<Example> {
    let is_stateless = |call: &&&Call| call.inputs.making.as_ref().is_none_or(Vec::is_empty);
    let mut examples = Vec::<Example>::new();
    for example in calls
        .iter()
        .filter(is_stateless)
        .filter_map(|call| call.example())
    {
        let fits = examples
            .first()
            .is_none_or(|first| first.inputs.len() == example.inputs.len());
        if fits && !example.inputs.is_empty() && !examples.contains(&example) {
            examples.push(example);
        }
    }
    examples
}

fn arguments(host: &Host, step: &Step) -> Option<Vec<Source>> {
    let form = step
        .entry
        .snippet
        .forms
        .iter()
        .find(|form| form.key == step.form)?;
    let source = |argument: &Argument| match argument {
        Argument::Input(input) => Some(Source::Parameter(*input)),
        Argument::Omitted => Some(Source::Default),
        Argument::Fixed(value) => host
            .subject
            .language
            .grafting()
            .literal(value, "")
            .map(Source::Written),
        Argument::Result(_) | Argument::Gathered(_) => None,
    };
    let stands_alone = matches!(form.receiver, Receiver::Absent | Receiver::Made(0));
    step.arguments
        .iter()
        .map(source)
        .collect::<Option<_>>()
        .filter(|_| stands_alone)
}
