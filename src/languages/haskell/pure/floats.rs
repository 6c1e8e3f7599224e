//! Conversions between floats and exact numbers, and the functions that GHC takes from C. Like GHC,
//! this calls the platform's own library, so the last bit of a result is that of the GHC beside it.

use num_bigint::{BigInt, Sign};
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

use crate::languages::support::pure::Answer;

/// A division takes time that is quadratic in this.
const MOST_BITS: u64 = 100_000;

struct Format {
    bits: i64,
    /// The power of two of the least positive number.
    least: i64,
}

const DOUBLE: Format = Format {
    bits: 53,
    least: -1074,
};
const FLOAT: Format = Format {
    bits: 24,
    least: -149,
};

pub fn ratio_to_double(numerator: BigInt, denominator: BigInt) -> Answer<f64> {
    DOUBLE.nearest(&numerator, &denominator)
}

pub fn ratio_to_float(numerator: BigInt, denominator: BigInt) -> Answer<f32> {
    Ok(FLOAT.nearest(&numerator, &denominator)? as f32)
}

impl Format {
    /// Rounds a half to even. The denominator is positive.
    fn nearest(&self, numerator: &BigInt, denominator: &BigInt) -> Answer<f64> {
        if denominator.is_zero() || numerator.bits().max(denominator.bits()) > MOST_BITS {
            return Err("a huge ratio as a float");
        }
        let in_units = |power: i64| match power {
            0.. => (numerator.abs(), denominator << power),
            _ => (numerator.abs() << -power, denominator.clone()),
        };
        let magnitude = numerator.bits() as i64 - denominator.bits() as i64;
        let (above, below) = in_units(magnitude);
        let power = (magnitude + i64::from(above >= below) - self.bits).max(self.least);
        let (above, below) = in_units(power);
        let (whole, rest) = above.div_rem(&below);
        let twice = rest * 2;
        let rounds_up = twice > below || (twice == below && whole.is_odd());
        Ok(scaled(numerator.sign(), whole + u8::from(rounds_up), power))
    }
}

/// Drops the bits that do not fit.
pub fn truncated_double(number: BigInt) -> f64 {
    let dropped = (number.bits() as i64 - DOUBLE.bits).max(0);
    scaled(number.sign(), number.abs() >> dropped, dropped)
}

fn scaled(sign: Sign, mantissa: BigInt, power: i64) -> f64 {
    let power = power.try_into().unwrap_or(i32::MAX);
    let size = libm::scalbn(mantissa.to_f64().unwrap_or(f64::INFINITY), power);
    if sign == Sign::Minus { -size } else { size }
}

/// Of a finite number. It has all 53 bits, even if the number is subnormal.
pub fn mantissa(number: f64) -> BigInt {
    (libm::scalbn(libm::frexp(number).0, DOUBLE.bits as i32) as i64).into()
}

pub fn exponent(number: f64) -> i64 {
    i64::from(libm::frexp(number).1) - DOUBLE.bits
}

/// Rust computes the inverse hyperbolic functions itself, and may differ from C in the last bit.
macro_rules! from_c {
    ($function:ident, $float:ident) => {
        pub fn $function(name: String, number: $float) -> Answer<$float> {
            Ok(match name.as_str() {
                "exp" => number.exp(),
                "expm1" => number.exp_m1(),
                "log" => number.ln(),
                "log1p" => number.ln_1p(),
                "sqrt" => number.sqrt(),
                "sin" => number.sin(),
                "cos" => number.cos(),
                "tan" => number.tan(),
                "asin" => number.asin(),
                "acos" => number.acos(),
                "atan" => number.atan(),
                "sinh" => number.sinh(),
                "cosh" => number.cosh(),
                "tanh" => number.tanh(),
                _ => return Err("an inverse hyperbolic function"),
            })
        }
    };
}

from_c!(double_function, f64);
from_c!(float_function, f32);
