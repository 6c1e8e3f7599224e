//! Which part of the evaluator carries out each operation of the IR.

use super::machine::Evaluated;
use super::{Fault, Machine, Scalar, Target, Val};
use crate::ir::{Binary, Comparison, Expr, FunctionId, Nary, Unary};

impl<'a> Machine<'a> {
    #[inline]
    pub(super) fn unary(&mut self, operation: Unary, operand: Val) -> Evaluated {
        match operation {
            Unary::Not => Self::not(operand),
            Unary::ToInt(kind) => Self::to_int(kind, operand),
            Unary::ToFloat(kind) => Self::to_float(kind, &operand),
            Unary::NegateFloat => Self::negate_float(&operand),
            Unary::NonNull if matches!(operand, Val::Null) => Err(self.fault(Fault::Null)),
            Unary::NonNull => Ok(operand),
            Unary::IsInstance(class) => self.is_instance(&operand, class).map(Val::Bool),
            Unary::HasClass(class) => self.has_class(&operand, class).map(Val::Bool),
            Unary::Cast(class) => self.cast(operand, class),
            Unary::Expect(class) => self.expect(operand, class),
            Unary::Runs(selector, function) => {
                let class = self.class_of(&operand)?;
                let target = self.target(class, selector)?;
                Ok(Val::Bool(target == Target::Function(function)))
            }
            Unary::TextLength => Self::text_length(&operand),
            Unary::UnitText => Self::unit_text(&operand),
            Unary::Decimal => {
                self.spend_on_digits(&operand)?;
                Self::decimal(&operand)
            }
            Unary::ArrayLength => self.array_length(&operand),
            Unary::ShallowCopy => self.shallow_copy(&operand),
            Unary::ClassOf => self.reflect_class(&operand),
            Unary::ItemClass => self.item_class(&operand),
            Unary::Constants => self.constants(&operand),
            Unary::ClassName => self.class_name(&operand, false),
            Unary::SimpleClassName => self.class_name(&operand, true),
            Unary::IsKnown => Ok(Val::Bool(operand.is_known())),
            Unary::FreshBox => {
                self.run.fresh_boxes = true;
                Ok(operand)
            }
            Unary::Force => self.force(operand),
            Unary::IsFinished => self.is_finished(&operand),
            Unary::Refuse => Err(Self::refusal(&operand)),
        }
    }

    #[inline]
    pub(super) fn binary(&mut self, operation: Binary, left: Val, right: Val) -> Evaluated {
        match operation {
            Binary::Int(operator, kind) => self.int_arithmetic(operator, kind, &left, &right),
            Binary::Float(operator, kind) => Self::float_arithmetic(operator, kind, &left, &right),
            Binary::Compare(comparison) => Self::compare(comparison, &left, &right),
            Binary::And => Self::connect(true, &left, &right),
            Binary::Or => Self::connect(false, &left, &right),
            Binary::Same => self.same(&left, &right).map(Val::Bool),
            Binary::Coalesce => Ok(if matches!(left, Val::Null) {
                right
            } else {
                left
            }),
            Binary::Concat => self.concat(&left, &right),
            Binary::UnitAt(kind) => Self::unit_at(kind, &left, &right),
            Binary::StartsWith => Self::starts_with(&left, &right),
            Binary::EndsWith => Self::ends_with(&left, &right),
            Binary::Item => self.item(&left, &right),
            Binary::NewArray => self.new_array(&left, &right),
            Binary::IsSubclass => self.reflect_subclass(&left, &right),
            Binary::Push => self.push(&left, right),
            Binary::Resize => self.resize(&left, &right),
            Binary::Resume => self.resume(&left, right),
        }
    }

    #[inline]
    pub(super) fn overloaded(
        &mut self,
        operation: Binary,
        fallback: FunctionId,
        left: Val,
        right: Val,
    ) -> Evaluated {
        if takes(operation, &left, &right) {
            self.binary(operation, left, right)
        } else {
            self.call(fallback, [left, right])
        }
    }

    pub(super) fn nary(&mut self, operation: Nary, operands: &'a [Expr]) -> Evaluated {
        let mut values = [const { Val::Null }; 5];
        for (value, operand) in values.iter_mut().zip(operands) {
            *value = self.operand(operand)?;
        }
        let [a, b, c, d, e] = values;
        match operation {
            Nary::Choose => Ok(Val::Bool(self.run.decisions.choose()?)),
            Nary::Select => Self::select(&a, b, c),
            Nary::Slice => self.slice(&a, &b, &c),
            Nary::Find => self.find(&a, &b, &c),
            Nary::TextOf => self.text_of(&a, &b, &c),
            Nary::SetItem => self.set_item(&a, &b, c),
            Nary::CopyItems => self.copy_items((&a, &b), (&c, &d), &e),
        }
    }
}

#[inline]
fn takes(operation: Binary, left: &Val, right: &Val) -> bool {
    match (left.scalar(), right.scalar(), operation) {
        (Some(Scalar::Int(_)), Some(Scalar::Int(_)), Binary::Int(..) | Binary::Compare(_))
        | (
            Some(Scalar::Float(_)),
            Some(Scalar::Float(_)),
            Binary::Float(..) | Binary::Compare(_),
        )
        | (Some(Scalar::Text), Some(Scalar::Text), Binary::Concat) => true,
        (Some(Scalar::Text), Some(Scalar::Text), Binary::Compare(comparison)) => {
            matches!(comparison, Comparison::Equal | Comparison::NotEqual)
                || (left.is_known() && right.is_known())
        }
        _ => false,
    }
}
