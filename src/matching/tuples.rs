//! Takes one guess from each of several pools, in every combination, the cheapest first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Cost;
use super::guesses::Pool;
use crate::value::Value;

pub struct Tuples {
    pools: Vec<Pool>,
    /// Each with its cost, as positions in the pools.
    waiting: BinaryHeap<Reverse<(Cost, Vec<usize>)>>,
}

impl Tuples {
    pub fn new(pools: Vec<Pool>) -> Self {
        let firsts = pools.iter().map(|pool| Some(pool.first()?.cost));
        let start = firsts.sum::<Option<Cost>>();
        let start = start.map(|cost| Reverse((cost, vec![0; pools.len()])));
        Self {
            pools,
            waiting: start.into_iter().collect(),
        }
    }

    /// The cost of the next combination, unless all have been taken.
    pub fn next_cost(&self) -> Option<Cost> {
        self.waiting.peek().map(|Reverse((cost, _))| *cost)
    }

    pub fn take(&mut self) -> Option<Vec<&Value>> {
        let Reverse((cost, positions)) = self.waiting.pop()?;
        // Advancing only the last pool that has moved, or a later one, reaches each tuple once.
        let moved = positions.iter().rposition(|&position| position > 0);
        for (index, pool) in self.pools.iter().enumerate().skip(moved.unwrap_or(0)) {
            if let [now, next, ..] = &pool[positions[index]..] {
                let mut advanced = positions.clone();
                advanced[index] += 1;
                self.waiting
                    .push(Reverse((cost + next.cost - now.cost, advanced)));
            }
        }
        let chosen = self.pools.iter().zip(positions);
        Some(chosen.map(|(pool, at)| &pool[at].value).collect())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::super::guesses::Guess;
    use super::*;

    #[test]
    fn every_combination_comes_once_and_in_order_of_cost() {
        let pool = |costs: &[Cost]| -> Pool {
            let guess = |&cost| Guess {
                value: i64::from(cost).into(),
                cost,
            };
            costs.iter().map(guess).collect()
        };
        let mut tuples = Tuples::new(vec![pool(&[1, 4, 9]), pool(&[0, 2]), pool(&[3, 5, 6])]);
        let (mut costs, mut seen) = (Vec::new(), BTreeSet::new());
        while let Some(cost) = tuples.next_cost() {
            costs.push(cost);
            seen.insert(format!("{:?}", tuples.take()));
        }
        assert!(costs.is_sorted(), "{costs:?}");
        assert_eq!((costs.len(), seen.len()), (18, 18));
    }
}
