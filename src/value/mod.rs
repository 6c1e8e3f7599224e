//! The plain values that users type and functions return, shared by all languages.
//!
//! Knows nothing of any language's runtime representation.

mod agreement;
mod decode;
mod example;
mod example_file;
mod kind;
mod literal;
mod number;
mod pick;
mod print;
mod quoted;
mod table;
mod types;
mod words;

use std::borrow::Cow;

use num_bigint::BigInt;
use rustc_hash::FxHashSet;

pub use agreement::Agreement;
pub use decode::decode_text;
pub use example::{Example, ExampleError, Expected, check_arity};
pub use example_file::{LineError, read_examples};
pub use kind::{Kind, Kinds, combinations};
pub use literal::LiteralError;
pub use pick::Pick;
pub use table::{Cell, Column, ColumnType, Table};
pub use table::{Row, split_rows};
pub use types::{Type, field_of};

/// A value as a user writes it in an example.
///
/// The derived equality is structural. Whether a result satisfies an example is decided by
/// [`Value::agreement`].
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Int(BigInt),
    Float(f64),
    /// Text, which includes single characters.
    Text(String),
    /// An array, list or finite iterator.
    List(Vec<Value>),
    /// Compared as a list, and passed as one to a language that has no tuples.
    Tuple(Vec<Value>),
    /// Compared as a list of integers, and passed as one to a language that has no byte strings.
    Bytes(Vec<u8>),
    Set(Vec<Value>),
    /// A map, or a record as the map of its fields.
    Map(Vec<(Value, Value)>),
}

impl Value {
    /// The items of a list, a tuple, a byte string or a set.
    pub fn items(&self) -> Option<Cow<'_, [Self]>> {
        match self {
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => Some(items.into()),
            Self::Bytes(bytes) => Some(bytes.iter().map(|&one| i64::from(one).into()).collect()),
            _ => None,
        }
    }

    /// Roughly how many characters, digits and items it has.
    pub fn size(&self) -> usize {
        1 + match self {
            Self::Int(number) => number.bits() as usize / 3,
            Self::Text(text) => text.len(),
            Self::Bytes(bytes) => bytes.len(),
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => {
                items.iter().map(Self::size).sum()
            }
            Self::Map(entries) => entries
                .iter()
                .map(|(key, one)| key.size() + one.size())
                .sum(),
            _ => 0,
        }
    }

    /// The same value with lists in place of tuples and byte strings, at every depth.
    pub fn with_lists(&self) -> Self {
        let all = |items: &[Self]| items.iter().map(Self::with_lists).collect();
        let entry = |(key, value): &(Self, Self)| (key.with_lists(), value.with_lists());
        match (self, self.items()) {
            (Self::Set(items), _) => Self::Set(all(items)),
            (Self::Map(entries), _) => Self::Map(entries.iter().map(entry).collect()),
            (_, Some(items)) => Self::List(all(&items)),
            (scalar, None) => scalar.clone(),
        }
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Int(number.into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Bool(truth)
    }
}

/// The first value that is spelled like an earlier one.
fn first_repeated<'a>(values: impl IntoIterator<Item = &'a Value>) -> Option<&'a Value> {
    let mut seen = FxHashSet::default();
    values
        .into_iter()
        .find(|value| !seen.insert(value.to_string()))
}
