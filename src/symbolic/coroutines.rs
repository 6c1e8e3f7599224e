//! Calls that can be suspended. Between two runs, the frame waits in an object on the heap, and
//! resuming walks from the function's body back down to the yield that it stopped at.

use std::mem;

use super::machine::{Evaluated, SUSPEND};
use super::{Handle, Machine, Unwind, Val};
use crate::ir::{ClassId, Expr, FunctionId, IntKind, RETURN};

/// The last cell of a coroutine, where it is not the number of the yield that it waits at.
const FRESH: Val = Val::Null;
const RUNNING: Val = Val::Bool(false);
const FINISHED: Val = Val::Bool(true);

impl<'a> Machine<'a> {
    pub(super) fn coroutine(
        &mut self,
        class: ClassId,
        function: FunctionId,
        start: usize,
    ) -> Evaluated {
        let slots = self.function(function).slots as usize;
        self.stack.resize(start + slots, Val::Null);
        let cells = self.stack.drain(start..).chain([FRESH]).collect();
        self.allocate(class, Some(function), cells)
    }

    pub(super) fn is_finished(&mut self, coroutine: &Val) -> Evaluated {
        let coroutine = self.handle(coroutine)?;
        Ok(Val::Bool(matches!(
            self.cells(coroutine),
            [Val::Bool(true)]
        )))
    }

    pub(super) fn suspend(&mut self, number: Option<u32>, value: Val) -> Unwind {
        let Some(number) = number else {
            return Unwind::unsupported("a yield in this place");
        };
        (self.suspended_at, self.exit_value) = (number, value);
        Unwind::Exit(SUSPEND)
    }

    pub(super) fn resume(&mut self, coroutine: &Val, sent: Val) -> Evaluated {
        let coroutine = self.handle(coroutine)?;
        let frame = self.stack.len();
        let id = self.callee(coroutine, frame)?.function;
        let function = self.function(id);
        let route = match self.cells(coroutine).last() {
            Some(Val::Null) => None,
            Some(Val::Int(_, number)) => function.yields.get(*number as usize),
            Some(Val::Bool(true)) => return Ok(Val::Null),
            _ => return Err(Unwind::unsupported("a generator that resumes itself")),
        };
        let cells = self.heap.cells_mut(coroutine)?;
        cells.pop();
        self.stack.append(cells);
        cells.push(RUNNING);
        let result = self.activate(id, function, frame, |machine| match route {
            Some(route) => machine.return_to(&function.body, route, sent),
            None => machine.eval(&function.body),
        });
        self.put_away(coroutine, frame..frame + function.slots as usize, &result)?;
        match result {
            Err(Unwind::Exit(RETURN | SUSPEND)) => {
                Ok(mem::replace(&mut self.exit_value, Val::Null))
            }
            other => other,
        }
    }

    fn put_away(
        &mut self,
        coroutine: Handle,
        frame: std::ops::Range<usize>,
        result: &Evaluated,
    ) -> Result<(), Unwind> {
        let cells = self.heap.cells_mut(coroutine)?;
        cells.clear();
        if matches!(result, Err(Unwind::Exit(SUSPEND))) {
            cells.extend(self.stack.drain(frame.clone()));
            cells.push(Val::Int(IntKind::I32, self.suspended_at.into()));
        } else {
            cells.push(FINISHED);
        }
        self.stack.truncate(frame.start);
        Ok(())
    }

    /// Evaluates what is left of `expr` after the yield at the end of `route` has given `sent`.
    fn return_to(&mut self, expr: &'a Expr, route: &[usize], sent: Val) -> Evaluated {
        let Some((&part, route)) = route.split_first() else {
            return Ok(sent);
        };
        let height = self.stack.len();
        match expr {
            Expr::Block(steps) => {
                let value = self.return_to(&steps[part], route, sent)?;
                match &steps[part + 1..] {
                    [] => Ok(value),
                    rest => self.block(rest),
                }
            }
            Expr::If(parts) => self.return_to(&parts[part], route, sent),
            Expr::Loop(body) => self
                .return_to(body, route, sent)
                .and_then(|_| self.eval(expr)),
            Expr::Labelled(label, body) => {
                let result = self.return_to(body, route, sent);
                self.arrive(*label, height, result)
            }
            Expr::SetLocal(slot, value) => {
                let value = self.return_to(value, route, sent)?;
                Ok(self.set_local(*slot, value))
            }
            Expr::Try(attempt) if part == 0 => {
                let result = self.return_to(&attempt.body, route, sent);
                self.recover(attempt, height, result)
            }
            Expr::Try(attempt) => {
                let result = self.return_to(&attempt.handlers[part - 1].body, route, sent);
                self.finalise(attempt, height, result)
            }
            _ => Err(Unwind::mistyped()),
        }
    }
}
