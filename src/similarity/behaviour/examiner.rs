//! Finds out the behaviour of many functions, in parallel, and keeps it in the index.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;
use std::time::Instant;

use rayon::prelude::*;

use super::signature::openings;
use super::{Behaviour, Extent, Likeness, Rarity, Station};
use crate::index::{
    Answers, Dependencies, Digest, Entry, Measures, Recorder, Root, Watcher, digest,
};
use crate::runtime::Runtimes;

/// The candidates for one query that are evaluated, and those of them that may be run.
const MOST_CANDIDATES: usize = 1_000;
const MOST_CANDIDATES_RUN: usize = 40;
/// Enough to share the cost of linking and of a worker, and few enough to spread over threads.
const BATCH: usize = 96;
const SMALLEST_BATCH: usize = 2;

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
    pub extent: Extent,
    pub watcher: &'a dyn Watcher,
}

pub struct Findings<T> {
    /// One for each specimen that was asked about.
    pub each: Vec<Option<T>>,
    /// One line of advice for each runtime that was needed and does not work.
    pub complaints: Vec<String>,
}

/// What the kept behaviours of one root are checked against.
struct Basis {
    answers: Answers,
    /// Of all its files, for code that is run: a runtime does not say which of them it read.
    contents: Option<Digest>,
}

