//! Decides whether a result is the output that an example asks for.
//!
//! Runs once per call in a search, so scalars and text are compared without allocating.

use std::io::{Cursor, Write};

use num_traits::ToPrimitive;

use super::{Value, first_repeated};

const RELATIVE_TOLERANCE: f64 = 1e-9;

/// How well a result agrees with an expected value. Ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Agreement {
    Equal,
    /// Equal but for floats that agree only to the digits typed: a near miss.
    Close,
    Different,
}

use Agreement::{Close, Different, Equal};

impl Agreement {
    fn exactly(equal: bool) -> Self {
        if equal { Equal } else { Different }
    }
}

impl Value {
    /// Compares this result with `expected`. `unordered` ignores the order of the outermost items.
    pub fn agreement(&self, expected: &Self, unordered: bool) -> Agreement {
        use Value::{Bytes, Float, Int, List, Map, Set, Tuple};
        match (self, expected) {
            (Float(actual), Float(expected)) => floats(*actual, *expected),
            (Int(actual), Float(expected)) => {
                finite(actual).map_or(Different, |actual| floats(actual, *expected))
            }
            (Float(actual), Int(expected)) => Agreement::exactly(
                finite(expected).is_some_and(|expected| within_tolerance(*actual, expected)),
            ),
            (Bytes(_), List(_) | Tuple(_) | Set(_) | Bytes(_)) => {
                self.with_lists().agreement(expected, unordered)
            }
            (List(_) | Tuple(_) | Set(_), Bytes(_)) => {
                self.agreement(&expected.with_lists(), unordered)
            }
            (List(actual) | Tuple(actual), List(expected) | Tuple(expected)) if !unordered => {
                in_order(actual, expected)
            }
            (List(actual) | Tuple(actual), Set(expected)) => {
                match in_any_order(actual, expected, items) {
                    Equal | Close if first_repeated(actual).is_some() => Different,
                    agreement => agreement,
                }
            }
            (
                List(actual) | Tuple(actual) | Set(actual),
                List(expected) | Tuple(expected) | Set(expected),
            ) => in_any_order(actual, expected, items),
            (Map(actual), Map(expected)) => in_any_order(actual, expected, entries),
            // `{}` is read as a map, but is also how most people write the empty set.
            (Set(actual), Map(expected)) => {
                Agreement::exactly(actual.is_empty() && expected.is_empty())
            }
            _ => Agreement::exactly(self == expected),
        }
    }
}

fn items(actual: &Value, expected: &Value) -> Agreement {
    actual.agreement(expected, false)
}

fn entries(actual: &(Value, Value), expected: &(Value, Value)) -> Agreement {
    let keys = match &expected.0 {
        // JSON has only text keys, so "1" is the only way to ask for the key 1 there.
        Value::Text(spelling) => Agreement::exactly(actual.0.as_json_key() == *spelling),
        key => items(&actual.0, key),
    };
    if keys == Different {
        Different
    } else {
        keys.max(items(&actual.1, &expected.1))
    }
}

fn in_order(actual: &[Value], expected: &[Value]) -> Agreement {
    if actual.len() != expected.len() {
        return Different;
    }
    let worst = actual
        .iter()
        .zip(expected)
        .try_fold(Equal, |worst, (actual, expected)| {
            Some(worst.max(items(actual, expected))).filter(|&worst| worst != Different)
        });
    worst.unwrap_or(Different)
}

/// Pairs items off one to one. Equal pairs go first, so that a close one cannot take their place.
fn in_any_order<T>(actual: &[T], expected: &[T], compare: fn(&T, &T) -> Agreement) -> Agreement {
    if actual.len() != expected.len() {
        return Different;
    }
    let mut unpaired: Vec<&T> = actual.iter().collect();
    let mut inexact = Vec::new();
    for wanted in expected {
        let best = unpaired
            .iter()
            .position(|item| compare(item, wanted) == Equal);
        match best {
            Some(index) => drop(unpaired.remove(index)),
            None if unpaired.iter().any(|item| compare(item, wanted) == Close) => {
                inexact.push(wanted);
            }
            None => return Different,
        }
    }
    for wanted in &inexact {
        match unpaired
            .iter()
            .position(|item| compare(item, wanted) == Close)
        {
            Some(index) => drop(unpaired.remove(index)),
            None => return Different,
        }
    }
    if inexact.is_empty() { Equal } else { Close }
}

fn finite(number: &impl ToPrimitive) -> Option<f64> {
    number.to_f64().filter(|number| number.is_finite())
}

fn floats(actual: f64, expected: f64) -> Agreement {
    if within_tolerance(actual, expected) {
        Equal
    } else if agrees_to_digits_typed(actual, expected) {
        Close
    } else {
        Different
    }
}

