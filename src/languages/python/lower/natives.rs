//! The primitives of `_satsy.native`, which states what each does.

use super::super::emit::unsupported;
use super::super::link::{Access, LIST, Meaning, Request, Shape, Writer};
use super::super::pure;
use super::operators::integer;
use super::{Body, Source};
use crate::ir::{
    Binary, Comparison, Expr, FloatKind, FloatOperator, IntKind, IntOperator, Nary, Unary,
};

const TESTS: &str = "admits both choose either ends_with equal has_class has_special inherits \
    is_finished is_known is_subclass less less_or_equal same starts_with";

pub fn gives_bool(name: &str) -> bool {
    TESTS.split_whitespace().any(|test| test == name)
}

fn unary(name: &str) -> Option<Unary> {
    Some(match name {
        "refuse" => Unary::Refuse,
        "is_known" => Unary::IsKnown,
        "shallow_copy" => Unary::ShallowCopy,

        "qualified_name" => Unary::ClassName,

        "is_finished" => Unary::IsFinished,
        "float_negate" => Unary::NegateFloat,
        "to_float" => Unary::ToFloat(FloatKind::F64),
        "truncate" => Unary::ToInt(IntKind::Unbounded),
        "decimal" => Unary::Decimal,
        "text_length" => Unary::TextLength,
        "code_text" => Unary::UnitText,
        "count" => Unary::ArrayLength,
        _ => return None,
    })
}

fn binary(name: &str) -> Option<Binary> {
    let float = |operator| Binary::Float(operator, FloatKind::F64);
    Some(match name {
        "both" => Binary::And,
        "either" => Binary::Or,
        "same" => Binary::Same,

        "resume" => Binary::Resume,
        "int_add" => integer(IntOperator::Add),
        "int_subtract" => integer(IntOperator::Subtract),
        "int_multiply" => integer(IntOperator::Multiply),
        "int_floor_divide" => integer(IntOperator::FlooringDivide),
        "int_remainder" => integer(IntOperator::FlooringRemainder),
        "int_and" => integer(IntOperator::BitAnd),
        "int_or" => integer(IntOperator::BitOr),
        "int_xor" => integer(IntOperator::BitXor),
        "int_shift_left" => integer(IntOperator::ShiftLeft),
        "int_shift_right" => integer(IntOperator::ShiftRight),
        "float_add" => float(FloatOperator::Add),
        "float_subtract" => float(FloatOperator::Subtract),
        "float_multiply" => float(FloatOperator::Multiply),
        "float_divide" => float(FloatOperator::Divide),
        "float_remainder" => float(FloatOperator::TruncatingRemainder),
        "equal" => Binary::Compare(Comparison::Equal),
        "less" => Binary::Compare(Comparison::Less),
        "less_or_equal" => Binary::Compare(Comparison::LessOrEqual),
        "code_at" => Binary::UnitAt(IntKind::CodePoint),
        "concat" => Binary::Concat,
        "starts_with" => Binary::StartsWith,
        "ends_with" => Binary::EndsWith,
        "item" => Binary::Item,
        "push" => Binary::Push,
        "resize" => Binary::Resize,
        _ => return None,
    })
}

fn nary(name: &str) -> Option<Nary> {
    Some(match name {
        "choose" => Nary::Choose,
        "select" => Nary::Select,
        "text_slice" => Nary::Slice,
        "find" => Nary::Find,
        "text_of" => Nary::TextOf,
        "set_item" => Nary::SetItem,
        "copy_items" => Nary::CopyItems,
        _ => return None,
    })
}

fn request(name: &str) -> Option<Request> {
    Some(match name {
        "allocate" => Request::Allocate,
        "step" => Request::Step,
        "iterate" => Request::Iterate,
        "is_subclass" => Request::Descends,
        "admits" => Request::Admits,
        "get_attribute" => Request::Named(Access::Get),
        "set_attribute" => Request::Named(Access::Set(Writer::Anyone)),
        "delete_attribute" => Request::Named(Access::Delete(Writer::Anyone)),
        "set_directly" => Request::Named(Access::Set(Writer::Object)),
        "delete_directly" => Request::Named(Access::Delete(Writer::Object)),
        _ => return None,
    })
}

impl Body<'_> {
    pub(super) fn native(&mut self, name: &str, arguments: &[Source]) -> Expr {
        let lowered = self
            .about_class(name, arguments)
            .or_else(|| self.operation(name, arguments));
        lowered.unwrap_or_else(|| unsupported(format!("the primitive {name}")))
    }

    /// A primitive with an argument that is read from the source rather than evaluated.
    fn about_class(&mut self, name: &str, arguments: &[Source]) -> Option<Expr> {
        let class = |source| match self.meaning(source)? {
            Meaning::Class(class) => Some(class),
            _ => None,
        };
        let attribute = |source: &Source| Some(self.module().attribute(source.as_text()?));
        let (request, rest) = match (name, arguments.get(1..)?) {
            ("has_class", [named]) => {
                let test = Unary::HasClass(class(named)?);
                return Some(self.expression(&arguments[0]).unary(test));
            }
            ("about", [name]) => (Request::About(attribute(name)?), &[][..]),
            ("has_special", [name]) => (Request::Has(attribute(name)?), &[][..]),
            ("inherits", [name, owner]) => {
                (Request::Inherits(attribute(name)?, class(owner)?), &[][..])
            }
            ("special", [name, rest @ ..]) => (
                Request::Special(attribute(name)?, Shape::positional(rest.len())),
                rest,
            ),
            _ => return None,
        };
        let linker = self.linker;
        let operands = arguments[..1]
            .iter()
            .chain(rest)
            .map(|it| self.expression(it));
        Some(linker.ask(request, operands))
    }

    fn operation(&mut self, name: &str, arguments: &[Source]) -> Option<Expr> {
        let mut operands = match name {
            "both" | "either" => arguments.iter().map(|it| self.condition(it)).collect(),
            _ => self.expressions(arguments),
        };
        if let Some(operation) = unary(name) {
            Some(operands.pop()?.unary(operation))
        } else if let Some(operation) = binary(name) {
            Some(Expr::Binary(operation, Box::new(operands.try_into().ok()?)))
        } else if let Some(operation) = nary(name) {
            Some(Expr::Nary(operation, operands))
        } else if let Some(request) = request(name) {
            Some(self.linker.ask(request, operands))
        } else {
            Some(Expr::Pure(pure::named(name)?, Some(LIST), operands))
        }
    }
}
