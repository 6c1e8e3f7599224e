//! What one thread keeps of one program from call to call.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::index::Entry;
use crate::languages::{Callable, FileId, Program};
use crate::symbolic::{Datum, Globals, Limits, Machine, Outcome, Stop};

pub struct Bench<'a> {
    pub(super) program: &'a dyn Program,
    pub machine: Machine<'a>,
    callables: FxHashMap<(FileId, u32, u32), Rc<dyn Callable + 'a>>,
}

impl<'a> Bench<'a> {
    pub fn new(program: &'a dyn Program) -> Self {
        Self::with_globals(program, Globals::default())
    }

    pub fn with_globals(program: &'a dyn Program, globals: Globals) -> Self {
        Self {
            program,
            machine: Machine::with_globals(program, globals),
            callables: FxHashMap::default(),
        }
    }

    /// One call, with the steps that it took.
    pub fn call(
        &mut self,
        entry: &Entry,
        form: u32,
        arguments: &[Datum],
        limits: Limits,
    ) -> (Result<Outcome, Stop>, u64) {
        let end = self.callable(entry, form).and_then(|callable| {
            (self.machine).evaluate(limits, |machine| callable.call(machine, arguments))
        });
        (end, self.machine.steps_taken(limits))
    }

    /// `form` is a key.
    pub fn callable(&mut self, entry: &Entry, form: u32) -> Result<Rc<dyn Callable + 'a>, Stop> {
        let key = (entry.file, entry.snippet.key, form);
        if !self.callables.contains_key(&key) {
            let made = self.program.callable(key.0, key.1, key.2);
            self.callables
                .insert(key, made.map_err(Stop::Unsupported)?.into());
        }
        Ok(self.callables[&key].clone())
    }
}
