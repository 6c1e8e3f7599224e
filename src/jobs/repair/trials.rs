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
/// A text that fails no test, but is too slow for some, gets these steps for them in turn.
const PATIENCE: [u64; 2] = [USUAL_STEPS, 10 * USUAL_STEPS];
/// What it takes to start one test, in steps.
const STARTING: u64 = 20_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    Passes,
    /// It passes so many of the failing tests, and breaks none.
    Mends(usize),
    /// With the passing test that it breaks, if it got that far.
    Refuted(Option<usize>),
    /// It may only need more steps than the first tests were given.
    Slow,
    /// A clock, a crash or the sandbox stopped it.
    Undecided,
}

/// The tests, as they stand for the text that is being edited.
pub struct Gauntlet {
    sentinels: Vec<Attempt>,
    /// Each with the number of texts that it has refuted.
    passing: Vec<(Attempt, u32)>,
    failing: Vec<Attempt>,
}

/// Runs texts, and counts the steps that this takes.
pub struct Runner<'a> {
    pub suite: &'a Judge,
    pub text: &'a str,
    pub compiling: u64,
    pub work: u64,
}

impl Runner<'_> {
    fn run(&mut self, attempts: &[Attempt], stops: bool) -> Result<Trial, String> {
        let trial = self.suite.try_text(self.text, attempts, stops)?;
        let cost = |(run, attempt): (&Run, &Attempt)| match run.verdict {
            Verdict::Undecided(_) => PATIENCE[1],
            _ => STARTING + run.steps.min(attempt.steps),
        };
        self.work += self.compiling + trial.runs().iter().zip(attempts).map(cost).sum::<u64>();
        Ok(trial)
    }
}

impl Gauntlet {
    pub fn new(runs: &[Run]) -> Self {
        let (mut failed, passed): (Vec<_>, Vec<_>) =
            runs.iter().partition(|run| run.verdict.is_against());
        failed.sort_by_key(|run| (run.steps, run.test));
        let mut usual = Vec::from_iter(passed.iter().map(|run| run.steps));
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
        Self {
            sentinels: sentinels(&failed).into_iter().map(attempt).collect(),
            passing: passed.into_iter().map(|run| (attempt(run), 0)).collect(),
            failing: failed.into_iter().map(attempt).collect(),
        }
    }

    pub fn failures(&self) -> usize {
        self.failing.len()
    }

    pub fn credit(&mut self, test: usize) {
        if let Some((_, refuted)) = self.passing.iter_mut().find(|(one, _)| one.test == test) {
            *refuted += 1;
        }
        self.passing
            .sort_by_key(|&(attempt, refuted)| (Reverse(refuted), attempt.steps, attempt.test));
    }

    /// `is_patient` is for a text that was [`Finding::Slow`].
    pub fn judge(&self, runner: &mut Runner, is_patient: bool) -> Result<Finding, String> {
        let first = match is_patient {
            true => runner.run(
                &with_steps(self.sentinels.iter().take(1), USUAL_STEPS),
                true,
            )?,
            false => runner.run(&self.sentinels, false)?,
        };
        let has = |holds: fn(&Verdict) -> bool| first.runs().iter().any(|run| holds(&run.verdict));
        Ok(match () {
            _ if has(|verdict| *verdict == Verdict::Passed) => self.judge_fully(runner)?,
            _ if has(|verdict| matches!(verdict, Verdict::Failed(_))) => Finding::Refuted(None),
            _ if has(|verdict| matches!(verdict, Verdict::Undecided(_))) => Finding::Undecided,
            _ if has(|verdict| *verdict == Verdict::OutOfSteps) && !is_patient => Finding::Slow,
            _ => Finding::Refuted(None),
        })
    }

    fn judge_fully(&self, runner: &mut Runner) -> Result<Finding, String> {
        let all = Vec::from_iter(
            self.passing
                .iter()
                .map(|one| one.0)
                .chain(self.failing.iter().copied()),
        );
        let Trial::Ran(mut runs) = runner.run(&all, true)? else {
            return Ok(Finding::Refuted(None));
        };
        let last = runs.last().filter(|_| runs.len() <= self.passing.len());
        if let Some(run) = last.filter(|run| matches!(run.verdict, Verdict::Failed(_))) {
            return Ok(Finding::Refuted(Some(run.test)));
        }
        if runs.len() < all.len() {
            runs.extend_from_slice(runner.run(&all[runs.len()..], false)?.runs());
        }
        wait_for_slow(runner, &mut runs)?;
        let is_unpassed = |run: &&Run| run.verdict != Verdict::Passed;
        let broken = runs.iter().take(self.passing.len()).find(is_unpassed);
        Ok(match (broken, runs.iter().filter(is_unpassed).count()) {
            _ if runs.len() < all.len() => Finding::Undecided,
            (Some(run), _) => Finding::Refuted(Some(run.test)),
            (None, 0) => Finding::Passes,
            (None, left) => Finding::Mends(self.failing.len() - left),
        })
    }
}

/// Gives more steps to the tests that ran out, as long as nothing else speaks against the text.
fn wait_for_slow(runner: &mut Runner, runs: &mut [Run]) -> Result<(), String> {
    for steps in PATIENCE {
        let unpassed = Vec::from_iter(runs.iter().filter(|run| run.verdict != Verdict::Passed));
        let is_hopeless = steps > USUAL_STEPS && unpassed.len() > 2;
        if unpassed.is_empty()
            || is_hopeless
            || unpassed
                .iter()
                .any(|run| run.verdict != Verdict::OutOfSteps)
        {
            break;
        }
        let attempts = Vec::from_iter(unpassed.iter().map(|run| Attempt {
            test: run.test,
            steps,
        }));
        for again in runner.run(&attempts, true)?.runs() {
            runs.iter_mut()
                .filter(|run| run.test == again.test)
                .for_each(|run| *run = again.clone());
        }
    }
    Ok(())
}

fn with_steps<'a>(attempts: impl Iterator<Item = &'a Attempt>, steps: u64) -> Vec<Attempt> {
    attempts
        .map(|&attempt| Attempt { steps, ..attempt })
        .collect()
}

/// The quickest failures that reach different lines, since those may have different causes.
fn sentinels<'a>(failed: &[&'a Run]) -> Vec<&'a Run> {
    let mut chosen = Vec::<&Run>::new();
    let is_affordable = |run: &&&Run| run.steps <= SLOWDOWN * failed[0].steps.max(FEWEST_STEPS);
    for run in failed.iter().filter(is_affordable) {
        let is_new = run.lines.is_none() || chosen.iter().all(|one| one.lines != run.lines);
        if chosen.len() < MOST_SENTINELS && is_new {
            chosen.push(run);
        }
    }
    chosen
}
