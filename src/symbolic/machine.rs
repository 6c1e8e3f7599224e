//! The interpreter: control flow and variables.

use std::mem;

use rustc_hash::FxHashMap;

use super::calls::Callee;
use super::decisions::Decisions;
use super::heap::{Heap, NO_CLASS};
use super::statics::Initialised;
use super::{Definitions, Fault, Handle, Limit, Scalar, Target, Term, Unwind, Val};
use crate::ir::{
    Cases, ClassId, Expr, Function, FunctionId, Handler, Label, Literal, Selector, Site, Slot,
    StaticsId, Try,
};

pub(super) type Evaluated = Result<Val, Unwind>;

/// The labels by which a call leaves its body without having ended.
pub(super) const SUSPEND: Label = Label::MAX;
pub(super) const TAIL: Label = Label::MAX - 1;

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
    pub calls: u32,
    pub traced_at: u32,
    /// The function whose outermost calls are traced, wherever they are made.
    pub traced_function: Option<FunctionId>,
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
    pub(super) frame: usize,
    pub(super) exit_value: Val,
    /// What goes with an exit to `SUSPEND`, and with one to `TAIL`.
    pub(super) suspended_at: u32,
    pub(super) tail_call: Option<Callee>,
    pub(super) statics: FxHashMap<StaticsId, Initialised>,
    pub(super) initialising: Vec<StaticsId>,
    /// Initialisers needed each other, so another call might have given them other values.
    pub(super) order_mattered: bool,
    /// The number of kept objects before the first initialiser for which the order mattered.
    pub(super) sound_objects: u32,
    pub(super) functions: Vec<Option<&'a Function>>,
    pub(super) methods: FxHashMap<(ClassId, Selector), Target>,
    pub(super) subclasses: FxHashMap<(ClassId, ClassId), bool>,
    pub(super) scalar_classes: FxHashMap<Scalar, ClassId>,
}

/// The initialised globals of a machine that is no longer in use.
#[derive(Default)]
pub struct Globals {
    heap: Heap,
    statics: FxHashMap<StaticsId, Initialised>,
}

impl<'a> Machine<'a> {
    /// `globals` must come from a machine with the same definitions.
    pub fn with_globals(
        definitions: &'a dyn Definitions,
        Globals { heap, statics }: Globals,
    ) -> Self {
        Self {
            sound_objects: heap.kept_count(),
            heap,
            statics,
            ..Self::new(definitions)
        }
    }

    pub fn into_globals(mut self) -> Globals {
        self.begin(Limits::default(), Decisions::default());
        let Self { heap, statics, .. } = self;
        Globals { heap, statics }
    }

    pub fn new(definitions: &'a dyn Definitions) -> Self {
        Self {
            definitions,
            heap: Heap::default(),
            run: Run::default(),
            stack: Vec::new(),
            frame: 0,
            exit_value: Val::Null,
            suspended_at: 0,
            tail_call: None,
            statics: FxHashMap::default(),
            initialising: Vec::new(),
            order_mattered: false,
            sound_objects: 0,
            functions: Vec::new(),
            methods: FxHashMap::default(),
            subclasses: FxHashMap::default(),
            scalar_classes: FxHashMap::default(),
        }
    }

