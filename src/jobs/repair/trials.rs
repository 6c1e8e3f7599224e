//! Tries one text on the tests, so that a bad one, as nearly all are, is found out cheaply.
//!
//! A few quick failing tests come first. Only a text that passes one of them meets the others, and
//! then those first that have refuted most.

use std::cmp::Reverse;

use crate::jobs::patching::Judge;
use crate::runtime::suite::{Attempt, Run, Trial, USUAL_STEPS, Verdict};

const MOST_SENTINELS: usize = 4;
/// A test first gets this many times the steps that it took before the edit, and at least the next.
const SLOWDOWN: u64 = 8;
const FEWEST_STEPS: u64 = 500_000;
/// What one or two tests get at last, if the user's own text is slow on them too.
const MOST_STEPS: u64 = 10 * USUAL_STEPS;
/// What it takes to start one test, in steps.
const STARTING: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Passes,
    /// It passes so many of the failing tests, and breaks none.
    Mends(usize),
    /// The same, where it only does not finish one or two tests that were heavy before too.
    Unfinished(usize),
    /// With the passing test that it breaks, if it got that far.
    Refuted(Option<usize>),
    /// It may only need more steps than the first tests were given.
    Slow,
    /// It fails no test and finishes some, but needs more steps for the others.
    Promising,
    /// A clock, a crash or the sandbox stopped it.
    Undecided,
}

/// The tests, as they stand for the text that is being edited.
pub struct Gauntlet {
    sentinels: Vec<Attempt>,
    hurdles: Vec<Hurdle>,
    /// Whether the tests share state, so that they must be run in their own order.
    is_ordered: bool,
}

struct Hurdle {
    attempt: Attempt,
    is_failing: bool,
    /// How many texts it has refuted.
    refuted: u32,
}

/// Runs texts, and counts the steps that this takes.
pub struct Runner<'a> {
    pub suite: &'a Judge,
    pub text: &'a str,
    pub compiling: u64,
    /// How many steps of work each step of a test is.
    pub slowness: u64,
    pub work: u64,
}

impl Runner<'_> {
    fn run(&mut self, attempts: &[Attempt], stops: bool) -> Result<Trial, String> {
        let trial = self.suite.try_text(self.text, attempts, stops)?;
        let cost = |(run, attempt): (&Run, &Attempt)| match run.verdict {
            Verdict::Undecided(_) => 2 * USUAL_STEPS,
            _ => STARTING + self.slowness * run.steps.min(attempt.steps),
        };
        self.work += self.compiling + trial.runs().iter().zip(attempts).map(cost).sum::<u64>();
        Ok(trial)
    }
}

impl Gauntlet {
    pub fn new(runs: &[Run], is_ordered: bool) -> Self {
        let hurdle = |(run, attempt): (&Run, _)| Hurdle {
            attempt,
            is_failing: run.verdict.is_against(),
            refuted: 0,
        };
        let hurdles = Vec::from_iter(runs.iter().zip(hasty_attempts(runs)).map(hurdle));
        let chosen = match is_ordered {
            true => Vec::from_iter(0..=hurdles.iter().position(|one| one.is_failing).unwrap_or(0)),
            false => sentinels(runs),
        };
        let sentinels = chosen
            .into_iter()
            .filter_map(|at| Some(hurdles.get(at)?.attempt))
            .collect();
        let mut gauntlet = Self {
            sentinels,
            hurdles,
            is_ordered,
        };
        gauntlet.arrange();
        gauntlet
    }

    pub fn failures(&self) -> usize {
        self.hurdles.iter().filter(|one| one.is_failing).count()
    }

    pub fn credit(&mut self, test: usize) {
        let own = self
            .hurdles
            .iter_mut()
            .filter(|one| one.attempt.test == test);
        own.for_each(|one| one.refuted += 1);
        self.arrange();
    }

    fn arrange(&mut self) {
        if !self.is_ordered {
            (self.hurdles)
                .sort_by_key(|one| (one.is_failing, Reverse(one.refuted), one.attempt.steps));
        }
    }

    /// `is_patient` is for a text that was [`Finding::Slow`] or [`Finding::Promising`].
    pub fn judge(&self, runner: &mut Runner, is_patient: bool) -> Result<Finding, String> {
        let first = match is_patient {
            true => runner.run(&with_steps(self.sentinels.iter(), USUAL_STEPS), true)?,
            false => runner.run(&self.sentinels, self.is_ordered)?,
        };
        let telling = if self.is_ordered {
            first.runs().len().saturating_sub(1)
        } else {
            0
        };
        let verdicts = first.runs()[telling..].iter().map(|run| &run.verdict);
        let hope = |verdict: &&Verdict| match verdict {
            Verdict::Passed => 3,
            Verdict::Failed(_) | Verdict::Unread(_) => 2,
            Verdict::Undecided(_) => 1,
            Verdict::OutOfSteps => 0,
        };
        Ok(match verdicts.max_by_key(hope) {
            Some(Verdict::Passed) => self.judge_fully(runner, is_patient)?,
            Some(Verdict::Undecided(_)) => Finding::Undecided,
            Some(Verdict::OutOfSteps) if !is_patient => Finding::Slow,
            _ => Finding::Refuted(None),
        })
    }