fn within_tolerance(actual: f64, expected: f64) -> bool {
    if actual.is_finite() && expected.is_finite() {
        (actual - expected).abs() <= RELATIVE_TOLERANCE * actual.abs().max(expected.abs())
    } else {
        actual == expected || (actual.is_nan() && expected.is_nan())
    }
}

/// Whether rounding `actual`, or cutting it short, gives the digits of `expected`.
fn agrees_to_digits_typed(actual: f64, expected: f64) -> bool {
    let Some(place) = last_place(expected) else {
        return false;
    };
    let units_further_from_zero = (actual - expected) * expected.signum() / 10f64.powi(place);
    // The margin keeps 0.3, which is 0.99999… tenths above 0.2, from passing for it.
    (-0.5..1.0 - 1e-6).contains(&units_further_from_zero)
}

/// The power of ten of the last digit in the shortest form: -2 for 3.14, -1 for 3.0, 20 for 1.5e21.
fn last_place(number: f64) -> Option<i32> {
    let mut buffer = Cursor::new([0; 32]);
    write!(buffer, "{number:?}").ok()?;
    let form = str::from_utf8(buffer.get_ref())
        .ok()?
        .trim_end_matches('\0');
    let (mantissa, exponent) = form.split_once('e').unwrap_or((form, "0"));
    let decimals = mantissa
        .split_once('.')
        .map_or(0, |(_, decimals)| decimals.len());
    Some(exponent.parse::<i32>().ok()? - i32::try_from(decimals).ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(unordered: bool, cases: &[(&str, &str, Agreement)]) {
        for &(actual, expected, agreement) in cases {
            let [left, right] = [actual, expected].map(|text| Value::parse(text).unwrap());
            assert_eq!(
                left.agreement(&right, unordered),
                agreement,
                "{actual} for {expected}"
            );
        }
    }

    #[test]
    fn scalars() {
        check(
            false,
            &[
                ("1", "1.0", Equal),
                ("1.0", "1", Equal),
                ("true", "1", Different),
                ("'1'", "1", Different),
                ("null", "None", Equal),
                ("null", "''", Different),
                ("10000000000000001", "10000000000000000", Different),
            ],
        );
    }

    #[test]
    fn floats_are_equal_within_a_tolerance_and_close_to_the_digits_typed() {
        check(
            false,
            &[
                ("0.30000000000000004", "0.3", Equal),
                ("-0.0", "0.0", Equal),
                ("NaN", "NaN", Equal),
                ("Infinity", "Infinity", Equal),
                ("Infinity", "1e308", Different),
                ("1e308", "Infinity", Different),
                ("1.0", "NaN", Different),
                ("3.14159", "3.14", Close),
                ("0.66666", "0.67", Close),
                ("-0.66666", "-0.66", Close),
                ("6.0221e23", "6.02e23", Close),
                ("3.134", "3.14", Different),
                ("0.3", "0.2", Different),
                ("3.2", "3.0", Different),
                ("3.01", "3", Different),
                ("[1, 3.14159]", "[1, 3.14]", Close),
            ],
        );
    }

    #[test]
    fn only_lists_have_an_order() {
        check(
            false,
            &[
                ("[1, 2]", "(1, 2)", Equal),
                ("b'ab'", "[97, 98]", Equal),
                ("(97,)", "b'a'", Equal),
                ("b'ab'", "'ab'", Different),
                ("{(1, 2): 3}", "{'[1, 2]': 3}", Equal),
                ("[2, 1]", "[1, 2]", Different),
                ("[1]", "[1, 2]", Different),
                ("{2, 1}", "[1, 2]", Equal),
                ("[2, 1]", "{1, 2}", Equal),
                ("[1, 1, 2]", "{1, 2}", Different),
                ("[1, 1]", "{1, 1.0}", Different),
                ("{1, 2}", "[1, 1]", Different),
                ("{0.14, 0.11}", "{0.1, 0.14}", Close),
                ("set()", "{}", Equal),
                ("[]", "{}", Different),
                ("{'a': 1, 'b': 2}", "{'b': 2, 'a': 1}", Equal),
                ("{'a': 1, 'b': 2}", "{'a': 2, 'b': 1}", Different),
                ("{1: 'a'}", "{'1': 'a'}", Equal),
                ("{'1': 'a'}", "{1: 'a'}", Different),
            ],
        );
    }

    #[test]
    fn unordered_frees_only_the_outermost_items() {
        check(
            true,
            &[
                ("[2, 1, 1]", "[1, 1, 2]", Equal),
                ("[2, 2, 1]", "[1, 1, 2]", Different),
                ("[[3], [1, 2]]", "[[1, 2], [3]]", Equal),
                ("[[2, 1]]", "[[1, 2]]", Different),
            ],
        );
    }
}
