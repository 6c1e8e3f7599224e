//! Gradient descent by Adam, on batches of a few solutions each to many problems.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};

use super::samples::Sample;
use super::solutions::Turns;
use super::{EPOCHS, Random, triplets};
use crate::similarity::embedding::{TRAITS, Weights};

const PROBLEMS_IN_BATCH: usize = 64;
const SOLUTIONS_OF_EACH: usize = 4;
/// An epoch draws about as many samples as there are, within these numbers of batches.
const BATCHES: RangeInclusive<usize> = 2..=100;
/// By how much a positive's cosine should exceed a negative's.
const MARGIN: f32 = 0.07;

const RATE_OF_TRAITS: f32 = 0.03;
const RATE_OF_FEATURES: f32 = 0.04;
/// The rates fall evenly to this share of themselves.
const LAST_RATE: f32 = 0.1;
/// How strongly a parameter is pulled back to where it started, so that little data moves it little.
const PULL: f32 = 0.3;
/// How much of the running means of a slope and of its square each step keeps.
const MEMORY: [f32; 2] = [0.9, 0.99];
/// Slopes below this are mostly noise, and are not scaled up to a full step.
const FAINT_SLOPE: f32 = 2e-5;

pub struct Descent<'s> {
    /// By problem.
    samples: &'s [Vec<Sample>],
    random: Random,
    batches: usize,
    steps: usize,
    states: Vec<State>,
}

/// What is kept for one parameter.
struct State {
    start: f32,
    means: [f32; 2],
}

impl<'s> Descent<'s> {
    pub fn new(samples: &'s [Vec<Sample>], start: &Weights, random: Random) -> Self {
        let all: usize = samples.iter().map(Vec::len).sum();
        let batches = all.div_ceil(PROBLEMS_IN_BATCH * SOLUTIONS_OF_EACH);
        let state = |&start| State {
            start,
            means: [0.0; 2],
        };
        Self {
            samples,
            random,
            batches: batches.clamp(*BATCHES.start(), *BATCHES.end()),
            steps: 0,
            states: start.parameters.iter().map(state).collect(),
        }
    }

    /// Gives the mean loss.
    pub fn epoch(&mut self, parameters: &mut [f32]) -> f32 {
        let mut loss = 0.0;
        for _ in 0..self.batches {
            let mut gradient = vec![0.0; parameters.len()];
            loss += triplets::loss(&self.batch(), MARGIN, parameters, &mut gradient);
            self.step(parameters, &gradient);
        }
        loss / self.batches as f32
    }

    /// A problem's languages take turns, since likeness across them is the hardest to learn.
    fn batch(&mut self) -> Vec<&'s Sample> {
        let mut batch = Vec::new();
        for problem in self.samples.sample(&mut self.random, PROBLEMS_IN_BATCH) {
            let (mut samples, mut turns) = (Vec::from_iter(problem), Turns::default());
            samples.shuffle(&mut self.random);
            samples.sort_by_cached_key(|sample| turns.take(sample.language));
            batch.extend(samples.into_iter().take(SOLUTIONS_OF_EACH));
        }
        batch
    }

    fn step(&mut self, parameters: &mut [f32], gradient: &[f32]) {
        self.steps += 1;
        let pace = 1.0 - (1.0 - LAST_RATE) * self.steps as f32 / (self.batches * EPOCHS) as f32;
        let filled = MEMORY.map(|memory| 1.0 - libm::powf(memory, self.steps as f32));
        for (place, (parameter, state)) in parameters.iter_mut().zip(&mut self.states).enumerate() {
            let rate = if place < TRAITS {
                RATE_OF_TRAITS
            } else {
                RATE_OF_FEATURES
            };
            let direction = state.direction(gradient[place], filled);
            *parameter -= pace * rate * (direction + PULL * (*parameter - state.start));
        }
    }
}

impl State {
    /// The means start at 0, and have been `filled` only so far.
    fn direction(&mut self, slope: f32, filled: [f32; 2]) -> f32 {
        let [mean, square] = &mut self.means;
        *mean += (1.0 - MEMORY[0]) * (slope - *mean);
        *square += (1.0 - MEMORY[1]) * (slope * slope - *square);
        *mean / filled[0] / ((*square / filled[1]).sqrt() + FAINT_SLOPE)
    }
}
