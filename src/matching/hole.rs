//! What a search has to fill in: an argument that no input supplies, or a literal to be changed.

use num_traits::ToPrimitive;

use super::constraint::{text_of, units};
use super::{Cost, cost};
use crate::ir::{Constant, Expr, IntKind, Literal};
use crate::solver::{Solution, Unknown};
use crate::symbolic::{Datum, Machine, Range, Sort, Unwind, Val};
use crate::value::{Type, Value};

#[derive(Clone, Debug)]
pub struct Hole {
    pub kind: Type,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub enum Place {
    Parameter(usize),
    Literal(Literal),
}

impl Hole {
    /// `None` for a literal that is not worth changing: null, true and false.
    pub fn of_literal(literal: &Literal) -> Option<Self> {
        let kind = match literal.value {
            Constant::Int(IntKind::Unit, _) => Type::Char,
            Constant::Int(kind, _) => Type::Int(kind.bits() as u8),
            Constant::Float(..) => Type::Float(64),
            Constant::Text(_) => Type::Text,
            Constant::Null | Constant::Bool(_) | Constant::Big(_) => return None,
        };
        let place = Place::Literal(literal.clone());
        Some(Self { kind, place })
    }

    /// For having the hole at all, whatever goes into it.
    pub fn cost(&self) -> Cost {
        match self.place {
            Place::Parameter(_) => cost::INVENTED_ARGUMENT,
            Place::Literal(_) => cost::CHANGED_LITERAL,
        }
    }

    /// The value that is written in the source, if it is a literal.
    pub fn original(&self) -> Option<Value> {
        match &self.place {
            Place::Parameter(_) => None,
            Place::Literal(literal) => value_of(&literal.value),
        }
    }

    /// What stands for it in the solver, if terms can express its type.
    pub fn unknown(&self, position: usize, longest_text: usize) -> Option<Unknown> {
        let (sort, range) = match self.kind.main() {
            Type::Bool => (Sort::Bool, Range::new(0, 0)),
            Type::Int(bits) => {
                let half = 1 << (bits - 1);
                (Sort::Int, Range::new(-half, half - 1))
            }
            Type::Char => (Sort::Int, Range::of(IntKind::Unit)),
            Type::Text => (Sort::Text, Range::new(0, longest_text as i128)),
            _ => return None,
        };
        Some(Unknown {
            name: format!("hole.{position}"),
            sort,
            range,
            is_character: *self.kind.main() == Type::Char,
        })
    }

    /// Whether [`Self::unknown`] covers every value that could be invented for it.
    pub fn is_solvable(&self) -> bool {
        let has_alternatives = matches!(&self.kind, Type::Either(kinds)
            if kinds.iter().filter(|kind| **kind != Type::Null).count() > 1);
        !has_alternatives && self.unknown(0, 0).is_some()
    }

    /// `None` for text that is no valid Unicode.
    pub fn read(&self, solution: &Solution) -> Option<Value> {
        match solution {
            Solution::Bool(truth) => Some(Value::Bool(*truth)),
            Solution::Int(code) if *self.kind.main() == Type::Char => text_of(&[*code as u32]),
            Solution::Int(number) => Some(Value::Int((*number).into())),
            Solution::Text(units) => text_of(units),
        }
    }
}

/// Gives a literal another value for the rest of the machine's run.
pub fn replace(machine: &mut Machine, literal: &Literal, datum: &Datum) -> Result<(), Unwind> {
    let value = match (&literal.value, datum) {
        (Constant::Int(kind, _), Datum::Term(term)) => Some(Val::of_term(term.clone(), *kind)?),
        (_, Datum::Term(term)) => Some(Val::of_term(term.clone(), IntKind::I32)?),
        (original, Datum::Known(value)) => constant_like(original, value).map(|one| (&one).into()),
        (_, Datum::List(_) | Datum::Omitted) => None,
    };
    machine.replace_literal(literal.site, value.ok_or_else(Unwind::mistyped)?);
    Ok(())
}

fn constant_like(original: &Constant, value: &Value) -> Option<Constant> {
    Some(match (original, value) {
        (Constant::Int(kind, _), Value::Int(number)) => Constant::Int(*kind, number.to_i64()?),
        (Constant::Int(kind, _), Value::Text(letter)) => {
            Constant::Int(*kind, (*units(letter).first()?).into())
        }
        (Constant::Float(kind, _), Value::Int(number)) => {
            Constant::Float(*kind, kind.round(number.to_f64()?))
        }
        (Constant::Float(kind, _), Value::Float(number)) => {
            Constant::Float(*kind, kind.round(*number))
        }
        (Constant::Text(_), Value::Text(text)) => Constant::Text(units(text)),
        _ => return None,
    })
}

pub fn value_of(constant: &Constant) -> Option<Value> {
    match constant {
        Constant::Null | Constant::Bool(_) => None,
        Constant::Int(IntKind::Unit, code) => text_of(&[*code as u32]),
        Constant::Int(_, number) => Some((*number).into()),
        Constant::Big(number) => Some(Value::Int((**number).clone())),
        Constant::Float(_, number) => Some(Value::Float(*number)),
        Constant::Text(units) => text_of(units),
    }
}

/// The literals that are written in a function's body, each once.
pub fn literals(body: &Expr) -> Vec<&Literal> {
    fn collect<'a>(expr: &'a Expr, found: &mut Vec<&'a Literal>) {
        match expr {
            Expr::Literal(literal) => found.push(literal),
            _ => expr.for_each_child(&mut |child| collect(child, found)),
        }
    }
    let mut found = Vec::new();
    collect(body, &mut found);
    found.sort_by_key(|literal| (literal.site.file, literal.site.line, literal.site.column));
    found.dedup_by_key(|literal| literal.site);
    found
}
