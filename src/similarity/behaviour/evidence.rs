//! Whether the calls of a function show anything that would set it apart from others.

use rustc_hash::FxHashMap;

use super::{Mark, mark};
use crate::value::Value;

/// A tally of the calls that gave a value.
#[derive(Default)]
pub struct Evidence {
    pub values: usize,
    /// How often each value was given.
    counts: FxHashMap<Mark, usize>,
    /// For each argument, how often it was given back.
    echoes: Vec<usize>,
}

impl Evidence {
    pub fn note(&mut self, arguments: &[Value], given: &Value) {
        self.values += 1;
        let given = mark(given);
        *self.counts.entry(given).or_default() += 1;
        self.echoes.resize(arguments.len(), 0);
        for (echoes, argument) in self.echoes.iter_mut().zip(arguments) {
            *echoes += usize::from(mark(argument) == given);
        }
    }

    /// The calls that the best of the dull functions would get wrong: those that always give one
    /// value, or always give back one argument.
    pub fn telling(&self) -> usize {
        let dull = self.counts.values().chain(&self.echoes).max();
        self.values - dull.unwrap_or(&0)
    }
}
