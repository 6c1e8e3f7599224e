//! Examples from the command line, each of which counts as a test.

use std::path::PathBuf;

use crate::matching::judge;
use crate::runtime::suite::{Attempt, Call, Callee, Expectation, Inputs, Run, Test, Verdict};
use crate::similarity::difference::Reply;
use crate::symbolic::{Limit, Outcome, Stop};
use crate::value::{Agreement, Example};

pub struct Given {
    pub callee: Callee,
    pub examples: Vec<Example>,
    /// The number of the first among all the tests.
    pub first: usize,
}

impl Given {
    pub fn tests(&self) -> impl Iterator<Item = Test> {
        self.examples.iter().map(|example| Test {
            name: example.abridged(),
            file: PathBuf::new(),
            line: 0,
            is_disabled: false,
            unread: None,
        })
    }

    pub fn inputs(&self, attempt: &Attempt) -> Inputs {
        Inputs {
            making: None,
            arguments: self.examples[attempt.test - self.first].inputs.clone(),
        }
    }

    /// How the call for this attempt ended, as the run of a test.
    pub fn run(&self, attempt: &Attempt, end: Result<Outcome, Stop>) -> Run {
        let example = &self.examples[attempt.test - self.first];
        let verdict = verdict(example, &end);
        Run {
            test: attempt.test,
            steps: attempt.steps * u64::from(verdict == Verdict::OutOfSteps),
            verdict,
            lines: None,
            calls: vec![Call {
                callee: self.callee.clone(),
                inputs: self.inputs(attempt),
                outcome: Some(end),
                expectation: Some(Expectation::Exactly(example.output.clone())),
            }],
        }
    }
}

fn verdict(example: &Example, end: &Result<Outcome, Stop>) -> Verdict {
    match judge(end.clone(), &example.output, false) {
        Ok(Agreement::Equal) => Verdict::Passed,
        Ok(_) => Verdict::Failed(match Reply::from(end.clone()).expected() {
            Some(came) => format!("got {came}, expected {}", example.output),
            None => "the inputs do not fit the function".into(),
        }),
        Err(Stop::Limit(Limit::Steps | Limit::Depth)) => Verdict::OutOfSteps,
        Err(stop) => Verdict::Undecided(stop.to_string()),
    }
}
