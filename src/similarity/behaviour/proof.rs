//! Asks z3 whether two functions that agree on generated inputs do so on all.
//!
//! Only the easy proofs are tried, as there are many pairs: `compare` looks harder at one.

use std::time::Instant;

use super::{Subject, drawn};
use crate::index::Scalar;
use crate::similarity::difference::{Explored, Input, Template, Throws, disagreement};
use crate::solver::{Answer, Effort, Problem, solve_all};
use crate::symbolic::{Bounds, Datum, Limits};
use crate::value::{Type, Value};

const BOUNDS: Bounds = Bounds {
    limits: Limits::of_steps(2_000),
    paths: 48,
    decisions: 16,
};
const WORK: u32 = 100_000;

/// A function, and the place in an input from which each of its drawn parameters takes its value.
pub type Dealt<'r, 's, 'a> = (&'r Subject<'s, 'a>, &'r [usize]);

pub enum Finding {
    /// Both give the same value, or both throw, for every input of the types.
    Proved,
    /// Their paths differ for this input. Only calls can tell whether they do.
    Suspect(Input),
    Open,
}

pub fn prove(pair: [Dealt; 2], types: &[Type], deadline: Option<Instant>) -> Finding {
    let template = Template::around(&vec![0.into(); types.len()], types);
    let difference = || {
        (template.unknowns().len() == types.len()).then_some(())?;
        let (left, right) = (explore(pair[0], &template)?, explore(pair[1], &template)?);
        disagreement(&left, &right, Throws::Alike)
    };
    let Some(difference) = difference() else {
        return Finding::Open;
    };
    let problem = Problem::new(template.unknowns().to_vec(), &difference);
    let effort = Effort {
        work: WORK,
        deadline,
    };
    match solve_all(&[&problem], effort).pop() {
        Some(Answer::Impossible) => Finding::Proved,
        Some(Answer::Satisfied(solutions)) => {
            let input = template.read(&solutions, pair[0].0.callable.units());
            input.map_or(Finding::Open, Finding::Suspect)
        }
        _ => Finding::Open,
    }
}

/// Of two types that get the same drawn values, the one whose values both hold.
pub fn narrower<'t>(one: &'t Type, other: &'t Type) -> &'t Type {
    let reach = |kind| Scalar::of(kind).map(|scalar| scalar.range.high);
    if reach(other) < reach(one) {
        other
    } else {
        one
    }
}

/// `None` unless the paths are complete.
fn explore((subject, places): Dealt, template: &Template) -> Option<Explored> {
    let unknowns = drawn(&subject.form).zip(places);
    let mut unknowns =
        unknowns.map(|(parameter, &place)| template.argument(place, &parameter.kind));
    let blanks = super::arguments(&subject.form, places.iter().map(|_| Value::Null));
    let argument = |blank: Option<Value>| match blank {
        Some(Value::Null) => unknowns.next()?,
        left_out => Some(Datum::from(left_out)),
    };
    let arguments: Vec<_> = blanks.into_iter().map(argument).collect::<Option<_>>()?;
    Some(Explored {
        split: subject.complete_paths(&arguments, BOUNDS)?,
        units: subject.callable.units(),
    })
}