impl Findings<Behaviour> {
    /// Finds out more of the first `most` that are wanted.
    fn refine<'a>(
        &mut self,
        specimens: &[Specimen<'a>],
        is_wanted: impl Fn(&Behaviour) -> bool,
        most: usize,
        find: impl FnOnce(&[Specimen<'a>]) -> Self,
    ) {
        let all = self.each.iter_mut().zip(specimens);
        let wanted = all.filter(|(known, _)| known.as_ref().is_some_and(&is_wanted));
        let (slots, specimens): (Vec<_>, Vec<Specimen>) = wanted.take(most).unzip();
        let Self { each, complaints } = find(&specimens);
        (slots.into_iter().zip(each)).for_each(|(slot, more)| *slot = more);
        self.complaints.extend(complaints);
        self.complaints.sort();
        self.complaints.dedup();
    }
}

impl Examiner<'_> {
    /// How like the query each candidate is, or `None` where there is no evidence. The candidates
    /// come in the order of their promise, as only so many are called unless `is_thorough`.
    pub fn likenesses(
        &self,
        query: &Behaviour,
        candidates: &[Specimen],
        is_thorough: bool,
    ) -> Findings<Likeness> {
        let most = |count| if is_thorough { usize::MAX } else { count };
        let fitting = candidates.iter().enumerate();
        let fitting = fitting.filter(|(_, one)| resembles(one.entry, query));
        let (places, fitting): (Vec<_>, Vec<Specimen>) =
            fitting.take(most(MOST_CANDIDATES)).unzip();
        let others = self.beside(query, &fitting, most(MOST_CANDIDATES_RUN));
        let fingerprints = (others.each.iter().flatten()).flat_map(Behaviour::fingerprints);
        let rarity = Rarity::among(query.fingerprints(), fingerprints);
        let mut each = vec![None; candidates.len()];
        for (place, other) in places.into_iter().zip(&others.each) {
            each[place] = other.as_ref().and_then(|one| query.likeness(one, &rarity));
        }
        let complaints = others.complaints;
        Findings { each, complaints }
    }

    /// Those that disagree with the query on most of their sketch are left at that.
    fn beside(
        &self,
        query: &Behaviour,
        others: &[Specimen],
        most_run: usize,
    ) -> Findings<Behaviour> {
        let mut found = self.sketcher().behaviours(others, most_run);
        let is_close = |sketch: &Behaviour| query.agrees_in_part(sketch);
        found.refine(others, is_close, usize::MAX, |close| {
            self.behaviours(close, most_run)
        });
        found
    }

    pub fn sketcher(&self) -> Self {
        Self {
            extent: Extent::Sketch,
            ..*self
        }
    }

    /// `None` where the deadline came first. Of those that the evaluator leaves open, the first
    /// `most_run` are run.
    pub fn behaviours(&self, specimens: &[Specimen], most_run: usize) -> Findings<Behaviour> {
        let evaluating = Self {
            runtimes: None,
            ..*self
        };
        let mut found = evaluating.recall_or_observe(specimens, "Evaluating");
        if self.runtimes.is_some() {
            let run = |open: &[Specimen]| self.recall_or_observe(open, "Running");
            found.refine(specimens, |one| one.is_open, most_run, run);
        }
        found
    }

    fn recall_or_observe(
        &self,
        specimens: &[Specimen],
        activity: &'static str,
    ) -> Findings<Behaviour> {
        let roots = by_root(specimens);
        let bases: Vec<_> = roots.par_iter().map(|(root, _)| self.basis(root)).collect();
        let mut each = Vec::from_iter(specimens.iter().map(|_| None));
        let mut batches = Vec::new();
        for ((_, mut places), basis) in roots.into_iter().zip(&bases) {
            for &place in &places {
                each[place] = self.recall(specimens[place], basis);
            }
            places.retain(|&place| each[place].is_none());
            let size = self.batch_size(places.len());
            batches.extend(places.chunks(size).map(|batch| (batch.to_vec(), basis)));
        }
        if !batches.is_empty() {
            let missing = batches.iter().map(|(batch, _)| batch.len());
            self.watcher.begin(activity, missing.sum());
        }
        let observe = |(places, basis): &(Vec<usize>, &Basis)| {
            self.observe(
                &Vec::from_iter(places.iter().map(|&one| specimens[one])),
                basis,
            )
        };
        let observed: Vec<_> = batches.par_iter().with_max_len(1).map(observe).collect();
        let mut complaints = Vec::new();
        for ((places, _), found) in batches.iter().zip(observed) {
            places
                .iter()
                .zip(found.each)
                .for_each(|(&place, one)| each[place] = one);
            complaints.extend(found.complaints);
        }
        Findings { each, complaints }
    }

    /// What is run must not depend on the threads, as calls in one worker may see each other.
    fn batch_size(&self, count: usize) -> usize {
        let share = count.div_ceil(rayon::current_num_threads());
        self.runtimes
            .map_or(share.clamp(SMALLEST_BATCH, BATCH), |_| BATCH)
    }

    fn basis(&self, root: &Root) -> Basis {
        Basis {
            answers: root.answers(),
            contents: self.runtimes.map(|_| root.contents()),
        }
    }

    fn recall(&self, specimen: Specimen, basis: &Basis) -> Option<Behaviour> {
        let (path, name, key) = address(specimen, basis, self.extent);
        let (dependencies, behaviour): (Dependencies, _) = self.measures.get(path, &name, key)?;
        dependencies.hold(&basis.answers).then_some(behaviour)
    }

    /// The specimens are of one root.
    fn observe(&self, specimens: &[Specimen], basis: &Basis) -> Findings<Behaviour> {
        let root = specimens[0].root;
        let recorder = Recorder::new(root);
        let program = root.language.link(&recorder);
        let new_station = || Station::new(root, &*program, self.runtimes, self.watcher.deadline());
        let mut station = new_station();
        let observe = |&specimen: &Specimen| {
            let work =
                || Behaviour::observe(&station, specimen.entry, &source(specimen), self.extent);
            let observed = (!self.is_late()).then(|| catch_unwind(AssertUnwindSafe(work)))?;
            // A bug that one function provokes must spoil no other.
            let behaviour = observed
                .inspect_err(|_| station = new_station())
                .unwrap_or_default();
            if !self.is_late() && station.is_sound() {
                let (path, name, key) = address(specimen, basis, self.extent);
                let kept = (recorder.dependencies(&basis.answers), &behaviour);
                self.measures.put(path, &name, key, &kept);
            }
            self.watcher.advance();
            (!self.is_late()).then_some(behaviour)
        };
        let each = specimens.iter().map(observe).collect();
        let complaints = Vec::from_iter(station.advice().map(String::from));
        Findings { each, complaints }
    }

    pub fn is_late(&self) -> bool {
        let deadline = self.watcher.deadline();
        deadline.is_some_and(|end| Instant::now() >= end)
    }
}

/// Its lines, or nothing if they cannot be read.
fn source(Specimen { root, entry }: Specimen) -> String {
    let text = root.text(entry.file).unwrap_or_default();
    let lines = text
        .split_inclusive('\n')
        .take(entry.snippet.end_line as usize);
    lines
        .skip(entry.snippet.start_line.saturating_sub(1) as usize)
        .collect()
}

fn resembles(entry: &Entry, query: &Behaviour) -> bool {
    let openings = openings(entry, "");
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
fn address<'a>(
    specimen: Specimen<'a>,
    basis: &Basis,
    extent: Extent,
) -> (&'a std::path::Path, String, Digest) {
    let (path, contents) = specimen.root.identity(specimen.entry.file);
    let snippet = &specimen.entry.snippet;
    let engine = basis.contents.map_or("evaluated", |_| "run");
    let unit = snippet.segment.as_ref().map_or("function", |_| "segment");
    let name = format!("behaviour of {unit} {}, {engine}, {extent:?}", snippet.key);
    (path, name, digest((contents, basis.contents)))
}
