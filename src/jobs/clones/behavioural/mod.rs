//! Groups of functions and segments that do the same, however they are written.
//!
//! Those that agree on the small shared inputs fall into one bucket, so nothing is compared with
//! everything else, and one that is alone after a few calls gets no more. A bucket only proposes a
//! group: inputs that took no part in that confirm it.

mod batches;
mod confirmation;
mod member;
mod overlap;
mod programs;
mod surroundings;
mod trivial;

use std::collections::BTreeMap;
use std::ptr;

use rustc_hash::FxHashSet;

pub use programs::program_groups;

use super::bags::distinct;
use crate::languages::Receiver;
use crate::similarity::behaviour::{Behaviour, Examiner, Reading, Specimen};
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
    /// Whether z3 showed that they do so for all inputs of those types.
    pub is_proved: bool,
}

/// A specimen, as it behaves with one of its signatures.
#[derive(Clone, Copy)]
struct Candidate<'a, 'b> {
    specimen: Specimen<'a>,
    behaviour: &'b Behaviour,
    reading: &'b Reading,
}

impl Candidate<'_, '_> {
    /// That of its signature among the specimen's, the likeliest of which has 0.
    fn rank(&self) -> Option<usize> {
        let mut readings = self.behaviour.readings.iter();
        readings.position(|one| ptr::eq(one, self.reading))
    }
}

/// Whether a group of these would be reported. If not, neither would any part of it.
pub type Interest<'i> = dyn Fn(&[Specimen]) -> bool + 'i;

/// The order of the specimens decides which are run if there are too many, and that of the members.
pub fn groups<'a>(
    specimens: &[Specimen<'a>],
    examiner: &Examiner,
    is_news: &Interest,
) -> Groups<'a> {
    let is_news = |candidates: &Vec<Candidate>| {
        is_news(&Vec::from_iter(candidates.iter().map(|one| one.specimen)))
    };
    let sketches = examiner.sketcher().behaviours(specimens, MOST_RUN);
    let crowds = buckets(specimens, &sketches.each)
        .into_iter()
        .filter(is_news);
    let crowded = FxHashSet::from_iter(
        crowds
            .flatten()
            .map(|one| ptr::from_ref(one.specimen.entry)),
    );
    let mut specimens = specimens.to_vec();
    specimens.retain(|one| crowded.contains(&ptr::from_ref(one.entry)));
    let wholes = examiner.behaviours(&specimens, MOST_RUN);
    let buckets = buckets(&specimens, &wholes.each).into_iter();
    let proposals: Vec<_> = buckets.flat_map(consistent_parts).filter(is_news).collect();
    let confirmed = confirmed(proposals, examiner);
    let is_compared = |behaviour: &&Behaviour| !behaviour.readings.is_empty();
    Groups {
        groups: overlap::outermost(confirmed),
        compared: sketches.each.iter().flatten().filter(is_compared).count(),
        complaints: distinct(
            [sketches.complaints, wholes.complaints]
                .into_iter()
                .flatten(),
        ),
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
        for reading in behaviour
            .readings
            .iter()
            .filter(|one| shows_its_work(specimen, one))
        {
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

/// Functions without types may be proposed together once for each signature. Then the likeliest
/// is tried, and the others only if it gives no group.
fn confirmed<'a>(
    mut proposals: Vec<Vec<Candidate<'a, '_>>>,
    examiner: &Examiner,
) -> Vec<Group<'a>> {
    let key =
        |all: &[Candidate]| Vec::from_iter(all.iter().map(|one| ptr::from_ref(one.specimen.entry)));
    proposals.sort_by_key(|all| all[0].rank());
    let mut seen = FxHashSet::default();
    let (firsts, mut repeats): (Vec<_>, Vec<_>) =
        proposals.into_iter().partition(|all| seen.insert(key(all)));
    let mut groups = Vec::new();
    let mut round = |proposals: &[Vec<Candidate<'a, '_>>]| {
        let mut settled = FxHashSet::default();
        for (all, parts) in proposals
            .iter()
            .zip(batches::confirm_all(proposals, examiner))
        {
            settled.extend((!parts.is_empty()).then(|| key(all)));
            groups.extend(parts.into_iter().map(|part| group(all, part)));
        }
        settled
    };
    let settled = round(&firsts);
    repeats.retain(|all| !settled.contains(&key(all)));
    round(&repeats);
    groups
}

fn group<'a>(proposal: &[Candidate<'a, '_>], part: confirmation::Part) -> Group<'a> {
    let members = part.members.into_iter();
    let members = members.map(|(position, parameters)| (proposal[position].specimen, parameters));
    let (members, parameters) = members.unzip();
    Group {
        members,
        parameters,
        agreed: part.agreed,
        is_proved: part.is_proved,
    }
}

/// A method that has parameters but gets no argument shows little but what its constructor does.
fn shows_its_work(specimen: Specimen, reading: &Reading) -> bool {
    let mut forms = specimen.entry.snippet.forms.iter();
    let form = forms.find(|form| form.key == reading.form);
    form.is_some_and(|form| match form.receiver {
        Receiver::Made(count @ 1..) => {
            let own = &form.parameters[count.into()..];
            own.is_empty() || own.iter().any(|one| !one.optional)
        }
        _ => true,
    })
}
