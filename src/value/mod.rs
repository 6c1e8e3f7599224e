//! The plain values that users type and functions return, shared by all languages.
//!
//! Knows nothing of any language's runtime representation.

use num_bigint::BigInt;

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
