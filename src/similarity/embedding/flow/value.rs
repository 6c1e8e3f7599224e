//! What an expression is known to compute.
//!
//! Sums and products are really computed, on a hash that stands for each input. So `(a + b) * 2`
//! and `2 * b + a * 2` get one identity, with no rules of algebra.

use crate::similarity::embedding::feature::join;
use crate::similarity::words::hash;

/// The order of their operands says little, as `a < b` is also written `b > a`.
const UNORDERED: &[&str] = &[
    "+", "*", "==", "<", "&&", "||", "&", "|", "^", "min", "max", "gcd", "if", "print", "list",
];
const LARGEST_EXPONENT: u64 = 63;

#[derive(Clone, Copy, Default)]
pub struct Value {
    /// Equal for equal results.
    pub identity: u64,
    /// Stands for the operation or the literal that gave it.
    pub label: u64,
    /// A bit for each of the first inputs that it depends on.
    pub inputs: u32,
    pub origin: Origin,
    /// Whether it is a line of input that is cut into words.
    pub is_line: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Origin {
    #[default]
    Other,
    /// A whole number, which is its own identity.
    Number,
    /// Read, but not yet numbered, because one read may fill several variables.
    Read,
    Input(u8),
    /// The counter of any loop.
    Counter,
}

impl Value {
    pub fn opaque(hash: u64) -> Self {
        Self {
            identity: hash,
            label: hash,
            ..Self::default()
        }
    }

    pub fn number(number: u64) -> Self {
        Self {
            identity: number,
            origin: Origin::Number,
            ..Self::opaque(join(hash("number"), number))
        }
    }

    pub fn read() -> Self {
        Self {
            origin: Origin::Read,
            ..Self::opaque(hash("input"))
        }
    }

    pub fn input(position: u8) -> Self {
        Self {
            identity: join(hash("input"), position.into()),
            inputs: 1 << position.min(31),
            origin: Origin::Input(position),
            ..Self::read()
        }
    }

    pub fn counter() -> Self {
        Self {
            origin: Origin::Counter,
            ..Self::opaque(hash("counter"))
        }
    }

    pub fn is_read(&self) -> bool {
        self.origin == Origin::Read
    }

    pub fn as_number(&self) -> Option<u64> {
        (self.origin == Origin::Number).then_some(self.identity)
    }

    pub fn as_line(self, is_line: bool) -> Self {
        Self { is_line, ..self }
    }
}

/// An operator or a function.
#[derive(Clone, Copy)]
pub struct Operation<'a> {
    /// The word that the languages have in common for it, if any.
    word: &'a str,
    pub label: u64,
}

impl<'a> Operation<'a> {
    pub fn common(word: &'a str) -> Self {
        let label = hash(word);
        Self { word, label }
    }

    pub fn unknown(label: u64) -> Self {
        Self { word: "", label }
    }

    pub fn apply(self, operands: &[Value]) -> Value {
        let are_numbers = operands.iter().all(|one| one.origin == Origin::Number);
        match self.arithmetic(operands) {
            Some(number) if are_numbers => Value::number(number),
            identity => Value {
                identity: identity.unwrap_or_else(|| self.uninterpreted(operands)),
                inputs: operands.iter().fold(0, |all, one| all | one.inputs),
                ..Value::opaque(self.label)
            },
        }
    }

    /// Stands for the operation with these operands.
    pub fn with(self, operands: impl Iterator<Item = u64>) -> u64 {
        let placed = (operands.enumerate()).map(|(place, one)| join(self.at(place), one));
        placed.fold(self.label, u64::wrapping_add)
    }

    /// Stands for the place of an operand.
    pub fn at(self, place: usize) -> u64 {
        let is_ordered = !UNORDERED.contains(&self.word);
        join(self.label, if is_ordered { place as u64 } else { 0 })
    }

    fn arithmetic(self, operands: &[Value]) -> Option<u64> {
        let exponent = || (operands[1].as_number()).filter(|&one| one <= LARGEST_EXPONENT);
        Some(match (self.word, operands) {
            ("-", [only]) => only.identity.wrapping_neg(),
            ("+", [left, right]) => left.identity.wrapping_add(right.identity),
            ("-", [left, right]) => left.identity.wrapping_sub(right.identity),
            ("*", [left, right]) => left.identity.wrapping_mul(right.identity),
            ("pow", [base, _]) => base.identity.wrapping_pow(exponent()? as u32),
            ("<<", [base, _]) => base.identity << exponent()?,
            _ => return None,
        })
    }

    /// A comparison is known by the gap between its sides, whichever side each term is on.
    fn uninterpreted(self, operands: &[Value]) -> u64 {
        let unsigned = |gap: u64| join(self.label, gap.min(gap.wrapping_neg()));
        match (self.word, operands) {
            ("==" | "<", [left, right]) => unsigned(left.identity.wrapping_sub(right.identity)),
            ("abs", [only]) => unsigned(only.identity),
            _ => self.with(operands.iter().map(|one| one.identity)),
        }
    }
}
