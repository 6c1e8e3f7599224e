//! The condition under which a path gives what an example asks for.
//!
//! A condition may be weaker than the comparison of values, but never stronger: what the solver
//! finds is checked by a call, and what it rules out is not.

use num_traits::ToPrimitive;

use super::Attempt;
use super::question::is_exception;
use super::signature::Reach;
use crate::ir::Units;
use crate::symbolic::{Datum, Outcome, Range, Sort, Term};
use crate::value::{Agreement, Expected, Pick, Value};

/// A scalar as an argument of this sort, where a character is its code.
pub fn term_of(value: &Value, sort: Sort, units: Units) -> Option<Term> {
    match (value, sort) {
        (Value::Bool(truth), Sort::Bool) => Some(Term::bool(*truth)),
        (Value::Int(number), Sort::Int) => {
            let number = number.to_i128()?;
            Range::is_finite(number).then(|| Term::int(number))
        }
        (Value::Text(text), Sort::Text) => Some(Term::text(units.encode(text))),
        (Value::Text(letter), Sort::Int) => match *units.encode(letter) {
            [code] => Some(Term::int(code)),
            _ => None,
        },
        _ => None,
    }
}

impl Attempt<'_> {
    /// Each example may be satisfied by another element of the result, which is the weaker demand.
    pub(super) fn satisfies(&self, outcome: &Outcome, expected: &Expected, units: Units) -> Term {
        let unordered = self.question.unordered;
        let whole = satisfies(outcome, expected, unordered, units);
        match (outcome, expected) {
            (Outcome::Returned(result), Expected::Value(wanted)) if self.reach != Reach::Whole => {
                Term::any([whole, holds(result, wanted, unordered, units)])
            }
            _ => whole,
        }
    }
}

fn holds(result: &Datum, wanted: &Value, unordered: bool, units: Units) -> Term {
    match result {
        Datum::Known(whole) => {
            let fits =
                |(_, item): (_, &Value)| item.agreement(wanted, unordered) == Agreement::Equal;
            Term::bool(Pick::all(whole).any(fits))
        }
        Datum::List(items) => Term::any(
            items
                .iter()
                .map(|item| agrees(item, wanted, unordered, units)),
        ),
        Datum::Term(_) | Datum::Omitted => Term::bool(false),
    }
}

fn satisfies(outcome: &Outcome, expected: &Expected, unordered: bool, units: Units) -> Term {
    match (outcome, expected) {
        (Outcome::Threw(thrown), Expected::Throws { class, message }) => {
            Term::bool(is_exception(thrown, class.as_deref(), message.as_deref()) != Some(false))
        }
        (Outcome::Unchanged(_), Expected::Value(Value::Null)) => Term::bool(true),
        (
            Outcome::Returned(result) | Outcome::InPlace(result) | Outcome::Unchanged(result),
            Expected::Value(wanted),
        ) => agrees(result, wanted, unordered, units),
        _ => Term::bool(false),
    }
}

fn agrees(result: &Datum, wanted: &Value, unordered: bool, units: Units) -> Term {
    match (result, wanted) {
        (Datum::Known(value), _) => {
            Term::bool(value.agreement(wanted, unordered) == Agreement::Equal)
        }
        (Datum::Term(term), _) => equals(term, wanted, units),
        (Datum::List(items), Value::List(wanted) | Value::Set(wanted))
            if items.len() != wanted.len() =>
        {
            Term::bool(false)
        }
        (Datum::List(items), Value::List(wanted)) if !unordered => {
            let pairs = items.iter().zip(wanted);
            Term::all(pairs.map(|(item, wanted)| agrees(item, wanted, false, units)))
        }
        (Datum::List(items), Value::List(wanted) | Value::Set(wanted)) => {
            let occurs =
                |wanted| Term::any(items.iter().map(|item| agrees(item, wanted, false, units)));
            Term::all(wanted.iter().map(occurs))
        }
        (Datum::List(_) | Datum::Omitted, _) => Term::bool(false),
    }
}

fn equals(term: &Term, wanted: &Value, units: Units) -> Term {
    let is_unbounded = !Range::is_finite(term.range().low) || !Range::is_finite(term.range().high);
    match (term.sort(), wanted) {
        (Sort::Int, Value::Float(number)) if Range::is_finite((2.0 * number) as i128) => {
            let slack = 2e-9 * number.abs();
            let (low, high) = ((number - slack).ceil(), (number + slack).floor());
            term.within(Range::new(low as i128, high as i128))
        }
        (Sort::Int, Value::Text(_)) => Term::bool(false),
        (sort, _) => match term_of(wanted, sort, units) {
            Some(wanted) => term.equals(&wanted),
            // A number that is too large for a term may still be the result.
            None => Term::bool(is_unbounded && matches!(wanted, Value::Int(_) | Value::Float(_))),
        },
    }
}
