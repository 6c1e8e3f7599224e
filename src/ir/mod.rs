//! The small executable language that every source language is lowered to.
//!
//! Everything is an expression, and every operation is named for its meaning: a front end picks
//! the width, the rounding and the kind of text unit. Values carry their type at run time, so a
//! front end needs static types only where its own language does. This module knows no language.

mod constant;
mod inspect;
mod operation;
mod yields;

use std::sync::Arc;

pub use constant::{Constant, FloatKind, IntKind, Pure, PureResult, Text, Units};
pub use operation::{Binary, Comparison, FloatOperator, IntOperator, Nary, Unary};
pub use yields::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FunctionId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StaticsId(pub u32);

/// Names a method whose implementation depends on the class of its receiver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Selector(pub u32);

/// The position of a variable in its function's frame.
pub type Slot = u32;

/// Names an enclosing [`Expr::Labelled`] of the same function.
pub type Label = u32;

/// The label around every function's body: an exit to it is a return.
pub const RETURN: Label = 0;

/// Why something is not modelled, as a noun phrase.
pub type Reason = Arc<str>;

#[derive(Debug)]
pub struct Function {
    /// The size of the frame. Arguments arrive in its first slots.
    pub slots: u32,
    /// Where a closure's captured values go, in the order of capture.
    pub captures: Vec<Slot>,
    pub body: Expr,
    /// How deeply `body` nests, which is what a call adds to the evaluator's own stack.
    pub height: u32,
    /// How many arguments it takes as an [`Expr::Curried`].
    pub arity: u32,
    /// The way from `body` to each of its yields, by their numbers.
    pub yields: Vec<Route>,
    /// Those that are written in its source, each once and in the order of the source.
    pub literals: Vec<Literal>,
}

impl Function {
    pub fn new(slots: u32, captures: Vec<Slot>, mut body: Expr) -> Self {
        let (height, yields) = (body.height(), yields::number(&mut body));
        let mut literals = Vec::new();
        body.gather_literals(&mut literals);
        let function = Self {
            slots,
            captures,
            body,
            height,
            arity: 0,
            yields,
            literals: Vec::new(),
        };
        function.including(literals)
    }

    /// Adds literals of its source that other functions hold, such as its delayed parts.
    pub fn including(mut self, literals: Vec<Literal>) -> Self {
        self.literals.extend(literals);
        self.literals
            .sort_by_key(|Literal { site, .. }| (site.file, site.line, site.column));
        self.literals.dedup_by_key(|literal| literal.site);
        self
    }

    pub fn taking(self, arity: u32) -> Self {
        Self { arity, ..self }
    }
}

/// Global variables that are initialised together, when one of them is first used.
#[derive(Debug)]
pub struct Statics {
    pub defaults: Vec<Constant>,
    pub initialisers: Vec<Initialiser>,
    /// A variable that is spoiled if an initialiser throws or changes other globals. Code that
    /// would be affected by that, and yet reads none of the others, reads this one.
    pub guard: u32,
}

#[derive(Debug)]
pub struct Initialiser {
    pub function: FunctionId,
    /// The variables that cannot be trusted if the function does not finish.
    pub spoils: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Global {
    pub statics: StaticsId,
    pub index: u32,
}

/// A constant that is written in the source, and that a search may therefore change.
#[derive(Clone, Debug)]
pub struct Literal {
    pub value: Constant,
    pub site: Site,
}

/// Where a literal is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    /// Tells the files of one program apart.
    pub file: u32,
    pub line: u32,
    /// In bytes, from the start of the line.
    pub column: u32,
    pub length: u32,
}