    fn judge_fully(&self, runner: &mut Runner, is_patient: bool) -> Result<Finding, String> {
        let all = Vec::from_iter(self.hurdles.iter().map(|one| one.attempt));
        let mut runs = runner.run(&all, !self.is_ordered)?.runs().to_vec();
        if let Some(run) = self
            .broken(&runs)
            .filter(|run| run.verdict != Verdict::OutOfSteps)
        {
            return Ok(Finding::Refuted(Some(run.test)));
        }
        if runs.len() < all.len() {
            runs.extend_from_slice(runner.run(&all[runs.len()..], false)?.runs());
        }
        if !is_patient && !slow_tests(&runs).is_empty() {
            return Ok(Finding::Promising);
        }
        let is_unfinished = wait_for_slow(runner, &mut runs)?;
        let left = runs
            .iter()
            .filter(|run| run.verdict != Verdict::Passed)
            .count();
        Ok(match self.broken(&runs) {
            _ if runs.len() < all.len() => Finding::Undecided,
            Some(run) => Finding::Refuted(Some(run.test)),
            None if left == 0 => Finding::Passes,
            None if is_unfinished => Finding::Unfinished(self.failures() - left),
            None => Finding::Mends(self.failures() - left),
        })
    }

    /// The first test that no longer passes.
    fn broken<'r>(&self, runs: &'r [Run]) -> Option<&'r Run> {
        let mut both = runs.iter().zip(&self.hurdles);
        Some(
            both.find(|(run, hurdle)| !hurdle.is_failing && run.verdict != Verdict::Passed)?
                .0,
        )
    }
}

/// Whether the tests that finish go another way when they are run backwards.
pub fn depend_on_order(suite: &Judge, text: &str) -> Result<bool, String> {
    let mut runs = suite.baseline().runs().to_vec();
    runs.retain(|run| matches!(run.verdict, Verdict::Passed | Verdict::Failed(_)));
    runs.reverse();
    if runs.len() < 2 {
        return Ok(false);
    }
    let again = suite.trace(text, &hasty_attempts(&runs))?;
    let differs = |(one, other): (&Run, &Run)| {
        one.verdict.is_against() != other.verdict.is_against() || one.lines != other.lines
    };
    Ok(runs.iter().zip(again.runs()).any(differs))
}

fn hasty_attempts(runs: &[Run]) -> Vec<Attempt> {
    let passed = runs.iter().filter(|run| run.verdict == Verdict::Passed);
    let mut usual = Vec::from_iter(passed.map(|run| run.steps));
    usual.sort_unstable();
    let usual = usual.get(usual.len() / 2).copied().unwrap_or(0);
    let attempt = |run: &Run| {
        let own = if run.verdict == Verdict::OutOfSteps {
            0
        } else {
            run.steps
        };
        Attempt {
            test: run.test,
            steps: (SLOWDOWN * own.max(usual)).max(FEWEST_STEPS),
        }
    };
    runs.iter().map(attempt).collect()
}

/// The tests that ran out of steps, unless something else speaks against the text.
fn slow_tests(runs: &[Run]) -> Vec<usize> {
    let unpassed = || runs.iter().filter(|run| run.verdict != Verdict::Passed);
    let is_only_slow = unpassed().all(|run| run.verdict == Verdict::OutOfSteps);
    unpassed()
        .filter(|_| is_only_slow)
        .map(|run| run.test)
        .collect()
}

/// Gives the slow tests more steps, and tells whether only heavy ones are then left.
fn wait_for_slow(runner: &mut Runner, runs: &mut [Run]) -> Result<bool, String> {
    let before = runner.suite.baseline().runs();
    let is_heavy = |test: &usize| {
        let mut own = before.iter().filter(|run| run.test == *test);
        own.any(|run| run.verdict == Verdict::OutOfSteps || SLOWDOWN * run.steps > USUAL_STEPS)
    };
    for steps in [USUAL_STEPS, MOST_STEPS] {
        let slow = slow_tests(runs);
        if slow.is_empty() || steps == MOST_STEPS && (slow.len() > 2 || !slow.iter().all(is_heavy))
        {
            return Ok(false);
        }
        let attempts = Vec::from_iter(slow.into_iter().map(|test| Attempt { test, steps }));
        for again in runner.run(&attempts, true)?.runs() {
            let same = runs.iter_mut().filter(|run| run.test == again.test);
            same.for_each(|run| *run = again.clone());
        }
    }
    Ok(!slow_tests(runs).is_empty())
}

fn with_steps<'a>(attempts: impl Iterator<Item = &'a Attempt>, steps: u64) -> Vec<Attempt> {
    attempts
        .map(|&attempt| Attempt { steps, ..attempt })
        .collect()
}

/// The positions of the quickest failures that reach different lines, and so may differ in cause.
fn sentinels(runs: &[Run]) -> Vec<usize> {
    let mut failed = Vec::from_iter((0..runs.len()).filter(|&at| runs[at].verdict.is_against()));
    failed.sort_by_key(|&at| runs[at].steps);
    let mut chosen = Vec::<usize>::new();
    for &at in &failed {
        let Run { lines, steps, .. } = &runs[at];
        let is_new = lines.is_none() || chosen.iter().all(|&one| runs[one].lines != *lines);
        let is_quick = *steps <= SLOWDOWN * runs[failed[0]].steps.max(FEWEST_STEPS);
        if chosen.len() < MOST_SENTINELS && is_new && is_quick {
            chosen.push(at);
        }
    }
    chosen
}
