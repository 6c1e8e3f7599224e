//! Floats as digits, and as the exact numbers that they are.

use num_bigint::BigInt;
use num_traits::{Float, FromPrimitive};

use super::Answer;
use crate::ir::{Constant, FloatKind, IntKind};

const MOST_PLACES: usize = 10_000;

/// Significant digits, and the power of ten of the first.
struct Decimal {
    digits: String,
    exponent: i32,
}

impl Decimal {
    /// From Rust's scientific notation.
    fn read(written: &str) -> Self {
        let (mantissa, exponent) = written.split_once('e').unwrap_or((written, "0"));
        Self {
            digits: mantissa.replace('.', ""),
            exponent: exponent.parse().unwrap_or(0),
        }
    }

    fn rounded(size: f64, digits: usize) -> Self {
        Self::read(&format!("{size:.*e}", digits - 1))
    }

    /// The fewest digits that read back as this float. Of two such that are equally near, Rust
    /// takes the greater and CPython the even one.
    fn shortest(size: f64) -> Self {
        let shortest = Self::read(&format!("{size:e}"));
        let even = format!("{size:.*e}", shortest.digits.len() - 1);
        match even.parse() == Ok(size) {
            true => Self::read(&even),
            false => shortest,
        }
    }

    fn without_trailing_zeros(mut self) -> Self {
        let kept = self.digits.trim_end_matches('0').len().max(1);
        self.digits.truncate(kept);
        self
    }

    fn scientific(&self, keep_point: bool) -> String {
        let (first, rest) = self.digits.split_at(1);
        let point = if keep_point || !rest.is_empty() {
            "."
        } else {
            ""
        };
        format!("{first}{point}{rest}e{:+03}", self.exponent)
    }

    /// `ending` follows a whole number.
    fn positional(&self, ending: &str) -> String {
        let digits = &self.digits;
        match usize::try_from(self.exponent).map(|exponent| exponent + 1) {
            Ok(whole) if whole >= digits.len() => format!("{digits:0<whole$}{ending}"),
            Ok(whole) => format!("{}.{}", &digits[..whole], &digits[whole..]),
            Err(_) => format!("0.{}{digits}", "0".repeat((-self.exponent - 1) as usize)),
        }
    }
}

/// Writes the size of a float, without its sign. The styles are `e`, `f` and `g`; `r` for the
/// digits of `repr`; and none for `g` with at least one decimal.
pub fn digits(value: f64, style: String, precision: usize, keep_point: bool) -> Answer<String> {
    if precision > MOST_PLACES {
        return Err("a very long numeral");
    }
    let size = value.abs();
    Ok(match style.as_str() {
        _ if size.is_nan() => "nan".into(),
        _ if size.is_infinite() => "inf".into(),
        "f" if keep_point && precision == 0 => format!("{size:.0}."),
        "f" => format!("{size:.precision$}"),
        "e" => Decimal::rounded(size, precision + 1).scientific(keep_point),
        "r" => general(&Decimal::shortest(size), 16, ".0", keep_point),
        _ => significant(size, precision.max(1), style.is_empty(), keep_point),
    })
}

fn significant(size: f64, precision: usize, needs_decimal: bool, keep_point: bool) -> String {
    let decimal = match Decimal::rounded(size, precision) {
        decimal if keep_point => decimal,
        decimal => decimal.without_trailing_zeros(),
    };
    let (limit, ending) = match (needs_decimal, keep_point) {
        (true, _) => (precision - 1, ".0"),
        (false, true) => (precision, "."),
        (false, false) => (precision, ""),
    };
    general(&decimal, limit as i32, ending, keep_point)
}

fn general(decimal: &Decimal, limit: i32, ending: &str, keep_point: bool) -> String {
    match (-4..limit).contains(&decimal.exponent) {
        true => decimal.positional(ending),
        false => decimal.scientific(keep_point),
    }
}

/// Nothing for an infinity or NaN.
pub fn truncate(value: f64) -> Option<BigInt> {
    BigInt::from_f64(value)
}

/// A finite float as a whole number, and the power of two that it is multiplied by.
pub fn parts(value: f64) -> Vec<Constant> {
    let (mantissa, exponent, sign) = value.integer_decode();
    let mantissa = mantissa as i64 * i64::from(sign);
    let parts = [mantissa, exponent.into()];
    Vec::from(parts.map(|part| Constant::Int(IntKind::Unbounded, part)))
}

/// The floored quotient, and the remainder with the sign of the divisor, which is not zero.
pub fn divide_whole(dividend: f64, divisor: f64) -> Vec<Constant> {
    let truncated = dividend % divisor;
    let mut quotient = (dividend - truncated) / divisor;
    let mut remainder = truncated;
    if truncated == 0.0 {
        remainder = 0f64.copysign(divisor);
    } else if (truncated < 0.0) != (divisor < 0.0) {
        remainder += divisor;
        quotient -= 1.0;
    }
    // The division above may be off by a rounding, so this takes the nearest whole number.
    let whole = match quotient.floor() {
        _ if quotient == 0.0 => 0f64.copysign(dividend / divisor),
        floor if quotient - floor > 0.5 => floor + 1.0,
        floor => floor,
    };
    Vec::from([whole, remainder].map(|part| Constant::Float(FloatKind::F64, part)))
}
