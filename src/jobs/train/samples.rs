//! Counts how frequent each feature is, and turns solutions into what gradient descent works on.
//!
//! A sample sees the counts of the other problems only. So its own problem's constants look as
//! unknown to it as those of a new problem will look to the finished embedding.

use rustc_hash::FxHashMap;

use super::solutions::{Solution, Solved};
use crate::similarity::embedding::{FREQUENCIES, Feature, Known, Terms, Weights};

/// A feature of fewer problems stays unknown, and is weighed by its traits alone.
const FEWEST_PROBLEMS: u32 = 3;

pub struct Sample {
    pub problem: usize,
    pub language: &'static str,
    /// With their numbers.
    pub features: Vec<(u32, Terms)>,
}

#[derive(Clone, Copy, Default)]
struct Spread {
    problems: u32,
    /// The sum, over those, of the share of their solutions that have the feature.
    shares: f32,
}

impl Spread {
    /// Among so many problems. `None` if it is too rare to be known.
    fn frequency(self, problems: usize) -> Option<u8> {
        let most = (FREQUENCIES - 1) as f32;
        let frequency = most + libm::log2f(self.shares.max(0.0) / problems as f32);
        (self.problems >= FEWEST_PROBLEMS).then_some(frequency.round().clamp(1.0, most) as u8)
    }

    fn without(self, share: f32) -> Self {
        Self {
            problems: self.problems - 1,
            shares: self.shares - share,
        }
    }
}

/// The weights to start from, and the samples of each problem.
pub fn prepare(problems: &[Solved]) -> (Weights, Vec<Vec<Sample>>) {
    let spreads = spreads(problems);
    let known = |(&number, spread): (_, &Spread)| Some((number, spread.frequency(problems.len())?));
    let weights = Weights::untrained(spreads.iter().filter_map(known));
    let samples = problems.iter().enumerate().map(|(problem, solved)| {
        let shares = shares(solved);
        let known = |number| {
            let others = spreads[&number].without(shares[&number]);
            let frequency = others.frequency(problems.len() - 1)?;
            Some(Known {
                frequency,
                ..weights.known[&number]
            })
        };
        Vec::from_iter(
            solved
                .solutions
                .iter()
                .map(|one| sample(problem, one, known)),
        )
    });
    let samples = samples.collect();
    (weights, samples)
}

fn sample(problem: usize, solution: &Solution, known: impl Fn(u32) -> Option<Known>) -> Sample {
    let terms = |one: &Feature| (one.number, Terms::new(one, known(one.number)));
    Sample {
        problem,
        language: solution.language,
        features: solution.features.iter().map(terms).collect(),
    }
}

fn spreads(problems: &[Solved]) -> FxHashMap<u32, Spread> {
    let mut spreads = FxHashMap::<_, Spread>::default();
    for (number, share) in problems.iter().flat_map(shares) {
        let spread = spreads.entry(number).or_default();
        spread.problems += 1;
        spread.shares += share;
    }
    spreads
}

/// For each feature, the share of the problem's solutions that have it.
fn shares(problem: &Solved) -> FxHashMap<u32, f32> {
    let mut shares = FxHashMap::default();
    for feature in problem.solutions.iter().flat_map(|one| &one.features) {
        *shares.entry(feature.number).or_default() += 1.0 / problem.solutions.len() as f32;
    }
    shares
}
