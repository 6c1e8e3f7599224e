//! Finds the known pairs that each reported pair stands for, without trying all against all.

use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{LEAST_OVERLAP, Reference};
use crate::jobs::evaluate::{Detection, Pair, Region};

/// Every match is at least ok.
pub struct Match {
    /// A place in the reference.
    pub known: usize,
    pub is_good: bool,
}

pub struct Matches {
    /// How many different pairs were reported.
    pub reported: usize,
    /// For each of them that has any.
    pub of_each: Vec<Vec<Match>>,
}

impl Matches {
    pub fn between(reference: &Reference, detection: &Detection) -> Self {
        let catalogue = Catalogue::of(reference);
        let reported = FxHashSet::from_iter(detection.pairs());
        let matches = reported.iter().map(|pair| catalogue.matches(pair));
        Self {
            reported: reported.len(),
            of_each: matches.filter(|some| !some.is_empty()).collect(),
        }
    }
}

struct Catalogue<'r> {
    reference: &'r Reference,
    regions: FxHashMap<&'r Path, FxHashSet<&'r Region>>,
    places: FxHashMap<[&'r Region; 2], usize>,
}

impl<'r> Catalogue<'r> {
    fn of(reference: &'r Reference) -> Self {
        let pairs = || reference.pairs.iter().map(|one| one.pair.regions());
        let mut regions = FxHashMap::<_, FxHashSet<_>>::default();
        for region in pairs().flatten() {
            regions.entry(&*region.path).or_default().insert(region);
        }
        Self {
            reference,
            regions,
            places: pairs().map(|both| both.each_ref()).zip(0..).collect(),
        }
    }

    fn matches(&self, reported: &Pair) -> Vec<Match> {
        let [ones, others] = reported.regions().each_ref().map(|one| self.touched(one));
        let sides = (ones.iter()).flat_map(|&one| others.iter().map(move |&other| (one, other)));
        let places = sides.filter_map(|(a, b)| self.places.get(&[a.min(b), a.max(b)]));
        let matches = places.filter_map(|&known| {
            let pair = &self.reference.pairs[known].pair;
            (pair.ok(reported) >= LEAST_OVERLAP).then(|| Match {
                known,
                is_good: pair.good(reported) >= LEAST_OVERLAP,
            })
        });
        matches.collect()
    }

    fn touched(&self, reported: &Region) -> Vec<&'r Region> {
        let in_file = self.regions.get(&*reported.path).into_iter().flatten();
        let touched = in_file.filter(|known| known.shared_lines(reported) > 0);
        touched.copied().collect()
    }
}
