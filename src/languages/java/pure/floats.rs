//! Floating-point numbers to and from text and bits.

use std::fmt::LowerExp;
use std::ops::Range;
use std::str::FromStr;

use num_traits::Float;

use super::Answer;
use crate::ir::Text;

const MOST_PLACES: usize = 100_000;

/// The binary exponent from which JDK 17 prints large numbers with the shortest digits again.
const SHORTEST_AGAIN: i32 = 87;

/// The decimal exponents of the numbers that `toString` writes without one.
const PLAIN_EXPONENTS: Range<i32> = -3..7;

pub trait Real: Float + LowerExp + FromStr + Into<f64> {
    const MANTISSA_DIGITS: u32;
    /// The exponents of the powers of two that JDK 17 prints with the shortest digits.
    const SAFE_POWERS: Range<i32>;
}

impl Real for f64 {
    const MANTISSA_DIGITS: u32 = f64::MANTISSA_DIGITS;
    const SAFE_POWERS: Range<i32> = -23..53;
}

impl Real for f32 {
    const MANTISSA_DIGITS: u32 = f32::MANTISSA_DIGITS;
    const SAFE_POWERS: Range<i32> = -11..24;
}

/// A number without a sign, as `d.ddd` times a power of ten.
#[derive(PartialEq)]
struct Decimal {
    digits: Vec<u8>,
    exponent: i32,
}

impl Decimal {
    /// The digits that Java prints. They are the shortest that identify the number, except in
    /// JDK 17 for subnormals, many powers of two, and whole numbers too large to be dense.
    fn of<T: Real>(value: T) -> Answer<Self> {
        let shortest = Self::read(&format!("{value:e}"));
        // Of two shortest forms that are equally near, Java takes the even one, as this does.
        let nearest = Self::read(&format!("{value:.*e}", shortest.digits.len().max(1) - 1));
        let (fraction, above) = libm::frexp(value.into());
        let exponent = above - 1;
        let in_doubt = value.is_subnormal()
            || (fraction == 0.5 && !T::SAFE_POWERS.contains(&exponent))
            || (T::MANTISSA_DIGITS as i32..SHORTEST_AGAIN).contains(&exponent);
        if in_doubt && nearest != Self::read(&format!("{value:.800e}")) {
            return Err("a number that JDKs print differently");
        }
        Ok(nearest)
    }

    fn read(scientific: &str) -> Self {
        let (mantissa, exponent) = scientific.split_once('e').unwrap_or_default();
        let significant = mantissa.trim_end_matches('0').bytes();
        Self {
            digits: significant.filter(u8::is_ascii_digit).collect(),
            exponent: exponent.parse().unwrap_or_default(),
        }
    }

    /// Keeps so many digits. Java rounds the printed digits half up, not the binary value.
    fn rounded(mut self, kept: i32) -> Self {
        let rounds_up = self.digit(kept) >= '5';
        self.digits.truncate(kept.max(0) as usize);
        if rounds_up {
            while self.digits.pop_if(|digit| *digit == b'9').is_some() {}
            match self.digits.last_mut() {
                Some(last) => *last += 1,
                None => (self.digits, self.exponent) = (vec![b'1'], self.exponent + 1),
            }
        }
        self
    }

    fn digit(&self, index: i32) -> char {
        let digit = usize::try_from(index).ok().and_then(|i| self.digits.get(i));
        digit.map_or('0', |&digit| digit.into())
    }

    /// Puts the point after the digit at index `units`.
    fn write(&self, units: i32, places: i32) -> String {
        let mut text: String = (units.min(0)..=units).map(|i| self.digit(i)).collect();
        if places > 0 {
            text.push('.');
            text.extend((1..=places).map(|place| self.digit(units + place)));
        }
        text
    }
}

pub fn text<T: Real>(value: T) -> Answer<String> {
    if value.is_nan() {
        return Ok("NaN".into());
    }
    let sign = if value.is_sign_negative() { "-" } else { "" };
    if value.is_infinite() {
        return Ok(format!("{sign}Infinity"));
    }
    let decimal = Decimal::of(value.abs())?;
    let write = |units| decimal.write(units, (decimal.digits.len() as i32 - 1 - units).max(1));
    Ok(match decimal.exponent {
        exponent if PLAIN_EXPONENTS.contains(&exponent) => format!("{sign}{}", write(exponent)),
        exponent => format!("{sign}{}E{exponent}", write(0)),
    })
}

pub fn fixed_text(value: f64, places: usize) -> Answer<String> {
    let (decimal, places) = (Decimal::of(value)?, checked_places(places)?);
    let kept = decimal.exponent + 1 + places;
    let decimal = decimal.rounded(kept);
    Ok(decimal.write(decimal.exponent, places))
}

pub fn scientific_text(value: f64, places: usize) -> Answer<String> {
    let places = checked_places(places)?;
    let decimal = Decimal::of(value)?.rounded(1 + places);
    Ok(format!(
        "{}e{:+03}",
        decimal.write(0, places),
        decimal.exponent
    ))
}

fn checked_places(places: usize) -> Answer<i32> {
    if places > MOST_PLACES {
        return Err("a very large precision");
    }
    Ok(places as i32)
}

pub fn parse<T: Real>(text: Text) -> Answer<Option<T>> {
    let Ok(text) = super::text::decode(&text) else {
        return Err("a very long or malformed numeral");
    };
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
    if unsigned.starts_with("0x") || unsigned.starts_with("0X") {
        // Without its binary exponent, a hexadecimal numeral is simply malformed.
        return match text.contains(['p', 'P']) {
            true => Err("a hexadecimal floating-point numeral"),
            false => Ok(None),
        };
    }
    // Rust reads the same numerals, but has no type suffix and more names for the special values.
    let numeral = match unsigned {
        "NaN" | "Infinity" => &text,
        _ if unsigned.starts_with(char::is_alphabetic) => return Ok(None),
        _ => text.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(&text),
    };
    Ok(numeral.parse().ok())
}

pub fn double_bits(value: f64) -> i64 {
    match value.is_nan() {
        true => 0x7ff8 << 48,
        false => value.to_bits() as i64,
    }
}

pub fn float_bits(value: f32) -> i32 {
    match value.is_nan() {
        true => 0x7fc0 << 16,
        false => value.to_bits() as i32,
    }
}

pub fn double_of_bits(bits: i64) -> f64 {
    f64::from_bits(bits as u64)
}

pub fn float_of_bits(bits: i32) -> f32 {
    f32::from_bits(bits as u32)
}
