//! Values as the evaluator holds them.

use std::sync::Arc;

use num_bigint::BigInt;

use super::{Handle, Limit, Range, Scalar, Sort, Stop, Term, Unwind};
use crate::ir::{ClassId, Constant, FloatKind, IntKind, Text};

/// Terms are printed as trees, so a loop that doubles one must be stopped early.
const LARGEST_TERM: u32 = 1_500;

/// The last code point that z3 can represent.
const LAST_UNIT_OF_TERMS: u32 = 0x2FFFF;

#[derive(Clone, Debug)]
pub enum Val {
    Null,
    Bool(bool),
    Int(IntKind, i64),
    /// An unbounded integer that does not fit `Int`.
    Big(Arc<BigInt>),
    Float(FloatKind, f64),
    Class(ClassId),
    Object(Handle),
    /// A value that has to be forced.
    Delayed(Handle),
    Text(Text),
    BoolTerm(Term),
    IntTerm(IntKind, Term),
    TextTerm(Term),
}

impl From<&Constant> for Val {
    #[inline]
    fn from(constant: &Constant) -> Self {
        match constant {
            Constant::Null => Self::Null,
            Constant::Bool(value) => Self::Bool(*value),
            Constant::Int(kind, value) => Self::Int(*kind, *value),
            Constant::Big(value) => Self::Big(value.clone()),
            Constant::Float(kind, value) => Self::Float(*kind, *value),
            Constant::Text(text) => Self::Text(text.clone()),
        }
    }
}

/// An unbounded integer.
impl From<BigInt> for Val {
    fn from(number: BigInt) -> Self {
        (&Constant::from(number)).into()
    }
}

impl Val {
    /// The value of a term, which is concrete if the term has folded. `kind` is for integers.
    pub fn of_term(term: Term, kind: IntKind) -> Result<Self, Unwind> {
        if term.size() > LARGEST_TERM {
            return Err(Limit::TermSize.into());
        }
        Ok(match term.sort() {
            Sort::Bool => term.as_bool().map_or(Self::BoolTerm(term), Self::Bool),
            Sort::Text => term
                .as_text()
                .cloned()
                .map_or(Self::TextTerm(term), Self::Text),
            Sort::Int => match term.as_int() {
                Some(value) if kind == IntKind::Unbounded => BigInt::from(value).into(),
                Some(value) => Self::Int(kind, value as i64),
                None => Self::IntTerm(kind, term),
            },
        })
    }

    pub fn term(&self, sort: Sort) -> Result<Term, Unwind> {
        match (self, sort) {
            (Self::Bool(value), Sort::Bool) => Ok(Term::bool(*value)),
            (Self::Int(_, value), Sort::Int) => Ok(Term::int(*value)),
            (Self::Big(value), Sort::Int) => match i128::try_from(&**value) {
                Ok(value) if Range::is_finite(value) => Ok(Term::int(value)),
                _ => Err(Limit::TermSize.into()),
            },
            (Self::Text(text), Sort::Text)
                if text.iter().any(|&unit| unit > LAST_UNIT_OF_TERMS) =>
            {
                Err(Stop::NeedsConcrete("a rare character in the place").into())
            }
            (Self::Text(text), Sort::Text) => Ok(Term::text(text.clone())),
            (Self::BoolTerm(term), Sort::Bool)
            | (Self::IntTerm(_, term), Sort::Int)
            | (Self::TextTerm(term), Sort::Text) => Ok(term.clone()),
            _ => Err(Unwind::mistyped()),
        }
    }

    pub(super) fn is_known(&self) -> bool {
        !matches!(
            self,
            Self::BoolTerm(_) | Self::IntTerm(..) | Self::TextTerm(_)
        )
    }

    pub(super) fn constant(&self) -> Result<Constant, Unwind> {
        match self {
            Self::Null => Ok(Constant::Null),
            Self::Bool(value) => Ok(Constant::Bool(*value)),
            Self::Int(kind, value) => Ok(Constant::Int(*kind, *value)),
            Self::Big(value) => Ok(Constant::Big(value.clone())),
            Self::Float(kind, value) => Ok(Constant::Float(*kind, *value)),
            Self::Text(text) => Ok(Constant::Text(text.clone())),
            Self::Class(_) | Self::Object(_) | Self::Delayed(_) => Err(Unwind::mistyped()),
            _ => Err(Stop::NeedsConcrete("a native library function").into()),
        }
    }

    pub(super) fn scalar(&self) -> Option<Scalar> {
        match self {
            Self::Null | Self::Object(_) | Self::Delayed(_) => None,
            Self::Big(_) => Some(Scalar::Int(IntKind::Unbounded)),
            Self::Bool(_) | Self::BoolTerm(_) => Some(Scalar::Bool),
            Self::Int(kind, _) | Self::IntTerm(kind, _) => Some(Scalar::Int(*kind)),
            Self::Float(kind, _) => Some(Scalar::Float(*kind)),
            Self::Text(_) | Self::TextTerm(_) => Some(Scalar::Text),
            Self::Class(_) => Some(Scalar::Class),
        }
    }

    pub(super) fn sort(&self) -> Result<Sort, Unwind> {
        match self.scalar() {
            Some(Scalar::Bool) => Ok(Sort::Bool),
            Some(Scalar::Int(_)) => Ok(Sort::Int),
            Some(Scalar::Text) => Ok(Sort::Text),
            _ => Err(Unwind::mistyped()),
        }
    }
}
