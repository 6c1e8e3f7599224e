//! Operations on constants, for front ends that need a value before anything runs.

use super::{Machine, Val};
use crate::ir::{Binary, Constant, Expr, Unary};

/// The value of one operation whose operands are constants, if it cannot fail.
pub fn fold(expr: &Expr) -> Option<Constant> {
    match expr {
        Expr::Unary(operation, operand) => match &**operand {
            Expr::Constant(operand) => unary(*operation, operand.into()),
            _ => None,
        },
        Expr::Binary(operation, pair) => match &**pair {
            [Expr::Constant(left), Expr::Constant(right)] => {
                binary(*operation, &left.into(), &right.into())
            }
            _ => None,
        },
        _ => None,
    }
}

fn unary(operation: Unary, operand: Val) -> Option<Constant> {
    let result = match operation {
        Unary::Not => Machine::not(operand),
        Unary::ToInt(kind) => Machine::to_int(kind, operand),
        Unary::ToFloat(kind) => Machine::to_float(kind, &operand),
        Unary::NegateFloat => Machine::negate_float(&operand),
        Unary::UnitText => Machine::unit_text(&operand),
        Unary::Decimal => Machine::decimal(&operand),
        _ => return None,
    };
    result.ok()?.constant().ok()
}

fn binary(operation: Binary, left: &Val, right: &Val) -> Option<Constant> {
    /// No constant of a compiled program is longer, and a chain of them can double each time.
    const LONGEST_TEXT: usize = 1 << 16;
    let result = match (operation, left, right) {
        (Binary::Int(operator, kind), Val::Int(_, left), Val::Int(_, right)) => {
            Ok(Val::Int(kind, operator.apply(kind, *left, *right)?))
        }
        (Binary::Float(operator, kind), ..) => {
            Machine::float_arithmetic(operator, kind, left, right)
        }
        (Binary::Compare(comparison), ..) => Machine::compare(comparison, left, right),
        (Binary::And, ..) => Machine::connect(true, left, right),
        (Binary::Or, ..) => Machine::connect(false, left, right),
        (Binary::Concat, Val::Text(left), Val::Text(right))
            if left.len() + right.len() <= LONGEST_TEXT =>
        {
            Ok(Val::Text([&left[..], &right[..]].concat().into()))
        }
        _ => return None,
    };
    result.ok()?.constant().ok()
}
