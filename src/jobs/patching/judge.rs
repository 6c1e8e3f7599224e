//! Decides whether a text does what the user's tests and examples ask, whatever runs them.

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::IndexSet;

use super::evaluator::Evaluator;
use super::given::Given;
use super::{Original, TestCommand};
use crate::jobs::function::Home;
use crate::runtime::Runtimes;
use crate::runtime::suite::{
    Attempt, Call, Callee, Examples, GENEROUS_STEPS, Inputs, Run, Suite, Test, Trial, USUAL_STEPS,
    Verdict,
};
use crate::symbolic::{Outcome, Stop};
use crate::value::Example;

/// What texts are tried with.
pub enum Trials {
    /// The sandboxed runtime, for tests and examples.
    Runtime(Box<Suite>),
    /// The evaluator, for examples alone.
    Evaluator(Box<Evaluator>),
    /// The user's command as the only test, for the texts that another judge passes.
    Command(Arc<TestCommand>, Box<Judge>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    Evaluated,
    Executed,
}

/// Its methods are those of a [`Suite`] whose last tests are the examples.
pub struct Judge {
    trials: Trials,
    given: Option<Given>,
    tests: Vec<Test>,
    baseline: Trial,
}

impl Trials {
    pub fn evaluating(home: Home, original: &Original) -> Self {
        let path = original.path.clone();
        Self::Evaluator(Box::new(Evaluator { home, path }))
    }
}

impl Judge {
    pub fn new(trials: Trials) -> Self {
        let (tests, baseline) = match &trials {
            Trials::Runtime(suite) => (suite.tests().to_vec(), suite.baseline().clone()),
            Trials::Evaluator(_) => (Vec::new(), Trial::Ran(Vec::new())),
            Trials::Command(command, _) => (vec![command.as_test()], Trial::Ran(Vec::new())),
        };
        Self {
            trials,
            given: None,
            tests,
            baseline,
        }
    }

    /// Makes the command the only test, and runs it on the text as it is. The tests so far become
    /// a gate before it.
    pub fn behind(self, command: Arc<TestCommand>, text: &str) -> Result<Self, String> {
        let mut judge = Self::new(Trials::Command(command, Box::new(self)));
        judge.baseline = judge.try_text(text, &judge.attempts(USUAL_STEPS), false)?;
        Ok(judge)
    }

    /// Adds examples of one function as tests, and tries the text as it is on them.
    pub fn give(
        &mut self,
        callee: Callee,
        examples: Vec<Example>,
        text: &str,
    ) -> Result<(), String> {
        let first = self.tests.len();
        let given = self.given.insert(Given {
            callee,
            examples,
            first,
        });
        self.tests.extend(given.tests());
        let mut attempts = self.attempts(USUAL_STEPS);
        attempts.retain(|attempt| attempt.test >= first);
        let tried = self.try_examples(text, &attempts)?;
        if let Trial::Ran(runs) = &mut self.baseline {
            runs.extend(tried);
        }
        Ok(())
    }

    pub fn admit(&self, runtimes: &Runtimes, text: &str) -> Result<(), String> {
        match &self.trials {
            Trials::Runtime(suite) => suite.admit(runtimes, text),
            Trials::Evaluator(_) | Trials::Command(..) => Ok(()),
        }
    }

    pub fn evidence(&self) -> Evidence {
        match self.trials {
            Trials::Evaluator(_) => Evidence::Evaluated,
            Trials::Runtime(_) | Trials::Command(..) => Evidence::Executed,
        }
    }

    /// Whether a trial may be a run of the user's command, outside the sandbox.
    pub fn is_command(&self) -> bool {
        matches!(self.trials, Trials::Command(..))
    }

    pub fn tests(&self) -> &[Test] {
        &self.tests
    }

    pub fn baseline(&self) -> &Trial {
        &self.baseline
    }

    /// What the compiler says of the text as it is, if that does not build.
    pub fn complaint(&self) -> Option<&str> {
        match &self.baseline {
            Trial::Broken(message) => Some(message),
            Trial::Ran(_) => None,
        }
    }

    /// The numbers of the tests that are read, and that the text as it is does not pass.
    pub fn failing(&self) -> impl Iterator<Item = usize> {
        let passed = self
            .baseline
            .runs()
            .iter()
            .filter(|run| run.verdict == Verdict::Passed);
        let passed = BTreeSet::from_iter(passed.map(|run| run.test));
        let read = self
            .attempts(USUAL_STEPS)
            .into_iter()
            .map(|attempt| attempt.test);
        read.filter(move |test| !passed.contains(test))
    }

