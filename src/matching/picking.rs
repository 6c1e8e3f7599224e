//! Matches in which the output is one element of what the function returns.

use super::cost;
use crate::symbolic::{Datum, Outcome, Stop};
use crate::value::{Agreement, Example, Expected, Pick, Value};

/// A result that has the output in more places than this is tried only in the likeliest.
const MOST_PICKS: usize = 12;

/// What is left of an outcome once an element is picked. Without that element there is no call.
pub(super) fn picked(pick: Option<Pick>, outcome: Outcome) -> Result<Outcome, Stop> {
    match (pick, &outcome) {
        (None, _) | (_, Outcome::Threw(_)) => Ok(outcome),
        (Some(pick), Outcome::Returned(Datum::Known(whole))) => {
            let element = pick.of(whole).ok_or(Stop::Unfit)?;
            Ok(Outcome::Returned(Datum::Known(element.clone())))
        }
        _ => Err(Stop::Unfit),
    }
}

/// The picks that give the output, the likeliest first. None if the call only gave back an input.
pub(super) fn picks(end: &Result<Outcome, Stop>, example: &Example, unordered: bool) -> Vec<Pick> {
    let (Ok(Outcome::Returned(Datum::Known(whole))), Expected::Value(wanted)) =
        (end, &example.output)
    else {
        return Vec::new();
    };
    let fits = |element: &Value| element.agreement(wanted, unordered) == Agreement::Equal;
    let fitting = Pick::all(whole).filter(|(_, element)| fits(element));
    let mut picks: Vec<_> = fitting.map(|(pick, _)| pick).collect();
    let is_whole = |input: &Value| whole.agreement(input, false) == Agreement::Equal;
    if !picks.is_empty() && example.inputs.iter().any(is_whole) {
        return Vec::new();
    }
    picks.sort_by_key(|&pick| cost::of_pick(pick));
    picks.truncate(MOST_PICKS);
    picks
}
