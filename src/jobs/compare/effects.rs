//! What a function does to its arguments besides giving a result. That is noted, and no verdict.

use super::pair::Pair;
use super::side::{Patience, Side};
use crate::similarity::difference::{Input, alike};
use crate::symbolic::{Datum, Machine, Outcome};
use crate::value::Value;

/// Says how the two leave an argument, for the first input that they leave differently.
pub fn unlike_changes(pair: &Pair, inputs: &[Input]) -> Option<String> {
    inputs.iter().find_map(|input| {
        let [left, right] = pair.sides.each_ref().map(|side| afterwards(side, input));
        let (left, right) = (left?, right?);
        let at = (0..input.len()).find(|&at| !alike(&left[at], &right[at]))?;
        Some(format!(
            "they change their arguments differently: given {} for {}, the left leaves {} and the right {}",
            input[at], pair.sides[0].form.parameters[at].name, left[at], right[at]
        ))
    })
}

fn afterwards(side: &Side, input: &[Value]) -> Option<Vec<Value>> {
    let arguments: Vec<_> = side.arguments(input).into_iter().map(Datum::from).collect();
    let call = |machine: &mut Machine| {
        let mut after = side.callable.arguments_after(machine, &arguments)?;
        after.truncate(input.len());
        Ok(Outcome::Returned(Datum::list(after)))
    };
    let mut machine = (!side.home.root.is_described()).then(|| side.machine.borrow_mut())?;
    match machine.evaluate(Patience::HASTY.limits, call) {
        Ok(Outcome::Returned(Datum::Known(Value::List(values)))) => Some(values),
        _ => None,
    }
}
