//! The IR's primitive operations. The rest of each standard library is written on top of them.

use num_integer::Integer;

use super::{ClassId, FloatKind, FunctionId, IntKind, Selector};

#[derive(Clone, Copy, Debug)]
pub enum Unary {
    Not,
    /// Wraps an integer. Truncates a float towards zero, saturating, with NaN as zero. For an
    /// unbounded result the float must be finite.
    ToInt(IntKind),
    ToFloat(FloatKind),
    NegateFloat,
    /// Gives its operand, or faults on null.
    NonNull,
    /// False for null, unless that has a class.
    IsInstance(ClassId),
    /// Whether this is the operand's very class.
    HasClass(ClassId),
    /// Gives its operand, or faults unless it is null or an instance.
    Cast(ClassId),
    /// Like `Cast`, where a failure is not the program's own and so is unsupported.
    Expect(ClassId),
    /// Whether a call of the selector on the operand would run this function.
    Runs(Selector, FunctionId),
    TextLength,
    /// The text of one unit.
    UnitText,
    /// The decimal digits of an integer.
    Decimal,
    ArrayLength,
    ShallowCopy,
    ClassOf,
    /// The class of an array class's items, or null.
    ItemClass,
    /// An array of all the values of a class that lists them, such as an enum; else null.
    Constants,
    ClassName,
    SimpleClassName,
    /// Whether the operand is concrete.
    IsKnown,
    /// Gives its operand. From now on, equal small scalars need not be [`Binary::Same`].
    FreshBox,
    /// Ends the evaluation as unsupported, for the reason in its operand.
    Refuse,
    /// The value of an [`Expr::Delay`](super::Expr::Delay), or any other operand as it is.
    Force,
    /// Whether a coroutine has returned or thrown.
    IsFinished,
}

#[derive(Clone, Copy, Debug)]
pub enum Binary {
    /// Integer arithmetic that wraps at the kind's width, whatever the kinds of its operands.
    Int(IntOperator, IntKind),
    Float(FloatOperator, FloatKind),
    /// Compares two integers or two floats, or tests two booleans or texts for equality.
    Compare(Comparison),
    /// On booleans, without short circuit.
    And,
    Or,
    /// Whether two references are one object. Where that is the runtime's choice, as for equal
    /// texts, both answers are explored.
    Same,
    /// The left operand unless it is null.
    Coalesce,
    Concat,
    /// Gives an integer of this kind. The index must be in range.
    UnitAt(IntKind),
    StartsWith,
    EndsWith,
    /// An item of an array. Faults when the index is out of range.
    Item,
    /// From the class of the items and a length.
    NewArray,
    IsSubclass,
    /// Adds an item to the end of an array. The fields of any object may serve as one.
    Push,
    /// Cuts an array to a length, or fills it up with nulls.
    Resize,
    /// Runs a coroutine, whose pending yield gives the right operand, until it yields or ends.
    /// Gives what it yields or returns, or null if it had finished.
    Resume,
}

#[derive(Clone, Copy, Debug)]
pub enum Nary {
    /// `condition, then, otherwise`, on integers, without splitting the path.
    Select,
    /// `text, from, to`, which must be in range.
    Slice,
    /// `text, part, from`: the first occurrence, or -1.
    Find,
    /// `array, from, to`: the text of these units.
    TextOf,
    /// `array, index, value`.
    SetItem,
    /// `source, from, target, to, count`, which must be in range.
    CopyItems,
    /// No operands: a boolean that the runtime is free to pick, so both are explored.
    Choose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntOperator {
    Add,
    Subtract,
    Multiply,
    /// Rounds towards zero. Every division and remainder faults on a zero divisor.
    TruncatingDivide,
    TruncatingRemainder,
    FlooringDivide,
    /// Has the sign of the divisor.
    FlooringRemainder,
    BitAnd,
    BitOr,
    BitXor,
    /// Shifts take their distance modulo the width. Without a width it must not be negative.
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloatOperator {
    Add,
    Subtract,
    Multiply,
    Divide,
    TruncatingRemainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl IntOperator {
    pub fn divides(self) -> bool {
        matches!(
            self,
            Self::TruncatingDivide
                | Self::TruncatingRemainder
                | Self::FlooringDivide
                | Self::FlooringRemainder
        )
    }

    /// `None` when the divisor is zero, or an unbounded result might not fit.
    #[inline]
    pub fn apply(self, kind: IntKind, left: i64, right: i64) -> Option<i64> {
        match kind {
            IntKind::Unbounded => self.exactly(left, right),
            _ => self.wrapping(kind, left, right),
        }
    }

    #[inline]
    fn exactly(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::ShiftLeft if (0..63).contains(&right) => left.checked_mul(1 << right),
            Self::ShiftRight if right >= 0 => Some(left >> right.min(63)),
            Self::ShiftLeft | Self::ShiftRight | Self::ShiftRightUnsigned => None,
            _ if left == i64::MIN => None,
            _ => self.wrapping(IntKind::I64, left, right),
        }
    }

    #[inline]
    fn wrapping(self, kind: IntKind, left: i64, right: i64) -> Option<i64> {
        let distance = right as u32 & (kind.bits() - 1);
        Some(kind.wrap(match self {
            Self::Add => left.wrapping_add(right),
            Self::Subtract => left.wrapping_sub(right),
            Self::Multiply => left.wrapping_mul(right),
            _ if right == 0 && self.divides() => return None,
            Self::TruncatingDivide => left.wrapping_div(right),
            Self::TruncatingRemainder => left.wrapping_rem(right),
            Self::FlooringDivide => Integer::div_floor(&i128::from(left), &right.into()) as i64,
            Self::FlooringRemainder => Integer::mod_floor(&i128::from(left), &right.into()) as i64,
            Self::BitAnd => left & right,
            Self::BitOr => left | right,
            Self::BitXor => left ^ right,
            Self::ShiftLeft => left << distance,
            Self::ShiftRight => left >> distance,
            Self::ShiftRightUnsigned => {
                let unsigned = left as u64 & (u64::MAX >> (64 - kind.bits()));
                (unsigned >> distance) as i64
            }
        }))
    }
}

impl FloatOperator {
    /// Computing in `f64` and rounding once more is exact for `F32`, as `f64` has more than
    /// twice its digits.
    pub fn apply(self, kind: FloatKind, left: f64, right: f64) -> f64 {
        kind.round(match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::TruncatingRemainder => left % right,
        })
    }
}

impl Comparison {
    pub fn holds<T: PartialOrd>(self, left: T, right: T) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::LessOrEqual => left <= right,
            Self::Greater => left > right,
            Self::GreaterOrEqual => left >= right,
        }
    }
}
