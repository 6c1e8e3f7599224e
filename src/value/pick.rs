//! One element of a list or a tuple, named by its position.

use std::fmt;

use super::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    /// Counted from 0.
    At(usize),
    Last,
}

impl Pick {
    /// The elements that can be picked. Those of a set have no positions.
    pub fn all(value: &Value) -> impl Iterator<Item = (Self, &Value)> {
        let items = elements(value);
        let numbered = items.iter().enumerate();
        let numbered = numbered.map(|(position, item)| (Self::At(position), item));
        numbered.chain(items.last().map(|last| (Self::Last, last)))
    }

    pub fn of(self, value: &Value) -> Option<&Value> {
        match self {
            Self::At(position) => elements(value).get(position),
            Self::Last => elements(value).last(),
        }
    }
}

fn elements(value: &Value) -> &[Value] {
    match value {
        Value::List(items) | Value::Tuple(items) => items,
        _ => &[],
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::At(0) => out.write_str("the first element"),
            Self::At(1) => out.write_str("the second element"),
            Self::At(2) => out.write_str("the third element"),
            Self::At(position) => write!(out, "the element at index {position}"),
            Self::Last => out.write_str("the last element"),
        }
    }
}
