//! What completion asks of the tests: which of them a text passes, and which call a stub.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Error, Result};

use super::stub::Stub;
use crate::jobs::patching::Judge;
use crate::runtime::suite::{Callee, PATIENT_STEPS, Run, Trial, USUAL_STEPS, Verdict};
use crate::value::{Example, decode_text};

/// Each may turn out to be endless, which costs seconds.
const MOST_SLOW_TEXTS: usize = 3;

/// The numbers of some tests.
pub type Passed = BTreeSet<usize>;

pub struct Jury<'a> {
    judge: &'a Judge,
    tell: &'a dyn Fn(String),
    /// How many more slow texts get more steps.
    patience: Cell<usize>,
}

fn passed_among(runs: &[Run]) -> Passed {
    let passed = runs.iter().filter(|run| run.verdict == Verdict::Passed);
    passed.map(|run| run.test).collect()
}

fn is_undecided(run: &Run) -> bool {
    matches!(run.verdict, Verdict::Undecided(_))
}

/// Whether it has passed some tests, and failed none but for its steps.
fn is_only_slow(runs: &[Run]) -> bool {
    let with = |verdict: Verdict| runs.iter().filter(|run| run.verdict == verdict).count();
    let (passed, slow) = (with(Verdict::Passed), with(Verdict::OutOfSteps));
    passed > 0 && slow > 0 && passed + slow == runs.len()
}

impl<'a> Jury<'a> {
    pub fn new(judge: &'a Judge, tell: &'a dyn Fn(String)) -> Self {
        Self {
            judge,
            tell,
            patience: Cell::new(MOST_SLOW_TEXTS),
        }
    }

    /// Of the tests that are read.
    pub fn count(&self) -> usize {
        self.judge.attempts(USUAL_STEPS).len()
    }

    /// `None` if the text does not compile. With `stops`, the first failure ends the trial.
    pub fn passed(&self, text: &str, donors: &str, stops: bool) -> Result<Option<Passed>> {
        let attempts = self.judge.attempts(USUAL_STEPS);
        let trial = self
            .judge
            .try_text(text, &attempts, stops)
            .map_err(Error::msg)?;
        (self.tell)(format!("Tried {donors}: {}", self.account(&trial)));
        // Examples are only calls, and those of a text that does not compile are undecided.
        if trial.runs().iter().all(is_undecided) {
            return Ok(None);
        }
        let mut passed = passed_among(trial.runs());
        if is_only_slow(trial.runs()) {
            passed.append(&mut self.passed_slowly(text, &passed)?);
        }
        Ok(Some(passed))
    }

    /// Of the other tests.
    fn passed_slowly(&self, text: &str, passed: &Passed) -> Result<Passed> {
        let Some(patience) = self.patience.get().checked_sub(1) else {
            return Ok(Passed::new());
        };
        self.patience.set(patience);
        let mut rest = self.judge.attempts(PATIENT_STEPS);
        rest.retain(|attempt| !passed.contains(&attempt.test));
        let trial = self.judge.try_text(text, &rest, true).map_err(Error::msg)?;
        Ok(passed_among(trial.runs()))
    }

    fn account(&self, trial: &Trial) -> String {
        if let Trial::Broken(complaint) = trial {
            return format!("does not build: {complaint}");
        }
        let Some(run) = trial
            .runs()
            .iter()
            .find(|run| run.verdict != Verdict::Passed)
        else {
            return "passes".into();
        };
        let name = &self.judge.tests()[run.test].name;
        match &run.verdict {
            Verdict::Failed(why) | Verdict::Undecided(why) | Verdict::Unread(why) => {
                format!("{name}: {why}")
            }
            _ => format!("{name} is slow or endless"),
        }
    }

    /// With the stubs as they are, some by accident.
    pub fn passed_already(&self) -> Passed {
        passed_among(self.judge.baseline().runs())
    }

    /// Of those, the ones that call no stub.
    pub fn passed_rightly(&self, stubs: &[Stub]) -> Passed {
        stubs
            .iter()
            .fold(self.passed_already(), |rest, stub| &rest - &stub.tests)
    }

    /// With whether the order of an output's items is free.
    pub fn examples(&self, callee: &Callee) -> (Vec<Example>, bool) {
        let found = self.judge.examples(callee);
        (found.examples, found.is_unordered)
    }

    /// Those that call a function, or reach its body. `lines` are its first and its last.
    pub fn tests_of(&self, callee: &Callee, lines: (u32, u32)) -> BTreeSet<usize> {
        let is_inside = |line: &u32| (lines.0 + 1..=lines.1).contains(line);
        let calls = |run: &&Run| {
            run.calls.iter().any(|call| callee.covers(&call.callee))
                || run.lines.iter().flatten().any(is_inside)
        };
        let runs = self.judge.baseline().runs().iter();
        runs.filter(calls).map(|run| run.test).collect()
    }

    pub fn files(&self) -> Vec<PathBuf> {
        let files = self.judge.tests().iter().map(|test| test.file.clone());
        BTreeSet::from_iter(files.filter(|file| file.is_file()))
            .into_iter()
            .collect()
    }

    /// The texts of the files with the tests.
    pub fn sources(&self) -> Vec<String> {
        let bytes = self
            .files()
            .into_iter()
            .filter_map(|file| fs::read(file).ok());
        bytes.map(|bytes| decode_text(&bytes)).collect()
    }
}
