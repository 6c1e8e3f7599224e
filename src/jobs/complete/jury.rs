//! What completion asks of the tests: which of them a text passes, and which call a stub.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Error, Result};

use super::stub::Stub;
use crate::jobs::patching::Judge;
use crate::runtime::suite::{Callee, Run, Trial, USUAL_STEPS, Verdict};
use crate::value::{Example, decode_text};

/// The numbers of some tests.
pub type Passed = BTreeSet<usize>;

pub struct Jury<'a> {
    judge: &'a Judge,
}

fn passed_among(runs: &[Run]) -> Passed {
    let passed = runs.iter().filter(|run| run.verdict == Verdict::Passed);
    passed.map(|run| run.test).collect()
}

fn is_undecided(run: &Run) -> bool {
    matches!(run.verdict, Verdict::Undecided(_))
}

impl<'a> Jury<'a> {
    pub fn new(judge: &'a Judge) -> Self {
        Self { judge }
    }

    /// Of the tests that are read.
    pub fn count(&self) -> usize {
        self.judge.attempts(USUAL_STEPS).len()
    }

    /// `None` if the text does not compile. With `stops`, the first failure ends the trial.
    pub fn passed(&self, text: &str, stops: bool) -> Result<Option<Passed>> {
        let trial = self
            .judge
            .try_text(text, &self.judge.attempts(USUAL_STEPS), stops);
        Ok(match trial.map_err(Error::msg)? {
            Trial::Broken(_) => None,
            // Examples are only calls, and those of a text that does not compile end so.
            Trial::Ran(runs) if runs.iter().all(is_undecided) => None,
            Trial::Ran(runs) => Some(passed_among(&runs)),
        })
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
