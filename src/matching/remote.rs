//! Calls of one function in its real runtime, and the time that they are allowed.

use std::cell::{Cell, OnceCell};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::languages::Callable;
use crate::runtime::{Batch, Pool, costs_a_worker};
use crate::symbolic::{Limit, Outcome, Stop};
use crate::value::Value;

const FOR_ONE_CALL: Duration = Duration::from_secs(1);
/// A function that takes longer than this for all its guesses counts as one that overruns.
const FOR_ALL_GUESSES: Duration = Duration::from_secs(5);

/// One for each parameter. `None` leaves it out.
pub type Arguments = Vec<Option<Value>>;

pub struct Remote<'a> {
    pool: &'a Pool,
    file: PathBuf,
    deadline: Option<Instant>,
    spent: Cell<Duration>,
    /// Why no more calls are made.
    halt: OnceCell<Halt>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    /// The function took too long, or ended its worker.
    Misbehaved(Stop),
    /// One line of advice.
    NoRuntime(String),
}

impl Halt {
    pub fn stop(&self) -> Stop {
        match self {
            Self::Misbehaved(stop) => stop.clone(),
            Self::NoRuntime(_) => Stop::Unsupported("a runtime that is not available".into()),
        }
    }
}

impl<'a> Remote<'a> {
    pub fn new(pool: &'a Pool, file: PathBuf, deadline: Option<Instant>) -> Self {
        Self {
            pool,
            file,
            deadline,
            spent: Cell::default(),
            halt: OnceCell::new(),
        }
    }

    pub fn halt(&self) -> Option<&Halt> {
        self.halt.get()
    }

    /// Halts a function that is too slow to be tried on more guesses.
    pub fn ration(&self) {
        if self.spent.get() > FOR_ALL_GUESSES {
            self.halt
                .get_or_init(|| Halt::Misbehaved(Stop::Limit(Limit::Time)));
        }
    }

    /// One end for each call.
    pub fn call(&self, callable: &dyn Callable, calls: &[Arguments]) -> Vec<Result<Outcome, Stop>> {
        let targets: Vec<_> = calls.iter().map(|one| callable.target(one)).collect();
        let mut ends = Vec::new();
        for same in targets.chunk_by(PartialEq::eq) {
            let range = ends.len()..ends.len() + same.len();
            let stop = match &same[0] {
                Ok(target) => self.send(target, &calls[range.clone()], &mut ends),
                Err(stop) => stop.clone(),
            };
            ends.resize(range.end, Err(stop));
        }
        ends
    }

    /// Adds the ends of the calls that are made, and gives the reason for any that are not.
    fn send(
        &self,
        target: &Value,
        calls: &[Arguments],
        ends: &mut Vec<Result<Outcome, Stop>>,
    ) -> Stop {
        let start = Instant::now();
        let left = self
            .deadline
            .map(|end| end.saturating_duration_since(start));
        if self.halt().is_none() && left != Some(Duration::ZERO) {
            let batch = Batch {
                file: &self.file,
                target,
                calls,
                limit: left.map_or(FOR_ONE_CALL, |left| left.min(FOR_ONE_CALL)),
            };
            match self.pool.call(&batch) {
                Ok(made) => ends.extend(made),
                Err(advice) => drop(self.halt.set(Halt::NoRuntime(advice))),
            }
            self.note(ends.last(), start);
        }
        match (self.halt(), ends.last()) {
            (Some(halt), _) => halt.stop(),
            (None, Some(Err(stop))) => stop.clone(),
            (None, _) => Stop::Limit(Limit::Time),
        }
    }

    /// The first batch is not timed, as it may have to wait for a worker and for an import.
    fn note(&self, last: Option<&Result<Outcome, Stop>>, start: Instant) {
        let spent = match self.spent.get() {
            Duration::ZERO => Duration::from_nanos(1),
            before => before + start.elapsed(),
        };
        self.spent.set(spent);
        if let Some(Err(stop)) = last
            && costs_a_worker(stop)
        {
            self.halt.get_or_init(|| Halt::Misbehaved(stop.clone()));
        }
    }
}
