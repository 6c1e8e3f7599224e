//! Hashes. Those of numbers and tuples are CPython's own, since they order its sets.

use num_bigint::BigInt;
use num_traits::{Float, Signed, ToPrimitive};

use crate::ir::Text;

/// A number hashes as itself modulo the Mersenne prime of this many bits.
const BITS: i16 = 61;
const MODULUS: u64 = (1 << BITS) - 1;
const INFINITY: u64 = 314_159;

/// Tuples are hashed by the rounds of xxHash.
const XX_PRIMES: [u64; 2] = [11_400_714_785_074_694_791, 14_029_467_366_897_019_727];

/// CPython keeps -1 to mean an error.
fn signed(size: u64, is_negative: bool) -> i64 {
    match (size, is_negative) {
        (1, true) => -2,
        (_, true) => -(size as i64),
        (_, false) => size as i64,
    }
}

pub fn integer(number: BigInt) -> i64 {
    let size = (number.magnitude() % MODULUS).to_u64();
    signed(size.unwrap_or_default(), number.is_negative())
}

/// The float is not NaN, whose hash is its address.
pub fn float(value: f64) -> i64 {
    if value.is_infinite() {
        return signed(INFINITY, value < 0.0);
    }
    let (mantissa, exponent, _) = value.integer_decode();
    let size = (u128::from(mantissa) << exponent.rem_euclid(BITS)) % u128::from(MODULUS);
    signed(size as u64, value < 0.0)
}

/// Serves tables only: CPython's hash of a text changes from run to run.
pub fn text(text: Text) -> i64 {
    let hash = text.iter().fold(0, |hash, &code| mix(hash, code.into()));
    (hash ^ hash >> 29) & MODULUS as i64
}

/// Takes the hash of one more item into that of a tuple.
pub fn mix(state: i64, hash: i64) -> i64 {
    let sum = (state as u64).wrapping_add((hash as u64).wrapping_mul(XX_PRIMES[1]));
    sum.rotate_left(31).wrapping_mul(XX_PRIMES[0]) as i64
}
