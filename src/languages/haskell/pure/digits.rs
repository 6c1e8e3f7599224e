//! The decimal digits of a float. Rust's own differ where a short decimal lies exactly halfway to
//! a neighbour: GHC never takes that one, and so shows 1e23 as 9.999999999999999e22.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive};

use crate::ir::{Constant, IntKind};
use crate::languages::support::pure::Answer;

/// A number, and how far the halfway points to its neighbours are, all as multiples of `1 / unit`.
struct Interval {
    value: BigInt,
    below: BigInt,
    above: BigInt,
    unit: BigInt,
}

/// For `mantissa * 2^power`, in a format whose least number is `2^least`: the power of ten, then
/// the fewest digits after a point that are nearer to it than to its neighbours.
pub fn shortest(mantissa: BigInt, power: i64, least: i64) -> Answer<Vec<Constant>> {
    let is_in_range = [power, least].iter().all(|one| (-2000..2000).contains(one));
    if !mantissa.is_positive() || mantissa.bits() > 64 || !is_in_range {
        return Err("the digits of an unusual float");
    }
    let mut interval = Interval::around(mantissa, power, least);
    let scale = interval.normalise();
    let numbers = std::iter::once(scale).chain(interval.digits());
    Ok(numbers
        .map(|number| Constant::Int(IntKind::I64, number))
        .collect())
}

impl Interval {
    fn around(mantissa: BigInt, power: i64, least: i64) -> Self {
        let is_denser_below = mantissa.magnitude().count_ones() == 1 && power > least;
        let (mantissa, power) = (mantissa >> (least - power).max(0), power.max(least));
        let quarter = BigInt::from(1) << power.max(0);
        Self {
            value: mantissa * &quarter * 4,
            below: &quarter * if is_denser_below { 1 } else { 2 },
            above: quarter * 2,
            unit: BigInt::from(4) << (-power).max(0),
        }
    }

    fn magnify(&mut self) {
        self.value *= 10;
        self.below *= 10;
        self.above *= 10;
    }

    /// Divides by the least power of ten that brings the whole interval under one, and gives it.
    fn normalise(&mut self) -> i64 {
        let mut scale = 0;
        while &self.value + &self.above > self.unit {
            self.unit *= 10;
            scale += 1;
        }
        while (&self.value + &self.above) * 10 <= self.unit {
            self.magnify();
            scale -= 1;
        }
        scale
    }

    fn digits(mut self) -> Vec<i64> {
        let mut digits = Vec::new();
        loop {
            self.magnify();
            let (digit, rest) = self.value.div_rem(&self.unit);
            let (fits, next_fits) = (rest < self.below, &rest + &self.above > self.unit);
            let rounds_up = next_fits && (!fits || &rest * 2 >= self.unit);
            digits.push(digit.to_i64().unwrap_or(0) + i64::from(rounds_up));
            if fits || next_fits {
                return digits;
            }
            self.value = rest;
        }
    }
}
