//! The code that nobody writes: the primitives of `Satsy.Prim`, constructors and selectors.

use std::sync::Arc;

use super::specialise::{Frame, Specialiser};
use crate::ir::{Binary, Comparison, FloatOperator, IntKind, IntOperator, Nary, Unary, Units};
use crate::languages::haskell::link::{ConstructorId, MethodId, TypeId, ValueId};
use crate::languages::haskell::pure;
use crate::languages::haskell::syntax::Literal;
use crate::languages::haskell::types::{
    Binding, Checked, Definition, Operation, PRIMITIVES, Result, Term, Ty, Typer, Var, refuse,
};
use crate::symbolic::Scalar;

const SIMPLE: [(&str, Operation); 22] = [
    ("throw", Operation::Throw),
    ("isKnown", Operation::Unary(Unary::IsKnown)),
    ("primEqual", comparison(Comparison::Equal)),
    ("primNotEqual", comparison(Comparison::NotEqual)),
    ("primLess", comparison(Comparison::Less)),
    ("primLessOrEqual", comparison(Comparison::LessOrEqual)),
    ("primGreater", comparison(Comparison::Greater)),
    ("primGreaterOrEqual", comparison(Comparison::GreaterOrEqual)),
    ("primNot", Operation::Unary(Unary::Not)),
    ("primBoth", Operation::Binary(Binary::And)),
    ("primEither", Operation::Binary(Binary::Or)),
    ("primSelect", Operation::Nary(Nary::Select)),
    (
        "textAt",
        Operation::Binary(Binary::UnitAt(IntKind::CodePoint)),
    ),
    ("textSlice", Operation::Nary(Nary::Slice)),
    ("textAppend", Operation::Binary(Binary::Concat)),
    ("textStartsWith", Operation::Binary(Binary::StartsWith)),
    ("textEndsWith", Operation::Binary(Binary::EndsWith)),
    ("charText", Operation::Unary(Unary::UnitText)),
    ("decimalText", Operation::Unary(Unary::Decimal)),
    ("listCells", Operation::ListCells),
    ("cellAt", Operation::Binary(Binary::Item)),
    ("refuseText", Operation::Unary(Unary::Refuse)),
];

/// Those that give a position or a size, which the IR holds in 32 bits.
const MEASURES: [(&str, Operation); 3] = [
    ("textLength", Operation::Unary(Unary::TextLength)),
    ("textFind", Operation::Nary(Nary::Find)),
    ("cellCount", Operation::Unary(Unary::ArrayLength)),
];

const ARITHMETIC: [(&str, Option<IntOperator>, Option<FloatOperator>); 13] = [
    ("primAdd", Some(IntOperator::Add), Some(FloatOperator::Add)),
    (
        "primSubtract",
        Some(IntOperator::Subtract),
        Some(FloatOperator::Subtract),
    ),
    (
        "primMultiply",
        Some(IntOperator::Multiply),
        Some(FloatOperator::Multiply),
    ),
    ("primDivide", None, Some(FloatOperator::Divide)),
    ("primQuot", Some(IntOperator::TruncatingDivide), None),
    ("primRem", Some(IntOperator::TruncatingRemainder), None),
    ("primDiv", Some(IntOperator::FlooringDivide), None),
    ("primMod", Some(IntOperator::FlooringRemainder), None),
    ("primAnd", Some(IntOperator::BitAnd), None),
    ("primOr", Some(IntOperator::BitOr), None),
    ("primXor", Some(IntOperator::BitXor), None),
    ("primShiftLeft", Some(IntOperator::ShiftLeft), None),
    ("primShiftRight", Some(IntOperator::ShiftRight), None),
];

const OTHERS: [&str; 5] = [
    "seq",
    "primCoerce",
    "primNegate",
    "primConvert",
    "cellsText",
];

const fn comparison(comparison: Comparison) -> Operation {
    Operation::Binary(Binary::Compare(comparison))
}

/// Makes up code in the form that checking leaves.
#[derive(Default)]
pub(super) struct Maker {
    vars: u32,
}

impl Maker {
    pub fn var(&mut self) -> Var {
        self.vars += 1;
        Var(self.vars - 1)
    }

    pub fn vars(&mut self, count: usize) -> Vec<Var> {
        (0..count).map(|_| self.var()).collect()
    }

    pub fn finish(mut self, value: Term) -> Arc<Checked> {
        let root = Binding::plain(self.var(), value);
        Arc::new(Checked::new(vec![root], self.vars, Vec::new()))
    }

    fn function(
        arity: usize,
        body: impl FnOnce(Vec<Term>) -> Result<Term>,
    ) -> Result<Arc<Checked>> {
        let mut maker = Self::default();
        let parameters = maker.vars(arity);
        let body = body(parameters.iter().map(|var| var.term()).collect())?;
        Ok(maker.finish(Term::lambda(parameters, body)))
    }
}

