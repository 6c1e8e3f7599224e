//! What a parameter takes or a function gives, in terms that all languages share.

use std::fmt;

use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

use super::Value;
use super::print::Commas;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Type {
    /// Any plain value, null included.
    Any,
    Bool,
    /// A signed integer of this many bits.
    Int(u8),
    BigInt,
    /// A binary floating-point number of this many bits.
    Float(u8),
    /// Text of one character from the Basic Multilingual Plane.
    Char,
    /// Text of one character from any plane.
    CodePoint,
    Text,
    /// Written as a byte string, or as a list of integers from 0 to 255.
    Bytes,
    List(Box<Type>),
    /// Written as a tuple, or as a list of its length.
    Tuple(Vec<Type>),
    Set(Box<Type>),
    Map(Box<Type>, Box<Type>),
    /// Written as a map from the names of its fields.
    Record(Vec<(String, Type)>),
    /// One of these names, written as text.
    Choice(Vec<String>),
    /// One of these stock functions, written as its source text. No input stands for one.
    Function(Vec<String>),
    /// A value of any of these types. With `Any` among them, the others say what is meant.
    Either(Vec<Type>),
    Null,
    /// A file, its path or a reader, passed as the text in it. It admits nothing that users give.
    Contents,
    /// Something that cannot be written as a plain value. A result that is declared so may still
    /// turn out to be plain.
    Opaque,
}

impl Type {
    pub fn or_null(self) -> Self {
        match self {
            Self::Any | Self::Null | Self::Contents => self,
            Self::Either(mut types) => {
                types.retain(|other| *other != Self::Null);
                types.push(Self::Null);
                Self::Either(types)
            }
            other => Self::Either(vec![other, Self::Null]),
        }
    }

    /// The type without its alternatives: the first that it offers.
    pub fn main(&self) -> &Self {
        match self {
            Self::Either(types) => types.first().map_or(self, Self::main),
            other => other,
        }
    }

    /// The type without null, unless it offers several others.
    pub fn only(&self) -> Option<&Self> {
        match self {
            Self::Either(types) => match types.as_slice() {
                [only] | [only, Self::Null] => only.only(),
                _ => None,
            },
            other => Some(other),
        }
    }

    pub fn admits_anything(&self) -> bool {
        match self {
            Self::Either(types) => types.iter().any(Self::admits_anything),
            other => *other == Self::Any,
        }
    }

    pub fn is_character(&self) -> bool {
        matches!(self.main(), Self::Char | Self::CodePoint)
    }

    pub fn is_function(&self) -> bool {
        matches!(self.main(), Self::Function(_))
    }

    /// As [`Self::admits`], for a value that is data even if it spells a function.
    pub fn admits_input(&self, value: &Value) -> bool {
        self.admits(value) && (!self.is_function() || *value == Value::Null)
    }

