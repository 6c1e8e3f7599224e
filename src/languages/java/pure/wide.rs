//! Real numbers with about twice the precision of a double, as the sum of two.
//!
//! Arguments are finite and far from overflow and underflow; the caller sees to that.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_2, LN_2, LN_10};
use std::ops::{Add, Div, Mul, Neg, Sub};

/// Enough terms of each series, after its argument is reduced, for 85 bits.
const TERMS: i32 = 18;

/// A quarter turn needs three doubles, because an angle near an axis cancels the first two.
const QUARTER_TURN: [f64; 3] = [FRAC_PI_2, 6.123233995736766e-17, -1.4973849048591698e-33];

#[derive(Clone, Copy)]
pub struct Wide {
    /// The double nearest to the number.
    pub high: f64,
    pub low: f64,
}

impl From<f64> for Wide {
    fn from(high: f64) -> Self {
        Self { high, low: 0.0 }
    }
}

impl Wide {
    const LN_2: Self = Self {
        high: LN_2,
        low: 2.3190468138462996e-17,
    };
    pub const LN_10: Self = Self {
        high: LN_10,
        low: -2.1707562233822494e-16,
    };

    /// The exact sum.
    fn sum(left: f64, right: f64) -> Self {
        let high = left + right;
        let taken = high - left;
        Self {
            high,
            low: (left - (high - taken)) + (right - taken),
        }
    }

    /// The exact product.
    pub fn product(left: f64, right: f64) -> Self {
        let high = left * right;
        Self {
            high,
            low: left.mul_add(right, -high),
        }
    }

    pub fn ln(value: f64) -> Self {
        let (fraction, exponent) = match libm::frexp(value) {
            (fraction, exponent) if fraction < FRAC_1_SQRT_2 => (2.0 * fraction, exponent - 1),
            parts => parts,
        };
        // The logarithm is twice the inverse hyperbolic tangent of this ratio.
        let ratio = Self::sum(fraction, -1.0) / Self::sum(fraction, 1.0);
        let square = ratio * ratio;
        let step = |rest: Self, n: i32| rest * square + Self::from(2.0) / f64::from(2 * n + 1);
        (0..TERMS).rev().fold(0.0.into(), step) * ratio + Self::LN_2 * f64::from(exponent)
    }

    pub fn exp(self) -> Self {
        let doublings = (self.high / LN_2).round();
        let small = self - Self::LN_2 * doublings;
        let step = |rest: Self, n: i32| rest * small / f64::from(n) + 1.0;
        (1..=TERMS).rev().fold(1.0.into(), step) * libm::ldexp(1.0, doublings as i32)
    }

    /// The sine of an angle plus so many quarter turns.
    pub fn sin(angle: f64, more_quarters: i64) -> Self {
        let quarters = (angle / FRAC_PI_2).round();
        let reduce = |rest: Self, part: &f64| rest - Self::product(quarters, *part);
        let small = QUARTER_TURN.iter().fold(angle.into(), reduce);
        let series = |first_power: i32| {
            let powers = (first_power + 2..2 * TERMS).step_by(2).rev();
            let step = |rest: Self, n: i32| -rest * small * small / f64::from(n * (n - 1)) + 1.0;
            powers.fold(1.0.into(), step)
        };
        match (quarters as i64 + more_quarters).rem_euclid(4) {
            0 => series(1) * small,
            1 => series(0),
            2 => -series(1) * small,
            _ => -series(0),
        }
    }

    /// Refines a root that is right to a double's precision, by one step of Newton's method.
    pub fn cube_root(self, rough: f64) -> Self {
        let square = Self::product(rough, rough);
        (self - square * rough) / (square * 3.0) + rough
    }
}

impl Neg for Wide {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            high: -self.high,
            low: -self.low,
        }
    }
}

impl<T: Into<Self>> Add<T> for Wide {
    type Output = Self;

    fn add(self, other: T) -> Self {
        let other = other.into();
        let (highs, lows) = (
            Self::sum(self.high, other.high),
            Self::sum(self.low, other.low),
        );
        let most = Self::sum(highs.high, highs.low + lows.high);
        Self::sum(most.high, most.low + lows.low)
    }
}

impl Sub for Wide {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl<T: Into<Self>> Mul<T> for Wide {
    type Output = Self;

    fn mul(self, other: T) -> Self {
        let other = other.into();
        let most = Self::product(self.high, other.high);
        Self::sum(
            most.high,
            most.low + (self.high * other.low + self.low * other.high),
        )
    }
}

impl<T: Into<Self>> Div<T> for Wide {
    type Output = Self;

    fn div(self, other: T) -> Self {
        let other = other.into();
        let rough = self.high / other.high;
        Self::sum(rough, (self - other * rough).high / other.high)
    }
}
