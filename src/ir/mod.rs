//! The small executable language that every source language is lowered to.

mod constant;

pub use constant::{Constant, FloatKind, IntKind, Pure, PureResult, Text};
