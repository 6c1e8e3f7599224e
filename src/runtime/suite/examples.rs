//! Turns the calls that tests made into examples. They say what to look up, and judge nothing.

use super::{Call, Callee, Expectation, Run};
use crate::value::{Example, Expected, Value};

/// What the tests expect of one function.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Examples {
    /// Without repeats. Their numbers of inputs differ if the tests' calls do.
    pub examples: Vec<Example>,
    /// For each example, the first test that gave it, and the call.
    pub origins: Vec<(usize, Call)>,
    /// Whether some test takes the items of the output in any order.
    pub is_unordered: bool,
}

impl Examples {
    pub fn among(runs: &[Run], callee: &Callee) -> Self {
        let mut found = Self::default();
        for run in runs {
            let calls = run.calls.iter().filter(|call| callee.covers(&call.callee));
            calls.for_each(|call| found.add(run.test, call));
        }
        found
    }

    fn add(&mut self, test: usize, call: &Call) {
        let Some(example) = call.example() else {
            return;
        };
        self.is_unordered |= matches!(call.expectation, Some(Expectation::Unordered(_)));
        if !self.examples.contains(&example) {
            self.examples.push(example);
            self.origins.push((test, call.clone()));
        }
    }
}

impl Run {
    pub fn gives_example(&self) -> bool {
        self.calls.iter().any(|call| call.expectation.is_some())
    }
}

impl Call {
    pub fn example(&self) -> Option<Example> {
        let output = match self.expectation.clone()? {
            Expectation::Exactly(expected) => expected,
            Expectation::Unordered(value) | Expectation::Near(value) => Expected::Value(value),
            Expectation::Truth(truth) => Expected::Value(Value::Bool(truth)),
        };
        let inputs = self.inputs.flattened();
        Some(Example { inputs, output })
    }
}
