//! Scalars and text as the IR holds them.

use std::sync::Arc;

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

/// Text as a sequence of units. The front end decides what a unit is (a UTF-16 code unit for
/// Java), so that length, indexing and search mean the same operation in every language.
pub type Text = Arc<[u32]>;

/// What the units of a language's texts are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Units {
    Utf16,
    CodePoints,
}

/// The width at which integer arithmetic wraps, if it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntKind {
    I8,
    I16,
    I32,
    I64,
    /// An unsigned 16-bit unit of text.
    Unit,
    /// A character. It does not wrap: whoever makes one checks its range.
    CodePoint,
    /// Held as [`Constant::Big`] exactly when it does not fit 64 bits.
    Unbounded,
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
    Big(Arc<BigInt>),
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

impl Units {
    pub fn encode(self, text: &str) -> Text {
        match self {
            Self::Utf16 => text.encode_utf16().map(u32::from).collect(),
            Self::CodePoints => text.chars().map(u32::from).collect(),
        }
    }

    /// `None` for a surrogate that is not half of a UTF-16 pair.
    pub fn decode(self, units: &[u32]) -> Option<String> {
        match self {
            Self::Utf16 => {
                let halves = units.iter().map(|&unit| u16::try_from(unit).ok());
                String::from_utf16(&halves.collect::<Option<Vec<_>>>()?).ok()
            }
            Self::CodePoints => units.iter().map(|&unit| char::from_u32(unit)).collect(),
        }
    }
}

/// An unbounded integer.
impl From<BigInt> for Constant {
    fn from(number: BigInt) -> Self {
        match i64::try_from(&number) {
            Ok(small) => Self::Int(IntKind::Unbounded, small),
            Err(_) => Self::Big(number.into()),
        }
    }
}

impl IntKind {
    /// The least and the greatest value that a [`Constant::Int`] holds.
    pub fn bounds(self) -> (i64, i64) {
        match self {
            Self::I8 => (i8::MIN.into(), i8::MAX.into()),
            Self::I16 => (i16::MIN.into(), i16::MAX.into()),
            Self::I32 => (i32::MIN.into(), i32::MAX.into()),
            Self::I64 | Self::Unbounded => (i64::MIN, i64::MAX),
            Self::CodePoint => (0, u32::from(char::MAX).into()),
            Self::Unit => (0, u16::MAX.into()),
        }
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::I8 => 8,
            Self::I16 | Self::Unit => 16,
            Self::I32 | Self::CodePoint => 32,
            Self::I64 | Self::Unbounded => 64,
        }
    }

    /// The value of this kind that has the same low bits.
    pub fn wrap(self, value: i64) -> i64 {
        match self {
            Self::I8 => (value as i8).into(),
            Self::I16 => (value as i16).into(),
            Self::I32 => (value as i32).into(),
            Self::I64 | Self::CodePoint | Self::Unbounded => value,
            Self::Unit => (value as u16).into(),
        }
    }
}

impl FloatKind {
    /// The nearest value of this kind.
    pub fn round(self, value: f64) -> f64 {
        match self {
            Self::F32 => (value as f32).into(),
            Self::F64 => value,
        }
    }
}
