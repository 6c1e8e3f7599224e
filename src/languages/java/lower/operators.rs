//! Unary and binary operators.

use super::conversions::{convert, promoted};
use super::{Lowerer, Typed};
use crate::ir::{Binary, Comparison, Constant, Expr, FloatOperator, IntKind, IntOperator, Unary};
use crate::languages::java::link::{Linked, Ty, refuse};
use crate::languages::java::syntax::{self, Operator, Primitive, UnaryOperator};

const MISUSED: &str = "an operator on a type that does not have it";

impl Lowerer<'_> {
    pub(super) fn unary(
        &mut self,
        operator: UnaryOperator,
        operand: &syntax::Expr,
    ) -> Linked<Typed> {
        if matches!(operator, UnaryOperator::Not) {
            return Ok(self
                .converted(operand, &Ty::BOOLEAN)?
                .unary(Unary::Not, Ty::BOOLEAN));
        }
        let value = self.expression(operand, None)?;
        let (value, own) = self.unbox(value)?;
        let wide = promoted(own, own);
        match operator {
            _ if own == Primitive::Boolean => refuse(MISUSED),
            UnaryOperator::Minus if wide.float_kind().is_some() => {
                Ok(value.unary(Unary::NegateFloat, Ty::Primitive(wide)))
            }
            UnaryOperator::Minus => self.operate(Operator::Subtract, int(0), value),
            UnaryOperator::Complement => self.operate(Operator::Subtract, int(-1), value),
            _ => Ok(convert(value, wide)),
        }
    }

    pub(super) fn binary(
        &mut self,
        operator: Operator,
        left: &syntax::Expr,
        right: &syntax::Expr,
    ) -> Linked<Typed> {
        if matches!(operator, Operator::And | Operator::Or) {
            return self.short_circuit(operator == Operator::And, left, right);
        }
        let (left, right) = (self.expression(left, None)?, self.expression(right, None)?);
        self.operate(operator, left, right)
    }

    fn short_circuit(
        &mut self,
        is_and: bool,
        left: &syntax::Expr,
        right: &syntax::Expr,
    ) -> Linked<Typed> {
        let first = self.converted(left, &Ty::BOOLEAN)?;
        let bound = self.bound_when(left, is_and);
        let second = self.with_bound(bound, |this| this.converted(right, &Ty::BOOLEAN));
        let constant = match (
            first.constant,
            second
                .as_ref()
                .ok()
                .and_then(|second| second.constant.clone()),
        ) {
            (Some(Constant::Bool(first)), Some(second)) => Some(if first == is_and {
                second
            } else {
                Constant::Bool(first)
            }),
            _ => None,
        };
        let second = self.or_unsupported(second.map(|second| second.code));
        let code = match is_and {
            true => first.code.branch(second, Expr::bool(false)),
            false => first.code.branch(Expr::bool(true), second),
        };
        Ok(Typed {
            constant,
            ..Typed::new(code, Ty::BOOLEAN)
        })
    }

    /// Applies an operator that evaluates both its operands.
    pub(super) fn operate(&self, operator: Operator, left: Typed, right: Typed) -> Linked<Typed> {
        let linker = self.linker;
        let are_references = left.ty.is_reference() && right.ty.is_reference();
        match operator {
            Operator::Add if linker.is_string(&left.ty) || linker.is_string(&right.ty) => {
                return self.concatenate(left, right);
            }
            Operator::Equal if are_references => {
                return Ok(left.binary(Binary::Same, right, Ty::BOOLEAN));
            }
            Operator::NotEqual if are_references => {
                return Ok(left
                    .binary(Binary::Same, right, Ty::BOOLEAN)
                    .unary(Unary::Not, Ty::BOOLEAN));
            }
            _ => {}
        }
        let ((left, one), (right, other)) = (self.unbox(left)?, self.unbox(right)?);
        match (one == Primitive::Boolean, other == Primitive::Boolean) {
            (true, true) => Ok(left.binary(logical(operator)?, right, Ty::BOOLEAN)),
            (false, false) => arithmetic(operator, (left, one), (right, other)),
            _ => refuse(MISUSED),
        }
    }

    fn concatenate(&self, left: Typed, right: Typed) -> Linked<Typed> {
        let joined = self.stringify(left)?.binary(
            Binary::Concat,
            self.stringify(right)?,
            self.linker.string(),
        );
        Ok(match joined.constant {
            Some(Constant::Text(text)) => {
                Typed::constant(Constant::Text(self.linker.intern(text)), joined.ty)
            }
            _ => joined,
        })
    }

    fn stringify(&self, value: Typed) -> Linked<Typed> {
        let string = self.linker.string();
        let text =
            |text: &str| Expr::Constant(Constant::Text(text.chars().map(u32::from).collect()));
        let or_null = |code: Expr| code.binary(Binary::Coalesce, text("null"));
        let code = match (&value.ty, &value.constant) {
            (Ty::Void, _) => return refuse(MISUSED),
            (_, Some(Constant::Text(_))) => return Ok(value),
            (_, Some(Constant::Bool(truth))) => {
                return Ok(Typed::constant(
                    Constant::Text(truth.to_string().chars().map(u32::from).collect()),
                    string,
                ));
            }
            (Ty::Primitive(Primitive::Char), _) => return Ok(value.unary(Unary::UnitText, string)),
            (Ty::Primitive(own), _) if own.int_kind().is_some() => {
                return Ok(value.unary(Unary::Decimal, string));
            }
            (Ty::Primitive(_), _) => self.string_value(value)?,
            _ if matches!(value.code, Expr::Binary(Binary::Concat, _)) => value.code,
            (ty, _) if *ty == string => or_null(value.code),
            _ => or_null(self.string_value(Typed::new(value.code, self.linker.object()))?),
        };
        Ok(Typed::new(code, string))
    }

    fn string_value(&self, value: Typed) -> Linked<Expr> {
        let linker = self.linker;
        let overloads = linker.methods_named(&linker.string(), "valueOf", &self.scope)?;
        match overloads
            .iter()
            .find(|one| linker.signature(one.method).parameters == [value.ty.clone()])
        {
            Some(found) => Ok(Expr::Call(
                linker.function_of(found.method),
                vec![value.code],
            )),
            None => refuse("the method String.valueOf"),
        }
    }
}

