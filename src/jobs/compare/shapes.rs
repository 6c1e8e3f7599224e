//! The inputs whose scalars are handed to z3 as unknowns: lists have a fixed length there, and null
//! is a case of its own.

use crate::index::Scalar;
use crate::similarity::difference::Input;
use crate::value::{Type, Value, combinations};

/// The ways to pass null, or one of a few constants, each of which is split on its own.
const MOST_SHAPES: usize = 32;
const LONGEST_LIST: usize = 3;

/// Inputs whose templates stand for every input of the typing.
pub fn all_shapes(typing: &[Type]) -> Result<Vec<Input>, String> {
    let values = |kind: &Type| {
        let mut values = match kind.only() {
            Some(Type::Choice(names)) => names.iter().map(|name| name.as_str().into()).collect(),
            _ if Scalar::of(kind).is_some() => vec![Value::from(0)],
            _ => {
                return Err(format!(
                    "a parameter that takes {}",
                    super::domain::plural(kind)
                ));
            }
        };
        values.extend(kind.admits(&Value::Null).then_some(Value::Null));
        Ok(values)
    };
    let choices = typing.iter().map(values).collect::<Result<Vec<_>, _>>()?;
    let shapes = combinations(&choices, MOST_SHAPES + 1).into_iter();
    let shapes: Vec<Input> = shapes
        .map(|one| one.into_iter().cloned().collect())
        .collect();
    let too_many = || "the limit on combinations of nulls and constants".to_owned();
    (shapes.len() <= MOST_SHAPES)
        .then_some(shapes)
        .ok_or_else(too_many)
}

/// The sample, with its lists of scalars at each of a few lengths.
pub fn some_shapes(typing: &[Type], sample: &[Value]) -> Vec<Input> {
    let of_length = |length| {
        let resized = |(kind, value): (&Type, &Value)| match kind.only() {
            Some(Type::List(item)) if Scalar::of(item).is_some() => {
                Value::List(vec![0.into(); length])
            }
            _ => value.clone(),
        };
        Input::from_iter(typing.iter().zip(sample).map(resized))
    };
    let mut shapes: Vec<_> = (1..=LONGEST_LIST).map(of_length).collect();
    shapes.dedup();
    shapes
}
