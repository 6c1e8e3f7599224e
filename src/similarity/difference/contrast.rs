//! The conditions under which the paths of two pieces of code end differently.
//!
//! A condition for a difference may be weaker than the comparison of replies, but never stronger:
//! what the solver finds is replayed, and what it rules out is not.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::reply::{Throws, alike};
use crate::ir::Units;
use crate::matching::term_of;
use crate::symbolic::{Datum, Outcome, Range, Sort, Split, Stop, Term};
use crate::value::Value;

/// In nodes. The solver has no chance with more.
const LARGEST: u32 = 200_000;

/// The paths of one piece of code, for the unknowns of a template.
pub struct Explored {
    pub split: Split,
    pub units: Units,
}

impl Explored {
    /// The conditions of the paths that were not followed to their end.
    pub fn loose_ends(&self) -> impl Iterator<Item = (&Term, &Stop)> {
        let paths = self.split.paths.iter();
        paths.filter_map(|path| Some((&path.condition, path.end.as_ref().err()?)))
    }

    /// When it is known to give a value.
    pub fn returns(&self) -> Term {
        let paths = self.split.paths.iter();
        let returning =
            paths.filter(|path| path.end.as_ref().is_ok_and(|end| result(end).is_some()));
        Term::any(returning.map(|path| path.condition.clone()))
    }
}

/// When both are known to end, and to do so differently. `None` if that is too large to ask.
pub fn disagreement(left: &Explored, right: &Explored, throws: Throws) -> Option<Term> {
    let mut names = Names::default();
    let (lefts, rights) = (names.ends(&left.split), names.ends(&right.split));
    let units = [left.units, right.units];
    let against_right = |(condition, end): &(Term, Outcome)| {
        let differs = |(other_condition, other): &(Term, Outcome)| {
            let is_same = same_end(end, other, throws, units);
            Term::all([other_condition.clone(), is_same.not()])
        };
        Term::all([condition.clone(), Term::any(rights.iter().map(differs))])
    };
    names.around(Term::any(lefts.iter().map(against_right)))
}

fn result(end: &Outcome) -> Option<&Datum> {
    match end {
        Outcome::Returned(datum) | Outcome::InPlace(datum) | Outcome::Unchanged(datum) => {
            Some(datum)
        }
        Outcome::Threw(_) => None,
    }
}

fn same_end(left: &Outcome, right: &Outcome, throws: Throws, units: [Units; 2]) -> Term {
    match (left, right, result(left).zip(result(right))) {
        (Outcome::Threw(one), Outcome::Threw(other), _) => Term::bool(throws.equates(one, other)),
        (_, _, Some((one, other))) => same(one, other, units),
        (_, _, None) => Term::bool(false),
    }
}

fn same(left: &Datum, right: &Datum, units: [Units; 2]) -> Term {
    let is = |term: &Term, value: &Value, units| {
        let is_text = matches!(value, Value::Text(_));
        let known = term_of(value, term.sort(), units);
        let known = known.filter(|_| is_text == (term.sort() == Sort::Text));
        known.map_or(Term::bool(false), |known| term.equals(&known))
    };
    match (left, right) {
        (Datum::Known(one), Datum::Known(other)) => Term::bool(alike(one, other)),
        (Datum::Term(one), Datum::Term(other)) if one.sort() == other.sort() => one.equals(other),
        (Datum::Term(term), Datum::Known(value)) => is(term, value, units[0]),
        (Datum::Known(value), Datum::Term(term)) => is(term, value, units[1]),
        _ => match items(left).zip(items(right)) {
            Some((lefts, rights)) if lefts.len() == rights.len() => {
                let pairs = lefts.iter().zip(&rights);
                Term::all(pairs.map(|(one, other)| same(one, other, units)))
            }
            _ => Term::bool(false),
        },
    }
}

fn items(datum: &Datum) -> Option<Vec<Datum>> {
    match datum {
        Datum::List(items) => Some(items.clone()),
        Datum::Known(Value::List(items) | Value::Tuple(items)) => {
            Some(items.iter().cloned().map(Datum::Known).collect())
        }
        _ => None,
    }
}

/// Each path meets every path of the other side, so its terms are written once, under a name.
#[derive(Default)]
struct Names {
    known: FxHashMap<Term, Term>,
    bindings: String,
    size: u32,
}

impl Names {
    fn ends(&mut self, split: &Split) -> Vec<(Term, Outcome)> {
        let mut ends = Vec::new();
        for path in &split.paths {
            if let Ok(end) = &path.end {
                let named = result(end).map(|datum| Outcome::Returned(self.datum(datum)));
                ends.push((
                    self.term(&path.condition),
                    named.unwrap_or_else(|| end.clone()),
                ));
            }
        }
        ends
    }

    fn datum(&mut self, datum: &Datum) -> Datum {
        match datum {
            Datum::Term(term) => Datum::Term(self.term(term)),
            Datum::List(items) => Datum::List(items.iter().map(|one| self.datum(one)).collect()),
            Datum::Known(_) | Datum::Omitted => datum.clone(),
        }
    }

    fn term(&mut self, term: &Term) -> Term {
        if term.size() == 1 || self.size > LARGEST {
            return term.clone();
        }
        let name = format!("named.{}", self.known.len());
        let bind = || {
            self.size = self.size.saturating_add(term.size());
            let _ = write!(self.bindings, "({name} {term})");
            Term::opaque(&name, term.sort(), term.range())
        };
        self.known.entry(term.clone()).or_insert_with(bind).clone()
    }

    fn around(&self, body: Term) -> Option<Term> {
        if self.size.saturating_add(body.size()) > LARGEST {
            return None;
        }
        if self.bindings.is_empty() || body.as_bool().is_some() {
            return Some(body);
        }
        let text = format!("(let ({}) {body})", self.bindings);
        Some(Term::opaque(&text, Sort::Bool, Range::new(0, 0)))
    }
}
