//! What an assumption says of an input. It folds on known values, so the solver and the generated
//! inputs are narrowed by the same rules.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

use super::{Arithmetic, Condition, Operand};
use crate::ir::{IntKind, IntOperator, Units};
use crate::matching::term_of;
use crate::similarity::difference::reply::alike;
use crate::symbolic::{Datum, Sort, Term};
use crate::value::Value;

pub struct Scope<'a> {
    pub input: &'a [Datum],
    pub units: Units,
}

enum Lack {
    /// It makes no sense for this input.
    Sense,
    /// No term can say it.
    Term,
}

type Meant<T> = Result<T, Lack>;

impl Scope<'_> {
    /// When the condition has this truth. `None` if no term can say it.
    pub fn is(&self, condition: &Condition, truth: bool) -> Option<Term> {
        let each = |parts: &[Condition]| -> Option<Vec<_>> {
            parts.iter().map(|part| self.is(part, truth)).collect()
        };
        let compared = match (condition, truth) {
            (Condition::Not(inner), _) => return self.is(inner, !truth),
            (Condition::All(parts), true) | (Condition::Any(parts), false) => {
                return each(parts).map(Term::all);
            }
            (Condition::All(parts) | Condition::Any(parts), _) => {
                return each(parts).map(Term::any);
            }
            (Condition::Less(left, right), _) => {
                self.both(left, right).and_then(|two| self.less(two))
            }
            (Condition::Equal(left, right), _) => {
                self.both(left, right).and_then(|two| self.equal(two))
            }
        };
        match compared {
            Ok(term) => Some(term.is(truth)),
            Err(Lack::Sense) => Some(Term::bool(false)),
            Err(Lack::Term) => None,
        }
    }

    fn both(&self, left: &Operand, right: &Operand) -> Meant<[Datum; 2]> {
        Ok([self.operand(left)?, self.operand(right)?])
    }

    fn operand(&self, operand: &Operand) -> Meant<Datum> {
        match operand {
            Operand::Constant(value) => Ok(Datum::Known(value.clone())),
            Operand::Parameter(position) => self.input.get(*position).cloned().ok_or(Lack::Sense),
            Operand::Length(whole) => self.length(&self.operand(whole)?),
            Operand::Magnitude(number) => self.magnitude(&self.operand(number)?),
            Operand::Item(parts) => self.item(self.both(&parts[0], &parts[1])?),
            Operand::Arithmetic(operator, parts) => {
                self.calculate(*operator, self.both(&parts[0], &parts[1])?)
            }
        }
    }

    fn equal(&self, two: [Datum; 2]) -> Meant<Term> {
        match &two {
            [Datum::Known(left), Datum::Known(right)] => Ok(Term::bool(alike(left, right))),
            [Datum::Known(Value::Null), _] | [_, Datum::Known(Value::Null)] => {
                Ok(Term::bool(false))
            }
            [left, right] => {
                let (left, right) = (self.term(left)?, self.term(right)?);
                let is_one_sort = left.sort() == right.sort();
                Ok(if is_one_sort {
                    left.equals(&right)
                } else {
                    Term::bool(false)
                })
            }
        }
    }

    fn less(&self, two: [Datum; 2]) -> Meant<Term> {
        let [Datum::Known(left), Datum::Known(right)] = &two else {
            return Ok(self.integer(&two[0])?.less(&self.integer(&two[1])?));
        };
        let order = match (left, right) {
            (Value::Int(left), Value::Int(right)) => Some(left.cmp(right)),
            (Value::Text(left), Value::Text(right)) => Some(left.cmp(right)),
            _ => float(left)?.partial_cmp(&float(right)?),
        };
        Ok(Term::bool(order.ok_or(Lack::Sense)?.is_lt()))
    }

    fn term(&self, datum: &Datum) -> Meant<Term> {
        let sort = match datum {
            Datum::Term(term) => return Ok(term.clone()),
            Datum::Known(Value::Bool(_)) => Sort::Bool,
            Datum::Known(Value::Text(_)) => Sort::Text,
            _ => Sort::Int,
        };
        let term = datum
            .known()
            .and_then(|value| term_of(value, sort, self.units));
        term.ok_or(Lack::Term)
    }

    fn integer(&self, datum: &Datum) -> Meant<Term> {
        let term = self
            .term(datum)
            .ok()
            .filter(|term| term.sort() == Sort::Int);
        term.ok_or(Lack::Term)
    }

    fn length(&self, whole: &Datum) -> Meant<Datum> {
        let length = match whole {
            Datum::Term(text) if text.sort() == Sort::Text => {
                return Ok(Datum::Term(text.length()));
            }
            Datum::List(items) => items.len(),
            Datum::Known(Value::Text(text)) => self.units.encode(text).len(),
            Datum::Known(Value::Map(entries)) => entries.len(),
            _ => whole
                .known()
                .and_then(Value::items)
                .ok_or(Lack::Sense)?
                .len(),
        };
        Ok(Datum::Known(Value::Int(length.into())))
    }

    fn magnitude(&self, number: &Datum) -> Meant<Datum> {
        Ok(match number {
            Datum::Known(Value::Int(number)) => Datum::Known(Value::Int(number.abs())),
            Datum::Known(other) => Datum::Known(Value::Float(float(other)?.abs())),
            _ => {
                let (zero, term) = (Term::int(0), self.integer(number)?);
                Datum::Term(term.less(&zero).select(&zero.subtract(&term), &term))
            }
        })
    }

    fn item(&self, [whole, index]: [Datum; 2]) -> Meant<Datum> {
        let index = match index.known().ok_or(Lack::Term)? {
            Value::Int(index) => index.to_usize().ok_or(Lack::Sense)?,
            _ => return Err(Lack::Sense),
        };
        let item = match &whole {
            Datum::List(items) => return items.get(index).cloned().ok_or(Lack::Sense),
            Datum::Known(Value::Text(text)) => {
                text.chars().nth(index).map(|one| Value::Text(one.into()))
            }
            Datum::Known(value) => value.items().and_then(|items| items.get(index).cloned()),
            Datum::Term(_) | Datum::Omitted => return Err(Lack::Term),
        };
        item.map(Datum::Known).ok_or(Lack::Sense)
    }

    fn calculate(&self, operator: Arithmetic, two: [Datum; 2]) -> Meant<Datum> {
        let value = match &two {
            [
                Datum::Known(Value::Int(left)),
                Datum::Known(Value::Int(right)),
            ] => Value::Int(operator.of_integers(left, right).ok_or(Lack::Sense)?),
            [Datum::Known(left), Datum::Known(right)] => {
                Value::Float(operator.of_floats(float(left)?, float(right)?))
            }
            [left, right] => {
                let term = operator.of_terms(&self.integer(left)?, &self.integer(right)?);
                return term.map(Datum::Term).ok_or(Lack::Term);
            }
        };
        Ok(Datum::Known(value))
    }
}

fn float(value: &Value) -> Meant<f64> {
    match value {
        Value::Float(number) => Ok(*number),
        Value::Int(number) => number.to_f64().ok_or(Lack::Sense),
        _ => Err(Lack::Sense),
    }
}

impl Arithmetic {
    fn of_integers(self, left: &BigInt, right: &BigInt) -> Option<BigInt> {
        Some(match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            _ if right.is_zero() => return None,
            Self::Divide => left.div_floor(right),
            Self::Remainder => left.mod_floor(right),
        })
    }

    fn of_floats(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Remainder => left - right * (left / right).floor(),
        }
    }

    /// `None` for a divisor that may be zero.
    fn of_terms(self, left: &Term, right: &Term) -> Option<Term> {
        let operator = match self {
            Self::Add => IntOperator::Add,
            Self::Subtract => IntOperator::Subtract,
            Self::Multiply => IntOperator::Multiply,
            _ if right.as_int().is_none_or(|divisor| divisor == 0) => return None,
            Self::Divide => IntOperator::FlooringDivide,
            Self::Remainder => IntOperator::FlooringRemainder,
        };
        left.arithmetic(operator, IntKind::Unbounded, right)
    }
}
