//! Reads numbers as `int` and `float` do. Nothing is the answer where they raise `ValueError`.

use num_bigint::BigInt;

use super::Answer;
use super::unicode::{decimal_value, is_space};
use crate::ir::Text;

/// CPython refuses more digits than this, unless the base is a power of two.
pub const MOST_DIGITS: usize = 4300;
const MOST_BINARY_DIGITS: usize = 1 << 16;

/// Digits and spaces of every script count as those of ASCII. Lower case, and trimmed.
fn plain(text: &[u32]) -> Option<String> {
    let plain = |&code: &u32| match code {
        ..0x80 => Some(char::from(code as u8).to_ascii_lowercase()),
        _ if is_space(code) => Some(' '),
        _ => char::from_digit(decimal_value(code)?, 10),
    };
    let plain: String = text.iter().map(plain).collect::<Option<_>>()?;
    let is_blank = |character| matches!(character, '\t'..='\r' | ' ');
    Some(plain.trim_matches(is_blank).into())
}

/// An underscore may stand only between two digits.
fn without_underscores(text: &str, base: u32) -> Option<String> {
    let is_digit = |character: char| character.is_digit(base);
    let is_fit = |(at, _)| text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit);
    (text.match_indices('_').all(is_fit)).then(|| text.replace('_', ""))
}

/// The digits after any prefix such as `0x`, and their base. Base 0 is that of a literal.
fn digits_and_base(text: &str, base: u32) -> Option<(String, u32)> {
    for (prefix, named) in [("0x", 16), ("0o", 8), ("0b", 2)] {
        if let Some(rest) = text.strip_prefix(prefix)
            && (base == 0 || base == named)
        {
            let rest = rest.strip_prefix('_').unwrap_or(rest);
            return Some((without_underscores(rest, named)?, named));
        }
    }
    if base == 0 && text.starts_with('0') && text.contains(|digit| !matches!(digit, '0' | '_')) {
        return None;
    }
    let base = if base == 0 { 10 } else { base };
    Some((without_underscores(text, base)?, base))
}

pub fn integer(text: Text, base: usize) -> Answer<Option<BigInt>> {
    if text.len() > MOST_BINARY_DIGITS || base == 1 || base > 36 {
        return Err("a very long numeral");
    }
    Ok(plain(&text).and_then(|text| {
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
        let (digits, base) = digits_and_base(unsigned, base as u32)?;
        let is_short = digits.len() <= MOST_DIGITS || base.is_power_of_two();
        if !is_short || !digits.chars().all(|digit| digit.is_digit(base)) {
            return None;
        }
        let size = BigInt::parse_bytes(digits.as_bytes(), base)?;
        Some(if text.starts_with('-') { -size } else { size })
    }))
}

pub fn float(text: Text) -> Option<f64> {
    without_underscores(&plain(&text)?, 10)?.parse().ok()
}
