//! Takes up in the real runtime what the evaluator could not decide.

use super::guesses::is_exhaustive;
use super::picking::picked;
use super::question::{judge, output_of};
use super::remote::Remote;
use super::trial::{Trial, Verdict};
use super::tuples::Tuples;
use super::{Attempt, Bench, Cost, Doubt, Match, Status, cost};
use crate::languages::Callable;
use crate::symbolic::{Outcome, Stop};
use crate::value::{Agreement, Value};

/// Batches double from the first size to the last, so that a slow function is noticed early.
const FIRST_BATCH: usize = 2;
const LAST_BATCH: usize = 64;
/// The calls that confirm a match, and those for outputs such as `true`, which chance gives often.
const CONFIRMATIONS: usize = 12;
const COMMONPLACE_CONFIRMATIONS: usize = 24;

/// How far an attempt has got in the runtime.
#[derive(Default)]
pub(super) enum Execution {
    /// The evaluator has answered all that it was asked.
    #[default]
    Needless,
    Due,
    Guessing(Tuples),
    Over,
}

impl Attempt<'_> {
    /// Whether running it might give a match that costs no more than this.
    pub fn is_worth_running(&self, ceiling: Cost) -> bool {
        let next = match &self.execution {
            Execution::Needless | Execution::Over => None,
            Execution::Due => Some(self.holes.len() as Cost),
            Execution::Guessing(tuples) => tuples.next_cost(),
        };
        self.is_open()
            && !self.is_relaxed()
            && next.is_some_and(|next| self.priority() + next <= ceiling)
    }

    /// Tries up to `most` guesses. Gives the first exact match, or else the nearest miss.
    pub fn execute(
        &mut self,
        bench: &mut Bench,
        remote: &Remote,
        ceiling: Cost,
        most: usize,
    ) -> Option<Match> {
        let execution = std::mem::replace(&mut self.execution, Execution::Over);
        let trial = Trial::new(self, bench).ok()?.through(remote);
        let tuples = match execution {
            Execution::Guessing(tuples) => tuples,
            _ => self.tuples(&trial),
        };
        let mut run = Run {
            trial,
            tuples,
            best: None,
            stop: None,
            is_over: false,
        };
        run.guess(remote, ceiling.saturating_sub(self.priority()), most);
        let status = self.status_after(&run);
        let Run {
            tuples,
            best,
            is_over,
            ..
        } = run;
        self.status = status;

        if !is_over {
            self.execution = Execution::Guessing(tuples);
        }
        best
    }

    fn status_after(&self, run: &Run) -> Status {
        let is_exhausted = run.tuples.next_cost().is_none()
            && self.holes.iter().all(|hole| is_exhaustive(&hole.kind));
        match &run.stop {
            _ if run.best.as_ref().is_some_and(Match::is_exact) => Status::Matched,
            Some(stop) => Status::Open(Doubt::Stopped(stop.clone())),
            None if is_exhausted => Status::RuledOut,
            None => Status::Open(Doubt::Because(
                "a value to invent for code that can only be run",
            )),
        }
    }
}

struct Run<'a, 'm> {
    trial: Trial<'a, 'm>,
    tuples: Tuples,
    best: Option<Match>,
    /// Why some guess got no verdict.
    stop: Option<Stop>,
    is_over: bool,
}

impl Run<'_, '_> {
    fn guess(&mut self, remote: &Remote, dearest: Cost, mut most: usize) {
        let mut size = FIRST_BATCH;
        while !self.is_over {
            let batch = self.take(size.min(most), dearest);
            if batch.is_empty() {
                return;
            }
            self.try_batch(&batch);
            remote.ration();
            most -= batch.len();
            size = LAST_BATCH.min(2 * size);
        }
    }

    fn take(&mut self, size: usize, dearest: Cost) -> Vec<Vec<Value>> {
        let next = || {
            self.tuples.next_cost().filter(|&cost| cost <= dearest)?;
            Some(self.tuples.take()?.into_iter().cloned().collect())
        };
        std::iter::from_fn(next).take(size).collect()
    }

    /// Guesses are screened together on one example. Those that pass are checked on all.
    fn try_batch(&mut self, batch: &[Vec<Value>]) {
        let screened = self.trial.screen(batch);
        self.is_over = screened.iter().all(Result::is_err);

        for (values, screened) in batch.iter().zip(screened) {
            let verdict = match screened {
                Err(stop) => Verdict::Undecided(stop),
                Ok(false) if !values.is_empty() => continue,
                Ok(_) => self.trial.check_remotely(&Vec::from_iter(values)),
            };
            let found = match verdict {
                Verdict::Undecided(stop) => {
                    self.is_over |= matches!(stop, Stop::Limit(_));
                    self.stop.get_or_insert(stop);
                    None
                }
                Verdict::Exact(found) => Some(found),
                Verdict::Refuted(near) => near,
                Verdict::GivenAway => None,
            };
            self.best = self
                .best
                .take()
                .into_iter()
                .chain(found)
                .min_by_key(Match::demerit);
        }
        self.is_over |= self.best.as_ref().is_some_and(Match::is_exact);
    }
}

impl Match {
    /// Whether the real code satisfies the examples, time after time. Only for a single call.
    pub fn confirm(
        &self,
        callable: &dyn Callable,
        remote: &Remote,
        unordered: bool,
    ) -> Result<bool, Stop> {
        let rounds = self.satisfied.iter().cycle().take(self.confirmations());
        let calls: Vec<_> = rounds.map(|one| self.arguments_for(one)).collect();
        let ends = remote.call(callable, &calls).into_iter();
        self.is_borne_out_by(ends.map(|end| picked(self.pick, end?)), unordered)
    }

    /// Whether these ends, one for each satisfied example and then over again, are those asked for.
    pub fn is_borne_out_by(
        &self,
        ends: impl Iterator<Item = Result<Outcome, Stop>>,
        unordered: bool,
    ) -> Result<bool, Stop> {
        if !self.edits.is_empty() {
            return Err(Stop::Unsupported("a changed literal".into()));
        }
        for (end, example) in ends.zip(self.satisfied.iter().cycle()) {
            if judge(end, &example.output, unordered)? == Agreement::Different {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Enough calls that chance does not pass them all.
    fn confirmations(&self) -> usize {
        let mut outputs = self.satisfied.iter().filter_map(output_of);
        let least = match outputs.all(cost::is_commonplace) {
            true => COMMONPLACE_CONFIRMATIONS,
            false => CONFIRMATIONS,
        };
        least.max(2 * self.satisfied.len())
    }
}
