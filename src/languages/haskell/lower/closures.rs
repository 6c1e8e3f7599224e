//! Values that may not be needed, local bindings, and the functions that they become.
//!
//! A function's captures follow its parameters in its frame. So a local function needs no object:
//! a call passes what it captures as further arguments.

use std::mem;

use super::emit::{Emitter, Frame, Target};
use crate::ir::{Binary, Expr, Function, FunctionId, IntKind, IntOperator, Unary};
use crate::languages::haskell::types::{Binding, Operation, Term, Var};

#[derive(Clone)]
pub(super) struct Lifted {
    id: FunctionId,
    captures: Vec<Var>,
}

impl Emitter<'_, '_> {
    pub fn function(&mut self, parameters: &[Var], captures: &[Var], body: &Term) -> Function {
        let mut frame = Frame::default();
        for &parameter in parameters {
            frame.declare(parameter, false);
        }
        let captures = (captures
            .iter()
            .map(|&var| frame.declare(var, self.is_forced(var))))
        .collect();
        let outer = mem::replace(&mut self.frame, frame);
        let body = self.term(body, Target::RESULT);
        let frame = mem::replace(&mut self.frame, outer);
        Function::new(frame.size, captures, body).taking(parameters.len() as u32)
    }

    fn is_forced(&self, var: Var) -> bool {
        (self.frame.slots.get(&var)).is_some_and(|&slot| self.frame.forced.contains(slot))
    }

    /// As it is, delayed or not.
    pub fn variable(&self, var: Var) -> Expr {
        match (self.frame.slots.get(&var), self.lifted.get(&var)) {
            (Some(&slot), _) => Expr::Local(slot),
            (_, Some(lifted)) => Expr::Curried(lifted.id, self.variables(&lifted.captures)),
            _ => Expr::Unsupported("a variable that is out of scope".into()),
        }
    }

    fn variables(&self, vars: &[Var]) -> Vec<Expr> {
        vars.iter().map(|&var| self.variable(var)).collect()
    }

    /// The values that some code needs from around it, also for the local functions that it calls.
    fn captures(&self, free: impl IntoIterator<Item = Var>) -> Vec<Var> {
        let needs = |var| {
            self.lifted
                .get(&var)
                .map_or(vec![var], |it| it.captures.clone())
        };
        let mut captures: Vec<Var> = free.into_iter().flat_map(needs).collect();
        captures.sort_unstable();
        captures.dedup();
        captures
    }

    fn lift(&mut self, parameters: &[Var], body: &Term, whole: &Term) -> Lifted {
        let (id, captures) = (
            self.lowerer.reserve(),
            self.captures(whole.free_variables()),
        );
        let function = self.function(parameters, &captures, body);
        self.define(id, function);
        Lifted { id, captures }
    }

    fn define(&mut self, id: FunctionId, part: Function) {
        self.literals.extend_from_slice(&part.literals);
        self.lowerer.define(id, part);
    }

    pub fn closure(&mut self, parameters: &[Var], body: &Term, whole: &Term) -> Expr {
        let Lifted { id, captures } = self.lift(parameters, body, whole);
        Expr::Curried(id, self.variables(&captures))
    }

    /// Code that does no work that might fail or might not end.
    pub fn delayed(&mut self, term: &Term) -> Expr {
        match term {
            Term::Local(var, _) => self.variable(*var),
            Term::Global(definition, types) => self.global(*definition, types),
            Term::Field(index, record) if matches!(**record, Term::Local(var, _) if self.is_forced(var)) => {
                self.value(record).field(*index)
            }
            _ if self.is_cheap(term) => self.value(term),
            _ => {
                let Lifted { id, captures } = self.lift(&[], term, term);
                Expr::Delay(id, self.variables(&captures))
            }
        }
    }

    /// Whether computing it costs no more than delaying it would.
    fn is_cheap(&self, term: &Term) -> bool {
        match term {
            Term::Local(var, _) => self.is_forced(*var),
            Term::Constant(..) | Term::Lambda(..) | Term::New(..) | Term::List(_) => true,
            Term::Primitive(operation, operands) => {
                is_total(*operation) && operands.iter().all(|operand| self.is_cheap(operand))
            }
            Term::Apply(head, arguments) => match &**head {
                Term::Global(definition, types) => {
                    let callee = self.lowerer.specialised(&(*definition, types.clone()));
                    arguments.len() < callee.parameters.len()
                }
                _ => false,
            },
            _ => false,
        }
    }

    pub fn bind(&mut self, var: Var, value: &Term) -> Vec<Expr> {
        match value {
            Term::Lambda(parameters, body) => {
                let lifted = self.lift(parameters, body, value);
                self.lifted.insert(var, lifted);
                Vec::new()
            }
            _ => {
                let is_forced = self.strictness.needed.contains(&var) || self.is_cheap(value);
                let value = if is_forced {
                    self.value(value)
                } else {
                    self.delayed(value)
                };
                vec![Expr::set(self.frame.declare(var, is_forced), value)]
            }
        }
    }

    /// Delays each value, and then gives it those that did not yet exist when it captured them.
    pub fn bind_recursive(&mut self, bindings: &[Binding]) -> Vec<Expr> {
        let is_function = |binding: &&Binding| matches!(binding.value, Term::Lambda(..));
        let (functions, values): (Vec<_>, Vec<_>) = bindings.iter().partition(is_function);
        let slots: Vec<_> = values
            .iter()
            .map(|it| self.frame.declare(it.var, false))
            .collect();
        self.lift_together(&functions);
        let (mut steps, mut patches) = (Vec::new(), Vec::new());
        for (position, (binding, &slot)) in values.iter().zip(&slots).enumerate() {
            let Lifted { id, captures } = self.lift(&[], &binding.value, &binding.value);
            steps.push(Expr::set(slot, Expr::Delay(id, self.variables(&captures))));
            for (&var, cell) in captures.iter().zip(0..) {
                if values[position..].iter().any(|later| later.var == var) {
                    patches.push(Expr::SetField(
                        cell,
                        Box::new([Expr::Local(slot), self.variable(var)]),
                    ));
                }
            }
        }
        steps.extend(patches);
        steps
    }

    /// Functions that call each other all capture the same.
    fn lift_together(&mut self, functions: &[&Binding]) {
        let free = functions.iter().flat_map(|it| it.value.free_variables());
        let captures = self.captures(free.filter(|var| functions.iter().all(|it| it.var != *var)));
        for function in functions {
            let (id, captures) = (self.lowerer.reserve(), captures.clone());
            self.lifted.insert(function.var, Lifted { id, captures });
        }
        for function in functions {
            if let Term::Lambda(parameters, body) = &function.value {
                let code = self.function(parameters, &captures, body);
                self.define(self.lifted[&function.var].id, code);
            }
        }
    }
}

/// Whether an operation always gives a small value, even of terms.
fn is_total(operation: Operation) -> bool {
    match operation {
        Operation::Unary(unary) => matches!(unary, Unary::Not | Unary::NegateFloat),
        Operation::Binary(Binary::Int(operator, kind)) => match operator {
            IntOperator::Add | IntOperator::Subtract => true,
            IntOperator::Multiply => kind == IntKind::I64,
            _ => false,
        },
        Operation::Binary(binary) => matches!(binary, Binary::Float(..) | Binary::Compare(_)),
        _ => false,
    }
}
