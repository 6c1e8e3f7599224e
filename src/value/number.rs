//! Reads number literals: decimal, `0x`, `0o` and `0b`, with underscores and Java's suffixes.

use num_bigint::BigInt;

use super::Value;
use super::literal::Fault;

/// Converting digits takes quadratic time.
const MAX_LENGTH: usize = 20_000;

/// Reads the number that starts `text`, and returns it with the text after it.
pub(super) fn read(text: &str) -> Result<(Value, &str), Fault> {
    let (token, rest) = text.split_at(token_length(text));
    let value = signed(token).ok_or_else(|| Fault::Number(token.chars().take(40).collect()))?;
    Ok((value, rest))
}

/// Letters belong to the token, so that `12px` is refused whole.
fn token_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_part = |index: usize| match bytes[index] {
        b'+' | b'-' if index == 0 => true,
        b'+' | b'-' => {
            matches!(bytes[index - 1], b'e' | b'E')
                && bytes.get(index + 1).is_some_and(u8::is_ascii_digit)
        }
        byte => byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.'),
    };
    (0..bytes.len()).take_while(|&index| is_part(index)).count()
}

fn signed(token: &str) -> Option<Value> {
    let magnitude = token.strip_prefix(['-', '+']).unwrap_or(token);
    Some(match unsigned(magnitude)? {
        Value::Int(number) if token.starts_with('-') => Value::Int(-number),
        Value::Float(number) if token.starts_with('-') => Value::Float(-number),
        positive => positive,
    })
}

fn unsigned(token: &str) -> Option<Value> {
    if matches!(token, "Infinity" | "inf") {
        return Some(Value::Float(f64::INFINITY));
    }
    let starts_well = token.starts_with(|c: char| c.is_ascii_digit() || c == '.');
    if !starts_well || token.ends_with('_') || token.len() > MAX_LENGTH {
        return None;
    }
    let token = token.replace('_', "").to_ascii_lowercase();
    match token.as_bytes() {
        [b'0', b'x', ..] => integer(&token[2..], 16),
        [b'0', b'o', ..] => integer(&token[2..], 8),
        [b'0', b'b', ..] => integer(&token[2..], 2),
        // Octal to Java, decimal to Haskell, an error to Python, and most often a code like 007.
        [b'0', b'0'..=b'9', ..] => None,
        _ => integer(&token, 10).or_else(|| float(&token)),
    }
}

fn integer(token: &str, radix: u32) -> Option<Value> {
    let digits = token.strip_suffix('l').unwrap_or(token);
    BigInt::parse_bytes(digits.as_bytes(), radix).map(Value::Int)
}

/// `0.1f` is read as 0.1, the digits typed, and not as the nearest 32-bit float.
fn float(token: &str) -> Option<Value> {
    let number: f64 = token
        .strip_suffix(['f', 'd'])
        .unwrap_or(token)
        .parse()
        .ok()?;
    number.is_finite().then_some(Value::Float(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_integers() {
        for (typed, number) in [
            ("0", 0),
            ("-7", -7),
            ("5L", 5),
            ("0x1F", 31),
            ("-0b11", -3),
            ("1_000", 1000),
        ] {
            assert_eq!(read(typed), Ok((number.into(), "")), "{typed}");
        }
        let big = BigInt::from(u64::MAX) + 1;
        assert_eq!(read("18446744073709551616"), Ok((Value::Int(big), "")));
    }

    #[test]
    fn reads_floats() {
        for (typed, number) in [("1.5f", 1.5), ("2d", 2.0), ("-.5", -0.5), ("1E-3", 0.001)] {
            assert_eq!(read(typed), Ok((Value::Float(number), "")), "{typed}");
        }
    }

    #[test]
    fn stops_before_an_arrow() {
        assert_eq!(read("0x1E->3"), Ok((30.into(), "->3")));
    }

    #[test]
    fn refuses_what_only_looks_like_a_number() {
        for typed in [
            "007", "12px", "1.2.3", "-", ".", "0x", "1_", "1e999", "1.5L", "-nan",
        ] {
            assert_eq!(read(typed), Err(Fault::Number(typed.to_owned())));
        }
    }
}
