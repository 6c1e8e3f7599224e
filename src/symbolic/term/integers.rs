//! Arithmetic on unbounded integers. Machine widths are a modulus on top of it, which z3 solves
//! about ten times faster than bit-vectors beside strings.

use super::{Operator, Range, Sort, Term};
use crate::ir::{IntKind, IntOperator};

/// Below this magnitude, the product of two ranges cannot overflow.
const ROOMY: i128 = 1 << 63;

impl Term {
    pub(super) fn integer(operator: Operator, operands: &[&Self], range: Range) -> Self {
        if range.low == range.high {
            return Self::int(range.low);
        }
        Self::apply(operator, operands, Sort::Int, range)
    }

    pub fn add(&self, other: &Self) -> Self {
        let (one, two) = (self.range(), other.range());
        let range = Range::new(one.low + two.low, one.high + two.high);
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
        let (one, two) = (self.range(), other.range());
        let range = Range::new(one.low - two.high, one.high - two.low);
        match other.as_int() {
            Some(value) => self.add(&Self::int(-value)),
            None if self == other => Self::int(0),
            None => Self::integer(Operator::Subtract, &[self, other], range),
        }
    }

    fn multiply(&self, other: &Self) -> Self {
        let (one, two) = (self.range(), other.range());
        let [a, b, c, d] = [
            one.low * two.low,
            one.low * two.high,
            one.high * two.low,
            one.high * two.high,
        ];
        let range = Range::new(a.min(b).min(c).min(d), a.max(b).max(c).max(d));
        match (self.as_int(), other.as_int()) {
            (Some(1), _) => other.clone(),
            (_, Some(1)) => self.clone(),
            _ => Self::integer(Operator::Multiply, &[self, other], range),
        }
    }

    fn quotient(&self, divisor: &Self) -> Self {
        let Range { low, high } = self.range();
        let range = match divisor.as_int() {
            Some(divisor) if divisor > 0 => Range::new(low / divisor, high / divisor),
            _ => Range::new(-self.range().magnitude(), self.range().magnitude()),
        };
        Self::integer(Operator::Quotient, &[self, divisor], range)
    }

    fn remainder(&self, divisor: &Self) -> Self {
        let Range { low, high } = self.range();
        let largest = (divisor.range().magnitude() - 1).max(0);
        let range = Range::new(low.clamp(-largest, 0), high.clamp(0, largest));
        Self::integer(Operator::Remainder, &[self, divisor], range)
    }

    fn shift_right(&self, distance: u32) -> Self {
        let Range { low, high } = self.range();
        let range = Range::new(low >> distance, high >> distance);
        Self::integer(
            Operator::FloorDivide,
            &[self, &Self::int(1_i128 << distance)],
            range,
        )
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
        let distance = other
            .as_int()
            .map(|distance| distance as u32 & (kind.bits() - 1));
        let exact = match operator {
            IntOperator::Add => left.add(right),
            IntOperator::Subtract => left.subtract(right),
            IntOperator::Multiply => left.multiply(right),
            IntOperator::TruncatingDivide => self.quotient(other),
            IntOperator::TruncatingRemainder => self.remainder(other),
            IntOperator::ShiftLeft => left.multiply(&Self::int(1_i128 << distance?)),
            IntOperator::ShiftRight => self.shift_right(distance?),
            IntOperator::ShiftRightUnsigned => self.modulo(1 << kind.bits()).shift_right(distance?),
            IntOperator::BitAnd => self.low_bits(other).or_else(|| other.low_bits(self))?,
            IntOperator::BitOr | IntOperator::BitXor => return None,
        };
        Some(exact.wrap(kind))
    }
}
