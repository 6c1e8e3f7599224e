//! Grades what a detector reported against pairs that are known.

mod matching;
mod reference;

pub use reference::{Reference, Trust};

use self::matching::{Match, Matches};
use super::{Detection, share};

/// The least good or ok value at which two pairs are the same, as Bellon chose it.
pub const LEAST_OVERLAP: f64 = 0.7;

pub struct Report {
    /// Against the pairs that most of their judges accepted.
    pub overall: Grade,
    /// Against the pairs of each level and above, if any pair had several judges.
    pub by_trust: Vec<(Trust, Grade)>,
}

pub struct Grade {
    pub good: Tally,
    pub ok: Tally,
}

#[derive(Default)]
pub struct Tally {
    /// The pairs that are clones, by the reference.
    pub known: usize,
    /// Those of them that match a reported pair.
    pub found: usize,
    pub reported: usize,
    /// Those of them that match a known clone.
    pub right: usize,
    /// Those of the rest that match a pair which is known not to be one.
    pub wrong: usize,
}

impl Tally {
    pub fn recall(&self) -> Option<f64> {
        share(self.found, self.known)
    }

    /// It takes every pair that the reference lacks to be wrong.
    pub fn precision(&self) -> Option<f64> {
        share(self.right, self.reported)
    }

    pub fn f1(&self) -> Option<f64> {
        let (recall, precision) = (self.recall()?, self.precision().unwrap_or(0.0));
        let sum = recall + precision;
        Some(if sum > 0.0 {
            2.0 * recall * precision / sum
        } else {
            0.0
        })
    }

    /// The reported pairs of which the reference says nothing.
    pub fn unjudged(&self) -> usize {
        self.reported - self.right - self.wrong
    }
}

pub fn grade(reference: &Reference, detection: &Detection) -> Report {
    let matches = Matches::between(reference, detection);
    let at = |least: Trust| {
        let is_clone = Vec::from_iter(reference.pairs.iter().map(|one| one.trust() >= least));
        Grade {
            good: tally(&matches, &is_clone, |one| one.is_good),
            ok: tally(&matches, &is_clone, |_| true),
        }
    };
    let levels = [Trust::Good, Trust::Fair, Trust::Small].into_iter();
    let levels = levels.filter(|_| reference.has_several_judges());
    Report {
        overall: at(Trust::Fair),
        by_trust: levels.map(|least| (least, at(least))).collect(),
    }
}

/// `is_clone` has a place for each pair of the reference.
fn tally(matches: &Matches, is_clone: &[bool], counts: fn(&Match) -> bool) -> Tally {
    let mut is_found = vec![false; is_clone.len()];
    let mut tally = Tally::default();
    for of_one in &matches.of_each {
        let (mut is_right, mut is_judged) = (false, false);
        for &Match { known, .. } in of_one.iter().filter(|one| counts(one)) {
            is_found[known] = is_clone[known];
            is_right |= is_clone[known];
            is_judged = true;
        }
        tally.right += usize::from(is_right);
        tally.wrong += usize::from(is_judged && !is_right);
    }
    let count = |flags: &[bool]| flags.iter().filter(|&&flag| flag).count();
    Tally {
        known: count(is_clone),
        found: count(&is_found),
        reported: matches.reported,
        ..tally
    }
}
