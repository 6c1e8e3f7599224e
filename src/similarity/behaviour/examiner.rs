//! Finds out the behaviour of many functions, in parallel, and keeps it in the index.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;
use std::time::Instant;

use rayon::prelude::*;

use super::signature::openings;
use super::{Behaviour, Likeness, Rarity, Station};
use crate::index::{
    Answers, Dependencies, Digest, Entry, Measures, Recorder, Root, Watcher, digest,
};
use crate::runtime::Runtimes;

/// The candidates for one query that are evaluated, and those of them that may be run.
const MOST_CANDIDATES: usize = 1_000;
const MOST_CANDIDATES_RUN: usize = 40;
/// Enough to share the cost of linking and of a worker, and few enough to spread over threads.
const BATCH: usize = 96;

/// A function or a segment. Its root must have entries.
#[derive(Clone, Copy)]
pub struct Specimen<'a> {
    pub root: &'a Root,
    pub entry: &'a Entry,
}

#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub measures: &'a Measures,
    /// Without them, only the evaluator makes calls.
    pub runtimes: Option<&'a Runtimes>,
    pub watcher: &'a dyn Watcher,
}

/// What the kept behaviours of one root are checked against.
struct Basis {
    answers: Answers,
    /// Of all its files, for code that is run: a runtime does not say which of them it read.
    contents: Option<Digest>,
}

impl Examiner<'_> {
    /// How like the query each candidate is, or `None` where there is no evidence. The candidates
    /// come in the order of their promise, as only so many are called.
    pub fn likenesses(&self, query: Specimen, candidates: &[Specimen]) -> Vec<Option<Likeness>> {
        let mut likenesses = vec![None; candidates.len()];
        let Some(query) = self.behaviours(&[query], 1).remove(0) else {
            return likenesses;
        };
        let fitting = candidates.iter().enumerate();
        let fitting = fitting.filter(|(_, one)| resembles(one.entry, &query));
        let (places, fitting): (Vec<_>, Vec<Specimen>) = fitting.take(MOST_CANDIDATES).unzip();
        let behaviours = self.behaviours(&fitting, MOST_CANDIDATES_RUN);
        let fingerprints = behaviours
            .iter()
            .flatten()
            .flat_map(Behaviour::fingerprints);
        let rarity = Rarity::among(query.fingerprints(), fingerprints);
        for (place, behaviour) in places.into_iter().zip(&behaviours) {
            likenesses[place] = behaviour
                .as_ref()
                .and_then(|one| query.likeness(one, &rarity));
        }
        likenesses
    }

    /// One for each specimen, or `None` if the deadline came first. Of those that the evaluator
    /// leaves open, the first `most_run` are run.
    pub fn behaviours(&self, specimens: &[Specimen], most_run: usize) -> Vec<Option<Behaviour>> {
        let evaluating = Self {
            runtimes: None,
            ..*self
        };
        let mut behaviours = evaluating.recall_or_observe(specimens, "Evaluating");
        if self.runtimes.is_some() {
            let all = behaviours.iter_mut().zip(specimens);
            let open = all.filter(|(known, _)| known.as_ref().is_some_and(|one| one.is_open));
            let (open, specimens): (Vec<_>, Vec<Specimen>) = open.take(most_run).unzip();
            for (known, run) in open
                .into_iter()
                .zip(self.recall_or_observe(&specimens, "Running"))
            {
                *known = run;
            }
        }
        behaviours
    }

    fn recall_or_observe(
        &self,
        specimens: &[Specimen],
        activity: &'static str,
    ) -> Vec<Option<Behaviour>> {
        let roots = by_root(specimens);
        let bases: Vec<_> = roots.par_iter().map(|(root, _)| self.basis(root)).collect();
        let mut behaviours = Vec::from_iter(specimens.iter().map(|_| None));
        let mut batches = Vec::new();
        for ((_, places), basis) in roots.into_iter().zip(&bases) {
            for &place in &places {
                behaviours[place] = self.recall(specimens[place], basis);
            }
            let missing =
                Vec::from_iter(places.into_iter().filter(|&one| behaviours[one].is_none()));
            batches.extend(missing.chunks(BATCH).map(|batch| (batch.to_vec(), basis)));
        }
        if !batches.is_empty() {
            let missing = batches.iter().map(|(batch, _)| batch.len());
            self.watcher.begin(activity, missing.sum());
        }
        let observed = batches.par_iter().with_max_len(1);
        let observed =
            observed.flat_map_iter(|(batch, basis)| self.observe(specimens, batch, basis));
        for (place, behaviour) in observed.collect::<Vec<_>>() {
            behaviours[place] = Some(behaviour);
        }
        behaviours
    }

    fn basis(&self, root: &Root) -> Basis {
        let contents = || {
            let project = root.project();
            let files = project.files.iter().map(|file| (&file.path, file.digest));
            digest(Vec::from_iter(files))
        };
        Basis {
            answers: root.answers(),
            contents: self.runtimes.map(|_| contents()),
        }
    }

    fn recall(&self, specimen: Specimen, basis: &Basis) -> Option<Behaviour> {
        let (path, name, key) = address(specimen, basis);
        let (dependencies, behaviour): (Dependencies, _) = self.measures.get(path, &name, key)?;
        dependencies.hold(&basis.answers).then_some(behaviour)
    }

    /// Those of one root that are at these places, until the deadline.
    fn observe(
        &self,
        specimens: &[Specimen],
        places: &[usize],
        basis: &Basis,
    ) -> Vec<(usize, Behaviour)> {
        let (root, deadline) = (specimens[places[0]].root, self.watcher.deadline());
        let recorder = Recorder::new(root);
        let program = root.language.link(&recorder);
        let new_station = || Station::new(root, &*program, self.runtimes, deadline);
        let mut station = new_station();
        let observe = |&place: &usize| {
            let specimen = specimens[place];
            let observed = catch_unwind(AssertUnwindSafe(|| {
                Behaviour::observe(&station, specimen.entry)
            }));
            // A bug that one function provokes must spoil no other.
            let behaviour = observed
                .inspect_err(|_| station = new_station())
                .unwrap_or_default();
            if deadline.is_some_and(|end| Instant::now() >= end) {
                return None;
            }
            if station.advice().is_none() && root.check().is_ok() {
                let (path, name, key) = address(specimen, basis);
                let dependencies = recorder.dependencies(&basis.answers);
                self.measures
                    .put(path, &name, key, &(dependencies, &behaviour));
            }
            self.watcher.advance();
            Some((place, behaviour))
        };
        places.iter().map_while(observe).collect()
    }
}

