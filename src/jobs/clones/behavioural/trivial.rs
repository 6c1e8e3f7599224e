//! Behaviour that is not worth sharing: a getter, or a single operator.

use num_traits::ToPrimitive;

use crate::value::{Agreement, Value};

/// Overflow and the rounding of negative quotients make exceptions to a rule.
const PERCENT_EXPLAINED: usize = 90;
/// Only the first calls are looked at.
const MOST_CALLS: usize = 96;
const MOST_CONSTANTS: usize = 6;

type Operator = fn(&Value, &Value) -> Option<Value>;

const OPERATORS: [Operator; 17] = [
    |one, _| Some(one.clone()),
    |one, _| keys(one),
    |one, _| Some(length(one)?.into()),
    |one, _| Some((length(one)? == 0).into()),
    |one, _| Some(Value::Text(one.to_string())),
    |one, other| arithmetic(one, other, |one, other| one + other),
    |one, other| arithmetic(one, other, |one, other| one - other),
    |one, other| arithmetic(one, other, |one, other| one * other),
    |one, other| arithmetic(one, other, |one, other| one / other),
    |one, other| arithmetic(one, other, |one, other| (one / other).trunc()),
    |one, other| arithmetic(one, other, |one, other| one % other),
    |one, other| Some((number(one)? < number(other)?).into()),
    |one, other| Some((number(one)? <= number(other)?).into()),
    |one, other| Some((one == other).into()),
    |one, other| Some((one != other).into()),
    item,
    joined,
];

/// Whether one operator, on the arguments, their fields and the constants, gives nearly all the
/// values. A rare answer must be among those that it gives, or every rare test would be trivial.
pub(super) fn is_trivial(calls: &[(&[Value], &Value)], constants: &[Value]) -> bool {
    let calls = &calls[..calls.len().min(MOST_CALLS)];
    let constants = constants
        .iter()
        .take(MOST_CONSTANTS)
        .cloned()
        .chain([0.into()]);
    let operands = |(arguments, _): &(&[Value], _)| {
        Vec::from_iter(arguments.iter().flat_map(parts).chain(constants.clone()))
    };
    let operands: Vec<_> = calls.iter().map(operands).collect();
    let count = operands.first().map_or(0, Vec::len);
    let usual = |one| calls.iter().filter(|(_, given)| *given == one).count();
    let usual = calls.iter().map(|(_, given)| usual(*given)).max();
    let allowed = (calls.len() - usual.unwrap_or(0)) * (100 - PERCENT_EXPLAINED) / 100;
    let explains = |operator: &Operator, left: usize, right: usize| {
        let mut misses = operands.iter().zip(calls).filter(|(operands, (_, given))| {
            let result = operator(&operands[left], &operands[right]);
            result.is_none_or(|result| given.agreement(&result, false) != Agreement::Equal)
        });
        misses.nth(allowed).is_none()
    };
    let mut pairs = (0..count).flat_map(|left| (0..count).map(move |right| (left, right)));
    pairs.any(|(left, right)| OPERATORS.iter().any(|one| explains(one, left, right)))
}

/// An argument and its fields.
fn parts(argument: &Value) -> Vec<Value> {
    match argument {
        Value::Tuple(fields) => [fields.as_slice(), std::slice::from_ref(argument)].concat(),
        _ => vec![argument.clone()],
    }
}

fn number(value: &Value) -> Option<f64> {
    match value {
        Value::Int(number) => number.to_f64(),
        Value::Float(number) => Some(*number),
        _ => None,
    }
}

fn arithmetic(one: &Value, other: &Value, operator: fn(f64, f64) -> f64) -> Option<Value> {
    Some(Value::Float(operator(number(one)?, number(other)?)))
}

fn length(value: &Value) -> Option<i64> {
    match value {
        Value::Text(text) => text.chars().count().try_into().ok(),
        Value::Map(entries) => entries.len().try_into().ok(),
        _ => value.items()?.len().try_into().ok(),
    }
}

fn keys(map: &Value) -> Option<Value> {
    match map {
        Value::Map(entries) => Some(Value::List(
            entries.iter().map(|(key, _)| key.clone()).collect(),
        )),
        _ => None,
    }
}

fn item(collection: &Value, key: &Value) -> Option<Value> {
    let index =
        || usize::try_from((number(key)? as i64).checked_rem_euclid(length(collection)?)?).ok();
    match collection {
        Value::Text(text) => Some(Value::Text(text.chars().nth(index()?)?.into())),
        Value::Map(entries) => Some(entries.iter().find(|(one, _)| one == key)?.1.clone()),
        _ => collection.items()?.get(index()?).cloned(),
    }
}

fn joined(one: &Value, other: &Value) -> Option<Value> {
    match (one, other) {
        (Value::Text(one), Value::Text(other)) => Some(Value::Text(format!("{one}{other}"))),
        (Value::List(one), Value::List(other)) => Some(Value::List([&one[..], other].concat())),
        _ => None,
    }
}
