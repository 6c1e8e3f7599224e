//! The interpreter: control flow, variables and calls.

use std::mem;

use rustc_hash::FxHashMap;

use super::decisions::Decisions;
use super::heap::Heap;
use super::statics::Initialised;
use super::{Definitions, Fault, Handle, Limit, Scalar, Target, Term, Unwind, Val};
use crate::ir::{
    Cases, ClassId, Expr, Function, FunctionId, Handler, Literal, RETURN, Selector, Site,
    StaticsId, Try,
};

pub(super) type Evaluated = Result<Val, Unwind>;

/// What one evaluation may use. These are counts, so a result never depends on the clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    /// Calls and loop iterations, plus a share for the length of each text and array handled.
    pub steps: u64,
    /// Fields and array items allocated.
    pub cells: u64,
    /// Nested expressions, over all active calls.
    pub depth: u32,
}

impl Limits {
    /// Limits in proportion to a number of steps. The depth fits the stacks of `jobs::threads`,
    /// and is reached before a JVM's default stack would overflow.
    pub const fn of_steps(steps: u64) -> Self {
        let cells = if steps < 500_000 {
            steps * 16
        } else {
            8_000_000
        };
        Self {
            steps,
            cells,
            depth: 30_000,
        }
    }
}

/// The state of one run through one path.
#[derive(Default)]
pub(super) struct Run {
    pub left: Limits,
    pub decisions: Decisions,
    pub fresh_boxes: bool,
    replaced: Vec<(Site, Val)>,
    /// The number of active calls, and the number at which branches go into the trace.
    calls: u32,
    traced_at: u32,
    trace: u64,
}

impl Run {
    pub fn new(left: Limits) -> Self {
        Self {
            left,
            ..Self::default()
        }
    }
}

/// Evaluates one call after another on one thread, keeping only the initialised globals.
pub struct Machine<'a> {
    pub(super) definitions: &'a dyn Definitions,
    pub(super) heap: Heap,
    pub(super) run: Run,
    /// The frames of the active calls, then the operands that are being gathered.
    pub(super) stack: Vec<Val>,
    frame: usize,
    exit_value: Val,
    pub(super) statics: FxHashMap<StaticsId, Initialised>,
    pub(super) initialising: Vec<StaticsId>,
    /// Initialisers needed each other, so another call might have given them other values.
    pub(super) order_mattered: bool,
    functions: Vec<Option<&'a Function>>,
    methods: FxHashMap<(ClassId, Selector), Target>,
    pub(super) subclasses: FxHashMap<(ClassId, ClassId), bool>,
    pub(super) scalar_classes: FxHashMap<Scalar, ClassId>,
}

impl<'a> Machine<'a> {
    pub fn new(definitions: &'a dyn Definitions) -> Self {
        Self {
            definitions,
            heap: Heap::default(),
            run: Run::default(),
            stack: Vec::new(),
            frame: 0,
            exit_value: Val::Null,
            statics: FxHashMap::default(),
            initialising: Vec::new(),
            order_mattered: false,
            functions: Vec::new(),
            methods: FxHashMap::default(),
            subclasses: FxHashMap::default(),
            scalar_classes: FxHashMap::default(),
        }
    }

    pub(super) fn begin(&mut self, limits: Limits, decisions: Decisions) {
        if mem::take(&mut self.order_mattered) {
            self.statics.clear();
            self.heap = Heap::default();
        }
        self.heap.reset();
        self.stack.clear();
        self.run = Run {
            decisions,
            ..Run::new(limits)
        };
    }

    /// For the rest of this run, the literal at `site` has this value.
    pub fn replace_literal(&mut self, site: Site, value: Val) {
        self.run.replaced.push((site, value));
    }

    /// Runs `call`, noting the branches that the function it calls takes in its own body.
    pub fn traced(&mut self, call: impl FnOnce(&mut Self) -> Evaluated) -> Evaluated {
        self.run.traced_at = self.run.calls + 1;
        let result = call(self);
        self.run.traced_at = 0;
        result
    }

    /// Identifies the path through the traced function in the last run.
    pub fn trace(&self) -> u64 {
        self.run.trace
    }

