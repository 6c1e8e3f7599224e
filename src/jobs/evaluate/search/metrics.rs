//! How early the right results come, in satsy's order and in others.

use std::cmp::Reverse;

use crate::jobs::similar::Scores;

/// The numbers of leading results that precision and success are taken of.
pub const CUTS: [usize; 3] = [1, 5, 10];
pub const COMBINED: &str = "combined";

/// One result of a search.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub scores: Scores,
    pub front: u32,
    pub is_right: bool,
}

/// Sums over searches, for one order of their results.
#[derive(Clone, Copy, Default)]
pub struct Ranks {
    searches: usize,
    reciprocals: f64,
    right: [usize; CUTS.len()],
    successes: [usize; CUTS.len()],
}

impl Ranks {
    /// Whether each result is right, from the first on.
    fn add(&mut self, results: &[bool]) {
        let first = results.iter().position(|&is_right| is_right);
        self.reciprocals += first.map_or(0.0, |place| 1.0 / (place + 1) as f64);
        for (at, cut) in CUTS.into_iter().enumerate() {
            self.right[at] += results.iter().take(cut).filter(|&&right| right).count();
            self.successes[at] += usize::from(first.is_some_and(|place| place < cut));
        }
    }

    pub fn mean_reciprocal_rank(&self) -> f64 {
        self.reciprocals / self.searches as f64
    }

    /// For each of the [`CUTS`]. A missing result counts as a wrong one.
    pub fn precision(&self) -> [f64; CUTS.len()] {
        std::array::from_fn(|at| self.right[at] as f64 / (CUTS[at] * self.searches) as f64)
    }

    /// For each of the [`CUTS`].
    pub fn success(&self) -> [f64; CUTS.len()] {
        self.successes.map(|sum| sum as f64 / self.searches as f64)
    }
}

/// The ranks of some searches, in each order.
#[derive(Default)]
pub struct Figures {
    pub searches: usize,
    orders: Vec<(&'static str, Ranks)>,
}

impl Figures {
    /// The results of one search, in satsy's order.
    pub(super) fn add(&mut self, hits: &[Hit]) {
        self.searches += 1;
        self.ranks(COMBINED).add(&ordered(hits, |_| Some(0)));
        let by_fronts = ordered(hits, |hit| Some(hit.front));
        self.ranks("fronts").add(&by_fronts);
        let measures = hits.first().map(|hit| hit.scores.named());
        for (measure, (name, _)) in measures.into_iter().flatten().enumerate() {
            // Among equal scores the wrong results come first, so that no other measure helps.
            let key = |hit: &Hit| Some((Reverse(hit.scores.named()[measure].1?), hit.is_right));
            let alone = ordered(hits, key);
            if !alone.is_empty() {
                self.ranks(name).add(&alone);
            }
        }
    }

    /// [`COMBINED`] is first. A measure that never had a score is left out.
    pub fn orders(&self) -> impl Iterator<Item = (&'static str, Ranks)> {
        self.orders.iter().map(|&(name, ranks)| {
            let searches = self.searches;
            (name, Ranks { searches, ..ranks })
        })
    }

    fn ranks(&mut self, order: &'static str) -> &mut Ranks {
        let known = self.orders.iter().position(|(name, _)| *name == order);
        let place = known.unwrap_or_else(|| {
            self.orders.push((order, Ranks::default()));
            self.orders.len() - 1
        });
        &mut self.orders[place].1
    }
}

/// Whether each is right, in the order of their keys. Those without one are left out.
fn ordered<K: Ord>(hits: &[Hit], key: impl Fn(&Hit) -> Option<K>) -> Vec<bool> {
    let mut keyed = Vec::from_iter(
        hits.iter()
            .filter_map(|hit| Some((key(hit)?, hit.is_right))),
    );
    keyed.sort_by(|(one, _), (other, _)| one.cmp(other));
    keyed.into_iter().map(|(_, is_right)| is_right).collect()
}
