//! Compares what the candidates do with what the query does, the likeliest candidates first.

use std::cell::{OnceCell, RefCell};
use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::Result;
use rustc_hash::FxHashMap;

use super::{Found, Grain, Piece, Query};
use crate::index::{Depth, Entry, Index, Listed, Measures, Origin, Root, Scope, Snapshot, Sought};
use crate::runtime::Runtimes;
use crate::similarity::behaviour::programs::Fingerprinter;
use crate::similarity::behaviour::{
    Examiner, Extent, Findings, Fingerprint, Likeness, Rarity, Specimen,
};

const MOST_PROGRAMS: usize = 5_000;
const MOST_FUNCTIONS: usize = 150;
/// In a large body of code each query has other candidates, so little of the work is ever reused.
/// There, only a few are evaluated, and no runtime is waited for.
const MOST_FUNCTIONS_OF_MANY: usize = 12;
const MANY_FUNCTIONS: usize = 5_000;

#[derive(Default)]
pub struct Observation {
    /// For the first so many candidates.
    likenesses: Vec<Option<Likeness>>,
    /// One line of advice for each runtime that was needed and does not work.
    pub complaints: Vec<String>,
}

/// What one search read that the next among the same candidates needs too.
#[derive(Default)]
pub struct Memory {
    fingerprints: RefCell<FxHashMap<PathBuf, Fingerprint>>,
    snapshot: OnceCell<Snapshot>,
}

pub struct Observer<'a> {
    pub query: &'a Query<'a>,
    pub model: &'a Piece<'a>,
    pub files: &'a [Listed],
    pub measures: &'a Measures,
    pub memory: &'a Memory,
}

