//! Runs a project's tests against many texts of one of its files, the subject.
//!
//! The workers know the test frameworks. This module knows none, and nothing of why a text is tried.

mod annex;
mod examples;
mod layout;
mod replies;
mod staging;
mod trial;

use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

pub use examples::Examples;
pub use layout::{find_tests, project_folder};
pub use trial::{Attempt, Call, Callee, Expectation, Inputs, Run, Test, Trial, Verdict};

use super::Runtimes;
use super::pool::{Hired, Pool, text_of};
use super::worker::{Failure, Reply};
use crate::languages::Language;
use crate::symbolic::{Outcome, Stop};
use crate::value::Value;
use annex::Grounds;

/// Enough for nearly every test. An endless loop uses them up in about a tenth of a second.
pub const USUAL_STEPS: u64 = 40_000_000;
/// For a test that may only be slow.
pub const PATIENT_STEPS: u64 = 25 * USUAL_STEPS;
/// What a test gets when a text is confirmed.
pub const GENEROUS_STEPS: u64 = 5_000_000_000;

/// The reason for which a test is both unread and disabled, in every worker's words.
const SKIPPING: &str = "a test that skips itself";
/// For the tests to be compiled and listed, on a busy machine.
const COLLECTING: Duration = Duration::from_secs(120);
/// The clock only backs the steps up, so it allows for a machine that is this slow.
const SLOWEST_STEPS_A_SECOND: u64 = 20_000_000;
const LONGEST_REQUEST: Duration = Duration::from_secs(120);
/// A text is given up when it has hung or crashed this many workers.
const MOST_LOSSES: usize = 3;

/// The tests of one subject. Any number of threads may use it, and each gets a worker of its own.
///
/// Every error is one line of advice on a runtime that does not start, or a file that cannot be read.
pub struct Suite {
    pool: Pool,
    /// The value of `collect`, which each new worker is sent.
    collection: Value,
    tests: Vec<Test>,
    baseline: Trial,
    grounds: Grounds,
    /// Dropped after the workers that read it.
    _sources: TempDir,
}

/// What a trial records besides its verdicts.
#[derive(Clone, Copy, Default)]
struct Manner {
    stops: bool,
    lines: bool,
    calls: bool,
    is_fresh: bool,
}

impl Suite {
    /// Stages the subject with this text, and lists and watches its tests. `tests` are files or
    /// folders. With none, the tests are those in the subject itself, if any.
    pub fn open(
        runtimes: &Runtimes,
        language: &'static dyn Language,
        subject: &Path,
        text: &str,
        tests: &[PathBuf],
    ) -> Result<Self, String> {
        let mut suite = Self::collect(runtimes, language, subject, text, tests)?;
        suite.take_baseline(text)?;
        Ok(suite)
    }

    fn collect(
        runtimes: &Runtimes,
        language: &'static dyn Language,
        subject: &Path,
        text: &str,
        tests: &[PathBuf],
    ) -> Result<Self, String> {
        let runtime = runtimes.for_suites(language)?;
        let staged = staging::stage(language, subject, text, tests)?;
        let names = |files: &[PathBuf]| Value::List(files.iter().map(|it| text_of(it)).collect());
        let parts = [
            text_of(&staged.subject),
            names(&staged.tests),
            names(&staged.files),
        ];
        let mut suite = Self {
            pool: Pool::over(runtime, staged.folder.path().to_owned(), &[]),
            collection: Value::List(parts.into()),
            tests: Vec::new(),
            baseline: Trial::Ran(Vec::new()),
            grounds: Grounds {
                language,
                subject: subject.into(),
                tests: tests.into(),
                absent: staged.absent,
                annexes: Default::default(),
            },
            _sources: staged.folder,
        };
        let (hired, listed) = suite.hire(false)?;
        suite.pool.give_back(hired);
        suite.tests = replies::tests(listed, &staged.root).ok_or("the list of tests is garbled")?;
        Ok(suite)
    }

