//! What two functions can both be given.

use std::ops::RangeInclusive;

use crate::languages::{Form, Parameter, Receiver, Snippet};
use crate::value::Type;

/// A snippet in one of its forms.
pub type Way<'a> = (&'a Snippet, &'a Form);

/// For each pair of snippets that can take the same input, the plainest forms in which they do.
/// Overloads with the very same types put the others out of the running.
pub fn ways<'a>(lefts: &'a [Snippet], rights: &'a [Snippet]) -> Vec<[Way<'a>; 2]> {
    let pairs = lefts
        .iter()
        .flat_map(|left| rights.iter().map(move |right| (left, right)));
    let mut ways: Vec<_> = pairs
        .filter_map(|(left, right)| plainest(left, right))
        .collect();
    let is_exact = |[(_, left), (_, right)]: &[Way; 2]| {
        let kind = |parameter: &Parameter| parameter.kind.clone();
        (left.parameters.iter().map(kind)).eq(right.parameters.iter().map(kind))
    };
    if ways.iter().any(is_exact) {
        ways.retain(is_exact);
    }
    ways
}

fn plainest<'a>(left: &'a Snippet, right: &'a Snippet) -> Option<[Way<'a>; 2]> {
    let forms = |snippet: &'a Snippet| {
        let mut forms: Vec<_> = snippet.forms.iter().collect();
        forms.sort_by_key(|form| form.receiver != Receiver::Made(0));
        forms
    };
    forms(left).into_iter().find_map(|own| {
        let fits = |other: &&Form| !signatures(own, other).is_empty();
        Some([(left, own), (right, forms(right).into_iter().find(fits)?)])
    })
}

/// The types that both forms take, for each number of arguments that both allow.
pub fn signatures(left: &Form, right: &Form) -> Vec<Vec<Type>> {
    let pairs = left.parameters.iter().zip(&right.parameters);
    let shared: Vec<_> = pairs
        .map_while(|(one, other)| meet(&one.kind, &other.kind))
        .collect();
    let counts = arities(left).filter(|count| arities(right).contains(count));
    Vec::from_iter(counts.filter_map(|count| Some(shared.get(..count)?.to_vec())))
}

fn arities(form: &Form) -> RangeInclusive<usize> {
    let is_needed = |parameter: &Parameter| !parameter.optional;
    let last_needed = form.parameters.iter().rposition(is_needed);
    last_needed.map_or(0, |last| last + 1)..=form.parameters.len()
}

/// What both types are meant for. An annotation counts as a type. What has none takes the other's,
/// but for null, which is only passed where both sides offer it.
fn meet(left: &Type, right: &Type) -> Option<Type> {
    let (lefts, rights) = (meant(left), meant(right));
    let mut shared = Vec::new();
    for (one, other) in lefts
        .iter()
        .flat_map(|one| rights.iter().map(move |other| (one, other)))
    {
        shared.extend(meet_plain(one, other).filter(|kind| !shared.contains(kind)));
    }
    match shared.as_slice() {
        [] | [Type::Null] => None,
        [_] => shared.pop(),
        _ => Some(Type::Either(shared)),
    }
}

fn meant(kind: &Type) -> Vec<&Type> {
    let Type::Either(kinds) = kind else {
        return vec![kind];
    };
    let is_hinted = kinds
        .iter()
        .any(|one| !matches!(one, Type::Any | Type::Null));
    let named = kinds.iter().filter(|one| !is_hinted || **one != Type::Any);
    named.flat_map(meant).collect()
}

fn meet_plain(left: &Type, right: &Type) -> Option<Type> {
    use Type::{Any, Contents, Function, List, Map, Null, Opaque, Set, Tuple};
    let boxed = |one, other| meet(one, other).map(Box::new);
    match (left, right) {
        (Null, Null) => Some(Null),
        (Function(texts), Function(others)) => {
            let shared = Vec::from_iter(texts.iter().filter(|one| others.contains(one)).cloned());
            (!shared.is_empty()).then_some(Function(shared))
        }
        (Null | Opaque | Function(_) | Contents, _)
        | (_, Null | Opaque | Function(_) | Contents) => None,
        (Any, only) | (only, Any) => Some(only.clone()),
        (List(one), List(other)) => boxed(one, other).map(List),
        (Set(one), Set(other) | List(other)) | (List(one), Set(other)) => {
            boxed(one, other).map(Set)
        }
        (Map(keys, values), Map(other_keys, others)) => {
            Some(Map(boxed(keys, other_keys)?, boxed(values, others)?))
        }
        (Tuple(kinds), Tuple(others)) if kinds.len() == others.len() => {
            let items = kinds
                .iter()
                .zip(others)
                .map(|(one, other)| meet(one, other));
            items.collect::<Option<_>>().map(Tuple)
        }
        (Tuple(kinds), List(item)) | (List(item), Tuple(kinds)) => {
            let items = kinds.iter().map(|one| meet(one, item));
            items.collect::<Option<_>>().map(Tuple)
        }
        _ if is_within(left, right) => Some(left.clone()),
        _ => is_within(right, left).then(|| right.clone()),
    }
}

fn is_within(narrow: &Type, wide: &Type) -> bool {
    use Type::{BigInt, Char, Choice, CodePoint, Float, Int, Text};
    match (narrow, wide) {
        (Int(bits), Int(more)) | (Float(bits), Float(more)) => bits <= more,
        (Int(_), BigInt) | (Int(_) | BigInt, Float(_)) => true,
        (Char, CodePoint) | (Char | CodePoint | Choice(_), Text) => true,
        (Choice(names), Choice(others)) => names.iter().all(|name| others.contains(name)),
        _ => narrow == wide,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_types_meet_in_what_both_are_meant_for() {
        let annotated = |kind| Type::Either(vec![kind, Type::Any]);
        let text = Type::Text.or_null();
        for (left, right, shared) in [
            (Type::Int(32), Type::Any, Some(Type::Int(32))),
            (Type::Int(64), annotated(Type::BigInt), Some(Type::Int(64))),
            (text.clone(), text.clone(), Some(text.clone())),
            (text.clone(), Type::Any, Some(Type::Text)),
            (text.clone(), annotated(Type::BigInt), None),
            (text, Type::Int(32).or_null(), None),
        ] {
            assert_eq!(meet(&left, &right), shared);
            assert_eq!(meet(&right, &left), shared);
        }
    }
}