fn resembles(entry: &Entry, query: &Behaviour) -> bool {
    let openings = openings(entry);
    let mut signatures = query.readings.iter().map(|reading| &reading.types);
    signatures.any(|types| openings.iter().any(|opening| opening.resembles(types)))
}

/// The places of each root's specimens, with those of one file together.
fn by_root<'a>(specimens: &[Specimen<'a>]) -> Vec<(&'a Root, Vec<usize>)> {
    let mut places = Vec::from_iter(0..specimens.len());
    places.sort_by_key(|&one| {
        (
            ptr::from_ref(specimens[one].root),
            specimens[one].entry.file,
        )
    });
    let roots = places.chunk_by(|&one, &next| ptr::eq(specimens[one].root, specimens[next].root));
    Vec::from_iter(roots.map(|places| (specimens[places[0]].root, places.to_vec())))
}

/// The file, the name and the key under which a behaviour is kept.
fn address<'a>(specimen: Specimen<'a>, basis: &Basis) -> (&'a std::path::Path, String, Digest) {
    let (path, contents) = specimen.root.identity(specimen.entry.file);
    let snippet = &specimen.entry.snippet;
    let engine = basis.contents.map_or("evaluated", |_| "run");
    let unit = snippet.segment.as_ref().map_or("function", |_| "segment");
    let name = format!("behaviour of {unit} {}, {engine}", snippet.key);
    (path, name, digest((contents, basis.contents)))
}
