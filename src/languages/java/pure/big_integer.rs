//! The arithmetic behind `BigInteger`, whose model holds a hexadecimal numeral.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive};

use super::Answer;

/// Keeps a division or a change of radix, which take quadratic time, near a millisecond.
const MOST_BITS: u64 = 1 << 16;
const TOO_LARGE: &str = "a very large big integer";

fn read(numeral: &str, radix: usize) -> Answer<Option<BigInt>> {
    if numeral.len() as u64 > MOST_BITS {
        return Err(TOO_LARGE);
    }
    if !numeral.is_ascii() || !(2..=36).contains(&radix) {
        return Err("a big integer with unusual digits");
    }
    let digits = numeral.strip_prefix(['+', '-']).unwrap_or(numeral);
    if !digits.chars().all(|digit| digit.is_digit(radix as u32)) {
        return Ok(None);
    }
    Ok(BigInt::parse_bytes(numeral.as_bytes(), radix as u32))
}

fn operand(numeral: &str) -> Answer<BigInt> {
    read(numeral, 16)?.ok_or("a malformed big integer")
}

fn write(number: BigInt, radix: usize) -> Answer<String> {
    if number.bits() > MOST_BITS || !(2..=36).contains(&radix) {
        return Err(TOO_LARGE);
    }
    Ok(number.to_str_radix(radix as u32))
}

pub fn convert(numeral: String, from_radix: usize, to_radix: usize) -> Answer<Option<String>> {
    let number = read(&numeral, from_radix)?;
    number.map(|number| write(number, to_radix)).transpose()
}

pub fn low_bits(numeral: String) -> Answer<i64> {
    let low = operand(&numeral)? & BigInt::from(u64::MAX);
    Ok(low.to_u64().unwrap_or_default() as i64)
}

pub fn apply(operation: String, left: String, right: String) -> Answer<Option<String>> {
    let (left, right) = (operand(&left)?, operand(&right)?);
    let divides = right != BigInt::ZERO;
    let result = match operation.as_str() {
        "add" => Some(left + right),
        "subtract" => Some(left - right),
        "multiply" => Some(left * right),
        "divide" => divides.then(|| left / right),
        "remainder" => divides.then(|| left % right),
        "mod" => right.is_positive().then(|| left.mod_floor(&right)),
        "modInverse" => right
            .is_positive()
            .then(|| inverse(&left, &right))
            .flatten(),
        "gcd" => Some(left.gcd(&right)),
        "and" => Some(left & right),
        "or" => Some(left | right),
        "xor" => Some(left ^ right),
        "sqrt" => (!left.is_negative()).then(|| left.sqrt()),
        "pow" if right.is_negative() => None,
        "pow" => Some(left.pow(affordable(&right, left.bits())?)),
        "shift" if right.is_negative() => Some(left >> (-right).to_u32().ok_or(TOO_LARGE)?),
        "shift" => Some(left << affordable(&right, 1)?),
        _ => return Err("an unknown operation on big integers"),
    };
    result.map(|number| write(number, 16)).transpose()
}

/// The crate's inverse of a negative number modulo one is one, so it is given none.
fn inverse(number: &BigInt, modulus: &BigInt) -> Option<BigInt> {
    number.mod_floor(modulus).modinv(modulus)
}

/// A count of steps that each add so many bits to the result.
fn affordable(count: &BigInt, bits_each: u64) -> Answer<u32> {
    let fits = |&count: &u32| u64::from(count) * bits_each <= MOST_BITS;
    count.to_u32().filter(fits).ok_or(TOO_LARGE)
}
