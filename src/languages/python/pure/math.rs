//! What the `math` module takes from C. Like CPython, this calls the platform's own library, so
//! the last bit of a result is that of the CPython beside it.

use num_bigint::BigInt;
use num_integer::Integer;

use crate::ir::Units::CodePoints;
use crate::ir::{Constant, FloatKind, IntKind, Pure};
use crate::languages::support::pure::{Answer, Callable};

/// Roots and common divisors take time that is quadratic in this.
const MOST_BITS: u64 = 20_000;

pub fn named(name: &str) -> Option<Pure> {
    Some(match name {
        "c_unary" => |given| unary.call_with(given, CodePoints),
        "c_binary" => |given| binary.call_with(given, CodePoints),
        "fraction_and_exponent" => |given| fraction_and_exponent.call_with(given, CodePoints),
        "square_root" => |given| square_root.call_with(given, CodePoints),
        "common_divisor" => |given| common_divisor.call_with(given, CodePoints),
        _ => return None,
    })
}

fn unary(name: String, value: f64) -> Answer<f64> {
    let function = match name.as_str() {
        "acos" => f64::acos,
        "asin" => f64::asin,
        "atan" => f64::atan,
        "cos" => f64::cos,
        "cosh" => f64::cosh,
        "exp" => f64::exp,
        "exp2" => f64::exp2,
        "expm1" => f64::exp_m1,
        "fabs" => f64::abs,
        "log" => f64::ln,
        "log10" => f64::log10,
        "log1p" => f64::ln_1p,
        "log2" => f64::log2,
        "sin" => f64::sin,
        "sinh" => f64::sinh,
        "sqrt" => f64::sqrt,
        "tan" => f64::tan,
        "tanh" => f64::tanh,
        _ => return Err("an unknown mathematical function"),
    };
    Ok(function(value))
}

fn binary(name: String, left: f64, right: f64) -> Answer<f64> {
    Ok(match name.as_str() {
        "atan2" => left.atan2(right),
        "copysign" => left.copysign(right),
        "fmod" => left % right,
        "hypot" => left.hypot(right),
        "ldexp" => libm::ldexp(left, right as i32),
        "nextafter" => libm::nextafter(left, right),
        "pow" => left.powf(right),
        "remainder" => libm::remainder(left, right),
        _ => return Err("an unknown mathematical function"),
    })
}

fn fraction_and_exponent(value: f64) -> Vec<Constant> {
    let (fraction, exponent) = libm::frexp(value);
    vec![
        Constant::Float(FloatKind::F64, fraction),
        Constant::Int(IntKind::Unbounded, exponent.into()),
    ]
}

fn square_root(number: BigInt) -> Answer<BigInt> {
    Ok(moderate(&number)?.magnitude().sqrt().into())
}

fn common_divisor(one: BigInt, other: BigInt) -> Answer<BigInt> {
    Ok(moderate(&one)?.gcd(moderate(&other)?))
}

fn moderate(number: &BigInt) -> Answer<&BigInt> {
    let is_moderate = number.bits() <= MOST_BITS;
    is_moderate.then_some(number).ok_or("a very large integer")
}
