//! Terms as SMT-LIB, in the subset that z3 has understood since 4.8.12.

use std::fmt::{self, Write};

use super::{Form, Operator, Sort, Term};
use crate::ir::IntKind;

/// The functions that printed terms use beyond SMT-LIB's own, one to a line. The dot in their
/// names keeps them apart from the names of parameters.
pub const PRELUDE: &str = "\
(define-fun wrap.i8 ((x Int)) Int (- (mod (+ x 128) 256) 128))
(define-fun wrap.i16 ((x Int)) Int (- (mod (+ x 32768) 65536) 32768))
(define-fun wrap.u16 ((x Int)) Int (mod x 65536))
(define-fun wrap.i32 ((x Int)) Int (- (mod (+ x 2147483648) 4294967296) 2147483648))
(define-fun wrap.i64 ((x Int)) Int (- (mod (+ x 9223372036854775808) 18446744073709551616) 9223372036854775808))
(define-fun trunc.div ((x Int) (y Int)) Int (ite (>= x 0) (div x y) (- (div (- x) y))))
(define-fun trunc.rem ((x Int) (y Int)) Int (ite (or (>= x 0) (= (mod x y) 0)) (mod x y) (- (mod x y) (abs y))))
(define-fun floor.div ((x Int) (y Int)) Int (ite (> y 0) (div x y) (div (- x) (- y))))
(define-fun floor.rem ((x Int) (y Int)) Int (ite (> y 0) (mod x y) (- (mod (- x) (- y)))))
(define-fun text.unit ((s String) (i Int)) Int (str.to_code (str.at s i)))
(define-fun text.decimal ((x Int)) String (ite (>= x 0) (str.from_int x) (str.++ \"-\" (str.from_int (- x)))))
";

impl fmt::Display for Sort {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Bool => "Bool",
            Self::Int => "Int",
            Self::Text => "String",
        })
    }
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.0.form {
            Form::Bool(value) => write!(out, "{value}"),
            Form::Int(value) if *value < 0 => write!(out, "(- {})", value.unsigned_abs()),
            Form::Int(value) => write!(out, "{value}"),
            Form::Text(text) => write_text(text, out),
            Form::Opaque(smt) => out.write_str(smt),
            Form::Apply(operator, operands) => {
                write!(out, "({}", operator.name())?;
                operands
                    .iter()
                    .try_for_each(|operand| write!(out, " {operand}"))?;
                out.write_char(')')
            }
        }
    }
}

/// Escapes all but plain printable ASCII, so that no text can end its literal.
fn write_text(text: &[u32], out: &mut fmt::Formatter) -> fmt::Result {
    out.write_char('"')?;
    for &unit in text {
        match char::from_u32(unit) {
            Some(plain @ ' '..='~') if plain != '"' && plain != '\\' => out.write_char(plain)?,
            _ => write!(out, "\\u{{{unit:x}}}")?,
        }
    }
    out.write_char('"')
}

impl Operator {
    fn name(self) -> &'static str {
        match self {
            Self::Not => "not",
            Self::And => "and",
            Self::Or => "or",
            Self::Select => "ite",
            Self::Equal => "=",
            Self::Less => "<",
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Quotient => "trunc.div",
            Self::Remainder => "trunc.rem",
            Self::Divide => "div",
            Self::FlooringQuotient => "floor.div",
            Self::FlooringRemainder => "floor.rem",
            Self::Modulo => "mod",
            Self::Wrap(IntKind::I8) => "wrap.i8",
            Self::Wrap(IntKind::I16) => "wrap.i16",
            Self::Wrap(IntKind::Unit) => "wrap.u16",
            Self::Wrap(IntKind::I32) => "wrap.i32",
            Self::Wrap(_) => "wrap.i64",
            Self::Length => "str.len",
            Self::Concat => "str.++",
            Self::Substring => "str.substr",
            Self::UnitAt => "text.unit",
            Self::UnitText => "str.from_code",
            Self::Find => "str.indexof",
            Self::StartsWith => "str.prefixof",
            Self::EndsWith => "str.suffixof",
            Self::Decimal => "text.decimal",
        }
    }
}
