//! Operators and conditions.

use super::super::emit::{and, int, not, or, then};
use super::super::link::{Meaning, Operation, Origin, Request};
use super::super::syntax::{Comparison, Literal, Operator, UnaryOperator};
use super::{Body, Source, natives};
use crate::ir::{self, Binary, Constant, Expr, IntKind, IntOperator, Unary};

pub const fn integer(operator: IntOperator) -> Binary {
    Binary::Int(operator, IntKind::Unbounded)
}

/// The operation of the IR that an operator is on the scalars that it takes.
fn primitive(operation: Operation) -> Option<Binary> {
    Some(match operation {
        Operation::Binary(operator) | Operation::InPlace(operator) => integer(match operator {
            Operator::Add => IntOperator::Add,
            Operator::Subtract => IntOperator::Subtract,
            Operator::Multiply => IntOperator::Multiply,
            Operator::FloorDivide => IntOperator::FlooringDivide,
            Operator::Remainder => IntOperator::FlooringRemainder,
            Operator::BitAnd => IntOperator::BitAnd,
            Operator::BitOr => IntOperator::BitOr,
            Operator::BitXor => IntOperator::BitXor,
            _ => return None,
        }),
        Operation::Compare(comparison) => Binary::Compare(match comparison {
            Comparison::Equal => ir::Comparison::Equal,
            Comparison::NotEqual => ir::Comparison::NotEqual,
            Comparison::Less => ir::Comparison::Less,
            Comparison::LessOrEqual => ir::Comparison::LessOrEqual,
            Comparison::Greater => ir::Comparison::Greater,
            Comparison::GreaterOrEqual => ir::Comparison::GreaterOrEqual,
            _ => return None,
        }),
    })
}

/// Whether it is a value of which there is only one.
fn is_unique(value: &Expr) -> bool {
    matches!(
        value,
        Expr::Class(_) | Expr::Constant(Constant::Null | Constant::Bool(_))
    )
}

/// Whether evaluating it has no effect, and gives what it would have given a moment before.
pub fn is_fixed(value: &Expr) -> bool {
    matches!(value, Expr::Class(_) | Expr::Constant(_) | Expr::Literal(_))
}

impl Body<'_> {
    pub(super) fn operate(&self, operation: Operation, left: Expr, right: Expr) -> Expr {
        self.overloaded(operation, false, [left, right])
    }

    fn overloaded(&self, operation: Operation, is_test: bool, operands: [Expr; 2]) -> Expr {
        let fallback = || self.linker.defer(Origin::Fallback(operation, is_test));
        match primitive(operation) {
            Some(binary) => Expr::Overloaded(binary, fallback(), Box::new(operands)),
            None => self.linker.ask(Request::Operate(operation), operands),
        }
    }

    pub(super) fn unary(&mut self, operator: UnaryOperator, operand: &Source) -> Expr {
        let method = match (operator, operand) {
            (UnaryOperator::Not, _) => return not(self.condition(operand)),
            (UnaryOperator::Minus, Source::Literal(Literal::Int(_), _)) => {
                return int(0).binary(integer(IntOperator::Subtract), self.expression(operand));
            }
            (UnaryOperator::Minus, Source::Literal(Literal::Float(_), _)) => {
                return self.expression(operand).unary(Unary::NegateFloat);
            }
            (UnaryOperator::Minus, _) => "__neg__",
            (UnaryOperator::Plus, _) => "__pos__",
            (UnaryOperator::Invert, _) => "__invert__",
        };
        self.linker.require(method, [self.expression(operand)])
    }

    /// The truth of an expression.
    pub(super) fn condition(&mut self, source: &Source) -> Expr {
        let mut all = |operands: &[Source], join: fn(Expr, Expr) -> Expr| {
            let conditions: Vec<_> = operands.iter().map(|it| self.condition(it)).collect();
            conditions
                .into_iter()
                .rev()
                .reduce(|rest, first| join(first, rest))
                .unwrap_or(Expr::NULL)
        };
        match source {
            Source::And(operands) => all(operands, and),
            Source::Or(operands) => all(operands, or),
            Source::Compare(first, rest) => self.comparisons(first, rest, true),
            _ if self.is_bool(source) => self.expression(source),
            _ => self.linker.ask(Request::Truth, [self.expression(source)]),
        }
    }

    fn is_bool(&self, source: &Source) -> bool {
        match source {
            Source::Literal(Literal::Bool(_), _) | Source::Unary(UnaryOperator::Not, _) => true,
            Source::Compare(_, rest) => rest
                .iter()
                .all(|(it, _)| primitive(Operation::Compare(*it)).is_none()),
            Source::Call(callee, ..) => match self.meaning(callee) {
                Some(Meaning::Function(def)) => self.linker.gives_bool(def),
                Some(Meaning::Native(name)) => natives::gives_bool(&name),
                _ => false,
            },
            _ => false,
        }
    }

    /// The first operand whose truth is `decisive`, or else the last.
    pub(super) fn short_circuit(&mut self, operands: &[Source], decisive: bool) -> Expr {
        let [first, rest @ ..] = operands else {
            return Expr::NULL;
        };
        let (value, is_bool) = (self.expression(first), self.is_bool(first));
        if rest.is_empty() {
            return value;
        }
        let rest = self.short_circuit(rest, decisive);
        self.unless_decided(value, is_bool, decisive, rest)
    }

    fn unless_decided(&mut self, value: Expr, is_bool: bool, decisive: bool, rest: Expr) -> Expr {
        let (truth, value) = match is_bool {
            true => (value, Expr::bool(decisive)),
            false => {
                let slot = self.frame.slot();
                (
                    self.linker.ask(Request::Truth, [Expr::set(slot, value)]),
                    Expr::Local(slot),
                )
            }
        };
        if decisive {
            truth.branch(value, rest)
        } else {
            truth.branch(rest, value)
        }
    }

    pub(super) fn comparisons(
        &mut self,
        first: &Source,
        rest: &[(Comparison, Source)],
        is_test: bool,
    ) -> Expr {
        let left = self.expression(first);
        self.chain(left, rest, is_test)
    }

    fn chain(&mut self, left: Expr, links: &[(Comparison, Source)], is_test: bool) -> Expr {
        let [(comparison, right), rest @ ..] = links else {
            return left;
        };
        let right = self.expression(right);
        if rest.is_empty() {
            return self.compare(*comparison, left, right, is_test);
        }
        let slot = self.frame.slot();
        let first = self.compare(*comparison, left, Expr::set(slot, right), is_test);
        let rest = self.chain(Expr::Local(slot), rest, is_test);
        self.unless_decided(first, is_test, false, rest)
    }

    pub(super) fn compare(
        &mut self,
        comparison: Comparison,
        left: Expr,
        right: Expr,
        is_test: bool,
    ) -> Expr {
        match comparison {
            Comparison::Is if is_unique(&left) || is_unique(&right) => {
                left.binary(Binary::Same, right)
            }
            Comparison::Is => self.linker.run("_satsy.protocol.identical", [left, right]),
            Comparison::IsNot => not(self.compare(Comparison::Is, left, right, is_test)),
            Comparison::In if is_fixed(&right) => self.linker.ask(Request::Contains, [right, left]),
            Comparison::In => {
                let mut steps = Vec::new();
                let item = self.frame.keep(left, &mut steps);
                then(steps, self.linker.ask(Request::Contains, [right, item]))
            }
            Comparison::NotIn => not(self.compare(Comparison::In, left, right, is_test)),
            _ => self.overloaded(Operation::Compare(comparison), is_test, [left, right]),
        }
    }
}
