//! Arithmetic on unbounded integers. Machine widths are a modulus on top of it, which z3 solves
//! about ten times faster than bit-vectors beside strings.

use super::{Operator, Range, Sort, Term};
use crate::ir::{IntKind, IntOperator};

/// Beyond this magnitude, a term is wrapped before more is computed from it.
const ROOMY: i128 = 1 << 63;

impl Term {
    pub(super) fn integer(operator: Operator, operands: &[&Self], range: Range) -> Self {
        if range.low == range.high {
            return Self::int(range.low);
        }
        Self::apply(operator, operands, Sort::Int, range)
    }

    pub fn add(&self, other: &Self) -> Self {
        let range = self.range().plus(other.range());
        match (self.as_int(), other.as_int(), self.as_application()) {
            (Some(0), ..) => other.clone(),
            (_, Some(0), _) => self.clone(),
            // A loop counter stays one addition deep.
            (_, Some(_), Some((Operator::Add, [base, step]))) if step.as_int().is_some() => {
                base.add(&step.add(other))
            }
            _ => Self::integer(Operator::Add, &[self, other], range),
        }
    }

    pub fn subtract(&self, other: &Self) -> Self {
        let range = self.range().plus(other.range().negated());
        match other.as_int() {
            Some(value) => self.add(&Self::int(-value)),
            None if self == other => Self::int(0),
            None => Self::integer(Operator::Subtract, &[self, other], range),
        }
    }

    fn multiply(&self, other: &Self) -> Self {
        let range = self.range().times(other.range());
        match (self.as_int(), other.as_int()) {
            (Some(1), _) => other.clone(),
            (_, Some(1)) => self.clone(),
            _ => Self::integer(Operator::Multiply, &[self, other], range),
        }
    }

    fn quotient(&self, divisor: &Self) -> Self {
        let range = match divisor.as_int() {
            Some(divisor) if divisor > 0 => self.range().map(|end| end / divisor),
            _ => Range::new(-self.range().magnitude(), self.range().magnitude()),
        };
        Self::integer(Operator::Quotient, &[self, divisor], range)
    }

    fn remainder(&self, divisor: &Self) -> Self {
        let Range { low, high } = self.range();
        let largest = divisor.largest_remainder();
        let range = Range::new(low.clamp(-largest, 0), high.clamp(0, largest));
        Self::integer(Operator::Remainder, &[self, divisor], range)
    }

    /// The greatest magnitude that a remainder of a division by this can have.
    fn largest_remainder(&self) -> i128 {
        let magnitude = self.range().magnitude();
        (magnitude - i128::from(Range::is_finite(magnitude))).max(0)
    }

    fn flooring_quotient(&self, divisor: &Self) -> Self {
        let magnitude = self.range().magnitude();
        let (operator, range) = match divisor.as_int() {
            Some(divisor) if divisor > 0 => (
                Operator::Divide,
                self.range().map(|end| end.div_euclid(divisor)),
            ),
            _ => (
                Operator::FlooringQuotient,
                Range::new(-magnitude, magnitude),
            ),
        };
        Self::integer(operator, &[self, divisor], range)
    }

    fn flooring_remainder(&self, divisor: &Self) -> Self {
        if let Some(modulus @ 1..) = divisor.as_int() {
            return self.modulo(modulus);
        }
        let (Range { low, high }, largest) = (divisor.range(), divisor.largest_remainder());
        let range = Range::new(low.clamp(-largest, 0), high.clamp(0, largest));
        Self::integer(Operator::FlooringRemainder, &[self, divisor], range)
    }

    fn modulo(&self, modulus: i128) -> Self {
        let range = Range::new(0, modulus - 1);
        if range.covers(self.range()) {
            return self.clone();
        }
        Self::integer(Operator::Modulo, &[self, &Self::int(modulus)], range)
    }

    /// `self & mask`, if the mask is a constant run of low bits.
    fn low_bits(&self, mask: &Self) -> Option<Self> {
        let modulus = mask.as_int()? + 1;
        (modulus > 0 && modulus.count_ones() == 1).then(|| self.modulo(modulus))
    }

    pub fn wrap(&self, kind: IntKind) -> Self {
        match self.as_int() {
            _ if matches!(kind, IntKind::CodePoint | IntKind::Unbounded) => self.clone(),
            Some(value) => Self::int(kind.wrap(value as i64)),
            None if Range::of(kind).covers(self.range()) => self.clone(),
            None => Self::integer(Operator::Wrap(kind), &[self], Range::of(kind)),
        }
    }

    /// Sums and products may wrap once at the end instead of at every step.
    fn unwrapped(&self, kind: IntKind) -> &Self {
        match self.as_application() {
            Some((operator, [inner]))
                if operator == Operator::Wrap(kind) && inner.range().magnitude() <= ROOMY =>
            {
                inner
            }
            _ => self,
        }
    }

    /// The counterpart of [`IntOperator::apply`], for a divisor that is not zero. `None` for the
    /// bit operations that integer arithmetic cannot express.
    pub fn arithmetic(&self, operator: IntOperator, kind: IntKind, other: &Self) -> Option<Self> {
        let (left, right) = (self.unwrapped(kind), other.unwrapped(kind));
        let power = other.as_int().and_then(|distance| match kind {
            IntKind::Unbounded => (0..100).contains(&distance).then(|| 1_i128 << distance),
            _ => Some(1 << (distance as u32 & (kind.bits() - 1))),
        });
        let exact = match operator {
            IntOperator::Add => left.add(right),
            IntOperator::Subtract => left.subtract(right),
            IntOperator::Multiply => left.multiply(right),
            IntOperator::TruncatingDivide => self.quotient(other),
            IntOperator::TruncatingRemainder => self.remainder(other),
            IntOperator::FlooringDivide => self.flooring_quotient(other),
            IntOperator::FlooringRemainder => self.flooring_remainder(other),
            IntOperator::ShiftLeft => left.multiply(&Self::int(power?)),
            IntOperator::ShiftRight => self.flooring_quotient(&Self::int(power?)),
            IntOperator::ShiftRightUnsigned => self
                .modulo(1 << kind.bits())
                .flooring_quotient(&Self::int(power?)),
            IntOperator::BitAnd => self.low_bits(other).or_else(|| other.low_bits(self))?,
            IntOperator::BitOr | IntOperator::BitXor => return None,
        };
        Some(exact.wrap(kind))
    }
}