pub(super) fn int(value: i64) -> Typed {
    Typed::constant(Constant::Int(IntKind::I32, value), Ty::INT)
}

fn logical(operator: Operator) -> Linked<Binary> {
    match operator {
        Operator::BitAnd => Ok(Binary::And),
        Operator::BitOr => Ok(Binary::Or),
        Operator::Equal => Ok(Binary::Compare(Comparison::Equal)),
        Operator::NotEqual | Operator::BitXor => Ok(Binary::Compare(Comparison::NotEqual)),
        _ => refuse(MISUSED),
    }
}

/// Integers need no widening first: an operation takes them of any kind.
fn arithmetic(
    operator: Operator,
    (left, one): (Typed, Primitive),
    (right, other): (Typed, Primitive),
) -> Linked<Typed> {
    let is_shift = matches!(
        operator,
        Operator::ShiftLeft | Operator::ShiftRight | Operator::ShiftRightUnsigned
    );
    let wide = if is_shift && other.int_kind().is_some() {
        promoted(one, one)
    } else {
        promoted(one, other)
    };
    let widen = |value| {
        if wide.float_kind().is_some() {
            convert(value, wide)
        } else {
            value
        }
    };
    let (left, right) = (widen(left), widen(right));
    if let Some(comparison) = comparison(operator) {
        return Ok(left.binary(Binary::Compare(comparison), right, Ty::BOOLEAN));
    }
    let on_ints = int_operator(operator)
        .zip(wide.int_kind())
        .map(|(operator, kind)| Binary::Int(operator, kind));
    let on_floats = float_operator(operator)
        .zip(wide.float_kind())
        .map(|(operator, kind)| Binary::Float(operator, kind));
    Ok(left.binary(
        on_ints.or(on_floats).ok_or(MISUSED)?,
        right,
        Ty::Primitive(wide),
    ))
}

fn comparison(operator: Operator) -> Option<Comparison> {
    Some(match operator {
        Operator::Equal => Comparison::Equal,
        Operator::NotEqual => Comparison::NotEqual,
        Operator::Less => Comparison::Less,
        Operator::LessOrEqual => Comparison::LessOrEqual,
        Operator::Greater => Comparison::Greater,
        Operator::GreaterOrEqual => Comparison::GreaterOrEqual,
        _ => return None,
    })
}

fn int_operator(operator: Operator) -> Option<IntOperator> {
    Some(match operator {
        Operator::Add => IntOperator::Add,
        Operator::Subtract => IntOperator::Subtract,
        Operator::Multiply => IntOperator::Multiply,
        Operator::Divide => IntOperator::TruncatingDivide,
        Operator::Remainder => IntOperator::TruncatingRemainder,
        Operator::BitAnd => IntOperator::BitAnd,
        Operator::BitOr => IntOperator::BitOr,
        Operator::BitXor => IntOperator::BitXor,
        Operator::ShiftLeft => IntOperator::ShiftLeft,
        Operator::ShiftRight => IntOperator::ShiftRight,
        Operator::ShiftRightUnsigned => IntOperator::ShiftRightUnsigned,
        _ => return None,
    })
}

fn float_operator(operator: Operator) -> Option<FloatOperator> {
    Some(match operator {
        Operator::Add => FloatOperator::Add,
        Operator::Subtract => FloatOperator::Subtract,
        Operator::Multiply => FloatOperator::Multiply,
        Operator::Divide => FloatOperator::Divide,
        Operator::Remainder => FloatOperator::TruncatingRemainder,
        _ => return None,
    })
}
