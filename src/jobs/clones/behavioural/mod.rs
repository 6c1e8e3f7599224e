//! Groups of functions and segments that do the same, however they are written.
//!
//! Those that agree on the small shared inputs fall into one bucket, so nothing is compared with
//! everything else. A bucket only proposes a group: inputs that took no part in that confirm it.

mod confirmation;
mod overlap;
mod programs;
mod surroundings;
mod trivial;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use rayon::prelude::*;

pub use programs::program_groups;

use crate::index::Root;
use crate::languages::Program;
use crate::similarity::behaviour::{Behaviour, Examiner, Findings, Reading, Specimen};

use crate::value::Type;

/// Of the functions that the evaluator cannot decide, so many are run.
const MOST_RUN: usize = 1_000;

#[derive(Default)]
pub struct Groups<'a> {
    pub groups: Vec<Group<'a>>,
    /// The specimens whose calls were evidence of anything.
    pub compared: usize,
    /// One line of advice for each runtime that was needed and does not work.
    pub complaints: Vec<String>,
    pub cut_short: bool,
}

pub struct Group<'a> {
    /// At least two, none of which overlaps another.
    pub members: Vec<Specimen<'a>>,
    /// For each member, the parameters that got the inputs. Those at one place got the same value.
    pub parameters: Vec<Vec<(String, Type)>>,
    /// The fresh inputs for which all gave the same value.
    pub agreed: usize,
}

/// A specimen, as it behaves with one of its signatures.
#[derive(Clone, Copy)]
struct Candidate<'a, 'b> {
    specimen: Specimen<'a>,
    behaviour: &'b Behaviour,
    reading: &'b Reading,
}

/// The roots of the candidates, each linked once.
struct Programs<'a>(Vec<(&'a Root, Box<dyn Program + 'a>)>);

/// The order of the specimens decides which are run if there are too many, and that of the members.
pub fn groups<'a>(specimens: &[Specimen<'a>], examiner: &Examiner) -> Groups<'a> {
    let Findings {
        each: behaviours,
        complaints,
    } = examiner.behaviours(specimens, MOST_RUN);
    let buckets = buckets(specimens, &behaviours).into_iter();
    let proposals: Vec<_> = buckets.flat_map(consistent_parts).collect();
    let confirmed = confirm_all(&proposals, examiner);
    let is_compared = |behaviour: &&Behaviour| !behaviour.readings.is_empty();
    Groups {
        groups: overlap::outermost(confirmed),
        compared: behaviours.iter().flatten().filter(is_compared).count(),
        complaints,
        cut_short: examiner.is_late(),
    }
}

fn buckets<'a, 'b>(
    specimens: &[Specimen<'a>],
    behaviours: &'b [Option<Behaviour>],
) -> Vec<Vec<Candidate<'a, 'b>>> {
    let mut buckets = BTreeMap::<_, Vec<_>>::new();
    for (&specimen, behaviour) in specimens.iter().zip(behaviours) {
        let Some(behaviour) = behaviour else { continue };
        for reading in &behaviour.readings {
            buckets.entry(reading.bucket).or_default().push(Candidate {
                specimen,
                behaviour,
                reading,
            });
        }
    }
    buckets.into_values().collect()
}

/// Splits a bucket by the rest of its fingerprints.
fn consistent_parts<'a, 'b>(bucket: Vec<Candidate<'a, 'b>>) -> Vec<Vec<Candidate<'a, 'b>>> {
    let mut parts: Vec<Vec<Candidate>> = Vec::new();
    for candidate in bucket {
        let fits = |part: &&mut Vec<Candidate>| {
            let ends = [part.first(), part.last()].into_iter().flatten();
            ends.into_iter()
                .all(|one| one.behaviour.is_consistent_with(candidate.behaviour))
        };
        match parts.iter_mut().find(fits) {
            Some(part) => part.push(candidate),
            None => parts.push(vec![candidate]),
        }
    }
    let parts = parts.into_iter().map(overlap::apart);
    parts.filter(|part| part.len() > 1).collect()
}

fn confirm_all<'a>(proposals: &[Vec<Candidate<'a, '_>>], examiner: &Examiner) -> Vec<Group<'a>> {
    let programs = Programs::of(proposals.iter().flatten().map(|one| one.specimen.root));
    examiner.watcher.begin("Confirming", proposals.len());
    let confirm = |proposal: &Vec<Candidate<'a, '_>>| {
        let work = || confirmation::confirm(proposal, &programs, examiner);
        // A bug that one function provokes must spoil no other group.
        let groups = catch_unwind(AssertUnwindSafe(work)).unwrap_or_default();
        examiner.watcher.advance();
        if examiner.is_late() {
            Vec::new()
        } else {
            groups
        }
    };
    let proposals = proposals.par_iter().with_max_len(1);
    let in_time = proposals.filter(|_| !examiner.is_late());
    in_time.flat_map_iter(confirm).collect()
}

impl<'a> Programs<'a> {
    fn of(roots: impl Iterator<Item = &'a Root>) -> Self {
        let mut roots = Vec::from_iter(roots);
        roots.sort_by_key(|root| ptr::from_ref(*root));
        roots.dedup_by_key(|root| ptr::from_ref(*root));
        Self(roots.into_iter().map(|root| (root, root.link())).collect())
    }

    fn place(&self, root: &Root) -> usize {
        self.0
            .partition_point(|(other, _)| ptr::from_ref(*other) < ptr::from_ref(root))
    }
}
