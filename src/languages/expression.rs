//! Calls as source text that can stand inside a larger expression.
//!
//! An expression may go from the program of one root to that of another, so it holds only names.

use std::collections::BTreeSet;

use super::PrintedCall;
use crate::value::{Pick, Value};

#[derive(Clone, Debug)]
pub struct Expression {
    pub(super) text: String,
    pub(super) imports: BTreeSet<String>,
    /// Whether it needs brackets to be an operand.
    pub(super) is_compound: bool,
    /// Whether it is a sum, which needs no brackets on the left of another.
    pub(super) is_sum: bool,
    /// What its language must know of it to pass it on.
    pub(super) ty: TypeName,
    pub(super) value: Value,
}

/// A type, in names that only its language understands. The default is a type that is not known.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct TypeName {
    pub name: String,
    pub arguments: Vec<TypeName>,
}

/// What is written for one parameter.
#[derive(Clone, Debug)]
pub enum Operand {
    Omitted,
    Value(Value),
    Result(Expression),
    /// The separate arguments for a variadic parameter.
    Items(Vec<Operand>),
}

impl Expression {
    pub fn printed(self) -> PrintedCall {
        PrintedCall {
            call: self.text,
            imports: self.imports.into_iter().collect(),
        }
    }

    pub(super) fn variable(name: &str, ty: TypeName, value: &Value) -> Self {
        Self {
            text: name.into(),
            imports: BTreeSet::new(),
            is_compound: false,
            is_sum: false,
            ty,
            value: value.clone(),
        }
    }

    pub(super) fn operand(&self) -> String {
        match self.is_compound {
            true => format!("({})", self.text),
            false => self.text.clone(),
        }
    }

    /// One of its elements, which is written so and has this type.
    pub(super) fn element(&self, pick: Pick, text: String, ty: TypeName) -> Self {
        Self {
            text,
            imports: self.imports.clone(),
            is_compound: false,
            is_sum: false,
            ty,
            value: pick.of(&self.value).cloned().unwrap_or(Value::Null),
        }
    }
}

impl TypeName {
    pub fn new(name: impl Into<String>, arguments: impl IntoIterator<Item = Self>) -> Self {
        Self {
            name: name.into(),
            arguments: arguments.into_iter().collect(),
        }
    }

    pub fn simple(name: impl Into<String>) -> Self {
        Self::new(name, [])
    }

    pub fn parts(&self) -> (&str, &[Self]) {
        (&self.name, &self.arguments)
    }

    pub fn is_known(&self) -> bool {
        !self.name.is_empty() && self.arguments.iter().all(Self::is_known)
    }
}

impl From<Option<Value>> for Operand {
    fn from(argument: Option<Value>) -> Self {
        argument.map_or(Self::Omitted, Self::Value)
    }
}

impl Operand {
    pub fn value(&self) -> Option<Value> {
        match self {
            Self::Omitted => None,
            Self::Value(value) => Some(value.clone()),
            Self::Result(expression) => Some(expression.value.clone()),
            Self::Items(items) => Some(Value::List(items.iter().filter_map(Self::value).collect())),
        }
    }

    /// The earlier results that it is, or holds.
    pub(super) fn expressions(&self) -> Vec<&Expression> {
        match self {
            Self::Omitted | Self::Value(_) => Vec::new(),
            Self::Result(expression) => vec![expression],
            Self::Items(items) => items.iter().flat_map(Self::expressions).collect(),
        }
    }
}

/// Those that the earlier results among the operands need.
pub(super) fn imports_of(operands: &[Operand]) -> impl Iterator<Item = String> {
    let expressions = operands.iter().flat_map(Operand::expressions);
    expressions.flat_map(|one| one.imports.iter().cloned())
}
