//! Joins families into clusters whose members are all alike, and not merely linked by a chain.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::family::Family;
use super::likeness;

/// Two clusters are compared through at most this many families of each.
const WITNESSES: usize = 12;
/// A pair that no cluster holds is reported by itself if, for one of the two, no other partner is
/// better by more than this.
const NEARLY_BEST: f32 = 0.04;

/// More than two families must be more alike, by this much of what the threshold leaves. Else a
/// loose likeness would blur groups that are close.
const CROWD_MARGIN: f32 = 0.15;
/// The same for two that are each a group already, and are clearer apart.
const GROUPS_MARGIN: f32 = 0.6;

/// How many such pairs one family can ask for.
const MOST_LEFTOVERS: usize = 3;

pub struct Cluster {
    pub families: Vec<usize>,
    /// The least that was measured.
    pub similarity: f32,
}

type Pair = (usize, usize);

pub fn clusters(families: &[Family], pairs: &[Pair], threshold: f32) -> Vec<Cluster> {
    let measure = |&pair: &Pair| {
        (
            pair,
            likeness::similarity([&families[pair.0], &families[pair.1]], threshold),
        )
    };
    let known: FxHashMap<_, _> = pairs.par_iter().map(measure).collect();
    let mut links: Vec<_> = known
        .iter()
        .filter_map(|(&pair, &similarity)| Some((pair, similarity?)))
        .collect();
    links.sort_by(|one, other| other.1.total_cmp(&one.1).then(one.0.cmp(&other.0)));
    let mut joiner = Joiner::new(families, threshold, known);
    links.iter().for_each(|&(pair, _)| joiner.try_to_join(pair));
    let mut clusters = joiner.leftovers(&links);
    clusters.extend(
        joiner
            .clusters
            .into_iter()
            .filter(|one| one.families.len() > 1),
    );
    clusters
}

struct Joiner<'a, 'b> {
    families: &'a [Family<'b>],
    threshold: f32,
    known: FxHashMap<Pair, Option<f32>>,
    /// For each family, its cluster.
    homes: Vec<usize>,
    clusters: Vec<Cluster>,
}

impl<'a, 'b> Joiner<'a, 'b> {
    fn new(
        families: &'a [Family<'b>],
        threshold: f32,
        known: FxHashMap<Pair, Option<f32>>,
    ) -> Self {
        let alone = |family| Cluster {
            families: vec![family],
            similarity: 1.0,
        };
        Self {
            families,
            threshold,
            known,
            homes: (0..families.len()).collect(),
            clusters: (0..families.len()).map(alone).collect(),
        }
    }

    fn try_to_join(&mut self, pair: Pair) {
        let mut homes = [self.homes[pair.0], self.homes[pair.1]];
        homes.sort_by_key(|&home| self.clusters[home].families.len());
        let [small, large] = homes;
        let least = self.least_to_join(homes.map(|home| &*self.clusters[home].families));
        let similarity = (small != large)
            .then(|| self.least_between(small, large))
            .flatten();
        let Some(similarity) = similarity.filter(|&similarity| similarity >= least) else {
            return;
        };
        let moved = std::mem::take(&mut self.clusters[small].families);
        moved.iter().for_each(|&family| self.homes[family] = large);
        let similarity = similarity.min(self.clusters[small].similarity);
        let cluster = &mut self.clusters[large];
        cluster.similarity = cluster.similarity.min(similarity);
        cluster.families.extend(moved);
    }

    fn least_to_join(&self, sides: [&[usize]; 2]) -> f32 {
        let is_a_group = |side: &[usize]| side.len() > 1 || self.has_copies(side[0]);
        let margin = match sides {
            _ if sides.into_iter().all(is_a_group) => GROUPS_MARGIN,
            [[_], [_]] => 0.0,
            _ => CROWD_MARGIN,
        };
        self.with_margin(margin)
    }

    fn with_margin(&self, margin: f32) -> f32 {
        self.threshold + margin * (1.0 - self.threshold)
    }

    fn has_copies(&self, family: usize) -> bool {
        self.families[family].members.len() > 1
    }

    fn least_between(&mut self, one: usize, other: usize) -> Option<f32> {
        let witnesses = |cluster: usize| {
            let families = &self.clusters[cluster].families;
            families.iter().step_by(families.len().div_ceil(WITNESSES))
        };
        let mut pairs =
            witnesses(one).flat_map(|&a| witnesses(other).map(move |&b| (a.min(b), a.max(b))));
        pairs.try_fold(1.0, |least: f32, (a, b)| {
            let measure =
                || likeness::similarity([&self.families[a], &self.families[b]], self.threshold);
            Some(least.min((*self.known.entry((a, b)).or_insert_with(measure))?))
        })
    }

    /// Keeps a copy from being lost because its original is in a cluster that it does not fit.
    fn leftovers(&self, links: &[(Pair, f32)]) -> Vec<Cluster> {
        let mut claims = FxHashMap::default();
        let mut leftovers = Vec::new();
        for &((one, other), similarity) in links {
            let is_apart = self.homes[one] != self.homes[other];
            let is_close = similarity >= self.with_margin(GROUPS_MARGIN);
            let claim = |family| {
                let (best, made) = claims.entry(family).or_insert((similarity, 0));
                *made += usize::from(is_apart);
                let is_needed = is_apart && (is_close || !self.has_copies(family));
                is_needed && *best - similarity <= NEARLY_BEST && *made <= MOST_LEFTOVERS
            };
            if [one, other].map(claim).contains(&true) {
                leftovers.push(Cluster {
                    families: vec![one, other],
                    similarity,
                });
            }
        }
        leftovers
    }
}
