//! What a search has to fill in: an argument that no input supplies, or a literal to be changed.

use num_traits::ToPrimitive;

use super::{Cost, cost};
use crate::index::Scalar;
use crate::ir::{Constant, IntKind, Literal, Units};
use crate::languages::Parameter;
use crate::solver::Unknown;
use crate::symbolic::{Datum, Machine, Range, Sort, Unwind, Val};
use crate::value::{Kind, Kinds, Type, Value};

#[derive(Clone, Debug)]
pub struct Hole {
    pub kind: Type,
    /// Of the values that its type admits, those of other kinds are tried late.
    pub likely: Kinds,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub enum Place {
    Parameter(usize),
    Literal(Literal),
}

impl Hole {
    pub fn of_parameter(position: usize, parameter: &Parameter, likely: Kinds) -> Self {
        Self {
            kind: parameter.kind.clone(),
            likely: match parameter.kind.admits_anything() {
                true => likely.to_invent(),
                false => Kinds::ALL,
            },
            place: Place::Parameter(position),
        }
    }

    /// `None` for a literal that is not worth changing: null, true and false.
    pub fn of_literal(literal: &Literal) -> Option<Self> {
        let kind = match literal.value {
            Constant::Int(IntKind::Unit, _) => Type::Char,
            Constant::Int(IntKind::CodePoint, _) => Type::CodePoint,
            Constant::Int(IntKind::Unbounded, _) | Constant::Big(_) => Type::BigInt,
            Constant::Int(kind, _) => Type::Int(kind.bits() as u8),
            Constant::Float(..) => Type::Float(64),
            Constant::Text(_) => Type::Text,
            Constant::Null | Constant::Bool(_) => return None,
        };
        Some(Self {
            kind,
            likely: Kinds::ALL,
            place: Place::Literal(literal.clone()),
        })
    }

    /// For having the hole at all, whatever goes into it.
    pub fn cost(&self) -> Cost {
        match self.place {
            Place::Parameter(_) if self.kind.is_function() => {
                cost::INVENTED_ARGUMENT + cost::STOCK_FUNCTION
            }
            Place::Parameter(_) => cost::INVENTED_ARGUMENT,
            Place::Literal(_) => cost::CHANGED_LITERAL,
        }
    }

    /// The value that is written in the source, if it is a literal.
    pub fn original(&self, units: Units) -> Option<Value> {
        match &self.place {
            Place::Parameter(_) => None,
            Place::Literal(literal) => value_of(&literal.value, units),
        }
    }

    /// The types that the solver may take it for, the likeliest first.
    pub fn solvable_types(&self) -> Vec<&Type> {
        static UNTYPED: [(Kind, Type); 3] = [
            (Kind::Int, Type::BigInt),
            (Kind::Text, Type::Text),
            (Kind::Bool, Type::Bool),
        ];
        let likely = UNTYPED
            .iter()
            .filter(|(kind, _)| self.likely.contains(*kind));
        let mut types: Vec<_> = match &self.kind {
            Type::Any => likely.map(|(_, kind)| kind).collect(),
            Type::Either(kinds) => kinds.iter().collect(),
            only => vec![only],
        };
        types.retain(|kind| Scalar::of(kind).is_some());
        types
    }

    /// Whether one unknown covers every value that could be invented for it.
    pub fn is_solvable(&self) -> bool {
        Scalar::of(&self.kind).is_some()
    }
}

/// What stands in the solver for the hole at this position, if terms can express its type.
pub fn unknown(kind: &Type, position: usize, longest_text: usize) -> Option<Unknown> {
    let Scalar { sort, range } = Scalar::of(kind)?;
    Some(Unknown {
        name: format!("hole.{position}"),
        sort,
        range: match sort {
            Sort::Text => Range::new(0, longest_text as i128),
            Sort::Bool | Sort::Int => range,
        },
        is_character: kind.is_character(),
    })
}

/// Gives a literal another value for the rest of the machine's run.
pub fn replace(
    machine: &mut Machine,
    literal: &Literal,
    datum: &Datum,
    units: Units,
) -> Result<(), Unwind> {
    let value = match (&literal.value, datum) {
        (Constant::Int(kind, _), Datum::Term(term)) => Some(Val::of_term(term.clone(), *kind)?),
        (_, Datum::Term(term)) => Some(Val::of_term(term.clone(), IntKind::Unbounded)?),
        (original, Datum::Known(value)) => {
            constant_like(original, value, units).map(|one| (&one).into())
        }
        (_, Datum::List(_) | Datum::Omitted) => None,
    };
    machine.replace_literal(literal.site, value.ok_or_else(Unwind::mistyped)?);
    Ok(())
}

fn constant_like(original: &Constant, value: &Value, units: Units) -> Option<Constant> {
    Some(match (original, value) {
        (Constant::Int(IntKind::Unbounded, _) | Constant::Big(_), Value::Int(number)) => {
            number.clone().into()
        }
        (Constant::Int(kind, _), Value::Int(number)) => Constant::Int(*kind, number.to_i64()?),
        (Constant::Int(kind, _), Value::Text(letter)) => {
            Constant::Int(*kind, (*units.encode(letter).first()?).into())
        }
        (Constant::Float(kind, _), Value::Int(number)) => {
            Constant::Float(*kind, kind.round(number.to_f64()?))
        }
        (Constant::Float(kind, _), Value::Float(number)) => {
            Constant::Float(*kind, kind.round(*number))
        }
        (Constant::Text(_), Value::Text(text)) => Constant::Text(units.encode(text)),
        _ => return None,
    })
}

pub fn value_of(constant: &Constant, units: Units) -> Option<Value> {
    let text = |codes: &[u32]| units.decode(codes).map(Value::Text);
    match constant {
        Constant::Null | Constant::Bool(_) => None,
        Constant::Int(IntKind::Unit | IntKind::CodePoint, code) => text(&[*code as u32]),
        Constant::Int(_, number) => Some((*number).into()),
        Constant::Big(number) => Some(Value::Int((**number).clone())),
        Constant::Float(_, number) => Some(Value::Float(*number)),
        Constant::Text(codes) => text(codes),
    }
}
