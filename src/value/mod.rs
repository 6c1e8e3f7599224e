//! The plain values that users type and functions return, shared by all languages.
//!
//! Knows nothing of any language's runtime representation.

mod agreement;
mod decode;
mod example;
mod example_file;
mod literal;
mod number;
mod print;
mod quoted;
mod table;
mod types;
mod words;

use num_bigint::BigInt;
use rustc_hash::FxHashSet;

pub use agreement::Agreement;
pub use decode::decode_text;
pub use example::{Example, ExampleError, Expected, check_arity};
pub use example_file::read_examples;
pub use literal::LiteralError;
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
    /// An array, list, tuple or finite iterator. Byte strings are lists of integers.
    List(Vec<Value>),
    Set(Vec<Value>),
    /// A map, or a record as the map of its fields.
    Map(Vec<(Value, Value)>),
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
