//! Terms over unknown integers, booleans and texts, and their SMT-LIB form.
//!
//! Every constructor folds what it can. Each term also carries the range of its value (of its
//! length, for text), which settles many comparisons and removes most wrapping without a solver.

mod integers;
mod logic;
mod print;
mod range;
mod texts;

use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::ir::{IntKind, Text};

pub use print::PRELUDE;
pub use range::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Sort {
    Bool,
    Int,
    Text,
}

#[derive(Clone, Debug)]
pub struct Term(Arc<Node>);

#[derive(Debug)]
struct Node {
    form: Form,
    sort: Sort,
    range: Range,
    size: u32,
    hash: u64,
}

#[derive(Debug, PartialEq, Hash)]
enum Form {
    Bool(bool),
    Int(i128),
    Text(Text),
    /// SMT-LIB text: a variable's name, or a term that was stored.
    Opaque(Box<str>),
    Apply(Operator, Vec<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Operator {
    Not,
    And,
    Or,
    Select,
    Equal,
    Less,
    Add,
    Subtract,
    Multiply,
    Quotient,
    Remainder,
    /// SMT-LIB's own, which round down for a positive divisor.
    Divide,
    Modulo,
    FlooringQuotient,
    FlooringRemainder,
    Wrap(IntKind),
    Length,
    Concat,
    Substring,
    UnitAt,
    UnitText,
    Find,
    StartsWith,
    EndsWith,
    Decimal,
}

impl PartialEq for Term {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.0.hash == other.0.hash && self.0.form == other.0.form)
    }
}

impl Eq for Term {}

impl std::hash::Hash for Term {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.hash);
    }
}

impl Term {
    pub fn bool(value: bool) -> Self {
        Self::new(Form::Bool(value), Sort::Bool, Range::NONE)
    }

    pub fn int(value: impl Into<i128>) -> Self {
        let value = value.into();
        Self::new(Form::Int(value), Sort::Int, Range::new(value, value))
    }

    pub fn text(text: Text) -> Self {
        let length = text.len() as i128;
        Self::new(Form::Text(text), Sort::Text, Range::new(length, length))
    }

    /// A variable, or any other SMT-LIB term. Whoever solves for it must keep it within `range`.
    pub fn opaque(smt: &str, sort: Sort, range: Range) -> Self {
        Self::new(Form::Opaque(smt.into()), sort, range)
    }

    fn apply(operator: Operator, operands: &[&Self], sort: Sort, range: Range) -> Self {
        let operands = operands.iter().map(|&operand| operand.clone()).collect();
        Self::new(Form::Apply(operator, operands), sort, range)
    }

    fn new(form: Form, sort: Sort, range: Range) -> Self {
        let size = match &form {
            Form::Apply(_, operands) => operands
                .iter()
                .fold(1, |sum: u32, operand| sum.saturating_add(operand.size())),
            Form::Text(text) => 1 + (text.len() / 16) as u32,
            _ => 1,
        };
        let hash = FxBuildHasher.hash_one(&form);
        Self(Arc::new(Node {
            form,
            sort,
            range,
            size,
            hash,
        }))
    }

    pub fn sort(&self) -> Sort {
        self.0.sort
    }

    pub fn range(&self) -> Range {
        self.0.range
    }

    /// The number of nodes when written out as a tree.
    pub fn size(&self) -> u32 {
        self.0.size
    }

    pub fn as_bool(&self) -> Option<bool> {
        match self.0.form {
            Form::Bool(value) => Some(value),
            _ => None,
        }
    }

    pub fn as_int(&self) -> Option<i128> {
        match self.0.form {
            Form::Int(value) => Some(value),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&Text> {
        match &self.0.form {
            Form::Text(text) => Some(text),
            _ => None,
        }
    }

    pub(super) fn as_application(&self) -> Option<(Operator, &[Self])> {
        match &self.0.form {
            Form::Apply(operator, operands) => Some((*operator, operands)),
            _ => None,
        }
    }
}
