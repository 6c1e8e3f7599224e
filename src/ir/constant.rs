//! Scalars and text as the IR holds them.

use std::sync::Arc;

/// Text as a sequence of units. The front end decides what a unit is (a UTF-16 code unit for
/// Java), so that length, indexing and search mean the same operation in every language.
pub type Text = Arc<[u32]>;

/// The width at which integer arithmetic wraps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntKind {
    I8,
    I16,
    I32,
    I64,
    /// An unsigned 16-bit unit of text.
    Unit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatKind {
    F32,
    F64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    Null,
    Bool(bool),
    Int(IntKind, i64),
    /// An `F32` is held as the `f64` of the same value.
    Float(FloatKind, f64),
    Text(Text),
}

/// A function of concrete values that a language supplies in Rust, such as number formatting.
/// It has no effects and never panics. An error is the reason why the call is unsupported.
pub type Pure = fn(&[Constant]) -> Result<PureResult, String>;

#[derive(Clone, Debug, PartialEq)]
pub enum PureResult {
    One(Constant),
    /// The items of a new array.
    Many(Vec<Constant>),
}
