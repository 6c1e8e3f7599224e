//! Finds the longest runs of statements that occur more than once with equal hashes.

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::document::Document;
use super::fragment::Fragment;
use super::statement::{Hashes, mix};

/// The hash by which statements are equal.
pub type Key = fn(Hashes) -> u64;

/// A run of statements, as it grows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    file: usize,
    sequence: usize,
    start: usize,
    end: usize,
}

pub fn repeats(documents: &[Arc<Document>], key: Key, least_tokens: u32) -> Vec<Fragment<'_>> {
    let finder = Finder { documents, key };
    let files = (0..documents.len()).into_par_iter();
    let mut seeds: Vec<_> = files
        .flat_map_iter(|file| finder.seeds(file, least_tokens))
        .collect();
    seeds.par_sort_unstable();
    let equals = seeds
        .par_chunk_by(|one, next| one.0 == next.0)
        .filter(|seeds| seeds.len() > 1);
    let runs =
        equals.flat_map_iter(|seeds| finder.grow(seeds.iter().map(|&(_, run)| run).collect()));
    let fragment = |run: Run| {
        Fragment::new(
            documents,
            run.file,
            &finder.sequence(run)[run.start..run.end],
        )
    };
    runs.map(fragment).collect()
}

/// All runs that have the shape of one of these.
pub fn occurrences<'a>(documents: &'a [Arc<Document>], runs: Vec<&Fragment>) -> Vec<Fragment<'a>> {
    // Each run is looked for around its longest statement, which is likely to be its rarest.
    let mut wanted = FxHashMap::<_, FxHashMap<_, FxHashSet<_>>>::default();
    for run in runs {
        let statements: Vec<_> = run.outermost().map(|one| one.whole).collect();
        if let Some((offset, longest)) = statements
            .iter()
            .enumerate()
            .max_by_key(|(_, one)| one.size)
        {
            let extents = wanted.entry(longest.hashes.shape).or_default();
            extents
                .entry((offset, statements.len()))
                .or_default()
                .insert(run.shape());
        }
    }
    let in_file = |file: usize| {
        let (document, mut found) = (&documents[file], Vec::new());
        for statement in &document.statements {
            let Some(((sequence, position), extents)) = statement
                .place
                .zip(wanted.get(&statement.whole.hashes.shape))
            else {
                continue;
            };
            found.extend(extents.iter().filter_map(|(&(offset, length), shapes)| {
                let start = position.checked_sub(offset)?;
                let run = Fragment::new(
                    documents,
                    file,
                    document.sequences[sequence].get(start..start + length)?,
                );
                shapes.contains(&run.shape()).then_some(run)
            }));
        }
        found
    };
    (0..documents.len())
        .into_par_iter()
        .flat_map_iter(in_file)
        .collect()
}

struct Finder<'a> {
    documents: &'a [Arc<Document>],
    key: Key,
}

impl Finder<'_> {
    /// From each statement, the shortest run that is long enough, with its hash.
    fn seeds(&self, file: usize, least_tokens: u32) -> Vec<(u64, Run)> {
        let document = &self.documents[file];
        let seed = |(sequence, start): (usize, usize)| {
            let (mut hash, mut size) = (0, 0);
            let onwards = document.sequences[sequence][start..]
                .iter()
                .take(least_tokens as usize);
            let length = onwards
                .map(|&one| document.statements[one].whole)
                .position(|part| {
                    (hash, size) = (mix(hash, (self.key)(part.hashes)), size + part.size);
                    size >= least_tokens
                })?;
            Some((
                hash,
                Run {
                    file,
                    sequence,
                    start,
                    end: start + length + 1,
                },
            ))
        };
        let starts = document.statements.iter().filter(|one| one.whole.size > 0);
        starts.filter_map(|one| seed(one.place?)).collect()
    }

    /// Lengthens equal runs for as long as at least two stay equal. Gives them wherever one drops
    /// out, unless they could all have started earlier.
    fn grow(&self, runs: Vec<Run>) -> Vec<Run> {
        let (mut waiting, mut found) = (vec![apart(runs)], Vec::new());
        while let Some(runs) = waiting.pop() {
            if runs.len() < 2 || self.could_start_earlier(&runs) {
                continue;
            }
            let branches = self.lengthened(&runs);
            if branches.iter().all(|branch| branch.len() < runs.len()) {
                found.extend(runs);
            }
            waiting.extend(branches);
        }
        found
    }

    fn could_start_earlier(&self, runs: &[Run]) -> bool {
        let before = |run: &Run| {
            let statement = self.sequence(*run)[run.start.checked_sub(1)?];
            let part = self.documents[run.file].statements[statement].whole;
            (part.size > 0).then(|| (self.key)(part.hashes))
        };
        before(&runs[0]).is_some_and(|first| runs.iter().all(|run| before(run) == Some(first)))
    }

    /// By one statement, and sorted into those that are still equal.
    fn lengthened(&self, runs: &[Run]) -> Vec<Vec<Run>> {
        let next = |&run: &Run| {
            let statement =
                &self.documents[run.file].statements[*self.sequence(run).get(run.end)?];
            Some((
                (self.key)(statement.whole.hashes),
                Run {
                    end: run.end + 1,
                    ..run
                },
            ))
        };
        let mut longer: Vec<_> = runs.iter().filter_map(next).collect();
        longer.sort_unstable();
        let branches = longer.chunk_by(|one, next| one.0 == next.0);
        branches
            .map(|branch| without_collisions(branch.iter().map(|&(_, run)| run).collect()))
            .collect()
    }

    fn sequence(&self, run: Run) -> &[usize] {
        &self.documents[run.file].sequences[run.sequence]
    }
}

impl Run {
    fn home(self) -> (usize, usize) {
        (self.file, self.sequence)
    }

    fn begins_inside(self, earlier: Self) -> bool {
        self.home() == earlier.home() && self.start < earlier.end
    }
}

/// Without the runs that begin inside an earlier one.
fn apart(mut runs: Vec<Run>) -> Vec<Run> {
    runs.dedup_by(|run, kept| run.begins_inside(*kept));
    runs
}

/// Runs grow into each other where code repeats back to back. Only the first of each sequence then
/// goes on, or every multiple of the period would be a repeat too.
fn without_collisions(mut runs: Vec<Run>) -> Vec<Run> {
    if runs.windows(2).any(|pair| pair[1].begins_inside(pair[0])) {
        runs.dedup_by_key(|run| run.home());
    }
    runs
}