    /// Whether `value` can be passed as this type without losing anything.
    pub fn admits(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Any, _)
            | (Self::Null, Value::Null)
            | (Self::Bool, Value::Bool(_))
            | (Self::BigInt, Value::Int(_))
            | (Self::Float(_), Value::Float(_))
            | (Self::Bytes, Value::Bytes(_))
            | (Self::Text, Value::Text(_)) => true,
            (Self::Int(bits), Value::Int(number)) => number
                .to_i64()
                .is_some_and(|number| matches!(number >> (bits - 1), 0 | -1)),
            (Self::Float(_), Value::Int(number)) => {
                number.bits() <= u64::from(f64::MANTISSA_DIGITS)
            }
            (Self::Char, Value::Text(text)) => text.encode_utf16().take(2).count() == 1,
            (Self::CodePoint, Value::Text(text)) => text.chars().take(2).count() == 1,
            (Self::Bytes, Value::List(items)) => items
                .iter()
                .all(|one| matches!(one, Value::Int(byte) if byte.to_u8().is_some())),
            (Self::List(item), _) => value
                .items()
                .is_some_and(|items| items.iter().all(|one| item.admits(one))),
            (Self::Tuple(types), Value::List(items) | Value::Tuple(items)) => {
                types.len() == items.len()
                    && types.iter().zip(items).all(|(kind, one)| kind.admits(one))
            }
            (Self::Set(item), Value::List(items) | Value::Tuple(items) | Value::Set(items)) => {
                items.iter().all(|one| item.admits(one)) && super::first_repeated(items).is_none()
            }
            // `{}` is how both an empty set and an empty map are typed.
            (Self::Set(_), Value::Map(entries)) => entries.is_empty(),
            (Self::Map(keys, values), Value::Map(entries)) => entries
                .iter()
                .all(|(key, value)| keys.admits(key) && values.admits(value)),
            (Self::Record(fields), Value::Map(entries)) => {
                let given = |(name, field): &(String, Self)| {
                    field_of(entries, name).is_some_and(|value| field.admits(value))
                };
                fields.len() == entries.len() && fields.iter().all(given)
            }
            (Self::Choice(names) | Self::Function(names), Value::Text(name)) => {
                names.contains(name)
            }
            (Self::Either(types), _) => types.iter().any(|one| one.admits(value)),
            _ => false,
        }
    }
}

/// The value that a record, written as a map, has for a field.
pub fn field_of<'a>(entries: &'a [(Value, Value)], name: &str) -> Option<&'a Value> {
    let named = |key: &Value| matches!(key, Value::Text(key) if key == name);
    entries
        .iter()
        .find(|(key, _)| named(key))
        .map(|(_, value)| value)
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Any => out.write_str("any value"),
            Self::Bool => out.write_str("true or false"),
            Self::Int(bits) => write!(out, "integer of {bits} bits"),
            Self::BigInt => out.write_str("integer"),
            Self::Float(_) => out.write_str("number"),
            Self::Char | Self::CodePoint => out.write_str("character"),
            Self::Bytes => out.write_str("bytes"),
            Self::Tuple(types) => write!(out, "tuple ({})", Commas(types.iter())),
            Self::Text => out.write_str("text"),
            Self::List(item) => write!(out, "list of {}", item.main()),
            Self::Set(item) => write!(out, "set of {}", item.main()),
            Self::Map(key, value) => write!(out, "map from {} to {}", key.main(), value.main()),
            Self::Record(fields) => {
                let names: Vec<_> = fields.iter().map(|(name, _)| name.as_str()).collect();
                write!(out, "map with the keys {}", names.join(", "))
            }
            Self::Choice(names) => write!(out, "one of {}", names.join(", ")),
            Self::Either(types) => {
                let types: Vec<_> = types.iter().map(Self::to_string).collect();
                out.write_str(&types.join(" or "))
            }
            Self::Function(texts) => write!(out, "function, one of: {}", texts.join("; ")),
            Self::Null => out.write_str("null"),
            Self::Contents => out.write_str("a file"),
            Self::Opaque => out.write_str("an object that is no plain value"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admits(kind: &Type, literal: &str) -> bool {
        kind.admits(&Value::parse(literal).unwrap())
    }

    #[test]
    fn integers_must_fit_their_width() {
        assert!(admits(&Type::Int(8), "-128") && admits(&Type::Int(8), "127"));
        assert!(!admits(&Type::Int(8), "128") && !admits(&Type::Int(32), "1.5"));
        assert!(admits(&Type::Int(64), "9223372036854775807"));
        assert!(!admits(&Type::Float(64), "9223372036854775807"));
    }

    #[test]
    fn a_set_takes_a_list_only_without_repeats() {
        let set = Type::Set(Box::new(Type::Int(32)));
        assert!(admits(&set, "[1, 2]") && !admits(&set, "[1, 1]"));
    }

    #[test]
    fn null_needs_a_type_that_offers_it() {
        assert!(!admits(&Type::Text, "null") && admits(&Type::Text.or_null(), "null"));
    }
}
