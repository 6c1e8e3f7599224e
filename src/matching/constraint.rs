//! The condition under which a path gives what an example asks for.
//!
//! A condition may be weaker than the comparison of values, but never stronger: what the solver
//! finds is checked by a call, and what it rules out is not.

use num_traits::ToPrimitive;

use super::question::is_exception;
use crate::ir::Text;
use crate::symbolic::{Datum, Outcome, Range, Sort, Term};
use crate::value::{Agreement, Expected, Value};

pub fn units(text: &str) -> Text {
    text.encode_utf16().map(u32::from).collect()
}

pub fn text_of(units: &[u32]) -> Option<Value> {
    let units = units.iter().map(|&unit| u16::try_from(unit).ok());
    let units = units.collect::<Option<Vec<_>>>()?;
    String::from_utf16(&units).ok().map(Value::Text)
}

/// A scalar as an argument of this sort, where a character is its code.
pub fn term_of(value: &Value, sort: Sort) -> Option<Term> {
    match (value, sort) {
        (Value::Bool(truth), Sort::Bool) => Some(Term::bool(*truth)),
        (Value::Int(number), Sort::Int) => number.to_i64().map(Term::int),
        (Value::Text(text), Sort::Text) => Some(Term::text(units(text))),
        (Value::Text(letter), Sort::Int) => match *units(letter) {
            [code] => Some(Term::int(code)),
            _ => None,
        },
        _ => None,
    }
}

pub fn satisfies(outcome: &Outcome, expected: &Expected, unordered: bool) -> Term {
    match (outcome, expected) {
        (Outcome::Threw(thrown), Expected::Throws { class, message }) => {
            Term::bool(is_exception(thrown, class.as_deref(), message.as_deref()) != Some(false))
        }
        (Outcome::Returned(result) | Outcome::InPlace(result), Expected::Value(wanted)) => {
            agrees(result, wanted, unordered)
        }
        _ => Term::bool(false),
    }
}

fn agrees(result: &Datum, wanted: &Value, unordered: bool) -> Term {
    match (result, wanted) {
        (Datum::Known(value), _) => {
            Term::bool(value.agreement(wanted, unordered) == Agreement::Equal)
        }
        (Datum::Term(term), _) => equals(term, wanted),
        (Datum::List(items), Value::List(wanted) | Value::Set(wanted))
            if items.len() != wanted.len() =>
        {
            Term::bool(false)
        }
        (Datum::List(items), Value::List(wanted)) if !unordered => {
            let pairs = items.iter().zip(wanted);
            Term::all(pairs.map(|(item, wanted)| agrees(item, wanted, false)))
        }
        (Datum::List(items), Value::List(wanted) | Value::Set(wanted)) => {
            let occurs = |wanted| Term::any(items.iter().map(|item| agrees(item, wanted, false)));
            Term::all(wanted.iter().map(occurs))
        }
        (Datum::List(_) | Datum::Omitted, _) => Term::bool(false),
    }
}

fn equals(term: &Term, wanted: &Value) -> Term {
    match (term.sort(), wanted) {
        (Sort::Int, Value::Float(number)) if number.is_finite() => {
            let slack = 2e-9 * number.abs();
            let (low, high) = ((number - slack).ceil(), (number + slack).floor());
            term.within(Range::new(low as i128, high as i128))
        }
        (Sort::Int, Value::Text(_)) => Term::bool(false),
        (sort, _) => term_of(wanted, sort).map_or(Term::bool(false), |wanted| term.equals(&wanted)),
    }
}