/// Operands are evaluated from left to right. Assignments give the assigned value.
#[derive(Clone, Debug)]
pub enum Expr {
    Constant(Constant),
    Literal(Box<Literal>),
    Class(ClassId),
    Local(Slot),
    SetLocal(Slot, Box<Expr>),
    Global(Global),
    SetGlobal(Global, Box<Expr>),
    Field(u32, Box<Expr>),
    /// The object, then the value.
    SetField(u32, Box<[Expr; 2]>),
    Unary(Unary, Box<Expr>),
    Binary(Binary, Box<[Expr; 2]>),
    Nary(Nary, Vec<Expr>),
    /// The operation if both operands are scalars that it takes, or else a call of the function.
    /// Integers, floats and texts count as such for a comparison, and booleans do not.
    Overloaded(Binary, FunctionId, Box<[Expr; 2]>),
    /// The class is that of the resulting array, if there is one.
    Pure(Pure, Option<ClassId>, Vec<Expr>),
    Call(FunctionId, Vec<Expr>),
    /// A call whose first argument is a receiver, and so must not be null.
    CallOn(FunctionId, Vec<Expr>),
    /// A call of whichever method the class of the first argument has for the selector.
    Invoke(Selector, Vec<Expr>),
    /// An object that holds a function and the values it captures.
    Closure(ClassId, FunctionId, Vec<Expr>),
    /// A function with the values it captures, as a value for `Apply`. It takes
    /// [`Function::arity`] arguments, at least one.
    Curried(FunctionId, Vec<Expr>),
    /// Forces a function value and gives it arguments. With too few, the result waits for the
    /// rest; those beyond its arity go to its result.
    Apply(Box<Expr>, Vec<Expr>),
    /// A function of no arguments with the values it captures, which runs when it is first
    /// forced. For recursive bindings, `SetField` changes a capture here and in `Curried`.
    Delay(FunctionId, Vec<Expr>),
    /// Returns the value of a `Call` or an `Apply`, which takes the place of the current call.
    /// Not for use under a `Try` or in a coroutine.
    Tail(Box<Expr>),
    /// An object that holds a call with these arguments, which [`Binary::Resume`] starts.
    Coroutine(ClassId, FunctionId, Vec<Expr>),
    /// Suspends a coroutine; made by [`Expr::yielding`]. Above it may stand only `Block`, `Loop`,
    /// `Labelled`, `SetLocal`, the branches of `If`, and the body and handlers of `Try`.
    Yield(Option<u32>, Box<Expr>),
    /// An object with these fields, or an array with these items.
    New(ClassId, Vec<Expr>),
    /// Gives the value of its last expression, or null.
    Block(Vec<Expr>),
    If(Box<[Expr; 3]>),
    Cases(Box<Cases>),
    /// Repeats until an exit or an exception leaves it.
    Loop(Box<Expr>),
    Labelled(Label, Box<Expr>),
    Exit(Label, Box<Expr>),
    Throw(Box<Expr>),
    Try(Box<Try>),
    /// Ends any evaluation that reaches it. Evaluated code cannot catch that.
    Unsupported(Reason),
}

/// Runs the arm of the first test that holds, then every later arm.
#[derive(Clone, Debug)]
pub struct Cases {
    pub tests: Vec<(Expr, usize)>,
    /// The first arm to run when no test holds. It may be past the last.
    pub otherwise: usize,
    pub arms: Vec<Expr>,
}

#[derive(Clone, Debug)]
pub struct Try {
    pub body: Expr,
    pub handlers: Vec<Handler>,
    pub finally: Option<Expr>,
}

#[derive(Clone, Debug)]
pub struct Handler {
    pub classes: Vec<ClassId>,
    /// Receives the exception.
    pub slot: Slot,
    pub body: Expr,
}

impl Expr {
    pub const NULL: Self = Self::Constant(Constant::Null);

    pub fn bool(value: bool) -> Self {
        Self::Constant(Constant::Bool(value))
    }

    pub fn set(slot: Slot, value: Self) -> Self {
        Self::SetLocal(slot, Box::new(value))
    }

    pub fn field(self, index: u32) -> Self {
        Self::Field(index, Box::new(self))
    }

    pub fn unary(self, operation: Unary) -> Self {
        Self::Unary(operation, Box::new(self))
    }

    pub fn binary(self, operation: Binary, right: Self) -> Self {
        Self::Binary(operation, Box::new([self, right]))
    }

    pub fn branch(self, then: Self, otherwise: Self) -> Self {
        Self::If(Box::new([self, then, otherwise]))
    }

    pub fn labelled(self, label: Label) -> Self {
        Self::Labelled(label, Box::new(self))
    }

    pub fn exit(label: Label, value: Self) -> Self {
        Self::Exit(label, Box::new(value))
    }

    pub fn yielding(value: Self) -> Self {
        Self::Yield(None, Box::new(value))
    }

    pub fn block(mut steps: Vec<Self>) -> Self {
        match steps.len() {
            1 => steps.remove(0),
            _ => Self::Block(steps),
        }
    }
}