    /// Only a run shows that a test skips itself, or uses what a stand-in lacks.
    fn take_baseline(&mut self, text: &str) -> Result<(), String> {
        let mut baseline = self.watch(text, &self.attempts(USUAL_STEPS))?;
        if let Trial::Ran(runs) = &mut baseline {
            self.wait_for_slow(text, runs)?;
            for run in runs.iter() {
                if let Verdict::Unread(reason) = &run.verdict {
                    self.tests[run.test].unread = Some(reason.clone());
                    self.tests[run.test].is_disabled |= reason == SKIPPING;
                }
            }
            runs.retain(|run| self.tests[run.test].unread.is_none());
        }
        self.baseline = baseline;
        Ok(())
    }

    /// If a few tests run out of steps and no other fails, the text may be right and merely slow.
    fn wait_for_slow(&self, text: &str, runs: &mut [Run]) -> Result<(), String> {
        let most = runs.len() / 2;
        let against = Vec::from_iter(runs.iter_mut().filter(|run| run.verdict.is_against()));
        if against.len() > most || against.iter().any(|run| run.verdict != Verdict::OutOfSteps) {
            return Ok(());
        }
        for run in against {
            let attempt = Attempt {
                test: run.test,
                steps: PATIENT_STEPS,
            };
            match self.try_text(text, &[attempt], false)?.runs() {
                [again] if again.verdict == Verdict::Passed => {
                    (run.verdict, run.steps) = (Verdict::Passed, again.steps);
                }
                _ => break,
            }
        }
        Ok(())
    }

    /// All of them, with the unread ones. A test's number is its position here.
    pub fn tests(&self) -> &[Test] {
        &self.tests
    }

    /// How the text that the suite was opened with did on each test that is read, with lines and calls.
    pub fn baseline(&self) -> &Trial {
        &self.baseline
    }

    /// Every test that is read, in order, each with these steps.
    pub fn attempts(&self, steps: u64) -> Vec<Attempt> {
        let numbers = (0..self.tests.len()).filter(|&test| self.tests[test].unread.is_none());
        numbers.map(|test| Attempt { test, steps }).collect()
    }

    /// Runs tests in this order. With `stops`, the runs end at the first that is neither passed nor
    /// unread.
    pub fn try_text(&self, text: &str, attempts: &[Attempt], stops: bool) -> Result<Trial, String> {
        self.trial(
            text,
            attempts,
            Manner {
                stops,
                ..Manner::default()
            },
        )
    }

    /// Runs tests, and records the lines that each reaches.
    pub fn trace(&self, text: &str, attempts: &[Attempt]) -> Result<Trial, String> {
        self.trial(
            text,
            attempts,
            Manner {
                lines: true,
                ..Manner::default()
            },
        )
    }

    /// Runs tests, and records the lines that each reaches and the calls that it makes.
    pub fn watch(&self, text: &str, attempts: &[Attempt]) -> Result<Trial, String> {
        self.trial(
            text,
            attempts,
            Manner {
                lines: true,
                calls: true,
                ..Manner::default()
            },
        )
    }

    /// Runs every test that is read with generous limits, in a worker that has seen no other text.
    pub fn confirm(&self, text: &str) -> Result<Trial, String> {
        let manner = Manner {
            is_fresh: true,
            ..Manner::default()
        };
        self.trial(text, &self.attempts(GENEROUS_STEPS), manner)
    }

