//! What the type of a result rules out before any call is made.

use super::Question;
use crate::languages::{Form, Snippet};
use crate::value::{Kinds, Type, Value};

/// What of a function's result may be the output.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    Whole,
    Element,
    Either,
}

/// `None` if the form cannot give every output that the examples ask for.
pub(super) fn reach(snippet: &Snippet, form: &Form, question: &Question) -> Option<Reach> {
    let may_hold = |kind| question.outputs().all(|output| may_hold(kind, output));
    // A segment has no call that a pick could be written after.
    let may_pick = snippet.segment.is_none() && !question.is_lax();
    let has_element = may_pick && form.returns.as_ref().is_some_and(may_hold);
    match (may_answer(form, question), has_element) {
        (true, false) => Some(Reach::Whole),
        (false, true) => Some(Reach::Element),
        (true, true) => Some(Reach::Either),
        (false, false) => None,
    }
}

fn may_hold(kind: &Type, output: &Value) -> bool {
    match kind {
        Type::Any => true,
        Type::List(item) => may_give(item, output),
        Type::Tuple(kinds) => kinds.iter().any(|kind| may_give(kind, output)),
        Type::Either(kinds) => kinds.iter().any(|kind| may_hold(kind, output)),
        _ => false,
    }
}

fn may_answer(form: &Form, question: &Question) -> bool {
    question.outputs().all(|output| match &form.returns {
        Some(kind) => may_give(kind, output),
        None => {
            let mut kinds = form.parameters.iter().map(|parameter| &parameter.kind);
            matches!(output, Value::Null) || kinds.any(|kind| may_give(kind, output))
        }
    })
}

/// For each parameter, the kinds of value worth trying early. Probing takes an exception for a
/// failure, so it says nothing where one is wanted.
pub(super) fn likely_kinds(form: &Form, probed: &[Kinds], question: &Question) -> Vec<Kinds> {
    if question.outputs().next().is_none() {
        vec![Kinds::ALL; form.parameters.len()]
    } else if probed.is_empty() {
        form.parameters
            .iter()
            .map(|one| Kinds::meant_by(&one.kind))
            .collect()
    } else {
        probed.to_vec()
    }
}

/// Looser than [`Type::admits`], as results are compared by what they mean.
fn may_give(kind: &Type, output: &Value) -> bool {
    match (kind, output) {
        (Type::Any | Type::Opaque, _) => true,
        (Type::Either(kinds), _) => kinds.iter().any(|kind| may_give(kind, output)),
        (Type::Int(_) | Type::BigInt, Value::Float(number)) => {
            (number - number.round()).abs() <= 1e-9 * number.abs()
        }
        (Type::Float(_), Value::Int(_)) | (Type::Map(..) | Type::Record(_), Value::Map(_)) => true,
        (Type::Tuple(kinds), Value::List(items) | Value::Set(items)) => kinds.len() == items.len(),
        (Type::Bytes, Value::List(_) | Value::Set(_)) => true,
        (Type::List(item) | Type::Set(item), Value::List(items) | Value::Set(items)) => {
            items.iter().all(|one| may_give(item, one))
        }
        _ => kind.admits(output),
    }
}