    /// The call behind each example, of any function.
    pub fn example_calls(&self) -> Vec<Call> {
        let calls = self.baseline.runs().iter().flat_map(|run| &run.calls);
        let callees = IndexSet::<_>::from_iter(calls.map(|call| &call.callee));
        let origins = callees
            .into_iter()
            .flat_map(|callee| self.examples(callee).origins);
        origins.map(|(_, call)| call).collect()
    }

    pub fn attempts(&self, steps: u64) -> Vec<Attempt> {
        let numbers = (0..self.tests.len()).filter(|&test| self.tests[test].unread.is_none());
        numbers.map(|test| Attempt { test, steps }).collect()
    }

    pub fn examples(&self, callee: &Callee) -> Examples {
        Examples::among(self.baseline.runs(), callee)
    }

    pub fn try_text(&self, text: &str, attempts: &[Attempt], stops: bool) -> Result<Trial, String> {
        self.trial(text, attempts, stops, |suite, own| {
            suite.try_text(text, own, stops)
        })
    }

    pub fn trace(&self, text: &str, attempts: &[Attempt]) -> Result<Trial, String> {
        self.trial(text, attempts, false, |suite, own| suite.trace(text, own))
    }

    pub fn watch(&self, text: &str, attempts: &[Attempt]) -> Result<Trial, String> {
        self.trial(text, attempts, false, |suite, own| suite.watch(text, own))
    }

    pub fn confirm(&self, text: &str) -> Result<Trial, String> {
        let attempts = self.attempts(GENEROUS_STEPS);
        self.trial(text, &attempts, false, |suite, _| suite.confirm(text))
    }

    pub fn call(
        &self,
        text: &str,
        callee: &Callee,
        inputs: &[Inputs],
        steps: u64,
    ) -> Result<Vec<Result<Outcome, Stop>>, String> {
        match &self.trials {
            Trials::Runtime(suite) => suite.call(text, callee, inputs, steps),
            Trials::Evaluator(evaluator) => Ok(evaluator.call(text, callee, inputs, steps)),
            Trials::Command(_, gate) => gate.call(text, callee, inputs, steps),
        }
    }

    /// Keeps the order of the attempts, and gives each stretch of them to whoever can make it.
    fn trial(
        &self,
        text: &str,
        attempts: &[Attempt],
        stops: bool,
        in_suite: impl Fn(&Suite, &[Attempt]) -> Result<Trial, String>,
    ) -> Result<Trial, String> {
        let is_example = |attempt: &Attempt| {
            (self.given.as_ref()).is_some_and(|given| attempt.test >= given.first)
        };
        // An endless loop would use up the steps of every example that went with the first.
        let is_alone = |attempt: &Attempt| stops && is_example(attempt) && *attempt == attempts[0];
        let mut runs = Vec::new();
        for stretch in attempts.chunk_by(|a, b| is_example(a) == is_example(b) && !is_alone(a)) {
            match &self.trials {
                Trials::Command(command, gate) => match gate.objection(text)? {
                    Some(run) => runs.push(Run { test: 0, ..run }),
                    None => runs.push(command.as_run(text)?),
                },
                Trials::Runtime(suite) if !is_example(&stretch[0]) => {
                    match in_suite(suite, stretch)? {
                        Trial::Ran(own) => runs.extend(own),
                        broken => return Ok(broken),
                    }
                }
                _ => runs.extend(self.try_examples(text, stretch)?),
            }
            let against = runs.iter().position(|run| run.verdict.is_against());
            if let Some(last) = against.filter(|_| stops) {
                runs.truncate(last + 1);
                break;
            }
        }
        Ok(Trial::Ran(runs))
    }

    /// The first test that a text does not pass.
    fn objection(&self, text: &str) -> Result<Option<Run>, String> {
        Ok(
            match self.try_text(text, &self.attempts(USUAL_STEPS), true)? {
                Trial::Ran(runs) => runs.into_iter().find(|run| run.verdict.is_against()),
                Trial::Broken(message) => Some(Run {
                    test: 0,
                    verdict: Verdict::Failed(message),
                    steps: 0,
                    lines: None,
                    calls: Vec::new(),
                }),
            },
        )
    }

    fn try_examples(&self, text: &str, attempts: &[Attempt]) -> Result<Vec<Run>, String> {
        let Some(given) = &self.given else {
            return Ok(Vec::new());
        };
        let inputs = Vec::from_iter(attempts.iter().map(|attempt| given.inputs(attempt)));
        let steps = attempts.iter().map(|attempt| attempt.steps).max();
        let ends = self.call(text, &given.callee, &inputs, steps.unwrap_or(0))?;
        let ended = attempts.iter().zip(ends);
        Ok(ended
            .map(|(attempt, end)| given.run(attempt, end))
            .collect())
    }
}

pub fn count_passed(trial: &Trial) -> usize {
    let runs = trial.runs().iter();
    runs.filter(|run| run.verdict == Verdict::Passed).count()
}
