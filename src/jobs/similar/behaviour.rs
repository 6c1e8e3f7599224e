//! Compares what the candidates do with what the query does, the likeliest candidates first.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use rustc_hash::FxHashMap;

use super::{Found, Grain, Piece, Query};
use crate::index::{Depth, Index, Listed, Measures, Origin, Scope, Snapshot};
use crate::similarity::behaviour::programs::Fingerprinter;
use crate::similarity::behaviour::{Examiner, Likeness, Rarity, Specimen};

const MOST_PROGRAMS: usize = 5_000;
/// Up to this many functions are all linked and offered for calling.
const FEW_FUNCTIONS: usize = 5_000;
/// Of more, only the likeliest are.
const LIKELIEST_FUNCTIONS: usize = 40;

#[derive(Default)]
pub struct Observation {
    /// For the first so many candidates.
    likenesses: Vec<Option<Likeness>>,
    /// One line of advice for each runtime that was needed and does not work.
    pub complaints: Vec<String>,
}

pub struct Observer<'a> {
    pub query: &'a Query<'a>,
    pub model: &'a Piece<'a>,
    pub files: &'a [Listed],
    pub measures: &'a Measures,
}

impl Observer<'_> {
    /// Fills in the behaviour of the candidates, and changes their order.
    pub fn observe(&self, candidates: &mut [Found], grain: Grain) -> Result<Observation> {
        candidates.sort_by_key(|found| Reverse(found.scores.combined(grain)));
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
        let (own, mut files) = (self.model.file, self.files.to_vec());
        files.extend((files.iter().all(|file| file.path != own.path)).then(|| own.clone()));
        let runner = Fingerprinter::new(&files, self.measures, runtimes, self.query.watcher);
        let model = runner.fingerprints(&[own]);
        let most = match &model.each[0] {
            nothing if nothing.is_empty() => 0,
            _ if self.query.thorough => usize::MAX,
            _ => MOST_PROGRAMS,
        };
        let wanted = candidates.iter().take(most).map(|piece| piece.file);
        let others = runner.fingerprints(&Vec::from_iter(wanted));
        let rarity = Rarity::among(&model.each, &others.each);
        let likenesses = (others.each.iter()).map(|other| model.each[0].likeness(other, &rarity));
        Observation {
            likenesses: likenesses.map(Some).collect(),
            complaints: [model.complaints, others.complaints].concat(),
        }
    }

    fn functions(&self, candidates: &[&Piece]) -> Result<Observation> {
        let home = self.snapshot(&self.scope_of(&[self.model]))?;
        let Some(model) = Specimens::of(&home).find(self.model) else {
            return Ok(Observation::default());
        };
        let examiner = Examiner {
            measures: self.measures,
            runtimes: self.query.scope.runtimes.as_deref(),
            watcher: self.query.watcher,
        };
        let (candidates, scope) = self.worth_calling(candidates);
        let snapshot = self.snapshot(&scope)?;
        let specimens = Specimens::of(&snapshot);
        let found = Vec::from_iter(candidates.iter().map(|piece| specimens.find(piece)));
        let callable = Vec::from_iter(found.iter().flatten().copied());
        let mut likenesses = examiner.likenesses(model, &callable).into_iter();
        home.check().and(snapshot.check())?;
        let placed = found.iter().map(|one| one.and_then(|_| likenesses.next()?));
        Ok(Observation {
            likenesses: placed.collect(),
            complaints: Vec::new(),
        })
    }

    fn worth_calling<'c>(&self, all: &'c [&'c Piece]) -> (&'c [&'c Piece<'c>], Scope) {
        if self.query.thorough || all.len() <= FEW_FUNCTIONS {
            return (all, self.query.scope.clone());
        }
        let likeliest = &all[..LIKELIEST_FUNCTIONS];
        (likeliest, self.scope_of(likeliest))
    }

    fn scope_of(&self, pieces: &[&Piece]) -> Scope {
        let files = pieces.iter().map(|piece| piece.file);
        let (own, built_in): (Vec<_>, Vec<_>) = files.partition(|one| one.origin == Origin::User);
        let paths: BTreeSet<_> = own.iter().map(|file| file.path.clone()).collect();
        Scope {
            paths: paths.into_iter().collect(),
            built_in: !built_in.is_empty(),
            ..Scope::default()
        }
    }

    fn snapshot(&self, scope: &Scope) -> Result<Snapshot> {
        let index = Index::open(self.query.index)?;
        Ok(index.snapshot(scope, Depth::Entries, self.query.watcher)?)
    }
}

/// The functions of a snapshot that can be called, by their files.
struct Specimens<'s>(FxHashMap<&'s Path, Vec<Specimen<'s>>>);

impl<'s> Specimens<'s> {
    fn of(snapshot: &'s Snapshot) -> Self {
        let mut by_file = FxHashMap::<_, Vec<_>>::default();
        for root in &snapshot.roots {
            for entry in &root.entries {
                let (path, _) = root.identity(entry.file);
                by_file
                    .entry(path)
                    .or_default()
                    .push(Specimen { root, entry });
            }
        }
        Self(by_file)
    }

    /// Bare statements have no name of their own.
    fn find(&self, piece: &Piece) -> Option<Specimen<'s>> {
        let (names, (first, last)) = (piece.profile.names.as_ref(), piece.profile.lines);
        let is_it = |specimen: &&Specimen| {
            let snippet = &specimen.entry.snippet;
            names.is_none_or(|(name, _)| *name == snippet.name)
                && (first..=last).contains(&snippet.end_line)
        };
        self.0.get(&*piece.file.path)?.iter().find(is_it).copied()
    }
}
