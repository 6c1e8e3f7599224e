//! Reads z3's model, and says what a plainer one would look like.

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::{SolverError, Unknown};
use crate::symbolic::{Range, Sort, Term};

/// A longer text is no use as an argument, and is slow to read unit by unit.
const LONGEST_TEXT: i128 = 4_096;
const PRINTABLE: Range = Range::new(' ' as i128, '~' as i128);

/// The value that a model gives to an unknown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Solution {
    Bool(bool),
    Int(i128),
    Text(Vec<u32>),
}

impl Solution {
    pub(super) fn term(&self) -> Term {
        match self {
            Self::Bool(value) => Term::bool(*value),
            Self::Int(value) => Term::int(*value),
            Self::Text(units) => Term::text(units.as_slice().into()),
        }
    }
}

/// The values of `unknowns` after a check that answered `sat`. `None` if one is too large.
pub(super) fn read(
    context: &mut Context,
    unknowns: &[Unknown],
) -> Result<Option<Vec<Solution>>, SolverError> {
    unknowns
        .iter()
        .map(|unknown| read_one(context, unknown))
        .collect()
}

/// Text is read as the codes of its units, as each release of z3 escapes it differently.
fn read_one(context: &mut Context, unknown: &Unknown) -> Result<Option<Solution>, SolverError> {
    let name = &unknown.name;
    Ok(match unknown.sort {
        Sort::Bool => Some(Solution::Bool(evaluate(context, name)? == "true")),
        Sort::Int => {
            let number = digits(context, name)?.parse().ok();
            number
                .filter(|&one| Range::is_finite(one))
                .map(Solution::Int)
        }
        Sort::Text => match integer(context, &unknown.measure())? {
            length if length > LONGEST_TEXT => None,
            length => {
                let unit = |index| integer(context, &format!("(text.unit {name} {index})"));
                let units = (0..length).map(unit).map(|unit| Ok(unit? as u32));
                Some(Solution::Text(units.collect::<Result<_, _>>()?))
            }
        },
    })
}

fn evaluate(context: &mut Context, term: &str) -> Result<String, SolverError> {
    context.run(&format!("(eval {term} :completion true)"))
}

fn digits(context: &mut Context, term: &str) -> Result<String, SolverError> {
    Ok(evaluate(context, term)?.replace(['(', ')', ' '], ""))
}

fn integer(context: &mut Context, term: &str) -> Result<i128, SolverError> {
    let reply = digits(context, term)?;
    reply
        .parse()
        .map_err(|_| SolverError(format!("expected an integer, not {reply}")))
}

/// Conditions under which `unknown` would be plainer than `found`, the plainest first.
pub(super) fn plainer(unknown: &Unknown, found: &Solution) -> Vec<String> {
    let unmet = |ranges: &[Range], value: i128| -> Vec<String> {
        ranges
            .iter()
            .take_while(|range| !(range.low..=range.high).contains(&value))
            .map(|&range| unknown.within(range))
            .collect()
    };
    let up_to = |high| Range::new(0, high);
    let around_zero = |high: i128| Range::new(-high, high);
    match found {
        Solution::Bool(_) => Vec::new(),
        Solution::Int(code) if unknown.is_character => unmet(&[PRINTABLE], *code),
        Solution::Int(value) => {
            let ranges = [up_to(9), up_to(99), around_zero(999), around_zero(999_999)];
            unmet(&ranges, *value)
        }
        Solution::Text(units) => unmet(&[up_to(1), up_to(3), up_to(12)], units.len() as i128),
    }
}

/// The condition that a text is printable, if `found` is one that is not.
pub(super) fn printable(unknown: &Unknown, found: &Solution) -> Vec<String> {
    let is_printable = |unit: &u32| (PRINTABLE.low..=PRINTABLE.high).contains(&(*unit).into());
    match found {
        Solution::Text(units) if !units.iter().all(is_printable) => {
            let (name, length) = (&unknown.name, units.len());
            let printable = format!("(str.in_re {name} (re.* (re.range \" \" \"~\")))");
            vec![format!("(and (= (str.len {name}) {length}) {printable})")]
        }
        _ => Vec::new(),
    }
}
