//! An argument or a part of one, whether or not all of it is known.

use std::sync::LazyLock;

use crate::symbolic::{Datum, Term};
use crate::value::Value;

static NULL: Value = Value::Null;
static BYTES: LazyLock<Vec<Value>> = LazyLock::new(|| (0..=255).map(Value::from).collect());

#[derive(Clone, Copy)]
pub enum Given<'a> {
    Known(&'a Value),
    Term(&'a Term),
    List(&'a [Datum]),
}

impl<'a> From<&'a Datum> for Given<'a> {
    fn from(datum: &'a Datum) -> Self {
        match datum {
            Datum::Known(value) => Self::Known(value),
            Datum::Term(term) => Self::Term(term),
            Datum::List(items) => Self::List(items),
            Datum::Omitted => Self::Known(&NULL),
        }
    }
}

impl<'a> Given<'a> {
    pub fn is_null(self) -> bool {
        matches!(self, Self::Known(Value::Null))
    }

    /// Those of any sequence or set. `{}` is how an empty set is typed.
    pub fn items(self) -> Option<Vec<Self>> {
        Some(match self {
            Self::List(items) => items.iter().map(Self::from).collect(),
            Self::Known(Value::List(items) | Value::Tuple(items) | Value::Set(items)) => {
                items.iter().map(Self::Known).collect()
            }
            Self::Known(Value::Bytes(bytes)) => (bytes
                .iter()
                .map(|&byte| Self::Known(&BYTES[usize::from(byte)])))
            .collect(),
            Self::Known(Value::Map(entries)) if entries.is_empty() => Vec::new(),
            _ => return None,
        })
    }

    /// Its items, if there are so many.
    pub fn parts(self, count: usize) -> Option<Vec<Self>> {
        self.items().filter(|items| items.len() == count)
    }

    pub fn entries(self) -> Option<&'a [(Value, Value)]> {
        match self {
            Self::Known(Value::Map(entries)) => Some(entries),
            _ => None,
        }
    }
}
