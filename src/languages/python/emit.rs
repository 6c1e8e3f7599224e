//! The pieces of IR that both the lowering of source and the answers to requests are made of.

use super::link::{LIST, Linker, MISSING, PLUMBING, Request, TUPLE};
use crate::ir::{
    Binary, ClassId, Comparison, Constant, Expr, Function, Handler, IntKind, Label, RETURN, Reason,
    Slot, Try, Unary, Units,
};

pub const ABSENT: Expr = Expr::Class(MISSING);

/// The slots and labels of a function that is being made.
pub struct Frame {
    pub slots: u32,
    labels: Label,
}

impl Frame {
    pub fn new(arguments: usize) -> Self {
        Self {
            slots: arguments as u32,
            labels: RETURN,
        }
    }

    pub fn slot(&mut self) -> Slot {
        self.slots += 1;
        self.slots - 1
    }

    pub fn label(&mut self) -> Label {
        self.labels += 1;
        self.labels
    }

    /// Adds a step that evaluates `value`, and gives what reads the result.
    pub fn keep(&mut self, value: Expr, steps: &mut Vec<Expr>) -> Expr {
        if matches!(value, Expr::Constant(_) | Expr::Class(_)) {
            return value;
        }
        let slot = self.slot();
        steps.push(Expr::set(slot, value));
        Expr::Local(slot)
    }

    /// `value`, or `otherwise` if that is the class `marker`.
    pub fn unless(&mut self, marker: ClassId, value: Expr, otherwise: Expr) -> Expr {
        let slot = self.slot();
        is(Expr::set(slot, value), marker).branch(otherwise, Expr::Local(slot))
    }

    pub fn or_else(&mut self, value: Expr, otherwise: Expr) -> Expr {
        self.unless(MISSING, value, otherwise)
    }

    /// `body`, or `handler` if that throws an instance of `class`.
    pub fn catching(&mut self, body: Expr, class: ClassId, handler: Expr) -> Expr {
        let handler = Handler {
            classes: vec![class],
            slot: self.slot(),
            body: handler,
        };
        attempt(body, Some(handler), None)
    }

    pub fn finish(&self, body: Expr) -> Function {
        Function::new(self.slots, Vec::new(), body)
    }
}

pub fn attempt(body: Expr, handler: Option<Handler>, finally: Option<Expr>) -> Expr {
    let handlers = handler.into_iter().collect();
    Expr::Try(Box::new(Try {
        body,
        handlers,
        finally,
    }))
}

pub fn int(value: usize) -> Expr {
    Expr::Constant(Constant::Int(IntKind::Unbounded, value as i64))
}

pub fn text(value: &str) -> Expr {
    Expr::Constant(Constant::Text(Units::CodePoints.encode(value)))
}

pub fn list(items: impl IntoIterator<Item = Expr>) -> Expr {
    Expr::New(LIST, items.into_iter().collect())
}

pub fn tuple(items: impl IntoIterator<Item = Expr>) -> Expr {
    Expr::New(TUPLE, items.into_iter().collect())
}

pub fn boxed(value: Expr) -> Expr {
    Expr::New(PLUMBING, vec![value])
}

pub fn set_field(object: Expr, index: u32, value: Expr) -> Expr {
    Expr::SetField(index, Box::new([object, value]))
}

/// Whether a value is the one that a class stands for.
pub fn is(value: Expr, class: ClassId) -> Expr {
    value.binary(Binary::Same, Expr::Class(class))
}

pub fn is_none(value: Expr) -> Expr {
    value.binary(Binary::Same, Expr::NULL)
}

pub fn equal(left: Expr, right: Expr) -> Expr {
    left.binary(Binary::Compare(Comparison::Equal), right)
}

pub fn not(condition: Expr) -> Expr {
    condition.unary(Unary::Not)
}

pub fn and(left: Expr, right: Expr) -> Expr {
    left.branch(right, Expr::bool(false))
}

pub fn or(left: Expr, right: Expr) -> Expr {
    left.branch(Expr::bool(true), right)
}

pub fn when(condition: Expr, then: Expr) -> Expr {
    condition.branch(then, Expr::NULL)
}

/// Runs the steps, and gives the value of `last`.
pub fn then(mut steps: Vec<Expr>, last: Expr) -> Expr {
    steps.push(last);
    Expr::block(steps)
}

pub fn unsupported(reason: impl Into<Reason>) -> Expr {
    Expr::Unsupported(reason.into())
}

impl Linker<'_> {
    pub fn ask(&self, request: Request, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        Expr::Invoke(self.selector(request), arguments.into_iter().collect())
    }

    pub fn require<const N: usize>(&self, name: &str, operands: [Expr; N]) -> Expr {
        self.ask(Request::Require(name.into(), N - 1), operands)
    }

    /// Calls a function of a model, which is given by its dotted name.
    pub fn run(&self, function: &str, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        let (module, name) = function.rsplit_once('.').unwrap_or_default();
        Expr::Call(self.helper(module, name), arguments.into_iter().collect())
    }

    pub fn generator(&self, coroutine: Expr) -> Expr {
        match self.model_class("_satsy.generators", "generator") {
            Ok(class) => Expr::New(class, vec![coroutine, Expr::bool(false), Expr::NULL]),
            Err(reason) => Expr::Unsupported(reason),
        }
    }

    /// An ancestor of a class as a value, given the class as a value.
    pub fn ancestor(&self, value: Expr, class: ClassId, ancestor: ClassId) -> Expr {
        let position = self
            .local_ancestors(class)
            .iter()
            .position(|&one| one == ancestor);
        match (&self.class(class).declared, position) {
            _ if class == ancestor => value,
            (Some(declared), Some(position)) => {
                value.field((1 + declared.names().len() + position) as u32)
            }
            _ => Expr::Class(ancestor),
        }
    }

    pub fn exception(&self, name: &str) -> ClassId {
        self.model_class("_satsy.exceptions", name)
            .unwrap_or(PLUMBING)
    }

    /// Throws a built-in exception whose message is not modelled.
    pub fn throw(&self, name: &str) -> Expr {
        self.run("_satsy.raising.throw", [Expr::Class(self.exception(name))])
    }
}