    pub fn call(&mut self, id: FunctionId, arguments: impl IntoIterator<Item = Val>) -> Evaluated {
        let frame = self.stack.len();
        self.stack.extend(arguments);
        self.enter(id, frame, None)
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

    /// Takes one side of a condition, which splits the path if it is unknown.
    pub fn decide(&mut self, condition: &Term) -> Result<bool, Unwind> {
        Ok(self.run.decisions.decide(condition)?)
    }

    #[inline]
    pub fn truth(&mut self, value: &Val) -> Result<bool, Unwind> {
        match value {
            Val::Bool(side) => Ok(*side),
            Val::BoolTerm(condition) => self.decide(condition),
            _ => Err(Unwind::mistyped()),
        }
    }

    #[inline]
    pub(super) fn spend(&mut self, steps: u64) -> Result<(), Unwind> {
        match self.run.left.steps.checked_sub(steps) {
            Some(left) => self.run.left.steps = left,
            None => return Err(Limit::Steps.into()),
        }
        Ok(())
    }

    #[cold]
    pub(super) fn fault(&mut self, fault: Fault) -> Unwind {
        match self.call(self.definitions.fault(fault), []) {
            Ok(Val::Object(exception)) => Unwind::Throw(exception),
            Ok(_) => Unwind::mistyped(),
            Err(unwind) => unwind,
        }
    }

    /// Evaluates the commonest leaves in place, which spares most operands a call.
    #[inline(always)]
    pub(super) fn operand(&mut self, expr: &'a Expr) -> Evaluated {
        match expr {
            Expr::Local(slot) => Ok(self.stack[self.frame + *slot as usize].clone()),
            Expr::Constant(constant) => Ok(constant.into()),
            _ => self.eval(expr),
        }
    }

    fn eval(&mut self, expr: &'a Expr) -> Evaluated {
        match expr {
            Expr::Constant(constant) => Ok(constant.into()),
            Expr::Literal(literal) => Ok(self.literal(literal)),
            Expr::Class(class) => Ok(Val::Class(*class)),
            Expr::Local(slot) => Ok(self.stack[self.frame + *slot as usize].clone()),
            Expr::SetLocal(slot, value) => {
                let value = self.operand(value)?;
                self.stack[self.frame + *slot as usize] = value.clone();
                Ok(value)
            }
            Expr::Global(global) => self.global(*global),
            Expr::SetGlobal(global, value) => {
                let value = self.eval(value)?;
                self.set_global(*global, value.clone())?;
                Ok(value)
            }
            Expr::Field(index, object) => {
                let object = self.operand(object)?;
                self.field(&object, *index)
            }
            Expr::SetField(index, pair) => {
                let (object, value) = (self.operand(&pair[0])?, self.operand(&pair[1])?);
                self.set_field(&object, *index, value)
            }
            Expr::Unary(operation, operand) => {
                let operand = self.operand(operand)?;
                self.unary(*operation, operand)
            }
            Expr::Binary(operation, pair) => {
                let (left, right) = (self.operand(&pair[0])?, self.operand(&pair[1])?);
                self.binary(*operation, left, right)
            }
            Expr::Call(id, arguments) => {
                let frame = self.gather(arguments)?;
                self.enter(*id, frame, None)
            }
            Expr::CallOn(id, arguments) => {
                let frame = self.gather(arguments)?;
                if matches!(self.stack[frame], Val::Null) {
                    return Err(self.fault(Fault::Null));
                }
                self.enter(*id, frame, None)
            }
            Expr::Invoke(selector, arguments) => {
                let frame = self.gather(arguments)?;
                self.dispatch(*selector, frame)
            }
            Expr::Nary(operation, operands) => self.nary(*operation, operands),
            Expr::Pure(function, class, operands) => {
                let operands = self.values(operands)?;
                self.pure(*function, *class, &operands)
            }
            Expr::Closure(class, function, captured) => {
                let cells = self.values(captured)?;
                self.allocate(*class, Some(*function), cells)
            }
            Expr::New(class, cells) => {
                let cells = self.values(cells)?;
                self.allocate(*class, None, cells)
            }
            Expr::Block(steps) => self.block(steps),
            Expr::If(parts) => {
                let condition = self.operand(&parts[0])?;
                let side = if self.truth(&condition)? { 1 } else { 2 };
                self.note_branch(side);
                self.operand(&parts[side])
            }
            Expr::Cases(cases) => self.cases(cases),
            Expr::Loop(body) => loop {
                self.spend(1)?;
                self.eval(body)?;
            },
            Expr::Labelled(label, body) => {
                let height = self.stack.len();
                match self.eval(body) {
                    Err(Unwind::Exit(target)) if target == *label => {
                        self.stack.truncate(height);
                        Ok(mem::replace(&mut self.exit_value, Val::Null))
                    }
                    other => other,
                }
            }
            Expr::Exit(label, value) => {
                self.exit_value = self.operand(value)?;
                Err(Unwind::Exit(*label))
            }
            Expr::Throw(exception) => {
                let exception = self.eval(exception)?;
                Err(Unwind::Throw(self.handle(&exception)?))
            }
            Expr::Try(attempt) => self.attempt(attempt),
            Expr::Unsupported(reason) => Err(Unwind::unsupported(reason.clone())),
        }
    }

    #[inline]
    fn literal(&self, literal: &Literal) -> Val {
        match self
            .run
            .replaced
            .iter()
            .find(|(site, _)| *site == literal.site)
        {
            Some((_, value)) => value.clone(),
            None => (&literal.value).into(),
        }
    }

    #[inline]
    fn note_branch(&mut self, side: usize) {
        if self.run.calls == self.run.traced_at {
            self.run.trace = self.run.trace.wrapping_mul(0x100_0000_01b3) ^ side as u64;
        }
    }

    #[inline]
    fn block(&mut self, steps: &'a [Expr]) -> Evaluated {
        let Some((last, others)) = steps.split_last() else {
            return Ok(Val::Null);
        };
        for step in others {
            self.eval(step)?;
        }
        self.eval(last)
    }

    fn cases(&mut self, cases: &'a Cases) -> Evaluated {
        let mut first = cases.otherwise;
        for (test, arm) in &cases.tests {
            let holds = self.eval(test)?;
            if self.truth(&holds)? {
                first = *arm;
                break;
            }
        }
        self.note_branch(first + 1);
        self.block(&cases.arms[first..])
    }

    fn attempt(&mut self, attempt: &'a Try) -> Evaluated {
        let height = self.stack.len();
        let mut result = self.eval(&attempt.body);
        if let Err(Unwind::Throw(exception)) = result {
            self.stack.truncate(height);
            if let Some(handler) = self.handler(&attempt.handlers, exception)? {
                self.stack[self.frame + handler.slot as usize] = Val::Object(exception);
                result = self.eval(&handler.body);
            }
        }
        if let Some(finally) = &attempt.finally
            && !matches!(result, Err(Unwind::Stop(_)))
        {
            self.stack.truncate(height);
            let waiting = mem::replace(&mut self.exit_value, Val::Null);
            self.eval(finally)?;
            self.exit_value = waiting;
        }
        result
    }

    fn handler(
        &mut self,
        handlers: &'a [Handler],
        exception: Handle,
    ) -> Result<Option<&'a Handler>, Unwind> {
        for handler in handlers {
            for &class in &handler.classes {
                if self.is_instance(&Val::Object(exception), class)? {
                    return Ok(Some(handler));
                }
            }
        }
        Ok(None)
    }

