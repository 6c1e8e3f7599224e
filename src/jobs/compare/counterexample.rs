//! A difference as it is reported: both calls, a test, and what is odd about the input.

use num_traits::Signed;

use super::pair::{Pair, Trial};
use super::replay::Difference;
use super::side::Patience;
use crate::similarity::difference::{Input, Reply};
use crate::symbolic::{Limit, Stop};
use crate::value::Value;

pub struct Counterexample {
    pub input: Input,
    pub sides: [Replayed; 2],
    /// Fails for as long as the two differ. `None` if neither's type can hold the other's result.
    pub test: Option<String>,
}

pub struct Replayed {
    pub call: String,
    pub reply: Reply,
    pub was_run: bool,
}

impl Counterexample {
    pub(super) fn new(pair: &Pair, Difference { trial, was_run }: Difference) -> Self {
        let replayed = |at: usize| Replayed {
            call: (pair.sides[at]
                .callable
                .print(&pair.sides[at].arguments(&trial.input)))
            .call,
            reply: trial.replies[at].clone(),
            was_run: was_run[at],
        };
        Self {
            sides: [replayed(0), replayed(1)],
            test: test(pair, &trial),
            input: trial.input,
        }
    }
}

impl Replayed {
    /// Says how long it was waited for in vain.
    pub fn unfinished(&self) -> Option<String> {
        let limit = match self.reply.stop()? {
            Stop::Limit(Limit::Time) => format!("{} seconds", Patience::FULL.time.as_secs()),
            Stop::Limit(Limit::Steps) => format!("{} steps", Patience::FULL.limits.steps),
            stop => stop.to_string(),
        };
        Some(format!("did not finish within {limit}"))
    }
}

/// The right side is held to what the left does, unless only the right has a value to expect. A
/// call that changed nothing is a poor one to test, as it does not show which argument matters.
fn test(pair: &Pair, Trial { input, replies }: &Trial) -> Option<String> {
    let mut order = [1, 0];
    order.sort_by_key(|&at| {
        (
            replies[1 - at].value().is_none(),
            matches!(replies[at], Reply::Kept(_)),
        )
    });
    order.into_iter().find_map(|at| {
        let side = &pair.sides[at];
        side.callable
            .test(&side.arguments(input), &replies[1 - at].expected()?)
    })
}

/// How to leave out an input that the user may not care about.
pub(super) fn hint(pair: &Pair, input: &[Value]) -> Option<String> {
    let names = pair.sides[0].form.parameters.iter().map(|one| &one.name);
    let conditions = names.zip(input).filter_map(|(name, value)| match value {
        Value::Null => Some(format!("{name} != null")),
        Value::Int(number) if number.bits() > 29 => Some(format!("abs({name}) < 10000")),
        Value::Int(number) if number.is_negative() => Some(format!("{name} >= 0")),
        _ => None,
    });
    let condition = Vec::from_iter(conditions)
        .join(" and ")
        .replace('\'', r"'\''");
    (!condition.is_empty()).then(|| format!("to leave such inputs out, add --assume '{condition}'"))
}
