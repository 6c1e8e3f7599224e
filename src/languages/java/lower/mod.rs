//! Types the bodies of methods and turns them into the IR, in one pass.
//!
//! The code is taken to compile. What cannot be typed or is not modelled becomes
//! [`Expr::Unsupported`] in place of the smallest statement or branch around it, so the other
//! paths of the method still work.

mod arguments;
mod bare;
mod calls;
mod constants;
mod conversions;
mod exceptions;
mod expressions;
mod functions;
mod inference;
mod intrinsics;
mod jumps;
mod lambdas;
mod loops;
mod names;
mod objects;
mod operators;
mod overloads;
mod patterns;
mod places;
mod references;
mod statements;
mod statics;
mod switches;
mod variables;

pub use bare::{Reading, readings};
pub use functions::function;
pub use overloads::is_chosen;
pub use statics::statics;
pub use switches::NAME_CELL;

use self::jumps::Jump;
use self::variables::Variable;
use super::link::{Linked, Linker, Scope, Ty, refuse};
use crate::ir::{Constant, Expr, Label, RETURN, Reason, Slot};

/// How many statements and expressions may be typed for one function. An argument whose type depends on the call
/// is typed twice, so deeply nested generic calls cost exponentially.
const MOST_WORK: u32 = 400_000;

/// The message of an exception whose wording in the JVM is not modelled, as `satsy.Native` has it.
pub const UNKNOWN_MESSAGE: &str = "\0unknown";

/// The reason at a point that code which compiles never reaches.
pub const UNREACHABLE: &str = "a method or a switch that ends without a value";

struct Lowerer<'l> {
    linker: &'l Linker<'l>,
    scope: Scope,
    /// Whether the first slot of the first frame holds `this`.
    has_this: bool,
    /// The method's, then those of the lambdas that are being lowered inside it.
    frames: Vec<Frame>,
    /// Those in scope, innermost last.
    variables: Vec<Variable>,
    /// The variables of all patterns so far, in scope or not.
    bindings: Vec<Variable>,
    last_label: Label,
    work: u32,
    /// Why each part so far is unsupported.
    failures: Vec<Reason>,
}

struct Frame {
    slots: u32,
    /// A slot of the frame around it, and the slot that holds its copy.
    captures: Vec<(Slot, Slot)>,
    jumps: Vec<Jump>,
    returns: Outlet,
}

/// Where values leave a function or a switch expression.
#[derive(Clone)]
struct Outlet {
    ty: Ty,
    /// The type of each value before it was converted, and the value if it is constant.
    seen: Vec<(Ty, Option<Constant>)>,
}

/// An expression with its static type.
#[derive(Clone)]
struct Typed {
    code: Expr,
    ty: Ty,
    /// Set for what Java calls a constant expression.
    constant: Option<Constant>,
    /// Whether its type was inferred, and could be another where another is wanted.
    is_poly: bool,
}

impl Typed {
    fn new(code: Expr, ty: Ty) -> Self {
        Self {
            code,
            ty,
            constant: None,
            is_poly: false,
        }
    }

    fn constant(value: Constant, ty: Ty) -> Self {
        Self {
            constant: Some(value.clone()),
            ..Self::new(Expr::Constant(value), ty)
        }
    }

    /// The same value, once `first` has run.
    fn after(self, mut first: Vec<Expr>) -> Self {
        if first.is_empty() {
            return self;
        }
        first.push(self.code);
        Self {
            code: Expr::block(first),
            constant: None,
            ..self
        }
    }
}

impl Outlet {
    fn new(ty: Ty) -> Self {
        Self {
            ty,
            seen: Vec::new(),
        }
    }
}

impl Frame {
    fn new(returns: Ty) -> Self {
        Self {
            slots: 0,
            captures: Vec::new(),
            jumps: Vec::new(),
            returns: Outlet::new(returns),
        }
    }
}

impl<'l> Lowerer<'l> {
    fn new(linker: &'l Linker<'l>, scope: Scope, has_this: bool, returns: Ty) -> Self {
        Self {
            linker,
            scope,
            has_this,
            frames: vec![Frame {
                slots: has_this.into(),
                ..Frame::new(returns)
            }],
            variables: Vec::new(),
            bindings: Vec::new(),
            last_label: RETURN,
            work: 0,
            failures: Vec::new(),
        }
    }

    fn frame(&mut self) -> &mut Frame {
        let innermost = self.frames.len() - 1;
        &mut self.frames[innermost]
    }

    fn label(&mut self) -> Label {
        self.last_label += 1;
        self.last_label
    }

    fn spend(&mut self) -> Linked<()> {
        self.work += 1;
        if self.work > MOST_WORK {
            refuse("a method that takes too long to type")
        } else {
            Ok(())
        }
    }

    fn or_unsupported(&mut self, code: Linked<Expr>) -> Expr {
        code.unwrap_or_else(|reason| {
            self.failures.push(reason.clone());
            Expr::Unsupported(reason)
        })
    }

    /// Lowers something only to learn about it. Also tells whether all of it is supported.
    fn trial<T>(&mut self, lower: impl FnOnce(&mut Self) -> Linked<T>) -> (Linked<T>, bool) {
        let before = self.failures.len();
        let result = self.scoped(lower);
        let is_whole = result.is_ok() && self.failures.len() == before;
        self.failures.truncate(before);
        (result, is_whole)
    }
}
