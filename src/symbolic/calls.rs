//! Calls: finding the function, giving it a frame, and tail calls.

use std::mem;

use super::laziness::Applied;
use super::machine::{Evaluated, TAIL};
use super::{Handle, Limit, Machine, Target, Unwind, Val};
use crate::ir::{ClassId, Expr, Function, FunctionId, RETURN, Selector};

/// A function whose arguments are on the stack from `frame` on.
#[derive(Clone, Copy)]
pub(super) struct Callee {
    pub function: FunctionId,
    pub frame: usize,
    pub closure: Option<Handle>,
}

impl Callee {
    pub fn plain(function: FunctionId, frame: usize) -> Self {
        Self {
            function,
            frame,
            closure: None,
        }
    }
}

impl<'a> Machine<'a> {
    pub fn call(&mut self, id: FunctionId, arguments: impl IntoIterator<Item = Val>) -> Evaluated {
        let frame = self.stack.len();
        self.stack.extend(arguments);
        self.enter(Callee::plain(id, frame))
    }

    /// Calls the method that the first argument has for `selector`.
    pub fn invoke(
        &mut self,
        selector: Selector,
        arguments: impl IntoIterator<Item = Val>,
    ) -> Evaluated {
        let frame = self.stack.len();
        self.stack.extend(arguments);
        self.dispatch(selector, frame)
    }

    #[inline]
    pub(super) fn target(&mut self, class: ClassId, selector: Selector) -> Result<Target, Unwind> {
        if let Some(target) = self.methods.get(&(class, selector)) {
            return Ok(*target);
        }
        let found = self.definitions.method(class, selector);
        let target = found.map_err(Unwind::unsupported)?;
        self.methods.insert((class, selector), target);
        Ok(target)
    }

    pub(super) fn dispatch(&mut self, selector: Selector, frame: usize) -> Evaluated {
        let receiver = self.stack[frame].clone();
        let class = self.class_of(&receiver)?;
        match (self.target(class, selector)?, receiver) {
            (Target::Function(id), _) => self.enter(Callee::plain(id, frame)),
            (Target::Closure, Val::Object(closure)) => {
                self.stack.remove(frame);
                self.enter(self.callee(closure, frame)?)
            }
            (Target::Closure, _) => Err(Unwind::mistyped()),
        }
    }

    #[inline]
    pub(super) fn callee(&self, closure: Handle, frame: usize) -> Result<Callee, Unwind> {
        let function = self.heap.get(closure).function;
        Ok(Callee {
            function: function.ok_or_else(Unwind::mistyped)?,
            frame,
            closure: Some(closure),
        })
    }

    pub(super) fn enter(&mut self, callee: Callee) -> Evaluated {
        let result = match self.run_once(callee) {
            Err(Unwind::Exit(TAIL)) => self.run_tail_calls(callee.frame),
            other => other,
        };
        self.stack.truncate(callee.frame);
        match result {
            Err(Unwind::Exit(RETURN)) => Ok(mem::replace(&mut self.exit_value, Val::Null)),
            other => other,
        }
    }

    #[inline(always)]
    fn run_once(&mut self, callee: Callee) -> Evaluated {
        let (function, frame) = (self.function(callee.function), callee.frame);
        self.stack
            .resize(frame + function.slots as usize, Val::Null);
        if let Some(closure) = callee.closure {
            for (slot, value) in function.captures.iter().zip(&self.heap.get(closure).cells) {
                self.stack[frame + *slot as usize] = value.clone();
            }
        }
        self.activate(callee.function, function, frame, |machine| {
            machine.eval(&function.body)
        })
    }

    /// Runs `body` as a call of `function`, whose frame is ready.
    #[inline(always)]
    pub(super) fn activate(
        &mut self,
        id: FunctionId,
        function: &Function,
        frame: usize,
        body: impl FnOnce(&mut Self) -> Evaluated,
    ) -> Evaluated {
        self.spend(1)?;
        self.nested(function.height + 2, |machine| {
            let caller = mem::replace(&mut machine.frame, frame);
            machine.run.calls += 1;
            let starts_trace =
                machine.run.traced_function == Some(id) && machine.run.traced_at == 0;
            if starts_trace {
                machine.run.traced_at = machine.run.calls;
            }
            let result = body(machine);
            if starts_trace {
                machine.run.traced_at = 0;
            }
            machine.run.calls -= 1;
            machine.frame = caller;
            result
        })
    }

    /// Runs work that adds this much to the evaluator's own stack.
    #[inline(always)]
    pub(super) fn nested(
        &mut self,
        height: u32,
        work: impl FnOnce(&mut Self) -> Evaluated,
    ) -> Evaluated {
        let depth = self.run.left.depth;
        self.run.left.depth = depth.checked_sub(height).ok_or(Limit::Depth)?;
        let result = work(self);
        self.run.left.depth = depth;
        result
    }

    /// Prepares a call, and leaves it for the current one's caller to make.
    pub(super) fn tail(&mut self, call: &'a Expr) -> Unwind {
        match self.prepare(call) {
            Ok(Applied::Call(callee)) => {
                self.tail_call = Some(callee);
                Unwind::Exit(TAIL)
            }
            Ok(Applied::Value(value)) => {
                self.exit_value = value;
                Unwind::Exit(RETURN)
            }
            Err(unwind) => unwind,
        }
    }

    fn prepare(&mut self, call: &'a Expr) -> Result<Applied, Unwind> {
        match call {
            Expr::Call(id, arguments) => {
                Ok(Applied::Call(Callee::plain(*id, self.gather(arguments)?)))
            }
            Expr::Apply(function, arguments) => {
                let function = self.operand(function)?;
                let frame = self.gather(arguments)?;
                self.saturate(function, frame)
            }
            other => self.eval(other).map(Applied::Value),
        }
    }

    fn run_tail_calls(&mut self, frame: usize) -> Evaluated {
        // Their branches are not those of the function that was called first.
        self.run.calls += 1;
        let mut result = Err(Unwind::Exit(TAIL));
        while matches!(result, Err(Unwind::Exit(TAIL)))
            && let Some(callee) = self.tail_call.take()
        {
            self.stack.drain(frame..callee.frame);
            result = self.run_once(Callee { frame, ..callee });
        }
        self.run.calls -= 1;
        result
    }

    /// From now on, [`Self::has_entered_any`] tells of these functions as if none had been called.
    pub fn forget_entering(&mut self, functions: &[FunctionId]) {
        for id in functions {
            self.functions.get_mut(id.0 as usize).map(Option::take);
        }
    }

    pub fn has_entered_any(&self, functions: &[FunctionId]) -> bool {
        let is_entered =
            |id: &FunctionId| matches!(self.functions.get(id.0 as usize), Some(Some(_)));
        functions.iter().any(is_entered)
    }

    #[inline]
    pub(super) fn function(&mut self, id: FunctionId) -> &'a Function {
        let index = id.0 as usize;
        if let Some(Some(function)) = self.functions.get(index) {
            return function;
        }
        if index >= self.functions.len() {
            self.functions.resize(index + 1, None);
        }
        self.functions[index].insert(self.definitions.function(id))
    }
}
