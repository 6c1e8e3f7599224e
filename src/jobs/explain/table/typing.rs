//! What to pass to each parameter, beyond the types that `compare` would guess.

use std::ops::Range;

use super::samples::{Example, LIMITS};
use crate::jobs::compare::{Alone, Side};
use crate::languages::Parameter;
use crate::languages::grafting::Outline;
use crate::similarity::difference::Input;
use crate::value::{Type, Value};

/// The earliest are too small to show much.
const CASES: Range<usize> = 12..132;

/// Whether the source leaves the type open. An annotation counts as a type.
pub fn is_open(kind: &Type) -> bool {
    match kind.main() {
        Type::List(item) | Type::Set(item) => is_open(item),
        other => *other == Type::Any,
    }
}

/// Whether it is declared as one of several types, none of which is more meant than the others.
fn is_union(kind: &Type) -> bool {
    let is_meant = |one: &&Type| !matches!(one, Type::Any | Type::Null);
    !is_open(kind)
        && matches!(kind, Type::Either(kinds) if kinds.iter().filter(is_meant).count() > 1)
}

/// The types that are given, and generated inputs of them.
pub fn widened(alone: &Alone, typing: &[Type]) -> (Vec<Type>, Vec<Input>) {
    let (declared, switches) = (
        &alone.side.form.parameters,
        switches(&alone.side, typing.len()),
    );
    let whole = |typing: &[Type]| {
        let kind = |(one, kind): (&Parameter, &Type)| {
            if is_union(&one.kind) {
                one.kind.clone()
            } else {
                kind.clone()
            }
        };
        Vec::from_iter(
            declared
                .iter()
                .zip(typing)
                .map(kind)
                .chain(switches.clone()),
        )
    };
    let types = whole(typing);
    let alike = alone.typings.iter().filter(|other| whole(other) == types);
    let alike = Vec::from_iter(alike.map(|other| [other.as_slice(), &switches].concat()));
    let inputs = CASES.filter_map(|number| alone.inputs.case(&alike[number % alike.len()], number));
    let inputs = inputs.filter(|input| alone.side.admits(input)).collect();
    (types, inputs)
}

/// Whether the function has an answer of its own for null in a place that has no type.
pub fn expects_null(side: &Side, position: usize, samples: &[Example]) -> bool {
    let with_null = |sample: &Example| {
        let mut input = sample.input.clone();
        input[position] = Value::Null;
        Example::of(input, side, LIMITS)
    };
    let is_special =
        |call: Example| call.returns() && !samples.iter().any(|sample| sample.goes_like(&call));
    side.form.parameters[position].kind == Type::Any
        && samples.first().map(with_null).is_some_and(is_special)
}

/// The types of the next optional parameters, for as long as their defaults are truths or integers.
fn switches(side: &Side, given: usize) -> Vec<Type> {
    let optional = &side.form.parameters[given..];
    if optional.is_empty() {
        return Vec::new();
    }
    let kind = |(parameter, default): (&Parameter, Option<Value>)| match default? {
        Value::Bool(_) => Some(Type::Bool),
        Value::Int(_) if !matches!(parameter.kind.main(), Type::Float(_)) => Some(Type::BigInt),
        _ => None,
    };
    let declared = declared(side).unwrap_or_default();
    let default = |parameter: &Parameter| {
        declared
            .iter()
            .find(|one| one.name == parameter.name)?
            .default
            .clone()
    };
    optional
        .iter()
        .map(|one| (one, default(one)))
        .map_while(kind)
        .collect()
}

/// The parameters that collect arguments which no plain call passes, such as further keywords.
pub fn unpassable(side: &Side) -> Vec<String> {
    let is_passed = |name: &str| side.form.parameters.iter().any(|one| one.name == name);
    let declared = declared(side).unwrap_or_default().into_iter();
    declared
        .filter(|one| one.is_variadic && !is_passed(&one.name))
        .map(|one| one.name)
        .collect()
}

/// What the source says of a parameter, and a form does not.
struct Declared {
    name: String,
    /// If it is a literal.
    default: Option<Value>,
    is_variadic: bool,
}

fn declared(side: &Side) -> Option<Vec<Declared>> {
    let root = &side.home.root;
    let outline = Outline::new(root.language.grafting(), &root.text(side.home.file).ok()?).ok()?;
    let function = &outline.definitions()[outline.function_at(side.snippet.end_line)?];
    let declared = function.parameters.iter().map(|one| Declared {
        name: one.name.clone(),
        default: (one.default.clone())
            .and_then(|bytes| Value::parse(outline.text().get(bytes)?).ok()),
        is_variadic: one.is_variadic,
    });
    (function.name == side.snippet.name).then(|| declared.collect())
}
