//! Path splitting. Each run takes one side of every unknown branch; the other side is reached by
//! running again from the start with the same decisions up to it. No state is ever copied.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::decisions::Decisions;
use super::{Limit, Limits, Machine, Outcome, Stop, Term, Unwind};

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// For each path.
    pub limits: Limits,
    pub paths: usize,
    /// Unknown branches in one path.
    pub decisions: usize,
}

#[derive(Clone, Debug)]
pub struct Path {
    /// What must hold of the unknowns for a call to take this path. Nothing may.
    pub condition: Term,
    pub end: Result<Outcome, Stop>,
}

#[derive(Clone, Debug)]
pub struct Split {
    pub paths: Vec<Path>,
    /// Whether some paths were not tried.
    pub truncated: bool,
}

impl Split {
    /// Why the paths do not describe every call, if they do not.
    pub fn gap(&self) -> Option<Stop> {
        let stopped = self.paths.iter().find_map(|path| path.end.clone().err());
        stopped.or(self.truncated.then_some(Stop::Limit(Limit::Paths)))
    }
}

impl Machine<'_> {
    /// Explores the paths of `call`, those with the fewest decisions first.
    pub fn split(
        &mut self,
        bounds: Bounds,
        call: impl FnMut(&mut Self) -> Result<Outcome, Unwind>,
    ) -> Split {
        let is_exhausted =
            |path: &Path| matches!(path.end, Err(Stop::Limit(Limit::Steps | Limit::Memory)));
        self.split_while(bounds, call, |path| !is_exhausted(path))
    }

    /// As [`Self::split`], but only up to a path after which it should not go on.
    pub fn split_while(
        &mut self,
        bounds: Bounds,
        mut call: impl FnMut(&mut Self) -> Result<Outcome, Unwind>,
        goes_on: impl Fn(&Path) -> bool,
    ) -> Split {
        let mut paths = Vec::new();
        let mut waiting = BinaryHeap::from([Reverse((0, Vec::new()))]);
        while paths.len() < bounds.paths
            && let Some(Reverse((start, prescribed))) = waiting.pop()
        {
            self.begin(
                bounds.limits,
                Decisions::following(prescribed, bounds.decisions),
            );
            let end = call(self).map_err(Unwind::into_stop);
            let Decisions { taken, assumed, .. } = std::mem::take(&mut self.run.decisions);
            for turn in start..taken.len() {
                waiting.push(Reverse((turn + 1, [&taken[..turn], &[false]].concat())));
            }

            paths.push(Path {
                condition: Term::all(assumed),
                end,
            });
            if !paths.last().is_some_and(&goes_on) {
                break;
            }
        }
        Split {
            paths,
            truncated: !waiting.is_empty(),
        }
    }

    /// The outcome of a call on concrete values. Where the runtime is free to choose, as for the
    /// identity of equal texts, every choice must lead to the same outcome.
    pub fn evaluate(
        &mut self,
        limits: Limits,
        mut call: impl FnMut(&mut Self) -> Result<Outcome, Unwind>,
    ) -> Result<Outcome, Stop> {
        const CHOICES: usize = 16;
        const WAYS: usize = 128;
        self.begin(limits, Decisions::following(Vec::new(), CHOICES));
        let first = call(self).map_err(Unwind::into_stop);
        if self.run.decisions.taken.is_empty() {
            return first;
        }

        // Compared as text, because NaN must agree with itself.
        let expected = format!("{first:?}");
        let agrees = |path: &Path| format!("{:?}", path.end) == expected;
        let bounds = Bounds {
            limits,
            paths: WAYS,
            decisions: CHOICES,
        };
        let split = self.split_while(bounds, call, |path| path.end.is_ok() && agrees(path));
        match split.gap() {
            Some(stop) if !matches!(stop, Stop::Limit(Limit::Decisions | Limit::Paths)) => {
                Err(stop)
            }
            None if split.paths.iter().all(agrees) => first,
            _ => Err(Stop::Unsupported(
                "an identity or an order that the runtime is free to choose".into(),
            )),
        }
    }

    /// Whether the last run wrote to a global, or to anything that one holds.
    pub fn has_changed_globals(&self) -> bool {
        self.heap.has_changes()
    }

    /// How many of the steps in `limits` the last run took.
    pub fn steps_taken(&self, limits: Limits) -> u64 {
        limits.steps.saturating_sub(self.run.left.steps)
    }
}
