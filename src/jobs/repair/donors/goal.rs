//! The tests that one step of a repair must pass, and the trials of texts on them.
//!
//! Several functions may be broken, so the tests are taken in groups, by the functions that they
//! call. A test in a group that is still to be mended may pass by accident, and so binds nobody.

use std::collections::{BTreeMap, BTreeSet};

use super::super::Subject;
use crate::runtime::suite::{Attempt, Run, Trial, USUAL_STEPS, Verdict};

/// A part of a donor gets this many times the steps that a test took before, and at least the next.
const SLOWDOWN: u64 = 8;
const FEWEST_STEPS: u64 = 200_000;
/// What mending one function may cost, in steps.
const MOST_WORK: u64 = 600_000_000;
/// The failing tests by which a patch that does not pass shows that it is on the way.
const MOST_WATCHED: usize = 8;

pub struct Goal<'a> {
    subject: &'a Subject<'a>,
    /// The runs of the group that is being mended.
    pub group: Vec<&'a Run>,
    /// The last to refute a text comes first.
    attempts: Vec<Attempt>,
    failing: Vec<usize>,
    work: u64,
}

impl<'a> Goal<'a> {
    /// One for each group with a failure. Helpers mostly precede their callers, and so do theirs.
    pub fn all(subject: &'a Subject, runs: &'a [Run]) -> Vec<Self> {
        let mut groups = BTreeMap::<BTreeSet<&str>, Vec<&Run>>::new();
        for run in runs {
            let called = run.calls.iter().map(|call| &*call.callee.name);
            groups.entry(called.collect()).or_default().push(run);
        }
        let fails = |group: &Vec<&Run>| group.iter().any(|run| run.verdict.is_against());
        let (mut failing, sound): (Vec<_>, Vec<_>) = groups.into_values().partition(fails);
        let last_line = |run: &&Run| run.lines.as_ref()?.last().copied();
        failing.sort_by_key(|group| group.iter().filter_map(last_line).max());
        let sound = sound.concat();
        failing
            .into_iter()
            .map(|group| Self::new(subject, group, &sound))
            .collect()
    }

    fn new(subject: &'a Subject, group: Vec<&'a Run>, sound: &[&Run]) -> Self {
        let (failed, passed): (Vec<&Run>, Vec<_>) =
            group.iter().partition(|run| run.verdict.is_against());
        let all = failed.iter().chain(&passed).chain(sound);
        Self {
            subject,
            attempts: all.map(|run| attempt(run)).collect(),
            failing: failed
                .iter()
                .take(MOST_WATCHED)
                .map(|run| run.test)
                .collect(),
            group,
            work: 0,
        }
    }

    /// Each function has an allowance of its own.
    pub fn renew(&mut self) {
        self.work = 0;
    }

    pub fn can_go_on(&self) -> bool {
        self.work < MOST_WORK && self.subject.has_time()
    }

    /// For a whole donor, which may be slower than the user's code. Its parts then get more steps.
    pub fn is_met_patiently(&mut self, text: &str) -> Result<bool, String> {
        let patient = |one: &Attempt| Attempt {
            steps: one.steps.max(USUAL_STEPS),
            ..*one
        };
        let trial = self.run(
            text,
            &Vec::from_iter(self.attempts.iter().map(patient)),
            true,
        )?;
        if trial.is_passed() {
            for (known, run) in self.attempts.iter_mut().zip(trial.runs()) {
                known.steps = known.steps.max(attempt(run).steps);
            }
        }
        Ok(self.hear(&trial))
    }

    pub fn is_met(&mut self, text: &str) -> Result<bool, String> {
        let trial = self.run(text, &self.attempts.clone(), true)?;
        Ok(self.hear(&trial))
    }

    /// How many of the watched tests it mends, if it breaks none, and whether it passes all.
    pub fn mended(&mut self, text: &str) -> Result<(usize, bool), String> {
        let is_watched = |one: &Attempt| self.failing.contains(&one.test);
        let (watched, mut rest): (Vec<_>, Vec<_>) =
            self.attempts.iter().copied().partition(is_watched);
        let trial = self.run(text, &watched, false)?;
        let mended = trial
            .runs()
            .iter()
            .filter(|run| run.verdict == Verdict::Passed)
            .count();
        if mended == 0 {
            return Ok((0, false));
        }
        let failed = |one: &Attempt| {
            self.group
                .iter()
                .any(|run| run.test == one.test && run.verdict.is_against())
        };
        rest.sort_by_key(failed);
        let passing = rest.iter().filter(|one| !failed(one)).count();
        let others = self.run(text, &rest, true)?;
        let passed = others
            .runs()
            .iter()
            .filter(|run| run.verdict == Verdict::Passed)
            .count();
        let is_complete = mended == watched.len() && passed == rest.len();
        Ok((if passed < passing { 0 } else { mended }, is_complete))
    }

    /// Counts a request that is made elsewhere.
    pub fn charge(&mut self) {
        self.work += self.subject.language.editing().idiom().compiling;
    }

    fn run(&mut self, text: &str, attempts: &[Attempt], stops: bool) -> Result<Trial, String> {
        let trial = self.subject.suite.try_text(text, attempts, stops)?;
        let cost = |run: &Run| match run.verdict {
            Verdict::Undecided(_) => MOST_WORK / 4,
            _ => run.steps,
        };
        self.work += trial.runs().iter().map(cost).sum::<u64>();
        self.charge();
        Ok(trial)
    }

    /// Whether it passed. If not, the test that told comes first from now on.
    fn hear(&mut self, trial: &Trial) -> bool {
        if let Some(refuter) = trial
            .runs()
            .iter()
            .position(|run| run.verdict != Verdict::Passed)
        {
            self.attempts[..=refuter].rotate_right(1);
        }
        trial.is_passed()
    }
}

fn attempt(run: &Run) -> Attempt {
    let taken = if run.verdict == Verdict::OutOfSteps {
        0
    } else {
        run.steps
    };
    Attempt {
        test: run.test,
        steps: (SLOWDOWN * taken).max(FEWEST_STEPS),
    }
}
