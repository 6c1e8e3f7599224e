//! What is known of an integer without a solver. An end may be open.

use serde::{Deserialize, Serialize};

use crate::ir::IntKind;

/// Stands for infinity. No sum of two ends overflows.
const FAR: i128 = 1 << 125;

/// Both ends are included, unless they are those of [`Range::ALL`], which bound nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Range {
    pub low: i128,
    pub high: i128,
}

impl Range {
    pub(super) const NONE: Self = Self::new(0, 0);
    pub const ALL: Self = Self::new(-FAR, FAR);
    /// The lengths that a text can have.
    pub const LENGTH: Self = Self::new(0, i32::MAX as i128);

    pub const fn new(low: i128, high: i128) -> Self {
        Self { low, high }
    }

    pub fn of(kind: IntKind) -> Self {
        let (low, high) = kind.bounds();
        match kind {
            IntKind::Unbounded => Self::ALL,
            _ => Self::new(low.into(), high.into()),
        }
    }

    /// Whether an end is a number. Every constant in a term must be.
    pub fn is_finite(end: i128) -> bool {
        -FAR < end && end < FAR
    }

    /// A range that covers these ends, however far out they are.
    fn around(low: i128, high: i128) -> Self {
        Self::new(low.clamp(-FAR, FAR - 1), high.clamp(1 - FAR, FAR))
    }

    pub(super) fn covers(self, other: Self) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.low <= other.high && other.low <= self.high
    }

    pub(super) fn magnitude(self) -> i128 {
        self.low.saturating_abs().max(self.high.saturating_abs())
    }

    /// The image under a function that never decreases.
    pub(in crate::symbolic) fn map(self, function: impl Fn(i128) -> i128) -> Self {
        let image = |end| {
            if Self::is_finite(end) {
                function(end)
            } else {
                end
            }
        };
        Self::around(image(self.low), image(self.high))
    }

    pub(in crate::symbolic) fn negated(self) -> Self {
        Self::new(-self.high, -self.low)
    }

    pub(in crate::symbolic) fn plus(self, other: Self) -> Self {
        let sum = |one, two| match Self::is_finite(one) && Self::is_finite(two) {
            true => Some(one + two),
            false => None,
        };
        Self::around(
            sum(self.low, other.low).unwrap_or(-FAR),
            sum(self.high, other.high).unwrap_or(FAR),
        )
    }

    pub(super) fn times(self, other: Self) -> Self {
        let (one, two) = ([self.low, self.high], [other.low, other.high]);
        let [[a, b], [c, d]] = one.map(|left| two.map(|right| left.saturating_mul(right)));
        Self::around(a.min(b).min(c).min(d), a.max(b).max(c).max(d))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_open_end_stays_open() {
        let positive = Range::new(1, FAR);
        assert_eq!(positive.plus(Range::new(-5, -5)), Range::new(-4, FAR));
        assert_eq!(positive.map(|end| end / 1000), Range::new(0, FAR));
        assert_eq!(positive.times(Range::new(-2, -1)), Range::new(-FAR, -1));
        assert_eq!(Range::ALL.plus(Range::ALL.negated()), Range::ALL);
    }

    #[test]
    fn a_product_too_large_for_an_end_is_not_taken_for_a_constant() {
        let large = Range::new(1 << 100, 1 << 100);
        assert_eq!(large.times(large), Range::new(FAR - 1, FAR));
    }
}
