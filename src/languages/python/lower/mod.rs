//! Lowers Python to the IR, one function or one statement of a module at a time.
//!
//! It decides what each name refers to and in which order things happen. What a value does with
//! an attribute, a call or an operator is a request, which `dispatch` answers. A function's own
//! body has no branch that its source does not have, as those tell its paths apart.

mod calls;
mod classes;
mod comprehensions;
mod exceptions;
mod expressions;
mod functions;
mod globals;
mod literals;
mod natives;
mod operators;
mod patterns;
mod statements;
mod targets;
mod variables;

pub use globals::value_of;

use self::variables::{Assigned, Variable};
use super::dispatch::{self, Arguments};
use super::emit::{ABSENT, Frame, unsupported};
use super::link::{DefId, Linker, Module, ModuleId, Names, Origin, Place, Usage};
use super::syntax::Expr as Source;
use crate::ir::{ClassId, Expr, Function, Global, Label, Reason, Slot};
use crate::symbolic::Fault;

const TOO_INTRICATE: &str = "code that chains too many parts";

/// The state of lowering one function.
struct Body<'l> {
    linker: &'l Linker<'l>,
    frame: Frame,
    place: Place,
    /// Those in scope, the innermost last.
    variables: Vec<Variable>,
    /// The names that inner functions may use, whose variables are therefore boxed.
    captured: Names,
    assigned: Assigned,
    /// The variables that may be read before they are assigned.
    doubted: Vec<Slot>,
    /// The function, and the class whose body is being run, with its namespace.
    def: Option<DefId>,
    class: Option<(ClassId, Expr)>,
    local_classes: Vec<(String, ClassId)>,
    /// Where `break` and `continue` go, and the exception that a bare `raise` raises.
    loops: Vec<[Label; 2]>,
    handling: Option<Slot>,
    /// Whether closing a generator that is suspended here would run some of its code.
    has_cleanup: bool,
    /// How many comprehensions are open, and the most that ever were.
    nesting: u32,
    deepest: u32,
}

pub fn function(linker: &Linker, origin: &Origin) -> Function {
    let plain = |body| Frame::new(0).finish(body);
    match origin {
        Origin::Body(def) => functions::body(linker, *def),
        Origin::Entry(def, shape) => {
            let mut frame = Frame::new(shape.count());
            let call = dispatch::bind(linker, &mut frame, *def, Arguments::from_slot(0, shape));
            frame.finish(call)
        }
        Origin::Fallback(operation, is_test) => dispatch::fallback(linker, *operation, *is_test),
        Origin::Reader(module, name) => globals::reader(linker, *module, name),
        Origin::Step(module, position) => step(linker, *module, *position),
        &Origin::Clear(statics, count) => {
            let clear = |index| Expr::SetGlobal(Global { statics, index }, Box::new(ABSENT));
            plain(Expr::Block((0..count).map(clear).collect()))
        }
        Origin::Fault(Fault::DivisionByZero) => plain(linker.throw("ZeroDivisionError")),
        Origin::Fault(_) | Origin::Inline => plain(unsupported("a fault in a library function")),
        Origin::Unsupported(reason) => plain(Expr::Unsupported(reason.clone())),
    }
}

fn step(linker: &Linker, module: ModuleId, position: usize) -> Function {
    let statement = linker.module(module).step(position);
    let mut body = Body::new(linker, Place::of_step(module, position), 0);
    let usage = Usage::of([statement]);
    body.captured = usage.captured();
    let lowered = match usage.is_too_intricate() {
        true => unsupported(TOO_INTRICATE),
        false => body.statement(statement),
    };
    body.finish(Vec::new(), lowered)
}

/// An expression that uses no local variable, in a form that fits into any frame.
pub fn detached(linker: &Linker, module: ModuleId, source: &Source) -> Expr {
    let mut body = Body::new(linker, Place::in_function(module), 0);
    match body.expression(source) {
        value if body.frame.slots == 0 => value,
        value => Expr::Call(linker.add_function(body.frame.finish(value)), Vec::new()),
    }
}

/// The first construct in a function's own body that could not be lowered.
pub fn unencoded(linker: &Linker, def: DefId) -> Option<Reason> {
    fn first(expr: &Expr, found: &mut Option<Reason>) {
        match expr {
            _ if found.is_some() => {}
            Expr::Unsupported(reason) => *found = Some(reason.clone()),
            _ => expr.for_each_child(&mut |child| first(child, found)),
        }
    }
    let lowered = linker.function_or(linker.body_of(def), |origin| function(linker, origin));
    let mut found = None;
    first(&lowered.body, &mut found);
    found
}

impl<'l> Body<'l> {
    fn new(linker: &'l Linker<'l>, place: Place, arguments: usize) -> Self {
        Self {
            linker,
            frame: Frame::new(arguments),
            place,
            variables: Vec::new(),
            captured: Names::new(),
            assigned: Assigned::NONE,
            doubted: Vec::new(),
            def: None,
            class: None,
            local_classes: Vec::new(),
            loops: Vec::new(),
            handling: None,
            has_cleanup: false,
            nesting: 0,
            deepest: 0,
        }
    }

    fn module(&self) -> &'l Module {
        self.linker.module(self.place.module)
    }

    fn finish(self, mut steps: Vec<Expr>, body: Expr) -> Function {
        /// CPython allows 1,000 frames, one of them for each comprehension. At this height the
        /// evaluator's own limit comes first, so no result is given where it would give none.
        const FRAME_HEIGHT: u32 = 32;
        steps.extend(self.doubted.iter().map(|&slot| Expr::set(slot, ABSENT)));
        steps.push(body);
        let mut function = self.frame.finish(Expr::block(steps));
        if !self.module().is_model() {
            function.height = function.height.max(FRAME_HEIGHT * (1 + self.deepest));
        }
        function
    }
}
