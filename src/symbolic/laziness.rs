//! Delayed values, and functions that take their arguments a few at a time.

use super::calls::Callee;
use super::heap::NO_CLASS;
use super::machine::Evaluated;
use super::{Handle, Machine, Unwind, Val};
use crate::ir::FunctionId;

/// The last cell of a delayed value. One that is `DONE` has its value in the first.
const WAITING: Val = Val::Null;
const RUNNING: Val = Val::Bool(false);
const DONE: Val = Val::Bool(true);

/// What is left to do once a function value has been given its arguments.
pub(super) enum Applied {
    Value(Val),
    /// Exactly its arguments are on the stack.
    Call(Callee),
}

impl Machine<'_> {
    /// A value that `function` computes when it is first forced, from the captures that are on
    /// the stack from `start` on.
    pub(super) fn delay(&mut self, function: FunctionId, start: usize) -> Evaluated {
        let cells = self.stack.drain(start..).chain([WAITING]).collect();
        let object = self.allocate(NO_CLASS, Some(function), cells)?;
        self.handle(&object).map(Val::Delayed)
    }

    /// Never gives a delayed value.
    #[inline]
    pub fn force(&mut self, value: Val) -> Evaluated {
        let Val::Delayed(delayed) = value else {
            return Ok(value);
        };
        match self.cells(delayed) {
            [value, Val::Bool(true)] => Ok(value.clone()),
            [.., Val::Null] => self.compute(delayed),
            _ => Err(Unwind::unsupported("a value that depends on itself")),
        }
    }

    fn compute(&mut self, delayed: Handle) -> Evaluated {
        let callee = self.callee(delayed, self.stack.len())?;
        self.mark(delayed, RUNNING)?;
        let result = self
            .enter(callee)
            .and_then(|value| self.nested(4, |machine| machine.force(value)));
        match &result {
            Ok(value) => {
                let cells = self.heap.cells_mut(delayed)?;
                cells.clear();
                cells.extend([value.clone(), DONE]);
            }
            Err(_) => self.mark(delayed, WAITING)?,
        }
        result
    }

    fn mark(&mut self, delayed: Handle, state: Val) -> Result<(), Unwind> {
        let last = self.heap.cells_mut(delayed)?.last_mut();
        *last.ok_or_else(Unwind::mistyped)? = state;
        Ok(())
    }

    /// Gives a function value the arguments that are on the stack from `frame` on.
    #[inline]
    pub(super) fn apply(&mut self, function: Val, frame: usize) -> Evaluated {
        match self.saturate(function, frame)? {
            Applied::Value(value) => Ok(value),
            Applied::Call(callee) => self.enter(callee),
        }
    }

    /// Makes every call but the last. The cells of a function value are its captures, and then
    /// the arguments that it has been given so far.
    pub(super) fn saturate(&mut self, mut function: Val, frame: usize) -> Result<Applied, Unwind> {
        while self.stack.len() > frame {
            function = self.force(function)?;
            let closure = self.handle(&function)?;
            let callee = self.callee(closure, frame)?;
            let code = self.function(callee.function);
            let cells = &self.heap.get(closure).cells;
            let held = cells.get(code.captures.len()..).unwrap_or_default();
            let end = frame + code.arity as usize;
            if self.stack.len() + held.len() < end {
                let cells = cells
                    .iter()
                    .cloned()
                    .chain(self.stack.drain(frame..))
                    .collect();
                return self
                    .allocate(NO_CLASS, Some(callee.function), cells)
                    .map(Applied::Value);
            }
            if !held.is_empty() {
                self.stack.splice(frame..frame, held.iter().cloned());
            }
            if self.stack.len() == end {
                return Ok(Applied::Call(callee));
            }
            let surplus = self.stack.split_off(end);
            function = self.enter(callee)?;
            self.stack.extend(surplus);
        }
        Ok(Applied::Value(function))
    }
}
