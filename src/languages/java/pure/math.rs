//! The functions of `Math` that the JVM does not round correctly.
//!
//! HotSpot's results are off by a little more than half a unit in the last place, so about one
//! in a thousand differs from any other library's. Each is therefore computed at twice the
//! precision, and refused when it lies so near the middle between two doubles that HotSpot might
//! round it the other way. The margins, in units in the last place, are wider than its worst
//! error on x86-64 in the tests.

use std::ops::Range;

use super::Answer;
use super::wide::Wide;

const IN_DOUBT: &str = "a floating-point result whose last bit is in doubt";

/// Sizes at which neither half of a `Wide`, nor its cube, overflows or loses bits.
const ORDINARY: Range<f64> = 1e-90..1e90;

/// Angles that can be reduced to a quarter turn without losing precision.
const LARGEST_ANGLE: f64 = 1e6;

/// Rounds the precise result. Special arguments and results are left to `rough`, on which all
/// libraries agree when it is zero, infinite or NaN.
fn settle(rough: f64, margin: f64, precise: impl FnOnce() -> Wide) -> Answer<f64> {
    if rough == 0.0 || !rough.is_finite() {
        return Ok(rough);
    }
    if !ORDINARY.contains(&rough.abs()) {
        return Err(IN_DOUBT);
    }
    let precise = precise();
    let (nearest, rest) = (precise.high, precise.low);
    let neighbour = if rest > 0.0 {
        nearest.next_up()
    } else {
        nearest.next_down()
    };
    if rest / (neighbour - nearest) < 0.5 - margin {
        return Ok(nearest);
    }
    Err(IN_DOUBT)
}

pub fn pow(base: f64, exponent: f64) -> Answer<f64> {
    if exponent == 0.0 {
        return Ok(1.0);
    }
    if exponent.is_nan() || (base.abs() == 1.0 && exponent.is_infinite()) {
        return Ok(f64::NAN);
    }
    if exponent == 2.0 {
        return Ok(base * base);
    }
    let rough = libm::pow(base, exponent);
    if base.abs() == 1.0 {
        return Ok(rough);
    }
    // A large exponent magnifies the error in HotSpot's logarithm of a base near one.
    let margin = 0.01 + (exponent.abs() * 1e-5).min(0.5);
    settle(rough, margin, || {
        (Wide::ln(base.abs()) * exponent).exp() * rough.signum()
    })
}

pub fn exp(value: f64) -> Answer<f64> {
    settle(libm::exp(value), 0.03, || Wide::from(value).exp())
}

pub fn log(value: f64) -> Answer<f64> {
    settle(libm::log(value), log_margin(value), || Wide::ln(value))
}

pub fn log10(value: f64) -> Answer<f64> {
    settle(libm::log10(value), log_margin(value), || {
        Wide::ln(value) / Wide::LN_10
    })
}

fn log_margin(value: f64) -> f64 {
    if (0.9..1.1).contains(&value) {
        0.03
    } else {
        0.005
    }
}

pub fn sin(angle: f64) -> Answer<f64> {
    settle(libm::sin(moderate(angle)?), 0.03, || Wide::sin(angle, 0))
}

pub fn cos(angle: f64) -> Answer<f64> {
    settle(libm::cos(moderate(angle)?), 0.03, || Wide::sin(angle, 1))
}

pub fn tan(angle: f64) -> Answer<f64> {
    settle(libm::tan(moderate(angle)?), 0.08, || {
        Wide::sin(angle, 0) / Wide::sin(angle, 1)
    })
}

fn moderate(angle: f64) -> Answer<f64> {
    if angle.is_finite() && angle.abs() > LARGEST_ANGLE {
        return Err(IN_DOUBT);
    }
    Ok(angle)
}

pub fn cbrt(value: f64) -> Answer<f64> {
    let rough = libm::cbrt(value);
    settle(rough, 0.17, || Wide::from(value).cube_root(rough))
}

/// The JVM rounds twice, by up to a whole unit, unless the sum of the squares is exact.
pub fn hypot(x: f64, y: f64) -> Answer<f64> {
    let rough = libm::hypot(x, y);
    if x == 0.0 || y == 0.0 || !x.is_finite() || !y.is_finite() {
        return Ok(rough);
    }
    let square = Wide::product(x, x) + Wide::product(y, y);
    let is_short = |side: f64| f64::from(side as f32) == side;
    if is_short(x) && is_short(y) && square.low == 0.0 {
        return Ok(square.high.sqrt());
    }
    Err(IN_DOUBT)
}

/// The descendants of fdlibm differ on when a point counts as lying on an axis.
pub fn atan2(y: f64, x: f64) -> Answer<f64> {
    let is_plain = |side: f64| side != 0.0 && side.is_finite();
    if is_plain(x) && is_plain(y) && !(1e-17..1e17).contains(&(y / x).abs()) {
        return Err(IN_DOUBT);
    }
    Ok(libm::atan2(y, x))
}
