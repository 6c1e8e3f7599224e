//! Puts inputs to the results, for as long as the effort lasts.

use std::time::Instant;

use rustc_hash::FxHashSet;

use super::Poll;
use crate::jobs::search::{Found, Query};
use crate::matching::Caller;
use crate::similarity::difference::{Input, Reply};
use crate::symbolic::{Limit, Limits, Stop};
use crate::value::{Example, Expected, Value};

const LIMITS: Limits = Limits::of_steps(10_000);
/// In steps, for all the calls of one question.
const EFFORT: u64 = 150_000;
const EAGER_EFFORT: u64 = 20_000_000;
/// What a call costs besides its steps.
const CALL: u64 = 30;

pub struct Panel<'q, 'c, 'p> {
    pub query: &'q Query,
    pub caller: &'c mut Caller<'p>,
    examples: &'q [Example],
    may_run: bool,
    effort: u64,
    /// The results that have overrun in their runtime, and are not run again.
    hung: FxHashSet<usize>,
}

impl<'q, 'c, 'p> Panel<'q, 'c, 'p> {
    pub fn new(
        query: &'q Query,
        caller: &'c mut Caller<'p>,
        examples: &'q [Example],
        is_eager: bool,
    ) -> Self {
        Self {
            query,
            caller,
            examples,
            may_run: is_eager,
            effort: if is_eager { EAGER_EFFORT } else { EFFORT },
            hung: FxHashSet::default(),
        }
    }

    pub fn allow_running(&mut self) {
        (self.may_run, self.effort) = (true, EFFORT);
    }

    pub fn has_effort(&self) -> bool {
        self.effort > 0 && self.query.deadline.is_none_or(|end| Instant::now() < end)
    }

    /// The best question among the inputs. Half of the effort that is left is kept for shrinking it.
    pub fn best(
        &mut self,
        results: &[Found],
        inputs: impl IntoIterator<Item = Input>,
    ) -> Option<Poll> {
        let reserve = self.effort / 2;
        let mut best: Option<(f64, Poll)> = None;
        for input in inputs {
            if !self.has_effort() || best.is_some() && self.effort < reserve {
                break;
            }
            let least = best.as_ref().map_or(0.0, |(merit, _)| *merit);
            let polled = self.poll(results, &input).map(|poll| (poll.merit(), poll));
            best = polled.filter(|(merit, _)| *merit > least).or(best);
        }
        best.map(|(_, poll)| poll)
    }

    /// `None` for an input that is not to be asked about.
    pub fn poll(&mut self, results: &[Found], input: &[Value]) -> Option<Poll> {
        if self
            .query
            .asking
            .skipped
            .iter()
            .any(|skipped| skipped == input)
        {
            return None;
        }
        let replies = results
            .iter()
            .enumerate()
            .map(|(rank, found)| self.reply(rank, found, input));
        Poll::new(input, &Vec::from_iter(replies), self.query.unordered)
    }

    fn reply(&mut self, rank: usize, found: &Found, input: &[Value]) -> Reply {
        let mut end = self.caller.evaluate(&found.recipe, input, LIMITS);
        let steps = self.caller.bench(found.root).machine.steps_taken(LIMITS);
        self.effort = self
            .effort
            .saturating_sub((CALL + steps) * found.recipe.steps.len() as u64);
        let runtimes = self
            .query
            .runtimes
            .as_ref()
            .filter(|_| self.may_run && !self.hung.contains(&rank));
        if let (Err(Stop::Unsupported(_)), Some(runtimes)) = (&end, runtimes) {
            end = self.caller.execute(&found.recipe, input, runtimes);
            self.hung
                .extend((end == Err(Stop::Limit(Limit::Time))).then_some(rank));
        }
        let wants_null = |example: &Example| example.output == Expected::Value(Value::Null);
        match end.into() {
            Reply::Kept(_) if self.examples.iter().all(wants_null) => Reply::Gave(Value::Null),
            reply => reply,
        }
    }
}
