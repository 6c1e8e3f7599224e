//! What a search has learnt of each statement, by its place in the catalogue.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use super::found::Found;
use crate::rank;

pub const OUT_OF_EFFORT: &str = "the search reached its limit of effort";
pub const OUT_OF_TIME: &str = "the budget ran out";
pub const SOLVER_OUT_OF_TIME: &str = "z3 ran out of time";

/// A dear step is still taken for a candidate that would cost this much more than the best.
const SLACK: u32 = 2;

#[derive(Default)]
pub struct Tally {
    pub found: BTreeMap<usize, Found>,
    pub rounded: BTreeSet<usize>,
    pub undecided: BTreeMap<usize, String>,
    /// The pairs of a statement and a mapping.
    pub candidates: usize,
    pub solver_calls: usize,
    pub cut_short: bool,
    least_cost: Option<u32>,
}

impl Tally {
    /// Whether something that costs this much could still be among the best.
    pub fn admits(&self, cost: u32) -> bool {
        self.least_cost.is_none_or(|least| cost <= least + SLACK)
    }

    pub fn has_unadapted(&self) -> bool {
        self.found.values().any(|found| !found.is_adapted())
    }

    /// Keeps the best adaptation of each statement.
    pub fn add(&mut self, found: Found) {
        self.least_cost = self.least_cost.into_iter().chain([found.cost()]).min();
        self.undecided.remove(&found.statement);
        let is_better = |old: &Found| rank::key(&found.objectives) < rank::key(&old.objectives);
        if self.found.get(&found.statement).is_none_or(is_better) {
            self.found.insert(found.statement, found);
        }
    }

    pub fn doubt(&mut self, statement: usize, reason: &str) {
        self.cut_short |= [OUT_OF_TIME, SOLVER_OUT_OF_TIME].contains(&reason);
        if !self.found.contains_key(&statement) {
            let own = self.undecided.entry(statement);
            own.or_insert_with(|| reason.to_owned());
        }
    }

    /// The best first, each with its front. Among equals, the shorter says less by accident.
    pub fn take_ranked(&mut self) -> Vec<(Found, u32)> {
        let found = mem::take(&mut self.found);
        let points: Vec<_> = found.values().map(|one| one.objectives).collect();
        let mut ranked: Vec<_> = found.into_values().zip(rank::fronts(&points)).collect();
        ranked.sort_by_key(|(one, _)| (rank::key(&one.objectives), one.sql.len()));
        ranked
    }
}