impl Observer<'_> {
    /// Fills in the behaviour of the candidates, and changes their order.
    pub fn observe(&self, candidates: &mut [Found], grain: Grain) -> Result<Observation> {
        candidates
            .sort_by_cached_key(|found| Reverse(found.scores.combined(grain, self.query.share())));
        let pieces = Vec::from_iter(candidates.iter().map(|found| found.piece));
        let observation = match grain {
            Grain::Files => self.programs(&pieces),
            Grain::Functions => self.functions(&pieces)?,
        };
        for (found, likeness) in candidates.iter_mut().zip(&observation.likenesses) {
            found.scores.behaviour = likeness.filter(|likeness| likeness.compared > 0);
        }
        Ok(observation)
    }

    fn programs(&self, candidates: &[&Piece]) -> Observation {
        let Some(runtimes) = &self.query.scope.runtimes else {
            return Observation::default();
        };
        let mut complaints = self.run(&[self.model], runtimes);
        let model = self.memory.fingerprints.borrow()[&self.model.file.path].clone();
        let most = match model.is_empty() {
            true => 0,
            false if self.query.thorough => usize::MAX,
            false => MOST_PROGRAMS,
        };
        let wanted = &candidates[..most.min(candidates.len())];
        complaints.extend(self.run(wanted, runtimes));
        let known = self.memory.fingerprints.borrow();
        let others = Vec::from_iter(wanted.iter().map(|piece| &known[&piece.file.path]));
        let rarity = Rarity::among([&model], others.iter().copied());
        let likeness = |other: &&Fingerprint| Some(model.likeness(other, &rarity));
        Observation {
            likenesses: others.iter().map(likeness).collect(),
            complaints,
        }
    }

    /// Leaves the fingerprints of the programs in the memory, and gives the complaints.
    fn run(&self, programs: &[&Piece], runtimes: &Runtimes) -> Vec<String> {
        let mut known = self.memory.fingerprints.borrow_mut();
        let files = programs.iter().map(|piece| piece.file);
        let unknown = Vec::from_iter(files.filter(|file| !known.contains_key(&file.path)));
        if unknown.is_empty() {
            return Vec::new();
        }
        let (own, mut files) = (self.model.file, self.files.to_vec());
        files.extend((files.iter().all(|file| file.path != own.path)).then(|| own.clone()));
        let runner = Fingerprinter::new(&files, self.measures, runtimes, self.query.watcher);
        let found = runner.fingerprints(&unknown);
        known.extend(unknown.iter().map(|file| file.path.clone()).zip(found.each));
        found.complaints
    }

    fn functions(&self, candidates: &[&Piece]) -> Result<Observation> {
        let snapshot = self.snapshot_of_candidates()?;
        let (mut own, mut home) = (self.entries(snapshot, &[self.model]), Snapshot::default());
        if own[0].is_none() {
            home = self.snapshot(&scope_of(self.model.file))?;
            own = self.entries(&home, &[self.model]);
        }
        let Some(model) = specimen(&own[0]) else {
            return Ok(Observation::default());
        };
        let examiner = Examiner {
            measures: self.measures,
            runtimes: (self.query.scope.runtimes.as_deref())
                .filter(|_| self.query.thorough || candidates.len() < MANY_FUNCTIONS),
            extent: Extent::Whole,
            watcher: self.query.watcher,
        };
        let mut known = examiner.behaviours(&[model], 1);
        let model = known.each.remove(0).unwrap_or_default();
        let wanted = (!model.readings.is_empty()).then(|| self.worth_calling(candidates));
        let entries = self.entries(snapshot, wanted.unwrap_or_default());
        let found = Vec::from_iter(entries.iter().map(specimen));
        let callable = Vec::from_iter(found.iter().flatten().copied());
        let Findings {
            each,
            mut complaints,
        } = examiner.likenesses(&model, &callable, self.query.thorough);
        complaints.retain(|one| !known.complaints.contains(one));
        complaints.extend(known.complaints);
        let mut likenesses = each.into_iter();
        home.check().and(snapshot.check())?;
        let placed = found.iter().map(|one| one.and_then(|_| likenesses.next()?));
        Ok(Observation {
            likenesses: placed.collect(),
            complaints,
        })
    }

    fn worth_calling<'c>(&self, all: &'c [&'c Piece]) -> &'c [&'c Piece<'c>] {
        match all.len() {
            _ if self.query.thorough => all,
            MANY_FUNCTIONS.. => &all[..MOST_FUNCTIONS_OF_MANY],
            count => &all[..count.min(MOST_FUNCTIONS)],
        }
    }

    fn snapshot_of_candidates(&self) -> Result<&Snapshot> {
        if let Some(snapshot) = self.memory.snapshot.get() {
            return Ok(snapshot);
        }
        let snapshot = self.snapshot(&self.query.scope)?;
        Ok(self.memory.snapshot.get_or_init(|| snapshot))
    }

    fn snapshot(&self, scope: &Scope) -> Result<Snapshot> {
        let index = Index::open(self.query.index)?;
        Ok(index.snapshot(scope, Depth::Units, self.query.watcher)?)
    }

    /// One for each piece, unless it cannot be called.
    fn entries<'s>(&self, snapshot: &'s Snapshot, pieces: &[&Piece]) -> Vec<Placed<'s>> {
        let mut entries = vec![None; pieces.len()];
        for root in &snapshot.roots {
            let files: FxHashMap<_, _> = root.files().map(|id| (root.identity(id).0, id)).collect();
            let sought = pieces.iter().zip(&mut entries).filter_map(|(piece, slot)| {
                let sought = Sought {
                    file: *files.get(&*piece.file.path)?,
                    name: piece.profile.names.as_ref().map(|(name, _)| &**name),
                    lines: piece.profile.lines,
                };
                Some((sought, slot))
            });
            let (sought, slots): (Vec<_>, Vec<_>) = sought.unzip();
            if !sought.is_empty() {
                let found = root.seek(&sought, self.measures, self.query.watcher);
                (slots.into_iter().zip(found)).for_each(|(slot, one)| *slot = Some(root).zip(one));
            }
        }
        entries
    }
}

type Placed<'s> = Option<(&'s Root, Entry)>;

fn specimen<'p>(placed: &'p Placed) -> Option<Specimen<'p>> {
    let (root, entry) = placed.as_ref()?;
    Some(Specimen { root, entry })
}

fn scope_of(file: &Listed) -> Scope {
    let built_in = file.origin != Origin::User;
    Scope {
        paths: Vec::from_iter((!built_in).then(|| file.path.clone())),
        built_in,
        ..Scope::default()
    }
}
