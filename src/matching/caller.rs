//! Applies recipes to inputs on one thread, in the evaluator or in the real runtimes.

use std::ptr;
use std::time::Instant;

use rustc_hash::FxHashMap;

use super::{Arguments, Bench, Halt, Recipe, Remote, Step};
use crate::index::{NO_SOURCE, Root};
use crate::languages::Program;
use crate::runtime::{Pool, Runtimes};
use crate::symbolic::{Datum, Limits, Outcome, Stop};
use crate::value::Value;

pub struct Caller<'p> {
    programs: FxHashMap<*const Root, &'p dyn Program>,
    benches: FxHashMap<*const Root, Bench<'p>>,
    /// An error is one line of advice.
    pools: FxHashMap<*const Root, Result<Pool, String>>,
    deadline: Option<Instant>,
}

impl<'p> Caller<'p> {
    /// `programs` has the root of every step that it will be given.
    pub fn new(
        programs: impl IntoIterator<Item = (&'p Root, &'p dyn Program)>,
        deadline: Option<Instant>,
    ) -> Self {
        let by_address = |(root, program)| (ptr::from_ref(root), program);
        Self {
            programs: programs.into_iter().map(by_address).collect(),
            benches: FxHashMap::default(),
            pools: FxHashMap::default(),
            deadline,
        }
    }

    /// The limits are for each step.
    pub fn evaluate(
        &mut self,
        recipe: &Recipe,
        inputs: &[Value],
        limits: Limits,
    ) -> Result<Outcome, Stop> {
        recipe.apply(inputs, |step, arguments| {
            if step.root.is_described() {
                return Err(Stop::Unsupported(NO_SOURCE.into()));
            }
            let bench = self.bench(step.root);
            let callable = bench.callable(step.entry, step.form)?;
            let arguments: Vec<_> = arguments.into_iter().map(Datum::from).collect();
            let machine = &mut bench.machine;
            machine.evaluate(limits, |machine| callable.call(machine, &arguments))
        })
    }

    /// Where a runtime cannot be used, the advice is the reason why the call is unsupported.
    pub fn execute(
        &mut self,
        recipe: &Recipe,
        inputs: &[Value],
        runtimes: &Runtimes,
    ) -> Result<Outcome, Stop> {
        recipe.apply(inputs, |step, arguments| {
            self.execute_step(step, arguments, runtimes)
        })
    }

    fn execute_step(
        &mut self,
        step: &Step,
        arguments: Arguments,
        runtimes: &Runtimes,
    ) -> Result<Outcome, Stop> {
        let callable = self.bench(step.root).callable(step.entry, step.form)?;
        let pool = self.pools.entry(ptr::from_ref(step.root));
        let pool = pool.or_insert_with(|| runtimes.pool(&step.root.project()));
        let unavailable = |advice: &String| Stop::Unsupported(advice.clone().into());
        let file = step.root.project_path(step.entry.file);
        let remote = Remote::new(pool.as_ref().map_err(unavailable)?, file, self.deadline);
        let end = remote.call(&*callable, &[arguments]).remove(0);
        match remote.halt() {
            Some(Halt::NoRuntime(advice)) => Err(unavailable(advice)),
            _ => end,
        }
    }

    pub fn bench(&mut self, root: &Root) -> &mut Bench<'p> {
        let root = ptr::from_ref(root);
        let program = self.programs[&root];
        self.benches
            .entry(root)
            .or_insert_with(|| Bench::new(program))
    }
}
