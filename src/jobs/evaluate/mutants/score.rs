//! What one detector made of each mutant: whether it found it, and what else it paired it with.

use std::collections::BTreeSet;
use std::iter::Sum;
use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::copy::{Copy, Known};
use crate::jobs::evaluate::{Region, share};

/// A region still subsumes a fragment if it lacks this many in a hundred of its lines of code, or one.
const TOLERANCE: usize = 15;

pub struct Outcome {
    pub known: Known,
    pub is_found: bool,
    /// The reported pairs that involve the mutant.
    pub claims: Vec<Claim>,
}

impl Outcome {
    /// The claims that got this verdict.
    pub fn judged(&self, verdict: Option<bool>) -> impl Iterator<Item = (&Known, &Claim)> {
        let claims = self
            .claims
            .iter()
            .filter(move |one| one.is_valid == verdict);
        claims.map(|claim| (&self.known, claim))
    }
}

pub struct Claim {
    /// The side of the mutant, and the other.
    pub regions: [Region; 2],
    /// `None` if the validator cannot tell.
    pub is_valid: Option<bool>,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub mutants: usize,
    pub found: usize,
    pub valid: usize,
    pub rejected: usize,
    pub unjudged: usize,
}

impl Tally {
    pub fn recall(&self) -> Option<f64> {
        share(self.found, self.mutants)
    }

    pub fn precision(&self) -> Option<f64> {
        share(self.valid, self.valid + self.rejected)
    }
}

impl<'a> Sum<&'a Outcome> for Tally {
    fn sum<I: Iterator<Item = &'a Outcome>>(outcomes: I) -> Self {
        let mut tally = Self::default();
        for outcome in outcomes {
            tally.mutants += 1;
            tally.found += usize::from(outcome.is_found);
            for claim in &outcome.claims {
                match claim.is_valid {
                    Some(true) => tally.valid += 1,
                    Some(false) => tally.rejected += 1,
                    None => tally.unjudged += 1,
                }
            }
        }
        tally
    }
}

/// The paths of the groups start from the top of the copy.
pub fn outcomes(copy: &Copy, groups: &[Vec<Region>]) -> Vec<Outcome> {
    let outcome = |known: &Known| Trial { copy, known }.outcome(groups);
    copy.known.par_iter().map(outcome).collect()
}

struct Trial<'a> {
    copy: &'a Copy<'a>,
    known: &'a Known,
}

impl Trial<'_> {
    fn outcome(&self, groups: &[Vec<Region>]) -> Outcome {
        let Known {
            mutant, original, ..
        } = self.known;
        let pairs = BTreeSet::from_iter(groups.iter().flat_map(|group| self.pairs(group)));
        let is_found = (pairs.iter())
            .any(|[ours, theirs]| self.subsumes(ours, mutant) && self.subsumes(theirs, original));
        let is_repeat =
            |&[ours, theirs]: &[&Region; 2]| theirs < ours && pairs.contains(&[theirs, ours]);
        let claims = pairs
            .iter()
            .filter(|pair| !is_repeat(pair) && !self.is_other_mutant(pair[1]));
        let claims = claims.map(|&[ours, theirs]| Claim {
            is_valid: self.judge(ours, theirs),
            regions: [ours.clone(), theirs.clone()],
        });
        Outcome {
            known: self.known.clone(),
            is_found,
            claims: claims.collect(),
        }
    }

    /// Those that involve the mutant, with its side first.
    fn pairs<'g>(&self, group: &'g [Region]) -> impl Iterator<Item = [&'g Region; 2]> {
        let mutant = &self.known.mutant;
        let involves =
            |one: &Region| 2 * one.shared_lines(mutant) >= one.lines().min(mutant.lines());
        let ours = group
            .iter()
            .enumerate()
            .filter(move |(_, one)| involves(one));
        ours.flat_map(move |(at, one)| {
            (group[..at].iter().chain(&group[at + 1..])).map(move |other| [one, other])
        })
    }

    /// Such a pair would not exist if each mutant had a copy of its own.
    fn is_other_mutant(&self, region: &Region) -> bool {
        let mut mutants = self.copy.known.iter().map(|one| &one.mutant);
        mutants.any(|one| region.contained_in(one) > 0.5 && *one != self.known.mutant)
    }

    fn subsumes(&self, outer: &Region, inner: &Region) -> bool {
        let Some(file) = self
            .copy
            .file(&inner.path)
            .filter(|_| outer.shared_lines(inner) > 0)
        else {
            return false;
        };
        let code = Vec::from_iter(file.printout.lines_of_code(lines(inner)));
        let lacking = code
            .iter()
            .filter(|line| !lines(outer).contains(line))
            .count();
        lacking < code.len() && lacking <= (code.len() * TOLERANCE / 100).max(1)
    }

    fn matches(&self, one: &Region, other: &Region) -> bool {
        self.subsumes(one, other) && self.subsumes(other, one)
    }

    fn judge(&self, ours: &Region, theirs: &Region) -> Option<bool> {
        let Known {
            mutant,
            original,
            recipe,
            ..
        } = self.known;
        if 2 * ours.shared_lines(theirs) >= ours.lines().min(theirs.lines()) {
            return Some(false);
        }
        let is_mutant = self.matches(ours, mutant);
        if is_mutant && self.matches(theirs, original) {
            return Some(true);
        }
        // A diff knows nothing of reordering, but what is a clone of the original is one of such a mutant.
        let stands_in = is_mutant && recipe.keeps_statements();
        Some(self.are_clones(ours, theirs)? || stands_in && self.are_clones(original, theirs)?)
    }

    fn are_clones(&self, one: &Region, other: &Region) -> Option<bool> {
        let (ours, theirs) = (self.copy.file(&one.path)?, self.copy.file(&other.path)?);
        if ours.language != theirs.language {
            return None;
        }
        (ours.printout.excerpt(lines(one))).is_clone_of(&theirs.printout.excerpt(lines(other)))
    }
}

fn lines(region: &Region) -> RangeInclusive<u32> {
    region.start_line..=region.end_line
}
