//! Arithmetic on unbounded integers beyond the IR's operators.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::Answer;
use super::parsing::MOST_DIGITS;

const MOST_BITS: u64 = 1 << 18;
/// A modular power takes cubic time.
const MOST_MODULAR_BITS: u64 = 1 << 12;
const TOO_LARGE: &str = "a very large integer";

/// Nothing for more decimal digits than CPython agrees to write.
pub fn digits(number: BigInt, base: usize) -> Answer<Option<String>> {
    if number.bits() > MOST_BITS || !(2..=36).contains(&base) {
        return Err(TOO_LARGE);
    }
    let digits = number.magnitude().to_str_radix(base as u32);
    Ok((base != 10 || digits.len() <= MOST_DIGITS).then_some(digits))
}

pub fn bit_length(number: BigInt) -> i64 {
    number.bits() as i64
}

pub fn bit_count(number: BigInt) -> i64 {
    number.magnitude().count_ones() as i64
}

/// The exponent is not negative.
pub fn power(base: BigInt, exponent: BigInt) -> Answer<BigInt> {
    if base.bits() <= 1 && !exponent.is_zero() {
        return Ok(if exponent.is_even() { base.abs() } else { base });
    }
    let exponent = exponent.to_u32().ok_or(TOO_LARGE)?;
    if base
        .bits()
        .saturating_sub(1)
        .saturating_mul(exponent.into())
        > MOST_BITS
    {
        return Err(TOO_LARGE);
    }
    Ok(base.pow(exponent))
}

/// Nothing for a zero modulus, or a negative power of a base that has no inverse.
pub fn modular_power(base: BigInt, exponent: BigInt, modulus: BigInt) -> Answer<Option<BigInt>> {
    if exponent.bits().max(modulus.bits()) > MOST_MODULAR_BITS {
        return Err(TOO_LARGE);
    }
    let size = modulus.abs();
    if size.is_zero() || size.is_one() {
        return Ok(size.is_one().then(BigInt::zero));
    }
    let base = match exponent.is_negative() {
        true => base.mod_floor(&size).modinv(&size),
        false => Some(base),
    };
    Ok(base.map(|base| base.modpow(&exponent.abs(), &size).mod_floor(&modulus)))
}

/// The float nearest to the exact quotient. Nothing on overflow, or for a zero divisor.
pub fn divide(dividend: BigInt, divisor: BigInt) -> Option<f64> {
    if divisor.is_zero() {
        return None;
    }
    let size = divide_sizes(dividend.magnitude(), divisor.magnitude())?;
    let is_negative = dividend.is_negative() != divisor.is_negative();
    (size.is_finite()).then_some(if is_negative { -size } else { size })
}

fn divide_sizes(dividend: &BigUint, divisor: &BigUint) -> Option<f64> {
    const PRECISION: i64 = f64::MANTISSA_DIGITS as i64;
    const LEAST_EXPONENT: i64 = f64::MIN_EXP as i64 - PRECISION;
    if dividend.bits().max(divisor.bits()) <= PRECISION as u64 {
        return Some(dividend.to_f64()? / divisor.to_f64()?);
    }
    // The exponent of the quotient's last bit is this one or the next.
    let estimate = dividend.bits() as i64 - divisor.bits() as i64 - PRECISION;
    let exponent = estimate.clamp(LEAST_EXPONENT, f64::MAX_EXP.into());
    let (exponent, quotient) = [exponent, exponent + 1]
        .into_iter()
        .map(|exponent| (exponent, scaled_quotient(dividend, divisor, exponent)))
        .find(|(_, (_, whole_bits))| *whole_bits <= PRECISION as u64)?;
    Some(libm::scalbn(quotient.0.to_f64()?, exponent as i32))
}

/// The quotient in units of two to the `exponent`, rounded half to even, and the number of its
/// bits before rounding.
fn scaled_quotient(dividend: &BigUint, divisor: &BigUint, exponent: i64) -> (BigUint, u64) {
    let dividend = dividend << (-exponent).max(0);
    let divisor = divisor << exponent.max(0);
    let (whole, rest) = dividend.div_rem(&divisor);
    let twice: BigUint = rest << 1;
    let rounds_up = twice > divisor || (twice == divisor && whole.is_odd());
    let bits = whole.bits();
    (whole + u8::from(rounds_up), bits)
}