impl Typer<'_> {
    fn name_among_primitives(&self, definition: Definition) -> Option<&str> {
        let Definition::Value(ValueId::Variable(id)) = definition else {
            return None;
        };
        let is_there =
            self.linker.is_model(id.module) && self.linker.module(id.module).name == PRIMITIVES;
        is_there.then(|| self.linker.variable(id).name.as_str())
    }

    pub(super) fn primitive_name(&self, definition: Definition) -> Option<&str> {
        let name = self.name_among_primitives(definition)?;
        let operations = SIMPLE.iter().chain(&MEASURES).map(|(name, _)| *name);
        let mut names = operations
            .chain(ARITHMETIC.map(|(name, ..)| name))
            .chain(OTHERS);
        names.find(|known| *known == name)
    }

    pub(super) fn primitive(&self, name: &str, types: &[Ty]) -> Result<Arc<Checked>> {
        let scheme = self.scheme(self.linker.known_value(PRIMITIVES, name)?)?;
        let scalar = types.last().and_then(|ty| self.scalar(ty));
        Maker::function(scheme.body.uncurried().0.len(), |operands| {
            let term = operation(name, scalar, operands);
            term.ok_or_else(|| format!("{name} at a type that it does not take").into())
        })
    }

    pub(super) fn constructor(&self, id: ConstructorId) -> Result<Arc<Checked>> {
        let declared = &self.linker.constructor_decl(id).fields;
        Maker::function(declared.len(), |mut fields| {
            if let Some(truth) = self.truth_of(id) {
                return Ok(Term::bool(truth));
            }
            if self.is_newtype(id.ty) {
                return fields
                    .pop()
                    .ok_or_else(|| "a newtype without a field".into());
            }
            let made = Term::New(self.class_of(id), fields.clone());
            let strict = fields.into_iter().zip(declared).filter(|(_, it)| it.strict);
            Ok(strict.rev().fold(made, |made, (field, _)| field.seq(made)))
        })
    }

    pub(super) fn selector(&self, ty: TypeId, label: u32) -> Result<Arc<Checked>> {
        Maker::function(1, |record| {
            let select = |(id, position)| {
                let field = self.field_of(id, record[0].clone(), position);
                self.when_made_by(id, record[0].clone(), field)
            };
            let holders = self.holders_of_label(ty, label).into_iter().map(select);
            Ok(Term::first(
                holders.chain([Term::Raise("RecSelError")]).collect(),
            ))
        })
    }

    /// The real library may have a default that its model lacks.
    pub(super) fn missing_method(&self, id: MethodId) -> Result<Arc<Checked>> {
        let name = &self.linker.method(id).name;
        let is_defined = self.linker.module(id.class.module).unreadable.is_empty();
        if self.linker.is_model(id.class.module) || !is_defined {
            return refuse(format!("an instance without {name}"));
        }
        Maker::function(0, |_| Ok(Term::Raise("NoMethodError")))
    }
}

/// `scalar` is the type of the primitive's last variable.
fn operation(name: &str, scalar: Option<Scalar>, operands: Vec<Term>) -> Option<Term> {
    let find = |table: &[(&str, Operation)]| table.iter().find(|it| it.0 == name).map(|it| it.1);
    if let Some(operation) = find(&SIMPLE).or_else(|| arithmetic(name, scalar?)) {
        return Some(Term::Primitive(operation, operands));
    }
    if let Some(operation) = find(&MEASURES) {
        return Some(Term::Primitive(operation, operands).unary(Unary::ToInt(IntKind::I64)));
    }
    let first = operands.first()?.clone();
    Some(match (name, scalar) {
        ("seq", _) => first.seq(operands.last()?.clone()),
        ("primCoerce", _) => first,
        ("primConvert", Some(scalar)) => convert(first, scalar),
        ("primNegate", Some(Scalar::Float(_))) => first.unary(Unary::NegateFloat),
        ("primNegate", Some(Scalar::Int(kind))) => {
            Term::int(0).binary(Binary::Int(IntOperator::Subtract, kind), first)
        }
        ("cellsText", _) => {
            let length = first.clone().unary(Unary::ArrayLength);
            Term::Primitive(
                Operation::Nary(Nary::TextOf),
                vec![first, Term::int(0), length],
            )
        }
        _ => return None,
    })
}

fn arithmetic(name: &str, scalar: Scalar) -> Option<Operation> {
    let (_, on_integers, on_floats) = ARITHMETIC.iter().find(|(known, ..)| *known == name)?;
    Some(Operation::Binary(match scalar {
        Scalar::Int(kind) => Binary::Int((*on_integers)?, kind),
        Scalar::Float(kind) => Binary::Float((*on_floats)?, kind),
        _ => return None,
    }))
}

fn convert(value: Term, to: Scalar) -> Term {
    match to {
        Scalar::Int(kind) => value.unary(Unary::ToInt(kind)),
        Scalar::Float(kind) => value.unary(Unary::ToFloat(kind)),
        _ => value,
    }
}

impl Specialiser<'_, '_> {
    /// The meaning of `native "name"` or of `refuse "reason"`.
    pub fn named_primitive(&mut self, frame: &Frame, head: &Term, argument: &Term) -> Option<Term> {
        let (Term::Global(definition, types), Term::Literal(Literal::Text(text), ..)) =
            (head, argument)
        else {
            return None;
        };
        let (name, text) = (
            self.typer.name_among_primitives(*definition)?,
            Units::CodePoints.decode(text)?,
        );
        match name {
            "refuse" => Some(Term::Unsupported(text.into())),
            "native" => Some(
                (self.native(&text, &frame.ground(types.first()?)))
                    .unwrap_or_else(Term::Unsupported),
            ),
            _ => None,
        }
    }

    fn native(&mut self, name: &str, ty: &Ty) -> Result<Term> {
        let Some(function) = pure::named(name) else {
            return refuse(format!("the native function {name}"));
        };
        let (parameters, result) = ty.uncurried();
        let parameters: Vec<Var> = parameters.iter().map(|_| self.var()).collect();
        let operands = parameters.iter().map(|var| var.term()).collect();
        let call = Term::Primitive(Operation::Pure(function), operands);
        let body = match self.typer.scalar(result) {
            Some(scalar) => convert(call, scalar),
            None => {
                let to_list = self.typer.linker.known_value(PRIMITIVES, "cellsList")?;
                let to_list = self.global(Definition::Value(to_list), vec![Ty::Any]);
                self.apply(to_list, vec![call])
            }
        };
        Ok(Term::lambda(parameters, body))
    }
}
