//! How likely a form is to fit, judged from the index alone, before it is bound or linked.
//!
//! Only types rule a form out. All else is evidence from samples, which puts it further back.

use super::binding::has_room_for;
use super::signature::{Reach, reach};
use super::{Cost, Question};
use crate::index::{Entry, Prospect};
use crate::languages::{Form, Parameter, Receiver};
use crate::symbolic::{Datum, Outcome};
use crate::value::{Expected, Kind, Kinds, Value};

const HOLE: Cost = 8;
const ELEMENT: Cost = 8;
const OBJECT: Cost = 4;
const UNLIKELY_INPUT: Cost = 24;
/// By what the calls with samples gave.
const NOTHING_KNOWN: Cost = 4;
const ANOTHER_KIND: Cost = 20;
const NO_RESULT: Cost = 30;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Promise {
    /// Less is better.
    pub remoteness: Cost,
    /// Whether every call needs an invented argument.
    pub needs_guesses: bool,
}

impl Promise {
    /// Of the entry's form at this position. `None` if its types allow no match.
    pub fn of(entry: &Entry, position: usize, question: &Question, may_run: bool) -> Option<Self> {
        let form = &entry.snippet.forms[position];
        let reach =
            reach(&entry.snippet, form, question).filter(|_| has_room_for(form, question))?;
        let inputs = &question.examples[question.gate].inputs;
        let is_required = |one: &&Parameter| !one.optional && !one.variadic;
        let required = form.parameters.iter().filter(is_required).count();
        let holes = required.saturating_sub(inputs.len()) as Cost;
        let evidence = question.outputs().next().map_or(0, |output| {
            Cost::from(has_unlikely_input(form, &entry.likely[position], inputs)) * UNLIKELY_INPUT
                + of_prospect(entry.prospects[position], output, may_run)
        });
        Some(Self {
            remoteness: holes * HOLE
                + Cost::from(reach == Reach::Element) * ELEMENT
                + Cost::from(matches!(form.receiver, Receiver::Made(_))) * OBJECT
                + evidence,
            needs_guesses: holes > 0,
        })
    }
}

fn has_unlikely_input(form: &Form, likely: &[Kinds], inputs: &[Value]) -> bool {
    let is_taken = |input| {
        let mut pairs = form.parameters.iter().zip(likely);
        pairs.any(|(parameter, likely)| parameter.variadic || likely.cover(input))
    };
    !likely.is_empty() && !inputs.iter().all(is_taken)
}

fn of_prospect(prospect: Prospect, output: &Value, may_run: bool) -> Cost {
    let gives = |kind| prospect.gives.contains(kind);
    let is_number = matches!(output, Value::Int(_) | Value::Float(_));
    if prospect.returns && prospect.gives.cover(output) {
        0
    } else if prospect.is_open || is_number && (gives(Kind::Int) || gives(Kind::Float)) {
        NOTHING_KNOWN
    } else if gives(Kind::List) || prospect.gets_stuck && may_run {
        NOTHING_KNOWN + ELEMENT
    } else if prospect.returns {
        ANOTHER_KIND
    } else {
        NO_RESULT
    }
}

/// Whether an outcome, or an element of it, is of the kind that is expected.
pub(super) fn resembles(outcome: &Outcome, expected: &Expected) -> bool {
    let (result, output) = match (outcome, expected) {
        (Outcome::Threw(_), Expected::Value(_)) => return false,
        (
            Outcome::Returned(Datum::Known(result)) | Outcome::Unchanged(Datum::Known(result)),
            Expected::Value(output),
        ) => (result, output),
        _ => return true,
    };
    let sort =
        |value| Kind::of(value).map(|kind| if kind == Kind::Float { Kind::Int } else { kind });
    let is_alike = |value| sort(output).is_none_or(|wanted| sort(value) == Some(wanted));
    match result {
        Value::List(items) | Value::Tuple(items) => is_alike(result) || items.iter().any(is_alike),
        _ => is_alike(result),
    }
}