    pub(super) fn begin(&mut self, limits: Limits, decisions: Decisions) {
        self.heap.reset();
        self.forget_doubtful_statics();
        self.stack.clear();
        self.run = Run {
            decisions,
            ..Run::new(Limits {
                depth: limits.depth * self.definitions.depth_factor(),
                ..limits
            })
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

    /// For the rest of this run, notes the branches in the outermost calls of a function. This is
    /// for one that is reached through others, such as decorators, or that is resumed later.
    pub fn trace_calls_of(&mut self, function: FunctionId) {
        self.run.traced_function = Some(function);
    }

    /// Identifies the path through the traced function in the last run.
    pub fn trace(&self) -> u64 {
        self.run.trace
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

    pub(super) fn eval(&mut self, expr: &'a Expr) -> Evaluated {
        match expr {
            Expr::Constant(constant) => Ok(constant.into()),
            Expr::Literal(literal) => Ok(self.literal(literal)),
            Expr::Class(class) => Ok(Val::Class(*class)),
            Expr::Local(slot) => Ok(self.stack[self.frame + *slot as usize].clone()),
            Expr::SetLocal(slot, value) => {
                let value = self.operand(value)?;
                Ok(self.set_local(*slot, value))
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
            Expr::Overloaded(operation, fallback, pair) => {
                let (left, right) = (self.operand(&pair[0])?, self.operand(&pair[1])?);
                self.overloaded(*operation, *fallback, left, right)
            }
            Expr::Call(id, arguments) => {
                let frame = self.gather(arguments)?;
                self.enter(Callee::plain(*id, frame))
            }
            Expr::CallOn(id, arguments) => {
                let frame = self.gather(arguments)?;
                if matches!(self.stack[frame], Val::Null) {
                    return Err(self.fault(Fault::Null));
                }
                self.enter(Callee::plain(*id, frame))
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
            Expr::Curried(function, captured) => {
                let cells = self.values(captured)?;
                self.allocate(NO_CLASS, Some(*function), cells)
            }
            Expr::Apply(function, arguments) => {
                let function = self.operand(function)?;
                let frame = self.gather(arguments)?;
                self.apply(function, frame)
            }
            Expr::Delay(function, captured) => {
                let start = self.gather(captured)?;
                self.delay(*function, start)
            }
            Expr::Tail(call) => Err(self.tail(call)),
            Expr::Coroutine(class, function, arguments) => {
                let start = self.gather(arguments)?;
                self.coroutine(*class, *function, start)
            }
            Expr::Yield(number, value) => {
                let value = self.operand(value)?;
                Err(self.suspend(*number, value))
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
                let result = self.eval(body);
                self.arrive(*label, height, result)
            }
            Expr::Exit(label, value) => {
                self.exit_value = self.operand(value)?;
                Err(Unwind::Exit(*label))
            }
            Expr::Throw(exception) => {
                let exception = self.eval(exception)?;
                Err(Unwind::Throw(self.handle(&exception)?))
            }
            Expr::Try(attempt) => {
                let height = self.stack.len();
                let result = self.eval(&attempt.body);
                self.recover(attempt, height, result)
            }
            Expr::Unsupported(reason) => Err(Unwind::unsupported(reason.clone())),
        }
    }

    #[inline(always)]
    pub(super) fn set_local(&mut self, slot: Slot, value: Val) -> Val {
        self.stack[self.frame + slot as usize] = value.clone();
        value
    }

    /// The end of a labelled expression that began with the stack at this height.
    #[inline(always)]
    pub(super) fn arrive(&mut self, label: Label, height: usize, result: Evaluated) -> Evaluated {
        match result {
            Err(Unwind::Exit(target)) if target == label => {
                self.stack.truncate(height);
                Ok(mem::replace(&mut self.exit_value, Val::Null))
            }
            other => other,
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
    pub(super) fn block(&mut self, steps: &'a [Expr]) -> Evaluated {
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

    /// What follows the body of a `Try`.
    pub(super) fn recover(
        &mut self,
        attempt: &'a Try,
        height: usize,
        mut result: Evaluated,
    ) -> Evaluated {
        if let Err(Unwind::Throw(exception)) = result {
            self.stack.truncate(height);
            if let Some(handler) = self.handler(&attempt.handlers, exception)? {
                self.stack[self.frame + handler.slot as usize] = Val::Object(exception);
                result = self.eval(&handler.body);
            }
        }
        self.finalise(attempt, height, result)
    }

    pub(super) fn finalise(
        &mut self,
        attempt: &'a Try,
        height: usize,
        result: Evaluated,
    ) -> Evaluated {
        if let Some(finally) = &attempt.finally
            && !matches!(result, Err(Unwind::Stop(_) | Unwind::Exit(SUSPEND)))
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
    pub(super) fn gather(&mut self, operands: &'a [Expr]) -> Result<usize, Unwind> {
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
}
