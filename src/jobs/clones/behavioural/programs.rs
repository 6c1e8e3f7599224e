//! Groups of whole programs that print the same for the same standard input.
//!
//! Programs are fed by how they read, so two that do the same need not share all their inputs.
//! Each is therefore filed under a few of its observations, and compared only with those it meets.

use rustc_hash::FxHashMap;

use crate::index::Listed;
use crate::similarity::behaviour::programs::Fingerprinter;
use crate::similarity::behaviour::{FAILED, Fingerprint, Mark, Rarity, mark_of};

/// The observations that a program is filed under.
const KEYS: usize = 12;
/// The inputs for which two programs must print the same.
const FEWEST_AGREED: usize = 24;
/// Programs that nearly always print the same answer agree without reaching this.
const LEAST_SCORE: f64 = 0.7;

#[derive(Default)]
pub struct ProgramGroups<'a> {
    /// The members, and the fresh inputs on which each agreed with the first.
    pub groups: Vec<(Vec<&'a Listed>, usize)>,
    /// The files whose runs were evidence of anything.
    pub compared: usize,
    /// One line of advice for each runtime that was needed and does not work.
    pub complaints: Vec<String>,
}

pub fn program_groups<'a>(
    files: &[&'a Listed],
    fingerprinter: &Fingerprinter<'a>,
) -> ProgramGroups<'a> {
    let known = fingerprinter.fingerprints(files);
    let pick = |files: &[&'a Listed], places: Vec<usize>| {
        Vec::from_iter(places.into_iter().map(|place| files[place]))
    };
    let proposals = alike(&known.each).into_iter();
    let proposals = Vec::from_iter(proposals.map(|(places, _)| pick(files, places)));
    let mut groups = Vec::new();
    for (files, fresh) in proposals.iter().zip(fingerprinter.afresh(&proposals)) {
        let confirmed = alike(&fresh).into_iter();
        groups.extend(confirmed.map(|(places, agreed)| (pick(files, places), agreed)));
    }
    ProgramGroups {
        groups,
        compared: known.each.iter().filter(|one| !one.is_empty()).count(),
        complaints: known.complaints,
    }
}

/// The places of those that belong together, with the fewest inputs that one agreed on.
fn alike(fingerprints: &[Fingerprint]) -> Vec<(Vec<usize>, usize)> {
    let mut parts: Vec<(Vec<usize>, usize)> = Vec::new();
    let mut filed = FxHashMap::<_, Vec<usize>>::default();
    for (place, fingerprint) in fingerprints.iter().enumerate() {
        let keys = keys(fingerprint);
        let mut met = Vec::from_iter(
            keys.iter()
                .filter_map(|key| filed.get(key))
                .flatten()
                .copied(),
        );
        met.sort_unstable();
        met.dedup();
        let fit = |part: usize| {
            let members = parts[part].0.iter().map(|&one| &fingerprints[one]);
            Some((part, agreed_with(fingerprint, members)?))
        };
        match met.into_iter().find_map(fit) {
            Some((part, agreed)) => {
                parts[part].0.push(place);
                parts[part].1 = parts[part].1.min(agreed);
            }
            None => {
                keys.into_iter()
                    .for_each(|key| filed.entry(key).or_default().push(parts.len()));
                parts.push((vec![place], usize::MAX));
            }
        }
    }
    parts.retain(|(members, _)| members.len() > 1);
    parts
}

/// Those with the least hashes, so that programs with much in common pick some of the same.
fn keys(fingerprint: &Fingerprint) -> Vec<Mark> {
    let printed = fingerprint
        .pairs()
        .filter(|(_, outcome)| *outcome != FAILED);
    let mut keys = Vec::from_iter(printed.map(mark_of));
    keys.sort_unstable();
    keys.truncate(KEYS);
    keys
}

/// The inputs on which it agrees with the first member, if they are enough and it contradicts none.
fn agreed_with<'f>(
    fingerprint: &Fingerprint,
    mut members: impl Iterator<Item = &'f Fingerprint> + Clone,
) -> Option<usize> {
    let likeness = fingerprint.likeness(members.clone().next()?, &Rarity::default());
    let is_enough = likeness.agreed >= FEWEST_AGREED && likeness.score >= LEAST_SCORE;
    (is_enough && members.all(|one| one.is_consistent_with(fingerprint))).then_some(likeness.agreed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn programs_belong_together_if_they_agree_on_the_inputs_that_they_share() {
        let of = |inputs: std::ops::Range<Mark>, outcome: fn(Mark) -> Mark| {
            Fingerprint::new(inputs.map(|input| (input, outcome(input))))
        };
        let fingerprints = [
            of(0..100, |input| input + 1),
            of(0..100, |input| if input == 70 { 5 } else { input + 1 }),
            Fingerprint::default(),
            of(20..120, |input| input + 1),
        ];
        assert_eq!(alike(&fingerprints), [(vec![0, 3], 80)]);
    }
}