    /// What a function of this text does with each of the inputs, which all get these steps.
    pub fn call(
        &self,
        text: &str,
        callee: &Callee,
        inputs: &[Inputs],
        steps: u64,
    ) -> Result<Vec<Result<Outcome, Stop>>, String> {
        if let Some(annex) = self.annex_for(text) {
            return annex.call(text, callee, inputs, steps);
        }
        let apply = |inputs: &[Inputs]| {
            let request = replies::application(text, callee, inputs, steps);
            let reply = self.ask(
                "apply",
                &request,
                steps.saturating_mul(inputs.len() as u64),
                false,
            )?;
            Ok::<_, String>(reply.and_then(|reply| replies::ends(reply, inputs.len())))
        };
        let mut last = match apply(inputs)? {
            Ok(ends) => return Ok(ends),
            Err(failure) => failure,
        };
        let (mut ends, mut losses) = (Vec::new(), 1);
        for one in inputs.chunks(1) {
            match if losses < MOST_LOSSES {
                apply(one)?
            } else {
                Err(last)
            } {
                Ok(end) => ends.extend(end),
                Err(failure) => {
                    (last, losses) = (failure, losses + 1);
                    ends.push(Err(failure.into()));
                }
            }
        }
        Ok(ends)
    }

    fn trial(&self, text: &str, attempts: &[Attempt], manner: Manner) -> Result<Trial, String> {
        if let Some(annex) = self.annex_for(text) {
            return annex.trial(text, attempts, manner);
        }
        match self.request(text, attempts, manner)? {
            Ok(trial) => Ok(trial),
            Err(failure) => self.one_by_one(text, attempts, manner, failure),
        }
    }

    /// Finds the tests that are to blame for a lost worker.
    fn one_by_one(
        &self,
        text: &str,
        attempts: &[Attempt],
        manner: Manner,
        mut last: Failure,
    ) -> Result<Trial, String> {
        let (mut runs, mut losses) = (Vec::<Run>::new(), 1);
        for one in attempts.chunks(1) {
            let is_worthwhile = attempts.len() > 1 && losses < MOST_LOSSES;
            match if is_worthwhile {
                self.request(text, one, manner)?
            } else {
                Err(last)
            } {
                Ok(Trial::Ran(run)) => runs.extend(run),
                Ok(broken) => return Ok(broken),
                Err(failure) => {
                    (last, losses) = (failure, losses + 1);
                    runs.push(Run::undecided(one[0].test, Stop::from(failure).to_string()));
                }
            }
            if manner.stops && runs.last().is_some_and(|run| run.verdict.is_against()) {
                break;
            }
        }
        Ok(Trial::Ran(runs))
    }

    fn request(
        &self,
        text: &str,
        attempts: &[Attempt],
        manner: Manner,
    ) -> Result<Result<Trial, Failure>, String> {
        let request = replies::request(text, attempts, manner);
        let steps = attempts
            .iter()
            .fold(0, |sum, one| one.steps.saturating_add(sum));
        let reply = self.ask("try", &request, steps, manner.is_fresh)?;
        Ok(reply.and_then(|reply| replies::trial(reply, attempts, manner.stops)))
    }

    fn ask(
        &self,
        verb: &str,
        request: &Value,
        steps: u64,
        is_fresh: bool,
    ) -> Result<Result<Reply, Failure>, String> {
        let working = Duration::from_secs(steps / SLOWEST_STEPS_A_SECOND).min(LONGEST_REQUEST);
        let limit = 2 * self.pool.runtime.launch.patience + working;
        loop {
            let veteran = if is_fresh { None } else { self.pool.borrow() };
            let is_veteran = veteran.is_some();
            let mut hired = veteran.map_or_else(|| self.hire(is_fresh).map(|new| new.0), Ok)?;
            match hired.worker.ask(verb, request, limit) {
                // An earlier text may be to blame, or the thread that started it has ended.
                Err(Failure::Ended) if is_veteran => {}
                reply => {
                    if !is_fresh && reply.as_ref().is_ok_and(replies::is_harmless) {
                        self.pool.give_back(hired);
                    }
                    return Ok(reply);
                }
            }
        }
    }

    /// A new worker, with its list of the tests.
    fn hire(&self, is_varied: bool) -> Result<(Hired, Value), String> {
        let mut hired = self.pool.hire_varied(is_varied)?;
        let listed =
            self.pool
                .require(&mut hired.worker, "collect", &self.collection, COLLECTING)?;
        Ok((hired, listed))
    }
}