    /// Evaluates operands onto the stack and gives the position of the first. If one fails,
    /// whatever handles that trims the stack.
    #[inline]
    fn gather(&mut self, operands: &'a [Expr]) -> Result<usize, Unwind> {
        let start = self.stack.len();
        for operand in operands {
            let value = self.operand(operand)?;
            self.stack.push(value);
        }
        Ok(start)
    }

    fn values(&mut self, operands: &'a [Expr]) -> Result<Vec<Val>, Unwind> {
        let start = self.gather(operands)?;
        Ok(self.stack.split_off(start))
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

    fn dispatch(&mut self, selector: Selector, frame: usize) -> Evaluated {
        let receiver = self.stack[frame].clone();
        let class = self.class_of(&receiver)?;
        match (self.target(class, selector)?, receiver) {
            (Target::Function(id), _) => self.enter(id, frame, None),
            (Target::Closure, Val::Object(closure)) => {
                let id = self
                    .heap
                    .get(closure)
                    .function
                    .ok_or_else(Unwind::mistyped)?;
                self.stack.remove(frame);
                self.enter(id, frame, Some(closure))
            }
            (Target::Closure, _) => Err(Unwind::mistyped()),
        }
    }

    /// Runs a function whose arguments are on the stack from `frame` on.
    fn enter(&mut self, id: FunctionId, frame: usize, closure: Option<Handle>) -> Evaluated {
        self.spend(1)?;
        let function = self.function(id);
        let depth = self.run.left.depth;
        self.run.left.depth = depth.checked_sub(function.height + 2).ok_or(Limit::Depth)?;
        self.stack
            .resize(frame + function.slots as usize, Val::Null);
        if let Some(closure) = closure {
            for (slot, value) in function.captures.iter().zip(&self.heap.get(closure).cells) {
                self.stack[frame + *slot as usize] = value.clone();
            }
        }
        let caller = mem::replace(&mut self.frame, frame);
        self.run.calls += 1;
        let result = self.eval(&function.body);
        self.run.calls -= 1;
        self.frame = caller;
        self.run.left.depth = depth;
        self.stack.truncate(frame);
        match result {
            Err(Unwind::Exit(RETURN)) => Ok(mem::replace(&mut self.exit_value, Val::Null)),
            other => other,
        }
    }

    #[inline]
    fn function(&mut self, id: FunctionId) -> &'a Function {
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
