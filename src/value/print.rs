//! Writes values: for people in a form that parses back, and for scripts as plain JSON.

use std::borrow::Cow;
use std::fmt::{self, Display, Formatter};

use serde_json::Value as Json;

use super::Value;

impl Display for Value {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => out.write_str("null"),
            Self::Bool(truth) => write!(out, "{truth}"),
            Self::Int(number) => write!(out, "{number}"),
            Self::Float(f64::INFINITY) => out.write_str("Infinity"),
            Self::Float(f64::NEG_INFINITY) => out.write_str("-Infinity"),
            Self::Float(number) => write!(out, "{number:?}"),
            Self::Text(text) => write!(out, "{}", Json::from(text.as_str())),
            Self::List(items) => write!(out, "[{}]", Commas(items.iter())),
            Self::Tuple(items) if items.len() == 1 => write!(out, "({},)", items[0]),
            Self::Tuple(items) => write!(out, "({})", Commas(items.iter())),
            Self::Bytes(bytes) => write!(out, "b\"{}\"", bytes.escape_ascii()),
            Self::Set(items) if items.is_empty() => out.write_str("set()"),
            Self::Set(items) => write!(out, "{{{}}}", Commas(items.iter())),
            Self::Map(entries) => {
                let entries = entries.iter().map(|(key, value)| format!("{key}: {value}"));
                write!(out, "{{{}}}", Commas(entries))
            }
        }
    }
}

/// Shows items with commas between them.
pub(super) struct Commas<I>(pub(super) I);

impl<I: Iterator<Item: Display> + Clone> Display for Commas<I> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.0.clone().enumerate().try_for_each(|(index, item)| {
            write!(out, "{}{item}", if index == 0 { "" } else { ", " })
        })
    }
}

impl Value {
    /// Plain, untagged JSON. Keys that are not text, and floats that are not finite, become text.
    pub fn to_json(&self) -> Json {
        match self {
            Self::Null => Json::Null,
            Self::Bool(truth) => Json::Bool(*truth),
            Self::Int(_) | Self::Float(_) => {
                let spelling = self.to_string();
                spelling
                    .parse()
                    .map_or(Json::String(spelling), Json::Number)
            }
            Self::Text(text) => text.as_str().into(),
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => {
                items.iter().map(Self::to_json).collect()
            }
            Self::Bytes(bytes) => bytes.as_slice().into(),
            Self::Map(entries) => entries
                .iter()
                .map(|(key, value)| (key.as_json_key(), value.to_json()))
                .collect(),
        }
    }

    pub(super) fn as_json_key(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text) => text.into(),
            other => other.with_lists().to_string().into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn random_value(random: &mut StdRng, depth: u32) -> Value {
        let length = random.random_range(0..4);
        match random.random_range(0..if depth == 0 { 5 } else { 10 }) {
            0 => Value::Null,
            1 => random.random::<bool>().into(),
            2 => Value::Int(random.random::<i128>().into()),
            3 => Value::Float(f64::from_bits(random.random::<u64>() & !(1 << 52))),
            4 => Value::Text(
                (0..length)
                    .map(|_| random.random_range('\0'..'Ā'))
                    .collect(),
            ),
            5 => Value::List(
                (0..length)
                    .map(|_| random_value(random, depth - 1))
                    .collect(),
            ),
            6 => Value::Set((0..length).map(Value::from).collect()),
            7 => Value::Tuple((0..length).map(Value::from).collect()),
            8 => Value::Bytes((0..length).map(|_| random.random()).collect()),
            _ => Value::Map(
                (0..length)
                    .map(|key| (key.into(), random_value(random, depth - 1)))
                    .collect(),
            ),
        }
    }

    #[test]
    fn what_is_shown_parses_back() {
        let mut random = StdRng::seed_from_u64(1);
        for _ in 0..2000 {
            let value = random_value(&mut random, 3);
            assert_eq!(Value::parse(&value.to_string()), Ok(value));
        }
    }

    #[test]
    fn json_is_plain() {
        let value = Value::parse("{1: {2.0}, 'a': [NaN, -inf, 100000000000000000000001]}").unwrap();
        assert_eq!(
            value.to_json().to_string(),
            r#"{"1":[2.0],"a":["NaN","-Infinity",100000000000000000000001]}"#
        );
    }
}
