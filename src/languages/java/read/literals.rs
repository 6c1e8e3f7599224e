//! The values of literals.

use super::source::unicode_escape;
use crate::languages::java::syntax::{Literal, Primitive};

/// `None` for a literal that javac would reject. `kind` is the grammar's name for it.
pub fn value(kind: &str, text: &str) -> Option<Literal> {
    match kind {
        "null_literal" => Some(Literal::Null),
        "true" | "false" => Some(Literal::Bool(kind == "true")),
        "character_literal" => match unescape(text.get(1..text.len() - 1)?)?[..] {
            [unit] => Some(Literal::Int(Primitive::Char, unit.into())),
            _ => None,
        },
        "string_literal" => string(text).map(Literal::Text),
        "decimal_floating_point_literal" | "hex_floating_point_literal" => float(text),
        _ => integer(text),
    }
}

fn integer(text: &str) -> Option<Literal> {
    let text = text.replace('_', "").to_ascii_lowercase();
    let digits = text.trim_end_matches('l');
    let (radix, digits) = match digits.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0b", digits)) => (2, digits),
        Some(_) if digits.starts_with('0') => (8, digits),
        _ => (10, digits),
    };
    let bits = u64::from_str_radix(digits, radix).ok()?;
    if text.ends_with('l') {
        return Some(Literal::Int(Primitive::Long, bits as i64));
    }
    let fits = radix != 10 || bits <= 1 << 31;
    let bits = u32::try_from(bits).ok().filter(|_| fits)?;
    Some(Literal::Int(Primitive::Int, (bits as i32).into()))
}

fn float(text: &str) -> Option<Literal> {
    let text = text.replace('_', "").to_ascii_lowercase();
    let is_single = text.ends_with('f');
    let digits = text.strip_suffix(['f', 'd']).unwrap_or(&text);
    let value = match digits.strip_prefix("0x") {
        Some(digits) if is_single => (hexadecimal_float(digits)? as f32).into(),
        Some(digits) => hexadecimal_float(digits)?,
        None if is_single => digits.parse::<f32>().ok()?.into(),
        None => digits.parse().ok()?,
    };
    Some(Literal::Float(
        if is_single {
            Primitive::Float
        } else {
            Primitive::Double
        },
        value,
    ))
}

/// Only for digits that a double holds exactly, so that the value is rounded at most once.
fn hexadecimal_float(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once('p')?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mantissa = u64::from_str_radix(&[whole, fraction].concat(), 16).ok()?;
    let exponent = i32::from(exponent.parse::<i16>().ok()?) - 4 * fraction.len() as i32;
    let power = |exponent: i32| f64::from_bits(((exponent + 1023) as u64) << 52);
    let half = exponent / 2;
    let is_exact = mantissa < 1 << f64::MANTISSA_DIGITS && half.abs() < 900;
    is_exact.then(|| mantissa as f64 * power(half) * power(exponent - half))
}

fn string(text: &str) -> Option<Vec<u16>> {
    match text.strip_prefix("\"\"\"") {
        Some(block) => unescape(&without_margin(
            block.strip_suffix("\"\"\"")?.split_once('\n')?.1,
        )),
        None => unescape(
            text.get(1..text.len() - 1)
                .filter(|inner| !inner.contains('\n'))?,
        ),
    }
}

/// Strips a text block of its common indentation and of the blanks that end its lines.
fn without_margin(block: &str) -> String {
    let is_blank = |unit: char| matches!(unit, ' ' | '\t' | '\x0c');
    let lines: Vec<_> = block.split('\n').collect();
    let indentation = |line: &str| line.len() - line.trim_start_matches(is_blank).len();
    let counts = |&(index, line): &(usize, &&str)| {
        index + 1 == lines.len() || indentation(line) < line.len()
    };
    let margin = lines
        .iter()
        .enumerate()
        .filter(counts)
        .map(|(_, line)| indentation(line))
        .min();
    let stripped = lines
        .iter()
        .map(|line| line.get(margin.unwrap_or(0)..).unwrap_or_default());
    stripped
        .map(|line| line.trim_end_matches(is_blank))
        .collect::<Vec<_>>()
        .join("\n")
}

fn unescape(mut text: &str) -> Option<Vec<u16>> {
    let mut units = Vec::with_capacity(text.len());
    while let Some(offset) = text.find('\\') {
        units.extend(text[..offset].encode_utf16());
        let (unit, after) = escape(&text[offset..])?;
        units.extend(unit);
        text = after;
    }
    units.extend(text.encode_utf16());
    Some(units)
}

/// The unit that an escape stands for, if any, and the text after it.
fn escape(text: &str) -> Option<(Option<u16>, &str)> {
    let unit = match *text.as_bytes().get(1)? {
        b'u' => return unicode_escape(text).map(|(unit, after)| (Some(unit), after)),
        b'\n' => return Some((None, &text[2..])),
        first @ b'0'..=b'7' => {
            let digits = text[1..]
                .bytes()
                .take_while(|digit| matches!(digit, b'0'..=b'7'));
            let end = 1 + digits.take(if first <= b'3' { 3 } else { 2 }).count();
            return Some((u16::from_str_radix(&text[1..end], 8).ok(), &text[end..]));
        }
        b'b' => 8,
        b't' => b'\t',
        b'n' => b'\n',
        b'f' => 12,
        b'r' => b'\r',
        b's' => b' ',
        same @ (b'"' | b'\'' | b'\\') => same,
        _ => return None,
    };
    Some((Some(unit.into()), &text[2..]))
}
